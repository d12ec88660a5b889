-- The dialogs' paragraphs, each in the colour of its tone.

local text = require("interface.kit.text")
local theme = require("interface.theme")

-- The engine takes no longer text at once. An error's excerpt may be.
local MAX_BYTES = 1900

---@alias base.Tone "plain"|"dim"|"accent"|"good"|"bad"
---@alias base.Paragraph { text: string, tone: base.Tone }

local paragraphs = {
  COLORS = { plain = theme.TEXT, dim = "#b0a898", accent = theme.GOLD, good = theme.GOOD, bad = theme.BAD },
}

---A text's start, cut between two letters.
---@param words string
---@param max_bytes integer
---@return string
function paragraphs.shortened(words, max_bytes)
  return #words <= max_bytes and words or words:sub(1, utf8.offset(words, 0, max_bytes) - 1) .. "…"
end

---@param paragraph base.Paragraph
---@param width number
---@return number
function paragraphs.height(paragraph, width)
  return text.height(paragraphs.shortened(paragraph.text, MAX_BYTES), width)
end

---@param box base.Box
---@param paragraph base.Paragraph
function paragraphs.draw(box, paragraph)
  text.paragraph(
    box,
    paragraphs.shortened(paragraph.text, MAX_BYTES),
    { color = paragraphs.COLORS[paragraph.tone] }
  )
end

return paragraphs
