-- The dialogs' paragraphs. Unlike the game's own texts they have line breaks, and words longer than a line, such as
-- an invitation or a path.

local theme = require("interface.theme")

---@alias base.Tone "plain"|"dim"|"accent"|"good"|"bad"
---@alias base.Paragraph { text: string, tone: base.Tone }
---@alias base.TextLine { text: string, color: string }

local text = {
  SIZE = 14,
  LINE_HEIGHT = 19,
  COLORS = { plain = theme.TEXT, dim = theme.DIM, accent = theme.GOLD, good = theme.GOOD, bad = theme.BAD },
}

---The longest start of a line that fits a width. It has at least one letter.
---@param line string
---@param size number
---@param width number
---@return string
function text.fitting_start(line, size, width)
  local fits, too_many = 1, (utf8.len(line) or 0) + 1
  while too_many - fits > 1 do
    local letters = math.floor((fits + too_many) / 2)
    if ui.text_width(line:sub(1, utf8.offset(line, letters + 1) - 1), size) <= width then
      fits = letters
    else
      too_many = letters
    end
  end
  return line == "" and line or line:sub(1, utf8.offset(line, fits + 1) - 1)
end

---Breaks a paragraph into at most `max_lines`, at spaces where it can.
---@param paragraph base.Paragraph
---@param width number
---@param max_lines integer
---@return base.TextLine[]
function text.wrap(paragraph, width, max_lines)
  local lines = {}
  for rest in (paragraph.text .. "\n"):gmatch("([^\n]*)\n") do
    if rest == "" and #lines < max_lines then
      table.insert(lines, { text = "", color = text.COLORS[paragraph.tone] })
    end
    while rest ~= "" and #lines < max_lines do
      local line = text.fitting_start(rest, text.SIZE, width)
      if line ~= rest then
        line = rest:sub(1, #line + 1):match("^(.*%S) ") or line
      end
      table.insert(lines, { text = line, color = text.COLORS[paragraph.tone] })
      rest = rest:sub(#line + 1):gsub("^ +", "")
    end
  end
  return lines
end

---Draws lines from a top left corner down, and returns the height that they took.
---@param lines base.TextLine[]
---@param x number
---@param y number
---@return number
function text.draw(lines, x, y)
  for number, line in ipairs(lines) do
    local middle = y + (number - 0.5) * text.LINE_HEIGHT
    ui.label({ text = line.text, literal = true, x = x, y = middle, size = text.SIZE, color = line.color })
  end
  return #lines * text.LINE_HEIGHT
end

---Draws one line in a box, cut to its width.
---@param box base.Box
---@param line string
---@param look { size: number, color: string?, centred: boolean? }
function text.label(box, line, look)
  ui.label({
    text = text.fitting_start(line, look.size, box.width),
    literal = true,
    x = box.x + (look.centred and box.width / 2 or 0),
    y = box.y + box.height / 2,
    size = look.size,
    color = look.color,
    align = look.centred and "center" or "left",
  })
end

return text
