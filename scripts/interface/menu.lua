-- The menu that a gate, the map device or a person offers.

local buttons = require("interface.kit.buttons")
local click_guard = require("interface.kit.click_guard")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")
local world_map = require("interface.world_map")

local ROW_HEIGHT = 34
local DETAIL_HEIGHT = 16
local GAP = 4
local PORTRAIT_SIZE = 116
local MAX_HEIGHT = 580
-- A menu with more choices than this can be searched.
local MAX_UNSEARCHED = 12
local SPEECH_LOOK = { size = 15, color = theme.INK, shadow = "none" }
local PLAIN_LOOK = { align = "center" }

---@alias base.MenuRow { index: integer, note: string, details: string[], top: number, height: number }

---The open menu and its rows, which are laid out again only when it, the query or the device changes.
---@type { menu: exile.Menu, key: string, rows: base.MenuRow[], height: number }?
local shown = nil
local query = ""

---@param menu exile.Menu
---@return base.MenuRow[]
---@return number height
local function lay_out(menu)
  local rows, top = {}, 0
  for index, choice in ipairs(menu.choices) do
    if query == "" or ui.matches(ui.translate(choice.label), query) then
      local details = {}
      for line in ((choice.note or "") .. "\n"):gmatch("(.-)\n") do
        details[#details + 1] = line
      end
      local note = table.remove(details, 1)
      local height = layout.target(ROW_HEIGHT + #details * DETAIL_HEIGHT)
      rows[#rows + 1] = { index = index, note = note, details = details, top = top, height = height }
      top = top + height + GAP
    end
  end
  return rows, math.max(top - GAP, 0)
end

---@param box base.Box
---@param choice exile.Choice
---@param row base.MenuRow
---@return boolean is_clicked
local function draw_choice(box, choice, row)
  local is_clicked = buttons.button(box, "", { disabled = choice.disabled })
  local line, details =
    unpack(layout.rows(layout.inset(box, 12, 4), { "*", #row.details * DETAIL_HEIGHT }, 0))
  local label, note =
    unpack(layout.columns(line, { "*", math.min(ui.text_width(row.note, 13), line.width / 2) }))
  text.label(label, choice.label, { size = 15, color = choice.disabled and "#857c70" or nil })
  text.label(note, row.note, { size = 13, align = "right", color = theme.GOLD })
  for index, detail in ipairs(layout.rows(layout.inset(details, 8, 0), #row.details, 0)) do
    text.label(detail, row.details[index], { size = 12, color = "#c8a0e8" })
  end
  return is_clicked
end

---@param box base.Box
---@param is_new boolean
local function draw_choices(box, is_new)
  ---@cast shown -nil
  local menu, rows = shown.menu, shown.rows
  scroll.area("menu", box, shown.height, function(content)
    for _, row in ipairs(rows) do
      local y = content.y + row.top
      if y > box.y + box.height then
        break
      elseif y + row.height > box.y then
        local area = layout.box(content.x, y, content.width, row.height)
        local is_clicked = draw_choice(area, menu.choices[row.index], row)
        -- The second click of a double click that opens the menu must not pick from it.
        if is_clicked or is_new and screen.device ~= "gamepad" and ui.is_hovered(area) then
          click_guard.block(area)
        end
        if is_clicked and not is_new then
          ui.choose(row.index)
        end
      end
    end
  end)
end

---@param box base.Box
---@param menu exile.Menu
---@param portrait_size number
local function draw_speech(box, menu, portrait_size)
  local side, sheet = unpack(layout.columns(box, { portrait_size, "*" }))
  local frame = layout.box(side.x, side.y, portrait_size, portrait_size)
  skin.fill(frame, { color = "#3a3040", fade = "#100c14" })
  skin.icon(frame, menu.portrait or "")
  skin.border(frame)
  skin.parchment(sheet)
  scroll.stack("speech", layout.inset(sheet, 16, 12), function(next_row, width)
    text.paragraph(next_row(text.height(menu.text or "", width, SPEECH_LOOK)), menu.text or "", SPEECH_LOOK)
  end)
end

---@param view exile.Summary
return function(view)
  local menu = view.menu
  if not menu then
    shown = nil
    return
  elseif world_map.is_wanted(view) then
    world_map.draw(view)
    return
  end
  local last = shown and shown.menu
  local is_new = not (
    last
    and last.title == menu.title
    and last.text == menu.text
    and #last.choices == #menu.choices
  )
  if is_new then
    query = ""
    scroll.reset("menu")
    scroll.reset("speech")
  end
  if not (shown and shown.menu == menu and shown.key == screen.device .. query) then
    local rows, height = lay_out(menu)
    shown = { menu = menu, key = screen.device .. query, rows = rows, height = height }
  end
  local width = window.fitting_width(menu.portrait and (screen.is_short and 780 or 600) or 460)
  local portrait_size = (screen.is_short or screen.is_narrow) and 76 or PORTRAIT_SIZE
  local header = (menu.text or "") ~= "" and text.height(menu.text or "", width, PLAIN_LOOK) or 0
  if menu.portrait then
    header =
      math.max(text.height(menu.text or "", width - portrait_size - 38, SPEECH_LOOK) + 26, portrait_size)
  end
  local search_height = #menu.choices > MAX_UNSEARCHED and layout.target(30) or 0
  local tracks = { math.min(header, screen.height * 0.42), search_height, "*" }
  local height = search_height > 0 and MAX_HEIGHT or math.min(tracks[1] + shown.height + 8, MAX_HEIGHT)
  local room, is_closed = window.centered("menu", width, height, { title = menu.title, closable = true })
  local top, search, list = unpack(layout.rows(room, tracks, 8))
  if menu.portrait then
    draw_speech(top, menu, portrait_size)
  elseif header > 0 then
    scroll.area("speech", top, header, function(content)
      text.paragraph(content, menu.text or "", PLAIN_LOOK)
    end)
  end
  draw_choices(list, is_new)
  if search_height > 0 then
    query = field.search("menu", search, query)
  end
  if is_closed then
    ui.choose(nil)
  end
end
