-- A counter is a panel that belongs to a prop: the stash, the bazaar or the forge. It stays open while the hero is
-- near that prop.

local comparing = require("gear.comparing")
local inventory = require("gear.inventory")
local requests = require("rules.requests")
local stash_tabs = require("gear.stash_tabs")

local MAX_DISTANCE = 3

local counters = {}

---@param hero exile.Entity
---@param prop exile.Entity
---@param name string
function counters.open(hero, prop, name)
  hero.data.counter = { prop = prop, name = name }
  hero:show("base_counter", name)
  comparing.invalidate(hero)
end

---@param hero exile.Entity
local function close(hero)
  hero.data.counter = nil
  hero:show("base_counter", nil)
end

---@param hero exile.Entity
---@param name string
---@return boolean
function counters.is_at(hero, name)
  local counter = hero.data.counter
  return counter ~= nil and counter.name == name
end

---@param hero exile.Entity
local function close_if_far(hero)
  local counter = hero.data.counter
  if counter and not (counter.prop.valid and hero:distance_to(counter.prop) < MAX_DISTANCE) then
    close(hero)
  end
end

---@param event { zone: exile.Zone }
local function close_far_counters(event)
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(close_if_far, hero)
  end
end

exile.every(1 / 6, close_far_counters)
exile.on("hero_entered", close_far_counters)

requests.on("base_leave_counter", function(hero)
  close(hero)
end)

exile.define.prop("stash", {
  name = "Stash",
  model = "stash",
  radius = 0.6,
  landmark = "#e3c27e",
  prompt = "Open",
  on_use = function(stash, hero)
    counters.open(hero, stash, "stash")
  end,
})

inventory.on_request("base_store", function(hero, item, data)
  local place = stash_tabs.size(data.place) and data.place or stash_tabs.OWN
  if not counters.is_at(hero, "stash") then
    return "To store items, use the stash in the hideout"
  elseif #hero:items(place) >= stash_tabs.size(place) and not hero:stack_for(item, place) then
    return place == stash_tabs.OWN and "Your stash is full" or "That tab is full"
  end
  item:put(place)
  return nil
end)

requests.on("base_fetch", function(hero, data)
  local item = counters.is_at(hero, "stash") and inventory.find_stored(hero, data.item)
  if item and not inventory.has_room_for(hero, item) then
    return inventory.BAG_FULL
  elseif item then
    item:put(nil)
  end
  return nil
end)

return counters
