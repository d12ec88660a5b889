-- The name, life, poise and effects of a boss, or of the enemy under the pointer.

local defs = require("lib.defs")
local dock = require("interface.kit.dock")
local effects = require("interface.hud.effects")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local trail = require("interface.hud.trail")

local ICON_SIZE = 22

---@param view exile.Summary
return function(view)
  local enemy = view.enemy
  if not enemy then
    return
  end
  local definition = defs.find("monster", enemy.id)
  local is_boss = definition ~= nil and definition.notable
  local is_large = is_boss and not screen.is_short
  local width = math.min(dock.width("top"), is_boss and 520 or 280)
  local box = dock.reserve("top", width, (is_large and 52 or 40) + ICON_SIZE)
  local name, life, poise, icons =
    unpack(layout.rows(layout.inset(box, 4, 0), { is_large and 24 or 18, is_large and 14 or 8, 3, "*" }, 4))
  local share = enemy.life / enemy.max_life
  skin.ribbon(name, "#05040ab0")
  text.heading(name, enemy.name, { size = is_large and 20 or 15, align = "center", literal = true })
  skin.bar(
    life,
    share,
    { color = "#e0382e", fade = "#5e0c10", framed = true, trail = trail("enemy", share, enemy.name) }
  )
  if enemy.poise_share < 1 then
    skin.bar(layout.inset(poise, 8, 0), enemy.poise_share, { color = "#f0d070", fade = "#a88428" })
  end
  for _, phase in ipairs(definition and definition.phases or {}) do
    ui.picture({
      model = "skin_node_minor",
      x = life.x + life.width * phase.below,
      y = life.y + life.height / 2,
      size = 16,
      color = "#e8c478",
    })
  end
  if is_large then
    ui.picture({ model = "icon_skull", x = life.x - 6, y = life.y + life.height / 2, size = 36 })
  end
  local marked = effects.marked(enemy.effects)
  for _, effect in ipairs(screen.is_short and {} or marked) do
    if effect.aura and effect.about then
      local look = { size = 13, align = "center", color = effect.aura:sub(1, 7), shadow = "outline" }
      local line_width = math.min(dock.width("top"), 420)
      text.paragraph(
        dock.reserve("top", line_width, text.height(effect.about, line_width, look)),
        effect.about,
        look
      )
    end
  end
  local count = math.min(#marked, math.floor(icons.width / (ICON_SIZE + 2)))
  for index, cell in
    ipairs(layout.columns(layout.centered(count * (ICON_SIZE + 2), ICON_SIZE, icons), count, 2))
  do
    effects.draw_icon(cell, marked[index], enemy.effects[marked[index].id])
  end
end
