-- What is pressed: buttons, tabs, switches, steppers and sliders.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local MIN_TAB_WIDTH = 56

---@class base.ButtonLook
---@field disabled? boolean
---@field selected? boolean # It is the chosen one, or the main one.
---@field size? number
---@field color? string
---@field icon? string # A model, which stands before the text.
---@field literal? boolean

local buttons = {}

---@param box base.Box
---@param words string
---@param look base.ButtonLook?
---@return boolean is_clicked
function buttons.button(box, words, look)
  look = look or {}
  local is_hovered = not look.disabled and ui.is_hovered(box)
  skin.plate(box, look.selected, look.disabled and "#706c6c" or not is_hovered and "#e0dcd8" or nil)
  if is_hovered then
    skin.fill(layout.inset(box, 4), { color = "#ffd8a030", fade = "#ffd8a008" })
  end
  local room = layout.inset(box, box.width < 70 and 4 or 8, 2)
  if look.icon and words == "" then
    skin.icon(layout.inset(box, 5), look.icon)
  elseif look.icon then
    local picture
    picture, room = unpack(layout.columns(room, { math.min(room.height, 40), "*" }, 2))
    skin.icon(layout.inset(picture, 2), look.icon)
  end
  if words ~= "" then
    local color = look.disabled and "#7a746c"
      or look.color
      or (is_hovered or look.selected) and "#fff0c8"
      or theme.TEXT
    text.label(
      room,
      words,
      { size = look.size or 14, face = "display", align = "center", color = color, literal = look.literal }
    )
  end
  return ui.is_clicked(box) and not look.disabled
end

---A button with an arrow to the left for -1, and to the right for 1.
---@param box base.Box
---@param step integer
---@return boolean is_clicked
function buttons.arrow(box, step)
  return buttons.button(box, step < 0 and "‹" or "›", { size = 22, color = theme.GOLD })
end

---The first entry of the page that each row shows.
---@type table<string, integer>
local firsts = {}

---Draws entries side by side. If more than fit, a button after them turns the page.
---@generic T
---@param id string
---@param box base.Box
---@param entries T[]
---@param min_width number
---@param draw fun(box: base.Box, entry: T, index: integer)
function buttons.paged_row(id, box, entries, min_width, draw)
  local step = layout.target(min_width) + 4
  local count, room = #entries, box
  local first = 1
  if count * step > box.width + 4 and count > 1 then
    local arrow
    room, arrow = unpack(layout.columns(box, { "*", layout.target(30) }, 4))
    count = math.max(math.floor((room.width + 4) / step), 1)
    first = (firsts[id] or 1) + (buttons.arrow(arrow, 1) and count or 0)
    first = first <= #entries and first or 1
    firsts[id] = first
  end
  for place, cell in ipairs(layout.columns(room, count, 4)) do
    local index = first + place - 1
    if entries[index] then
      draw(cell, entries[index], index)
    end
  end
end

---@param width number
---@return integer
function buttons.tabs_that_fit(width)
  return math.max(math.floor((width + 4) / (layout.target(MIN_TAB_WIDTH) + 4)), 1)
end

---A row of tabs. Returns the index of the one that is chosen now.
---@param id string
---@param box base.Box
---@param names string[]
---@param chosen integer
---@return integer
function buttons.tabs(id, box, names, chosen)
  local result = chosen
  buttons.paged_row(id, box, names, MIN_TAB_WIDTH, function(cell, name, index)
    if buttons.button(cell, name, { selected = index == chosen, size = 13 }) and index ~= chosen then
      result = index
    end
  end)
  if result ~= chosen and not screen.is_dialog then
    ui.play("page_turn")
  end
  return result
end

---A value between two arrows. Returns -1 or 1 if one was pressed.
---@param box base.Box
---@param value string
---@param is_literal boolean?
---@return integer?
function buttons.stepper(box, value, is_literal)
  local arrow = layout.target(box.height)
  local left, middle, right = unpack(layout.columns(box, { arrow, "*", arrow }, 2))
  skin.fill(layout.inset(middle, 0, 2), { color = "#060508b0" })
  text.label(
    layout.inset(middle, 3, 0),
    value,
    { align = "center", color = theme.GOLD, literal = is_literal }
  )
  local is_lower, is_higher = buttons.arrow(left, -1), buttons.arrow(right, 1)
  return is_lower and -1 or is_higher and 1 or nil
end

---A switch. Returns whether it was pressed.
---@param box base.Box
---@param is_on boolean
---@return boolean
function buttons.switch(box, is_on)
  return buttons.button(box, is_on and "On" or "Off", { selected = is_on })
end

---The slider that the pointer holds.
---@type string?
local held_slider = nil

---A slider, with arrows for gamepads. Returns its value, which goes in steps.
---@param id string
---@param box base.Box
---@param value number
---@param range { min: number, max: number, step: number }
---@return number
function buttons.slider(id, box, value, range)
  local arrow = layout.target(box.height)
  local left, track, right = unpack(layout.columns(box, { arrow, "*", arrow }, 4))
  skin.bar(
    layout.inset(track, 1, 6),
    (value - range.min) / (range.max - range.min),
    { color = "#8a5c24", fade = "#4a2c10" }
  )
  text.label(track, value .. "%", { align = "center", shadow = "outline" })
  local is_pressed = screen.device ~= "gamepad" and ui.is_clicked(track)
  if is_pressed or held_slider == id and screen.is_pointer_down then
    held_slider = id
    local wanted = range.min
      + (screen.pointer.x - track.x) / math.max(track.width, 1) * (range.max - range.min)
    value = math.floor(wanted / range.step + 0.5) * range.step
  elseif held_slider == id then
    held_slider = nil
  end
  value = value
    + (buttons.arrow(left, -1) and -range.step or 0)
    + (buttons.arrow(right, 1) and range.step or 0)
  return math.max(range.min, math.min(value, range.max))
end

return buttons
