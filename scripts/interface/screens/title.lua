-- The title screen, over the hideout.

local boxes = require("interface.boxes")
local characters = require("interface.screens.characters")
local defs = require("lib.defs")
local state = require("interface.state")
local new_exile = require("interface.screens.new_exile")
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

---@return base.MenuButton[][]
local function menu_rows()
  local rows = {}
  local latest = ui.saves[1]
  if latest and not latest.problem and #latest.missing_mods == 0 then
    local function load_latest()
      ui.load_game(latest.slot)
    end
    rows[#rows + 1] = { { label = "Continue", action = load_latest } }
  end
  if latest then
    rows[#rows + 1] = { { label = "Characters", action = page_opener(characters.list) } }
  end
  rows[#rows + 1] = { { label = "New game", action = page_opener(new_exile) } }
  local character_page = latest and characters.list or new_exile
  rows[#rows + 1] = {
    { label = "Host", action = page_opener(character_page, ui.open_hosting) },
    { label = "Join", action = page_opener(character_page, ui.open_joining) },
  }
  rows[#rows + 1] = { { label = "Settings", action = open_settings } }
  rows[#rows + 1] = { { label = "Mods", action = ui.open_mods } }
  rows[#rows + 1] = { { label = "Quit", action = ui.quit } }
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
  local rows = menu_rows()
  local x = view.width / 2
  local row_height = is_short and 36 or 46
  local top = math.min(view.height - #rows * row_height - 16, view.height * (is_short and 1 or 0.47))
  draw_logo(view, x, is_short and 52 or view.height * 0.2)
  for index, row in ipairs(rows) do
    local box = boxes.new(x - 120, math.floor(top + (index - 1) * row_height), 240, row_height - 6)
    widgets.menu_row(box, row, { size = 18, selected = index == 1 })
    if index == 1 and view.key == "enter" and not state.open.screen then
      row[1].action()
    end
  end
end
