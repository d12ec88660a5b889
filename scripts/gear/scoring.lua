-- A rough score of how much better a change of stats makes a hero. It marks upgrades for players, and the bot chooses
-- gear and passives by it alone.

local curves = require("lib.curves")
local item_info = require("gear.item_info")
local tables = require("lib.tables")

---@alias base.Build { stats: table<string, number>, style: string, level: integer }

local ELEMENTS = { "fire", "cold", "lightning", "poison" }
local AILMENT_VERBS = { "burn", "chill", "shock", "poison", "bleed" }
local BASE_LIFE = 140
local HERO_LEVELS_PER_ZONE = 3

local scoring = {}

---@param stats table<string, number>
---@param build base.Build
---@return number offence
---@return number defence
local function score(stats, build)
  ---@param name string
  ---@return number
  local function share(name)
    return (stats["base:" .. name] or 0) / 100
  end
  local is_caster = build.style == "base:caster"
  local elemental = 0
  local resisted = 0
  local ailment_chance = 0
  for _, element in ipairs(ELEMENTS) do
    elemental = elemental + share(element .. "_damage")
    resisted = resisted + math.min(share(element .. "_resistance") + share("resistances"), 0.75) / #ELEMENTS
  end
  for _, verb in ipairs(AILMENT_VERBS) do
    ailment_chance = ailment_chance + share(verb .. "_chance")
  end
  local increase = share("damage")
    + (stats[exile.get.style(build.style).boost] or 0) / 100
    + (is_caster and elemental / 3 or share("physical_damage") * 0.7 + elemental / 12)
  local offence = math.max(share("weapon_damage"), 0.05)
    * (1 + increase)
    * (1 + share("total_damage"))
    * (1 + share("haste"))
    * (1 + share("critical_chance") * (0.6 + share("critical_damage")))
    * (1 + ailment_chance * 0.4 + share("area") * 0.3 + share("recovery") * 0.3 + share("mana_regen") * 1.5)
  local armour = share("armour") * 100 * (1 + share("armour_percent"))
  local blocked = curves.armour_share(armour, math.ceil(build.level / HERO_LEVELS_PER_ZONE))
  local defence = (BASE_LIFE + share("life") * 100)
    * (1 + share("life_percent"))
    * (1 + share("life_regen") * 8 + share("life_leech") * 3 + share("speed") * 0.4 + share("life_flask") * 6)
    / (1 - 0.6 * blocked - 0.4 * resisted)
  return math.max(offence, 1e-6), math.max(defence, 1e-6)
end

---The shares by which damage and toughness would grow.
---@param build base.Build
---@param lost table<string, number>
---@param gained table<string, number>
---@return number offence
---@return number defence
function scoring.compare(build, lost, gained)
  local offence, defence = score(build.stats, build)
  local new_stats = tables.add_numbers({}, build.stats)
  tables.add_numbers(new_stats, lost, -1)
  tables.add_numbers(new_stats, gained)
  local new_offence, new_defence = score(new_stats, build)
  return new_offence / offence - 1, new_defence / defence - 1
end

---Offence and defence as one number, which is above 0 if the change is an improvement.
---@param build base.Build
---@param lost table<string, number>
---@param gained table<string, number>
---@return number
function scoring.gain(build, lost, gained)
  local offence, defence = scoring.compare(build, lost, gained)
  return (1 + offence) * (1 + defence) - 1.000001
end

---The place where wearing an item gains most, and that gain.
---@param build base.Build
---@param worn table<string, table<string, number>> The stats of what is worn, by place.
---@param definition exile.ItemType
---@param stats table<string, number>
---@return string? place
---@return number gain
function scoring.best_place(build, worn, definition, stats)
  local best = nil
  local best_gain = -math.huge
  for _, place in ipairs(item_info.WORN_PLACES) do
    local gain = place.slot == definition.slot and scoring.gain(build, worn[place.name] or {}, stats)
    if gain and gain > best_gain then
      best, best_gain = place.name, gain
    end
  end
  return best, best_gain
end

return scoring
