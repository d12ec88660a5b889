-- The skills of the weapon in hand: a row for each slot, in which the player picks one form.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local sizes = require("interface.sizes")
local styles = require("hero.styles")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local FORMS_PER_PAGE = 4

local skills = {}

---The page of forms that each slot shows.
---@type table<integer, integer>
local pages = {}

---Whether a slot still holds its first form, although another is unlocked.
---@param view exile.Summary
---@return boolean
function skills.has_upgrade(view)
  for slot = 1, styles.SLOT_COUNT do
    local options = styles.skills(view.shown.base_sheet.style, slot)
    if
      options[2]
      and options[2].level <= view.shown.base_sheet.level
      and (view.slots[slot] or {}).skill == options[1].id
    then
      return true
    end
  end
  return false
end

---@param view exile.Summary
---@param box base.Box
---@param skill exile.Skill
---@param is_picked boolean
local function draw_form(view, box, skill, is_picked)
  local is_locked = skill.level > view.shown.base_sheet.level
  if view.device == "touch" and (is_picked or is_locked) and ui.is_clicked(box) then
    tooltip.pin(cards.skill(skill))
  end
  if widgets.button(box, "", { selected = is_picked, disabled = is_locked }) then
    ui.request("base_pick_skill", { skill = skill.id })
  end
  local text = boxes.inset(box, 6)
  local color = is_locked and "#7a7268" or nil
  ui.label({
    text = skill.name,
    x = text.x,
    y = text.y + 6,
    size = 14,
    width = math.max(text.width, 1),
    color = color or skill.color,
  })
  widgets.paragraph(boxes.new(text.x, text.y + 15, text.width, 0), skill.about, { size = 11, color = color })
  if is_locked then
    ui.label({
      text = "Level " .. skill.level,
      x = text.x + text.width,
      y = sizes.is_stacked(view) and text.y + text.height - 4 or text.y + 6,
      size = 11,
      align = "right",
      color = theme.BAD,
    })
  end
  if ui.is_hovered(box) then
    tooltip.show(box, cards.skill(skill))
  end
end

---@param view exile.Summary
---@param box base.Box
function skills.draw(view, box)
  local step = math.floor((box.height + 5) / styles.SLOT_COUNT)
  local indent = sizes.is_stacked(view) and 0 or 66
  for slot = 1, styles.SLOT_COUNT do
    local options = styles.skills(view.shown.base_sheet.style, slot)
    local y = box.y + (slot - 1) * step
    if indent > 0 and options[1] and options[1].icon then
      ui.picture({ model = options[1].icon, x = box.x + 30, y = y + step / 2 - 2, size = 56 })
    end
    local row = boxes.new(box.x + indent, y, box.width - indent, step - 5)
    pages[slot] = widgets.paged_row(
      view,
      row,
      options,
      FORMS_PER_PAGE,
      pages[slot] or 1,
      function(cell, skill)
        draw_form(view, cell, skill, (view.slots[slot] or {}).skill == skill.id)
      end
    )
  end
end

return skills
