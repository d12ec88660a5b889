-- The title screen, over the hideout.

local boxes = require("interface.boxes")
local characters = require("interface.screens.characters")
local defs = require("lib.defs")
local new_exile = require("interface.screens.new_exile")
local sizes = require("interface.sizes")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local function do_nothing() end

---The page that is open in place of the main menu.
---@type (fun(view: exile.Summary, on_start: fun()): boolean)?
local page = nil
---What the page calls once it has asked for a game.
---@type fun()
local on_start = do_nothing

---@param next_page fun(view: exile.Summary, on_start: fun()): boolean
---@param afterwards fun()?
---@return fun()
local function page_opener(next_page, afterwards)
  return function()
    characters.reset()
    page = next_page
    on_start = afterwards or do_nothing
  end
end

---@param view exile.Summary
---@param x number
---@param y number
local function draw_logo(view, x, y)
  local name = defs.game().name
  local size = view.height < 500 and 46 or 76
  local width = math.max(math.min(view.width - 40, 2 * x - 30), 1)
  ui.circle({
    x = x,
    y = y,
    radius = size * 2.6,
    color = theme.with_alpha("#a02810", 0.3 + 0.04 * math.sin(view.time * 1.7)),
    fade = "#a0281000",
  })
  ui.label({
    text = name,
    x = x + 2,
    y = y + 3,
    size = size,
    width = width,
    align = "center",
    color = "#200404",
  })
  ui.label({ text = name, x = x, y = y, size = size, width = width, align = "center", color = theme.GOLD })
  widgets.divider(x, y + size * 0.62, math.min(width, size * 5))
  ui.label({
    text = "Nine seals stand between you and home",
    x = x,
    y = y + size * 0.62 + 20,
    size = 15,
    width = width,
    align = "center",
    color = theme.TEXT,
  })
end

local function open_settings()
  state.open.screen = "settings"
end

---@param is_packed boolean Whether entries share rows, for want of height.
---@return base.MenuButton[][]
local function menu_rows(is_packed)
  local rows = {}
  local latest = ui.saves[1]
  if latest and not latest.problem and #latest.missing_mods == 0 then
    local function load_latest()
      ui.load_game(latest.slot)
    end
    widgets.add_entry(rows, "Continue", load_latest)
  end
  if latest then
    widgets.add_entry(rows, "Characters", page_opener(characters.list))
  end
  widgets.add_entry(rows, "New game", page_opener(new_exile), is_packed and #rows > 1)
  local character_page = latest and characters.list or new_exile
  if not ui.in_browser then
    widgets.add_entry(rows, "Host", page_opener(character_page, ui.open_hosting))
  end
  widgets.add_entry(rows, "Join", page_opener(character_page, ui.open_joining), not ui.in_browser)
  widgets.add_entry(rows, "Settings", open_settings)
  widgets.add_entry(rows, "Mods", ui.open_mods, is_packed)
  if not ui.in_browser then
    widgets.add_entry(rows, "Quit", ui.quit, is_packed)
  end
  return rows
end

---@param view exile.Summary
return function(view)
  if not view.on_title then
    return
  end
  ui.focus()
  widgets.fill(
    boxes.new(0, 0, view.width, view.height),
    { color = "#040308c8", fade = "#04030860", solid = true }
  )
  if page then
    local is_closed = page(view, on_start)
    if is_closed or state.consume_back(view) then
      page = nil
    end
    return
  end
  local is_short = view.height < 500
  local is_packed = is_short and view.device == "touch"
  local rows = menu_rows(is_packed)
  local width = is_packed and 340 or 240
  local x = view.width / 2
  local row_height = sizes.target(view, is_short and 36 or 46, 6)
  local top = math.min(view.height - #rows * row_height - 16, view.height * (is_short and 1 or 0.47))
  draw_logo(view, x, is_short and 52 or view.height * 0.2)
  for index, row in ipairs(rows) do
    local box = boxes.new(x - width / 2, math.floor(top + (index - 1) * row_height), width, row_height - 6)
    widgets.menu_row(box, row, { size = 18, selected = index == 1 })
    if index == 1 and view.key == "enter" and not state.open.screen then
      row[1].action()
    end
  end
end
