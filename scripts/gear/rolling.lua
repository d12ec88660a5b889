-- Chooses bases, rarities and affixes, and names the result.

local comparing = require("gear.comparing")
local drop_tables = require("gear.drop_tables")
local item_info = require("gear.item_info")
local lands = require("rules.lands")
local sheet = require("hero.sheet")
local weighted_table = require("lib.weighted_table")
local zones = require("rules.zones")

local UNIQUE_CHANCE = 0.008
local RARE_CHANCE = 0.09
local MAGIC_CHANCE = 0.42
local MAX_PER_SIDE = 3
local MAX_MAGIC_AFFIXES = 2
-- A rare item's title is a prefix and a suffix. A prefix is the format of the whole name, with the base's, so that its
-- translation cannot fit a single word such as a hero's name. locale/engine_texts.lua lists the suffixes.
local TITLE_PREFIXES = {
  "Dread%s %s",
  "Grim%s %s",
  "Blood%s %s",
  "Ash%s %s",
  "Storm%s %s",
  "Night%s %s",
  "Bone%s %s",
  "Wrath%s %s",
  "Sorrow%s %s",
  "Gloom%s %s",
  "Rune%s %s",
  "Viper%s %s",
}
local TITLE_SUFFIXES = {
  "bite",
  "ward",
  "song",
  "mark",
  "shroud",
  "brand",
  "veil",
  "thirst",
  "keep",
  "whisper",
  "fall",
  "call",
}

local rolling = {}

---@param luck number Multiplies the chances of rarities.
---@return base.Rarity
function rolling.rarity(luck)
  local roll = exile.random("gear") / math.max(luck, 0.01)
  if roll < UNIQUE_CHANCE then
    return "unique"
  elseif roll < RARE_CHANCE then
    return "rare"
  elseif roll < MAGIC_CHANCE then
    return "magic"
  end
  return "normal"
end

---The id of a random piece of gear that drops at the level; nil if there is none.
---@param level integer
---@param slot string?
---@param style string? Weapons of other styles are left out.
---@param is_unique boolean?
---@return string?
function rolling.base(level, slot, style, is_unique)
  local base =
    weighted_table.draw(drop_tables.bases(level, slot, style, is_unique == true), exile.random("gear"))
  return base and base.id
end

---Rolls an affix in one of the three tiers up to `top`.
---@param affix exile.Affix
---@param top integer
---@return base.Rolled
function rolling.affix(affix, top)
  local tier = exile.random("gear", math.max(top - 2, 1), top)
  return { id = affix.id, tier = tier, luck = exile.random("gear", 0, 20) / 20 }
end

---Adds one affix that fits the item, if any is left.
---@param item exile.Entity
---@param affixes base.Rolled[]
---@param max_tier? fun(affix: exile.Affix, level: integer): integer In place of the best that the level allows.
function rolling.add_affix(item, affixes, max_tier)
  local level = item.level
  local used_stats = {}
  local sides = { prefix = 0, suffix = 0 }
  for _, rolled in ipairs(affixes) do
    local affix = item_info.affix(rolled)
    if affix then
      used_stats[#used_stats + 1] = affix.stat
      sides[affix.side] = sides[affix.side] + 1
    end
  end
  local max_per_side = #affixes < MAX_MAGIC_AFFIXES and 1 or MAX_PER_SIDE
  if sides.prefix >= max_per_side and sides.suffix >= max_per_side then
    return
  end
  local side = nil
  if sides.prefix >= max_per_side then
    side = "suffix"
  elseif sides.suffix >= max_per_side then
    side = "prefix"
  end
  local affix =
    weighted_table.draw(drop_tables.affixes(level, item.definition, side), exile.random("gear"), used_stats)
  if affix then
    affixes[#affixes + 1] = rolling.affix(affix, (max_tier or item_info.max_tier)(affix, level))
  end
end

---@param item exile.Entity
---@param roll base.Roll
---@return string?
local function name_of(item, roll)
  local name = item.definition.name
  if item.definition.slot == "map" then
    name = "Tier " .. item.level .. " " .. name
  end
  if roll.title then
    return roll.title .. " " .. name
  end
  for _, rolled in ipairs(roll.affixes) do
    local affix = item_info.affix(rolled)
    if affix and affix.naming and affix.naming:find(affix.name, 1, true) then
      name = affix.naming:gsub("{1}", { ["{1}"] = name })
    elseif affix then
      name = affix.side == "prefix" and affix.name .. " " .. name or name .. " " .. affix.name
    end
  end
  return name ~= item.definition.name and name or nil
end

---Gives an item these affixes, and the rarity and name that go with them.
---@param item exile.Entity
---@param affixes base.Rolled[]
function rolling.set_affixes(item, affixes)
  local roll = item.data.roll or {}
  roll.affixes = affixes
  if #affixes > MAX_MAGIC_AFFIXES then
    roll.rarity = "rare"
    if not roll.title then
      local prefix = TITLE_PREFIXES[exile.random("gear", #TITLE_PREFIXES)]
      roll.title = prefix:match("%a+") .. TITLE_SUFFIXES[exile.random("gear", #TITLE_SUFFIXES)]
    end
  else
    roll.rarity = #affixes > 0 and "magic" or "normal"
    roll.title = nil
  end
  item.data.roll = roll
  item:show("roll", roll)
  item:rename(name_of(item, roll))
  if item.carrier and item_info.is_worn(item.place) then
    sheet.refresh(item.carrier)
  elseif item.data.is_compared and item.carrier then
    comparing.invalidate(item.carrier)
  end
end

---@param item exile.Entity
---@param count integer
---@param max_tier? fun(affix: exile.Affix, level: integer): integer
---@return base.Rolled[]
function rolling.affixes(item, count, max_tier)
  local affixes = {}
  for _ = 1, count do
    rolling.add_affix(item, affixes, max_tier)
  end
  return affixes
end

---Rolls the affixes of a new piece of gear or map. With the rarity "unique", a base that is not unique becomes rare.
---@param item exile.Entity
---@param rarity base.Rarity
---@return exile.Entity item
function rolling.roll(item, rarity)
  if item.definition.slot == "map" then
    local campaign = zones.campaign()
    local zone = campaign[1] and campaign[exile.random("gear", math.min(item.level + 1, #campaign))]
    -- Most maps lead wherever the hero's atlas does. A mod's zone that is in no land has maps of its own.
    item.data.roll = { zone = zone and not lands.of(zone.id) and zone.id or nil }
  end
  if item.definition.unique then
    local luck = {}
    for stat in exile.sorted_pairs(item.definition.rolls) do
      luck[stat] = exile.random("gear", 0, 20) / 20
    end
    item.data.roll = next(luck) and { rarity = "unique", affixes = {}, luck = luck } or nil
    item:show("roll", item.data.roll)
  else
    local count = 0
    if rarity == "magic" then
      count = exile.random("gear", 2)
    elseif rarity ~= "normal" then
      count = exile.random("gear", 3, item.definition.slot == "map" and 5 or item_info.MAX_AFFIXES)
    end
    rolling.set_affixes(item, rolling.affixes(item, count))
  end
  return item
end

return rolling
