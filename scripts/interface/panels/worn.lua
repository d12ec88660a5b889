-- What the hero wears, around the turning figure.

local actions = require("interface.panels.actions")
local buttons = require("interface.kit.buttons")
local cells = require("interface.panels.cells")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local draw_figure = require("interface.figure")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")

-- The column, from the left or from the right, and the row of each place. Those of mods are in a row below.
local CELLS = {
  helmet = { 1, 1 },
  body = { 1, 2 },
  gloves = { 1, 3 },
  boots = { 1, 4 },
  weapon = { 2, 3 },
  off_hand = { 2, 4 },
  amulet = { -1, 1 },
  left_ring = { -1, 2 },
  right_ring = { -1, 3 },
  belt = { -1, 4 },
  left_flask = { -2, 3 },
  right_flask = { -2, 4 },
}
local GAP = 5
local MAX_CELL = 64

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local dragged = drag.payload()
  local definition = type(dragged) == "table" and not dragged.place and defs.find("item", dragged.id)

  ---@param cell base.Box
  ---@param place { name: string, slot: string }
  local function draw_place(cell, place)
    local item = (inventory_view(view).places[place.name] or {})[1]
    exile.try(cells.draw, view, item, cell, exile.get.slot(place.slot).icon)
    if definition and definition.slot == place.slot then
      skin.border(cell, theme.GOOD)
      if drag.dropped(cell) then
        actions.run_one_of(view, dragged, { base_wear = { place = place.name } }, box)
      end
    end
  end

  local others = {}
  for _, place in ipairs(item_info.worn_places()) do
    others[#others + 1] = not CELLS[place.name] and place or nil
  end
  local row_count = others[1] and 5 or 4
  local side = math.floor(math.min((box.height - 12 + GAP) / row_count - GAP, (box.width - 12) / 6, MAX_CELL))
  local step = side + GAP
  local room = layout.centered(box.width - 12, row_count * step - GAP, box)
  skin.inset(box)
  draw_figure(layout.box(room.x + step, room.y, room.width - 2 * step, 4 * step - GAP))
  for _, place in ipairs(item_info.worn_places()) do
    local column, row = unpack(CELLS[place.name] or {})
    if column then
      local x = column > 0 and (column - 1) * step or room.width + column * step + GAP
      draw_place(layout.box(room.x + x, room.y + (row - 1) * step, side, side), place)
    end
  end
  if others[1] then
    buttons.paged_row(
      "worn",
      layout.box(room.x, room.y + 4 * step, room.width, side),
      others,
      side,
      function(cell, place)
        draw_place(layout.centered(side, side, cell), place)
      end
    )
  end
  if drag.dropped(box) and definition then
    actions.run_one_of(view, dragged, { base_wear = {} }, box)
  end
end
