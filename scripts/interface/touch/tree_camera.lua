-- The passive tree under a finger: large enough to tap its nodes and moved by a drag, or whole.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local passive_graph = require("hero.passive_graph")
local shapes = require("interface.touch.shapes")

local MIN_SCALE, MAX_SCALE = 300, 2000

local camera = {}

---The place of the tree that is in the middle of the box.
local centre = { x = 0, y = 0 }
local is_whole = false
---Where the dragging finger was on the last frame.
---@type exile.Point?
local last_at = nil

---The pixels for the tree's radius at which linked nodes are a finger apart.
---@type fun(): number
local close_scale = lazy(function()
  local shortest = math.huge
  for _, passive in ipairs(passive_graph.all()) do
    for _, other in ipairs(passive.links) do
      local _, _, length = shapes.offset(passive.at, exile.get.passive(other).at)
      shortest = math.min(shortest, length)
    end
  end
  return math.max(math.min((layout.FINGER + 2) / shortest, MAX_SCALE), MIN_SCALE)
end)

---@param at exile.Point A place in the tree.
---@param reach number
---@return exile.Passive?
local function nearest_node(at, reach)
  local nearest = nil
  for _, passive in ipairs(passive_graph.all()) do
    local _, _, distance = shapes.offset(at, passive.at)
    if distance < reach then
      nearest, reach = passive, distance
    end
  end
  return nearest
end

---@param x number
---@param y number
local function move_to(x, y)
  centre = { x = math.max(-1, math.min(x, 1)), y = math.max(-1, math.min(y, 1)) }
end

---@param box base.Box
---@return base.TreeView
function camera.view(box)
  local x, y = box.x + box.width / 2, box.y + box.height / 2
  if is_whole then
    local scale = math.max(math.min(box.width, box.height) / 2 - 14, 1)
    return { x = x, y = y, scale_x = scale, scale_y = scale, radius = scale }
  end
  local scale = close_scale()
  return {
    x = x - centre.x * scale,
    y = y - centre.y * scale,
    scale_x = scale,
    scale_y = scale,
    radius = MIN_SCALE,
  }
end

---Follows the finger, and returns the node that it has tapped. A tap on the whole tree goes closer there.
---@param box base.Box
---@return exile.Passive?
function camera.update(box)
  local tree = camera.view(box)
  local finger = ui.touch_pad("passive_tree", box)
  local tapped = nil
  if finger and finger.is_dragged and not is_whole then
    local x, y = shapes.offset(not finger.is_new and last_at or finger.start, finger.at)
    move_to(centre.x - x / tree.scale_x, centre.y - y / tree.scale_y)
  elseif finger and finger.is_lifted and not finger.is_dragged then
    local at = { x = (finger.at.x - tree.x) / tree.scale_x, y = (finger.at.y - tree.y) / tree.scale_y }
    if is_whole then
      move_to(at.x, at.y)
      is_whole = false
    else
      tapped = nearest_node(at, layout.FINGER * 0.75 / tree.scale_x)
    end
  end
  last_at = finger and finger.at
  if
    buttons.button(
      layout.box(box.x, box.y, layout.FINGER, layout.FINGER),
      is_whole and "+" or "−",
      { size = 20 }
    )
  then
    is_whole = not is_whole
  end
  return tapped
end

return camera
