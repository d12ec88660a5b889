-- The party's recent messages, and the field in which the player types.

local boxes = require("interface.boxes")
local state = require("interface.state")
local text_input = require("interface.text_input")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local MAX_LENGTH = 200
local SECONDS_SHOWN = 14
local TEXT_SIZE = 14
local LINE_HEIGHT = 19
local TOUCH_LINES = 4

local open = state.open
local draft = ""
---The game time of the newest message.
---@type number?
local newest_time = nil
---The `view.time` at which that message arrived.
local received_at = 0

---@param view exile.Summary
---@param field base.Box
local function draw_input(view, field)
  local is_entered
  draft, is_entered = text_input.edit(draft, view.typed, MAX_LENGTH)
  ui.pause()
  local is_closed = false
  if view.device == "touch" then
    field = boxes.new(field.x, field.y, field.width - 116, field.height)
    local right = field.x + field.width
    is_entered = widgets.button(boxes.new(right + 4, field.y, 64, field.height), "Send") or is_entered
    is_closed = widgets.button(boxes.new(right + 72, field.y, 44, field.height), "×", { size = 20 })
  end
  widgets.fill(field, { color = "#070608e8", border = theme.FRAME, solid = true })
  ui.text_field(field, draft)
  local is_prompting = view.device == "touch" and draft == ""
  local shown = draft
  while shown ~= "" and ui.text_width(shown, TEXT_SIZE) > field.width - 24 do
    shown = shown:sub(utf8.offset(shown, 2))
  end
  ui.label({
    text = is_prompting and "Tap here to type" or shown .. text_input.caret(view),
    literal = not is_prompting,
    color = is_prompting and theme.DIM or nil,
    x = field.x + 8,
    y = field.y + field.height / 2,
    size = TEXT_SIZE,
  })
  if is_entered then
    ui.request("base_say", { text = draft })
  end
  if is_entered or is_closed or state.consume_back(view) then
    open.screen = nil
    draft = ""
  end
end

---@param messages base.ChatMessage[]
---@param field base.Box
---@param max_lines integer How many lines there is room for.
local function draw_messages(messages, field, max_lines)
  local lines = {}
  for _, message in ipairs(messages) do
    for _, line in
      ipairs(widgets.wrap(message.name .. ": " .. message.text, TEXT_SIZE, field.width - 16, true))
    do
      lines[#lines + 1] = line
    end
  end
  local count = math.min(#lines, max_lines)
  widgets.fill(
    boxes.new(field.x, field.y - count * LINE_HEIGHT - 8, field.width, count * LINE_HEIGHT + 6),
    { color = "#05040a70" }
  )
  for from_end = 1, count do
    ui.label({
      text = lines[#lines + 1 - from_end],
      literal = true,
      x = field.x + 8,
      y = field.y - 5 - (from_end - 0.5) * LINE_HEIGHT,
      size = TEXT_SIZE,
      width = field.width - 16,
    })
  end
end

---The field is at the top, clear of a phone's keyboard and of the web page's button in the corner.
---@param view exile.Summary
---@return base.Box field
---@return base.Box above The messages end at its top.
local function place_for_touch(view)
  local is_upright = view.width < view.height
  local field = is_upright and boxes.new(8, 60, view.width - 16, 44)
    or boxes.new(170, 8, math.min(view.width - 178, 520), 44)
  local bottom = field.y + field.height + TOUCH_LINES * LINE_HEIGHT + 12
  if open.screen == "chat" then
    return field, boxes.new(field.x, bottom, field.width, 0)
  elseif is_upright then
    return field, boxes.new(field.x, view.height - 274, field.width, 0)
  end
  local width = math.min(math.max(view.width - 540, 220), 380)
  return field, boxes.new((view.width - width) / 2, view.height - 84, width, 0)
end

---@param view exile.Summary
return function(view)
  local messages = view.shown.base_chat or {}
  local is_short = view.height < 500
  local width = math.min(view.width - 32, 380)
  local field = boxes.new(is_short and 180 or 16, view.height - (is_short and 110 or 230), width, 26)
  local above, max_lines = field, is_short and 5 or 8
  if view.device == "touch" then
    field, above = place_for_touch(view)
    max_lines = TOUCH_LINES
    if open.screen == "chat" then
      widgets.backdrop(view, "#040308c0")
    end
  end
  local last = messages[#messages]
  if last and last.time ~= newest_time then
    newest_time = last.time
    received_at = view.time
  end
  local is_recent = view.time - received_at < SECONDS_SHOWN
  if last and (open.screen == "chat" or (is_recent and not open.panel)) then
    draw_messages(messages, above, max_lines)
    open.chat_shown_at = view.time
  end
  if open.screen == "chat" then
    draw_input(view, field)
  elseif view.pressed["base:chat"] and ui.coop and not open.screen then
    open.screen = "chat"
  end
end
