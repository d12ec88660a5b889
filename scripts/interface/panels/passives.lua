-- The passive tree. A first tap selects a node and a second takes it; with a mouse, hovering selects it.

local buttons = require("interface.kit.buttons")
local cards = require("interface.cards")
local click_guard = require("interface.kit.click_guard")
local curves = require("lib.curves")
local defs = require("lib.defs")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local passive_graph = require("hero.passive_graph")
local passive_tree = require("interface.panels.passive_tree")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local tree_camera = require("interface.touch.tree_camera")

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

---@param passive exile.Passive
---@return boolean
local function is_marked(passive)
  if query ~= "" and matches[passive.id] == nil then
    matches[passive.id] = cards.matches(cards.passive(passive), query)
  end
  return passive.id == selected_id or matches[passive.id] == true
end

---@param sheet base.Sheet
---@param passive exile.Passive
local function try_to_take(sheet, passive)
  if sheet.points > 0 and passive_graph.can_take(sheet.passives, passive) then
    ui.request("base_take_passive", { passive = passive.id })
  end
end

---@param sheet base.Sheet
---@param box base.Box
local function draw_touch_tree(sheet, box)
  scroll.clipped(box, passive_tree.draw, sheet, tree_camera.view(box), box, is_marked)
  local tapped = tree_camera.update(box)
  if tapped and tapped.id == selected_id then
    try_to_take(sheet, tapped)
  elseif tapped then
    selected_id = tapped.id
  end
end

---@param sheet base.Sheet
---@param box base.Box
local function draw_tree(sheet, box)
  local radius = math.min(box.width, box.height) / 2
  local x, y = layout.middle(box)
  local tree = {
    x = x,
    y = y - 6,
    scale_x = math.min(box.width / 2, radius * 1.6) - radius * 0.16,
    scale_y = math.min(box.height / 2, radius * 1.15) - radius * 0.14,
    radius = radius,
  }
  scroll.clipped(box, passive_tree.draw, sheet, tree, box, is_marked)
  local half = math.max(radius * 0.06, 11)
  for _, passive in ipairs(passive_graph.all()) do
    local at = passive_tree.position(tree, passive)
    local area = layout.box(at.x - half, at.y - half, 2 * half, 2 * half)
    if ui.is_clicked(area) then
      try_to_take(sheet, passive)
    elseif ui.is_right_clicked(area) and sheet.passives[passive.id] then
      ui.request("base_refund_passive", { passive = passive.id })
    end
    if ui.is_hovered(area) then
      selected_id = passive.id
    end
  end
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
    { text = "Begin in the middle. Each level gives a point, and you can refund a passive for gold." },
  }
  if screen.is_touch then
    card[3] =
      { text = "Drag to move the tree. Tap a node to read it, and again to take it.", color = theme.DIM }
  end
  return card
end

---@param sheet base.Sheet
---@param box base.Box
local function draw_details(sheet, box)
  ---@type exile.Passive?
  local passive = defs.find("passive", selected_id)
  local missing = #passive_graph.missing(sheet.passives)
  local card = passive and cards.passive(passive) or help_card()
  local tracks =
    { 24, layout.target(30), missing > 0 and layout.target(30) or 0, "*", passive and layout.target(34) or 0 }
  local points, search, absent, details, button = unpack(layout.rows(box, tracks, 4))
  text.heading(
    points,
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
    local look = { disabled = not passive_graph.can_refund(sheet.passives, passive) }
    if click_guard.button(button, "Refund for " .. curves.refund_price(sheet.level) .. " gold", look) then
      ui.request("base_refund_passive", { passive = passive.id })
    end
  elseif passive then
    local can_take = sheet.points > 0 and passive_graph.can_take(sheet.passives, passive)
    if click_guard.button(button, "Learn", { disabled = not can_take, selected = can_take }) then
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
  local draw = screen.is_touch and draw_touch_tree or draw_tree
  draw(view.shown.base_sheet, layout.inset(tree, 3))
  draw_details(view.shown.base_sheet, details)
end
