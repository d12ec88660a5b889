-- Drag and drop. A mouse drags at once, and a finger after it has rested, since a moving finger scrolls.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")

local MIN_DISTANCE = 6
local HOLD_SECONDS = 0.35
local ICON_SIZE = 56

---@class base.Drag
---@field id any # That of its source.
---@field payload any
---@field icon string?
---@field start exile.Point
---@field at exile.Point
---@field is_moving boolean
---@field is_released boolean

local drag = {}

---@type base.Drag?
local current = nil
---The finger that may drag, the frame on which it was last seen, and when it came down.
---@type { finger: exile.Finger, frame: integer, since: number }?
local touch = nil

---Tells of a finger that holds a pad over what can be dragged.
---@param finger exile.Finger?
function drag.follow(finger)
  if finger then
    local is_same = touch
      and touch.finger.start.x == finger.start.x
      and touch.finger.start.y == finger.start.y
    touch =
      { finger = finger, frame = screen.frame, since = touch and is_same and touch.since or screen.time }
  end
end

function drag.begin_frame()
  if touch and (touch.frame < screen.frame - 1 or current and current.is_released) then
    touch = nil
  end
  if current and current.is_released then
    current = nil
  elseif current and screen.is_touch then
    current.at = touch and touch.finger.at or current.at
    current.is_released = not touch or touch.finger.lifted
  elseif current then
    local x, y = screen.pointer.x - current.start.x, screen.pointer.y - current.start.y
    if not current.is_moving and screen.is_pointer_down and x * x + y * y > MIN_DISTANCE ^ 2 then
      current.is_moving = true
      ui.play("item_lift")
    end
    current.at, current.is_released = screen.pointer, not screen.is_pointer_down
  end
end

---Makes a box something to drag. Returns true if it was clicked or tapped instead.
---@param id any What tells it from other sources, from frame to frame.
---@param box base.Box
---@param payload any
---@param icon string? The model that follows the pointer.
---@return boolean
function drag.source(id, box, payload, icon)
  ---@param at exile.Point
  ---@param is_moving boolean
  local function begin(at, is_moving)
    current = {
      id = id,
      payload = payload,
      icon = icon,
      start = at,
      at = at,
      is_moving = is_moving,
      is_released = false,
    }
  end
  local is_pressed = ui.is_clicked(box)
  if screen.is_touch then
    drag.follow(ui.touch_pad("drag", box, true))
    local finger = touch and screen.time - touch.since >= HOLD_SECONDS and touch.finger
    if finger and not (current or finger.dragged or finger.lifted) and layout.contains(box, finger.start) then
      begin(finger.at, true)
      ui.play("item_lift")
    end
    return is_pressed
  elseif is_pressed and screen.is_pointer_down then
    begin(screen.pointer, false)
    return false
  end
  return is_pressed or current ~= nil and current.id == id and current.is_released and not current.is_moving
end

---What is being dragged, and where it is.
---@return any payload
---@return exile.Point? at
function drag.payload()
  if current and current.is_moving then
    return current.payload, current.at
  end
  return nil, nil
end

---Returns what is let go over a box on this frame. The first target to ask gets it.
---@param box base.Box
---@return any
function drag.dropped(box)
  local payload, at = drag.payload()
  if not (current and current.is_released and at and layout.contains(box, at)) then
    return nil
  end
  current, touch = nil, nil
  ui.play("item_place")
  return payload
end

function drag.draw()
  local _, at = drag.payload()
  if current and at then
    -- While something is held, nothing else answers to the pointer.
    skin.fill(layout.screen(), { solid = not screen.is_touch })
    if current.icon then
      local lift = screen.is_touch and 36 or 0
      ui.picture({ model = current.icon, x = at.x, y = at.y - lift, size = ICON_SIZE })
    end
  end
end

return drag
