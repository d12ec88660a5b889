-- The zone's name, its objective, and an arrow towards that.

local defs = require("lib.defs")
local dock = require("interface.kit.dock")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local ARROW_COLOR = "#ffd8ff"
local MODIFIER_COLOR = "#c8a0e8"
-- A prompt that shows while the goal is this many tiles away is likely the goal's, and the arrow would cover it.
local PROMPT_TILES = 3.5

---Draws the arrow: above a goal that is near, or else on a ring around the hero. A goal within reach gets none, since
---it shows a prompt.
---@param view exile.Summary
---@param marker exile.Point
local function draw_arrow(view, marker)
  local hero = view.hero_point
  local x, y = marker.x - hero.x, marker.y - hero.y
  local radius = math.min(screen.width, screen.height * 1.3) * 0.33
  local bob = 3 * math.sin(screen.time * 5)
  local distance_in_radii = math.sqrt(x * x + y * y * 2) / radius
  local arrow = { x = marker.x, y = marker.y - math.min(screen.width, screen.height) * 0.2 + bob, turn = 90 }
  local is_prompted = view.prompt and math.sqrt(x * x + y * y * 4) < PROMPT_TILES * view.tile_length
  if distance_in_radii < 0.55 or is_prompted then
    return
  elseif distance_in_radii > 1.35 then
    local share = (1 + bob / radius) / distance_in_radii
    arrow = { x = hero.x + x * share, y = hero.y - 30 + y * share, turn = math.deg(math.atan2(y, x)) }
  end
  ui.circle({ x = arrow.x, y = arrow.y, radius = 28, corners = 16, color = "#ff50d0a0", fade = "#ff50d000" })
  ui.picture({
    model = "skin_arrow",
    x = arrow.x,
    y = arrow.y,
    size = 40,
    turn = arrow.turn,
    color = ARROW_COLOR,
  })
end

---A small screen has no room for a map's modifiers, so there the objective offers them as a card.
---@param view exile.Summary
---@param objective base.Box
local function draw_modifiers(view, objective)
  local card = { { text = "Map modifiers" } }
  for _, rolled in ipairs(view.shown.base_map and view.shown.base_map.affixes or {}) do
    card[#card + 1] = { text = item_info.modifier_line(rolled), color = MODIFIER_COLOR }
  end
  if card[2] and (screen.is_touch or screen.is_short or screen.is_narrow) then
    tooltip.offer(objective, card)
  elseif card[2] then
    local rows = layout.rows(dock.reserve("top_left", objective.width, (#card - 1) * 16), #card - 1, 0)
    for index, row in ipairs(rows) do
      text.label(row, card[index + 1].text, { size = 12, color = MODIFIER_COLOR, shadow = "outline" })
    end
  end
end

---@param view exile.Summary
return function(view)
  ---@type base.Objective?
  local objective = view.shown.objective
  if view.marker and not view.enemy and view.hero.life > 0 and not ui.recall("no_hints") then
    draw_arrow(view, view.marker)
  end
  if dock.area().x > 0 then
    return
  end
  local zone = defs.find("zone", view.zone)
  local width = dock.width("top_left")
  local task = objective and tostring(objective.text)
  local look = { size = screen.is_short and 13 or 14, shadow = "outline" }
  local tracks = {
    22,
    task and text.height(task, width, look) or 0,
    objective and objective.done and objective.goal and 16 or 0,
  }
  local box = dock.reserve("top_left", width, tracks[1] + tracks[2] + tracks[3] + 4)
  local title, words, progress = unpack(layout.rows(box, tracks, 2))
  text.heading(title, zone and zone.name or "?", { size = screen.is_short and 17 or 19, shadow = "outline" })
  if task then
    text.paragraph(words, task, look)
  end
  if objective and objective.done and objective.goal then
    local bar, count = unpack(layout.columns(progress, { math.min(150, width - 70), "*" }, 10))
    local share = objective.done / math.max(objective.goal, 1)
    skin.bar(layout.inset(bar, 3, 5), share, { color = "#d07af5", fade = "#6b21a8", framed = true })
    text.label(count, objective.done .. " / " .. objective.goal, { size = 13, shadow = "outline" })
  end
  if type(view.shown.timer) == "number" and not view.shown.base_scene then
    local clock = dock.reserve("top_left", width, 24)
    text.heading(clock, theme.clock(view.shown.timer), { size = 20, shadow = "outline", literal = true })
  end
  draw_modifiers(view, box)
end
