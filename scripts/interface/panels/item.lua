-- The card of an item that was clicked or tapped, with a button for all that can be done with it.

local actions = require("interface.panels.actions")
local cells = require("interface.panels.cells")
local click_guard = require("interface.kit.click_guard")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local state = require("interface.state")
local tooltip = require("interface.kit.tooltip")
local window = require("interface.kit.window")

local CARD_WIDTH = 300
local MIN_BUTTON_WIDTH = 100
local GAP = 6

---@param view exile.Summary
---@param item exile.Possession
local function draw(view, item)
  local shown = { cells.compare(view, item) }
  local all = actions.all(view, item)
  local is_stacked = screen.width < 2 * CARD_WIDTH + 20
  local width = math.min(#shown == 2 and not is_stacked and 2 * CARD_WIDTH + GAP or 370, screen.width - 12)
  local card_width = is_stacked and width or (width + GAP) / #shown - GAP
  local heights =
    { tooltip.height(shown[1], card_width), shown[2] and tooltip.height(shown[2], card_width) or 0 }
  local rows = math.ceil(#all / math.floor((width + GAP) / (MIN_BUTTON_WIDTH + GAP)))
  local buttons_height = rows * (layout.target(36) + GAP) - GAP
  local cards_height = is_stacked and heights[1] + heights[2] + GAP or math.max(heights[1], heights[2])
  skin.backdrop()
  ui.focus()
  local box = window.animate("item", layout.centered(width, cards_height + GAP + buttons_height))
  local top, bottom = unpack(layout.rows(box, { "*", buttons_height }, GAP))
  -- A finger's pad for scrolling a card must lie above the area that closes it, and the buttons must get a click first.
  local button_cells = layout.grid(bottom, math.ceil(#all / rows), rows, GAP)
  for index, action in ipairs(all) do
    local look = {
      selected = index == 1 and not (action.disabled or action.warning),
      disabled = action.disabled,
      size = 13,
    }
    if click_guard.button(button_cells[index], action.name, look) then
      actions.run(item, action, button_cells[index])
    end
  end
  if ui.is_clicked(layout.screen()) or window.is_dismissed("item") then
    state.open.item = nil
  end
  local places = is_stacked and layout.rows(top, { heights[1] .. "*", heights[2] .. "*" }, GAP)
    or layout.columns(top, #shown, GAP)
  for index, card in ipairs(shown) do
    places[index].height = math.min(places[index].height, heights[index])
    tooltip.draw_card(places[index], card)
  end
end

---@param view exile.Summary
return function(view)
  local item = nil
  for _, candidate in ipairs(state.open.item and view.items or {}) do
    item = candidate.item == state.open.item and candidate or item
  end
  -- A card that cannot be drawn closes, or it would fail on every frame.
  if not (item and exile.try(draw, view, item)) then
    state.open.item = nil
  end
end
