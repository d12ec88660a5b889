-- The skill slots, which can be clicked, and the experience bar below them.

local style = require("interface.style")

local SIDE, GAP = 58, 6

---@param slot exile.Slot
---@param area exile.Panel
local function draw_slot(slot, area)
  local skill = exile.get.skill(slot.skill)
  local x, y, side = area.x, area.y, area.width
  local is_ready, is_hovered, middle = slot.cooldown <= 0, ui.is_hovered(area), x + side / 2
  ui.panel({ x = x, y = y, width = side, height = side, color = "#15121af0", fade = "#0a090ef0" })
  ui.panel({
    x = x,
    y = y,
    width = side,
    height = side,
    fade = style.faded(skill.color, is_ready and 0.25 or 0.08),
  })
  if skill.icon then
    ui.picture({ model = skill.icon, x = middle, y = y + side / 2, size = side - 4 })
  end
  local waiting = side * math.min(slot.cooldown / math.max(skill.cooldown, 0.01), 1)
  ui.panel({ x = x, y = y, width = side, height = is_ready and 0 or side, color = "#08070b90" })
  ui.panel({ x = x, y = y, width = side, height = waiting, color = "#08070ba0" })
  ui.panel({ x = x, y = y, width = side, height = side, border = is_hovered and style.GOLD or style.FRAME })

  local key = style.key(slot.keys[1] or "")
  ui.panel({
    x = x + 1,
    y = y + side - 16,
    width = math.min(ui.text_width(key, 12) + 6, side - 2),
    height = 15,
    color = "#08070be0",
  })
  ui.label({ text = key, x = x + 4, y = y + side - 8, size = 12, color = style.GOLD })
  local caption = not is_ready and string.format("%.1f", slot.cooldown) or not skill.icon and skill.name
  if caption then
    local size = math.max(6, math.min(18, 18 * (side - 6) / math.max(ui.text_width(caption, 18), 1)))
    ui.label({ text = caption, x = middle, y = y + side / 2 - 4, size = size, align = "centre" })
  end
  if is_hovered then
    ui.label({ text = skill.name, x = middle, y = y - 32, size = 15, align = "centre" })
  end
end

---@param view exile.Summary
return function(view)
  local is_narrow, count = view.width < style.NARROW, math.max(#view.slots, 1)
  local step = math.max(math.min(SIDE + GAP, (view.width - (is_narrow and 104 or 280)) / count), GAP + 10)
  local total, side = step * count - GAP, step - GAP
  local left, top = is_narrow and 94 or (view.width - total) / 2, view.height - side - 24
  for index, slot in ipairs(view.slots) do
    local area = { x = left + (index - 1) * step, y = top, width = side, height = side }
    draw_slot(slot, area)
    if ui.is_clicked(area) then
      ui.use_skill(index)
    end
  end
  local experience = view.shown.experience
  if experience then
    style.bar(
      { x = left + 1, y = view.height - 16, width = total - 2, height = 4 },
      experience.share,
      "#e3c27e",
      "#9a7430"
    )
    ui.label({
      text = "Level " .. experience.level,
      x = left + total / 2,
      y = top - 12,
      size = 13,
      align = "centre",
    })
  end
end
