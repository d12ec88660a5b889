-- What the party has said, and the line in which the player writes.

local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")
local typing = require("interface.typing")

local LONGEST, SECONDS_SHOWN, SIZE, LINE = 200, 14, 14, 19

local open, draft = state.open, ""
---@type number?, number
local newest, heard_at = nil, 0

---@param view exile.Summary
---@param field base.Box
local function write(view, field)
  local is_entered
  draft, is_entered = typing.edit(draft, view.typed, LONGEST)
  ui.pause()
  parts.fill(field, { color = "#070608e8", border = style.FRAME, solid = true })
  local shown = draft
  while shown ~= "" and ui.text_width(shown, SIZE) > field.width - 24 do
    shown = shown:sub(utf8.offset(shown, 2))
  end
  ui.label({
    text = shown .. typing.caret(view),
    literal = true,
    x = field.x + 8,
    y = field.y + 13,
    size = SIZE,
  })
  if is_entered then
    ui.request("base_say", { text = draft })
  end
  if is_entered or state.takes_back(view) then
    open.screen, draft = nil, ""
  end
end

---@param sayings base.Saying[]
---@param field base.Box
---@param most integer The lines that there is room for.
local function draw_sayings(sayings, field, most)
  local lines = {}
  for _, saying in ipairs(sayings) do
    for _, line in ipairs(parts.wrap(saying.name .. ": " .. saying.text, SIZE, field.width - 16, true)) do
      lines[#lines + 1] = line
    end
  end
  local count = math.min(#lines, most)
  parts.fill(
    parts.box(field.x, field.y - count * LINE - 8, field.width, count * LINE + 6),
    { color = "#05040a70" }
  )
  for back = 1, count do
    ui.label({
      text = lines[#lines + 1 - back],
      literal = true,
      x = field.x + 8,
      y = field.y - 5 - (back - 0.5) * LINE,
      size = SIZE,
      width = field.width - 16,
    })
  end
end

---@param view exile.Summary
return function(view)
  local sayings, is_low = view.shown.base_chat or {}, view.height < 500
  local width = math.min(view.width - 32, 380)
  local field = parts.box(is_low and 180 or 16, view.height - (is_low and 110 or 230), width, 26)
  local last = sayings[#sayings]
  if last and last.time ~= newest then
    newest, heard_at = last.time, view.time
  end
  if last and (open.screen == "chat" or view.time - heard_at < SECONDS_SHOWN and not open.panel) then
    draw_sayings(sayings, field, is_low and 5 or 8)
  end
  if open.screen == "chat" then
    write(view, field)
  elseif view.pressed["base:chat"] and ui.coop and not open.screen then
    open.screen = "chat"
  end
end
