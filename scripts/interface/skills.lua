-- The skill slots, which can be clicked, and the experience bar below them.

local style = require("interface.style")

local HEIGHT, GAP = 54, 6

---@param slot exile.Slot
---@param area exile.Panel
local function draw_slot(slot, area)
  local skill = exile.get.skill(slot.skill)
  local x, y, width = area.x, area.y, area.width
  local is_ready, middle = slot.cooldown <= 0, x + width / 2
  local border = ui.is_hovered(area) and style.GOLD or style.FRAME
  ui.panel({ x = x, y = y, width = width, height = HEIGHT, color = "#15121af0", fade = "#0a090ef0" })
  local lit = HEIGHT * (1 - math.min(slot.cooldown / math.max(skill.cooldown, 0.01), 1))
  local glow = style.faded(skill.color, is_ready and 0.45 or 0.2)
  ui.panel({
    x = x,
    y = y + HEIGHT - lit,
    width = width,
    height = lit,
    color = style.faded(skill.color, 0.04),
    fade = glow,
  })
  ui.panel({ x = x, y = y, width = width, height = HEIGHT, border = border })

  local size = math.max(6, math.min(13, 13 * (width - 8) / math.max(ui.text_width(skill.name, 13), 1)))
  local key = is_ready and style.key(slot.keys[1] or "") or string.format("%.1f", slot.cooldown)
  ui.label({
    text = key,
    x = middle,
    y = y + 18,
    size = 18,
    align = "centre",
    color = is_ready and style.GOLD or style.DIM,
  })
  ui.label({
    text = skill.name,
    x = middle,
    y = y + 41,
    size = size,
    align = "centre",
    color = is_ready and style.TEXT or style.DIM,
  })
end

---@param view exile.Summary
return function(view)
  local is_narrow, count = view.width < style.NARROW, math.max(#view.slots, 1)
  local total = math.max(math.min(count * 92, view.width - (is_narrow and 104 or 280)), count * (GAP + 10))
  local left, top = is_narrow and 94 or (view.width - total) / 2, view.height - HEIGHT - 24
  for index, slot in ipairs(view.slots) do
    local area = {
      x = left + (index - 1) * (total + GAP) / count,
      y = top,
      width = (total + GAP) / count - GAP,
      height = HEIGHT,
    }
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
      color = style.DIM,
    })
  end
end
