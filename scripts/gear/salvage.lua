-- Breaking gear into dust. The last item is only put away, so that undoing brings back the very same one.

local bags = require("gear.bags")
local reading = require("gear.reading")
local requests = require("rules.requests")

local salvage = {}

---@param hero exile.Entity
---@param item exile.Entity
---@return integer dust
local function pay_for(hero, item)
  local dust = reading.dust(item.definition, item.data.roll, item.count)
  hero:give("dust", { count = dust })
  return dust
end

---Salvages with no way back.
---@param hero exile.Entity
---@param item exile.Entity
function salvage.destroy(hero, item)
  pay_for(hero, item)
  item:remove()
end

---@param hero exile.Entity
---@param last { dust: integer, cell: integer }? What it gave, and where in the bag it was.
local function remember(hero, last)
  hero.data.salvaged = last
  hero:show("base_salvaged", last and last.dust)
end

---@param hero exile.Entity
---@param item exile.Entity
---@return integer
local function cell_of(hero, item)
  local cell = 1
  for index, other in ipairs(bags.contents(hero)) do
    cell = other == item and index or cell
  end
  return cell
end

bags.on("base_salvage", function(hero, item)
  if not (item.definition and item.definition.slot) then
    return "That cannot be salvaged"
  end
  remember(hero, { dust = pay_for(hero, item), cell = cell_of(hero, item) })
  for _, earlier in ipairs(hero:items(reading.SALVAGED)) do
    earlier:remove()
  end
  item:put(reading.SALVAGED)
  hero.zone:play("salvaged", hero.at)
  return nil
end)

requests.on("base_undo_salvage", function(hero)
  local item, last = hero:items(reading.SALVAGED)[1], hero.data.salvaged
  if not (item and last) then
    return "There is nothing to undo"
  elseif not bags.has_room_for(hero, item) then
    return bags.FULL
  elseif not hero:take("dust", last.dust) then
    return "You lack the Dust that it gave"
  end
  local others = bags.contents(hero)
  -- What came after it goes behind it again.
  if item:put(nil) == item then
    for index = last.cell, #others do
      others[index]:put(nil)
    end
  end
  remember(hero, nil)
  hero.zone:play("equipped", hero.at)
  return nil
end)

return salvage
