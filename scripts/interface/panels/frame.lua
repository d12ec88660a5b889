-- The window that holds the hero's panels, its tabs, and the keys that open and close it.

local boxes = require("interface.boxes")
local cells = require("interface.panels.cells")
local sizes = require("interface.sizes")
local state = require("interface.state")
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
  local is_touch = view.device == "touch"
  local height = 430
  if shown.is_large or sizes.is_stacked(view) then
    height = is_touch and 820 or 700
  end
  local box = boxes.centred(view, shown.is_large and 1040 or 800, height)
  -- Taller tabs leave less for the margins.
  local margin, gap, bottom = 10, 10, 12
  if is_touch then
    margin, gap, bottom = 6, 4, 6
  end
  local close_width = sizes.target(view, 32)
  local tabs =
    boxes.new(box.x + 10, box.y + margin, math.min(box.width - close_width - 26, 560), sizes.target(view, 30))
  local top = tabs.y + tabs.height + gap
  ui.focus()
  widgets.window(box)
  for index, tab in ipairs(TABS) do
    if widgets.button(boxes.column(tabs, index, #TABS), tab.name, { selected = tab == shown, size = 14 }) then
      switch_to(view, tab.id)
    end
  end
  if
    widgets.button(
      boxes.new(box.x + box.width - close_width - 10, tabs.y, close_width, tabs.height),
      "×",
      { size = 20 }
    )
  then
    switch_to(view, nil)
  end
  exile.try(shown.draw, view, boxes.new(box.x + 12, top, box.width - 24, box.y + box.height - bottom - top))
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
