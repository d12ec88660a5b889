-- The party's recent messages, and the field in which the player types.

local buttons = require("interface.kit.buttons")
local dock = require("interface.kit.dock")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local window = require("interface.kit.window")

local MAX_LENGTH = 200
local SECONDS_SHOWN = 14
local LOOK = { literal = true }

local open = state.open
local draft = ""
---The game time of the newest message.
---@type number?
local newest_time = nil
---The `view.time` at which that message arrived.
local received_at = 0

---@param box base.Box
local function draw_input(box)
  ui.pause()
  local is_closed, is_sent = window.is_dismissed("chat"), false
  if screen.is_touch then
    local send, close
    box, send, close = unpack(layout.columns(box, { "*", 70, layout.FINGER }, 4))
    is_sent, is_closed = buttons.button(send, "Send"), buttons.button(close, "×", { size = 22 }) or is_closed
  end
  local is_entered
  local placeholder = screen.is_touch and "Tap here to type" or nil
  draft, is_entered =
    field.text("chat", box, draft, { is_focused = true, max_length = MAX_LENGTH, placeholder = placeholder })
  if is_entered or is_sent then
    ui.request("base_say", { text = draft })
  end
  if is_entered or is_sent or is_closed then
    open.screen, draft = nil, ""
  end
end

---The latest messages that fit a height, as one text.
---@param messages base.ChatMessage[]
---@param width number
---@param max_height number
---@return string
---@return number height
local function latest(messages, width, max_height)
  local lines, height = {}, 0
  for index = #messages, 1, -1 do
    local line = messages[index].name .. ": " .. messages[index].text
    local line_height = text.height(line, width, LOOK)
    if lines[1] and height + line_height > max_height then
      break
    end
    table.insert(lines, 1, line)
    height = height + line_height
  end
  return table.concat(lines, "\n"), math.min(height, max_height)
end

---@param messages base.ChatMessage[]
---@param width number
---@param place fun(height: number): base.Box
local function draw_messages(messages, width, place)
  local words, height = latest(messages, width - 16, (screen.is_touch or screen.is_short) and 76 or 150)
  local box = place(height + 6)
  skin.fill(box, { color = "#05040a90" })
  scroll.clipped(box, text.paragraph, layout.inset(box, 8, 3), words, LOOK)
end

---@param view exile.Summary
return function(view)
  local messages = view.shown.base_chat or {}
  local last = messages[#messages]
  if last and last.time ~= newest_time then
    newest_time, received_at = last.time, view.time
  end
  local name = (screen.is_touch or screen.is_short) and "bottom" or "bottom_left"
  local width = math.min(dock.width(name), 380)
  ---@param height number
  ---@return base.Box
  local function place(height)
    return dock.reserve(name, width, height)
  end
  if open.screen == "chat" and screen.is_touch then
    -- The field is at the top, clear of a phone's keyboard and of the web page's button in the corner.
    local top = screen.is_upright and layout.box(8, 60, screen.width - 16, 0)
      or layout.box(170, 8, math.min(screen.width - 178, 520), 0)
    width, place = top.width, layout.stack(top)
    skin.backdrop("#040308c0")
  end
  if open.screen == "chat" then
    draw_input(place(layout.target(28)))
  elseif view.pressed["base:chat"] and ui.coop and not open.screen and not field.is_typing() then
    open.screen = "chat"
  end
  if
    last
    and (open.screen == "chat" or view.time - received_at < SECONDS_SHOWN and not (open.panel or open.screen))
  then
    draw_messages(messages, width, place)
  end
end
