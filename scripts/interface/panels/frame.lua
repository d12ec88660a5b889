-- The window that holds the hero's panels, its tabs, and the keys that open and close it. On a large screen it docks at
-- the side, with the hero in view.

local bag = require("interface.panels.bag")
local buttons = require("interface.kit.buttons")
local cells = require("interface.panels.cells")
local counters = require("interface.panels.counters")
local dock = require("interface.kit.dock")
local extensions = require("interface.extensions")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local state = require("interface.state")
local window = require("interface.kit.window")

local DOCK_WIDTH = 440
local MAX_DOCK_HEIGHT = 860

local open = state.open

for _, tab in ipairs({
  { id = "bag", name = "Bag", draw = bag.draw },
  { id = "hero", name = "Hero", draw = require("interface.panels.hero") },
  { id = "skills", name = "Skills", draw = require("interface.panels.skills"), large = true },
  { id = "passives", name = "Passives", draw = require("interface.panels.passives"), large = true },
  { id = "quests", name = "Quests", draw = require("interface.panels.quests") },
  { id = "atlas", name = "Atlas", draw = require("interface.panels.atlas"), large = true },
}) do
  tab.input = "base:" .. tab.id
  extensions.add_tab(tab)
end

---The counter that was open on the previous frame.
---@type string?
local previous_counter = nil

---@param view exile.Summary
---@param panel string?
local function switch_to(view, panel)
  extensions.open_tab(panel)
  if view.shown.base_counter then
    ui.request("base_leave_counter")
  end
end

---@param view exile.Summary
local function handle_input(view)
  if view.shown.base_counter ~= previous_counter then
    previous_counter = view.shown.base_counter
    extensions.open_tab(
      previous_counter == "atlas" and "atlas"
        or previous_counter and "bag"
        or open.panel ~= "bag" and open.panel
        or nil
    )
    cells.forge_item = nil
  end
  if view.menu or view.hero.life <= 0 then
    switch_to(view, nil)
  elseif not open.screen and not field.is_typing() then
    for _, tab in ipairs(extensions.tabs) do
      if tab.input and view.pressed[tab.input] then
        switch_to(view, open.panel ~= tab.id and tab.id or nil)
      end
    end
  end
end

---@param side "left"|"right"
---@return base.Box
local function docked(side)
  local left, _, right = unpack(
    layout.columns(
      layout.centered(screen.width, MAX_DOCK_HEIGHT, layout.screen()),
      { DOCK_WIDTH, "*", DOCK_WIDTH },
      0
    )
  )
  dock.leave_free(layout.box(side == "left" and DOCK_WIDTH or 0, 0, screen.width - DOCK_WIDTH, screen.height))
  return side == "left" and left or right
end

---Draws a run of the tabs. Returns the index, among all tabs, of the one that is chosen now.
---@param box base.Box
---@param first integer
---@param last integer
---@param chosen integer
---@return integer
local function draw_tabs(box, first, last, chosen)
  local names = {}
  for index = first, last do
    names[#names + 1] = extensions.tabs[index].name
  end
  return buttons.tabs("panels" .. first, box, names, chosen - first + 1) + first - 1
end

---@param view exile.Summary
---@param index integer
local function draw_window(view, index)
  local tab = extensions.tabs[index]
  local is_docked = bag.is_docked() and not tab.large
  local counter = is_docked and tab.id == "bag" and counters.open(view)
  if counter then
    exile.try(
      counter.draw,
      view,
      (window.draw("counter", docked("left"), { title = counter.name, from = "left" }))
    )
  end
  local box = is_docked and docked("right")
    or tab.large and layout.centered(1400, 900)
    or layout.centered(screen.is_upright and 480 or 860, screen.is_upright and 860 or 520)
  local room, is_closed = window.draw("panels", box, { from = is_docked and "right" or nil })
  local header, content = unpack(layout.rows(room, { layout.target(32), "*" }, screen.is_short and 4 or 8))
  local row, _, close = unpack(
    layout.columns(header, { math.min(header.width - layout.target(32) - 4, 680), "*", layout.target(32) }, 0)
  )
  local chosen
  local in_first_row = buttons.tabs_that_fit(row.width)
  if #extensions.tabs > in_first_row and not screen.is_short then
    local second_row
    second_row, content = unpack(layout.rows(content, { header.height, "*" }, 8))
    chosen = draw_tabs(row, 1, in_first_row, index)
    chosen = draw_tabs(second_row, in_first_row + 1, #extensions.tabs, chosen)
  else
    chosen = draw_tabs(row, 1, #extensions.tabs, index)
  end
  if buttons.button(close, "×", { size = 22 }) or is_closed then
    switch_to(view, nil)
  elseif chosen ~= index then
    switch_to(view, extensions.tabs[chosen].id)
  end
  exile.try(tab.draw, view, content)
  if tab.id == "bag" then
    bag.drop_outside(view, is_docked and dock.area() or nil)
  end
end

---@param view exile.Summary
return function(view)
  if not view.shown.base_sheet then
    return
  end
  handle_input(view)
  for index, tab in ipairs(extensions.tabs) do
    if tab.id == open.panel then
      draw_window(view, index)
      return
    end
  end
  cells.query = ""
end
