-- The pause menu. It has the back key if nothing before it has.

local parts = require("interface.parts")
local state = require("interface.state")

local ROW = 44

local open = state.open

---@param screen "settings"|"help"|nil
---@return fun()
local function showing(screen)
  return function()
    open.screen = screen
  end
end

local ENTRIES = {
  { "Resume", showing(nil) },
  { "Settings", showing("settings") },
  { "Keys", showing("help") },
  { "Mods", ui.open_mods },
  { "Save and leave", ui.leave_game },
  { "Save and quit", ui.quit },
}

---@param view exile.Summary
return function(view)
  if open.screen ~= "settings" and state.takes_back(view) then
    open.screen = not open.screen and "pause" or nil
  end
  if open.screen ~= "pause" then
    return
  end
  ui.pause()
  parts.veil(view)
  local room = parts.titled(parts.centred(view, 300, #ENTRIES * ROW + 64), "Paused")
  for index, entry in ipairs(ENTRIES) do
    if
      parts.button(
        parts.box(room.x, room.y + (index - 1) * ROW, room.width, ROW - 6),
        entry[1],
        { size = 17 }
      )
    then
      entry[2]()
    end
  end
end
