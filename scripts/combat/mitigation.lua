-- How much damage a creature's armour and resistances take away.

local curves = require("lib.curves")
local zones = require("rules.zones")

local mitigation = {}

---A creature's resistance in percent, before the cap.
---@param creature exile.Entity
---@param stat string
---@param query exile.Query?
---@return number
function mitigation.resistance(creature, stat, query)
  return creature:stat(stat, query) + creature:stat("base:resistances", query)
end

---The share of some damage that is taken away. Armour counts only against hits, of a type that has no resistance.
---@param target exile.Entity
---@param damage_type exile.DamageType?
---@param is_hit boolean
---@param penetration number? The percent by which a resistance counts less.
---@param query exile.Query?
---@return number share
function mitigation.share(target, damage_type, is_hit, penetration, query)
  if damage_type and damage_type.resistance then
    local percent = mitigation.resistance(target, damage_type.resistance, query)
    return math.max(math.min(percent, curves.balance().max_resisted) - (penetration or 0), -100) / 100
  end
  local armour = is_hit and target:stat("base:armour", query) or 0
  if armour <= 0 then
    return 0
  end
  return curves.armour_share(armour, zones.level(target.zone))
end

---The chance in percent that a hit is blocked.
---@param target exile.Entity
---@param query exile.Query?
---@return number
function mitigation.block_chance(target, query)
  return math.min(target:stat("base:block_chance", query), curves.balance().max_block)
end

return mitigation
