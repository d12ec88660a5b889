-- A grid of item cells that scrolls, and takes what is dropped on it.

local cells = require("interface.panels.cells")
local drag = require("interface.kit.drag")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")

local COLUMNS = 8
local GAP = 2
local MIN_CELL, MAX_CELL = 36, 58

local grid = {}

---The height that so many cells take in a width, where there is room for all.
---@param count integer
---@param width number
---@return number
function grid.height(count, width)
  local columns = math.max(math.min(math.floor((width + GAP) / (layout.target(MIN_CELL) + GAP)), COLUMNS), 1)
  return math.ceil(count / columns) * (math.min(math.floor((width + GAP) / columns), MAX_CELL + GAP)) - GAP
end

---Returns the item that was dropped on it, and the one whose cell that was.
---@param id string
---@param view exile.Summary
---@param box base.Box
---@param items exile.Possession[]
---@param count integer How many cells there are.
---@return exile.Possession? dropped
---@return exile.Possession? onto
function grid.draw(id, view, box, items, count)
  local least = layout.target(MIN_CELL) + GAP
  local columns = math.max(math.min(math.floor((box.width + GAP) / least), COLUMNS), 1)
  local step = math.floor(
    math.min((box.width + GAP) / columns, (box.height + GAP) / math.ceil(count / columns), MAX_CELL + GAP)
  )
  local width = columns * step - GAP
  if step < least then
    local room = box.width - scroll.bar_width() + GAP
    columns = math.max(math.min(math.floor(room / least), COLUMNS), 1)
    step = math.floor(math.min(room / columns, MAX_CELL + GAP))
    width = columns * step - GAP + scroll.bar_width()
  end
  local area = layout.centered(width, box.height, box)
  local _, at = drag.payload()
  local onto = nil
  scroll.list(id, area, math.ceil(count / columns), { height = step - GAP, gap = GAP }, function(row, number)
    for column = 1, math.min(columns, count - (number - 1) * columns) do
      local item = items[(number - 1) * columns + column]
      local cell = layout.box(row.x + (column - 1) * step, row.y, step - GAP, step - GAP)
      onto = at and layout.contains(cell, at) and item or onto
      exile.try(cells.draw, view, item, cell)
    end
  end)
  local dropped = drag.dropped(box)
  -- A mod's own widgets may drag anything.
  return type(dropped) == "table" and dropped.item and dropped or nil, onto
end

return grid
