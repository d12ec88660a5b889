-- Cards of text. A tooltip that is requested during a frame is drawn last, beside the box that it is about.

local drag = require("interface.kit.drag")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

---A card's first line is its title. A line with an empty text is a divider, and a `note` stands at a line's end.
---@alias base.CardLine { text: string, color: string?, size: number?, note: string?, rich: boolean?, literal: boolean? }
---@alias base.Card base.CardLine[]

local PADDING = 12
local TITLE_PADDING = 7
local DIVIDER_HEIGHT = 11
local NOTE_WIDTH = 22
local WIDTH = 280

local tooltip = {}

---@type { cards: base.Card[], anchor: base.Box }?
local requested = nil
---The card that a tap has opened. It stays until the next tap.
---@type base.Card?
local pinned = nil

---@param anchor base.Box
---@param ... base.Card
function tooltip.show(anchor, ...)
  requested = { anchor = anchor, cards = { ... } }
end

---@param card base.Card
function tooltip.pin(card)
  pinned = card
end

---Shows a card while the pointer is over a box that does nothing else, or once a finger has tapped it.
---@param box base.Box
---@param card base.Card|fun(): base.Card
function tooltip.offer(box, card)
  local is_wanted = screen.is_touch and ui.is_clicked(box) or not screen.is_touch and ui.is_hovered(box)
  if is_wanted then
    local built = type(card) == "function" and card() or card --[[@as base.Card]]
    if screen.is_touch then
      pinned = built
    else
      tooltip.show(box, built)
    end
  end
end

---@param line base.CardLine
---@param index integer
---@param width number That of the card.
---@return base.TextLook look
---@return number height
---@return number margin
local function measure(line, index, width)
  local is_title = index == 1
  local look = {
    size = line.size or is_title and 16 or 13,
    face = is_title and "display" or nil,
    color = line.color or is_title and theme.GOLD or nil,
    align = "center",
    rich = line.rich,
    literal = line.literal,
  }
  local margin = PADDING + (line.note and NOTE_WIDTH or 0)
  local height = line.text == "" and DIVIDER_HEIGHT or text.height(line.text, width - 2 * margin, look)
  return look, height + (is_title and 2 * TITLE_PADDING or 0), margin
end

---@param card base.Card
---@param width number
---@return number
function tooltip.height(card, width)
  local total = #card > 1 and PADDING + 4 or 2
  for index, line in ipairs(card) do
    total = total + select(2, measure(line, index, width))
  end
  return total
end

---Draws a card into a box. It scrolls if it is too long for that.
---@param box base.Box
---@param card base.Card
function tooltip.draw_card(box, card)
  local accent = card[1].color or theme.GOLD
  skin.fill(layout.inset(box, 1), { color = "#100c12f8", fade = "#060508f8" })
  local height = tooltip.height(card, box.width)
  if height > box.height + 1 then
    height = tooltip.height(card, box.width - scroll.bar_width())
  end
  scroll.area("card_" .. #card, box, height, function(content)
    local next_row = layout.stack(content, 0)
    for index, line in ipairs(card) do
      local look, line_height, margin = measure(line, index, content.width)
      local row = next_row(line_height)
      if index == 1 then
        skin.fill(
          layout.inset(row, 2, 1),
          { color = theme.with_alpha(accent, 0.26), fade = theme.with_alpha(accent, 0.05) }
        )
        text.paragraph(layout.inset(row, margin, TITLE_PADDING), line.text, look)
        next_row(4)
      elseif line.text == "" then
        skin.divider(layout.inset(row, 16, 0))
      else
        text.paragraph(layout.inset(row, margin, 0), line.text, look)
      end
      if line.note then
        local corner =
          layout.box(row.x + row.width - NOTE_WIDTH - 10, row.y, NOTE_WIDTH, math.min(row.height, 18))
        text.label(corner, line.note, { size = 10, align = "right", color = theme.DIM })
      end
    end
  end)
  skin.border(box, accent:sub(1, 7))
end

---@param card base.Card
local function draw_pinned(card)
  local width = math.min(WIDTH + 30, screen.width - 8)
  skin.backdrop()
  if not screen.is_touch or ui.is_clicked(layout.screen()) then
    pinned = nil
  end
  tooltip.draw_card(layout.centered(width, tooltip.height(card, width)), card)
end

---@param anchor base.Box
---@param cards base.Card[]
local function draw_beside(anchor, cards)
  local width = math.min(math.floor(WIDTH * screen.text_scale), screen.width - 4)
  local step = width + 4
  local room_left, room_right = anchor.x, screen.width - anchor.x - anchor.width
  local fitting = math.floor(math.max(room_left, room_right) / step)
  for index = 1, math.max(math.min(#cards, fitting), 1) do
    local height = math.min(tooltip.height(cards[index], width), screen.height - 4)
    local x = room_left > room_right and anchor.x - index * step
      or anchor.x + anchor.width + 4 + (index - 1) * step
    local y = anchor.y
    if fitting == 0 or #cards == 1 and anchor.y > screen.height - 100 then
      x = anchor.x + (anchor.width - width) / 2
      y = anchor.y > height and anchor.y - height - 6 or anchor.y + anchor.height + 6
    end
    x, y =
      math.max(2, math.min(x, screen.width - width - 2)), math.max(2, math.min(y, screen.height - height - 2))
    tooltip.draw_card(layout.box(math.floor(x), math.floor(y), width, height), cards[index])
  end
end

function tooltip.draw()
  local shown = requested
  requested = nil
  if pinned then
    draw_pinned(pinned)
  elseif shown and not screen.is_touch and not drag.payload() then
    draw_beside(shown.anchor, shown.cards)
  end
end

return tooltip
