-- Chooses bases, rarities and affixes, and names the result.

local lottery = require("lib.lottery")
local odds = require("gear.odds")
local reading = require("gear.reading")
local sheet = require("hero.sheet")
local zones = require("rules.zones")

local UNIQUE_CHANCE, RARE_CHANCE, MAGIC_CHANCE = 0.008, 0.09, 0.42
local MOST_OF_A_SIDE, MOST_MAGIC = 3, 2
local BEGINNINGS =
  { "Dread", "Grim", "Blood", "Ash", "Storm", "Night", "Bone", "Wrath", "Sorrow", "Gloom", "Rune", "Viper" }
local ENDINGS =
  { "bite", "ward", "song", "mark", "shroud", "brand", "veil", "thirst", "keep", "whisper", "fall", "call" }

local rolling = {}

---@param luck number 1 is usual.
---@return base.Rarity
function rolling.rarity(luck)
  local roll = exile.random("gear") / math.max(luck, 0.01)
  return roll < UNIQUE_CHANCE and "unique"
    or roll < RARE_CHANCE and "rare"
    or roll < MAGIC_CHANCE and "magic"
    or "normal"
end

---Something to wear that drops at that level, if anything does.
---@param level integer
---@param slot string?
---@param style string? Weapons of other styles are left out.
---@param is_unique boolean?
---@return string?
function rolling.base(level, slot, style, is_unique)
  local base = lottery.draw(odds.bases(level, slot, style, is_unique == true), exile.random("gear"))
  return base and base.id
end

---Adds one affix that fits the item, if any is left.
---@param item exile.Entity
---@param affixes base.Rolled[]
function rolling.add_affix(item, affixes)
  local level, stats, sides = item.level, {}, { prefix = 0, suffix = 0 }
  for _, rolled in ipairs(affixes) do
    local affix = reading.affix(rolled)
    if affix then
      stats[#stats + 1] = affix.stat
      sides[affix.side] = sides[affix.side] + 1
    end
  end
  local most = #affixes < MOST_MAGIC and 1 or MOST_OF_A_SIDE
  if sides.prefix >= most and sides.suffix >= most then
    return
  end
  local side = sides.prefix >= most and "suffix" or sides.suffix >= most and "prefix" or nil
  local affix = lottery.draw(odds.affixes(level, item.definition, side), exile.random("gear"), stats)
  if affix then
    local top = reading.top_tier(affix, level)
    local tier, luck = exile.random("gear", math.max(top - 2, 1), top), exile.random("gear", 0, 20) / 20
    affixes[#affixes + 1] = { id = affix.id, tier = tier, luck = luck }
  end
end

---@param item exile.Entity
---@param roll base.Roll
---@return string?
local function name_of(item, roll)
  local name = item.definition.slot == "map" and "Tier " .. item.level .. " " .. item.definition.name
    or item.definition.name
  if roll.title then
    return roll.title .. " " .. name
  end
  for _, rolled in ipairs(roll.affixes) do
    local affix = reading.affix(rolled)
    if affix then
      name = affix.side == "prefix" and affix.name .. " " .. name or name .. " " .. affix.name
    end
  end
  return name ~= item.definition.name and name or nil
end

---Gives an item these affixes, and the rarity and name that go with them.
---@param item exile.Entity
---@param affixes base.Rolled[]
function rolling.set(item, affixes)
  local roll = item.data.roll or {}
  roll.affixes, roll.rarity =
    affixes, #affixes > MOST_MAGIC and "rare" or #affixes > 0 and "magic" or "normal"
  if roll.rarity == "rare" then
    roll.title = roll.title
      or BEGINNINGS[exile.random("gear", #BEGINNINGS)] .. ENDINGS[exile.random("gear", #ENDINGS)]
  else
    roll.title = nil
  end
  item.data.roll = roll
  item:show("roll", roll)
  item:rename(name_of(item, roll))
  if reading.IS_WORN[item.place] then
    sheet.refresh(item.carrier)
  end
end

---@param item exile.Entity
---@param count integer
---@return base.Rolled[]
function rolling.affixes(item, count)
  local affixes = {}
  for _ = 1, count do
    rolling.add_affix(item, affixes)
  end
  return affixes
end

---Rolls a new piece of gear or map. A base that is not unique becomes rare instead.
---@param item exile.Entity
---@param rarity base.Rarity
---@return exile.Entity item
function rolling.roll(item, rarity)
  if item.definition.slot == "map" then
    local lands = zones.campaign()
    local land = #lands > 0 and lands[exile.random("gear", math.min(item.level + 1, #lands))]
    item.data.roll = { zone = land and land.id or nil }
  end
  if not item.definition.unique then
    local count = rarity == "normal" and 0
      or rarity == "magic" and exile.random("gear", 2)
      or exile.random("gear", 3, 5)
    rolling.set(item, rolling.affixes(item, count))
  end
  return item
end

return rolling
