-- The menu that a gate, the map device or a person offers, a page at a time.

local style = require("interface.style")

local ROW, FOOT, LINE, PORTRAIT = 30, 42, 19, 120

local page = 1

---@param area exile.Panel
---@param text string
---@param is_enabled boolean
---@return boolean is_clicked
local function button(area, text, is_enabled)
  local is_lit = is_enabled and ui.is_hovered(area)
  local x, y, width, height = area.x, area.y, area.width, area.height
  ui.panel({
    x = x,
    y = y,
    width = width,
    height = height,
    color = is_lit and "#e3c27e30" or "#ffffff08",
    border = is_lit and style.FRAME or nil,
  })
  ui.label({
    text = text,
    x = x + 10,
    y = y + height / 2,
    size = 15,
    color = is_enabled and style.TEXT or "#6a645c",
  })
  return ui.is_clicked(area) and is_enabled
end

---@param text string
---@param width number
---@return string[]
local function wrapped(text, width)
  local lines = {}
  for word in text:gmatch("%S+") do
    local longer = lines[1] and lines[#lines] .. " " .. word
    if longer and ui.text_width(longer, 14) <= width then
      lines[#lines] = longer
    else
      lines[#lines + 1] = word
    end
  end
  return lines
end

---@param view exile.Summary
return function(view)
  local menu = view.menu
  if not menu then
    page = 1
    return
  end
  local width, indent = math.min(440, view.width - 16), menu.portrait and PORTRAIT + 12 or 0
  local lines = wrapped(menu.text or "", width - indent - 32)
  local head = math.max(50 + #lines * LINE, indent + 8)
  local rows = math.min(#menu.choices, math.max(math.floor((view.height - head - FOOT - 16) / ROW), 1), 12)
  local pages, height = math.ceil(#menu.choices / math.max(rows, 1)), head + rows * ROW + FOOT
  local x, y = (view.width - width) / 2, (view.height - height) / 2
  local middle = x + (width + indent) / 2
  style.window(x, y, width, height)
  if menu.portrait then
    ui.panel({
      x = x + 12,
      y = y + 12,
      width = PORTRAIT,
      height = PORTRAIT,
      color = "#3a3040",
      fade = "#100c14",
    })
    ui.picture({
      model = menu.portrait,
      x = x + 12 + PORTRAIT / 2,
      y = y + 12 + PORTRAIT / 2,
      size = PORTRAIT,
    })
    ui.panel({ x = x + 12, y = y + 12, width = PORTRAIT, height = PORTRAIT, border = style.FRAME })
  end
  ui.label({ text = menu.title, x = middle, y = y + 24, size = 21, align = "centre", color = style.GOLD })
  for number, line in ipairs(lines) do
    ui.label({ text = line, x = middle, y = y + 31 + number * LINE, size = 14, align = "centre" })
  end

  page = math.max(1, math.min(page, pages))
  for row = 1, math.min(rows, #menu.choices - (page - 1) * rows) do
    local index, top = (page - 1) * rows + row, y + head + (row - 1) * ROW
    local choice = menu.choices[index]
    if
      button({ x = x + 12, y = top, width = width - 24, height = ROW - 3 }, choice.label, not choice.disabled)
    then
      ui.choose(index)
    end
    ui.label({
      text = choice.note or "",
      x = x + width - 22,
      y = top + ROW / 2 - 1,
      size = 13,
      align = "right",
      color = style.DIM,
    })
  end
  local bottom = y + height - FOOT + 5
  if button({ x = x + width - 76, y = bottom, width = 64, height = ROW - 3 }, "Close", true) then
    ui.choose(nil)
  end
  if
    pages > 1
    and button(
      { x = x + 12, y = bottom, width = 120, height = ROW - 3 },
      "More  " .. page .. "/" .. pages,
      true
    )
  then
    page = page % pages + 1
  end
end
