-- The rows of buttons on the title screen and in the pause menu.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")

---@alias base.MenuButton { label: string, action: fun() }

local button_rows = {}

---Adds a button, in a new row or beside the last.
---@param rows base.MenuButton[][]
---@param label string
---@param action fun()
---@param shares_row boolean?
function button_rows.add(rows, label, action, shares_row)
  if not shares_row then
    rows[#rows + 1] = {}
  end
  table.insert(rows[#rows], { label = label, action = action })
end

---The first row is the main one.
---@param box base.Box
---@param rows base.MenuButton[][]
---@param size number
function button_rows.draw(box, rows, size)
  for number, row in ipairs(layout.rows(box, #rows)) do
    for index, cell in ipairs(layout.columns(row, #rows[number])) do
      if buttons.button(cell, rows[number][index].label, { size = size, selected = number == 1 }) then
        rows[number][index].action()
      end
    end
  end
end

return button_rows
