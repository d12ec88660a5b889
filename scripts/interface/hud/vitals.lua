-- The globes of life and mana, and a red vignette while life is low.

local console = require("interface.hud.console")
local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local touch_layout = require("interface.touch.layout")
local trail = require("interface.hud.trail")

local LOW_LIFE = 0.35
-- As shares of a holder's side: the globe's radius, and its distance from the screen's side and bottom.
local GLOBE_RADIUS, FROM_SIDE, FROM_BOTTOM = 0.28, 0.425, 0.36

---@alias base.Globe { name: string, held: number, max: number, color: string, holder: string }

---@param share number
local function draw_vignette(share)
  local pulse = ui.recall("soft_flashes") and 0 or 0.12 * math.sin(screen.time * 6)
  local red = theme.with_alpha("#b00808", (1 - share / LOW_LIFE) * (0.45 + pulse))
  local top, _, bottom = unpack(layout.rows(layout.screen(), { "*", "2.5*", "*" }, 0))
  skin.fill(top, { color = red, fade = "#b0080800" })
  skin.fill(bottom, { color = "#b0080800", fade = red })
end

---@param globe base.Globe
---@param at exile.Point
---@param radius number
---@param holder { model: string, size: number }
local function draw_globe(globe, at, radius, holder)
  local fill = globe.held / globe.max
  ui.gauge({
    x = at.x,
    y = at.y,
    radius = radius,
    fill = fill,
    trail = trail(globe.name, fill),
    color = globe.color,
    rim = false,
  })
  ui.picture({ model = holder.model, x = at.x, y = at.y, size = holder.size })
  local size = math.max(radius * 0.34, 13)
  ui.label({
    text = tostring(globe.held),
    x = at.x,
    y = at.y,
    size = size,
    face = "display",
    align = "center",
    shadow = "outline",
  })
  if not screen.is_touch then
    local box = layout.box(at.x - radius, at.y - radius, 2 * radius, 2 * radius)
    tooltip.offer(box, { { text = globe.name }, { text = globe.held .. " / " .. math.ceil(globe.max) } })
  end
end

---@param view exile.Summary
return function(view)
  local hero, mana = view.hero, view.pools["base:mana"]
  ---@type base.Globe[]
  local globes = {
    {
      name = "Life",
      held = math.ceil(hero.life),
      max = hero.max_life,
      color = "#e0202a",
      holder = "skin_life_holder",
    },
  }
  if mana and mana.max > 0 then
    globes[2] = {
      name = "Mana",
      held = math.floor(mana.held),
      max = mana.max,
      color = "#3068f8",
      holder = "skin_mana_holder",
    }
  end
  if hero.life > 0 and hero.life < hero.max_life * LOW_LIFE then
    draw_vignette(hero.life / hero.max_life)
  end
  if screen.is_touch then
    local places = touch_layout.vitals()
    for index, globe in ipairs(globes) do
      local at = index == 1 and places.life or places.mana
      draw_globe(globe, at, places.radius, { model = "skin_ring", size = places.radius * 2.3 })
    end
    touch_layout.occupy_docks()
    return
  end
  local area, places = dock.area(), console.lay_out(view)
  local side = places.holder
  for index, globe in ipairs(globes) do
    local x = index == 1 and area.x + side * FROM_SIDE or area.x + area.width - side * FROM_SIDE
    local at = { x = math.floor(x), y = math.floor(screen.height - places.lift - side * FROM_BOTTOM) }
    draw_globe(globe, at, side * GLOBE_RADIUS, { model = globe.holder, size = side })
    dock.occupy(index == 1 and "bottom_left" or "bottom_right", places.lift + side * (FROM_BOTTOM + 0.48))
  end
end
