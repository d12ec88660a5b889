-- The hero's items by place, and which of them are upgrades. The result is cached until the items change.

local defs = require("lib.defs")
local stash_tabs = require("gear.stash_tabs")

---@class base.InventoryView
---@field places table<string, exile.Possession[]> # Carried items other than currency are in `bag`.
---@field counts table<string, integer> # How much of each currency the hero has.
---@field replaces table<exile.Possession, exile.Possession> # The worn item that each would replace.
---@field upgrades table<exile.Possession, boolean>
---@field has_upgrade boolean # Whether the bag holds an upgrade.

---@type { items: exile.Possession[]?, result: base.InventoryView? }
local cache = {}

---@param items exile.Possession[]
---@return base.InventoryView
local function build(items)
  local inventory = {
    places = { bag = {}, bazaar = {} },
    counts = {},
    replaces = {},
    upgrades = {},
    has_upgrade = false,
  }
  for _, item in ipairs(items) do
    local definition = defs.find("item", item.id)
    local place = item.place or "bag"
    if not item.place and definition and definition.currency then
      inventory.counts[item.id] = (inventory.counts[item.id] or 0) + item.count
    else
      inventory.places[place] = inventory.places[place] or {}
      table.insert(inventory.places[place], item)
    end
  end
  for _, name in ipairs({ "bag", "bazaar", unpack(stash_tabs.ALL) }) do
    for _, item in ipairs(inventory.places[name] or {}) do
      ---@type base.Gain?
      local gain = item.shown.base_gain
      inventory.replaces[item] = gain and inventory.places[gain.place] and inventory.places[gain.place][1]
      inventory.upgrades[item] = gain and gain.overall > 0
      if name == "bag" and inventory.upgrades[item] then
        inventory.has_upgrade = true
      end
    end
  end
  return inventory
end

---@param view exile.Summary
---@return base.InventoryView
return function(view)
  if view.items ~= cache.items then
    cache = { items = view.items, result = build(view.items) }
  end
  return cache.result
end
