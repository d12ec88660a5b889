-- What every widget knows of the frame that is being drawn.

-- Below these the parts of a screen are stacked, or drawn smaller.
local NARROW_WIDTH, SHORT_HEIGHT = 720, 500

local screen = {
  frame = 0,
  width = 0,
  height = 0,
  time = 0,
  -- The seconds since the last frame.
  delta = 0,
  device = "mouse",
  is_touch = false,
  is_narrow = false,
  is_short = false,
  is_upright = false,
  pointer = { x = -1, y = -1 },
  is_pointer_down = false,
  is_back_pressed = false,
  ---@type string[]
  typed = {},
  -- The engine's dialogs have no clock and no pads for fingers, and in another player's game no skin.
  is_dialog = false,
  has_skin = true,
  -- A game without the base game has another input for going back, and none of its icons.
  back_input = "base:back",
  has_icons = true,
  -- Multiplies the size of text, as the player has asked.
  text_scale = 1,
}

---@param view exile.Summary|base.DialogScreen
function screen.begin(view)
  local time = view.time or 0
  screen.frame = screen.frame + 1
  screen.width, screen.height = view.width, view.height
  screen.delta, screen.time = math.max(math.min(time - screen.time, 0.25), 0), time
  screen.device = view.device
  screen.is_touch = view.device == "touch"
  screen.is_narrow = view.width < NARROW_WIDTH
  screen.is_short = view.height < SHORT_HEIGHT
  screen.is_upright = view.width < view.height
  screen.pointer = view.pointer
  screen.is_pointer_down = view.held.mouse_left == true
  screen.is_back_pressed = view.pressed ~= nil and view.pressed[screen.back_input] == true
  screen.typed = view.typed or {}
  screen.is_dialog = view.time == nil
  screen.has_skin = view.has_skin ~= false
  screen.text_scale = math.max(1, math.min((tonumber(ui.recall("text_size")) or 100) / 100, 1.5))
end

return screen
