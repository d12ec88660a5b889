-- The styles, which are classes and families of weapons at once, and their skills, sockets and masteries. The rules
-- and the interface both use this module.

local curves = require("lib.curves")
local defs = require("lib.defs")
local former_forms = require("hero.former_forms")
local lazy = require("lib.lazy")

local styles = { SLOT_COUNT = 5 }

---Every style, the default first.
---@type fun(): exile.Style[]
styles.all = lazy(function()
  return defs.sort_by(defs.list("style"), "order")
end)

---Whether a skill is one that players choose, and not one that only others unleash.
---@param skill exile.Skill?
---@return boolean
function styles.is_active(skill)
  return skill ~= nil
    and skill.style ~= nil
    and (skill.slot ~= nil or skill.about ~= "")
    and not former_forms[skill.id]
end

---Every skill that players can choose, in the order in which they unlock.
---@type fun(): exile.Skill[]
styles.active_skills = lazy(function()
  return defs.sort_by(defs.list("skill", styles.is_active), "level")
end)

---Whether a skill works with a weapon of that style in hand.
---@param skill exile.Skill
---@param weapon_style string
---@return boolean
function styles.can_wield(skill, weapon_style)
  return skill.style == weapon_style or exile.get.style(skill.style).any_weapon
end

---@type table<string, exile.Skill[]>
local skills_by_slot = {}

---The skills of a style that name a slot, in the order in which they unlock. The first fills it until the player chooses.
---@param style string
---@param slot integer
---@return exile.Skill[]
function styles.skills(style, slot)
  local key = style .. slot
  if not skills_by_slot[key] then
    skills_by_slot[key] = {}
    for _, skill in ipairs(styles.active_skills()) do
      if skill.style == style and skill.slot == slot then
        table.insert(skills_by_slot[key], skill)
      end
    end
  end
  return skills_by_slot[key]
end

---The sockets, in the order in which they open.
---@type fun(): exile.Socket[]
styles.sockets = lazy(function()
  return defs.sort_by(defs.list("socket"), "level")
end)

---@type fun(): exile.Support[]
styles.supports = lazy(function()
  return defs.sort_by(defs.list("support"), "level")
end)

---@param class string
---@return exile.Mastery[]
function styles.masteries(class)
  local found = defs.list("mastery", function(mastery)
    return mastery.style == class
  end)
  return defs.sort_by(found, "order")
end

---@param mastery string?
---@return exile.Boon[]
function styles.boons(mastery)
  local found = defs.list("boon", function(boon)
    return boon.mastery == mastery
  end)
  return defs.sort_by(found, "order")
end

---How many boons a hero of that level can have.
---@param level integer
---@return integer
function styles.boon_count(level)
  local count = 0
  for _, needed in ipairs(curves.balance().boon_levels) do
    count = count + (needed <= level and 1 or 0)
  end
  return count
end

return styles
