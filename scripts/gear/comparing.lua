-- Works out what wearing an item would change, by trying it on. Players see the result on the item as `base_gain`.

local character = require("hero.character")
local estimate = require("hero.estimate")
local item_info = require("gear.item_info")
local stash_tabs = require("gear.stash_tabs")
local worn = require("gear.worn")

---@class base.Gain
---@field place string # Where it would do most good.
---@field damage number # The share by which damage would grow.
---@field toughness number
---@field overall number # Above 0 for an upgrade.

local comparing = {}

---Returns a function that compares items with what the hero wears now. It is wrong once the hero has changed.
---@param hero exile.Entity
---@return fun(item: exile.Entity): base.Gain?
function comparing.begin(hero)
  local skills, items = estimate.main_skills(hero), worn.items(hero)
  local before = estimate.of(hero, skills)
  local current = { sets = worn.set_modifiers(items) }

  ---@param item exile.Entity
  ---@param place string
  ---@return base.Gain
  local function try_on(item, place)
    local name, old = worn.bonus_name(place), items[place]
    local bonuses = { [name] = worn.modifiers(hero, item) }
    current[name] = current[name] or worn.modifiers(hero, old)
    if item.definition.set or old and old.definition and old.definition.set then
      items[place] = item
      bonuses.sets = worn.set_modifiers(items)
      items[place] = old
    end
    local after = estimate.with(hero, skills, bonuses, current)
    return {
      place = place,
      damage = after.damage / before.damage - 1,
      toughness = after.toughness / before.toughness - 1,
      overall = estimate.gain(before, after),
    }
  end

  return function(item)
    local best = nil
    for _, place in ipairs(item.definition and item_info.worn_places() or {}) do
      local gain = place.slot == item.definition.slot and try_on(item, place.name)
      if gain and (not best or gain.overall > best.overall) then
        best = gain
      end
    end
    return best
  end
end

---Whether an item can be compared: it works with the hero's skills as they are.
---@param hero exile.Entity
---@param item exile.Entity
---@return boolean
function comparing.suits(hero, item)
  local definition = item.definition
  return definition ~= nil
    and definition.slot ~= nil
    and definition.slot ~= "map"
    and (not definition.style or definition.style == character.style(hero).id)
end

---@param hero exile.Entity
---@param places (string|false)[] False is the bag.
---@param only_new boolean
local function show_gains(hero, places, only_new)
  local compare = nil
  for _, place in ipairs(places) do
    for _, item in ipairs(hero:items(place or nil)) do
      local is_gear = item.definition and item.definition.slot and not item.definition.stackable
      if is_gear and not (only_new and item.data.is_compared) then
        compare = compare or comparing.begin(hero)
        item.data.is_compared = true
        item:show("base_gain", comparing.suits(hero, item) and compare(item) or nil)
      end
    end
  end
end

---The places whose items the player can see now.
---@param hero exile.Entity
---@return (string|false)[]
local function visible_places(hero)
  local counter = hero.data.counter and hero.data.counter.name
  if counter == "stash" then
    return { false, unpack(stash_tabs.ALL) }
  end
  return { false, counter == "bazaar" and "bazaar" or nil }
end

---Compares all that the player can see anew, on the next tick.
---@param hero exile.Entity
function comparing.invalidate(hero)
  hero.data.gains = "stale"
end

exile.on("base:build_changed", function(event)
  comparing.invalidate(event.hero)
end)

exile.on("item_picked_up", function(event)
  event.item.data.is_compared = nil
end)

exile.on("items_changed", function(event)
  event.hero.data.gains = event.hero.data.gains or "incomplete"
end)

-- One handler often changes a hero several times over, so the work waits until all is done.
exile.on("tick", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    local state = hero.data.gains
    if state then
      hero.data.gains = nil
      exile.try(show_gains, hero, visible_places(hero), state ~= "stale")
    end
  end
end)

return comparing
