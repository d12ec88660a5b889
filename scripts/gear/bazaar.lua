-- The merchant's wares. Each hero has a stock of its own, which is new after every level and every boss.

local bags = require("gear.bags")
local counters = require("gear.counters")
local known = require("lib.known")
local lists = require("lib.lists")
local reading = require("gear.reading")
local requests = require("rules.requests")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

local WARES, WEAPONS, LUCK, SHELF = 14, 3, 2.6, 40

local bazaar = {}

---@param hero exile.Entity
local function restock(hero)
  for _, item in ipairs(hero:items("bazaar")) do
    item:remove()
  end
  local level, styles = math.max(hero.data.deepest or 1, 1), lists.sorted(lists.of("style"), "order")
  for index = 1, WARES do
    local style = styles[index] or index <= #styles + WEAPONS and sheet.style(hero)
    local base = rolling.base(level, style and "weapon" or nil, (style or sheet.style(hero)).id)
    if base then
      rolling.roll(hero:give(base, { level = level }):put("bazaar"), rolling.rarity(LUCK))
    end
  end
  rolling.roll(hero:give("map"):put("bazaar"), "normal")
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

bags.on("base_sell", function(hero, item)
  if not counters.is_at(hero, "bazaar") then
    return "The merchant is in the hideout"
  elseif not item.definition or item.definition.currency then
    return "The merchant does not want that"
  end
  local price = math.min(reading.worth(item.definition, item.level, item.data.roll) * item.count, 1e9)
  hero:give("gold", { count = price })
  hero.zone:play("coins", hero.at)
  item.data.sold_for = price
  item:show("base_sold_for", price)
  item:put("bazaar")
  -- What was sold can be bought back at that price, for as long as the shelf has room.
  local wares = hero:items("bazaar")
  return #wares > SHELF and wares[1]:remove() or nil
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
  hero.zone:play("coins", hero.at)
  return nil
end

requests.on("base_buy", function(hero, data)
  local item = bags.find(hero, data.item, "bazaar")
  if not item then
    return nil
  end
  local refusal = not bags.has_room(hero) and bags.FULL
    or pay(
      hero,
      item.data.sold_for or reading.price(item.definition, item.level, item.data.roll) * item.count
    )
  if not refusal then
    item.data.sold_for = nil
    item:show("base_sold_for", nil)
    item:put(nil)
  end
  return refusal
end)

requests.on("base_buy_currency", function(hero, data)
  local currency = known("item", data.id)
  local refusal = not (currency and currency.currency and currency.price) and "That is not for sale"
    or pay(hero, currency.price)
  if not refusal then
    hero:give(currency.id)
  end
  return refusal
end)

return bazaar
