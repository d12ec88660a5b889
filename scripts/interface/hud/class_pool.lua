-- The resource of the hero's class: a bar, or a row of gems if it holds only a few.

local defs = require("lib.defs")
local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local WIDTH, TOUCH_WIDTH, HEIGHT = 250, 130, 16
local MAX_GEMS = 14

---@param view exile.Summary
return function(view)
  local class = view.shown.base_sheet and defs.find("style", view.shown.base_sheet.class)
  local amounts = class and class.pool and view.pools[class.pool]
  if not (amounts and amounts.max > 0) then
    return
  end
  local pool, held = exile.get.pool(class.pool), math.floor(amounts.held + 0.01)
  local box = dock.reserve(
    screen.is_touch and screen.is_upright and "top_left" or "bottom",
    screen.is_touch and TOUCH_WIDTH or WIDTH,
    HEIGHT
  )
  if amounts.max <= MAX_GEMS then
    local count = math.ceil(amounts.max)
    local row = layout.centered(count * (HEIGHT + 2), HEIGHT, box)
    for index, cell in ipairs(layout.columns(row, count, 0)) do
      skin.icon(cell, "skin_gem", index <= held and pool.color or "#403c44")
    end
  else
    local color = held >= amounts.max and theme.mix(pool.color, "#ffffff", 0.3) or pool.color
    local look = { color = color, fade = theme.mix(pool.color, "#000000", 0.55) }
    skin.bar(layout.inset(box, 0, 1), amounts.held / amounts.max, look)
    text.label(
      box,
      pool.name .. " " .. held,
      { size = 11, face = "display", align = "center", shadow = "outline" }
    )
  end
  if not screen.is_touch then
    tooltip.offer(box, {
      { text = pool.name, color = pool.color },
      { text = held .. " / " .. math.floor(amounts.max) },
      { text = pool.about },
    })
  end
end
