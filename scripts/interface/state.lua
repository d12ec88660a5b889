-- Which panels and screens are open. This is local to the player, and is reset by a reload.

---@class base.Open
---@field panel? "bag"|"hero"|"skills"|"passives"|"quests"
---@field item? exile.Entity # The item whose card is open.
---@field question? base.Question
---@field screen? "pause"|"settings"|"help"|"chat"
---@field closed_at? number # When the back key last closed something.
---@field chat_shown_at? number # When the chat's messages were last drawn.
local open = {}

local state = { open = open }

---Returns true if the back key was pressed on this frame. Only the first caller gets the press.
---@param view exile.Summary
---@return boolean
function state.consume_back(view)
  if view.pressed["base:back"] ~= true or open.closed_at == view.time then
    return false
  end
  open.closed_at = view.time
  return true
end

return state
