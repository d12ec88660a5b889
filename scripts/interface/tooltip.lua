-- Cards of text. A tooltip that is requested during a frame is drawn last, beside the box that it is about.

local boxes = require("interface.boxes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

---A line with an empty text is a divider.
---@alias base.Card { text: string, color: string?, size: number?, note: string? }[]

local PADDING = 10
local DIVIDER_HEIGHT = 9
local TEXT_SIZE = 13

local WIDTH = 270
local PINNED_WIDTH = 310

local tooltip = {}

---@type { cards: base.Card[], anchor: base.Box }?
local requested = nil

---@param anchor base.Box
---@param ... base.Card
function tooltip.show(anchor, ...)
  requested = { anchor = anchor, cards = { ... } }
end

---The card that a tap has opened. It stays until the next tap.
---@type base.Card?
local pinned = nil

---@param card base.Card
function tooltip.pin(card)
  pinned = card
end

---Shows a card while the pointer is over a box that does nothing else, or once a finger has tapped it.
---@param view exile.Summary
---@param box base.Box
---@param card base.Card
function tooltip.offer(view, box, card)
  if view.device ~= "touch" then
    if ui.is_hovered(box) then
      tooltip.show(box, card)
    end
  elseif ui.is_clicked(box) then
    pinned = card
  end
end

---@param card base.Card
---@param width number
---@return number
function tooltip.height(card, width)
  local height = 2 * PADDING
  for _, line in ipairs(card) do
    local size = line.size or TEXT_SIZE
    if line.text == "" then
      height = height + DIVIDER_HEIGHT
    else
      local text_width = width - 2 * PADDING - (line.note and 36 or 0)
      height = height + #widgets.wrap(line.text, size, text_width) * (size + 5)
    end
  end
  return height
end

---Writes a card's lines into a box.
---@param box base.Box
---@param card base.Card
function tooltip.draw_lines(box, card)
  local y = box.y + PADDING
  for _, line in ipairs(card) do
    local margin = PADDING + (line.note and 18 or 0)
    if line.note then
      ui.label({
        text = line.note,
        x = box.x + box.width - 6,
        y = y + 9,
        size = 10,
        align = "right",
        color = theme.DIM,
      })
    end
    if line.text == "" then
      widgets.fill(boxes.new(box.x + 30, y + 4, box.width - 60, 1), { color = "#4a3c28" })
      y = y + DIVIDER_HEIGHT
    else
      local room = boxes.new(box.x + margin, y, box.width - 2 * margin, 0)
      local look = { size = line.size or TEXT_SIZE, color = line.color, centred = true }
      local height = widgets.paragraph(room, line.text, look)
      y = y + height
    end
  end
end

---@param box base.Box
---@param card base.Card
function tooltip.draw_card(box, card)
  widgets.fill(
    box,
    { color = "#16111afa", fade = "#07060afa", border = theme.with_alpha(card[1].color or theme.FRAME, 0.7) }
  )
  tooltip.draw_lines(box, card)
end

---@param view exile.Summary
---@param card base.Card
local function draw_pinned(view, card)
  widgets.backdrop(view)
  tooltip.draw_card(boxes.centred(view, PINNED_WIDTH, tooltip.height(card, PINNED_WIDTH)), card)
  if view.device ~= "touch" or ui.is_clicked(boxes.new(0, 0, view.width, view.height)) then
    pinned = nil
  end
end

---@param view exile.Summary
function tooltip.draw(view)
  if pinned then
    draw_pinned(view, pinned)
  end
  local shown = requested
  requested = nil
  if not shown or view.device == "touch" then
    return
  end
  local anchor = shown.anchor
  local step = WIDTH + 4
  local room_left, room_right = anchor.x, view.width - anchor.x - anchor.width
  local count = math.max(math.min(#shown.cards, math.floor(math.max(room_left, room_right) / step)), 1)
  for index = 1, count do
    local card = shown.cards[index]
    local height = tooltip.height(card, WIDTH)
    local x = room_left > room_right and anchor.x - index * step
      or anchor.x + anchor.width + 4 + (index - 1) * step
    local y = math.min(anchor.y, view.height - height - 4)
    if math.max(room_left, room_right) < step or anchor.y > view.height - 100 then
      x = anchor.x + (anchor.width - step) / 2
      y = anchor.y > height and anchor.y - height - 6 or anchor.y + anchor.height + 6
    end
    tooltip.draw_card(
      boxes.new(math.max(2, math.min(x, view.width - step)), math.max(y, 2), WIDTH, height),
      card
    )
  end
end

return tooltip
