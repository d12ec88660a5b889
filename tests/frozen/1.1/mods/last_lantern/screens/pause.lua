-- The pause menu, which the back key or a button in the corner opens.

local buttons = require("screens.buttons")
local kit = exile.import("ui_kit")

local is_open = false

local function resume()
  is_open = false
end

local function leave()
  is_open = false
  ui.leave_game()
end

local function toggle_sound()
  ui.set_option("volume", ui.options.volume == 0 and 80 or 0)
end

return function()
  if not is_open then
    local corner = kit.dock.reserve("bottom_right", 70, kit.layout.target(30))
    is_open = kit.buttons.button(corner, "Menu") or kit.window.is_back_unclaimed()
    return
  end
  ui.pause()
  kit.skin.backdrop()
  local entries = {
    { label = "Resume", action = resume },
    { label = ui.options.volume == 0 and "Sound: off" or "Sound: on", action = toggle_sound },
    { label = "Save and leave", action = leave },
  }
  if buttons.window("Paused", entries, true) then
    resume()
  end
end
