-- Rectangles on the screen, and dividing them into rows, columns and grids.

local screen = require("interface.kit.screen")

---@alias base.Box { x: number, y: number, width: number, height: number }

---Each track is a length in pixels, or a share of what is left: "*" or, say, "2*". A number stands for that many equal ones.
---@alias base.Tracks (number|string)[]|integer

local GAP = 6

local layout = {
  -- The least width and height of anything that a finger must hit.
  FINGER = 44,
}

---@param x number
---@param y number
---@param width number
---@param height number
---@return base.Box
function layout.box(x, y, width, height)
  return { x = x, y = y, width = math.max(width, 0), height = math.max(height, 0) }
end

---@return base.Box
function layout.screen()
  return layout.box(0, 0, screen.width, screen.height)
end

---@param box base.Box
---@param sides number The margin at the left and the right.
---@param ends number? The margin at the top and the bottom, if it differs.
---@return base.Box
function layout.inset(box, sides, ends)
  ends = ends or sides
  return layout.box(box.x + sides, box.y + ends, box.width - 2 * sides, box.height - 2 * ends)
end

---A box of at most that size in the middle of another, or of the screen.
---@param width number
---@param height number
---@param within base.Box?
---@return base.Box
function layout.centered(width, height, within)
  within = within or layout.inset(layout.screen(), 2)
  width, height = math.min(width, within.width), math.min(height, within.height)
  local x, y = within.x + (within.width - width) / 2, within.y + (within.height - height) / 2
  return layout.box(math.floor(x), math.floor(y), width, height)
end

---@param box base.Box
---@return number x
---@return number y
function layout.middle(box)
  return box.x + box.width / 2, box.y + box.height / 2
end

---@param box base.Box
---@param point exile.Point
---@return boolean
function layout.contains(box, point)
  return point.x >= box.x
    and point.x < box.x + box.width
    and point.y >= box.y
    and point.y < box.y + box.height
end

---@param a base.Box
---@param b base.Box
---@return boolean
function layout.overlaps(a, b)
  return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height
end

---@param a base.Box
---@param b base.Box
---@return base.Box
function layout.intersection(a, b)
  local x, y = math.max(a.x, b.x), math.max(a.y, b.y)
  return layout.box(
    x,
    y,
    math.min(a.x + a.width, b.x + b.width) - x,
    math.min(a.y + a.height, b.y + b.height) - y
  )
end

---The length of a side of something that can be clicked: as given, or more for a finger.
---@param length number
---@return number
function layout.target(length)
  return screen.is_touch and math.max(length, layout.FINGER) or length
end

---Divides a length. Tracks of no length take no gap.
---@param start number
---@param length number
---@param tracks base.Tracks
---@param gap number
---@param make fun(start: number, length: number): base.Box
---@return base.Box[]
local function divide(start, length, tracks, gap, make)
  local count = type(tracks) == "number" and tracks or #tracks
  local weights, total_weight, free = {}, 0, length + gap
  for index = 1, count do
    local track = type(tracks) == "number" and "*" or tracks[index]
    if type(track) == "string" then
      local weight =
        assert(track:match("^([%d.]*)%*$"), 'a track is a number of pixels, "*", or a share such as "2*"')
      weights[index] = tonumber(weight) or 1
      total_weight, free = total_weight + weights[index], free - gap
    elseif track > 0 then
      free = free - track - gap
    end
  end
  local parts = {}
  for index = 1, count do
    local size = weights[index] and math.max(free, 0) * weights[index] / total_weight or tracks[index]
    parts[index] = make(math.floor(start + 0.5), math.floor(start + size + 0.5) - math.floor(start + 0.5))
    start = start + size + (size > 0 and gap or 0)
  end
  return parts
end

---@param box base.Box
---@param tracks base.Tracks
---@param gap number?
---@return base.Box[]
function layout.rows(box, tracks, gap)
  return divide(box.y, box.height, tracks, gap or GAP, function(y, height)
    return layout.box(box.x, y, box.width, height)
  end)
end

---@param box base.Box
---@param tracks base.Tracks
---@param gap number?
---@return base.Box[]
function layout.columns(box, tracks, gap)
  return divide(box.x, box.width, tracks, gap or GAP, function(x, width)
    return layout.box(x, box.y, width, box.height)
  end)
end

---The cells, row by row.
---@param box base.Box
---@param columns base.Tracks
---@param rows base.Tracks
---@param gap number?
---@return base.Box[]
function layout.grid(box, columns, rows, gap)
  local cells = {}
  for _, row in ipairs(layout.rows(box, rows, gap)) do
    for _, cell in ipairs(layout.columns(row, columns, gap)) do
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---Returns a function that cuts the next row from the top of a box, for content of unknown length.
---@param box base.Box
---@param gap number?
---@return fun(height: number): base.Box
function layout.stack(box, gap)
  local top = box.y
  return function(height)
    local row = layout.box(box.x, top, box.width, height)
    top = top + height + (gap or GAP)
    return row
  end
end

return layout
