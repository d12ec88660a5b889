-- The passive tree. A first tap selects a node and a second takes it; with a mouse, hovering selects it.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local defs = require("lib.defs")
local passive_graph = require("hero.passive_graph")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

-- The details are beside the tree, or on a narrow screen below it.
local DETAILS_WIDTH = 240
local DETAILS_HEIGHT = 230
-- A tree of at least this radius has room for names.
local MIN_RADIUS_FOR_NAMES = 260
local RADII = { minor = 0.03, notable = 0.046, keystone = 0.062 }
local CORNERS = { minor = 24, notable = 4, keystone = 6 }

-- In a tree with more nodes than this, those not taken are plain dots, since an element can draw only so many marks
-- in a frame.
local MAX_DETAILED_NODES = 500

---The id of the selected passive.
---@type string?
local selected_id = nil

---@param passive exile.Passive
---@param at exile.Point
---@param radius number
---@param status "taken"|"available"|"locked"
---@param time number
local function draw_node(passive, at, radius, status, time)
  local corners = CORNERS[passive.rank]
  radius = radius * (corners == 4 and 1.2 or 1)
  if status ~= "taken" and passive.id ~= selected_id and #passive_graph.all() > MAX_DETAILED_NODES then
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
  if passive.id == selected_id then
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

---@param view exile.Summary
---@param box base.Box
local function draw_tree(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local tree_radius = math.min(box.width, box.height) / 2
  local radius_x = math.min(box.width / 2, tree_radius * 1.6) - tree_radius * 0.13
  local radius_y = math.min(box.height / 2, tree_radius * 1.15) - 16
  ---@param passive exile.Passive
  ---@return exile.Point
  local function position_of(passive)
    return {
      x = box.x + box.width / 2 + passive.at.x * radius_x,
      y = box.y + box.height / 2 + passive.at.y * radius_y,
    }
  end
  local nodes = passive_graph.all()
  for _, passive in ipairs(nodes) do
    for _, other in ipairs(passive.links) do
      local is_lit = sheet.passives[passive.id] and sheet.passives[other]
      ui.line({
        from = position_of(passive),
        to = position_of(exile.get.passive(other)),
        width = is_lit and 3 or 2,
        color = is_lit and theme.GOLD or "#40362c",
      })
    end
  end
  for _, passive in ipairs(nodes) do
    local at = position_of(passive)
    local can_take = sheet.points > 0 and passive_graph.can_take(sheet.passives, passive)
    local status = "locked"
    if sheet.passives[passive.id] then
      status = "taken"
    elseif can_take then
      status = "available"
    end
    draw_node(passive, at, math.max(RADII[passive.rank] * tree_radius, 6), status, view.time)
    local half = math.max(tree_radius * 0.065, 11)
    local area = boxes.new(at.x - half, at.y - half, 2 * half, 2 * half)
    if ui.is_clicked(area) and can_take and (selected_id == passive.id or view.device ~= "touch") then
      ui.request("base_take_passive", { passive = passive.id })
    elseif ui.is_right_clicked(area) and sheet.passives[passive.id] then
      ui.request("base_refund_passive", { passive = passive.id })
    end
    if ui.is_hovered(area) then
      selected_id = passive.id
    end
  end
  if tree_radius < MIN_RADIUS_FOR_NAMES then
    return
  end
  for _, passive in ipairs(nodes) do
    if passive.rank ~= "minor" then
      local at = position_of(passive)
      local color = theme.with_alpha(passive.color, 0.85)
      ui.label({
        text = passive.name,
        x = at.x,
        y = at.y + tree_radius * 0.065 + 8,
        size = 11,
        align = "center",
        color = color,
      })
    end
  end
end

---Draws the button that refunds passives whose mod is missing, at the bottom of the box.
---@param sheet base.Sheet
---@param box base.Box
local function draw_refund_missing(sheet, box)
  local count = #passive_graph.missing(sheet.passives)
  if count == 0 then
    return
  end
  local button = boxes.new(box.x, box.y + box.height - 30, box.width, 30)
  if
    widgets.button(button, "Free the points of absent mods: " .. count, { size = 13, color = theme.GOOD })
  then
    ui.request("base_refund_absent")
  end
  if ui.is_hovered(button) then
    tooltip.show(button, {
      { text = "Passives whose mod is away give nothing, and wait for its return." },
      { text = "Freeing their points costs nothing.", color = theme.DIM },
    })
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_details(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  ---@type exile.Passive?
  local passive = defs.find("passive", selected_id)
  local color = sheet.points > 0 and theme.GOOD or theme.DIM
  ui.label({
    text = "Points to spend: " .. sheet.points,
    x = box.x + box.width / 2,
    y = box.y + 12,
    size = 17,
    align = "center",
    color = color,
  })
  draw_refund_missing(sheet, box)
  local card = passive and cards.passive(passive)
    or {
      { text = "Begin at the middle. Each level gives a point, and gold buys one back.", color = theme.DIM },
    }
  local height = tooltip.height(card, box.width)
  tooltip.draw_card(boxes.new(box.x, box.y + 30, box.width, height), card)
  local button = boxes.new(box.x, box.y + 36 + height, box.width, 34)
  if passive and sheet.passives[passive.id] then
    local look = { disabled = not passive_graph.can_refund(sheet.passives, passive) }
    if click_guard.button(button, "Refund for " .. curves.refund_price(sheet.level) .. " gold", look) then
      ui.request("base_refund_passive", { passive = passive.id })
    end
  elseif passive then
    local look = { disabled = sheet.points < 1 or not passive_graph.can_take(sheet.passives, passive) }
    if click_guard.button(button, "Take", look) then
      ui.request("base_take_passive", { passive = passive.id })
    end
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  if view.width < theme.NARROW_WIDTH then
    draw_tree(view, boxes.new(box.x, box.y, box.width, box.height - DETAILS_HEIGHT))
    draw_details(view, boxes.new(box.x, box.y + box.height - DETAILS_HEIGHT, box.width, DETAILS_HEIGHT))
  else
    draw_tree(view, boxes.new(box.x, box.y, box.width - DETAILS_WIDTH, box.height))
    draw_details(view, boxes.new(box.x + box.width - DETAILS_WIDTH, box.y, DETAILS_WIDTH, box.height))
  end
end
