-- Labels in boxes, and paragraphs with colours and icons in them.

local screen = require("interface.kit.screen")
local theme = require("interface.theme")

local SIZE = 14
local LINE_SPACING = 1.32
local MAX_CACHED_PARAGRAPHS = 400

---@class base.TextLook
---@field size? number
---@field color? string
---@field fade? string # The colour of the letters' feet.
---@field face? "text"|"display"|"mono"
---@field align? "left"|"center"|"right"
---@field shadow? "drop"|"outline"|"none"
---@field literal? boolean # Leaves it untranslated, as what a player typed should be.
---@field rich? boolean # In a paragraph, reads tags such as `[good]better[/]`, `[#ff8040]` and `[icon:base:loot_gold]`.

---@alias base.Flow { pieces: exile.Piece[], styles: { color: string?, icon: string? }[], widths: number[], step: number }

local ALIGN_SHARES = { left = 0, center = 0.5, right = 1 }
local TAG_COLORS = { gold = theme.GOLD, good = theme.GOOD, bad = theme.BAD, dim = theme.DIM }

local text = {}

---Draws one line in the middle of a box's height. A text that is too long for the box is drawn smaller.
---@param box base.Box
---@param words string
---@param look base.TextLook?
function text.label(box, words, look)
  look = look or {}
  local size = look.size or SIZE
  ui.label({
    text = words,
    x = box.x + box.width * ALIGN_SHARES[look.align or "left"],
    y = box.y + box.height / 2,
    size = math.max(size, math.min(size * screen.text_scale, box.height * 0.85)),
    width = math.max(box.width, 1),
    color = look.color,
    fade = look.fade,
    face = look.face,
    align = look.align,
    shadow = look.shadow,
    literal = look.literal,
  })
end

---A label in the display face, in gold.
---@param box base.Box
---@param words string
---@param look base.TextLook?
function text.heading(box, words, look)
  look = look or {}
  text.label(box, words, {
    size = look.size or 17,
    face = "display",
    color = look.color or "#f6e2ae",
    fade = look.fade or not look.color and "#c8984a" or nil,
    align = look.align,
    shadow = look.shadow,
    literal = look.literal,
  })
end

---Cuts a text at its tags. Brackets that are no tag stay text.
---@param words string
---@param add fun(words: string, style: { color: string?, icon: string? })
local function read_tags(words, add)
  local color, from = nil, 1
  for first, tag, after in words:gmatch("()%[([^%[%]]+)%]()") do
    local icon = tag:match("^icon:(.+)")
    local new_color = TAG_COLORS[tag] or tag:match("^#%x%x%x%x%x%x$")
    if icon or new_color or tag == "/" then
      add(words:sub(from, first - 1), { color = color })
      if icon then
        add("", { icon = icon })
      else
        color = new_color
      end
      from = after
    end
  end
  add(words:sub(from), { color = color })
end

---@type table<string, base.Flow>
local cache = {}
local cached_count = 0

---@param words string
---@param width number
---@param look base.TextLook
---@return base.Flow
---@return number size
local function flow_of(words, width, look)
  local size = math.floor((look.size or SIZE) * screen.text_scale + 0.5)
  local translated = look.literal and words or ui.translate(words)
  local key =
    table.concat({ size, math.floor(width), look.face or "", look.rich and "rich" or "", translated }, "|")
  if not cache[key] then
    local spans, styles, widths = {}, {}, {}
    local function add(part, style)
      spans[#spans + 1] =
        { text = part, size = size, face = look.face, width = style.icon and size * 1.4 or nil }
      styles[#spans] = style
    end
    if look.rich then
      read_tags(translated, add)
    else
      add(translated, {})
    end
    local pieces = ui.flow(spans, math.max(math.floor(width), 1))
    for _, piece in ipairs(pieces) do
      widths[piece.line] = piece.x + piece.width
    end
    if cached_count >= MAX_CACHED_PARAGRAPHS then
      cache, cached_count = {}, 0
    end
    cache[key] =
      { pieces = pieces, styles = styles, widths = widths, step = math.floor(size * LINE_SPACING + 0.5) }
    cached_count = cached_count + 1
  end
  return cache[key], size
end

---The height that a paragraph takes.
---@param words string
---@param width number
---@param look base.TextLook?
---@return number
function text.height(words, width, look)
  local flow = flow_of(words, width, look or {})
  local last = flow.pieces[#flow.pieces]
  return (last and last.line or 1) * flow.step
end

---Draws a text from the top of a box down, in lines. Returns the height that it took.
---@param box base.Box
---@param words string
---@param look base.TextLook?
---@return number
function text.paragraph(box, words, look)
  look = look or {}
  local flow, size = flow_of(words, box.width, look)
  local lines = 1
  for _, piece in ipairs(flow.pieces) do
    local style = flow.styles[piece.span]
    local x = box.x + piece.x + (box.width - flow.widths[piece.line]) * ALIGN_SHARES[look.align or "left"]
    local y = box.y + (piece.line - 0.5) * flow.step
    if style.icon then
      ui.picture({ model = style.icon, x = x + piece.width / 2, y = y, size = piece.width })
    elseif y > -size and y < screen.height + size then
      local color = style.color or look.color
      ui.label({
        text = piece.text,
        literal = true,
        x = x,
        y = y,
        size = size,
        color = color,
        face = look.face,
        shadow = look.shadow,
      })
    end
    lines = piece.line
  end
  return lines * flow.step
end

return text
