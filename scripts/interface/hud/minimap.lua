-- The map in the corner.

local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")

local minimap = {}

---@return base.Box
function minimap.box()
  local scale = math.max(0.58, math.min(math.min(screen.width, screen.height) / 660, 1))
  local width, area = math.floor(216 * scale), dock.area()
  return layout.box(area.x + area.width - width - 12, 12, width, math.floor(136 * scale))
end

---@param view exile.Summary
function minimap.draw(view)
  if dock.area().width < screen.width then
    return
  end
  local box = minimap.box()
  dock.occupy("top_right", box.y + box.height)
  if view.large_map then
    return
  end
  local inner = layout.inset(box, 2)
  skin.fill(inner, { color = "#04050ec8" })
  ui.map({
    x = inner.x,
    y = inner.y,
    width = inner.width,
    height = inner.height,
    scale = box.width / 62,
    ground = 0.5,
  })
  skin.border(box)
  if ui.is_clicked(box) then
    ui.press("map")
  end
end

return minimap
