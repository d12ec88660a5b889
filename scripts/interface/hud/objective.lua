-- Where the hero is, what is to be done there, and an arrow towards it.

local known = require("lib.known")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")

local PINK = "#f0abfc"

---Above a goal that is near, or else on a ring about the hero. One at arm's length has a prompt instead.
---@param view exile.Summary
---@param marker exile.Point
local function point_to(view, marker)
  local x, y = marker.x - view.width / 2, marker.y - view.height / 2
  local radius, bob = math.min(view.width, view.height * 1.3) * 0.33, 3 * math.sin(view.time * 5)
  local beyond = math.sqrt(x * x + y * y * 2) / radius
  local arrow = { x = marker.x, y = marker.y - math.min(view.width, view.height) * 0.2 + bob, turn = 90 }
  if beyond < 0.55 then
    return
  elseif beyond > 1.35 then
    local share = (1 + bob / radius) / beyond
    arrow =
      { x = view.width / 2 + x * share, y = view.height / 2 + y * share, turn = math.deg(math.atan2(y, x)) }
  end
  local back = { x = -math.cos(math.rad(arrow.turn)), y = -math.sin(math.rad(arrow.turn)) }
  ui.circle({ x = arrow.x, y = arrow.y, radius = 22, color = "#c060ff50", fade = "#c060ff00" })
  ui.line({
    from = { x = arrow.x, y = arrow.y },
    to = { x = arrow.x + back.x * 14, y = arrow.y + back.y * 14 },
    width = 5,
    color = PINK,
  })
  ui.circle({
    x = arrow.x,
    y = arrow.y,
    radius = 9,
    corners = 3,
    turn = arrow.turn,
    color = "#ffffff",
    fade = PINK,
  })
end

---@param view exile.Summary
return function(view)
  local is_narrow, zone = view.width < style.NARROW, known("zone", view.zone)
  local room = math.max(is_narrow and view.width - 160 or view.width / 2 - 190, 100)
  ui.label({ text = zone and zone.name or "?", x = 16, y = 24, size = 20, width = room, color = style.GOLD })
  ---@type base.Objective?
  local objective = view.shown.objective
  if objective then
    ui.label({ text = tostring(objective.text), x = 16, y = 48, size = 14, width = room })
  end
  if objective and objective.done and objective.goal then
    parts.bar(parts.box(17, 65, 140, 7), objective.done / math.max(objective.goal, 1), "#d07af5", "#6b21a8")
    ui.label({ text = objective.done .. " / " .. objective.goal, x = 166, y = 68, size = 14 })
  end
  for index, rolled in ipairs(view.shown.base_map and view.height > 500 and view.shown.base_map.affixes or {}) do
    ui.label({
      text = reading.curse(rolled),
      x = 16,
      y = 76 + index * 16,
      size = 12,
      width = room,
      color = "#c8a0e8",
    })
  end
  if view.marker and not view.enemy and view.hero.life > 0 and not ui.recall("no_hints") then
    point_to(view, view.marker)
  end
end
