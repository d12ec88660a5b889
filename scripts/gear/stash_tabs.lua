-- The tabs of the stash: the hero's own, and those that all of a player's heroes share. Each is a place for items.

local curves = require("lib.curves")

local stash_tabs = {
  OWN = "stash",
  SHARED = { "base_shared_1", "base_shared_2", "base_shared_3" },
}

---@type string[]
stash_tabs.ALL = { stash_tabs.OWN, unpack(stash_tabs.SHARED) }

---How many items fit in a place; nil if it is no tab.
---@param place any
---@return integer?
function stash_tabs.size(place)
  for index, tab in ipairs(stash_tabs.ALL) do
    if tab == place then
      return index == 1 and curves.balance().stash_size or curves.balance().shared_tab_size
    end
  end
  return nil
end

return stash_tabs
