-- The hero's inventory: finding, wearing, ordering, locking and dropping items.

local comparing = require("gear.comparing")
local curves = require("lib.curves")
local item_info = require("gear.item_info")
local requests = require("rules.requests")
local sheet = require("hero.sheet")
local stash_tabs = require("gear.stash_tabs")

exile.declare.event("gear_changed", {
  doc = "What a hero wears in a place has changed.",
  fields = {
    hero = { doc = "The hero.", holds = "entity" },
    place = { doc = "The place.", holds = "text" },
    item = { doc = "What is there now.", holds = "entity", optional = true },
  },
})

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

---@param hero exile.Entity
---@return integer
function inventory.free_cells(hero)
  return curves.balance().bag_size - #inventory.bag_items(hero)
end

---Whether the item fits in the bag. Currency needs no room, and nor does an item that joins a stack.
---@param hero exile.Entity
---@param item exile.Entity
---@return boolean
function inventory.has_room_for(hero, item)
  if item.definition and item.definition.currency then
    return true
  end
  return inventory.free_cells(hero) > 0 or hero:stack_for(item) ~= nil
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
  for _, place in ipairs(item_info.worn_places()) do
    local item = inventory.find(hero, wanted, place.name)
    if item then
      return item
    end
  end
  return nil
end

---@param hero exile.Entity
---@param wanted any
---@return exile.Entity?
function inventory.find_stored(hero, wanted)
  for _, place in ipairs(stash_tabs.ALL) do
    local item = inventory.find(hero, wanted, place)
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

---Puts an item in a worn place, and what was there in the bag. It counts once the running handler is done.
---@param hero exile.Entity
---@param item exile.Entity
---@param place string
function inventory.put_on(hero, item, place)
  for _, other in ipairs(hero:items(place)) do
    other:put(nil)
  end
  item:put(place)
end

---Wears a carried item at once: in that place if it fits there, or else where it does most good.
---@param hero exile.Entity
---@param item exile.Entity
---@param wanted string?
---@return string? place Nil if it cannot be worn.
function inventory.wear(hero, item, wanted)
  local chosen = nil
  for _, place in ipairs(item_info.worn_places()) do
    chosen = place.name == wanted and item.definition and place.slot == item.definition.slot and wanted
      or chosen
  end
  local gain = not chosen and comparing.begin(hero)(item) or nil
  chosen = chosen or gain and gain.place
  if chosen then
    inventory.put_on(hero, item, chosen)
    sheet.refresh(hero)
  end
  return chosen
end

---Registers the handler of a request about one item in the bag.
---@param name string
---@param handler fun(hero: exile.Entity, item: exile.Entity, data: table): string?
function inventory.on_request(name, handler)
  requests.on(name, function(hero, data)
    local item = inventory.find(hero, data.item)
    if not item then
      return nil
    end
    return handler(hero, item, data)
  end)
end

---The items of a request about many that are in the bag and that nobody would miss.
---@param hero exile.Entity
---@param wanted any
---@return exile.Entity[]
function inventory.spare_items(hero, wanted)
  local is_wanted = {}
  for _, item in ipairs(type(wanted) == "table" and wanted or {}) do
    is_wanted[item] = true
  end
  local found = {}
  for _, item in ipairs(inventory.bag_items(hero)) do
    local is_spare = is_wanted[item]
      and not item.data.locked
      and not item_info.is_valuable(item.definition, item.data.roll)
    found[#found + 1] = is_spare and item or nil
  end
  return found
end

inventory.on_request("base_wear", function(hero, item, data)
  if not inventory.wear(hero, item, data.place) then
    return "That cannot be worn"
  end
  hero.zone:play("equipped", hero.at)
  return nil
end)

inventory.on_request("base_drop", function(_, item)
  if item.data.locked then
    return item_info.LOCKED
  end
  item:let_fall()
  return nil
end)

requests.on("base_lock", function(hero, data)
  local item = inventory.find(hero, data.item)
    or inventory.find_stored(hero, data.item)
    or inventory.find_worn(hero, data.item)
  if item then
    item.data.locked = not item.data.locked or nil
    item:show("base_locked", item.data.locked)
    hero.zone:play("locked", hero.at)
  end
end)

-- The item takes the cell of `onto`, or with none goes last.
inventory.on_request("base_move", function(hero, item, data)
  local order = inventory.bag_items(hero)
  local from, to = nil, #order
  for index, other in ipairs(order) do
    from, to = other == item and index or from, other == data.onto and index or to
  end
  if from then
    table.insert(order, to, table.remove(order, from))
    for index = math.min(from, to), #order do
      order[index]:put(nil)
    end
  end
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
  local place = stash_tabs.size(data.place) and data.place or nil
  for _, item in ipairs(inventory.sort(hero:items(place))) do
    if item.valid then
      item:put(place)
    end
  end
end)

-- Any mod may put gear on a hero, take it off, remove it or change it.
exile.on("items_changed", function(event)
  if not item_info.is_worn(event.place) then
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
  exile.emit("gear_changed", { hero = event.hero, place = event.place, item = newest })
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
