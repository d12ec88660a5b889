-- Breaking gear into dust. What was salvaged last is only put away, so that undoing brings back the very same.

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
---@param last { dust: integer, cell: integer }? The dust that it gave, and where in the bag it began.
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

---@param hero exile.Entity
---@param items exile.Entity[]
local function salvage_all(hero, items)
  local dust, cell = 0, cell_of(hero, items[1])
  for _, earlier in ipairs(hero:items(item_info.SALVAGED_PLACE)) do
    earlier:remove()
  end
  for _, item in ipairs(items) do
    dust = dust + give_dust(hero, item)
    item:put(item_info.SALVAGED_PLACE)
  end
  set_undo(hero, { dust = dust, cell = cell })
  hero.zone:play("salvaged", hero.at)
end

inventory.on_request("base_salvage", function(hero, item)
  if not (item.definition and item.definition.slot) then
    return "That cannot be salvaged"
  elseif item.data.locked then
    return item_info.LOCKED
  end
  salvage_all(hero, { item })
  return nil
end)

requests.on("base_salvage_all", function(hero, data)
  local items = inventory.spare_items(hero, data.items)
  if items[1] then
    salvage_all(hero, items)
  end
end)

requests.on("base_undo_salvage", function(hero)
  local items = hero:items(item_info.SALVAGED_PLACE)
  local last = hero.data.salvaged
  if not (items[1] and last) then
    return "There is nothing to undo"
  elseif not inventory.has_room_for(hero, items[1]) or items[2] and #items > inventory.free_cells(hero) then
    return inventory.BAG_FULL
  end
  local has_paid = hero:take("dust", last.dust)
  if not has_paid then
    return "You need more Dust to undo that"
  end
  local others = inventory.bag_items(hero)
  local has_new_cell = false
  for _, item in ipairs(items) do
    has_new_cell = item:put(nil) == item or has_new_cell
  end
  -- `put` moves an item to the end of the bag, so putting the later items again restores the order.
  if has_new_cell then
    for index = last.cell, #others do
      others[index]:put(nil)
    end
  end
  set_undo(hero, nil)
  hero.zone:play("equipped", hero.at)
  return nil
end)

return salvage
