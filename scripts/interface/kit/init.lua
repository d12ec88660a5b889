-- Begins a frame for the widgets that the game's screens are made of. `public.lua` has those that mods import.

local dock = require("interface.kit.dock")
local drag = require("interface.kit.drag")
local screen = require("interface.kit.screen")
local window = require("interface.kit.window")

local kit = {}

---The lowest element calls it, before any widget is drawn.
---@param view exile.Summary|base.DialogScreen
function kit.begin_frame(view)
  screen.begin(view)
  window.begin_frame()
  dock.begin_frame()
  drag.begin_frame()
end

return kit
