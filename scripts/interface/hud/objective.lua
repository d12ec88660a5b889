-- The zone's name, its objective, and an arrow towards that.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local ARROW_COLOR = "#f0abfc"
local MODIFIER_COLOR = "#c8a0e8"

---Draws the arrow: above a goal that is near, or else on a ring around the hero. A goal within reach gets none, since
---it shows a prompt.
---@param view exile.Summary
---@param marker exile.Point
local function draw_arrow(view, marker)
  local x, y = marker.x - view.width / 2, marker.y - view.height / 2
  local radius = math.min(view.width, view.height * 1.3) * 0.33
  local bob = 3 * math.sin(view.time * 5)
  local distance_in_radii = math.sqrt(x * x + y * y * 2) / radius
  local arrow = { x = marker.x, y = marker.y - math.min(view.width, view.height) * 0.2 + bob, turn = 90 }
  if distance_in_radii < 0.55 then
    return
  elseif distance_in_radii > 1.35 then
    local share = (1 + bob / radius) / distance_in_radii
    arrow =
      { x = view.width / 2 + x * share, y = view.height / 2 + y * share, turn = math.deg(math.atan2(y, x)) }
  end
  local back = { x = -math.cos(math.rad(arrow.turn)), y = -math.sin(math.rad(arrow.turn)) }
  ui.circle({ x = arrow.x, y = arrow.y, radius = 22, color = "#c060ff50", fade = "#c060ff00" })
  ui.line({
    from = { x = arrow.x, y = arrow.y },
    to = { x = arrow.x + back.x * 14, y = arrow.y + back.y * 14 },
    width = 5,
    color = ARROW_COLOR,
  })
  ui.circle({
    x = arrow.x,
    y = arrow.y,
    radius = 9,
    corners = 3,
    turn = arrow.turn,
    color = "#ffffff",
    fade = ARROW_COLOR,
  })
end

---A touch screen has no room for a map's modifiers, so a tap on the objective shows them.
---@param view exile.Summary
---@param max_width number
local function draw_modifiers(view, max_width)
  local card = {}
  for index, rolled in ipairs(view.shown.base_map and view.shown.base_map.affixes or {}) do
    card[index] = { text = item_info.modifier_line(rolled), color = MODIFIER_COLOR }
  end
  if view.device == "touch" then
    if card[1] then
      tooltip.offer(view, boxes.new(8, 8, max_width, 68), card)
    end
  elseif view.height > 500 then
    for index, line in ipairs(card) do
      ui.label({
        text = line.text,
        x = 16,
        y = 76 + index * 16,
        size = 12,
        width = max_width,
        color = line.color,
      })
    end
  end
end

---@param view exile.Summary
return function(view)
  local is_narrow = sizes.is_stacked(view)
  local zone = defs.find("zone", view.zone)
  local max_width = math.max(is_narrow and view.width - 160 or view.width / 2 - 190, 100)
  ui.label({
    text = zone and zone.name or "?",
    x = 16,
    y = 24,
    size = 20,
    width = max_width,
    color = theme.GOLD,
  })
  ---@type base.Objective?
  local objective = view.shown.objective
  if objective then
    ui.label({ text = tostring(objective.text), x = 16, y = 48, size = 14, width = max_width })
  end
  if objective and objective.done and objective.goal then
    widgets.bar(boxes.new(17, 65, 140, 7), objective.done / math.max(objective.goal, 1), "#d07af5", "#6b21a8")
    ui.label({ text = objective.done .. " / " .. objective.goal, x = 166, y = 68, size = 14 })
  end
  draw_modifiers(view, max_width)
  if view.marker and not view.enemy and view.hero.life > 0 and not ui.recall("no_hints") then
    draw_arrow(view, view.marker)
  end
end
