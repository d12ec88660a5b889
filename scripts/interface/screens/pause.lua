-- The pause menu. The back key opens it, unless an earlier element has consumed that key.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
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

---@param is_touch boolean A finger's taller buttons share rows.
---@return base.MenuButton[][]
local function menu_rows(is_touch)
  local rows = { { { label = "Resume", action = switch_to(nil) } } }
  widgets.add_entry(rows, "Settings", switch_to("settings"))
  widgets.add_entry(rows, "Keys", switch_to("help"), is_touch)
  rows[#rows + 1] = coop_row()
  if is_touch then
    widgets.add_entry(rows, "Loot labels", toggle_labels)
  end
  if ui.coop ~= "guest" then
    widgets.add_entry(rows, "Mods", ui.open_mods, is_touch)
  end
  widgets.add_entry(rows, "Save and leave", ui.leave_game)
  if not ui.in_browser then
    widgets.add_entry(rows, "Save and quit", ui.quit, is_touch)
  end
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
  local is_touch = view.device == "touch"
  local rows = menu_rows(is_touch)
  local row_height = sizes.target(view, ROW_HEIGHT, 6)
  local room = widgets.titled_window(
    boxes.centred(view, is_touch and 360 or 300, #rows * row_height + 64),
    ui.coop and "Time goes on" or "Paused"
  )
  for index, row in ipairs(rows) do
    widgets.menu_row(
      boxes.new(room.x, room.y + (index - 1) * row_height, room.width, row_height - 6),
      row,
      { size = 17 }
    )
  end
end
