-- The card beside the atlas or its tree, with a button below it.

local click_guard = require("interface.kit.click_guard")
local layout = require("interface.kit.layout")
local tooltip = require("interface.kit.tooltip")

---@param box base.Box
---@param card base.Card
---@param label string? The button's, if there is one.
---@param is_disabled boolean?
---@return boolean is_clicked
return function(box, card, label, is_disabled)
  local words, button = unpack(layout.rows(box, { "*", label and layout.target(34) or 0 }, 4))
  words.height = math.min(words.height, tooltip.height(card, words.width))
  button.y = words.y + words.height + 4
  tooltip.draw_card(words, card)
  return label ~= nil
    and click_guard.button(button, label, { disabled = is_disabled, selected = not is_disabled })
end
