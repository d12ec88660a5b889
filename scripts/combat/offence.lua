-- How hard a creature hits. Fights and the hero's sheet both read these.

local curves = require("lib.curves")

-- A hero's skill deals exactly its `damage` with a weapon of this much damage.
local REFERENCE_WEAPON_DAMAGE = 10

local offence = {}

---@param creature exile.Entity
---@return number
function offence.weapon_damage(creature)
  return math.max(creature:stat("base:weapon_damage"), curves.UNARMED_DAMAGE)
end

---The percent that a critical hit adds.
---@param creature exile.Entity
---@return number
function offence.critical_damage(creature)
  return curves.CRITICAL_DAMAGE + creature:stat("base:critical_damage")
end

---What a skill's `damage` is multiplied by.
---@param source exile.Entity
---@param skill exile.Skill?
---@param damage_type exile.DamageType?
---@return number
function offence.multiplier(source, skill, damage_type)
  if source.kind ~= "hero" then
    local master = source.data.master
    local minion_percent = master and master.valid and master:stat("base:minion_damage") or 0
    return 1 + minion_percent / 100
  end
  local percent = source:stat("base:damage")
  if skill and skill.style then
    percent = percent + source:stat(exile.get.style(skill.style).boost)
  end
  if damage_type and damage_type.boost then
    percent = percent + source:stat(damage_type.boost)
  end
  return offence.weapon_damage(source) / REFERENCE_WEAPON_DAMAGE * math.max(1 + percent / 100, 0)
end

return offence
