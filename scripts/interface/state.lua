-- Which panels and screens are open. This is local to the player, and is reset by a reload.

---@class base.Open
---@field panel? string # The id of a tab.
---@field item? exile.Entity # The item whose card is open.
---@field question? base.Question
---@field screen? "pause"|"settings"|"help"|"chat"
---@field settings_tab? string # The tab on which the settings open from a panel, to which they then go back.
local open = {}

return {
  open = open,
  -- The place of the stash's tab that is shown, and so takes what is stored.
  stash_place = "stash",
}
