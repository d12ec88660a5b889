-- The passive tree. A click shows a node, and a second takes it; with a mouse, pointing shows it.

local cards = require("interface.cards")
local choices = require("hero.choices")
local click_guard = require("interface.click_guard")
local curves = require("lib.curves")
local known = require("lib.known")
local parts = require("interface.parts")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local SIDE, BELOW = 240, 230
-- A tree of this radius has room for names.
local NAMED_FROM = 260
local RADII, CORNERS =
  { minor = 0.03, notable = 0.046, keystone = 0.062 }, { minor = 24, notable = 4, keystone = 6 }

-- In a tree with more nodes than this, those not taken are plain dots: a frame has only so many marks.
local MAX_ORNATE = 500

---@type string?
local shown = nil

---@param passive exile.Passive
---@param at exile.Point
---@param radius number
---@param standing "taken"|"open"|"far"
---@param time number
local function draw_node(passive, at, radius, standing, time)
  local corners = CORNERS[passive.rank]
  radius = radius * (corners == 4 and 1.2 or 1)
  if standing ~= "taken" and passive.id ~= shown and #choices.passives() > MAX_ORNATE then
    local color = style.faded(passive.color, standing == "open" and 1 or 0.35)
    return ui.circle({ x = at.x, y = at.y, radius = radius, corners = math.min(corners, 8), color = color })
  elseif standing ~= "far" then
    local glow = standing == "taken" and 0.45 or 0.3 + 0.15 * math.sin(time * 4)
    ui.circle({
      x = at.x,
      y = at.y,
      radius = radius * 2.2,
      color = style.faded(passive.color, glow),
      fade = style.faded(passive.color, 0),
      corners = 16,
    })
  end
  local rim = passive.id == shown and "#ffffff"
    or standing == "taken" and style.GOLD
    or standing == "open" and passive.color
    or "#584c3c"
  ui.circle({ x = at.x, y = at.y, radius = radius + 2, corners = corners, color = rim })
  ui.circle({ x = at.x, y = at.y, radius = radius, corners = corners, color = "#0c0a0e" })
  local is_taken = standing == "taken"
  ui.circle({
    x = at.x,
    y = at.y,
    radius = radius,
    corners = corners,
    color = is_taken and "#ffffff" or style.faded(passive.color, 0.55),
    fade = is_taken and passive.color or style.faded(passive.color, 0.08),
  })
end

---@param view exile.Summary
---@param box base.Box
local function draw_tree(view, box)
  ---@type base.Sheet
  local sheet, reach = view.shown.base_sheet, math.min(box.width, box.height) / 2
  local across, down =
    math.min(box.width / 2, reach * 1.6) - reach * 0.13, math.min(box.height / 2, reach * 1.15) - 16
  ---@param passive exile.Passive
  ---@return exile.Point
  local function place(passive)
    return {
      x = box.x + box.width / 2 + passive.at.x * across,
      y = box.y + box.height / 2 + passive.at.y * down,
    }
  end
  local nodes = choices.passives()
  for _, passive in ipairs(nodes) do
    for _, other in ipairs(passive.links) do
      local is_lit = sheet.passives[passive.id] and sheet.passives[other]
      ui.line({
        from = place(passive),
        to = place(exile.get.passive(other)),
        width = is_lit and 3 or 2,
        color = is_lit and style.GOLD or "#40362c",
      })
    end
  end
  for _, passive in ipairs(nodes) do
    local at, can_take = place(passive), sheet.points > 0 and choices.can_take(sheet.passives, passive)
    draw_node(
      passive,
      at,
      math.max(RADII[passive.rank] * reach, 6),
      sheet.passives[passive.id] and "taken" or can_take and "open" or "far",
      view.time
    )
    local half = math.max(reach * 0.065, 11)
    local area = parts.box(at.x - half, at.y - half, 2 * half, 2 * half)
    if ui.is_clicked(area) and can_take and (shown == passive.id or view.device ~= "touch") then
      ui.request("base_take_passive", { passive = passive.id })
    elseif ui.is_right_clicked(area) and sheet.passives[passive.id] then
      ui.request("base_refund_passive", { passive = passive.id })
    end
    shown = ui.is_hovered(area) and passive.id or shown
  end
  for _, passive in ipairs(reach >= NAMED_FROM and nodes or {}) do
    if passive.rank ~= "minor" then
      local at, color = place(passive), style.faded(passive.color, 0.85)
      ui.label({
        text = passive.name,
        x = at.x,
        y = at.y + reach * 0.065 + 8,
        size = 11,
        align = "center",
        color = color,
      })
    end
  end
end

---Offers the points of passives whose mod is away, at the foot of a box.
---@param sheet base.Sheet
---@param box base.Box
local function draw_absent(sheet, box)
  local count = #choices.absent(sheet.passives)
  if count == 0 then
    return
  end
  local button = parts.box(box.x, box.y + box.height - 30, box.width, 30)
  if parts.button(button, "Free the points of absent mods: " .. count, { size = 13, color = style.GOOD }) then
    ui.request("base_refund_absent")
  end
  if ui.is_hovered(button) then
    tooltip.show(button, {
      { text = "Passives whose mod is away give nothing, and wait for its return." },
      { text = "Freeing their points costs nothing.", color = style.DIM },
    })
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_details(view, box)
  ---@type base.Sheet, exile.Passive?
  local sheet, passive = view.shown.base_sheet, known("passive", shown)
  local color = sheet.points > 0 and style.GOOD or style.DIM
  ui.label({
    text = "Points to spend: " .. sheet.points,
    x = box.x + box.width / 2,
    y = box.y + 12,
    size = 17,
    align = "center",
    color = color,
  })
  draw_absent(sheet, box)
  local card = passive and cards.passive(passive)
    or {
      { text = "Begin at the middle. Each level gives a point, and gold buys one back.", color = style.DIM },
    }
  local height = tooltip.height(card, box.width)
  tooltip.card(parts.box(box.x, box.y + 30, box.width, height), card)
  local button = parts.box(box.x, box.y + 36 + height, box.width, 34)
  if passive and sheet.passives[passive.id] then
    local look = { disabled = not choices.can_refund(sheet.passives, passive) }
    if click_guard.button(button, "Refund for " .. curves.refund_price(sheet.level) .. " gold", look) then
      ui.request("base_refund_passive", { passive = passive.id })
    end
  elseif
    passive
    and click_guard.button(
      button,
      "Take",
      { disabled = sheet.points < 1 or not choices.can_take(sheet.passives, passive) }
    )
  then
    ui.request("base_take_passive", { passive = passive.id })
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  if view.width < style.NARROW then
    draw_tree(view, parts.box(box.x, box.y, box.width, box.height - BELOW))
    draw_details(view, parts.box(box.x, box.y + box.height - BELOW, box.width, BELOW))
  else
    draw_tree(view, parts.box(box.x, box.y, box.width - SIDE, box.height))
    draw_details(view, parts.box(box.x + box.width - SIDE, box.y, SIDE, box.height))
  end
end
