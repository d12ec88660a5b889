-- The pages of an ending, and the result of a challenge.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local SECONDS_FADING = 1.2
local STORY_LOOK = { size = 18, align = "center", color = "#e8dfcc" }

local page = 1
---When the page appeared.
---@type number?
local since = nil
local is_result_closed = false

---@param title string
---@param words string
---@param label string
---@return boolean is_clicked
local function draw_page(title, words, label)
  since = since or screen.time
  local alpha = math.min((screen.time - since) / SECONDS_FADING, 1)
  local room = layout.inset(layout.screen(), 14)
  local width = math.min(room.width, 620)
  local tracks = { screen.is_short and 0 or 150, 44, 14, "*", layout.target(38) }
  local box = layout.centered(width, tracks[1] + 150 + text.height(words, width, STORY_LOOK), room)
  local emblem, heading, divider, story, button = unpack(layout.rows(box, tracks, 8))
  ui.focus()
  skin.backdrop(theme.with_alpha("#040308", page > 1 and 0.94 or 0.94 * alpha))
  ui.opacity(alpha)
  if emblem.height > 0 then
    skin.icon(emblem, "skin_logo")
  end
  text.heading(heading, title, { size = 32, align = "center" })
  skin.divider(divider, true)
  scroll.stack("ending", story, function(next_row, inner)
    text.paragraph(next_row(text.height(words, inner, STORY_LOOK)), words, STORY_LOOK)
  end)
  -- A player who is still pressing buttons must not miss a page.
  local is_clicked = alpha == 1
    and (
      buttons.button(layout.centered(220, button.height, button), label, { selected = true })
      or window.is_dismissed("ending")
    )
  since = not is_clicked and since or nil
  return is_clicked
end

---@param view exile.Summary
return function(view)
  local pages, result = view.shown.base_ending, view.shown.result
  if pages and pages[page] then
    page = page + (draw_page(pages[page].title, pages[page].text, "Continue") and 1 or 0)
    if not pages[page] then
      ui.request("base_close_ending")
    end
  elseif type(result) == "table" and result.challenge and not is_result_closed then
    local words = ("%s in %s. Deaths: %d. Anyone can check this from the replay, with the command freeexile replay."):format(
      ui.translate(result.map),
      theme.clock(result.seconds),
      result.deaths
    )
    is_result_closed = draw_page("Challenge complete", words, "Close")
  elseif not pages then
    page, since = 1, nil
    is_result_closed = is_result_closed and result ~= nil
  end
end
