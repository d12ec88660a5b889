-- The window that holds the hero's panels, its tabs, and the keys that open and close it.

local boxes = require("interface.boxes")
local cells = require("interface.panels.cells")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local open = state.open

local TABS = {
  { id = "bag", name = "Bag", draw = require("interface.panels.bag") },
  { id = "hero", name = "Hero", draw = require("interface.panels.hero") },
  { id = "skills", name = "Skills", draw = require("interface.panels.skills").draw },
  { id = "passives", name = "Passives", draw = require("interface.panels.passives"), is_large = true },
  { id = "quests", name = "Quests", draw = require("interface.panels.quests") },
}

---The counter that was open on the previous frame.
---@type string?
local previous_counter = nil

---@param view exile.Summary
---@param panel string?
local function switch_to(view, panel)
  open.panel = panel
  open.item = nil
  open.question = nil
  if view.shown.base_counter then
    ui.request("base_leave_counter")
  end
end

---@param view exile.Summary
local function handle_input(view)
  if view.shown.base_counter ~= previous_counter then
    previous_counter = view.shown.base_counter
    if previous_counter then
      open.panel = "bag"
    elseif open.panel == "bag" then
      open.panel = nil
    end
    open.item = nil
    open.question = nil
    cells.forge_item = nil
    open.question = nil
    cells.forge_item = nil
  end
  if not open.screen then
    for _, tab in ipairs(TABS) do
      if view.pressed["base:" .. tab.id] then
        switch_to(view, open.panel ~= tab.id and tab.id or nil)
      end
    end
  end
  local is_on_top = open.panel and not (open.item or open.question or open.screen)
  if view.menu or view.hero.life <= 0 then
    switch_to(view, nil)
  elseif is_on_top and state.consume_back(view) then
    switch_to(view, nil)
  end
end

---@param view exile.Summary
---@param shown { draw: fun(view: exile.Summary, box: base.Box), is_large: boolean? } One of `TABS`.
local function draw_window(view, shown)
  local is_tall = shown.is_large or view.width < theme.NARROW_WIDTH
  local box = boxes.centred(view, shown.is_large and 1040 or 800, is_tall and 700 or 430)
  local tabs = boxes.new(box.x + 10, box.y + 10, math.min(box.width - 58, 560), 30)
  ui.focus()
  widgets.window(box)
  for index, tab in ipairs(TABS) do
    if widgets.button(boxes.column(tabs, index, #TABS), tab.name, { selected = tab == shown, size = 14 }) then
      switch_to(view, tab.id)
    end
  end
  if widgets.button(boxes.new(box.x + box.width - 42, box.y + 10, 32, 30), "×", { size = 20 }) then
    switch_to(view, nil)
  end
  exile.try(shown.draw, view, boxes.new(box.x + 12, box.y + 50, box.width - 24, box.height - 62))
end

---@param view exile.Summary
return function(view)
  if view.shown.base_sheet then
    handle_input(view)
  end
  for _, tab in ipairs(TABS) do
    if tab.id == open.panel then
      draw_window(view, tab)
      return
    end
  end
end
