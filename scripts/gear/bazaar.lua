-- The merchant's shop. Each hero has its own stock, which is rolled again after every level and every boss.

local character = require("hero.character")
local counters = require("gear.counters")
local defs = require("lib.defs")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local requests = require("rules.requests")
local rolling = require("gear.rolling")
local styles = require("hero.styles")

local STOCK_SIZE = 14
-- The weapons in stock for the hero's own style, beyond the one that each style gets.
local OWN_STYLE_WEAPONS = 3
local STOCK_LUCK = 2.6
-- A hero who has lost its last map can buy one that is this many tiers below its best.
local MAP_TIERS_BEHIND = 2
-- At most this many styles get a weapon in stock, which leaves room for armour however many styles mods add.
local MAX_STYLES = 5
-- At most MAX_SOLD items can be bought back, and the LATEST_SALES are always among them.
local MAX_SOLD = 25
local LATEST_SALES = 10
-- The most of a currency that one request buys.
local MAX_LOT = 100

local bazaar = {}

---@param item exile.Entity
---@return boolean
local function is_valuable(item)
  return item_info.is_valuable(item.definition, item.data.roll)
end

---@param hero exile.Entity
---@param id string
---@param level integer
---@param rarity base.Rarity
local function add_to_stock(hero, id, level, rarity)
  local item = hero:give(id, { level = level })
  if item.count > 1 then
    -- The item has joined one of the hero's own stacks, which must not be put on sale with it.
    item:set_count(item.count - 1)
  else
    rolling.roll(item, rarity):put("bazaar")
  end
end

---@param hero exile.Entity
local function restock(hero)
  local kept = {}
  for _, item in ipairs(hero:items("bazaar")) do
    if item.data.sold_for and is_valuable(item) then
      kept[#kept + 1] = item
    else
      item:remove()
    end
  end
  local level = math.max(hero.data.deepest or 1, 1)
  local stocked_styles = { unpack(styles.all(), 1, MAX_STYLES) }
  for index = 1, STOCK_SIZE do
    local style = stocked_styles[index] or character.style(hero)
    local slot = index <= #stocked_styles + OWN_STYLE_WEAPONS and "weapon" or nil
    local base = rolling.base(level, slot, style.id)
    if base then
      exile.try(add_to_stock, hero, base, level, rolling.rarity(STOCK_LUCK))
    end
  end
  add_to_stock(hero, "map", 1, "normal")
  if (hero.data.best_tier or 0) > MAP_TIERS_BEHIND + 1 then
    add_to_stock(hero, "map", hero.data.best_tier - MAP_TIERS_BEHIND, "normal")
  end
  for _, item in ipairs(kept) do
    item:put("bazaar")
  end
  hero.data.stocked_for = character.level(hero)
end

---@param hero exile.Entity
---@param merchant exile.Entity
function bazaar.open(hero, merchant)
  if hero.data.stocked_for ~= character.level(hero) then
    restock(hero)
  end
  counters.open(hero, merchant, "bazaar")
end

exile.on("base:zone_cleared", function(event)
  for _, hero in ipairs(event.minor and {} or event.zone:heroes()) do
    hero.data.stocked_for = nil
  end
end)

---@param item exile.Entity
---@param price integer? The price of the whole stack. Nil removes the mark.
---@param sale integer? A serial number, which keeps the item from joining another stack that was sold.
local function mark_sold(item, price, sale)
  item.data.sold_for = price
  item.data.sale = sale
  item:show("base_sold_for", price)
end

---Removes one sold item if there are too many. The oldest that is not valuable goes first.
---@param hero exile.Entity
local function trim_buyback(hero)
  local sold = {}
  for _, item in ipairs(hero:items("bazaar")) do
    if item.data.sold_for then
      sold[#sold + 1] = item
    end
  end
  if #sold <= MAX_SOLD then
    return
  end
  for index = 1, #sold - LATEST_SALES do
    if not is_valuable(sold[index]) then
      sold[index]:remove()
      return
    end
  end
  sold[1]:remove()
end

---@param hero exile.Entity
---@param item exile.Entity
---@return string? refusal
local function sell(hero, item)
  if not counters.is_at(hero, "bazaar") then
    return "To trade, talk to the Merchant in the hideout"
  elseif not item.definition or item.definition.currency then
    return "The Merchant does not buy that"
  elseif item.data.locked then
    return item_info.LOCKED
  end
  local price = math.min(item_info.sell_price(item.definition, item.level, item.data.roll) * item.count, 1e9)
  hero.data.sales = (hero.data.sales or 0) + 1
  mark_sold(item, price, hero.data.sales)
  item:put("bazaar")
  hero:give("gold", { count = price })
  trim_buyback(hero)
  hero.zone:play("coins", hero.at)
  return nil
end

inventory.on_request("base_sell", sell)

requests.on("base_sell_all", function(hero, data)
  local refusal = nil
  for _, item in ipairs(inventory.spare_items(hero, data.items)) do
    refusal = refusal or sell(hero, item)
  end
  return refusal
end)

---@param hero exile.Entity
---@param price integer
---@return string? refusal
local function pay(hero, price)
  if not counters.is_at(hero, "bazaar") then
    return "To trade, talk to the Merchant in the hideout"
  end
  local has_paid = hero:take("gold", math.min(price, 1e9))
  if not has_paid then
    return "You need more gold"
  end
  return nil
end

requests.on("base_buy", function(hero, data)
  local item = inventory.find(hero, data.item, "bazaar")
  if not item then
    return nil
  end
  local sold_for = item.data.sold_for
  local sale = item.data.sale
  local price = sold_for or item_info.buy_price(item.definition, item.level, item.data.roll) * item.count
  -- The marks of a sale keep an item from stacking, so remove them before asking whether there is room.
  mark_sold(item, nil, nil)
  ---@type string?
  local refusal = inventory.BAG_FULL
  if inventory.has_room_for(hero, item) then
    refusal = pay(hero, price)
  end
  if refusal then
    mark_sold(item, sold_for, sale)
    return refusal
  end
  item:put(nil)
  hero.zone:play("coins", hero.at)
  return nil
end)

requests.on("base_buy_currency", function(hero, data)
  local currency = defs.find("item", data.id)
  if not (currency and currency.currency and currency.price) then
    return "That is not for sale"
  end
  local count = math.max(1, math.min(math.floor(tonumber(data.count) or 1), MAX_LOT))
  local refusal = pay(hero, currency.price * count)
  if not refusal then
    hero:give(currency.id, { count = count })
    hero.zone:play("coins", hero.at)
  end
  return refusal
end)

return bazaar
