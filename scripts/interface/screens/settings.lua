-- The player's options.

local boxes = require("interface.boxes")
local keys = require("interface.screens.keys")
local sizes = require("interface.sizes")
local state = require("interface.state")
local tables = require("lib.tables")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 33
local QUALITIES = { "low", "medium", "high" }

---An option returns its value as text, and a function that changes the value by a step of -1 or 1.
---@alias base.Option fun(): string, fun(step: integer)

local tab = 1

---@param name string
---@param step_size integer
---@param min integer
---@param max integer
---@return base.Option
local function percent(name, step_size, min, max)
  return function()
    local value = ui.options[name]
    local function change(step)
      ui.set_option(name, math.max(min, math.min(value + step * step_size, max)))
    end
    return value .. "%", change
  end
end

---@param name string
---@return base.Option
local function toggle(name)
  return function()
    local function change()
      ui.set_option(name, not ui.options[name])
    end
    return ui.options[name] and "On" or "Off", change
  end
end

---A toggle that the interface stores itself, since it is not one of the engine's options.
---@param name string
---@param is_inverted boolean?
---@return base.Option
local function remembered_toggle(name, is_inverted)
  return function()
    local function change()
      ui.remember(name, not ui.recall(name))
    end
    local is_on = ui.recall(name) == true
    if is_inverted then
      is_on = not is_on
    end
    return is_on and "On" or "Off", change
  end
end

---@param values any[]
---@param value any
---@param step integer
---@return any
local function cycle(values, value, step)
  for index, other in ipairs(values) do
    if other == value then
      return values[(index - 1 + step) % #values + 1]
    end
  end
  return values[1]
end

---@type base.Option
local function quality()
  local current = ui.options.quality or ""
  local function change(step)
    ui.set_option("quality", cycle(QUALITIES, current, step))
  end
  return current:sub(1, 1):upper() .. current:sub(2), change
end

---@type base.Option
local function language()
  -- `false` stands for English, which has no definition.
  local ids = { false, unpack(exile.ids.language()) }
  local id = ui.options.language or false
  local function change(step)
    ui.set_option("language", cycle(ids, id, step) or nil)
  end
  return id and tables.contains(ids, id) and exile.get.language(id).name or "English", change
end

---@type { name: string, rows: { [1]: string, [2]: base.Option }[]? }[]
local TABS = {
  {
    name = "Display",
    rows = {
      { "Full screen", toggle("fullscreen") },
      { "Quality", quality },
      { "Interface scale", percent("interface_scale", 10, 50, 200) },
      { "Screen shake", toggle("shake") },
    },
  },
  {
    name = "Sound",
    rows = {
      { "Volume", percent("volume", 10, 0, 100) },
      { "Effects", percent("effects_volume", 10, 0, 100) },
      { "Ambience", percent("ambience_volume", 10, 0, 100) },
      { "Music", percent("music_volume", 10, 0, 100) },
    },
  },
  {
    name = "Game",
    rows = {
      { "Language", language },
      { "Gamepads", toggle("gamepad") },
      { "Hints and arrow", remembered_toggle("no_hints", true) },
      { "Shapes for rarities", remembered_toggle("rarity_marks") },
      { "Label plain gear", remembered_toggle("plain_loot") },
    },
  },
  { name = "Keys" },
}

---@param view exile.Summary
---@param box base.Box
---@param name string
---@param option base.Option
local function draw_option(view, box, name, option)
  local arrow = sizes.target(view, 34)
  local value, change = option()
  local right = box.x + box.width
  local y = box.y + box.height / 2
  ui.label({ text = name, x = box.x + 4, y = y, size = 15, width = math.max(box.width - 190, 1) })
  ui.label({
    text = value,
    x = right - 90,
    y = y,
    size = 15,
    width = 172 - 2 * arrow,
    align = "center",
    color = theme.GOLD,
  })
  if widgets.button(boxes.new(right - 180, box.y, arrow, box.height), "<") then
    change(-1)
  end
  if widgets.button(boxes.new(right - arrow, box.y, arrow, box.height), ">") then
    change(1)
  end
end

---@param view exile.Summary
return function(view)
  if state.open.screen ~= "settings" then
    return
  end
  ui.pause()
  widgets.backdrop(view)
  local is_asking = keys.draw_conflict(view)
  if is_asking then
    return
  end
  local is_touch = view.device == "touch"
  -- A phone on its side has width to spare, and no height.
  local columns = is_touch and view.height < 500 and 2 or 1
  local height = TABS[tab].rows and (is_touch and 410 or 330) or 640
  local room = widgets.titled_window(boxes.centred(view, columns == 2 and 780 or 560, height), "Settings")
  local tabs = boxes.new(room.x, room.y, room.width, sizes.target(view, 30))
  local footer = sizes.footer(view, room, 32)
  local top = tabs.y + tabs.height + 12
  local body = boxes.new(room.x, top, room.width, footer.y - 4 - top)
  local is_key_handled = keys.capture_key(view)
  if is_key_handled then
    return
  end
  for index, other in ipairs(TABS) do
    if widgets.button(boxes.column(tabs, index, #TABS), other.name, { selected = index == tab }) then
      tab = index
      keys.cancel()
    end
  end
  local row_height = sizes.target(view, ROW_HEIGHT)
  for index, row in ipairs(TABS[tab].rows or {}) do
    local y = body.y + math.floor((index - 1) / columns) * (row_height + 4)
    local line = boxes.new(body.x, y, body.width, row_height)
    local column = (index - 1) % columns + 1
    local cell = boxes.column(line, column, columns)
    local indent = column > 1 and 24 or 0
    draw_option(view, boxes.new(cell.x + indent, y, cell.width - indent, row_height), row[1], row[2])
  end
  if not TABS[tab].rows then
    keys.draw(view, body, footer)
  end
  local _, _, back = sizes.pager_and_buttons(view, footer)
  if widgets.button(back, "Back") or state.consume_back(view) then
    state.open.screen = not view.on_title and "pause" or nil
    keys.cancel()
  end
end
