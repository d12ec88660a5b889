-- The globes of life and mana, the list of effects, and a red vignette while life is low.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local theme = require("interface.theme")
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

---@param view exile.Summary
return function(view)
  local hero = view.hero
  local mana = view.pools["base:mana"]
  local is_narrow = view.width < theme.NARROW_WIDTH
  local radius = 54
  if is_narrow then
    radius = 32
  elseif view.height < 500 then
    radius = 40
  end
  local x, y = radius + 14, view.height - radius - (is_narrow and 88 or 14)
  if hero.life > 0 and hero.life < hero.max_life * LOW_LIFE then
    draw_vignette(view, hero.life / hero.max_life)
  end
  ui.gauge({ x = x, y = y, radius = radius, fill = hero.life / hero.max_life, color = "#c81e28" })
  ui.label({ text = tostring(math.ceil(hero.life)), x = x, y = y, size = radius * 0.4, align = "center" })
  if mana and mana.max > 0 then
    ui.gauge({ x = view.width - x, y = y, radius = radius, fill = mana.held / mana.max, color = "#2858e0" })
    ui.label({
      text = tostring(math.floor(mana.held)),
      x = view.width - x,
      y = y,
      size = radius * 0.4,
      align = "center",
    })
  end

  local line_y = y - radius - 18
  for id, stacks in exile.sorted_pairs(hero.effects) do
    local effect = defs.find("effect", id)
    if effect and effect.mark then
      local text = ui.translate(effect.name) .. (stacks > 1 and " x" .. stacks or "")
      ui.label({ text = text, literal = true, x = 16, y = line_y, size = 14, color = effect.mark })
      line_y = line_y - 18
    end
  end
end
