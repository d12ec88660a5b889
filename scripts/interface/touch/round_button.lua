-- The round buttons under the right thumb.

local boxes = require("interface.boxes")
local shapes = require("interface.touch.shapes")
local slots = require("interface.hud.slots")
local theme = require("interface.theme")

-- A thumb that just misses the rim still counts.
local MARGIN = 3

local round_button = {}

---@param name string
---@param disc base.Disc
---@return exile.Finger?
function round_button.finger(name, disc)
  local reach = disc.radius + MARGIN
  return ui.touch_pad(name, boxes.new(disc.x - reach, disc.y - reach, 2 * reach, 2 * reach))
end

---@param disc base.Disc
---@param text string
---@param size number
---@param color string?
local function draw_caption(disc, text, size, color)
  local width = 2 * disc.radius - 4
  ui.label({
    text = text,
    x = disc.x,
    y = disc.y,
    size = size,
    width = width,
    align = "center",
    color = color,
  })
end

---@param disc base.Disc
---@param icon string?
---@param color string
---@param is_held boolean
function round_button.draw(disc, icon, color, is_held)
  local x, y, radius = disc.x, disc.y, disc.radius
  ui.circle({ x = x, y = y, radius = radius + 1.5, color = is_held and theme.GOLD or theme.FRAME })
  ui.circle({ x = x, y = y, radius = radius, color = "#0e0c12" })
  local glow = theme.with_alpha(color, is_held and 0.6 or 0.25)
  ui.circle({ x = x, y = y, radius = radius, color = theme.with_alpha(color, 0), fade = glow })
  if icon then
    ui.picture({ model = icon, x = x, y = y, size = radius * 1.6 })
  end
end

---@param disc base.Disc
---@param caption string?
function round_button.draw_empty(disc, caption)
  ui.circle({ x = disc.x, y = disc.y, radius = disc.radius, color = "#0a090e80" })
  shapes.arc(disc, { radius = disc.radius, width = 1, color = theme.with_alpha(theme.FRAME, 0.6) })
  if caption then
    draw_caption(disc, caption, 11, theme.DIM)
  end
end

---@param view exile.Summary
---@param disc base.Disc
---@param slot exile.Slot
---@param skill exile.Skill
---@param is_held boolean
function round_button.draw_skill(view, disc, slot, skill, is_held)
  round_button.draw(disc, skill.icon, skill.color, is_held)
  if slot.cooldown > 0 or not slot.affordable then
    local shade = slot.affordable and "#08070ba8" or "#081038b8"
    ui.circle({ x = disc.x, y = disc.y, radius = disc.radius, color = shade })
  end
  if slot.cooldown > 0 then
    local span = 360 * slots.cooldown_share(slot, skill)
    shapes.arc(
      disc,
      { radius = disc.radius - 1, from = 270 - span, span = span, width = 3, color = theme.GOLD }
    )
  end
  local caption = slots.caption(slot, skill)
  if caption then
    draw_caption(disc, caption, 18)
  end
  local charges = slots.charges(view, skill)
  if charges then
    local badge = { x = disc.x + disc.radius * 0.72, y = disc.y - disc.radius * 0.72, radius = 10 }
    ui.circle({ x = badge.x, y = badge.y, radius = badge.radius, color = "#08070be8" })
    draw_caption(badge, tostring(charges), 14)
  end
end

return round_button
