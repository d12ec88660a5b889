-- The list of keys, as they are bound now, or of what fingers do.

local defs = require("lib.defs")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local ROW = { height = 22, gap = 0 }
local TOUCH_LINES = {
  { "Walk", "Drag in the lower left" },
  { "Talk, use, pick up", "Tap the person or object" },
  { "Attack the nearest", "Hold the large button" },
  { "Attack in a direction", "Drag from the large button" },
  { "Use a skill", "Tap its button" },
  { "Aim a skill", "Drag from it, and let go" },
  { "Cancel the aim", "Drag back to the button" },
  { "Dodge", "Tap the boot" },
  { "Go home", "Tap the portal" },
  { "Large map", "Tap the minimap" },
  { "Zoom", "Pinch with two fingers" },
  { "Move an item", "Hold it, then drag" },
  { "A map's modifiers", "Tap the objective" },
  { "A skill's numbers", "Tap it under Skills" },
}

---@return string[][]
local function key_lines()
  local lines = {}
  for _, input in ipairs(defs.sort_by(defs.list("input"), "order")) do
    local key = theme.key_for(ui.keys(input.id), screen.device)
    lines[#lines + 1] = key ~= "" and { input.name, key } or nil
  end
  return lines
end

---@param view exile.Summary
return function(view)
  local open = state.open
  if view.pressed["base:help"] and not field.is_typing() and (open.screen or "help") == "help" then
    open.screen = not open.screen and "help" or nil
  end
  if open.screen ~= "help" then
    return
  end
  local lines = screen.is_touch and TOUCH_LINES or key_lines()
  local columns = screen.is_narrow and 1 or 2
  local rows = math.ceil(#lines / columns)
  ui.pause()
  skin.backdrop()
  local look = { title = screen.is_touch and "Touch controls" or "Keys", closable = true }
  local room, is_closed = window.centered("help", columns * 370, rows * ROW.height, look)
  scroll.list("help", room, rows, ROW, function(row, index)
    skin.fill(row, { color = index % 2 == 1 and "#ffffff0a" or nil })
    for column, cell in ipairs(layout.columns(layout.inset(row, 8, 0), columns, 28)) do
      local line = lines[(column - 1) * rows + index]
      if line then
        local action, key = unpack(layout.columns(cell, screen.is_touch and { "2*", "3*" } or { "3*", "*" }))
        text.label(action, line[1])
        text.label(key, line[2], { align = "right", color = theme.GOLD, literal = not screen.is_touch })
      end
    end
  end)
  if is_closed then
    open.screen = nil
  end
end
