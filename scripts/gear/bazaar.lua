-- The merchant's wares. Each hero has a stock of its own, which is new after every level and every boss.

local bags = require("gear.bags")
local choices = require("hero.choices")
local counters = require("gear.counters")
local known = require("lib.known")
local reading = require("gear.reading")
local requests = require("rules.requests")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

local WARES, WEAPONS, LUCK = 14, 3, 2.6
-- So many styles have a weapon on the shelf, which leaves room for armour however many mods add.
local MAX_STYLES = 5
-- So many sold things can be bought back, and among them always the latest sales.
local MAX_SOLD, LATEST_SALES = 25, 10

local bazaar = {}

---@param item exile.Entity
---@return boolean
local function is_valuable(item)
  return reading.is_valuable(item.definition, item.data.roll)
end

---@param hero exile.Entity
---@param id string
---@param level integer
---@param rarity base.Rarity
local function stock(hero, id, level, rarity)
  local item = hero:give(id, { level = level })
  if item.count > 1 then
    -- It has joined a stack of the hero's own, which must not go on the shelf with it.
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
  local level, styles = math.max(hero.data.deepest or 1, 1), { unpack(choices.styles(), 1, MAX_STYLES) }
  for index = 1, WARES do
    local style = styles[index] or index <= #styles + WEAPONS and sheet.style(hero)
    local base = rolling.base(level, style and "weapon" or nil, (style or sheet.style(hero)).id)
    if base then
      exile.try(stock, hero, base, level, rolling.rarity(LUCK))
    end
  end
  stock(hero, "map", 1, "normal")
  for _, item in ipairs(kept) do
    item:put("bazaar")
  end
  hero.data.stocked_for = sheet.level(hero)
end

---@param hero exile.Entity
---@param merchant exile.Entity
function bazaar.open(hero, merchant)
  if hero.data.stocked_for ~= sheet.level(hero) then
    restock(hero)
  end
  counters.open(hero, merchant, "bazaar")
end

exile.on("base:zone_cleared", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    hero.data.stocked_for = nil
  end
end)

---@param item exile.Entity
---@param price integer? For its whole stack; nil for one that is no longer sold.
---@param sale integer? A number that keeps it from joining another stack that was sold.
local function mark_sold(item, price, sale)
  item.data.sold_for, item.data.sale = price, sale
  item:show("base_sold_for", price)
end

---Of the earlier sales, the oldest that is not valuable goes first.
---@param hero exile.Entity
local function make_room(hero)
  local sold = {}
  for _, item in ipairs(hero:items("bazaar")) do
    sold[#sold + 1] = item.data.sold_for and item or nil
  end
  if #sold <= MAX_SOLD then
    return
  end
  for index = 1, #sold - LATEST_SALES do
    if not is_valuable(sold[index]) then
      return sold[index]:remove()
    end
  end
  sold[1]:remove()
end

bags.on("base_sell", function(hero, item)
  if not counters.is_at(hero, "bazaar") then
    return "The merchant is in the hideout"
  elseif not item.definition or item.definition.currency then
    return "The merchant does not want that"
  end
  local price = math.min(reading.worth(item.definition, item.level, item.data.roll) * item.count, 1e9)
  hero.data.sales = (hero.data.sales or 0) + 1
  mark_sold(item, price, hero.data.sales)
  item:put("bazaar")
  hero:give("gold", { count = price })
  make_room(hero)
  hero.zone:play("coins", hero.at)
  return nil
end)

---@param hero exile.Entity
---@param price integer
---@return string? refusal
local function pay(hero, price)
  if not counters.is_at(hero, "bazaar") then
    return "The merchant is in the hideout"
  elseif not hero:take("gold", math.min(price, 1e9)) then
    return "You lack the gold"
  end
  return nil
end

requests.on("base_buy", function(hero, data)
  local item = bags.find(hero, data.item, "bazaar")
  if not item then
    return nil
  end
  local sold_for, sale = item.data.sold_for, item.data.sale
  local price = sold_for or reading.price(item.definition, item.level, item.data.roll) * item.count
  -- Only without the marks of its sale can it be seen to join a stack.
  mark_sold(item, nil, nil)
  local refusal = not bags.has_room_for(hero, item) and bags.FULL or pay(hero, price)
  if refusal then
    mark_sold(item, sold_for, sale)
    return refusal
  end
  item:put(nil)
  hero.zone:play("coins", hero.at)
  return nil
end)

requests.on("base_buy_currency", function(hero, data)
  local currency = known("item", data.id)
  local refusal = not (currency and currency.currency and currency.price) and "That is not for sale"
    or pay(hero, currency.price)
  if not refusal then
    hero:give(currency.id)
    hero.zone:play("coins", hero.at)
  end
  return refusal
end)

return bazaar
