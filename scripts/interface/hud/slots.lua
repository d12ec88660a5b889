-- What a skill's slot shows, whatever its shape.

local styles = require("hero.styles")
local theme = require("interface.theme")

local slots = {}

---The level at which an empty slot gets its first skill.
---@param view exile.Summary
---@param index integer
---@return integer?
function slots.unlock_level(view, index)
  local sheet = view.shown.base_sheet
  local skill = sheet and index <= styles.SLOT_COUNT and styles.skills(sheet.style, index)[1]
  return skill and skill.level > sheet.level and skill.level or nil
end

---The label of a slot's key. The first slot also has that of the pointer, which attacks with it.
---@param view exile.Summary
---@param index integer
---@return string
function slots.key_label(view, index)
  local pointer = index == 1 and theme.key_for(ui.keys("pointer"), view.device) or ""
  return pointer ~= "" and pointer or theme.key_for((view.slots[index] or {}).keys or {}, view.device)
end

---@param slot exile.Slot
---@param skill exile.Skill
---@return number
function slots.cooldown_share(slot, skill)
  return math.min(slot.cooldown / math.max(skill.cooldown, 0.01), 1)
end

---The seconds of a long cooldown, or the name of a skill without an icon.
---@param slot exile.Slot
---@param skill exile.Skill
---@return string?
function slots.caption(slot, skill)
  if slot.cooldown > 0.95 then
    return tostring(math.ceil(slot.cooldown))
  end
  return not skill.icon and skill.name or nil
end

---How often the hero can pay for a skill that costs something other than mana.
---@param view exile.Summary
---@param skill exile.Skill
---@return integer?
function slots.charges(view, skill)
  local charges = math.huge
  for pool, cost in pairs(skill.costs) do
    if pool ~= "base:mana" and cost > 0 then
      charges = math.min(charges, math.floor(view.pools[pool].held / cost + 0.001))
    end
  end
  return charges < math.huge and charges or nil
end

return slots
