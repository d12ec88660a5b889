-- A question or a co-op dialog: paragraphs, perhaps a field of text, and a row of buttons.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local text = require("dialogs.text")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

---@class base.Dialog
---@field title string
---@field paragraphs base.Paragraph[]
---@field field string? What has been typed. The field follows the first paragraph.
---@field buttons string[]

---@alias base.DialogBlock { lines: base.TextLine[], is_field: boolean, padding: number }

local WIDTH, WIDE_WIDTH = 560, 760
local BUTTON_HEIGHT = 34
local GAP = 12
local FIELD_PADDING = 6
local TOUCH_FIELD_PADDING = 13
-- What a titled window adds around its content.
local FRAME_WIDTH, FRAME_HEIGHT = 28, 66

local dialog = {}

---@param block base.DialogBlock
---@return number
local function height_of(block)
  return #block.lines * text.LINE_HEIGHT + 2 * block.padding
end

---Wraps the paragraphs and the field. What does not fit the height is left out, so that the buttons always show.
---@param content base.Dialog
---@param width number
---@param max_height number
---@param field_padding number
---@return base.DialogBlock[] blocks
---@return number height
local function lay_out(content, width, max_height, field_padding)
  local blocks = {}
  local height = 0
  ---@param paragraph base.Paragraph
  ---@param is_field boolean
  local function add(paragraph, is_field)
    local padding = is_field and field_padding or 0
    local max_lines = math.floor((max_height - height - GAP - 2 * padding) / text.LINE_HEIGHT)
    local lines = text.wrap(paragraph, width - 2 * padding, max_lines)
    if #lines > 0 then
      local block = { lines = lines, is_field = is_field, padding = padding }
      table.insert(blocks, block)
      height = height + height_of(block) + GAP
    end
  end
  for number, paragraph in ipairs(content.paragraphs) do
    add(paragraph, false)
    if number == 1 and content.field then
      add({ text = content.field .. "|", tone = "accent" }, true)
    end
  end
  return blocks, height
end

---@param screen base.DialogScreen
---@param content base.Dialog
function dialog.draw(screen, content)
  local is_touch = screen.device == "touch"
  -- On a phone on its side, longer lines make up for the taller buttons.
  local width = math.min(is_touch and screen.height < 500 and WIDE_WIDTH or WIDTH, screen.width - 8)
  local fixed_height = FRAME_HEIGHT + sizes.target(screen, BUTTON_HEIGHT)
  local padding = is_touch and TOUCH_FIELD_PADDING or FIELD_PADDING
  local blocks, height = lay_out(content, width - FRAME_WIDTH, screen.height - 8 - fixed_height, padding)
  widgets.backdrop(screen)
  local window = boxes.centred(screen, width, height + fixed_height)
  if is_touch and content.field then
    -- A phone's keyboard takes the lower half.
    window.y = math.min(window.y, screen.width < screen.height and 60 or 4)
  end
  local room = widgets.titled_window(window, content.title)

  local y = room.y
  for _, block in ipairs(blocks) do
    if block.is_field then
      local field = boxes.new(room.x, y, room.width, height_of(block))
      widgets.fill(field, { color = "#08070b", border = theme.FRAME })
      ui.text_field(field, content.field or "")
    end
    text.draw(block.lines, room.x + block.padding, y + block.padding)
    y = y + height_of(block) + GAP
  end

  local row = sizes.footer(screen, room, BUTTON_HEIGHT)
  for number, label in ipairs(content.buttons) do
    if widgets.button(boxes.column(row, number, #content.buttons), label, { selected = number == 1 }) then
      ui.request("press", number)
    end
  end
end

return dialog
