-- The name, life, poise and effects of a boss, or of the enemy under the pointer.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local theme = require("interface.theme")
local touch_layout = require("interface.touch.layout")
local widgets = require("interface.widgets")

---@param view exile.Summary
return function(view)
  local enemy = view.enemy
  if not enemy then
    return
  end
  local is_narrow = view.width < theme.NARROW_WIDTH
  local width = math.min(is_narrow and view.width - 40 or view.width - 500, 380)
  local y = is_narrow and 156 or 22
  if view.device == "touch" then
    local is_upright = touch_layout.is_upright(view)
    width = math.min(is_upright and view.width - 40 or math.max(view.width - 540, 160), 380)
    y = is_upright and 214 or 22
  end
  local x = (view.width - width) / 2
  local effect_names = {}
  ui.label({ text = enemy.name, x = view.width / 2, y = y, size = 18, align = "center", color = theme.GOLD })
  widgets.bar(boxes.new(x, y + 15, width, 11), enemy.life / enemy.max_life, "#d63a34", "#6e1014")
  widgets.bar(boxes.new(x, y + 29, width, 3), enemy.poise_share, "#e8c860", "#a88428")
  local definition = defs.find("monster", enemy.id)
  for _, phase in ipairs(definition and definition.phases or {}) do
    widgets.stud(x + width * phase.below, y + 20, 4)
  end
  for id in exile.sorted_pairs(enemy.effects) do
    local effect = defs.find("effect", id)
    if effect and effect.mark then
      effect_names[#effect_names + 1] = ui.translate(effect.name)
    end
  end
  ui.label({
    text = table.concat(effect_names, ", "),
    literal = true,
    x = view.width / 2,
    y = y + 44,
    size = 12,
    align = "center",
  })
end
