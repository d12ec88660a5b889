-- The title screen, over the hideout.

local characters = require("interface.screens.characters")
local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")

local function nothing() end

---@type (fun(view: exile.Summary, begun: fun()): boolean)?, fun()
local page, begun = nil, nothing

---@param next_page fun(view: exile.Summary, begun: fun()): boolean
---@param afterwards fun()?
---@return fun()
local function turning_to(next_page, afterwards)
  return function()
    characters.reset()
    page, begun = next_page, afterwards or nothing
  end
end

---@param view exile.Summary
---@param x number
---@param y number
local function draw_name(view, x, y)
  local name, size = exile.get.game(exile.ids.game()[1]).name, view.height < 500 and 46 or 76
  local width = math.max(math.min(view.width - 40, 2 * x - 30), 1)
  ui.circle({
    x = x,
    y = y,
    radius = size * 2.6,
    color = style.faded("#a02810", 0.3 + 0.04 * math.sin(view.time * 1.7)),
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
  ui.label({ text = name, x = x, y = y, size = size, width = width, align = "center", color = style.GOLD })
  parts.rule(x, y + size * 0.62, math.min(width, size * 5))
  ui.label({
    text = "Nine seals stand between you and home",
    x = x,
    y = y + size * 0.62 + 20,
    size = 15,
    width = width,
    align = "center",
    color = style.TEXT,
  })
end

---@return base.Entry[]
local function entries()
  local all, latest = {}, ui.saves[1]
  if latest and not latest.problem and #latest.missing_mods == 0 then
    all[1] = {
      "Continue",
      function()
        ui.load_game(latest.slot)
      end,
    }
  end
  all[#all + 1] = latest and { "Characters", turning_to(characters.list) }
  all[#all + 1] = { "New game", turning_to(characters.create) }
  local choosing = latest and characters.list or characters.create
  all[#all + 1] =
    { "Host", turning_to(choosing, ui.open_hosting), "Join", turning_to(choosing, ui.open_joining) }
  all[#all + 1] = {
    "Settings",
    function()
      state.open.screen = "settings"
    end,
  }
  all[#all + 1] = { "Mods", ui.open_mods }
  all[#all + 1] = { "Quit", ui.quit }
  return all
end

---@param view exile.Summary
return function(view)
  if not view.on_title then
    return
  end
  ui.focus()
  parts.fill(
    parts.box(0, 0, view.width, view.height),
    { color = "#040308c8", fade = "#04030860", solid = true }
  )
  if page then
    page = not page(view, begun) and not state.takes_back(view) and page or nil
    return
  end
  local is_low, all = view.height < 500, entries()
  local x, row = view.width / 2, is_low and 36 or 46
  local top = math.min(view.height - #all * row - 16, view.height * (is_low and 1 or 0.47))
  draw_name(view, x, is_low and 52 or view.height * 0.2)
  for index, entry in ipairs(all) do
    local box = parts.box(x - 120, math.floor(top + (index - 1) * row), 240, row - 6)
    parts.entry(box, entry, { size = 18, chosen = index == 1 })
    if index == 1 and view.key == "enter" and not state.open.screen then
      entry[2]()
    end
  end
end
