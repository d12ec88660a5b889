-- Draws the passive tree's links, nodes and names.

local camera = require("interface.panels.tree_camera")
local layout = require("interface.kit.layout")
local passive_art = require("interface.panels.passive_art")
local passive_graph = require("hero.passive_graph")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")

-- A tree at this scale has room for the names of notable passives. Those of keystones show from half of it on.
local MIN_SCALE_FOR_NAMES = 240
local NAME_SIZE = 12
-- The side of a node's setting, as a share of the tree's scale.
local SIZES = { minor = 0.125, notable = 0.16, keystone = 0.23 }
local LINK_COLORS = { taken = "#ffe0a0", path = "#70f0a0", other = "#6a5840" }
local SETTING_COLORS = { taken = "#ffe0a0", available = "#e8e0d8", locked = "#a09488" }
local ICON_COLORS = { taken = "#ffffff", available = "#ffffff", locked = "#a8a0a0" }
local MIN_SIZE_FOR_ICON = 24

-- With more nodes in view than this, those not taken are plain dots, since an element can draw only so many marks
-- in a frame.
local MAX_DETAILED_NODES = 500

---@class base.TreeView
---@field x number # Where the tree's middle is.
---@field y number
---@field scale number # The pixels for a distance of 1.

local passive_tree = {}

---@param tree base.TreeView
---@param passive exile.Passive
---@return exile.Point
function passive_tree.position(tree, passive)
  return { x = tree.x + passive.at.x * tree.scale, y = tree.y + passive.at.y * tree.scale }
end

---@param tree base.TreeView
---@param passive exile.Passive
---@return number
local function size_of(tree, passive)
  return math.max(math.floor(SIZES[passive.rank] * tree.scale / 4) * 4, 8)
end

---@param passive exile.Passive
---@param at exile.Point
---@param size number
---@param status "taken"|"available"|"locked"
---@param mark string? The colour of a glow that singles it out.
---@param is_plain boolean
local function draw_node(passive, at, size, status, mark, is_plain)
  local x, y, color = at.x, at.y, passive.color
  if status ~= "taken" and not mark and is_plain then
    ui.circle({
      x = x,
      y = y,
      radius = size * 0.3,
      corners = 8,
      color = theme.with_alpha(color, status == "available" and 1 or 0.35),
    })
    return
  elseif status ~= "locked" or mark then
    local glow = mark or color
    local strength = (status == "taken" or mark) and 0.6 or 0.4 + 0.2 * math.sin(screen.time * 4)
    ui.circle({
      x = x,
      y = y,
      radius = math.max(size * 0.85, mark and 14 or 0),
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
---@param nodes exile.Passive[]
local function draw_names(tree, room, nodes)
  local taken = { camera.buttons_box(room) }
  for index, passive in ipairs(nodes) do
    local at, side = passive_tree.position(tree, passive), size_of(tree, passive) * 0.8
    taken[index + 1] = layout.box(at.x - side / 2, at.y - side / 2, side, side)
  end
  for index, passive in ipairs(nodes) do
    local name = passive.style and exile.get.style(passive.style).name or passive.name
    local is_named = passive.rank == "keystone"
      or (passive.style or passive.rank == "notable") and tree.scale >= MIN_SCALE_FOR_NAMES
    local box = is_named
      and place_name(taken[index + 1], ui.text_width(name, NAME_SIZE, "display") + 6, room, taken)
    if box then
      taken[#taken + 1] = box
      local x, y = layout.middle(box)
      skin.ribbon(layout.inset(box, -6, 0), "#060508d0")
      ui.label({
        text = name,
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

---The nodes that lie in a box, or so near that they or their links may reach into it.
---@param tree base.TreeView
---@param room base.Box
---@param margin number In the tree's units.
---@return exile.Passive[]
function passive_tree.nodes_in(tree, room, margin)
  local area, nodes = layout.inset(room, -margin * tree.scale), {}
  for _, passive in ipairs(passive_graph.all()) do
    nodes[#nodes + 1] = layout.contains(area, passive_tree.position(tree, passive)) and passive or nil
  end
  return nodes
end

---@param sheet base.Sheet
---@param tree base.TreeView
---@param room base.Box
---@param on_path table<string, boolean>
local function draw_links(sheet, tree, room, on_path)
  local taken, width = sheet.passives, math.min(tree.scale / 150, 2)
  for _, passive in ipairs(passive_graph.all()) do
    for _, other in ipairs(passive.links) do
      local from, to =
        passive_tree.position(tree, passive), passive_tree.position(tree, exile.get.passive(other))
      local bounds = layout.box(
        math.min(from.x, to.x),
        math.min(from.y, to.y),
        math.abs(to.x - from.x) + 1,
        math.abs(to.y - from.y) + 1
      )
      local is_planned = (taken[passive.id] or on_path[passive.id]) and (taken[other] or on_path[other])
      local status = taken[passive.id] and taken[other] and "taken" or is_planned and "path" or "other"
      if layout.overlaps(bounds, room) then
        ui.line({ from = from, to = to, width = 3 * width, color = is_planned and "#e0a04050" or "#060508" })
        ui.line({
          from = from,
          to = to,
          width = is_planned and 1.6 * width or width,
          color = LINK_COLORS[status],
        })
      end
    end
  end
end

---@param sheet base.Sheet
---@param tree base.TreeView
---@param room base.Box
---@param is_marked fun(passive: exile.Passive): boolean
---@param on_path table<string, boolean> The passives on the way to the selected one.
function passive_tree.draw(sheet, tree, room, is_marked, on_path)
  local nodes = passive_tree.nodes_in(tree, room, 0.15)
  local is_plain = #nodes > MAX_DETAILED_NODES
  passive_art.draw_backdrop(tree)
  draw_links(sheet, tree, room, on_path)
  for _, passive in ipairs(nodes) do
    local is_available = on_path[passive.id]
      or sheet.points > 0 and passive_graph.can_take(sheet.passives, passive, sheet.class)
    local status = sheet.passives[passive.id] and "taken" or is_available and "available" or "locked"
    local mark = is_marked(passive) and "#ffffff" or on_path[passive.id] and LINK_COLORS.path or nil
    draw_node(passive, passive_tree.position(tree, passive), size_of(tree, passive), status, mark, is_plain)
  end
  if tree.scale >= MIN_SCALE_FOR_NAMES / 2 and not is_plain then
    draw_names(tree, room, nodes)
  end
end

return passive_tree
