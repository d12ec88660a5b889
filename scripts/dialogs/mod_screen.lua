-- The mod screen: the list of mods, and the selected mod's details and settings.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local text = require("dialogs.text")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

---@alias base.ModRow { name: string, has_errors: boolean, status: string, status_tone: base.Tone, can_toggle: boolean }

---@class base.ModScreen
---@field hint string
---@field rows base.ModRow[]
---@field selected integer
---@field title string
---@field paragraphs base.Paragraph[]
---@field settings { label: string, value: string }[]

local WIDTH, HEIGHT = 900, 540
local TOUCH_HEIGHT = 730
local ROW_HEIGHT = 28
local ROW_GAP = 4
local SWITCH_WIDTH = 62

local mod_screen = {}

-- How many rows are scrolled out at the top of each list.
local scrolled = { mods = 0, settings = 0 }

---Calls `draw` for each row that shows. The wheel scrolls the list that the pointer is over, and a finger has
---buttons for that.
---@param screen base.DialogScreen
---@param list "mods"|"settings"
---@param box base.Box
---@param count integer
---@param draw fun(row: base.Box, number: integer)
local function scrolling_list(screen, list, box, count, draw)
  local row_height = sizes.target(screen, ROW_HEIGHT, ROW_GAP)
  local visible = math.max(math.floor(box.height / row_height), 1)
  local notches = ui.is_hovered(box) and screen.scroll or 0
  if screen.device == "touch" and count > visible then
    box = boxes.new(box.x, box.y, box.width - sizes.FINGER - 8, box.height)
    local x, height = box.x + box.width + 8, math.max(visible * row_height / 2, row_height)
    if widgets.button(boxes.new(x, box.y, sizes.FINGER, height - ROW_GAP), "▲") then
      notches = -visible
    end
    if widgets.button(boxes.new(x, box.y + height, sizes.FINGER, height - ROW_GAP), "▼") then
      notches = visible
    end
  end
  local offset = math.max(math.min(scrolled[list] + notches, count - visible), 0)
  scrolled[list] = offset
  for place = 1, math.min(visible, count) do
    draw(boxes.new(box.x, box.y + (place - 1) * row_height, box.width, row_height - ROW_GAP), offset + place)
  end
  if count > visible then
    local thumb =
      boxes.new(box.x + box.width + 3, box.y + box.height * offset / count, 3, box.height * visible / count)
    widgets.fill(thumb, { color = theme.FRAME })
  end
end

---@param row base.Box
---@param number integer
---@param mods base.ModScreen
local function draw_mod(row, number, mods)
  local mod = mods.rows[number]
  widgets.fill(row, { color = number == mods.selected and "#e3c27e28" or "#e3c27e08" })
  local name = boxes.new(row.x + 8, row.y, row.width - SWITCH_WIDTH - 14, row.height)
  text.label(name, mod.name, { size = 15, color = mod.has_errors and theme.BAD or theme.TEXT })

  local switch = boxes.new(row.x + row.width - SWITCH_WIDTH, row.y, SWITCH_WIDTH, row.height)
  local look = { size = 14, color = text.COLORS[mod.status_tone], centred = true }
  if not mod.can_toggle then
    text.label(switch, mod.status, look)
  elseif widgets.button(switch, mod.status, look) then
    ui.request("toggle", number)
  end
  if ui.is_clicked(row) then
    scrolled.settings = 0
    ui.request("select", number)
  end
end

---@param screen base.DialogScreen
---@param row base.Box
---@param number integer
---@param mods base.ModScreen
local function draw_setting(screen, row, number, mods)
  local setting = mods.settings[number]
  local right = row.x + row.width
  local arrow = sizes.target(screen, 26)
  text.label(boxes.new(row.x, row.y, row.width - 170, row.height), setting.label, { size = 15 })
  local value = boxes.new(right - 156 + arrow, row.y, 152 - 2 * arrow, row.height)
  text.label(value, setting.value, { size = 15, color = theme.GOLD, centred = true })
  if widgets.button(boxes.new(right - 160, row.y, arrow, row.height), "<") then
    ui.request("lower", number)
  end
  if widgets.button(boxes.new(right - arrow, row.y, arrow, row.height), ">") then
    ui.request("raise", number)
  end
end

---@param screen base.DialogScreen
---@param box base.Box
---@param mods base.ModScreen
local function draw_details(screen, box, mods)
  text.label(boxes.new(box.x, box.y, box.width, 24), mods.title, { size = 18, color = theme.GOLD })
  local y = box.y + 32
  -- The rest of the height is for the settings.
  local text_bottom = y + box.height * 0.6
  if screen.device == "touch" then
    text_bottom = box.y + box.height - math.min(#mods.settings, 2) * (sizes.FINGER + ROW_GAP) - 12
  end
  for _, paragraph in ipairs(mods.paragraphs) do
    local max_lines = math.floor((text_bottom - y) / text.LINE_HEIGHT)
    y = y + text.draw(text.wrap(paragraph, box.width, max_lines), box.x, y)
  end
  local settings = boxes.new(box.x, y + 12, box.width, box.y + box.height - y - 12)
  scrolling_list(screen, "settings", settings, #mods.settings, function(row, number)
    draw_setting(screen, row, number, mods)
  end)
end

---Shares the room between the list and the details: side by side, or in an upright window one above the other.
---@param room base.Box
---@return base.Box list
---@return base.Box details
local function split(room)
  if room.width < room.height then
    local height = math.floor(room.height * 0.45)
    return boxes.new(room.x, room.y, room.width, height),
      boxes.new(room.x, room.y + height + 10, room.width, room.height - height - 10)
  end
  local width = math.floor(room.width * 0.37)
  return boxes.new(room.x, room.y, width, room.height),
    boxes.new(room.x + width + 20, room.y, room.width - width - 20, room.height)
end

---@param screen base.DialogScreen
---@param mods base.ModScreen
function mod_screen.draw(screen, mods)
  local room = widgets.titled_window(
    boxes.centred(screen, WIDTH, screen.device == "touch" and TOUCH_HEIGHT or HEIGHT),
    "Mods"
  )
  local footer = sizes.footer(screen, room, 26)
  text.label(
    boxes.new(footer.x, footer.y, footer.width - 88, footer.height),
    mods.hint,
    { size = 12, color = theme.DIM }
  )
  if widgets.button(boxes.new(footer.x + footer.width - 76, footer.y, 76, footer.height), "Close") then
    ui.request("close")
  end

  local list, details = split(boxes.new(room.x, room.y, room.width - 6, room.height - footer.height - 8))
  scrolling_list(screen, "mods", list, #mods.rows, function(row, number)
    draw_mod(row, number, mods)
  end)
  draw_details(screen, details, mods)
end

return mod_screen
