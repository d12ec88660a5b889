-- Swallows the second click of a double click, where the first has put something else under the pointer.

local parts = require("interface.parts")

-- Frames are counted too, since a slow machine may take the whole time for one.
local SECONDS, FRAMES = 0.5, 3
-- A second tap of a finger lands a little apart from the first.
local MARGIN = 8

local click_guard = {}

---@type { box: base.Box, since: number?, frames: integer }?
local held = nil

---@param box base.Box What was clicked.
function click_guard.hold(box)
  held = { box = box, frames = 0 }
end

---A `parts.button` that a double click presses once.
---@param box base.Box
---@param text string
---@param look base.ButtonLook?
---@return boolean is_clicked
function click_guard.button(box, text, look)
  local is_clicked = parts.button(box, text, look)
  if is_clicked then
    click_guard.hold(box)
  end
  return is_clicked
end

---@param view exile.Summary
function click_guard.draw(view)
  if not held then
    return
  end
  held.since = held.since or view.time
  held.frames = held.frames + 1
  if held.frames > FRAMES and math.abs(view.time - held.since) > SECONDS then
    held = nil
  else
    parts.fill(parts.inset(held.box, view.device == "touch" and -MARGIN or 0), { solid = true })
  end
end

return click_guard
