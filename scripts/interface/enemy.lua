-- The name, life and poise of a boss, or of the enemy under the pointer.

local style = require("interface.style")

---@param view exile.Summary
return function(view)
  local enemy = view.enemy
  if not enemy then
    return
  end
  local width, y = math.min(380, view.width - 40), view.width < 1100 and 104 or 24
  local x = (view.width - width) / 2
  ui.label({ text = enemy.name, x = view.width / 2, y = y, size = 18, align = "centre", color = style.GOLD })
  style.bar(
    { x = x, y = y + 16, width = width, height = 11 },
    enemy.life / enemy.max_life,
    "#d63a34",
    "#6e1014"
  )
  style.bar({ x = x, y = y + 30, width = width, height = 3 }, enemy.poise, "#e8c860", "#a88428")
end
