-- The dialog that asks before something valuable is lost. It opens clear of the button that led to it, so that
-- repeated clicks on that spot cannot confirm it.

local boxes = require("interface.boxes")
local click_guard = require("interface.click_guard")
local sizes = require("interface.sizes")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

---@class base.Question
---@field subject string # The name of what is at stake.
---@field color string # The colour of the name.
---@field warning string
---@field verb string
---@field from base.Box # The button that was pressed.
---@field on_yes fun()

local WIDTH = 340
local PADDING = 14
local BUTTON_HEIGHT = 34
local GAP = 14

---@param view exile.Summary
return function(view)
  local open = state.open
  local question = open.question
  if not question or state.consume_back(view) then
    open.question = nil
    return
  end
  local from = question.from
  local width = math.min(WIDTH, view.width - 8)
  local text_height = #widgets.wrap(question.warning, 14, width - 2 * PADDING) * 19
  local button_height = sizes.target(view, BUTTON_HEIGHT)
  local height = 2 * PADDING + 28 + text_height + 10 + button_height
  local x = math.max(4, math.min(from.x + (from.width - width) / 2, view.width - width - 4))
  local y = from.y - GAP - height >= 4 and from.y - GAP - height or from.y + from.height + GAP
  -- The screen may have been turned since the button was pressed.
  y = math.max(4, math.min(y, view.height - height - 4))
  local box = boxes.new(math.floor(x), math.floor(y), width, height)
  local room = boxes.inset(box, PADDING)
  widgets.backdrop(view)
  ui.focus()
  widgets.window(box)
  ui.label({
    text = question.subject,
    x = room.x + room.width / 2,
    y = room.y + 10,
    size = 17,
    width = math.max(room.width, 1),
    align = "center",
    color = question.color,
  })
  widgets.paragraph(
    boxes.new(room.x, room.y + 28, room.width, 0),
    question.warning,
    { size = 14, centred = true }
  )
  local row = sizes.footer(view, room, BUTTON_HEIGHT)
  if click_guard.button(boxes.column(row, 1, 2), "Keep it", { selected = true }) then
    open.question = nil
  elseif click_guard.button(boxes.column(row, 2, 2), question.verb, { color = theme.BAD }) then
    open.question = nil
    question.on_yes()
  end
end
