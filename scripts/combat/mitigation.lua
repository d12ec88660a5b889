-- How much damage a creature's armour and resistances take away.

local curves = require("lib.curves")
local zones = require("rules.zones")

local mitigation = {}

---A creature's armour, with `armour_percent` applied.
---@param creature exile.Entity
---@return number
function mitigation.armour(creature)
  local armour = creature:stat("base:armour")
  if armour == 0 then
    return 0
  end
  return math.max(armour * (1 + creature:stat("base:armour_percent") / 100), 0)
end

---A creature's resistance in percent, before the cap.
---@param creature exile.Entity
---@param stat string
---@return number
function mitigation.resistance(creature, stat)
  return creature:stat(stat) + creature:stat("base:resistances")
end

---The share of some damage that is taken away. Armour counts only against hits, of a type that has no resistance.
---@param target exile.Entity
---@param damage_type exile.DamageType?
---@param is_hit boolean
---@return number share
function mitigation.share(target, damage_type, is_hit)
  if damage_type and damage_type.resistance then
    local percent = mitigation.resistance(target, damage_type.resistance)
    return math.max(math.min(percent, curves.balance().max_resisted), -100) / 100
  end
  local armour = is_hit and mitigation.armour(target) or 0
  if armour == 0 then
    return 0
  end
  return curves.armour_share(armour, zones.level(target.zone))
end

return mitigation
