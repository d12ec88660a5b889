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
  widgets.fill(field, { color = "#070608e8", border = theme.FRAME, solid = true })
  local shown = draft
  while shown ~= "" and ui.text_width(shown, TEXT_SIZE) > field.width - 24 do
    shown = shown:sub(utf8.offset(shown, 2))
  end
  ui.label({
    text = shown .. text_input.caret(view),
    literal = true,
    x = field.x + 8,
    y = field.y + 13,
    size = TEXT_SIZE,
  })
  if is_entered then
    ui.request("base_say", { text = draft })
  end
  if is_entered or state.consume_back(view) then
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

---@param view exile.Summary
return function(view)
  local messages = view.shown.base_chat or {}
  local is_short = view.height < 500
  local width = math.min(view.width - 32, 380)
  local field = boxes.new(is_short and 180 or 16, view.height - (is_short and 110 or 230), width, 26)
  local last = messages[#messages]
  if last and last.time ~= newest_time then
    newest_time = last.time
    received_at = view.time
  end
  local is_recent = view.time - received_at < SECONDS_SHOWN
  if last and (open.screen == "chat" or (is_recent and not open.panel)) then
    draw_messages(messages, field, is_short and 5 or 8)
  end
  if open.screen == "chat" then
    draw_input(view, field)
  elseif view.pressed["base:chat"] and ui.coop and not open.screen then
    open.screen = "chat"
  end
end
