-- Gives a `patch_all` function its copy of each definition, and finds what it changed. That is many times faster
-- here than through Rust.

local NO_FIELDS = {}

---@param original any
---@return any
local function deep_copy(original)
  if type(original) ~= "table" then
    return original
  end
  ---@diagnostic disable-next-line: undefined-field
  local copy = table.clone(original) -- luacheck: ignore 143
  for key, value in next, original do
    if type(value) == "table" then
      copy[key] = deep_copy(value)
    end
  end
  return copy
end

---Compares two values that are not identical by their contents.
---@param original any
---@param copy any
---@return boolean
local function is_deep_equal(original, copy)
  if type(original) ~= "table" or type(copy) ~= "table" then
    return false
  end
  local unmatched = 0
  for key, value in next, copy do
    local before = rawget(original, key)
    if before ~= value and not is_deep_equal(before, value) then
      return false
    end
    unmatched = unmatched - 1
  end
  for _ in next, original do
    unmatched = unmatched + 1
  end
  return unmatched == 0
end

---@param original table
---@param copy table
---@return any[] keys The keys of both tables.
local function keys_of(original, copy)
  local keys = {}
  for key in next, original do
    keys[#keys + 1] = key
  end
  for key in next, copy do
    if rawget(original, key) == nil then
      keys[#keys + 1] = key
    end
  end
  return keys
end

---@class PatchBatch
---@field originals table[]
---@field fields string[]? The fields that the function can access, if they are known.
---@field done integer How many definitions have been tried. After a failure the batch goes on from there.
---@field edits { position: integer, keys: any[], values: table }[]

---@param patch fun(definition: table)
---@param batch PatchBatch
return function(patch, batch)
  local fields = batch.fields
  for position = batch.done + 1, #batch.originals do
    batch.done = position
    local original = batch.originals[position]
    local copy = fields and {} or deep_copy(original)
    for _, field in ipairs(fields or NO_FIELDS) do
      copy[field] = deep_copy(rawget(original, field))
    end
    patch(copy)
    local edit = nil
    if fields or not is_deep_equal(original, copy) then
      for _, key in ipairs(fields or keys_of(original, copy)) do
        local before, after = rawget(original, key), rawget(copy, key)
        if before ~= after and key ~= "id" and not is_deep_equal(before, after) then
          edit = edit or { position = position, keys = {}, values = {} }
          table.insert(edit.keys, key)
          edit.values[key] = after
        end
      end
    end
    batch.edits[#batch.edits + 1] = edit
  end
end
