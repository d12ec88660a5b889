-- How much of some damage a creature's armour or resistance takes away.

local armour_of = require("combat.armour")
local curves = require("lib.curves")
local zones = require("rules.zones")

---@param target exile.Entity
---@param damage_type exile.DamageType?
---@param is_hit boolean
---@return number share
return function(target, damage_type, is_hit)
  if damage_type and damage_type.resistance then
    local percent = target:stat(damage_type.resistance) + target:stat("base:resistances")
    return math.max(math.min(percent, curves.balance().max_resisted), -100) / 100
  end
  local armour = is_hit and armour_of(target) or 0
  if armour == 0 then
    return 0
  end
  return curves.armour_share(armour, zones.level(target.zone))
end
