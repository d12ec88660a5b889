-- The parts of the sandbox that are simplest or fastest in Lua. It runs once, before all is frozen.

---@type fun(...: string)
local write_line = ...
local plain_tostring, plain_setmetatable, plain_find = tostring, setmetatable, string.find
local plain_format = string.format

-- One search is one step to the budget, however long it takes.
local MOST_COMPARISONS = 1e9
local HAS_ADDRESS = { table = true, ["function"] = true }

---An address differs from run to run, so none is ever shown.
---@param value any
---@return string
function _G.tostring(value)
  local rules = getmetatable(value)
  if HAS_ADDRESS[type(value)] and not (type(rules) == "table" and rules.__tostring) then
    return type(value)
  end
  return plain_tostring(value)
end

---@param target table
---@param rules table?
---@return table
function _G.setmetatable(target, rules)
  if type(rules) == "table" and rawget(rules, "__mode") then
    error("weak tables are not available: what they hold differs from run to run", 2)
  end
  return plain_setmetatable(target, rules)
end

---@param ... any
function _G.print(...)
  local words, count = { ... }, select("#", ...)
  for index = 1, count do
    words[index] = tostring(words[index])
  end
  write_line(unpack(words, 1, count))
end

rawset(string, "split", nil)
rawset(string, "format", function(template, ...)
  if type(template) == "string" and plain_find(template, "%*", 1, true) then
    assert(
      not plain_find(template:gsub("%%%%", ""), "%*", 1, true),
      "scripts are Lua 5.1: use %s with tostring"
    )
  end
  return plain_format(template, ...)
end)
rawset(string, "find", function(text, pattern, ...)
  if type(text) == "string" and type(pattern) == "string" and #text * #pattern > MOST_COMPARISONS then
    error("this text and pattern are too long to search", 2)
  end
  return plain_find(text, pattern, ...)
end)
