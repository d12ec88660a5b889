-- Nodes on a sheet, of which the player picks one: the world map, the atlas and the atlas tree.

local layout = require("interface.kit.layout")
local points = require("lib.points")
local screen = require("interface.kit.screen")

local DASH = 9

local chart = {}

---Where a place from 0, 0 to 1, 1 lies in a box.
---@param box base.Box
---@param at exile.Point
---@param is_turned boolean? Swaps the axes, for a wide chart in a tall box.
---@return exile.Point
function chart.position(box, at, is_turned)
  return {
    x = box.x + box.width * (is_turned and at.y or at.x),
    y = box.y + box.height * (is_turned and at.x or at.y),
  }
end

---@param from exile.Point
---@param to exile.Point
---@param color string
---@param width number
function chart.dashed_line(from, to, color, width)
  for start = 0, points.distance(from, to) - DASH / 2, DASH do
    ui.line({
      from = points.towards(from, to, start),
      to = points.towards(from, to, start + DASH / 2),
      color = color,
      width = width,
    })
  end
end

---A soft disc of colour.
---@param at exile.Point
---@param radius number
---@param color string As `#rrggbbaa`.
function chart.glow(at, radius, color)
  ui.circle({
    x = at.x,
    y = at.y,
    radius = radius,
    corners = 20,
    color = color,
    fade = color:sub(1, 7) .. "00",
  })
end

---The node that was clicked or tapped on this frame. Nodes can be closer than a finger is wide, so a tap takes the
---nearest.
---@param box base.Box
---@param positions exile.Point[]
---@param size number
---@return integer? index
function chart.pick(box, positions, size)
  local picked, reach = nil, layout.FINGER
  local is_tapped = screen.is_touch and ui.is_clicked(box)
  for index, at in ipairs(positions) do
    if is_tapped and points.distance(at, screen.pointer) < reach then
      picked, reach = index, points.distance(at, screen.pointer)
    elseif
      not screen.is_touch and ui.is_clicked(layout.box(at.x - size / 2, at.y - size / 2, size, size))
    then
      picked = index
    end
  end
  return picked
end

---Divides a box into the sheet, and the details beside or below it.
---@param box base.Box
---@param details_height number What the details take below it, on an upright screen.
---@return base.Box sheet
---@return base.Box details
function chart.split(box, details_height)
  local parts = screen.is_upright and layout.rows(box, { "*", details_height })
    or layout.columns(box, { "*", math.min(260, box.width * 0.34) }, 8)
  return parts[1], parts[2]
end

return chart
