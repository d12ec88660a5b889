-- The widgets that the game's screens are made of. Mods import the same ones.

local dock = require("interface.kit.dock")
local drag = require("interface.kit.drag")
local screen = require("interface.kit.screen")
local window = require("interface.kit.window")

local kit = {
  buttons = require("interface.kit.buttons"),
  dock = dock,
  drag = drag,
  field = require("interface.kit.field"),
  layout = require("interface.kit.layout"),
  scroll = require("interface.kit.scroll"),
  skin = require("interface.kit.skin"),
  text = require("interface.kit.text"),
  theme = require("interface.theme"),
  tooltip = require("interface.kit.tooltip"),
  window = window,
}

---The lowest element calls it, before any widget is drawn.
---@param view exile.Summary|base.DialogScreen
function kit.begin_frame(view)
  screen.begin(view)
  window.begin_frame()
  dock.begin_frame()
  drag.begin_frame()
end

return kit
