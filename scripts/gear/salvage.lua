-- Breaking gear into dust. The last item is only put away, so that undoing brings back the very same one.

local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local requests = require("rules.requests")

local salvage = {}

---@param hero exile.Entity
---@param item exile.Entity
---@return integer dust
local function give_dust(hero, item)
  local dust = item_info.salvage_dust(item.definition, item.data.roll, item.count)
  hero:give("dust", { count = dust })
  return dust
end

---Salvages an item with no undo.
---@param hero exile.Entity
---@param item exile.Entity
function salvage.destroy(hero, item)
  give_dust(hero, item)
  item:remove()
end

---@param hero exile.Entity
---@param last { dust: integer, cell: integer }? The dust that the item gave, and its index in the bag.
local function set_undo(hero, last)
  hero.data.salvaged = last
  hero:show("base_salvaged", last and last.dust)
end

---@param hero exile.Entity
---@param item exile.Entity
---@return integer
local function cell_of(hero, item)
  for index, other in ipairs(inventory.bag_items(hero)) do
    if other == item then
      return index
    end
  end
  return 1
end

inventory.on_request("base_salvage", function(hero, item)
  if not (item.definition and item.definition.slot) then
    return "That cannot be salvaged"
  end
  local dust = give_dust(hero, item)
  set_undo(hero, { dust = dust, cell = cell_of(hero, item) })
  for _, earlier in ipairs(hero:items(item_info.SALVAGED_PLACE)) do
    earlier:remove()
  end
  item:put(item_info.SALVAGED_PLACE)
  hero.zone:play("salvaged", hero.at)
  return nil
end)

requests.on("base_undo_salvage", function(hero)
  local item = hero:items(item_info.SALVAGED_PLACE)[1]
  local last = hero.data.salvaged
  if not (item and last) then
    return "There is nothing to undo"
  elseif not inventory.has_room_for(hero, item) then
    return inventory.BAG_FULL
  end
  local has_paid = hero:take("dust", last.dust)
  if not has_paid then
    return "You lack the Dust that it gave"
  end
  local others = inventory.bag_items(hero)
  local stack = item:put(nil)
  -- `put` moves an item to the end of the bag, so putting the later items again restores the order.
  if stack == item then
    for index = last.cell, #others do
      others[index]:put(nil)
    end
  end
  set_undo(hero, nil)
  hero.zone:play("equipped", hero.at)
  return nil
end)

return salvage
