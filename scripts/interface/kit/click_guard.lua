-- Swallows the second click of a double click, where the first has put something else under the pointer.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local skin = require("interface.kit.skin")

-- A guard lasts for both this time and this many frames, since on a slow machine one frame may take the whole time.
local MIN_SECONDS = 0.5
local MIN_FRAMES = 3
-- A second tap of a finger lands a little apart from the first.
local TOUCH_MARGIN = 8

local click_guard = {}

---@type { box: base.Box, since: number?, frames: integer }?
local guard = nil

---@param box base.Box What was clicked.
function click_guard.block(box)
  guard = { box = box, frames = 0 }
end

---A button that a double click presses once.
---@param box base.Box
---@param text string
---@param look base.ButtonLook?
---@return boolean is_clicked
function click_guard.button(box, text, look)
  local is_clicked = buttons.button(box, text, look)
  if is_clicked then
    click_guard.block(box)
  end
  return is_clicked
end

---@param view exile.Summary
function click_guard.draw(view)
  if not guard then
    return
  end
  guard.since = guard.since or view.time
  guard.frames = guard.frames + 1
  if guard.frames > MIN_FRAMES and math.abs(view.time - guard.since) > MIN_SECONDS then
    guard = nil
  else
    local margin = view.device == "touch" and TOUCH_MARGIN or 0
    skin.fill(layout.inset(guard.box, -margin), { solid = true })
  end
end

return click_guard
