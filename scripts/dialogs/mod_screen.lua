-- The mod screen: tabs, a list with perhaps a field above it, and the selected row's details and buttons.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local paragraphs = require("dialogs.paragraphs")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

---@alias base.ModRow { name: string, has_errors: boolean, status: string, status_tone: base.Tone, can_toggle: boolean }

---@class base.ModScreen
---@field tabs string[]
---@field tab integer
---@field hint string
---@field progress number?
---@field field { text: string, placeholder: string, button: string? }?
---@field rows base.ModRow[]
---@field selected integer
---@field title string
---@field paragraphs base.Paragraph[]
---@field settings { label: string, value: string }[]
---@field buttons string[]

local SWITCH_WIDTH = 72
local MAX_NAME_BYTES = 60
local HINT_LOOK = { size = 12, color = theme.DIM }

local mod_screen = {}

---@param row base.Box
---@param number integer
---@param mods base.ModScreen
local function draw_mod(row, number, mods)
  local mod = mods.rows[number]
  local name, switch = unpack(layout.columns(row, { "*", mod.status ~= "" and SWITCH_WIDTH or 0 }))
  local look = { size = 13, color = paragraphs.COLORS[mod.status_tone], align = "center" }
  skin.fill(row, { color = number == mods.selected and "#e3c27e38" or "#e3c27e0c" })
  local color = mod.has_errors and theme.BAD or theme.TEXT
  text.label(
    layout.inset(name, 8, 0),
    paragraphs.shortened(mod.name, MAX_NAME_BYTES),
    { size = 15, color = color, literal = true }
  )
  if mod.can_toggle then
    if buttons.button(switch, mod.status, look) then
      ui.request("toggle", number)
    end
  elseif mod.status ~= "" then
    text.label(switch, mod.status, look)
  end
  if ui.is_clicked(row) then
    scroll.reset("mod")
    ui.request("select", number)
  end
end

---@param box base.Box
---@param mods base.ModScreen
local function draw_details(box, mods)
  scroll.stack("mod", box, function(next_row, width)
    if mods.title ~= "" then
      text.heading(
        next_row(30),
        paragraphs.shortened(mods.title, MAX_NAME_BYTES),
        { size = 19, literal = true }
      )
    end
    for _, paragraph in ipairs(mods.paragraphs) do
      paragraphs.draw(next_row(paragraphs.height(paragraph, width) + 4), paragraph)
    end
    next_row(8)
    for number, setting in ipairs(mods.settings) do
      local row = layout.inset(next_row(layout.target(28) + 4), 0, 2)
      if row.y + row.height > box.y and row.y < box.y + box.height then
        local label, value = unpack(layout.columns(row, { "*", 170 }))
        text.label(label, paragraphs.shortened(setting.label, MAX_NAME_BYTES), { size = 15, literal = true })
        local step = buttons.stepper(value, paragraphs.shortened(setting.value, MAX_NAME_BYTES))
        if step then
          ui.request(step < 0 and "lower" or "raise", number)
        end
      end
    end
  end)
end

---The engine gives the field all that is typed.
---@param box base.Box
---@param field { text: string, placeholder: string, button: string? }
local function draw_field(box, field)
  local typing, button =
    unpack(layout.columns(box, { "*", field.button and 70 or 0 }, field.button and 4 or 0))
  local room = layout.inset(typing, 8, 2)
  local width = ui.text_width(field.text .. "|", 14, "text", true)
  skin.inset(typing, theme.GOLD)
  ui.text_field(typing, field.text)
  if field.text == "" then
    text.label(layout.inset(room, 6, 0), field.placeholder, { size = 14, color = "#857c70" })
  end
  scroll.clipped(room, ui.label, {
    text = field.text .. "|",
    literal = true,
    size = 14,
    x = room.x + math.min(room.width - width, 0),
    y = room.y + room.height / 2,
  })
  if field.button and buttons.button(button, field.button, { size = 13 }) then
    ui.request("submit")
  end
end

---@param box base.Box
---@param mods base.ModScreen
local function draw_list(box, mods)
  if mods.field then
    local field
    field, box = unpack(layout.rows(box, { layout.target(30), "*" }))
    draw_field(field, mods.field)
  end
  skin.inset(box)
  scroll.list(
    "mods" .. mods.tab,
    layout.inset(box, 6),
    #mods.rows,
    { height = layout.target(28) },
    function(row, number)
      draw_mod(row, number, mods)
    end
  )
end

---@param box base.Box
---@param mods base.ModScreen
local function draw_selection(box, mods)
  if #mods.buttons > 0 then
    local row
    box, row = unpack(layout.rows(box, { "*", layout.target(32) }))
    for number, cell in ipairs(layout.columns(row, math.max(#mods.buttons, 2))) do
      local label = mods.buttons[number]
      if label and buttons.button(cell, label, { size = 13, disabled = mods.progress ~= nil }) then
        ui.request("press", number)
      end
    end
  end
  draw_details(box, mods)
end

---@param box base.Box
---@param mods base.ModScreen
---@param hint_height number
local function draw_footer(box, mods, hint_height)
  local hint, button = unpack(layout.columns(box, { "*", 100 }))
  if mods.progress then
    local bar = layout.centered(hint.width - 8, 18, hint)
    skin.bar(bar, mods.progress, { color = "#b88a40", fade = "#6e4a1c" })
    text.label(bar, mods.hint, { size = 12, align = "center" })
  else
    text.paragraph(layout.centered(hint.width, hint_height, hint), mods.hint, HINT_LOOK)
  end
  if
    buttons.button(
      layout.centered(button.width, layout.target(32), button),
      mods.progress and "Cancel" or "Close"
    )
  then
    ui.request(mods.progress and "cancel" or "close")
  end
end

---@param mods base.ModScreen
function mod_screen.draw(mods)
  skin.backdrop()
  local room = window.centered("mods", 860, screen.is_upright and 720 or 510, { title = "Mods" })
  local hint_height = text.height(mods.hint, room.width - 106, HINT_LOOK)
  local tabs, body, footer =
    unpack(layout.rows(room, { layout.target(30), "*", math.max(layout.target(32), hint_height) }))
  for number, cell in ipairs(layout.columns(tabs, #mods.tabs, 4)) do
    if buttons.button(cell, mods.tabs[number], { selected = number == mods.tab, size = 13 }) then
      scroll.reset("mod")
      ui.request("tab", number)
    end
  end
  local parts = screen.is_upright and layout.rows(body, { "4*", "5*" }, 10)
    or layout.columns(body, { "3*", "4*" }, 16)
  draw_footer(footer, mods, hint_height)
  draw_list(parts[1], mods)
  draw_selection(parts[2], mods)
end

return mod_screen
