-- A page of item cells under a header. A finger gets larger cells, and so fewer on a page.

local boxes = require("interface.boxes")
local cells = require("interface.panels.cells")
local sizes = require("interface.sizes")

local COLUMNS = 8
local ROWS = 5
local MAX_TOUCH_ROWS = 6
local MAX_STEP = 50
local GAP = 2

local grid = {}

---@class base.Grid
---@field header base.Box
---@field footer base.Box # Just below the cells.
---@field left number
---@field top number
---@field step number
---@field columns integer
---@field per_page integer

---@param view exile.Summary
---@param box base.Box
---@return base.Grid
function grid.lay_out(view, box)
  local header = boxes.new(box.x, box.y, box.width, sizes.target(view, 28))
  local top, height, columns, rows = box.y + 34, box.height - 70, COLUMNS, ROWS
  if view.device == "touch" then
    local least = sizes.FINGER + GAP
    top, height = box.y + least + GAP, box.height - 2 * least - GAP
    columns = math.max(math.min(math.floor(box.width / least), COLUMNS), 1)
    rows = math.max(math.min(math.floor(height / least), MAX_TOUCH_ROWS), 1)
  end
  local step = math.floor(math.min(box.width / columns, height / rows, MAX_STEP))
  return {
    header = header,
    footer = boxes.new(
      box.x,
      top + rows * step + (view.device == "touch" and 0 or 4),
      box.width,
      sizes.target(view, 32)
    ),
    left = math.floor(box.x + (box.width - step * columns) / 2),
    top = top,
    step = step,
    columns = columns,
    per_page = columns * rows,
  }
end

---@param view exile.Summary
---@param layout base.Grid
---@param items exile.Possession[]
---@param page integer
function grid.draw(view, layout, items, page)
  local step = layout.step
  for index = 0, layout.per_page - 1 do
    local x, y =
      layout.left + index % layout.columns * step, layout.top + math.floor(index / layout.columns) * step
    exile.try(
      cells.draw,
      view,
      items[(page - 1) * layout.per_page + index + 1],
      boxes.new(x, y, step - GAP, step - GAP)
    )
  end
end

---Divides a header into four: the title, the pager and two buttons.
---@param view exile.Summary
---@param header base.Box
---@return base.Box[]
function grid.header_parts(view, header)
  local parts = {}
  for index = 1, 4 do
    parts[index] = boxes.column(header, index, 4)
  end
  if view.device == "touch" then
    local rest = header.width - sizes.PAGER - 12
    local x = header.x
    for index, width in ipairs({ rest * 0.38, sizes.PAGER, rest * 0.36, rest * 0.26 }) do
      parts[index].x, parts[index].width = x, math.max(math.floor(width), sizes.FINGER)
      x = x + parts[index].width + 4
    end
  end
  return parts
end

return grid
