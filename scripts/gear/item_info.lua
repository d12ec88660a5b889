-- What follows from an item's definition and roll: stats, tooltip lines and prices. A roll holds ids and luck but no
-- values, so a changed affix reaches every item. The rules and the interface both use this module.

local curves = require("lib.curves")
local defs = require("lib.defs")
local tables = require("lib.tables")

---@alias base.Rarity "normal"|"magic"|"rare"|"unique"

---@class base.Rolled
---@field id string # The id of the affix.
---@field tier integer
---@field luck number # From 0 for the tier's worst value to 1 for its best.

---@class base.Roll
---@field rarity base.Rarity
---@field affixes base.Rolled[]
---@field title? string # The name of a rare item.
---@field zone? string # Where a map leads.

local item_info = {
  MAX_AFFIXES = 6,
  RARITY_RANKS = { normal = 1, magic = 2, rare = 3, unique = 4 },
  WORN_PLACES = {
    { name = "weapon", slot = "weapon" },
    { name = "helmet", slot = "helmet" },
    { name = "body", slot = "body" },
    { name = "gloves", slot = "gloves" },
    { name = "boots", slot = "boots" },
    { name = "belt", slot = "belt" },
    { name = "amulet", slot = "amulet" },
    { name = "left_ring", slot = "ring" },
    { name = "right_ring", slot = "ring" },
  },
  ---@type table<string, boolean>
  IS_WORN = {},
  -- The place that holds what was salvaged last, so that the salvage can be undone.
  SALVAGED_PLACE = "base_salvaged",
  LOCKED = "That item is locked",
}

for _, place in ipairs(item_info.WORN_PLACES) do
  item_info.IS_WORN[place.name] = true
end

local DUST_BY_RARITY = { normal = 1, magic = 2, rare = 5, unique = 20 }
local GOLD_BY_RARITY = { normal = 1, magic = 3, rare = 7, unique = 20 }

---@param definition exile.ItemType?
---@param roll base.Roll?
---@return base.Rarity
function item_info.rarity(definition, roll)
  if definition and definition.unique then
    return "unique"
  end
  return roll and roll.rarity or "normal"
end

---Rounds a stat to a whole number, or a small one to tenths.
---@param value number
---@return number
local function round_stat(value)
  local precision = math.abs(value) < 3 and 10 or 1
  return math.floor(value * precision + 0.5) / precision
end

