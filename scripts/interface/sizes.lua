-- The lengths and arrangements that differ for a finger.

local boxes = require("interface.boxes")
local theme = require("interface.theme")

local sizes = {
  -- The least width and height of anything that a finger must hit.
  FINGER = 44,
  -- The least width of a `widgets.pager` whose arrows a finger can hit.
  PAGER = 144,
}

---The length of a side of something that can be clicked: as given, or more for a finger.
---@param view exile.Summary|base.DialogScreen
---@param length number
---@param gap number? How much of the length is a gap to the next.
---@return number
function sizes.target(view, length, gap)
  return view.device == "touch" and math.max(length, sizes.FINGER + (gap or 0)) or length
end

---Whether the parts of a panel lie one above the other. A small phone on its side has no height for that.
---@param view exile.Summary
---@return boolean
function sizes.is_stacked(view)
  return view.width < theme.NARROW_WIDTH and (view.device ~= "touch" or view.width < view.height)
end

---The strip at the bottom of a box, for a row of buttons.
---@param view exile.Summary|base.DialogScreen
---@param box base.Box
---@param height number
---@return base.Box
function sizes.footer(view, box, height)
  height = sizes.target(view, height)
  return boxes.new(box.x, box.y + box.height - height, box.width, height)
end

---Divides a footer between a pager and two buttons.
---@param view exile.Summary
---@param footer base.Box
---@return base.Box pager
---@return base.Box first
---@return base.Box second
function sizes.pager_and_buttons(view, footer)
  local pager = boxes.column(footer, 1, 3)
  if view.device ~= "touch" or pager.width >= sizes.PAGER then
    return pager, boxes.column(footer, 2, 3), boxes.column(footer, 3, 3)
  end
  pager.width = sizes.PAGER
  local rest = boxes.new(footer.x + pager.width + 6, footer.y, footer.width - pager.width - 6, footer.height)
  return pager, boxes.column(rest, 1, 2), boxes.column(rest, 2, 2)
end

return sizes
