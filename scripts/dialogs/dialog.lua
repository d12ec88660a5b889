-- A question or a co-op dialog: paragraphs, perhaps a field of text, and a row of buttons.

local boxes = require("interface.boxes")
local text = require("dialogs.text")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

---@class base.Dialog
---@field title string
---@field paragraphs base.Paragraph[]
---@field field string? What has been typed. The field follows the first paragraph.
---@field buttons string[]

---@alias base.DialogBlock { lines: base.TextLine[], is_field: boolean }

local WIDTH = 560
local BUTTON_HEIGHT = 34
local GAP = 12
local FIELD_PADDING = 6
-- What a titled window adds around its content.
local FRAME_WIDTH, FRAME_HEIGHT = 28, 66

local dialog = {}

---@param block base.DialogBlock
---@return number
local function height_of(block)
  return #block.lines * text.LINE_HEIGHT + (block.is_field and 2 * FIELD_PADDING or 0)
end

---Wraps the paragraphs and the field. What does not fit the height is left out, so that the buttons always show.
---@param content base.Dialog
---@param width number
---@param max_height number
---@return base.DialogBlock[] blocks
---@return number height
local function lay_out(content, width, max_height)
  local blocks = {}
  local height = 0
  ---@param paragraph base.Paragraph
  ---@param is_field boolean
  local function add(paragraph, is_field)
    local max_lines = math.floor((max_height - height - GAP) / text.LINE_HEIGHT)
    local lines = text.wrap(paragraph, is_field and width - 2 * FIELD_PADDING or width, max_lines)
    if #lines > 0 then
      local block = { lines = lines, is_field = is_field }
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
  local width = math.min(WIDTH, screen.width - 8) - FRAME_WIDTH
  local blocks, height = lay_out(content, width, screen.height - 8 - FRAME_HEIGHT - BUTTON_HEIGHT)
  widgets.backdrop(screen)
  local window = boxes.centred(screen, WIDTH, height + BUTTON_HEIGHT + FRAME_HEIGHT)
  local room = widgets.titled_window(window, content.title)

  local y = room.y
  for _, block in ipairs(blocks) do
    local padding = block.is_field and FIELD_PADDING or 0
    if block.is_field then
      widgets.fill(
        boxes.new(room.x, y, room.width, height_of(block)),
        { color = "#08070b", border = theme.FRAME }
      )
    end
    text.draw(block.lines, room.x + padding, y + padding)
    y = y + height_of(block) + GAP
  end

  local row = boxes.new(room.x, room.y + room.height - BUTTON_HEIGHT, room.width, BUTTON_HEIGHT)
  for number, label in ipairs(content.buttons) do
    if widgets.button(boxes.column(row, number, #content.buttons), label, { selected = number == 1 }) then
      ui.request("press", number)
    end
  end
end

return dialog
