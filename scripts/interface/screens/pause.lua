-- The pause menu. The back key opens it, unless an earlier element has consumed that key.

local boxes = require("interface.boxes")
local state = require("interface.state")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 44

local open = state.open

---@param screen "settings"|"help"|nil
---@return fun()
local function switch_to(screen)
  return function()
    open.screen = screen
  end
end

---@param open_engine_screen fun() Opens one of the engine's screens.
---@return fun()
local function close_and_call(open_engine_screen)
  return function()
    open.screen = nil
    open_engine_screen()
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
  end
  return { { label = "Host", action = open_hosting }, { label = "Join", action = open_joining } }
end

---@return base.MenuButton[][]
local function menu_rows()
  local rows = {
    { { label = "Resume", action = switch_to(nil) } },
    { { label = "Settings", action = switch_to("settings") } },
    { { label = "Keys", action = switch_to("help") } },
    coop_row(),
  }
  if ui.coop ~= "guest" then
    rows[#rows + 1] = { { label = "Mods", action = ui.open_mods } }
  end
  rows[#rows + 1] = { { label = "Save and leave", action = ui.leave_game } }
  rows[#rows + 1] = { { label = "Save and quit", action = ui.quit } }
  return rows
end

---@param view exile.Summary
return function(view)
  if open.screen ~= "settings" and state.consume_back(view) then
    open.screen = not open.screen and "pause" or nil
  end
  if open.screen ~= "pause" then
    return
  end
  ui.pause()
  widgets.backdrop(view)
  local rows = menu_rows()
  local room = widgets.titled_window(
    boxes.centred(view, 300, #rows * ROW_HEIGHT + 64),
    ui.coop and "Time goes on" or "Paused"
  )
  for index, row in ipairs(rows) do
    widgets.menu_row(
      boxes.new(room.x, room.y + (index - 1) * ROW_HEIGHT, room.width, ROW_HEIGHT - 6),
      row,
      { size = 17 }
    )
  end
end
