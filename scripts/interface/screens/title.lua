-- The title screen, over the hideout.

local button_rows = require("interface.screens.button_rows")
local characters = require("interface.screens.characters")
local daily = require("interface.screens.daily")
local defs = require("lib.defs")
local layout = require("interface.kit.layout")
local new_exile = require("interface.screens.new_exile")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local MAX_LOGO_SIZE = 360
local EMBERS = 22

local function do_nothing() end

---The page that is open in place of the main menu.
---@type (fun(on_start: fun()): boolean)?
local page = nil
---What the page calls once it has asked for a game.
---@type fun()
local on_start = do_nothing

---@param next_page fun(on_start: fun()): boolean
---@param afterwards fun()?
---@return fun()
local function page_opener(next_page, afterwards)
  return function()
    characters.reset()
    page = next_page
    on_start = afterwards or do_nothing
  end
end

---Sparks rise through a box, each on a path of its own.
---@param box base.Box
local function draw_embers(box)
  for index = 1, EMBERS do
    local life = (screen.time * (0.05 + index % 5 * 0.015) + index * 0.618) % 1
    local x = box.x + box.width * (index * 0.377 % 1) + 22 * math.sin(screen.time * 0.7 + index)
    local color = theme.with_alpha("#ffa048", math.sin(life * math.pi))
    ui.circle({
      x = x,
      y = box.y + box.height * (1 - life),
      radius = 2 + index % 3,
      corners = 8,
      color = color,
      fade = "#e0400000",
    })
  end
end

---@param box base.Box
local function draw_logo(box)
  local emblem, motto = unpack(layout.rows(box, { "*", 22 }, 0))
  local size = math.floor(math.min(emblem.width, emblem.height, MAX_LOGO_SIZE))
  local x, y = layout.middle(emblem)
  local glow = theme.with_alpha("#b03010", 0.42 + 0.06 * math.sin(screen.time * 1.7))
  local name = layout.box(box.x, y + size * 0.01, box.width, size * 0.25)
  ui.circle({ x = x, y = y, radius = size * 0.62, color = glow, fade = "#b0301000" })
  ui.picture({ model = "skin_logo", x = x, y = y, size = size })
  skin.ribbon(layout.inset(name, 0, size * 0.02), "#060408d8")
  local look = {
    size = math.max(size * 0.19, 8),
    color = "#fff2c4",
    fade = "#b87828",
    align = "center",
    shadow = "outline",
  }
  text.heading(name, defs.game().name, look)
  text.label(
    motto,
    "Nine seals stand between you and home",
    { size = 15, align = "center", color = "#d8c8a8", shadow = "outline" }
  )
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
    button_rows.add(rows, "Continue", load_latest)
  end
  if latest then
    button_rows.add(rows, "Characters", page_opener(characters.list))
  end
  button_rows.add(rows, "New game", page_opener(new_exile), is_packed and #rows > 1)
  if defs.game().home == "base:hideout" then
    button_rows.add(rows, "Daily challenge", page_opener(daily))
  end
  local character_page = latest and characters.list or new_exile
  if not ui.in_browser then
    button_rows.add(rows, "Host", page_opener(character_page, ui.open_hosting))
  end
  button_rows.add(rows, "Join", page_opener(character_page, ui.open_joining), not ui.in_browser)
  button_rows.add(rows, "Settings", open_settings)
  button_rows.add(rows, "Mods", ui.open_mods, is_packed)
  if ui.has_other_games then
    button_rows.add(rows, "Games", ui.open_games, true)
  end
  if not ui.in_browser then
    button_rows.add(rows, "Quit", ui.quit, is_packed)
  end
  return rows
end

---Darkens the screen behind the logo and the menu, and returns their boxes. A wide screen keeps one side for the camp.
---@param height number That of the menu.
---@return base.Box logo
---@return base.Box menu
local function lay_out(height)
  local all = layout.screen()
  if screen.is_short then
    local left, right = unpack(layout.columns(layout.inset(all, 16), 2))
    skin.fill(all, { color = "#040308e0", fade = "#04030890", sideways = true, solid = true })
    return left, layout.centered(360, height, right)
  end
  local column = all
  if screen.width >= 1000 then
    local side, edge = unpack(layout.columns(all, { math.max(screen.width * 0.4, 480), 260, "*" }, 0))
    column = layout.box(side.x + 30, 0, side.width, screen.height)
    skin.fill(all, { solid = true })
    skin.fill(side, { color = "#040308f0", fade = "#040308d0", sideways = true })
    skin.fill(edge, { color = "#040308d0", fade = "#04030800", sideways = true })
    ui.keep_in_view(layout.box(side.width, 0, screen.width - side.width, screen.height))
  else
    skin.fill(all, { color = "#040308e0", fade = "#04030880", solid = true })
  end
  local block = layout.centered(460, MAX_LOGO_SIZE + 40 + height, layout.inset(column, 8, 14))
  local logo, menu = unpack(layout.rows(block, { "*", height }, 18))
  return logo, layout.centered(260, height, menu)
end

---@param view exile.Summary
return function(view)
  if not view.on_title then
    return
  end
  ui.focus()
  if page then
    skin.backdrop("#040308c0")
    page = not page(on_start) and page or nil
    return
  end
  local rows = menu_rows(screen.is_short)
  local logo, menu = lay_out(#rows * (layout.target(38) + 6) - 6)
  draw_embers(layout.box(logo.x, 0, logo.width, screen.height))
  draw_logo(logo)
  button_rows.draw(menu, rows, 17)
  if view.key == "enter" and not state.open.screen then
    rows[1][1].action()
  end
end
