-- Defines a hero's skills so that those of one slot unlock alike in every style.

local UNLOCK_LEVELS = { 1, 1, 3, 6, 10 }
local UPGRADE_LEVELS = { 5, 8, 12, 16, 20 }

---@param style string
---@return fun(slot: integer, id: string, fields: exile.SkillFields) skill The first form of the skill in a slot.
---@return fun(id: string, fields: exile.SkillFields) upgrade Another form of the last skill.
---@return fun(id: string, fields: exile.SkillFields) part A skill that only other skills unleash.
return function(style)
  local last_id = ""
  local last_slot = 1

  local function skill(slot, id, fields)
    last_id = id
    last_slot = slot
    fields.style = style
    fields.slot = slot
    fields.level = UNLOCK_LEVELS[slot]
    exile.define.skill(id, fields)
  end

  local function upgrade(id, fields)
    fields.extends = last_id
    fields.level = UPGRADE_LEVELS[last_slot]
    exile.define.skill(id, fields)
  end

  local function part(id, fields)
    fields.style = style
    exile.define.skill(id, fields)
  end

  return skill, upgrade, part
end
