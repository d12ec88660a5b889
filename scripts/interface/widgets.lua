-- The widgets in the game's look: windows, buttons, bars and paragraphs.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local theme = require("interface.theme")

local MAX_CACHED_PARAGRAPHS = 400

---@alias base.ButtonLook { disabled: boolean?, selected: boolean?, size: number?, color: string? }

local widgets = {}

---@param box base.Box
---@param look { color: string?, fade: string?, border: string?, solid: boolean? }
function widgets.fill(box, look)
  ui.panel({
    x = box.x,
    y = box.y,
    width = box.width,
    height = box.height,
    color = look.color,
    fade = look.fade,
    border = look.border,
    solid = look.solid,
  })
end

---Dims everything that was drawn before, and keeps the pointer from it.
---@param view exile.Summary|base.DialogScreen
---@param color string?
function widgets.backdrop(view, color)
  widgets.fill(boxes.new(0, 0, view.width, view.height), { color = color or "#04030890", solid = true })
end

---@param x number
---@param y number
---@param radius number
function widgets.stud(x, y, radius)
  ui.circle({ x = x, y = y, radius = radius + 1.5, corners = 4, color = "#0a0808" })
  ui.circle({ x = x, y = y, radius = radius, corners = 4, color = "#f4dca0", fade = "#7a5c28" })
end

---@param box base.Box
function widgets.window(box)
  widgets.fill(boxes.inset(box, -2), { color = "#000000a0" })
  widgets.fill(box, { color = "#221a1cfb", fade = "#0c090cfb", border = "#8a7044", solid = true })
  widgets.fill(boxes.inset(box, 3), { border = "#3a2e20" })
  for corner = 0, 3 do
    widgets.stud(
      box.x + 2 + corner % 2 * (box.width - 4),
      box.y + 2 + math.floor(corner / 2) * (box.height - 4),
      5
    )
  end
end

---A horizontal line with a stud in its middle.
---@param x number The x of the middle.
---@param y number
---@param width number
function widgets.divider(x, y, width)
  ui.line({ from = { x = x - width / 2, y = y }, to = { x = x + width / 2, y = y }, color = theme.FRAME })
  widgets.stud(x, y, 3)
end

---Draws a window with a title, and returns the box for its content.
---@param box base.Box
---@param title string
---@return base.Box
function widgets.titled_window(box, title)
  local middle = box.x + box.width / 2
  widgets.window(box)
  ui.label({
    text = title,
    x = middle,
    y = box.y + 24,
    size = 21,
    align = "center",
    color = theme.GOLD,
    width = math.max(box.width - 30, 1),
  })
  widgets.divider(middle, box.y + 43, box.width * 0.6)
  return boxes.new(box.x + 14, box.y + 54, box.width - 28, box.height - 66)
end

---@param box base.Box
---@param text string
---@param look base.ButtonLook?
---@return boolean is_clicked
function widgets.button(box, text, look)
  look = look or {}
  local is_hovered = not look.disabled and ui.is_hovered(box)
  local color = "#382a24"
  if look.selected then
    color = "#6a3c20"
  elseif is_hovered then
    color = "#544030"
  elseif look.disabled then
    color = "#181416"
  end
  local border = theme.FRAME
  if is_hovered or look.selected then
    border = theme.GOLD
  elseif look.disabled then
    border = "#302820"
  end
  widgets.fill(box, { color = color, fade = look.selected and "#341a10" or "#161010", border = border })
  ui.label({
    text = text,
    x = box.x + box.width / 2,
    y = box.y + box.height / 2,
    size = look.size or 15,
    width = math.max(box.width - 10, 1),
    align = "center",
    color = look.disabled and "#6a645c" or look.color or theme.TEXT,
  })
  return ui.is_clicked(box) and not look.disabled
end

---@alias base.MenuButton { label: string, action: fun() }

