-- Gives a `patch_all` function its copy of each definition, and finds what it changed. That is many times faster
-- here than through Rust.

local NO_FIELDS = {}

---@param original any
---@return any
local function copy_of(original)
  if type(original) ~= "table" then
    return original
  end
  ---@diagnostic disable-next-line: undefined-field
  local copy = table.clone(original) -- luacheck: ignore 143
  for key, value in next, original do
    if type(value) == "table" then
      copy[key] = copy_of(value)
    end
  end
  return copy
end

---For two values that are not the very same.
---@param original any
---@param copy any
---@return boolean
local function is_alike(original, copy)
  if type(original) ~= "table" or type(copy) ~= "table" then
    return false
  end
  local unmatched = 0
  for key, value in next, copy do
    local before = rawget(original, key)
    if before ~= value and not is_alike(before, value) then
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
---@return any[] keys Those of either table.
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
---@field fields string[]? All that the function can reach, where that is known.
---@field done integer How many it has been called for. After a failure the batch goes on from there.
---@field edits { place: integer, keys: any[], values: table }[]

---@param patch fun(definition: table)
---@param batch PatchBatch
return function(patch, batch)
  local fields = batch.fields
  for place = batch.done + 1, #batch.originals do
    batch.done = place
    local original = batch.originals[place]
    local copy = fields and {} or copy_of(original)
    for _, field in ipairs(fields or NO_FIELDS) do
      copy[field] = copy_of(rawget(original, field))
    end
    patch(copy)
    local edit = nil
    if fields or not is_alike(original, copy) then
      for _, key in ipairs(fields or keys_of(original, copy)) do
        local before, after = rawget(original, key), rawget(copy, key)
        if before ~= after and key ~= "id" and not is_alike(before, after) then
          edit = edit or { place = place, keys = {}, values = {} }
          table.insert(edit.keys, key)
          edit.values[key] = after
        end
      end
    end
    batch.edits[#batch.edits + 1] = edit
  end
end
