-- The window that holds the hero's panels, its tabs, and the keys that open and close it.

local cells = require("interface.panels.cells")
local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")

local open = state.open

local TABS = {
  { id = "bag", name = "Bag", draw = require("interface.panels.bag") },
  { id = "hero", name = "Hero", draw = require("interface.panels.hero") },
  { id = "skills", name = "Skills", draw = require("interface.panels.skills").draw },
  { id = "passives", name = "Passives", draw = require("interface.panels.passives"), is_large = true },
  { id = "quests", name = "Quests", draw = require("interface.panels.quests") },
}

---@type string?
local counter = nil

---@param view exile.Summary
---@param panel string?
local function switch(view, panel)
  open.panel, open.item, open.question = panel, nil, nil
  if view.shown.base_counter then
    ui.request("base_leave_counter")
  end
end

---@param view exile.Summary
local function listen(view)
  if view.shown.base_counter ~= counter then
    counter = view.shown.base_counter
    open.panel, open.item = counter and "bag" or open.panel ~= "bag" and open.panel or nil, nil
    open.question, cells.forged = nil, nil
  end
  for _, tab in ipairs(open.screen and {} or TABS) do
    if view.pressed["base:" .. tab.id] then
      switch(view, open.panel ~= tab.id and tab.id or nil)
    end
  end
  if
    view.menu
    or view.hero.life <= 0
    or open.panel and not (open.item or open.question or open.screen) and state.takes_back(view)
  then
    switch(view, nil)
  end
end

---@param view exile.Summary
return function(view)
  if view.shown.base_sheet then
    listen(view)
  end
  for _, shown in ipairs(TABS) do
    if shown.id == open.panel then
      local is_narrow = view.width < style.NARROW
      local box = parts.centred(
        view,
        shown.is_large and 1040 or 800,
        is_narrow and 700 or shown.is_large and 700 or 430
      )
      local tabs = parts.box(box.x + 10, box.y + 10, math.min(box.width - 58, 560), 30)
      ui.focus()
      parts.window(box)
      for index, tab in ipairs(TABS) do
        if parts.button(parts.column(tabs, index, #TABS), tab.name, { chosen = tab == shown, size = 14 }) then
          switch(view, tab.id)
        end
      end
      if parts.button(parts.box(box.x + box.width - 42, box.y + 10, 32, 30), "×", { size = 20 }) then
        switch(view, nil)
      end
      exile.try(shown.draw, view, parts.box(box.x + 12, box.y + 50, box.width - 24, box.height - 62))
      return
    end
  end
end
