-- The pause menu. The back key opens it, unless something else is open.

local button_rows = require("interface.screens.button_rows")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local window = require("interface.kit.window")

local open = state.open

---@param other "settings"|"help"|nil
---@return fun()
local function switch_to(other)
  return function()
    open.screen = other
  end
end

---@param action fun()
---@return fun()
local function close_and_call(action)
  return function()
    open.screen = nil
    action()
  end
end

local open_hosting = close_and_call(ui.open_hosting)
local open_joining = close_and_call(ui.open_joining)

---@return base.MenuButton[]
local function coop_row()
  if ui.coop == "host" then
    return { { label = "Invitation and guests", action = open_hosting } }
  elseif ui.coop == "guest" then
    return { { label = "End the visit", action = open_joining } }
  elseif ui.in_browser then
    return { { label = "Join", action = open_joining } }
  end
  return { { label = "Host", action = open_hosting }, { label = "Join", action = open_joining } }
end

local toggle_labels = close_and_call(function()
  ui.press("labels")
end)

---@param is_packed boolean Whether buttons share rows, for want of height.
---@return base.MenuButton[][]
local function menu_rows(is_packed)
  local rows = { { { label = "Resume", action = switch_to(nil) } } }
  button_rows.add(rows, "Settings", switch_to("settings"))
  button_rows.add(rows, "Keys", switch_to("help"), is_packed)
  rows[#rows + 1] = coop_row()
  if screen.is_touch then
    button_rows.add(rows, "Loot labels", toggle_labels)
  end
  if ui.coop ~= "guest" then
    button_rows.add(rows, "Mods", ui.open_mods, is_packed)
  end
  button_rows.add(rows, "Save and go to title", ui.leave_game)
  if not ui.in_browser then
    button_rows.add(rows, "Save and quit", ui.quit, is_packed)
  end
  return rows
end

return function()
  if not open.screen and window.is_back_unclaimed() then
    open.screen = "pause"
  end
  if open.screen ~= "pause" then
    return
  end
  ui.pause()
  skin.backdrop()
  local is_packed = screen.is_touch or screen.is_short
  local rows = menu_rows(is_packed)
  local look = { title = ui.coop and "The game goes on" or "Paused" }
  local room, is_closed =
    window.centered("pause", is_packed and 380 or 270, #rows * (layout.target(38) + 6) - 6, look)
  button_rows.draw(room, rows, 16)
  if is_closed then
    open.screen = nil
  end
end
