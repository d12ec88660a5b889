-- What the player can do with an item, and doing it.

local cards = require("interface.cards")
local defs = require("lib.defs")
local extensions = require("interface.extensions")
local inventory_view = require("interface.inventory_view")
local item_info = require("gear.item_info")
local stash_tabs = require("gear.stash_tabs")
local state = require("interface.state")

---@class base.ItemAction
---@field name string
---@field request string # The rules get it with the `item`, and with the fields of `data`.
---@field data? table
---@field disabled? boolean
---@field is_quick? boolean # A right click does it, if it is the item's first action.
---@field is_paid? boolean # It costs gold.
---@field warning? string # The player must confirm this first.

local actions = {}

---@param view exile.Summary
---@param item exile.Possession
---@param definition exile.ItemType?
---@return base.ItemAction[]
local function in_bag(view, item, definition)
  local counter, roll = view.shown.base_counter, item.shown.roll
  local slot = definition and definition.slot
  local is_valuable, is_locked = item_info.is_valuable(definition, roll), item.shown.base_locked
  local all = {}
  if counter == "stash" then
    all[1] = { name = "Store", request = "base_store", data = { place = state.stash_place }, is_quick = true }
  elseif counter == "bazaar" then
    local name = "Sell for " .. item_info.sell_price(definition, item.level, roll) * item.count .. " gold"
    all[1] = {
      name = name,
      request = "base_sell",
      disabled = not definition or is_locked,
      is_quick = not (is_valuable or is_locked),
    }
  end
  if slot and slot ~= "map" then
    all[#all + 1] = { name = "Wear", request = "base_wear", is_quick = true }
  end
  local drop_warning = is_valuable and "What you drop is lost if you leave it behind." or nil
  all[#all + 1] = { name = "Drop", request = "base_drop", warning = drop_warning, disabled = is_locked }
  if slot then
    local dust = item_info.salvage_dust(definition, roll, item.count)
    local warning = is_valuable and ("It gives %d Dust. Only your last salvage can be undone."):format(dust)
      or nil
    all[#all + 1] = { name = "Salvage", request = "base_salvage", warning = warning, disabled = is_locked }
  end
  return all
end

---The actions that are possible where the hero stands, the likeliest first.
---@param view exile.Summary
---@param item exile.Possession
---@return base.ItemAction[]
function actions.all(view, item)
  local definition = defs.find("item", item.id)
  local all = { { name = "Take off", request = "base_take_off", is_quick = true } }
  if item.place == "bazaar" then
    local price = item.shown.base_sold_for
      or item_info.buy_price(definition, item.level, item.shown.roll) * item.count
    local name = item.shown.base_sold_for and "Buy back for " .. price .. " gold"
      or "Buy for " .. price .. " gold"
    local gold = inventory_view(view).counts["base:gold"] or 0
    return { { name = name, request = "base_buy", disabled = gold < price, is_quick = true, is_paid = true } }
  elseif stash_tabs.size(item.place) then
    all = { { name = "Take", request = "base_fetch", is_quick = true } }
  elseif not item.place then
    all = in_bag(view, item, definition)
  end
  if definition and definition.slot then
    all[#all + 1] = { name = item.shown.base_locked and "Unlock" or "Lock", request = "base_lock" }
  end
  for _, offer in ipairs(extensions.actions) do
    all[#all + 1] = select(2, exile.try(offer, item, view))
  end
  return all
end

---Opens the question dialog, which runs `on_yes` if the player confirms.
---@param item exile.Possession
---@param verb string
---@param warning string
---@param from base.Box
---@param on_yes fun()
function actions.confirm(item, verb, warning, from, on_yes)
  state.open.question = {
    subject = item.name,
    color = cards.color(item),
    warning = warning,
    refusal = "Keep it",
    answers = { { name = verb, run = on_yes } },
    from = from,
  }
end

---@param item exile.Possession
---@param action base.ItemAction
---@param from base.Box What was pressed for it.
function actions.run(item, action, from)
  local function send()
    local data = { item = item.item }
    for key, value in pairs(action.data or {}) do
      data[key] = value
    end
    ui.request(action.request, data)
    state.open.item = nil
  end
  if action.warning then
    actions.confirm(item, action.name, action.warning, from, send)
  else
    send()
  end
end

---Runs the first of an item's actions that sends one of these requests. Returns whether there was one.
---@param view exile.Summary
---@param item exile.Possession
---@param requests table<string, table> The further data of each.
---@param from base.Box
---@return boolean
function actions.run_one_of(view, item, requests, from)
  for _, action in ipairs(actions.all(view, item)) do
    if requests[action.request] then
      action.data = requests[action.request]
      -- The rules refuse what is disabled, and say why.
      action.warning = not action.disabled and action.warning or nil
      actions.run(item, action, from)
      return true
    end
  end
  return false
end

return actions
