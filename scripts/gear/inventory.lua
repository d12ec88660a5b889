-- The hero's inventory: finding, wearing, sorting and dropping items.

local curves = require("lib.curves")
local item_info = require("gear.item_info")
local requests = require("rules.requests")
local scoring = require("gear.scoring")
local sheet = require("hero.sheet")

local inventory = { BAG_FULL = "Your bag is full" }

---The items that take up room in the bag, which is all but currency.
---@param hero exile.Entity
---@return exile.Entity[]
function inventory.bag_items(hero)
  local found = {}
  for _, item in ipairs(hero:items()) do
    local is_currency = item.definition and item.definition.currency
    if not is_currency then
      found[#found + 1] = item
    end
  end
  return found
end

---Whether the item fits in the bag. Currency needs no room, and nor does an item that joins a stack.
---@param hero exile.Entity
---@param item exile.Entity
---@return boolean
function inventory.has_room_for(hero, item)
  if item.definition and item.definition.currency then
    return true
  end
  return #inventory.bag_items(hero) < curves.balance().bag_size or hero:stack_for(item) ~= nil
end

---The item that a request names, if the hero has it in that place.
---@param hero exile.Entity
---@param wanted any
---@param place string?
---@return exile.Entity?
function inventory.find(hero, wanted, place)
  for _, item in ipairs(hero:items(place)) do
    if item == wanted then
      return item
    end
  end
  return nil
end

---@param hero exile.Entity
---@param wanted any
---@return exile.Entity?
function inventory.find_worn(hero, wanted)
  for _, place in ipairs(item_info.WORN_PLACES) do
    local item = inventory.find(hero, wanted, place.name)
    if item then
      return item
    end
  end
  return nil
end

---@param item exile.Entity
---@return base.Rarity
local function rarity_of(item)
  return item_info.rarity(item.definition, item.data.roll)
end

---Sorts items in place: by slot, and within a slot the best first.
---@param items exile.Entity[]
---@return exile.Entity[] items
function inventory.sort(items)
  local keys = {}
  for index, item in ipairs(items) do
    local slot = item.definition and item.definition.slot or "~"
    local rank = item_info.RARITY_RANKS[rarity_of(item)]
    keys[item] = string.format("%s %010d %d %s %06d", slot, 2 ^ 32 - item.level, 9 - rank, item.id, index)
  end
  table.sort(items, function(a, b)
    return keys[a] < keys[b]
  end)
  return items
end

---@param hero exile.Entity
---@param item exile.Entity
---@return string? place
---@return number gain
function inventory.best_place(hero, item)
  local worn = {}
  for _, place in ipairs(item_info.WORN_PLACES) do
    local other = hero:items(place.name)[1]
    worn[place.name] = other and item_info.stats(other.definition, other.level, other.data.roll)
  end
  local stats = item_info.stats(item.definition, item.level, item.data.roll)
  return scoring.best_place(sheet.build(hero), worn, item.definition, stats)
end

---@param hero exile.Entity
---@param item exile.Entity
---@param place string
function inventory.wear(hero, item, place)
  for _, other in ipairs(hero:items(place)) do
    other:put(nil)
  end
  item:put(place)
  sheet.refresh(hero)
end

---Registers the handler of a request about one item in the bag.
---@param name string
---@param handler fun(hero: exile.Entity, item: exile.Entity): string?
function inventory.on_request(name, handler)
  requests.on(name, function(hero, data)
    local item = inventory.find(hero, data.item)
    if not item then
      return nil
    end
    return handler(hero, item)
  end)
end

inventory.on_request("base_wear", function(hero, item)
  local place = item.definition and inventory.best_place(hero, item)
  if not place then
    return "That cannot be worn"
  end
  inventory.wear(hero, item, place)
  hero.zone:play("equipped", hero.at)
  return nil
end)

inventory.on_request("base_drop", function(_, item)
  item:let_fall()
end)

requests.on("base_take_off", function(hero, data)
  local item = inventory.find_worn(hero, data.item)
  if item and not inventory.has_room_for(hero, item) then
    return inventory.BAG_FULL
  elseif item then
    item:put(nil)
  end
  return nil
end)

requests.on("base_sort", function(hero, data)
  local place = data.place == "stash" and "stash" or nil
  for _, item in ipairs(inventory.sort(hero:items(place))) do
    if item.valid then
      item:put(place)
    end
  end
end)

-- Any mod may put gear on a hero, take it off, remove it or change it.
exile.on("items_changed", function(event)
  if not item_info.IS_WORN[event.place] then
    return
  end
  local items = event.hero:items(event.place)
  local newest = table.remove(items)
  if newest and newest.definition and newest.definition.slot then
    for _, other in ipairs(items) do
      other:put(nil)
    end
  end
  sheet.refresh(event.hero)
end)

exile.on("picking_up", function(event)
  local definition = event.item.definition
  if not inventory.has_room_for(event.hero, event.item) then
    event.cancel = true
    if not (definition and definition.magnetic) then
      event.hero:notify(inventory.BAG_FULL)
    end
  end
end)

return inventory
