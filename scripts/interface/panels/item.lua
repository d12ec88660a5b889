-- The card of an item that was clicked or tapped, with a button for all that can be done with it.

local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local BUTTONS_HEIGHT = 36

---@param item exile.Possession
---@param action base.Action
---@param button base.Box
local function press(item, action, button)
  local function act()
    ui.request(action.request, { item = item.item })
    state.open.item = nil
  end
  if action.warning then
    cells.ask(item, action.name, action.warning, button, act)
  else
    act()
  end
end

---@param view exile.Summary
local function draw(view)
  local item = nil
  for _, other in ipairs(view.items) do
    item = other.item == state.open.item and other or item
  end
  if not item or not state.open.question and state.takes_back(view) then
    state.open.item = nil
    return
  end
  local card, rival = cells.compare(view, item)
  local is_stacked = view.width < style.NARROW
  local width = is_stacked and math.min(view.width - 24, 380) or 300
  local own, other = tooltip.height(card, width), rival and tooltip.height(rival, width) or 0
  local box = parts.centred(
    view,
    rival and not is_stacked and 2 * width + 6 or is_stacked and width or width + 60,
    (is_stacked and own + other + 6 or math.max(own, other)) + BUTTONS_HEIGHT + 6
  )
  parts.veil(view)
  tooltip.card(parts.box(box.x, box.y, rival and width or box.width, own), card)
  if rival then
    tooltip.card(
      is_stacked and parts.box(box.x, box.y + own + 6, width, other)
        or parts.box(box.x + width + 6, box.y, width, other),
      rival
    )
  end
  local actions, row =
    cells.actions(view, item),
    parts.box(box.x, box.y + box.height - BUTTONS_HEIGHT, box.width, BUTTONS_HEIGHT)
  for index, action in ipairs(actions) do
    local button = parts.column(row, index, #actions)
    local look =
      { chosen = index == 1 and not (action.disabled or action.warning), disabled = action.disabled }
    if click_guard.button(button, action.name, look) then
      press(item, action, button)
    end
  end
  if ui.is_clicked(parts.box(0, 0, view.width, view.height)) then
    state.open.item = nil
  end
end

---@param view exile.Summary
return function(view)
  if state.open.item and not exile.try(draw, view) then
    state.open.item = nil
  end
end
