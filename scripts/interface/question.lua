-- The dialog that asks before something is lost. It opens clear of the button that led to it, so that repeated clicks
-- on that spot cannot confirm it.

local click_guard = require("interface.kit.click_guard")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

---@class base.Question
---@field subject string # The name of what is at stake.
---@field color? string # The colour of the name.
---@field warning string
---@field refusal string # The answer that changes nothing.
---@field answers { name: string, run: fun(), disabled: boolean? }[]
---@field from base.Box # The button that was pressed.

local WIDTH = 350
local GAP = 14
local LOOK = { align = "center" }

return function()
  local open = state.open
  local question = open.question
  if not question then
    return
  end
  local from = question.from
  local sides, ends = window.margins(false)
  local width = window.fitting_width(WIDTH)
  local tracks = { 24, text.height(question.warning, width, LOOK) + 4, layout.target(34) }
  -- Several answers are too long to stand beside the refusal.
  tracks[4] = #question.answers > 1 and tracks[3] or 0
  local height = tracks[1] + tracks[2] + tracks[3] + tracks[4] + 18 + ends
  local x = math.max(2, math.min(from.x + (from.width - width - sides) / 2, screen.width - width - sides - 2))
  local y = from.y - GAP - height >= 2 and from.y - GAP - height or from.y + from.height + GAP
  -- The screen may have been turned since the button was pressed.
  y = math.max(2, math.min(y, screen.height - height - 2))
  skin.backdrop()
  local room, is_closed =
    window.draw("question", layout.box(math.floor(x), math.floor(y), width + sides, height))
  local subject, warning, first, second = unpack(layout.rows(room, tracks))
  text.heading(layout.inset(subject, 14, 0), question.subject, { color = question.color, align = "center" })
  text.paragraph(warning, question.warning, LOOK)
  local cells = #question.answers > 1 and { second, unpack(layout.columns(first, #question.answers)) }
    or layout.columns(first, 2)
  if click_guard.button(cells[1], question.refusal, { selected = true }) or is_closed then
    open.question = nil
  end
  for index, answer in ipairs(question.answers) do
    if
      click_guard.button(
        cells[index + 1],
        answer.name,
        { color = theme.BAD, disabled = answer.disabled, size = 13 }
      )
    then
      open.question = nil
      answer.run()
    end
  end
end
