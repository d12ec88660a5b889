-- The passive tree. A first tap selects a node and a second takes it; with a mouse, hovering selects it.

local boxes = require("interface.boxes")
local cards = require("interface.cards")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local defs = require("lib.defs")
local passive_graph = require("hero.passive_graph")
local passive_tree = require("interface.panels.passive_tree")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local tree_camera = require("interface.touch.tree_camera")
local widgets = require("interface.widgets")

-- The details are beside the tree, or on a narrow screen below it.
local DETAILS_WIDTH = 240
local DETAILS_HEIGHT = 230

---The id of the selected passive.
---@type string?
local selected_id = nil

---@param sheet base.Sheet
---@param passive exile.Passive
local function try_to_take(sheet, passive)
  if sheet.points > 0 and passive_graph.can_take(sheet.passives, passive) then
    ui.request("base_take_passive", { passive = passive.id })
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_touch_tree(view, box)
  widgets.fill(box, { color = "#07060890", border = "#2c2420" })
  passive_tree.draw(view, tree_camera.view(box), selected_id)
  local tapped = tree_camera.update(box)
  if tapped and tapped.id == selected_id then
    try_to_take(view.shown.base_sheet, tapped)
  elseif tapped then
    selected_id = tapped.id
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_tree(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local radius = math.min(box.width, box.height) / 2
  local tree = {
    x = box.x + box.width / 2,
    y = box.y + box.height / 2,
    scale_x = math.min(box.width / 2, radius * 1.6) - radius * 0.13,
    scale_y = math.min(box.height / 2, radius * 1.15) - 16,
    radius = radius,
  }
  passive_tree.draw(view, tree, selected_id)
  local half = math.max(radius * 0.065, 11)
  for _, passive in ipairs(passive_graph.all()) do
    local at = passive_tree.position(tree, passive)
    local area = boxes.new(at.x - half, at.y - half, 2 * half, 2 * half)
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

---Draws the button that refunds passives whose mod is missing, at the bottom of the box.
---@param view exile.Summary
---@param box base.Box
local function draw_refund_missing(view, box)
  local count = #passive_graph.missing(view.shown.base_sheet.passives)
  if count == 0 then
    return
  end
  local button = sizes.footer(view, box, 30)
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
  draw_refund_missing(view, box)
  local card = passive and cards.passive(passive)
    or {
      { text = "Begin at the middle. Each level gives a point, and gold buys one back.", color = theme.DIM },
    }
  if not passive and view.device == "touch" then
    card[2] =
      { text = "Drag to move the tree. Tap a node to read it, and again to take it.", color = theme.DIM }
  end
  local height = tooltip.height(card, box.width)
  tooltip.draw_card(boxes.new(box.x, box.y + 30, box.width, height), card)
  local button = boxes.new(box.x, box.y + 36 + height, box.width, sizes.target(view, 34))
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
  local draw, gap = draw_tree, 0
  if view.device == "touch" then
    draw, gap = draw_touch_tree, 8
  end
  if sizes.is_stacked(view) then
    draw(view, boxes.new(box.x, box.y, box.width, box.height - DETAILS_HEIGHT))
    draw_details(view, boxes.new(box.x, box.y + box.height - DETAILS_HEIGHT, box.width, DETAILS_HEIGHT))
  else
    draw(view, boxes.new(box.x, box.y, box.width - DETAILS_WIDTH - gap, box.height))
    draw_details(view, boxes.new(box.x + box.width - DETAILS_WIDTH, box.y, DETAILS_WIDTH, box.height))
  end
end
