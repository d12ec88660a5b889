-- Cards of text. One that is asked for during a frame is drawn last, beside what it is about.

local parts = require("interface.parts")
local style = require("interface.style")

---An empty text is a rule.
---@alias base.Card { text: string, color: string?, size: number?, note: string? }[]

local PADDING, RULE, SIZE = 10, 9, 13

local tooltip = { WIDTH = 270 }

---@type { cards: base.Card[], about: base.Box }?
local wanted = nil

---@param about base.Box
---@param ... base.Card
function tooltip.show(about, ...)
  wanted = { about = about, cards = { ... } }
end

---@param card base.Card
---@param width number
---@return number
function tooltip.height(card, width)
  local height = 2 * PADDING
  for _, line in ipairs(card) do
    local size = line.size or SIZE
    height = height
      + (
        line.text == "" and RULE
        or #parts.wrap(line.text, size, width - 2 * PADDING - (line.note and 36 or 0)) * (size + 5)
      )
  end
  return height
end

---Writes a card's lines into a box.
---@param box base.Box
---@param card base.Card
function tooltip.write(box, card)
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
        color = style.DIM,
      })
    end
    if line.text == "" then
      parts.fill(parts.box(box.x + 30, y + 4, box.width - 60, 1), { color = "#4a3c28" })
      y = y + RULE
    else
      local room = parts.box(box.x + margin, y, box.width - 2 * margin, 0)
      y = y
        + parts.paragraph(room, line.text, { size = line.size or SIZE, color = line.color, centred = true })
    end
  end
end

---@param box base.Box
---@param card base.Card
function tooltip.card(box, card)
  parts.fill(
    box,
    { color = "#16111afa", fade = "#07060afa", border = style.faded(card[1].color or style.FRAME, 0.7) }
  )
  tooltip.write(box, card)
end

---@param view exile.Summary
function tooltip.draw(view)
  local shown = wanted
  wanted = nil
  if not shown or view.device == "touch" then
    return
  end
  local about, step = shown.about, tooltip.WIDTH + 4
  local left, right = about.x, view.width - about.x - about.width
  local count = math.max(math.min(#shown.cards, math.floor(math.max(left, right) / step)), 1)
  for index = 1, count do
    local card = shown.cards[index]
    local height = tooltip.height(card, tooltip.WIDTH)
    local x = left > right and about.x - index * step or about.x + about.width + 4 + (index - 1) * step
    local y = math.min(about.y, view.height - height - 4)
    if math.max(left, right) < step or about.y > view.height - 100 then
      x, y =
        about.x + (about.width - step) / 2,
        about.y > height and about.y - height - 6 or about.y + about.height + 6
    end
    tooltip.card(
      parts.box(math.max(2, math.min(x, view.width - step)), math.max(y, 2), tooltip.WIDTH, height),
      card
    )
  end
end

return tooltip
