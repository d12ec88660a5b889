-- The engine's dialogs and its mod screen. The engine says what they hold, and these scripts lay that out with the
-- game's widgets. It runs this file from its own copy of the base game, in a VM of its own, so no mod can change it.

local dialog = require("dialogs.dialog")
local kit = require("interface.kit")
local mod_screen = require("dialogs.mod_screen")

---What an element gets here in place of a view. It answers with `ui.request`.
---@class base.DialogScreen
---@field width number
---@field height number
---@field device "mouse"|"gamepad"|"touch"
---@field pointer exile.Point
---@field held table<string, boolean>
---@field has_skin boolean
---@field dialog base.Dialog?
---@field mods base.ModScreen?

-- A dialog has all input, so it must go on showing whatever happens.
exile.survive_errors()

ui.element("dialogs", function(view)
  local screen = view --[[@as base.DialogScreen]]
  kit.begin_frame(screen)
  if screen.dialog then
    dialog.draw(screen.dialog)
  elseif screen.mods then
    mod_screen.draw(screen.mods)
  end
end)