---Adds a button to a menu, in a new row or beside the last.
---@param rows base.MenuButton[][]
---@param label string
---@param action fun()
---@param shares_row boolean?
function widgets.add_entry(rows, label, action, shares_row)
  if not shares_row then
    rows[#rows + 1] = {}
  end
  table.insert(rows[#rows], { label = label, action = action })
end

---One row of a menu: its buttons, side by side.
---@param box base.Box
---@param buttons base.MenuButton[]
---@param look base.ButtonLook
function widgets.menu_row(box, buttons, look)
  for index, button in ipairs(buttons) do
    if widgets.button(boxes.column(box, index, #buttons), button.label, look) then
      button.action()
    end
  end
end

---@param box base.Box
---@param share number
---@param color string
---@param fade string
function widgets.bar(box, share, color, fade)
  widgets.fill(boxes.inset(box, -1), { color = "#08070bd8", border = theme.FRAME })
  widgets.fill(
    boxes.new(box.x, box.y, box.width * math.min(share, 1), box.height),
    { color = color, fade = fade }
  )
end

---Draws the page number between two arrows, if there are several pages. Returns the page to show.
---@param box base.Box
---@param page integer
---@param pages integer
---@return integer
function widgets.pager(box, page, pages)
  pages = math.max(pages, 1)
  page = math.min(page, pages)
  if pages > 1 then
    ui.label({
      text = page .. " / " .. pages,
      x = box.x + box.width / 2,
      y = box.y + box.height / 2,
      size = 13,
      align = "center",
    })
    if widgets.button(boxes.column(box, 1, 3), "<") then
      page = page - 1
    end
    if widgets.button(boxes.column(box, 3, 3), ">") then
      page = page + 1
    end
    page = (page - 1) % pages + 1
  end
  return page
end

---Draws entries side by side. If there are more than `per_page`, a button after them turns the page.
---@generic T
---@param view exile.Summary
---@param box base.Box
---@param entries T[]
---@param per_page integer
---@param page integer
---@param draw fun(box: base.Box, entry: T)
---@return integer page
function widgets.paged_row(view, box, entries, per_page, page, draw)
  local fitting = math.floor((box.width + 6) / (sizes.FINGER + 6))
  if view.device == "touch" and #entries > math.min(per_page, fitting) then
    per_page = math.max(math.min(per_page, fitting - 1), 1)
  end
  local pages = math.ceil(#entries / per_page)
  local room = box
  if pages > 1 then
    local width = sizes.target(view, 28)
    room = boxes.new(box.x, box.y, box.width - width - 6, box.height)
    if widgets.button(boxes.new(box.x + box.width - width, box.y, width, box.height), ">") then
      page = page + 1
    end
  end
  if page > pages then
    page = 1
  end
  for index = 1, math.min(per_page, #entries - (page - 1) * per_page) do
    draw(boxes.column(room, index, math.min(#entries, per_page)), entries[(page - 1) * per_page + index])
  end
  return page
end

---@type table<string, string[]>
local wrap_cache = {}
local cached_count = 0

---Translates a text, and breaks it into lines.
---@param text string
---@param size number
---@param width number
---@param is_literal boolean? Leaves the text untranslated.
---@return string[]
function widgets.wrap(text, size, width, is_literal)
  local translated = is_literal and text or ui.translate(text)
  local key = size .. " " .. math.floor(width) .. " " .. translated
  if not wrap_cache[key] then
    local lines = {}
    for word in translated:gmatch("%S+") do
      local longer = lines[1] and lines[#lines] .. " " .. word
      if longer and ui.text_width(longer, size) <= width then
        lines[#lines] = longer
      else
        lines[#lines + 1] = word
      end
    end
    if cached_count >= MAX_CACHED_PARAGRAPHS then
      wrap_cache = {}
      cached_count = 0
    end
    wrap_cache[key] = lines
    cached_count = cached_count + 1
  end
  return wrap_cache[key]
end

---Draws a text from the top of a box down. Returns the height that it took.
---@param box base.Box
---@param text string
---@param look { size: number, color: string?, centred: boolean? }
---@return number
function widgets.paragraph(box, text, look)
  local lines = widgets.wrap(text, look.size, box.width)
  local step = look.size + 5
  for number, line in ipairs(lines) do
    ui.label({
      text = line,
      literal = true,
      x = box.x + (look.centred and box.width / 2 or 0),
      y = box.y + (number - 0.5) * step,
      size = look.size,
      color = look.color,
      align = look.centred and "center" or "left",
    })
  end
  return #lines * step
end

return widgets
