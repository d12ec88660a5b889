-- Defines a hero's skills so that those of one slot unlock alike in every style.

local UNLOCKS, UPGRADES = { 1, 1, 3, 6, 10 }, { 5, 8, 12, 16, 20 }

---@param style string
---@return fun(slot: integer, id: string, fields: exile.SkillFields) skill
---@return fun(id: string, fields: exile.SkillFields) upgrade Another form of the last skill.
---@return fun(id: string, fields: exile.SkillFields) part What a skill unleashes.
return function(style)
  local last_id, last_slot = "", 1

  local function skill(slot, id, fields)
    last_id, last_slot = id, slot
    fields.style, fields.slot, fields.level = style, slot, UNLOCKS[slot]
    exile.define.skill(id, fields)
  end

  local function upgrade(id, fields)
    fields.extends, fields.level = last_id, UPGRADES[last_slot]
    exile.define.skill(id, fields)
  end

  local function part(id, fields)
    fields.style = style
    exile.define.skill(id, fields)
  end

  return skill, upgrade, part
end
