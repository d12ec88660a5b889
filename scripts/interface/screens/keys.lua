-- The settings' list of keys, and rebinding them.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local sizes = require("interface.sizes")
local state = require("interface.state")
local tables = require("lib.tables")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 33
local KEYS_PER_INPUT = 3

local keys = {}

---@class base.Rebinding
---@field input string
---@field index integer # Which of the input's keys is rebound.
---@field key? string # The key that was pressed, while the player is asked whether to take it from others.

local page = 1
---@type base.Rebinding?
local rebinding = nil

---@param key string
---@return string
local function key_label(key)
  return (key:find("^pad_..?$") and "Pad " or "") .. theme.key_label(key)
end

---@param key string
---@param input string
---@return string[] ids The other inputs that have the key.
local function conflicts(key, input)
  local ids = {}
  for _, id in ipairs(exile.ids.input()) do
    if id ~= input and tables.contains(ui.keys(id), key) then
      ids[#ids + 1] = id
    end
  end
  return ids
end

---The key that a rebinding replaces. Escape is never replaced: it cancels a rebinding, so it could not be bound
---again.
---@param pending base.Rebinding
---@return string?
local function replaced_key(pending)
  local key = ui.keys(pending.input)[pending.index]
  return key ~= "escape" and key or nil
end

---Replaces one of an input's keys. Without `old` it adds a key, and without `new` it removes one. No key is listed
---twice.
---@param input string
---@param old string?
---@param new string?
local function replace(input, old, new)
  local bound = {}
  for _, key in ipairs(ui.keys(input)) do
    if key == old then
      bound[#bound + 1] = new
    elseif key ~= new then
      bound[#bound + 1] = key
    end
  end
  if not old then
    bound[#bound + 1] = new
  end
  ui.bind(input, bound)
end

function keys.cancel()
  rebinding = nil
end

---Takes the pressed key for a rebinding that waits for one. Backspace removes the binding.
---@param view exile.Summary
---@return boolean is_handled
function keys.capture_key(view)
  local key = view.key
  if not rebinding or rebinding.key or not key then
    return false
  end
  if key == "escape" then
    rebinding = nil
  elseif key ~= "backspace" and #conflicts(key, rebinding.input) > 0 then
    rebinding.key = key
  else
    replace(rebinding.input, replaced_key(rebinding), key ~= "backspace" and key or nil)
    rebinding = nil
  end
  return true
end

---Asks what to do about a key that other inputs have.
---@param view exile.Summary
---@return boolean is_asking
function keys.draw_conflict(view)
  local pending = rebinding
  local key = pending and pending.key
  if not pending or not key then
    return false
  end
  local others = conflicts(key, pending.input)
  local old = replaced_key(pending)
  local names = {}
  for index, id in ipairs(others) do
    names[index] = ui.translate(exile.get.input(id).name)
  end
  local lines = {
    ("%s is the key for %s."):format(key_label(key), table.concat(names, ", ")),
    ("Use it for %s instead?"):format(exile.get.input(pending.input).name),
  }
  local room = widgets.titled_window(boxes.centred(view, 480, 180), "The key is in use")
  for index, line in ipairs(lines) do
    local x, y = room.x + room.width / 2, room.y + index * 28 - 14
    ui.label({ text = line, x = x, y = y, size = 16, width = room.width, align = "center" })
  end
  local row = sizes.footer(view, room, 32)
  local count = old and 3 or 2
  local is_swapped = old ~= nil and widgets.button(boxes.column(row, 1, count), "Swap the keys")
  local is_taken = widgets.button(boxes.column(row, count - 1, count), "Take it")
  local is_cancelled = widgets.button(boxes.column(row, count, count), "Cancel") or state.consume_back(view)
  if is_swapped or is_taken then
    replace(pending.input, old, key)
    for _, id in ipairs(others) do
      replace(id, key, is_swapped and old or nil)
    end
  end
  if is_swapped or is_taken or is_cancelled then
    rebinding = nil
  end
  return true
end

---@param input exile.Input
---@param row base.Box
local function draw_input(input, row)
  local bound = ui.keys(input.id)
  ui.label({
    text = input.name,
    x = row.x + 4,
    y = row.y + row.height / 2,
    size = 14,
    width = math.max(row.width * 0.33, 1),
    color = #bound == 0 and theme.BAD or nil,
  })
  local key_boxes = boxes.new(row.x + row.width * 0.35, row.y, row.width * 0.65, row.height)
  for index = 1, KEYS_PER_INPUT do
    local is_waiting = rebinding ~= nil and rebinding.input == input.id and rebinding.index == index
    local text = ""
    if is_waiting then
      text = "Press a key"
    elseif bound[index] then
      text = key_label(bound[index])
    end
    local button = boxes.column(key_boxes, index, KEYS_PER_INPUT)
    if widgets.button(button, text, { size = 13, selected = is_waiting }) then
      if is_waiting then
        rebinding = nil
      else
        rebinding = { input = input.id, index = index }
      end
    end
  end
end

---@param view exile.Summary
---@param room base.Box
---@param footer base.Box
function keys.draw(view, room, footer)
  local row_height = sizes.target(view, ROW_HEIGHT, 4)
  local pager, reset = sizes.pager_and_buttons(view, footer)
  local inputs = defs.sort_by(defs.list("input"), "order")
  local rows = math.max(math.floor(room.height / row_height), 1)
  page = widgets.pager(pager, page, math.ceil(#inputs / rows))
  for row = 1, math.min(rows, #inputs - (page - 1) * rows) do
    draw_input(
      inputs[(page - 1) * rows + row],
      boxes.new(room.x, room.y + (row - 1) * row_height, room.width, row_height - 4)
    )
  end
  if widgets.button(reset, "Usual keys") then
    for _, input in ipairs(inputs) do
      if table.concat(ui.keys(input.id), " ") ~= table.concat(input.keys, " ") then
        ui.bind(input.id, nil)
      end
    end
  end
end

return keys
