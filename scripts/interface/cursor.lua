-- The pointer's shape, which says what a click would do.

local SIZE = 64
local MODELS = { enemy = "skin_cursor_attack", usable = "skin_cursor_use" }

---@param view exile.Summary
return function(view)
  if view.device == "mouse" and not ui.recall("system_cursor") then
    ui.cursor(MODELS[view.pointed or ""] or "skin_cursor", SIZE)
  end
end
