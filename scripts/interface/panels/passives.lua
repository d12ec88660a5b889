-- The passive tree. A first tap selects a node and a second takes it, with the way to it; with a mouse, hovering
-- selects it.

local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local click_guard = require("interface.kit.click_guard")
local curves = require("lib.curves")
local defs = require("lib.defs")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local modifiers = require("lib.modifiers")
local passive_graph = require("hero.passive_graph")
local passive_tree = require("interface.panels.passive_tree")
local points = require("lib.points")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local tables = require("lib.tables")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local tree_camera = require("interface.panels.tree_camera")

-- The details are beside the tree, or on an upright screen above it, where a keyboard leaves them in sight.
local DETAILS_WIDTH = 260
local DETAILS_HEIGHT = 250

---The id of the selected passive.
---@type string?
local selected_id = nil
local query = ""
---Whether each passive fits the query.
---@type table<string, boolean>
local matches = {}
---The shortest ways from what a sheet has taken.
---@type { sheet: base.Sheet, previous: table<string, string|false> }?
local ways = nil

---@param passive exile.Passive
---@return boolean
local function is_marked(passive)
  if query ~= "" and matches[passive.id] == nil then
    matches[passive.id] = cards.matches(cards.passive(passive), query)
  end
  return passive.id == selected_id or matches[passive.id] == true
end

---The passives to take in order to get one.
---@param sheet base.Sheet
---@param goal string?
---@return string[]
local function path_to(sheet, goal)
  if not (ways and ways.sheet == sheet) then
    ways =
      { sheet = sheet, previous = passive_graph.ways(sheet.passives, sheet.class, passive_graph.is_keystone) }
  end
  return passive_graph.path(ways.previous, goal or "")
end

---@param sheet base.Sheet
---@param passive exile.Passive
local function try_to_take(sheet, passive)
  local path = path_to(sheet, passive.id)
  if path[1] and #path <= sheet.points then
    ui.request("base_take_passive", { passive = passive.id, with_path = true })
  end
end

---@param at exile.Point A place in the tree.
---@param reach number
---@return exile.Passive?
local function nearest_node(at, reach)
  local nearest = nil
  for _, passive in ipairs(passive_graph.all()) do
    local distance = points.distance(at, passive.at)
    if distance < reach then
      nearest, reach = passive, distance
    end
  end
  return nearest
end

---@param sheet base.Sheet
---@param tree base.TreeView
---@param box base.Box
local function point_at_nodes(sheet, tree, box)
  local half = tree.scale * 0.06
  for _, passive in ipairs(passive_tree.nodes_in(tree, box, 0)) do
    local at = passive_tree.position(tree, passive)
    local area = layout.box(at.x - half, at.y - half, 2 * half, 2 * half)
    if not layout.overlaps(area, tree_camera.buttons_box(box)) then
      if ui.is_clicked(area) then
        try_to_take(sheet, passive)
      elseif ui.is_right_clicked(area) and sheet.passives[passive.id] then
        ui.request("base_refund_passive", { passive = passive.id })
      end
      selected_id = ui.is_hovered(area) and passive.id or selected_id
    end
  end
end

---@param sheet base.Sheet
---@param box base.Box
local function draw_tree(sheet, box)
  local tree, on_path = tree_camera.view(sheet, box), {}
  for _, id in ipairs(path_to(sheet, selected_id)) do
    on_path[id] = true
  end
  scroll.clipped(box, passive_tree.draw, sheet, tree, box, is_marked, on_path)
  -- The first to ask gets a click, but a finger goes to the last.
  if not screen.is_touch then
    tree_camera.draw_buttons(tree, box)
    scroll.clipped(box, point_at_nodes, sheet, tree, box)
  end
  local at = tree_camera.update(tree, box)
  local tapped = at and nearest_node(at, layout.FINGER * 0.75 / tree.scale)
  if screen.is_touch then
    tree_camera.draw_buttons(tree, box)
  end
  if tapped and tapped.id == selected_id then
    try_to_take(sheet, tapped)
  elseif tapped then
    selected_id = tapped.id
  end
