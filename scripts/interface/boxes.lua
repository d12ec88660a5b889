-- Rectangles on the screen, for laying out widgets.

---@alias base.Box { x: number, y: number, width: number, height: number }

local boxes = {}

---@param x number
---@param y number
---@param width number
---@param height number
---@return base.Box
function boxes.new(x, y, width, height)
  return { x = x, y = y, width = math.max(width, 0), height = math.max(height, 0) }
end

---@param box base.Box
---@param margin number
---@return base.Box
function boxes.inset(box, margin)
  return boxes.new(box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin)
end

---A box in the middle of the screen, shrunk to fit if need be.
---@param view exile.Summary|base.DialogScreen
---@param width number
---@param height number
---@return base.Box
function boxes.centred(view, width, height)
  width, height = math.min(width, view.width - 8), math.min(height, view.height - 8)
  return boxes.new(
    math.floor((view.width - width) / 2),
    math.floor((view.height - height) / 2),
    width,
    height
  )
end

---Where the engine draws its minimap.
---@param view exile.Summary
---@return base.Box
function boxes.minimap(view)
  local scale = math.max(0.55, math.min(math.min(view.width, view.height) / 660, 1))
  return boxes.new(view.width - 200 * scale - 12, 12, 200 * scale, 132 * scale)
end

---Divides a box into `count` equal columns, and returns one of them.
---@param box base.Box
---@param index integer
---@param count integer
---@return base.Box
function boxes.column(box, index, count)
  local step = (box.width + 6) / count
  return boxes.new(math.floor(box.x + (index - 1) * step), box.y, math.floor(step - 6), box.height)
end

return boxes
