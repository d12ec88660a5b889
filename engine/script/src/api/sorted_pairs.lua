-- `exile.sorted_pairs`. It is Lua so that the values it yields are the table's own, not copies.

---@param a string|number
---@param b string|number
---@return boolean
local function numbers_first(a, b)
  if type(a) ~= type(b) then
    return type(a) == "number"
  end
  return a < b
end

---@generic K, V
---@param entries table<K, V>
---@return fun(): K, V
return function(entries)
  local keys, position = {}, 0
  for key in pairs(entries) do
    if type(key) ~= "string" and type(key) ~= "number" then
      error("only text and numbers can be sorted as keys, not a " .. type(key), 2)
    end
    keys[#keys + 1] = key
  end
  table.sort(keys, numbers_first)
  return function()
    position = position + 1
    return keys[position], entries[keys[position]]
  end
end
