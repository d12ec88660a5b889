-- A rough measure of how much better a change of stats makes a hero. It marks upgrades for players,
-- and is all that the bot goes by.

local curves = require("lib.curves")
local lists = require("lib.lists")
local reading = require("gear.reading")

---@alias base.Wearer { stats: table<string, number>, style: string, level: integer }

local ELEMENTS = { "fire", "cold", "lightning", "poison" }
local CHANCES = { "burn", "chill", "shock", "poison", "bleed" }
local OWN_LIFE, HERO_LEVELS_A_ZONE = 140, 3

local judging = {}

---@param stats table<string, number>
---@param wearer base.Wearer
---@return number offence
---@return number defence
local function measure(stats, wearer)
  ---@param name string
  ---@return number
  local function share(name)
    return (stats["base:" .. name] or 0) / 100
  end
  local is_caster, elemental, resisted, ailing = wearer.style == "base:caster", 0, 0, 0
  for _, element in ipairs(ELEMENTS) do
    elemental = elemental + share(element .. "_damage")
    resisted = resisted + math.min(share(element .. "_resistance") + share("resistances"), 0.75) / #ELEMENTS
  end
  for _, verb in ipairs(CHANCES) do
    ailing = ailing + share(verb .. "_chance")
  end
  local increase = share("damage")
    + (stats[exile.get.style(wearer.style).boost] or 0) / 100
    + (is_caster and elemental / 3 or share("physical_damage") * 0.7 + elemental / 12)
  local offence = math.max(share("weapon_damage"), 0.05)
    * (1 + increase)
    * (1 + share("total_damage"))
    * (1 + share("haste"))
    * (1 + share("critical_chance") * (0.6 + share("critical_damage")))
    * (1 + ailing * 0.4 + share("area") * 0.3 + share("recovery") * 0.3 + share("mana_regen") * 1.5)
  local armour = share("armour") * 100 * (1 + share("armour_percent"))
  local blocked = curves.armour_share(armour, math.ceil(wearer.level / HERO_LEVELS_A_ZONE))
  local defence = (OWN_LIFE + share("life") * 100)
    * (1 + share("life_percent"))
    * (1 + share("life_regen") * 8 + share("life_leech") * 3 + share("speed") * 0.4 + share("life_flask") * 6)
    / (1 - 0.6 * blocked - 0.4 * resisted)
  return math.max(offence, 1e-6), math.max(defence, 1e-6)
end

---The shares by which damage and toughness would grow.
---@param wearer base.Wearer
---@param lost table<string, number>
---@param gained table<string, number>
---@return number offence
---@return number defence
function judging.change(wearer, lost, gained)
  local offence, defence = measure(wearer.stats, wearer)
  local new_offence, new_defence =
    measure(lists.add(lists.add(lists.add({}, wearer.stats), lost, -1), gained), wearer)
  return new_offence / offence - 1, new_defence / defence - 1
end

---Above 0 for a change that is for the better.
---@param wearer base.Wearer
---@param lost table<string, number>
---@param gained table<string, number>
---@return number
function judging.gain(wearer, lost, gained)
  local offence, defence = judging.change(wearer, lost, gained)
  return (1 + offence) * (1 + defence) - 1.000001
end

---Where an item would do most good, and how much.
---@param wearer base.Wearer
---@param worn table<string, table<string, number>> The stats of what is worn, by place.
---@param definition exile.ItemType
---@param stats table<string, number>
---@return string? place
---@return number gain
function judging.best_place(wearer, worn, definition, stats)
  local best, most = nil, -math.huge
  for _, place in ipairs(reading.WORN) do
    local gain = place.takes == definition.slot and judging.gain(wearer, worn[place.name] or {}, stats)
    if gain and gain > most then
      best, most = place.name, gain
    end
  end
  return best, most
end

return judging
