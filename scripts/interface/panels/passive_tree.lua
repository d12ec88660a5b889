-- Draws the passive tree's links, nodes and names.

local layout = require("interface.kit.layout")
local passive_art = require("interface.panels.passive_art")
local passive_graph = require("hero.passive_graph")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")

-- A tree of at least this radius has room for names.
local MIN_RADIUS_FOR_NAMES = 260
local NAME_SIZE = 12
-- The side of a node's setting, as a share of the tree's radius.
local SIZES = { minor = 0.125, notable = 0.185, keystone = 0.23 }
local SETTING_COLORS = { taken = "#ffe0a0", available = "#e8e0d8", locked = "#a09488" }
local ICON_COLORS = { taken = "#ffffff", available = "#ffffff", locked = "#a8a0a0" }
local MIN_SIZE_FOR_ICON = 28

-- In a tree with more nodes than this, those not taken are plain dots, since an element can draw only so many marks
-- in a frame.
local MAX_DETAILED_NODES = 500

---@class base.TreeView
---@field x number # Where the tree's middle is.
---@field y number
---@field scale_x number # The pixels from there to its rim.
---@field scale_y number
---@field radius number # The nodes are as large as in a round tree of this radius.

local passive_tree = {}

---@param tree base.TreeView
---@param passive exile.Passive
---@return exile.Point
function passive_tree.position(tree, passive)
  return { x = tree.x + passive.at.x * tree.scale_x, y = tree.y + passive.at.y * tree.scale_y }
end

---@param tree base.TreeView
---@param passive exile.Passive
---@return number
local function size_of(tree, passive)
  return math.max(math.floor(SIZES[passive.rank] * tree.radius / 4) * 4, 16)
end

---@param passive exile.Passive
---@param at exile.Point
---@param size number
---@param status "taken"|"available"|"locked"
---@param is_marked boolean
local function draw_node(passive, at, size, status, is_marked)
  local x, y, color = at.x, at.y, passive.color
  if status ~= "taken" and not is_marked and #passive_graph.all() > MAX_DETAILED_NODES then
    ui.circle({
      x = x,
      y = y,
      radius = size * 0.3,
      corners = 8,
      color = theme.with_alpha(color, status == "available" and 1 or 0.35),
    })
    return
  elseif status ~= "locked" or is_marked then
    local glow = is_marked and "#ffffff" or color
    local strength = (status == "taken" or is_marked) and 0.6 or 0.4 + 0.2 * math.sin(screen.time * 4)
    ui.circle({
      x = x,
      y = y,
      radius = size * 0.85,
      corners = 16,
      color = theme.with_alpha(glow, strength),
      fade = theme.with_alpha(glow, 0),
    })
  end
  local gem = status == "taken" and color
    or theme.mix("#14101a", color, status == "available" and 0.6 or 0.36)
  ui.picture({ model = "skin_gem", x = x, y = y, size = size * 0.6, color = gem })
  local icon = passive_art.icon(passive)
  if icon and size >= MIN_SIZE_FOR_ICON then
    ui.circle({ x = x, y = y, radius = size * 0.29, corners = 16, color = "#08060ce0", fade = "#08060c50" })
    ui.picture({ model = icon, x = x, y = y, size = size * 0.52, color = ICON_COLORS[status] })
  end
  ui.picture({
    model = "skin_node_" .. passive.rank,
    x = x,
    y = y,
    size = size,
    color = SETTING_COLORS[status],
  })
end

---The first box beside a node that touches nothing and lies within the room.
---@param node base.Box
---@param width number
---@param room base.Box
---@param taken base.Box[]
---@return base.Box?
local function place_name(node, width, room, taken)
  local x, y = layout.middle(node)
  local height = NAME_SIZE + 3
  for _, box in ipairs({
    layout.box(x - width / 2, node.y + node.height + 2, width, height),
    layout.box(x - width / 2, node.y - height - 2, width, height),
    layout.box(node.x + node.width + 2, y - height / 2, width, height),
    layout.box(node.x - width - 2, y - height / 2, width, height),
  }) do
    local inside = layout.intersection(box, room)
    local is_free = inside.width > width - 1 and inside.height > height - 1
    for _, other in ipairs(taken) do
      is_free = is_free and not layout.overlaps(box, other)
    end
    if is_free then
      return box
    end
  end
  return nil
end

---A name that finds no place is left to the node's card.
---@param tree base.TreeView
---@param room base.Box
local function draw_names(tree, room)
  local nodes, taken = passive_graph.all(), {}
  for index, passive in ipairs(nodes) do
    local at, side = passive_tree.position(tree, passive), size_of(tree, passive) * 0.8
    taken[index] = layout.box(at.x - side / 2, at.y - side / 2, side, side)
  end
  for index, passive in ipairs(nodes) do
    local box = passive.rank ~= "minor"
      and place_name(taken[index], ui.text_width(passive.name, NAME_SIZE, "display") + 6, room, taken)
    if box then
      taken[#taken + 1] = box
      local x, y = layout.middle(box)
      skin.ribbon(layout.inset(box, -6, 0), "#060508d0")
      ui.label({
        text = passive.name,
        x = x,
        y = y,
        size = NAME_SIZE,
        face = "display",
        align = "center",
        shadow = "outline",
        color = passive.color,
      })
    end
  end
end

---@param sheet base.Sheet
---@param tree base.TreeView
---@param room base.Box
---@param is_marked fun(passive: exile.Passive): boolean
function passive_tree.draw(sheet, tree, room, is_marked)
  local nodes = passive_graph.all()
  passive_art.draw_backdrop(tree)
  for _, passive in ipairs(nodes) do
    for _, other in ipairs(passive.links) do
      local from, to =
        passive_tree.position(tree, passive), passive_tree.position(tree, exile.get.passive(other))
      local is_lit = sheet.passives[passive.id] and sheet.passives[other]
      if #nodes <= MAX_DETAILED_NODES then
        ui.line({
          from = from,
          to = to,
          width = is_lit and 8 or 6,
          color = is_lit and "#e0a04050" or "#060508",
        })
      end
      ui.line({ from = from, to = to, width = is_lit and 3 or 2, color = is_lit and "#ffe0a0" or "#6a5840" })
    end
  end
  for _, passive in ipairs(nodes) do
    local is_available = sheet.points > 0 and passive_graph.can_take(sheet.passives, passive)
    local status = sheet.passives[passive.id] and "taken" or is_available and "available" or "locked"
    draw_node(
      passive,
      passive_tree.position(tree, passive),
      size_of(tree, passive),
      status,
      is_marked(passive)
    )
  end
  if tree.radius >= MIN_RADIUS_FOR_NAMES and #nodes <= MAX_DETAILED_NODES then
    draw_names(tree, room)
  end
end

return passive_tree