---@param rolled base.Rolled
---@return exile.Affix? affix Nil while its mod is missing.
---@return number value
function item_info.affix(rolled)
  local affix = defs.find("affix", rolled.id)
  local tier = affix and affix.tiers[math.min(rolled.tier, #affix.tiers)]
  if not tier then
    return nil, 0
  end
  return affix, round_stat(tier.min + (tier.max - tier.min) * rolled.luck)
end

---An item's stats without its affixes.
---@param definition exile.ItemType?
---@param level integer
---@return table<string, number>
function item_info.base_stats(definition, level)
  if not definition then
    return {}
  end
  local totals = tables.add_numbers({}, definition.stats)
  local growth = curves.balance().item_growth
  for stat, value in pairs(definition.scaled) do
    totals[stat] = (totals[stat] or 0) + round_stat(value * (1 + growth * (level - 1)))
  end
  return totals
end

---@param definition exile.ItemType?
---@param level integer
---@param roll base.Roll?
---@return table<string, number>
function item_info.stats(definition, level, roll)
  local totals = item_info.base_stats(definition, level)
  for _, rolled in ipairs(definition and roll and roll.affixes or {}) do
    local affix, value = item_info.affix(rolled)
    if affix then
      totals[affix.stat] = (totals[affix.stat] or 0) + value
    end
  end
  return totals
end

---The percent that a map's modifiers add to its loot.
---@param roll base.Roll?
---@return number
function item_info.loot_bonus(roll)
  local reward = 0
  for _, rolled in ipairs(roll and roll.affixes or {}) do
    local affix = item_info.affix(rolled)
    if affix then
      reward = reward + affix.reward
    end
  end
  return reward
end

---Rounds to hundredths, which hides the error that sums and the engine's floats leave.
---@param value number
---@return number
function item_info.round(value)
  return math.floor(value * 100 + 0.5) / 100
end

---A stat's line in a tooltip.
---@param id string The id of the stat.
---@param value number
---@return string
function item_info.stat_line(id, value)
  local stat = exile.get.stat(id)
  return stat.about or string.format("%+.10g%s %s", item_info.round(value), stat.unit, stat.name)
end

---A map modifier's line in a tooltip.
---@param rolled base.Rolled
---@return string
function item_info.modifier_line(rolled)
  local affix, value = item_info.affix(rolled)
  if not affix then
    return "A modifier from a mod that is switched off"
  end
  local line = item_info.stat_line(affix.stat, value)
  return affix.curses == "heroes" and "You: " .. line or "Monsters: " .. line
end

---The best tier of an affix that an item of that level can have; 0 for none.
---@param affix exile.Affix
---@param level integer
---@return integer
function item_info.max_tier(affix, level)
  local top = 0
  for tier, range in ipairs(affix.tiers) do
    if range.level <= level then
      top = tier
    end
  end
  return top
end

---The index of the affix that is furthest below its best roll; nil if all are at their best.
---@param affixes base.Rolled[]
---@param level integer
---@return integer?
function item_info.weakest_affix(affixes, level)
  local weakest = nil
  local widest_gap = 0
  for index, rolled in ipairs(affixes) do
    local affix = item_info.affix(rolled)
    local gap = affix and item_info.max_tier(affix, level) + 1 - rolled.tier - rolled.luck or 0
    if gap > widest_gap + 1e-9 then
      weakest = index
      widest_gap = gap
    end
  end
  return weakest
end

---Why a craft cannot be used on an item, if it cannot.
---@param craft exile.Craft
---@param definition exile.ItemType?
---@param level integer
---@param roll base.Roll?
---@return string?
function item_info.craft_refusal(craft, definition, level, roll)
  local affixes = roll and roll.affixes or {}
  if not (definition and definition.slot) or definition.unique then
    return "The forge cannot change that"
  elseif craft.needs == "flaw" and definition.slot == "map" then
    return "That would make the map harder without adding loot"
  elseif craft.needs == "room" then
    return #affixes >= item_info.MAX_AFFIXES and "It has no room for more affixes" or nil
  elseif #affixes == 0 then
    return "It has no affixes yet"
  end
  if craft.needs == "flaw" and not item_info.weakest_affix(affixes, level) then
    return "Its affixes are already at their best"
  end
  return nil
end

---Whether an item is worth a warning before it is lost. Only normal and magic gear whose mods are all present is not.
---@param definition exile.ItemType?
---@param roll base.Roll?
---@return boolean
function item_info.is_valuable(definition, roll)
  if not (definition and definition.slot) or definition.slot == "map" then
    return true
  end
  for _, rolled in ipairs(roll and roll.affixes or {}) do
    if not item_info.affix(rolled) then
      return true
    end
  end
  return item_info.RARITY_RANKS[item_info.rarity(definition, roll)] >= item_info.RARITY_RANKS.rare
end

---The dust that salvaging `count` of an item gives.
---@param definition exile.ItemType?
---@param roll base.Roll?
---@param count integer
---@return integer
function item_info.salvage_dust(definition, roll, count)
  return math.min(DUST_BY_RARITY[item_info.rarity(definition, roll)] * count, 1e9)
end

---The gold that the bazaar pays for one item.
---@param definition exile.ItemType?
---@param level integer
---@param roll base.Roll?
---@return integer
function item_info.sell_price(definition, level, roll)
  return (2 + level) * GOLD_BY_RARITY[item_info.rarity(definition, roll)]
end

---The gold that the bazaar asks for one item.
---@param definition exile.ItemType?
---@param level integer
---@param roll base.Roll?
---@return integer
function item_info.buy_price(definition, level, roll)
  return definition and definition.price or 5 * item_info.sell_price(definition, level, roll)
end

return item_info
