-- Lists of definitions, and picking from them.

local lists = {}

---The definitions of a kind that pass a test, in order of id.
---@param kind string
---@param is_wanted? fun(definition: any): any
---@return any[]
function lists.of(kind, is_wanted)
  local found = {}
  for _, id in ipairs(exile.ids[kind]()) do
    local definition = exile.get[kind](id)
    if not is_wanted or is_wanted(definition) then
      found[#found + 1] = definition
    end
  end
  return found
end

---Sorts definitions by one field, and equal ones by id.
---@generic T
---@param definitions T[]
---@param field string
---@return T[]
function lists.sorted(definitions, field)
  table.sort(definitions, function(a, b)
    return a[field] < b[field] or a[field] == b[field] and a.id < b.id
  end)
  return definitions
end

---@param list any[]
---@param wanted any
---@return boolean
function lists.has(list, wanted)
  for _, entry in ipairs(list) do
    if entry == wanted then
      return true
    end
  end
  return false
end

---@param options table[] Each with a `weight`, or else 1.
---@param share number From 0 up to 1.
---@return any
function lists.by_weight(options, share)
  local total = 0
  for _, option in ipairs(options) do
    total = total + (option.weight or 1)
  end
  local roll = share * total
  for _, option in ipairs(options) do
    roll = roll - (option.weight or 1)
    if roll < 0 then
      return option
    end
  end
  return nil
end

---Adds one table of numbers to another.
---@param totals table<string, number>
---@param more table<string, number>
---@param times number?
---@return table<string, number> totals
function lists.add(totals, more, times)
  for key, number in pairs(more) do
    totals[key] = (totals[key] or 0) + number * (times or 1)
  end
  return totals
end

return lists
