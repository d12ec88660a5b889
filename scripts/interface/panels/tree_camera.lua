-- Which part of the passive tree shows. A drag, or a gamepad's pointer at an edge, moves it; the wheel and two buttons
-- zoom.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local passive_graph = require("hero.passive_graph")
local screen = require("interface.kit.screen")

-- The pixels for a distance of 1 in the tree. At the first, neighbours are a finger apart.
local USUAL_SCALE, MAX_SCALE = 300, 520
local ZOOM_STEP = 1.3
-- In a tree that shows smaller than this, a finger cannot hit a node, and a tap goes closer.
local MIN_TAPPING_SCALE = 220
local EDGE, EDGE_SPEED = 70, 520

local camera = {}

---The place of the tree that is in the middle of the box; nil until it is first shown.
---@type exile.Point?
local centre = nil
local scale = USUAL_SCALE
---Where the dragging pointer or finger was on the last frame.
---@type exile.Point?
local last_at = nil

---How far the furthest node lies from the middle.
---@type fun(): number
local extent = lazy(function()
  local furthest = 0.5
  for _, passive in ipairs(passive_graph.all()) do
    furthest = math.max(furthest, math.abs(passive.at.x), math.abs(passive.at.y))
  end
  return furthest
end)

---@param x number
---@param y number
local function move_to(x, y)
  centre = { x = math.max(-extent(), math.min(x, extent())), y = math.max(-extent(), math.min(y, extent())) }
end

---The middle of the hero's passives, or else a little beyond its root.
---@param sheet base.Sheet
local function move_to_hero(sheet)
  local x, y, count = 0, 0, 0
  for _, passive in ipairs(passive_graph.all()) do
    local weight = passive.style == sheet.class and 3 or sheet.passives[passive.id] and 1 or 0
    x, y, count = x + passive.at.x * weight, y + passive.at.y * weight, count + math.min(weight, 1)
  end
  move_to(x / math.max(count, 1), y / math.max(count, 1))
end

---@param sheet base.Sheet
---@param box base.Box
---@return base.TreeView
function camera.view(sheet, box)
  if not centre then
    move_to_hero(sheet)
  end
  ---@cast centre -nil
  local whole = math.min(math.min(box.width, box.height) / 2 / (extent() + 0.12), USUAL_SCALE)
  if scale <= whole then
    scale, centre = whole, { x = 0, y = 0 }
  end
  local x, y = layout.middle(box)
  return { x = x - centre.x * scale, y = y - centre.y * scale, scale = scale }
end

---Zooms so that what is under a point of the screen stays there.
---@param tree base.TreeView
---@param box base.Box
---@param factor number
---@param x number
---@param y number
local function zoom(tree, box, factor, x, y)
  local middle_x, middle_y = layout.middle(box)
  scale = math.min(scale * factor, MAX_SCALE)
  move_to(
    (x - tree.x) / tree.scale - (x - middle_x) / scale,
    (y - tree.y) / tree.scale - (y - middle_y) / scale
  )
end

---@param x number In pixels.
---@param y number
local function shift(x, y)
  ---@cast centre -nil
  move_to(centre.x + x / scale, centre.y + y / scale)
end

---@param at exile.Point?
local function drag_to(at)
  if at and last_at then
    shift(last_at.x - at.x, last_at.y - at.y)
  end
  last_at = at
end

---@param at number
---@param from number
---@param length number
---@return number
local function edge_push(at, from, length)
  return (at < from + EDGE and -1 or at > from + length - EDGE and 1 or 0) * EDGE_SPEED * screen.delta
end

---Follows a finger. Returns the place in the tree that it has tapped.
---@param tree base.TreeView
---@param box base.Box
---@return exile.Point?
local function follow_finger(tree, box)
  local finger = ui.touch_pad("passive_tree", box)
  if finger and finger.began then
    last_at = finger.start
  end
  drag_to(finger and (finger.dragged and finger.at or last_at))
  if not (finger and finger.lifted and not finger.dragged) then
    return nil
  end
  local at = { x = (finger.at.x - tree.x) / tree.scale, y = (finger.at.y - tree.y) / tree.scale }
  if scale >= MIN_TAPPING_SCALE then
    return at
  end
  scale = USUAL_SCALE
  move_to(at.x, at.y)
  return nil
end

---Call it after the nodes have had their clicks. Returns the place in the tree that a finger has tapped.
---@param tree base.TreeView
---@param box base.Box
---@return exile.Point?
function camera.update(tree, box)
  local tapped, pointer = nil, screen.pointer
  if screen.is_touch then
    tapped = follow_finger(tree, box)
  elseif screen.device == "gamepad" and ui.is_hovered(box) then
    shift(edge_push(pointer.x, box.x, box.width), edge_push(pointer.y, box.y, box.height))
  else
    drag_to((last_at and screen.is_pointer_down or ui.is_clicked(box)) and pointer or nil)
  end
  local notches = ui.scrolled(box)
  if notches ~= 0 then
    zoom(tree, box, ZOOM_STEP ^ -math.max(-3, math.min(notches, 3)), pointer.x, pointer.y)
  end
  return tapped
end

---The part of a box that the buttons for zooming take.
---@param box base.Box
---@return base.Box
function camera.buttons_box(box)
  local side = layout.target(32)
  return layout.box(box.x + 2, box.y + 2, 2 * side + 4, side)
end

---@param tree base.TreeView
---@param box base.Box
function camera.draw_buttons(tree, box)
  local closer, further = unpack(layout.columns(camera.buttons_box(box), 2, 4))
  local is_closer, is_further =
    buttons.button(closer, "+", { size = 20 }), buttons.button(further, "−", { size = 20 })
  if is_closer or is_further then
    zoom(tree, box, ZOOM_STEP ^ (is_closer and 2 or -2), layout.middle(box))
  end
end

return camera
