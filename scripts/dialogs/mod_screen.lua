-- The mod screen: the list of mods, and the selected mod's details and settings.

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
---@field hint string
---@field rows base.ModRow[]
---@field selected integer
---@field title string
---@field paragraphs base.Paragraph[]
---@field settings { label: string, value: string }[]

local SWITCH_WIDTH = 72
local MAX_NAME_BYTES = 60

local mod_screen = {}

---@param row base.Box
---@param number integer
---@param mods base.ModScreen
local function draw_mod(row, number, mods)
  local mod = mods.rows[number]
  local name, switch = unpack(layout.columns(row, { "*", SWITCH_WIDTH }))
  local look = { size = 13, color = paragraphs.COLORS[mod.status_tone], align = "center" }
  skin.fill(row, { color = number == mods.selected and "#e3c27e38" or "#e3c27e0c" })
  local color = mod.has_errors and theme.BAD or theme.TEXT
  text.label(
    layout.inset(name, 8, 0),
    paragraphs.shortened(mod.name, MAX_NAME_BYTES),
    { size = 15, color = color, literal = true }
  )
  if not mod.can_toggle then
    text.label(switch, mod.status, look)
  elseif buttons.button(switch, mod.status, look) then
    ui.request("toggle", number)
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
    text.heading(
      next_row(30),
      paragraphs.shortened(mods.title, MAX_NAME_BYTES),
      { size = 19, literal = true }
    )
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

---@param mods base.ModScreen
function mod_screen.draw(mods)
  skin.backdrop()
  local room = window.centred("mods", 860, screen.is_upright and 660 or 470, { title = "Mods" })
  local hint_look = { size = 12, color = theme.DIM }
  local hint_height = text.height(mods.hint, room.width - 106, hint_look)
  local body, footer = unpack(layout.rows(room, { "*", math.max(layout.target(32), hint_height) }))
  local hint, close = unpack(layout.columns(footer, { "*", 100 }))
  local parts = screen.is_upright and layout.rows(body, { "4*", "5*" }, 10)
    or layout.columns(body, { "3*", "5*" }, 16)
  text.paragraph(layout.centred(hint.width, hint_height, hint), mods.hint, hint_look)
  if buttons.button(layout.centred(close.width, layout.target(32), close), "Close") then
    ui.request("close")
  end
  skin.inset(parts[1])
  scroll.list(
    "mods",
    layout.inset(parts[1], 6),
    #mods.rows,
    { height = layout.target(28) },
    function(row, number)
      draw_mod(row, number, mods)
    end
  )
  draw_details(parts[2], mods)
end

return mod_screen
