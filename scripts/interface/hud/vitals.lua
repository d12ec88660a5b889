-- The globes of life and mana, the list of effects, and a red vignette while life is low.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local theme = require("interface.theme")
local touch_layout = require("interface.touch.layout")
local widgets = require("interface.widgets")

local LOW_LIFE = 0.35

---@param view exile.Summary
---@param share number
local function draw_vignette(view, share)
  local strength = (1 - share / LOW_LIFE) * (0.45 + 0.12 * math.sin(view.time * 6))
  local red = theme.with_alpha("#b00808", strength)
  local depth = view.height * 0.22
  widgets.fill(boxes.new(0, 0, view.width, depth), { color = red, fade = "#b0080800" })
  widgets.fill(boxes.new(0, view.height - depth, view.width, depth), { color = "#b0080800", fade = red })
end

---@param at exile.Point
---@param radius number
---@param amount integer
---@param fill number
---@param color string
local function draw_globe(at, radius, amount, fill, color)
  ui.gauge({ x = at.x, y = at.y, radius = radius, fill = fill, color = color })
  ui.label({
    text = tostring(amount),
    x = at.x,
    y = at.y,
    size = math.max(radius * 0.4, 12.8),
    align = "center",
  })
end

---@param view exile.Summary
---@return exile.Point life
---@return exile.Point mana
---@return number radius
local function place_globes(view)
  if view.device == "touch" then
    local places = touch_layout.vitals(view)
    return places.life, places.mana, places.radius
  end
  local is_narrow = view.width < theme.NARROW_WIDTH
  local radius = 54
  if is_narrow then
    radius = 32
  elseif view.height < 500 then
    radius = 40
  end
  local x, y = radius + 14, view.height - radius - (is_narrow and 88 or 14)
  return { x = x, y = y }, { x = view.width - x, y = y }, radius
end

---@param view exile.Summary
---@param bottom number Where the list begins if it grows upwards from the life globe.
local function draw_effects(view, bottom)
  local x, y, step, align = 16, bottom, -18, "left"
  if view.device == "touch" and touch_layout.is_upright(view) then
    y, step = touch_layout.vitals(view).experience.y + 18, 16
  elseif view.device == "touch" then
    x, y, step, align = view.width / 2, view.height - 34, -16, "center"
  end
  for id, stacks in exile.sorted_pairs(view.hero.effects) do
    local effect = defs.find("effect", id)
    if effect and effect.mark then
      local text = ui.translate(effect.name) .. (stacks > 1 and " x" .. stacks or "")
      ui.label({ text = text, literal = true, x = x, y = y, size = 14, align = align, color = effect.mark })
      y = y + step
    end
  end
end

---@param view exile.Summary
return function(view)
  local hero = view.hero
  local mana = view.pools["base:mana"]
  local life_at, mana_at, radius = place_globes(view)
  if hero.life > 0 and hero.life < hero.max_life * LOW_LIFE then
    draw_vignette(view, hero.life / hero.max_life)
  end
  draw_globe(life_at, radius, math.ceil(hero.life), hero.life / hero.max_life, "#c81e28")
  if mana and mana.max > 0 then
    draw_globe(mana_at, radius, math.floor(mana.held), mana.held / mana.max, "#2858e0")
  end
  draw_effects(view, life_at.y - radius - 18)
end
