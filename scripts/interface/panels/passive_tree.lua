-- Draws the passive tree's links, nodes and names.

local passive_graph = require("hero.passive_graph")
local theme = require("interface.theme")

-- A tree of at least this radius has room for names.
local MIN_RADIUS_FOR_NAMES = 260
local RADII = { minor = 0.03, notable = 0.046, keystone = 0.062 }
local CORNERS = { minor = 24, notable = 4, keystone = 6 }

-- In a tree with more nodes than this, those not taken are plain dots, since an element can draw only so many marks
-- in a frame.
local MAX_DETAILED_NODES = 500

---@class base.TreeView
---@field x number # Where the tree's middle is.
---@field y number
---@field scale_x number # The pixels from there to its rim.
---@field scale_y number
---@field radius number # The nodes are as large as in a round tree of this radius.
---@field clip? base.Box # Nothing is drawn outside it.

local passive_tree = {}

---@param tree base.TreeView
---@param passive exile.Passive
---@return exile.Point
function passive_tree.position(tree, passive)
  return { x = tree.x + passive.at.x * tree.scale_x, y = tree.y + passive.at.y * tree.scale_y }
end

---@param box base.Box?
---@param at exile.Point
---@param reach_x number
---@param reach_y number
---@return boolean
local function fits(box, at, reach_x, reach_y)
  return not box
    or math.abs(at.x - box.x - box.width / 2) + reach_x <= box.width / 2
      and math.abs(at.y - box.y - box.height / 2) + reach_y <= box.height / 2
end

---Cuts a line to the part of it that is in a box. Returns false if none is.
---@param line exile.Line
---@param box base.Box
---@return boolean
local function clip(line, box)
  local from, to = line.from, line.to
  local first, last = 0, 1
  for axis, size in pairs({ x = box.width, y = box.height }) do
    local change = to[axis] - from[axis]
    change = change == 0 and 1e-6 or change
    local near, far = (box[axis] - from[axis]) / change, (box[axis] + size - from[axis]) / change
    first, last = math.max(first, math.min(near, far)), math.min(last, math.max(near, far))
  end
  line.from = { x = from.x + (to.x - from.x) * first, y = from.y + (to.y - from.y) * first }
  line.to = { x = from.x + (to.x - from.x) * last, y = from.y + (to.y - from.y) * last }
  return first < last
end

---@param passive exile.Passive
---@param at exile.Point
---@param radius number
---@param status "taken"|"available"|"locked"
---@param is_selected boolean
---@param time number
local function draw_node(passive, at, radius, status, is_selected, time)
  local corners = CORNERS[passive.rank]
  radius = radius * (corners == 4 and 1.2 or 1)
  if status ~= "taken" and not is_selected and #passive_graph.all() > MAX_DETAILED_NODES then
    local color = theme.with_alpha(passive.color, status == "available" and 1 or 0.35)
    ui.circle({ x = at.x, y = at.y, radius = radius, corners = math.min(corners, 8), color = color })
    return
  elseif status ~= "locked" then
    local glow = status == "taken" and 0.45 or 0.3 + 0.15 * math.sin(time * 4)
    ui.circle({
      x = at.x,
      y = at.y,
      radius = radius * 2.2,
      color = theme.with_alpha(passive.color, glow),
      fade = theme.with_alpha(passive.color, 0),
      corners = 16,
    })
  end
  local rim = "#584c3c"
  if is_selected then
    rim = "#ffffff"
  elseif status == "taken" then
    rim = theme.GOLD
  elseif status == "available" then
    rim = passive.color
  end
  ui.circle({ x = at.x, y = at.y, radius = radius + 2, corners = corners, color = rim })
  ui.circle({ x = at.x, y = at.y, radius = radius, corners = corners, color = "#0c0a0e" })
  local is_taken = status == "taken"
  ui.circle({
    x = at.x,
    y = at.y,
    radius = radius,
    corners = corners,
    color = is_taken and "#ffffff" or theme.with_alpha(passive.color, 0.55),
    fade = is_taken and passive.color or theme.with_alpha(passive.color, 0.08),
  })
end

---@param tree base.TreeView
local function draw_names(tree)
  for _, passive in ipairs(passive_graph.all()) do
    if passive.rank ~= "minor" then
      local at = passive_tree.position(tree, passive)
      at.y = at.y + tree.radius * 0.065 + 8
      if fits(tree.clip, at, ui.text_width(passive.name, 11) / 2, 6) then
        local color = theme.with_alpha(passive.color, 0.85)
        ui.label({ text = passive.name, x = at.x, y = at.y, size = 11, align = "center", color = color })
      end
    end
  end
end

---@param view exile.Summary
---@param tree base.TreeView
---@param selected_id string?
function passive_tree.draw(view, tree, selected_id)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local nodes = passive_graph.all()
  for _, passive in ipairs(nodes) do
    for _, other in ipairs(passive.links) do
      local is_lit = sheet.passives[passive.id] and sheet.passives[other]
      local line = {
        from = passive_tree.position(tree, passive),
        to = passive_tree.position(tree, exile.get.passive(other)),
        width = is_lit and 3 or 2,
        color = is_lit and theme.GOLD or "#40362c",
      }
      if not tree.clip or clip(line, tree.clip) then
        ui.line(line)
      end
    end
  end
  for _, passive in ipairs(nodes) do
    local at = passive_tree.position(tree, passive)
    local radius = math.max(RADII[passive.rank] * tree.radius, 6)
    local status = "locked"
    if sheet.passives[passive.id] then
      status = "taken"
    elseif sheet.points > 0 and passive_graph.can_take(sheet.passives, passive) then
      status = "available"
    end
    if fits(tree.clip, at, radius, radius) then
      draw_node(passive, at, radius, status, passive.id == selected_id, view.time)
    end
  end
  if tree.radius >= MIN_RADIUS_FOR_NAMES then
    draw_names(tree)
  end
end

return passive_tree
