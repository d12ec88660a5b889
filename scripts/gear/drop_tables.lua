-- The weighted tables that drops are drawn from. Each is built once, so a drop costs the same however much mods add.

local defs = require("lib.defs")
local item_info = require("gear.item_info")
local lazy = require("lib.lazy")
local weighted_table = require("lib.weighted_table")

local drop_tables = {}

---The lazy index of each family of tables.
---@type (fun(): any)[]
local indexes = {}

---Returns a function that gives the weighted table for a key and a level, and builds it on first use.
---@param kind string
---@param level_of fun(definition: any): integer? The lowest level that drops it; nil if it never drops.
---@param group_field string?
---@return fun(key: string, level: integer, fits: fun(definition: any): any): base.WeightedTable
local function table_cache(kind, level_of, group_field)
  local get_index = lazy(function()
    local found = { definitions = defs.list(kind, level_of), levels = {}, is_threshold = {} }
    for index, definition in ipairs(found.definitions) do
      found.levels[index] = level_of(definition)
      found.is_threshold[found.levels[index]] = true
    end
    return found
  end)
  indexes[#indexes + 1] = get_index

  -- A threshold is a level at which something begins to drop. The levels up to the next one share their tables.
  local threshold_of = {}
  local cache = {}
  return function(key, level, fits)
    if not threshold_of[level] then
      local highest = 0
      for threshold in pairs(get_index().is_threshold) do
        if threshold <= level then
          highest = math.max(highest, threshold)
        end
      end
      threshold_of[level] = highest
    end
    key = key .. " " .. threshold_of[level]
    if not cache[key] then
      local options = {}
      local levels = get_index().levels
      for index, definition in ipairs(get_index().definitions) do
        if levels[index] <= level and fits(definition) then
          options[#options + 1] = definition
        end
      end
      cache[key] = weighted_table.new(options, group_field)
    end
    return cache[key]
  end
end

local base_table = table_cache("item", function(item)
  return item.slot and item.slot ~= "map" and item.level or nil
end)

local currency_table = table_cache("item", function(item)
  return item.currency and item.level or nil
end)

local affix_table = table_cache("affix", function(affix)
  local lowest = nil
  for _, tier in ipairs(affix.tiers) do
    lowest = math.min(lowest or tier.level, tier.level)
  end
  return lowest
end, "stat")

---@param level integer
---@param slot string?
---@param style string? Weapons of other styles are left out.
---@param is_unique boolean
---@return base.WeightedTable
function drop_tables.bases(level, slot, style, is_unique)
  return base_table(("%s %s %s"):format(slot or "", style or "", tostring(is_unique)), level, function(item)
    return item.slot == (slot or item.slot)
      and item.unique == is_unique
      and (not style or not item.style or item.style == style)
  end)
end

---@param level integer
---@return base.WeightedTable
function drop_tables.currencies(level)
  return currency_table("", level, function()
    return true
  end)
end

---The affixes that an item can roll, in groups by their stat.
---@param level integer
---@param item exile.ItemType
---@param side string? Only those of this side.
---@return base.WeightedTable
function drop_tables.affixes(level, item, side)
  return affix_table(
    ("%s %s %s"):format(item.slot or "", item.style or "", side or ""),
    level,
    function(affix)
      return affix.side == (side or affix.side) and item_info.can_have(item, affix)
    end
  )
end

-- Builds the indexes ahead of time, since reading thousands of definitions would cause a hitch at the first kill.
local function build_indexes()
  for _, get_index in ipairs(indexes) do
    get_index()
  end
end

exile.on("hero_entered", build_indexes)
exile.on("scripts_reloaded", build_indexes)

return drop_tables
