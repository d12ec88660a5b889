-- A question or a co-op dialog: paragraphs, perhaps a field of text, and a row of buttons.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local paragraphs = require("dialogs.paragraphs")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

---@class base.Dialog
---@field title string
---@field paragraphs base.Paragraph[]
---@field field string? What has been typed. The field follows the first paragraph.
---@field buttons string[]

local WIDTH, WIDE_WIDTH = 530, 730
local GAP = 10
local FIELD_LOOK = { color = theme.GOLD, literal = true }

local dialog = {}

---The height of each paragraph, and that of the field.
---@param content base.Dialog
---@param width number
---@return number[] heights
---@return number field_height
---@return number total
local function measure(content, width)
  local field_height = content.field
      and layout.target(text.height(content.field .. "|", width - 16, FIELD_LOOK) + 12)
    or 0
  local heights, total = {}, content.field and field_height + GAP or 0
  for index, paragraph in ipairs(content.paragraphs) do
    heights[index] = paragraphs.height(paragraph, width)
    total = total + heights[index] + GAP
  end
  return heights, field_height, total
end

---@param box base.Box
---@param content base.Dialog
local function draw_body(box, content)
  local heights, field_height = measure(content, box.width)
  local next_row = layout.stack(box, GAP)
  for index, paragraph in ipairs(content.paragraphs) do
    paragraphs.draw(next_row(heights[index]), paragraph)
    if index == 1 and content.field then
      local field = next_row(field_height)
      skin.inset(field, theme.GOLD)
      ui.text_field(field, content.field)
      text.paragraph(layout.inset(field, 8, 6), content.field .. "|", FIELD_LOOK)
    end
  end
end

---@param content base.Dialog
function dialog.draw(content)
  -- On a phone on its side, longer lines make up for the taller buttons.
  local width = window.fitting_width(screen.is_short and WIDE_WIDTH or WIDTH)
  local sides, ends = window.margins(true)
  local _, _, height = measure(content, width)
  local button_height = layout.target(34)
  local box = layout.centered(width + sides, height + button_height + 2 + ends)
  if screen.is_touch and content.field then
    -- A phone's keyboard takes the lower half.
    box.y = math.min(box.y, screen.is_upright and 60 or 2)
  end
  skin.backdrop()
  local body, row =
    unpack(layout.rows(window.draw("dialog", box, { title = content.title }), { "*", button_height }, 2))
  if height > body.height then
    _, _, height = measure(content, width - scroll.bar_width())
  end
  scroll.area("dialog_" .. content.title, body, height, function(inner)
    draw_body(inner, content)
  end)
  for number, cell in ipairs(layout.columns(row, #content.buttons)) do
    if buttons.button(cell, content.buttons[number], { selected = number == 1 }) then
      ui.request("press", number)
    end
  end
end

return dialog
