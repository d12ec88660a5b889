-- The menu that a gate, the map device or a person offers, a page at a time.

local boxes = require("interface.boxes")
local click_guard = require("interface.click_guard")
local sizes = require("interface.sizes")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 34
local DETAIL_HEIGHT = 16
local FOOTER_MARGIN = 16
local PORTRAIT_SIZE = 120
-- A menu with more pages than this gets buttons that skip this many at once.
local PAGE_SKIP = 10

---The open menu and its pages, which are laid out again only when the menu or the room for it changes.
---@type { menu: exile.Menu, room: number, pages: { first: integer, last: integer, height: number }[] }?
local layout = nil
local page = 1

---Splits a choice's note into its first line and the rest.
---@param choice exile.Choice
---@return string note
---@return string[] details
local function split_note(choice)
  local details = {}
  for line in ((choice.note or "") .. "\n"):gmatch("(.-)\n") do
    details[#details + 1] = line
  end
  local note = table.remove(details, 1)
  return note, details
end

---@param view exile.Summary
---@param choice exile.Choice
---@return number
local function height_of(view, choice)
  local _, details = split_note(choice)
  return sizes.target(view, ROW_HEIGHT + #details * DETAIL_HEIGHT, 4)
end

---@param view exile.Summary
---@param choices exile.Choice[]
---@param room number
---@return { first: integer, last: integer, height: number }[]
local function paginate(view, choices, room)
  local pages = { { first = 1, last = 0, height = 0 } }
  for index, choice in ipairs(choices) do
    local height = height_of(view, choice)
    if pages[#pages].height > 0 and pages[#pages].height + height > room then
      pages[#pages + 1] = { first = index, height = 0 }
    end
    pages[#pages].last = index
    pages[#pages].height = pages[#pages].height + height
  end
  return pages
end

---@param box base.Box
---@param choice exile.Choice
---@return boolean is_clicked
local function draw_choice(box, choice)
  local is_clicked = widgets.button(box, "", { disabled = choice.disabled })
  local note, details = split_note(choice)
  local y = box.y + (box.height - #details * DETAIL_HEIGHT) / 2
  local room = math.max(box.width - 28 - ui.text_width(note, 13), 1)
  ui.label({
    text = choice.label,
    x = box.x + 10,
    y = y,
    size = 15,
    width = room,
    color = choice.disabled and "#6a645c" or nil,
  })
  ui.label({
    text = note,
    x = box.x + box.width - 10,
    y = y,
    size = 13,
    align = "right",
    color = theme.GOLD,
  })
  for number, line in ipairs(details) do
    ui.label({
      text = line,
      x = box.x + 22,
      y = y + 2 + number * DETAIL_HEIGHT,
      size = 12,
      width = math.max(box.width - 30, 1),
      color = "#c8a0e8",
    })
  end
  return is_clicked
end

---@param one exile.Menu
---@param other exile.Menu
---@return boolean
local function is_same_menu(one, other)
  return one.title == other.title and one.text == other.text and #one.choices == #other.choices
end

---@param view exile.Summary
---@param box base.Box
---@param pages integer
local function draw_pager(view, box, pages)
  if pages <= PAGE_SKIP then
    page = widgets.pager(boxes.new(box.x, box.y, 150, box.height), page, pages)
    return
  end
  local width = math.min(box.width, 270)
  local skip = sizes.target(view, 36)
  page = widgets.pager(boxes.new(box.x + skip + 6, box.y, width - 2 * skip - 12, box.height), page, pages)
  if widgets.button(boxes.new(box.x, box.y, skip, box.height), "<<") then
    page = math.max(page - PAGE_SKIP, 1)
  elseif widgets.button(boxes.new(box.x + width - skip, box.y, skip, box.height), ">>") then
    page = math.min(page + PAGE_SKIP, pages)
  end
end

---@param view exile.Summary
return function(view)
  local menu = view.menu
  if not menu then
    layout = nil
    return
  end
  local is_new = not (layout and is_same_menu(layout.menu, menu))
  if is_new then
    page = 1
  end
  local width = math.min(menu.portrait and 600 or 460, view.width - 8)
  local is_short = view.device == "touch" and view.height < 500
  if is_short and menu.portrait then
    width = math.min(800, view.width - 8)
  end
  local button_height = sizes.target(view, 30)
  local footer_height = button_height + FOOTER_MARGIN
  local portrait_size = 0
  if menu.portrait then
    portrait_size = (is_short or view.width < theme.NARROW_WIDTH) and PORTRAIT_SIZE * 0.7 or PORTRAIT_SIZE
  end
  local indent = portrait_size > 0 and portrait_size + 12 or 0
  local header_height = 62
    + math.max(#widgets.wrap(menu.text or "", 14, width - 28 - indent) * 19, portrait_size)
  local height = math.min(view.height - 8, 620) - header_height - footer_height
  if not (layout and layout.menu == menu and layout.room == height) then
    layout = { menu = menu, room = height, pages = paginate(view, menu.choices, height) }
  end
  local pages = layout.pages
  local shown = pages[math.min(page, #pages)]
  local box = boxes.centred(view, width, #pages > 1 and 620 or header_height + footer_height + shown.height)
  local room = widgets.titled_window(box, menu.title)
  ui.focus()
  if menu.portrait then
    local frame = boxes.new(room.x, room.y, portrait_size, portrait_size)
    widgets.fill(frame, { color = "#3a3040", fade = "#100c14" })
    ui.picture({
      model = menu.portrait,
      x = room.x + portrait_size / 2,
      y = room.y + portrait_size / 2,
      size = portrait_size,
    })
    widgets.fill(frame, { border = theme.FRAME })
  end
  widgets.paragraph(
    boxes.new(room.x + indent, room.y, room.width - indent, 0),
    menu.text or "",
    { size = 14, centred = portrait_size == 0 }
  )

  local y = box.y + header_height
  local footer_y = box.y + box.height - footer_height + 4
  for index = shown.first, shown.last do
    local choice = menu.choices[index]
    local row = boxes.new(room.x, y, room.width, height_of(view, choice) - 4)
    local is_clicked = draw_choice(row, choice)
    -- The second click of a double click that opens the menu must not pick from it.
    if is_clicked or is_new and view.device ~= "gamepad" and ui.is_hovered(row) then
      click_guard.block(row)
    end
    if is_clicked and not is_new then
      ui.choose(index)
    end
    y = y + height_of(view, choice)
  end
  draw_pager(view, boxes.new(room.x, footer_y, room.width - 100, button_height), #pages)
  if
    widgets.button(boxes.new(room.x + room.width - 90, footer_y, 90, button_height), "Close")
    or state.consume_back(view)
  then
    ui.choose(nil)
  end
end
