-- The fighting styles, and the skills of each. The rules and the interface both use this module.

local defs = require("lib.defs")
local lazy = require("lib.lazy")

local styles = { SLOT_COUNT = 5 }

---Every style, the default first.
---@type fun(): exile.Style[]
styles.all = lazy(function()
  return defs.sort_by(defs.list("style"), "order")
end)

---@type table<string, exile.Skill[]>
local skills_by_slot = {}

---The forms of a slot's skill, in the order in which they unlock.
---@param style string
---@param slot integer
---@return exile.Skill[]
function styles.skills(style, slot)
  local key = style .. slot
  if not skills_by_slot[key] then
    local forms = defs.list("skill", function(skill)
      return skill.style == style and skill.slot == slot
    end)
    skills_by_slot[key] = defs.sort_by(forms, "level")
  end
  return skills_by_slot[key]
end

return styles
