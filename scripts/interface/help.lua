-- The list of keys, as they are bound now, or of what fingers do.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local LINE_HEIGHT = 19
local TOUCH_LINES = {
  { "Walk", "Drag in the lower left" },
  { "Talk, use, pick up", "Tap the thing" },
  { "Attack the nearest", "Hold the large button" },
  { "Attack one way", "Drag from the large button" },
  { "Use a skill", "Tap its button" },
  { "Aim a skill", "Drag from it, and let go" },
  { "Cancel the aim", "Drag back to the button" },
  { "Dodge", "Tap the boot" },
  { "Go home", "Tap the portal" },
  { "Large map", "Tap the minimap" },
  { "Zoom", "Pinch with two fingers" },
  { "A map's modifiers", "Tap the objective" },
  { "A skill's numbers", "Tap it again under Skills" },
}

---@param view exile.Summary
---@return string[][]
local function key_lines(view)
  local lines = { { "Walk, attack, use", "Left button" }, { "Attack in place", "Shift + left button" } }
  for _, input in ipairs(defs.sort_by(defs.list("input"), "order")) do
    lines[#lines + 1] = { input.name, theme.key_for(ui.keys(input.id), view.device) }
  end
  return lines
end

---@param view exile.Summary
return function(view)
  local open = state.open
  if view.pressed["base:help"] then
    if open.screen == "help" then
      open.screen = nil
    elseif not open.screen then
      open.screen = "help"
    end
  end
  if open.screen ~= "help" then
    return
  end
  local is_touch = view.device == "touch"
  local lines = is_touch and TOUCH_LINES or key_lines(view)
  local columns = view.width < theme.NARROW_WIDTH and 1 or 2
  local rows = math.ceil(#lines / columns)
  ui.pause()
  widgets.backdrop(view)
  local room = widgets.titled_window(
    boxes.centred(view, columns * (is_touch and 390 or 340), rows * LINE_HEIGHT + 70),
    is_touch and "Touch controls" or "Keys"
  )
  for index, line in ipairs(lines) do
    local column = boxes.column(room, math.ceil(index / rows), columns)
    local y = room.y + ((index - 1) % rows + 0.5) * LINE_HEIGHT
    ui.label({ text = line[1], x = column.x + 10, y = y, size = 14 })
    ui.label({
      text = line[2],
      x = column.x + column.width - 10,
      y = y,
      size = 14,
      align = "right",
      color = theme.GOLD,
    })
  end
  if ui.is_clicked(boxes.new(0, 0, view.width, view.height)) or state.consume_back(view) then
    open.screen = nil
  end
end