end

---A passive's card, with the sum of what lies on the way to it.
---@param passive exile.Passive
---@param path string[]
---@return base.Card
local function card_with_path(passive, path)
  local card, on_the_way = cards.passive(passive), { stats = {}, modifiers = {} }
  for index = 1, #path - 1 do
    local other = exile.get.passive(path[index])
    tables.add_numbers(on_the_way.stats, other.stats)
    modifiers.append(on_the_way.modifiers, { modifiers = other.modifiers })
  end
  if path[2] then
    card[#card + 1] = { text = "" }
    card[#card + 1] = { text = "On the way", color = theme.GOOD, size = 12 }
    card[#card + 1] = { text = cards.summary(on_the_way), literal = true, color = theme.DIM, size = 12 }
  end
  return card
end

---@param box base.Box
---@param count integer The number of passives whose mod is missing.
local function draw_refund_missing(box, count)
  if buttons.button(box, "Refund passives of missing mods: " .. count, { size = 12, color = theme.GOOD }) then
    ui.request("base_refund_absent")
  end
  if ui.is_hovered(box) then
    tooltip.show(box, {
      { text = "Missing mods" },
      { text = "A passive gives nothing while its mod is switched off. Freeing its point costs nothing." },
    })
  end
end

---@return base.Card
local function help_card()
  local card = {
    { text = "Passive tree" },
    {
      text = "Begin at your class in the middle. Each level gives a point, and you can refund a passive for gold.",
    },
  }
  if screen.is_touch then
    card[3] =
      { text = "Drag to move the tree. Tap a node to read it, and again to take it.", color = theme.DIM }
  else
    card[3] = {
      text = "Drag to move the tree, and turn the wheel to zoom. A click takes the whole way to a node.",
      color = theme.DIM,
    }
  end
  return card
end

---@param sheet base.Sheet
---@param box base.Box
local function draw_details(sheet, box)
  ---@type exile.Passive?
  local passive = defs.find("passive", selected_id)
  local missing = #passive_graph.missing(sheet.passives)
  local path = path_to(sheet, selected_id)
  local card = passive and card_with_path(passive, path) or help_card()
  local tracks =
    { 24, layout.target(30), missing > 0 and layout.target(30) or 0, "*", passive and layout.target(34) or 0 }
  local title, search, absent, details, button = unpack(layout.rows(box, tracks, 4))
  text.heading(
    title,
    "Points to spend: " .. sheet.points,
    { align = "center", color = sheet.points > 0 and theme.GOOD or theme.DIM }
  )
  local typed = field.search("passives", search, query)
  if typed ~= query then
    query, matches = typed, {}
  end
  if missing > 0 then
    draw_refund_missing(absent, missing)
  end
  details.height = math.min(details.height, tooltip.height(card, details.width))
  button.y = details.y + details.height + 4
  tooltip.draw_card(details, card)
  if passive and sheet.passives[passive.id] then
    local look = { disabled = not passive_graph.can_refund(sheet.passives, passive, sheet.class) }
    if click_guard.button(button, "Refund for " .. curves.refund_price(sheet.level) .. " gold", look) then
      ui.request("base_refund_passive", { passive = passive.id })
    end
  elseif passive then
    local can_take = path[1] ~= nil and #path <= sheet.points
    local words = path[2] and ("Learn for %d points"):format(#path) or "Learn"
    if click_guard.button(button, words, { disabled = not can_take, selected = can_take }) then
      try_to_take(sheet, passive)
    end
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local tree, details = unpack(layout.columns(box, { "*", DETAILS_WIDTH }, 8))
  if screen.is_upright then
    details, tree = unpack(layout.rows(box, { DETAILS_HEIGHT, "*" }))
  end
  skin.inset(tree)
  draw_tree(view.shown.base_sheet, layout.inset(tree, 3))
  draw_details(view.shown.base_sheet, details)
end
