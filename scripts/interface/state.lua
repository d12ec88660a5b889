-- What is open. It is the player's alone, and starts afresh with each reload.

---@class base.Open
---@field panel? "bag"|"hero"|"skills"|"passives"|"quests"
---@field item? exile.Entity # The one whose card is open.
---@field question? base.Question
---@field screen? "pause"|"settings"|"help"|"chat"
---@field closed_at? number # When the back key last closed something.
local open = {}

local state = { open = open }

---Whether the back key went down, and nothing has answered it yet. Asking answers it.
---@param view exile.Summary
---@return boolean
function state.takes_back(view)
  local is_free = view.pressed["base:back"] == true and open.closed_at ~= view.time
  open.closed_at = is_free and view.time or open.closed_at
  return is_free
end

return state
