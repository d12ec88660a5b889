-- Salvaging or selling all of the bag's cheap gear at once.

local defs = require("lib.defs")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local state = require("interface.state")

local bulk = {}

---The gear of at most this rarity that nobody would miss: none that is locked, valuable or better than what is worn.
---@param view exile.Summary
---@param rarity base.Rarity
---@return exile.Entity[]
local function spare_items(view, rarity)
  local inventory = inventory_view(view)
  local found = {}
  for _, item in ipairs(inventory.places.bag) do
    local definition = defs.find("item", item.id)
    local is_kept = item.shown.base_locked
      or inventory.upgrades[item]
      or item_info.is_valuable(definition, item.shown.roll)
    if
      not is_kept
      and item_info.RARITY_RANKS[item_info.rarity(definition, item.shown.roll)]
        <= item_info.RARITY_RANKS[rarity]
    then
      found[#found + 1] = item.item
    end
  end
  return found
end

---@param view exile.Summary
---@return string
function bulk.name(view)
  return view.shown.base_counter == "bazaar" and "Sell many" or "Salvage many"
end

---@param view exile.Summary
---@param from base.Box
function bulk.ask(view, from)
  local request = view.shown.base_counter == "bazaar" and "base_sell_all" or "base_salvage_all"
  local normal, magic = spare_items(view, "normal"), spare_items(view, "magic")
  ---@param name string
  ---@param items exile.Entity[]
  local function answer(name, items)
    local function run()
      ui.request(request, { items = items })
    end
    return { name = name, run = run, disabled = #items == 0 }
  end
  state.open.question = {
    subject = bulk.name(view),
    warning = "Locked items and upgrades stay in your bag.",
    refusal = "Cancel",
    answers = {
      answer(("Normal (%d)"):format(#normal), normal),
      answer(("Up to magic (%d)"):format(#magic), magic),
    },
    from = from,
  }
end

return bulk
