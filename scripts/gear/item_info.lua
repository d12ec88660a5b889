-- What follows from an item's definition and roll: stats, tooltip lines and prices. A roll holds ids and luck but no
-- values, so a changed affix reaches every item. The rules and the interface both use this module.

local curves = require("lib.curves")
local defs = require("lib.defs")
local lazy = require("lib.lazy")
local modifiers = require("lib.modifiers")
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
---@field luck? table<string, number> # For each of a unique item's `rolls`, from 0 to 1. A missing one is 0.5.
---@field spent? integer # The potential that crafts have used.
---@field is_sealed? boolean # Whether the forge is done with it for good.
---@field zone? string # Where a map leads.

local item_info = {
  MAX_AFFIXES = 6,
  RARITY_RANKS = { normal = 1, magic = 2, rare = 3, unique = 4 },
  -- The place that holds what was salvaged last, so that the salvage can be undone.
  SALVAGED_PLACE = "base_salvaged",
  LOCKED = "That item is locked",
}

---Each place where gear is worn, with its slot.
---@type fun(): { name: string, slot: string }[]
item_info.worn_places = lazy(function()
  local places = {}
  for _, slot in ipairs(defs.sort_by(defs.list("slot"), "order")) do
    for _, name in ipairs(slot.places) do
      places[#places + 1] = { name = name, slot = (slot.id:gsub("^base:", "")) }
    end
  end
  return places
end)

---@param name string?
---@return boolean
function item_info.is_worn(name)
  for _, place in ipairs(item_info.worn_places()) do
    if place.name == name then
      return true
    end
  end
  return false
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

---The values of a unique item's `rolls`.
---@param definition exile.ItemType
---@param roll base.Roll?
---@return table<string, number>
function item_info.rolled_stats(definition, roll)
  local stats = {}
  for stat, range in pairs(definition.rolls) do
    stats[stat] =
      round_stat(range.min + (range.max - range.min) * (roll and roll.luck and roll.luck[stat] or 0.5))
  end
  return stats
end

---@param rolled base.Rolled
---@param source string?
---@return exile.Modifier? modifier Nil while its mod is missing.
function item_info.affix_modifier(rolled, source)
  local affix, value = item_info.affix(rolled)
  return affix
    and {
      stat = affix.stat,
      form = affix.form,
      value = value,
      tags = affix.tags,
      when = affix.when,
      source = source,
    }
end

---All that an item gives.
---@param definition exile.ItemType
---@param level integer
---@param roll base.Roll?
---@param source string?
---@return exile.Modifier[]
function item_info.modifiers(definition, level, roll, source)
  local own = { stats = item_info.base_stats(definition, level), modifiers = definition.modifiers }
  local list = modifiers.append({}, own, source)
  modifiers.append(list, { stats = item_info.rolled_stats(definition, roll) }, source)
  for _, rolled in ipairs(roll and roll.affixes or {}) do
    list[#list + 1] = item_info.affix_modifier(rolled, source)
  end
  return list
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

---A map modifier's line in a tooltip.
---@param rolled base.Rolled
---@return string
function item_info.modifier_line(rolled)
  local affix, modifier = item_info.affix(rolled), item_info.affix_modifier(rolled)
  local line = modifier and modifiers.line(modifier)
  if not (affix and line) then
    return "A modifier from a mod that is switched off"
  end
  return affix.curses == "map" and line
    or affix.curses == "heroes" and "You: " .. line
    or "Monsters: " .. line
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

---@param definition exile.ItemType
---@param affix exile.Affix
---@return boolean
function item_info.can_have(definition, affix)
  return tables.contains(affix.fits, definition.slot)
    and (not affix.style or not definition.style or affix.style == definition.style)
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
