-- The round buttons under the right thumb.

local layout = require("interface.kit.layout")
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
  return ui.touch_pad(name, layout.box(disc.x - reach, disc.y - reach, 2 * reach, 2 * reach))
end

---@param disc base.Disc
---@param text string
---@param size number
local function draw_caption(disc, text, size)
  local width = 2 * disc.radius - 4
  ui.label({
    text = text,
    x = disc.x,
    y = disc.y,
    size = size,
    width = width,
    align = "center",
    shadow = "outline",
  })
end

---@param disc base.Disc
---@param icon string?
---@param color string
---@param is_held boolean
function round_button.draw(disc, icon, color, is_held)
  local x, y, radius = disc.x, disc.y, disc.radius
  ui.circle({ x = x, y = y, radius = radius, color = "#0e0c12" })
  local glow = theme.with_alpha(color, is_held and 0.6 or 0.25)
  ui.circle({ x = x, y = y, radius = radius, color = theme.with_alpha(color, 0), fade = glow })
  if icon then
    ui.picture({ model = icon, x = x, y = y, size = radius * 1.55 })
  end
  ui.picture({
    model = "skin_ring",
    x = x,
    y = y,
    size = radius * 2.16,
    color = not is_held and "#d8d0c8" or nil,
  })
end

---@param disc base.Disc
---@param is_locked boolean
function round_button.draw_empty(disc, is_locked)
  ui.circle({ x = disc.x, y = disc.y, radius = disc.radius, color = "#0a090e80" })
  ui.picture({ model = "skin_ring", x = disc.x, y = disc.y, size = disc.radius * 2.16, color = "#a0989080" })
  if is_locked then
    ui.picture({ model = "icon_lock", x = disc.x, y = disc.y, size = disc.radius * 0.9, color = "#a0989090" })
  end
end

---@param view exile.Summary
---@param disc base.Disc
---@param slot exile.Slot
---@param skill exile.Skill
---@param is_held boolean
function round_button.draw_skill(view, disc, slot, skill, is_held)
  round_button.draw(disc, skill.icon, skill.color, is_held)
  if not slot.affordable then
    ui.circle({ x = disc.x, y = disc.y, radius = disc.radius - 2, color = "#081038b0" })
  end
  if slot.cooldown > 0 then
    local span = 360 * slots.cooldown_share(slot, skill)
    ui.circle({
      x = disc.x,
      y = disc.y,
      radius = disc.radius - 2,
      turn = 270 - span,
      span = span,
      color = "#060508c8",
    })
  end
  local caption = slots.caption(slot, skill)
  local charges = slots.charges(view, skill)
  if caption and not charges then
    draw_caption(disc, caption, 18)
  elseif charges then
    local badge = { x = disc.x + disc.radius * 0.72, y = disc.y - disc.radius * 0.72, radius = 10 }
    ui.circle({ x = badge.x, y = badge.y, radius = badge.radius, color = "#08070be8" })
    draw_caption(badge, tostring(charges), 14)
  end
end

return round_button
