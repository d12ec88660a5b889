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

---@param engines fun() What opens one of the engine's screens.
---@return fun()
local function giving_way_to(engines)
  return function()
    open.screen = nil
    engines()
  end
end

local HOST, JOIN = giving_way_to(ui.open_hosting), giving_way_to(ui.open_joining)
local COMPANY = { host = { "Invitation and guests", HOST }, guest = { "End the visit", JOIN } }

---@return base.Entry[]
local function entries()
  local all = {
    { "Resume", showing(nil) },
    { "Settings", showing("settings") },
    { "Keys", showing("help") },
    COMPANY[ui.coop or ""] or { "Host", HOST, "Join", JOIN },
  }
  all[#all + 1] = ui.coop ~= "guest" and { "Mods", ui.open_mods } or nil
  all[#all + 1] = { "Save and leave", ui.leave_game }
  all[#all + 1] = { "Save and quit", ui.quit }
  return all
end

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
  local all = entries()
  local room = parts.titled(parts.centred(view, 300, #all * ROW + 64), ui.coop and "Time goes on" or "Paused")
  for index, entry in ipairs(all) do
    parts.entry(parts.box(room.x, room.y + (index - 1) * ROW, room.width, ROW - 6), entry, { size = 17 })
  end
end
