-- Outlines that the touch controls draw over the world.

local DEGREES_PER_SEGMENT = 12

local shapes = {}

---@class base.Arc
---@field radius number
---@field color string
---@field width? number
---@field from? number # In degrees, clockwise from the right.
---@field span? number # In degrees; a whole ring if nil.
---@field squash? number # Its height as a share of its width.

---Draws an arc around a point, and returns its ends.
---@param centre { x: number, y: number }
---@param arc base.Arc
---@return exile.Point first
---@return exile.Point last
function shapes.arc(centre, arc)
  local span = arc.span or 360
  local count = math.max(math.ceil(span / DEGREES_PER_SEGMENT), 1)
  ---@param index integer
  ---@return exile.Point
  local function corner(index)
    local angle = math.rad((arc.from or 0) + span * index / count)
    return {
      x = centre.x + math.cos(angle) * arc.radius,
      y = centre.y + math.sin(angle) * arc.radius * (arc.squash or 1),
    }
  end
  local last = corner(0)
  for index = 1, count do
    local point = corner(index)
    ui.line({ from = last, to = point, width = arc.width or 2, color = arc.color })
    last = point
  end
  return corner(0), last
end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number x
---@return number y
---@return number length
function shapes.offset(from, to)
  local x, y = to.x - from.x, to.y - from.y
  return x, y, math.sqrt(x * x + y * y)
end

return shapes
