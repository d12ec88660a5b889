-- The card of an item that was clicked or tapped, with a button for all that can be done with it.

local boxes = require("interface.boxes")
local cells = require("interface.panels.cells")
local click_guard = require("interface.click_guard")
local sizes = require("interface.sizes")
local state = require("interface.state")
local tooltip = require("interface.tooltip")
local widgets = require("interface.widgets")

local BUTTONS_HEIGHT = 36

---@param item exile.Possession
---@param action base.ItemAction
---@param button base.Box
local function run_action(item, action, button)
  local function send()
    ui.request(action.request, { item = item.item })
    state.open.item = nil
  end
  if action.warning then
    cells.confirm(item, action.name, action.warning, button, send)
  else
    send()
  end
end

---@param view exile.Summary
local function draw(view)
  local item = nil
  for _, candidate in ipairs(view.items) do
    if candidate.item == state.open.item then
      item = candidate
    end
  end
  if not item or not state.open.question and state.consume_back(view) then
    state.open.item = nil
    return
  end
  local card, worn_card = cells.compare(view, item)
  local is_stacked = sizes.is_stacked(view)
  local width = is_stacked and math.min(view.width - 24, 380) or 300
  local card_height = tooltip.height(card, width)
  local worn_height = worn_card and tooltip.height(worn_card, width) or 0
  local total_width = width
  if not is_stacked then
    total_width = worn_card and 2 * width + 6 or width + 60
  end
  local cards_height = is_stacked and card_height + worn_height + 6 or math.max(card_height, worn_height)
  local box = boxes.centred(view, total_width, cards_height + sizes.target(view, BUTTONS_HEIGHT) + 6)
  widgets.backdrop(view)
  tooltip.draw_card(boxes.new(box.x, box.y, worn_card and width or box.width, card_height), card)
  if worn_card then
    tooltip.draw_card(
      is_stacked and boxes.new(box.x, box.y + card_height + 6, width, worn_height)
        or boxes.new(box.x + width + 6, box.y, width, worn_height),
      worn_card
    )
  end
  local actions = cells.actions(view, item)
  local row = sizes.footer(view, box, BUTTONS_HEIGHT)
  for index, action in ipairs(actions) do
    local button = boxes.column(row, index, #actions)
    local look =
      { selected = index == 1 and not (action.disabled or action.warning), disabled = action.disabled }
    if click_guard.button(button, action.name, look) then
      run_action(item, action, button)
    end
  end
  if ui.is_clicked(boxes.new(0, 0, view.width, view.height)) then
    state.open.item = nil
  end
end

---@param view exile.Summary
return function(view)
  if not state.open.item then
    return
  end
  -- A card that cannot be drawn closes, or it would fail on every frame.
  local ok = exile.try(draw, view)
  if not ok then
    state.open.item = nil
  end
end
