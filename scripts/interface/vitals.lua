-- The life globe, and the marked effects above it.

local style = require("interface.style")

---@param view exile.Summary
return function(view)
  local hero = view.hero
  local radius = view.width < style.NARROW and 34 or 52
  local x, y = radius + 14, view.height - radius - 14
  ui.gauge({ x = x, y = y, radius = radius, fill = hero.life / hero.max_life, color = "#c81e28" })
  ui.label({ text = tostring(math.ceil(hero.life)), x = x, y = y, size = radius * 0.4, align = "centre" })

  local line = y - radius - 16
  for id, stacks in exile.sorted_pairs(hero.effects) do
    local effect = exile.get.effect(id)
    if effect.mark then
      ui.label({
        text = effect.name .. (stacks > 1 and " x" .. stacks or ""),
        x = 16,
        y = line,
        size = 14,
        color = effect.mark,
      })
      line = line - 18
    end
  end
end
