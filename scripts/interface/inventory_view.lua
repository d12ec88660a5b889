-- The hero's items by place, and which of them are upgrades. The result is cached until the items or the hero change.

local defs = require("lib.defs")
local item_info = require("gear.item_info")
local scoring = require("gear.scoring")
local stash_tabs = require("gear.stash_tabs")

---@class base.InventoryView
---@field places table<string, exile.Possession[]> # Carried items other than currency are in `bag`.
---@field counts table<string, integer> # How much of each currency the hero has.
---@field stats table<exile.Possession, table<string, number>>
---@field replaces table<exile.Possession, exile.Possession> # The worn item that each would replace.
---@field upgrades table<exile.Possession, boolean>
---@field has_upgrade boolean # Whether the bag holds an upgrade.

---@type { items: exile.Possession[]?, progress: string?, result: base.InventoryView? }
local cache = {}

---@param items exile.Possession[]
---@param sheet base.Sheet?
---@return base.InventoryView
local function build(items, sheet)
  local inventory = {
    places = { bag = {}, bazaar = {} },
    counts = {},
    stats = {},
    replaces = {},
    upgrades = {},
    has_upgrade = false,
  }
  local worn = {}
  for _, item in ipairs(items) do
    local definition = defs.find("item", item.id)
    local place = item.place or "bag"
    local _, stats = exile.try(item_info.stats, definition, item.level, item.shown.roll)
    inventory.stats[item] = stats or {}
    if not item.place and definition and definition.currency then
      inventory.counts[item.id] = (inventory.counts[item.id] or 0) + item.count
    else
      inventory.places[place] = inventory.places[place] or {}
      table.insert(inventory.places[place], item)
      worn[place] = inventory.stats[item]
    end
  end
  if not sheet then
    return inventory
  end
  for _, name in ipairs({ "bag", "bazaar", unpack(stash_tabs.ALL) }) do
    for _, item in ipairs(inventory.places[name] or {}) do
      local definition = defs.find("item", item.id) or {}
      local place, gain = scoring.best_place(sheet, worn, definition, inventory.stats[item])
      inventory.replaces[item] = place and inventory.places[place] and inventory.places[place][1]
      inventory.upgrades[item] = place and gain > 0 and (definition.style or sheet.style) == sheet.style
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
  local sheet = view.shown.base_sheet
  local progress = sheet and sheet.level .. " " .. sheet.points
  if view.items ~= cache.items or progress ~= cache.progress then
    cache = { items = view.items, progress = progress, result = build(view.items, sheet) }
  end
  return cache.result
end
