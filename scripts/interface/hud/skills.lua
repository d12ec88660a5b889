-- The skill slots, which can be clicked, and the experience bar below them.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local defs = require("lib.defs")
local draw_touch_skills = require("interface.touch.skills")
local slots = require("interface.hud.slots")
local styles = require("hero.styles")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local touch_layout = require("interface.touch.layout")
local widgets = require("interface.widgets")

local STEP = 58
local MAX_SMALL_STEP = 48
local GAP = 5
local DODGE_CARD = {
  { text = "Dodge", size = 16 },
  { text = "Roll through enemies. Nothing can hurt you in its first half." },
}

---@param box base.Box
---@param key string
local function draw_frame(box, key)
  widgets.fill(box, { border = ui.is_hovered(box) and theme.GOLD or theme.FRAME })
  if key ~= "" then
    local width = math.min(ui.text_width(key, 11) + 6, box.width - 2)
    widgets.fill(boxes.new(box.x + 1, box.y + box.height - 15, width, 14), { color = "#08070be0" })
    ui.label({
      text = key,
      x = box.x + 4,
      y = box.y + box.height - 8,
      size = 11,
      width = width,
      color = theme.GOLD,
    })
  end
end

---@param box base.Box
---@param icon string?
---@param color string
local function draw_icon(box, icon, color)
  widgets.fill(box, { color = "#15121af0", fade = "#0a090ef0" })
  widgets.fill(box, { fade = theme.with_alpha(color, 0.3) })
  if icon then
    ui.picture({
      model = icon,
      x = box.x + box.width / 2,
      y = box.y + box.height / 2,
      size = math.max(box.width - 4, 1),
    })
  end
end

---@param view exile.Summary
---@param index integer
---@param box base.Box
local function draw_empty(view, index, box)
  local unlock_label = slots.unlock_label(view, index)
  widgets.fill(box, { color = "#0a090ec0", border = "#3a2e20" })
  if unlock_label then
    local middle = box.x + box.width / 2
    ui.label({
      text = unlock_label,
      x = middle,
      y = box.y + box.height / 2,
      size = 11,
      width = box.width,
      align = "center",
      color = "#6a645c",
    })
  end
end

---@param view exile.Summary
---@param index integer
---@param box base.Box
local function draw_slot(view, index, box)
  local slot = view.slots[index]
  ---@type exile.Skill?
  local skill = defs.find("skill", slot.skill)
  if not skill then
    draw_empty(view, index, box)
    return
  end
  draw_icon(box, skill.icon, skill.color)
  if slot.cooldown > 0 or not slot.affordable then
    local cooldown_height = box.height * slots.cooldown_share(slot, skill)
    widgets.fill(box, { color = slot.affordable and "#08070b80" or "#081038b8" })
    widgets.fill(boxes.new(box.x, box.y, box.width, cooldown_height), { color = "#08070ba0" })
  end
  local is_left_button = index == 1 and view.device == "mouse"
  draw_frame(box, is_left_button and "LMB" or theme.key_for(slot.keys, view.device))
  local caption = slots.caption(slot, skill)
  if caption then
    ui.label({
      text = caption,
      x = box.x + box.width / 2,
      y = box.y + box.height / 2 - 3,
      size = 18,
      width = box.width,
      align = "center",
    })
  end
  local charges = slots.charges(view, skill)
  if charges then
    ui.label({
      text = tostring(charges),
      x = box.x + box.width - 4,
      y = box.y + 10,
      size = 15,
      align = "right",
    })
  end
  if ui.is_hovered(box) then
    tooltip.show(box, cards.skill(skill))
  end
  if ui.is_clicked(box) then
    ui.use_skill(index)
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_dodge(view, box)
  draw_icon(box, "icon_dodge", "#c8e4ff")
  draw_frame(box, theme.key_for(ui.keys("dodge"), view.device))
  if ui.is_hovered(box) then
    tooltip.show(box, DODGE_CARD)
  end
  if ui.is_clicked(box) then
    ui.press("dodge")
  end
end

---@param view exile.Summary
---@param line base.Box
local function draw_experience(view, line)
  local experience = view.shown.experience
  if experience then
    local level = "Level " .. experience.level
    local indent = ui.text_width(level, 12) + 8
    ui.label({ text = level, x = line.x, y = line.y, size = 12, color = theme.GOLD })
    widgets.bar(
      boxes.new(line.x + indent, line.y - 2, line.width - indent, 4),
      experience.share,
      "#e3c27e",
      "#9a7430"
    )
  end
end

---@param view exile.Summary
return function(view)
  if view.device == "touch" then
    draw_experience(view, touch_layout.vitals(view).experience)
    draw_touch_skills(view)
    return
  end
  local is_narrow = view.width < theme.NARROW_WIDTH
  local main_count = math.min(#view.slots, styles.SLOT_COUNT)
  -- The small buttons are the slots after the style's own, and the dodge.
  local small_count = math.max(#view.slots - styles.SLOT_COUNT, 0) + 1
  local small_room = view.width - (is_narrow and 180 or 250 + main_count * STEP)
  local small_step = math.max(math.min(MAX_SMALL_STEP, small_room / small_count), GAP + 8)
  local total_width = main_count * STEP + (is_narrow and 0 or 12 + small_count * small_step)
  local bottom = view.height - 22
  local left = math.floor((view.width - total_width + GAP) / 2)
  for index = 1, main_count do
    draw_slot(view, index, boxes.new(left + (index - 1) * STEP, bottom - STEP + GAP, STEP - GAP, STEP - GAP))
  end
  local x = is_narrow and (view.width - small_count * small_step + GAP) / 2 or left + main_count * STEP + 12
  for index = 1, small_count do
    local box = boxes.new(
      math.floor(x + (index - 1) * small_step),
      bottom - small_step + GAP - (is_narrow and STEP + 6 or 0),
      small_step - GAP,
      small_step - GAP
    )
    if index == small_count then
      draw_dodge(view, box)
    else
      draw_slot(view, main_count + index, box)
    end
  end
  draw_experience(view, boxes.new(left, view.height - 11, total_width - GAP, 0))
end
