-- The stick under the left thumb. It appears where the finger lands, and a mere tap goes through to the world.

local layout = require("interface.touch.layout")
local shapes = require("interface.touch.shapes")
local theme = require("interface.theme")

local RADIUS = layout.STICK_RADIUS
local DEAD_ZONE = 10

---The middle of the stick while a finger holds it.
---@type exile.Point?
local centre = nil

---@param base exile.Point
---@param knob exile.Point
---@param alpha number
local function draw(base, knob, alpha)
  ui.circle({ x = base.x, y = base.y, radius = RADIUS, color = theme.with_alpha("#08070b", alpha * 0.5) })
  ui.picture({
    model = "skin_ring",
    x = base.x,
    y = base.y,
    size = RADIUS * 2.1,
    color = theme.with_alpha("#ffffff", alpha),
  })
  ui.circle({
    x = knob.x,
    y = knob.y,
    radius = 22,
    color = theme.with_alpha(theme.GOLD, alpha),
    fade = theme.with_alpha(theme.FRAME, alpha),
  })
end

---@param view exile.Summary
return function(view)
  if not layout.has_controls(view) then
    centre = nil
    return
  end
  local region, rest = layout.stick()
  local finger = ui.touch_pad("stick", region, true)
  if not finger or finger.lifted then
    centre = nil
    draw(rest, rest, 0.35)
    return
  end
  if finger.began or not centre then
    centre = finger.start
  end
  local x, y, length = shapes.offset(centre, finger.at)
  -- The stick trails a thumb that strays, so that turning round is always a short move.
  if length > RADIUS then
    centre = { x = finger.at.x - x * RADIUS / length, y = finger.at.y - y * RADIUS / length }
  end
  if finger.dragged and length > DEAD_ZONE then
    ui.steer({ x = x, y = y })
  end
  draw(centre, finger.at, 0.8)
end
