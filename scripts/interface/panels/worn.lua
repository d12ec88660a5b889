-- What the hero wears, around the turning figure.

local actions = require("interface.panels.actions")
local cells = require("interface.panels.cells")
local defs = require("lib.defs")
local drag = require("interface.kit.drag")
local draw_figure = require("interface.figure")
local inventory_view = require("interface.inventory_view")
local layout = require("interface.kit.layout")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")

-- Each worn place with its slot and the picture of an empty one: down the left, down the right, and beside the feet.
local PLACES = {
  { "helmet", "helmet", "loot_helmet" },
  { "body", "body", "loot_armour" },
  { "gloves", "gloves", "loot_gloves" },
  { "boots", "boots", "loot_boots" },
  { "amulet", "amulet", "loot_amulet" },
  { "left_ring", "ring", "loot_ring" },
  { "right_ring", "ring", "loot_ring" },
  { "belt", "belt", "loot_belt" },
  { "weapon", "weapon", "loot_sword" },
}
local GAP = 5
local MAX_CELL = 64

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local side = math.floor(math.min((box.height - 12 - 3 * GAP) / 4, (box.width - 12) / 5, MAX_CELL))
  local room = layout.centred(box.width - 12, 4 * side + 3 * GAP, box)
  local left, middle, right = unpack(layout.columns(room, { side, "*", side }, GAP))
  local boxes = layout.rows(left, 4, GAP)
  for _, cell in ipairs(layout.rows(right, 4, GAP)) do
    boxes[#boxes + 1] = cell
  end
  boxes[#boxes + 1] = layout.box(middle.x, boxes[4].y, side, side)
  skin.inset(box)
  draw_figure(layout.inset(middle, -side / 3, 0))

  local dragged = drag.payload()
  local definition = type(dragged) == "table" and not dragged.place and defs.find("item", dragged.id)
  for index, entry in ipairs(PLACES) do
    local place, slot, ghost = unpack(entry)
    exile.try(cells.draw, view, (inventory_view(view).places[place] or {})[1], boxes[index], ghost)
    if definition and definition.slot == slot then
      skin.border(boxes[index], theme.GOOD)
      if drag.dropped(boxes[index]) then
        actions.run_one_of(view, dragged, { base_wear = { place = place } }, box)
      end
    end
  end
  if drag.dropped(box) and definition then
    actions.run_one_of(view, dragged, { base_wear = {} }, box)
  end
end
