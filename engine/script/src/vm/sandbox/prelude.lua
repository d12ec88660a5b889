-- The parts of the sandbox that are simplest or fastest in Lua. It runs once, before all is frozen.

---@type (fun(value: table|function): string?), fun(error: any): any
local describe_object, plain_error = ...
local plain_tostring, plain_pcall, plain_xpcall = tostring, pcall, xpcall
local plain_rawset = rawset
local plain_find, plain_format = string.find, string.format

-- One search is one step to the budget, however long it takes.
local MAX_COMPARISONS = 1e9
local HAS_ADDRESS = { table = true, ["function"] = true }

---An address differs from run to run, so none is ever shown.
---@param value any
---@return string
function _G.tostring(value)
  return HAS_ADDRESS[type(value)] and describe_object(value) or plain_tostring(value)
end

---@param has_succeeded boolean
---@param ... any
---@return boolean, any
local function with_plain_error(has_succeeded, ...)
  if has_succeeded then
    return true, ...
  end
  return false, plain_error((...))
end

---@param ... any
---@return boolean, any
function _G.pcall(...)
  return with_plain_error(plain_pcall(...))
end

---@param run function
---@param handle fun(error: any): any
---@param ... any
---@return boolean, any
function _G.xpcall(run, handle, ...)
  return plain_xpcall(run, function(raised)
    return handle(plain_error(raised))
  end, ...)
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
  if type(text) == "string" and type(pattern) == "string" and #text * #pattern > MAX_COMPARISONS then
    error("this text and pattern are too long to search", 2)
  end
  return plain_find(text, pattern, ...)
end)

---A new key of `_G` is a global, and the engine has its own rule for those.
---@param target table
---@param key any
---@param value any
---@return table
function _G.rawset(target, key, value)
  if rawequal(target, _G) and rawget(target, key) == nil then
    target[key] = value
    return target
  end
  return plain_rawset(target, key, value)
end
