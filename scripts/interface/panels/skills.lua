-- The skills of the weapon in hand: a card for each slot, in which the player picks one form.

local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local slots = require("interface.hud.slots")
local styles = require("hero.styles")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local ICON_SIZE = 56
local PADDING = 8
local MIN_FORM_WIDTH = 96
local ABOUT = { size = 12, color = "#c8bfae" }

local skills = {}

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

---@param sheet base.Sheet
---@param box base.Box
---@param skill exile.Skill
---@param is_picked boolean
local function draw_form(sheet, box, skill, is_picked)
  local is_locked = skill.level > sheet.level
  if screen.is_touch and (is_picked or is_locked) and ui.is_clicked(box) then
    tooltip.pin(cards.skill(skill, sheet))
  end
  local look =
    { selected = is_picked, disabled = is_locked, size = 12, icon = is_locked and "icon_lock" or nil }
  if buttons.button(box, is_locked and "Level " .. skill.level or skill.name, look) then
    ui.request("base_pick_skill", { skill = skill.id })
  end
  if ui.is_hovered(box) then
    tooltip.show(box, cards.skill(skill, sheet))
  end
end

---@param view exile.Summary
---@param slot integer
---@param next_row fun(height: number): base.Box
---@param width number
local function draw_slot(view, slot, next_row, width)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local options = styles.skills(sheet.style, slot)
  local picked = (view.slots[slot] or {}).skill
  local skill = picked and exile.get.skill(picked) or options[1]
  if not skill then
    return
  end
  local about_height = text.height(skill.about, width - ICON_SIZE - 3 * PADDING, ABOUT)
  local tracks = { math.max(about_height + 22, ICON_SIZE), layout.target(30) }
  local box = next_row(tracks[1] + tracks[2] + 2 * PADDING + 5)
  local top, forms = unpack(layout.rows(layout.inset(box, PADDING), tracks, 5))
  local side, words = unpack(layout.columns(top, { ICON_SIZE, "*" }, PADDING))
  local icon = layout.box(side.x, side.y, ICON_SIZE, ICON_SIZE)
  local title, about = unpack(layout.rows(words, { 22, "*" }, 0))
  local name, key = unpack(layout.columns(title, { "*", 44 }))
  skin.inset(box)
  skin.fill(icon, { color = "#0c0a0e", fade = theme.mix("#0c0a0e", skill.color, picked and 0.35 or 0.1) })
  if skill.icon then
    skin.icon(layout.inset(icon, 3), skill.icon, not picked and "#807870" or nil)
  end
  skin.socket(icon)
  text.heading(name, skill.name, { size = 15, color = picked and skill.color or theme.DIM })
  text.label(
    key,
    slots.key_label(view, slot),
    { size = 12, align = "right", color = theme.GOLD, literal = true }
  )
  text.paragraph(about, skill.about, ABOUT)
  buttons.paged_row("forms_" .. slot, forms, options, MIN_FORM_WIDTH, function(cell, form)
    draw_form(sheet, cell, form, form.id == picked)
  end)
  next_row(6)
end

---@param view exile.Summary
---@param box base.Box
function skills.draw(view, box)
  scroll.stack("skills", box, function(next_row, width)
    for slot = 1, styles.SLOT_COUNT do
      draw_slot(view, slot, next_row, width)
    end
  end)
end

return skills
