-- Home: a hollow in the cliffs with the map device and the two gates.

local flasks = require("hero.flasks")
local map_device = require("rules.device")
local points = require("lib.points")
local quest_givers = require("rules.quest_givers")
local quests = require("rules.quests")
local recall = require("rules.recall")

local SIZE = 28
local CENTRE = { x = SIZE / 2, y = SIZE / 2 }

-- Each prop with its offset from the centre. In a story, some arrive only `after` so many lands, with some `news`.
local FURNITURE = {
  { "map_device", 1.6, -1.0, after = 4 },
  { "world_gate", -2.8, -1.8, after = 1 },
  { "quest_gate", -2.8, 1.8 },
  { "seer", -1.6, 3.9 },
  { "merchant", 4.9, -2.2, after = 1, news = "A merchant has found the camp" },
  { "smith", 4.2, 3.7, after = 2, news = "A smith has set up his anvil" },
  { "anvil", 4.8, 2.0, after = 2 },
  { "campfire", 1.5, 4.7 },
  { "tent", 2.6, -5.0, after = 1 },
  { "stash", -0.6, -4.6 },
  { "crates", 4.9, -3.9, after = 1 },
  { "brazier", -3.9, -0.3 },
  { "brazier", 5.6, -0.5, after = 2 },
  { "banner", -2.6, -4.2, after = 3 },
  { "banner", -4.4, 3.4, after = 3 },
  { "dead_tree", -2.6, 5.6 },
  { "deserter", 1.0, 6.2 },
  { "cartographer", 0.9, -3.7, after = 4, news = "A cartographer has brought the map device" },
  { "atlas_table", 2.9, -3.2, after = 4 },
}
-- The hideouts of release 1.0 lack the furniture after this.
local FURNITURE_OF_1_0 = 16

exile.define.zone("hideout", {
  name = "Hideout",
  width = SIZE,
  height = SIZE,
  biome = "bleached_bone_canyon",
  generate = function(map)
    map:fill("wall")
    map:disc({ at = CENTRE, radius = 7.4, rough = 0.12, tile = "floor" })
    map:outline({ around = { "wall" }, chance = 0.14, tile = "debris", over = { "floor" } })
    map:outline({ around = { "wall" }, chance = 0.12, tile = "dense_terrain", over = { "floor" } })
    map:disc({ at = CENTRE, radius = 2.9, rough = 0.3, tile = "path" })
    map:set_start(points.offset(CENTRE, 0, 1))
    map:fill_unreachable("debris")
  end,
})

---The first quest giver in the hideout with a pending quest for the hero.
---@param zone exile.Zone
---@param hero exile.Entity
---@return exile.Entity?
local function waiting_giver(zone, hero)
  for _, quest in ipairs(quests.pending(hero)) do
    local giver = zone:entities({ kind = "prop", id = quest.giver })[1]
    local is_side_offer = quest.optional and not quests.state(hero, quest.id)
    if giver and not is_side_offer then
      return giver
    end
  end
  return nil
end

---Sets the hero's objective: a giver with a pending quest, the recall portal, the quest gate, or after the campaign
---the maps.
---@param zone exile.Zone
---@param hero exile.Entity
local function update_objective(zone, hero)
  local quest = quests.current(hero)
  local recall_portal = recall.portal_to_unfinished(hero)
  local goal = waiting_giver(zone, hero)
  local text = nil
  if goal then
    text = "Talk to " .. goal.name
  elseif recall_portal then
    goal = recall_portal
    text = "Take the portal back"
  elseif not quest then
    goal = map_device.next_target(hero)
    text = goal and (goal.definition.device and "Put a map in the device" or "Enter the map")
  end
  goal = goal or zone:entities({ id = "quest_gate" })[1]
  hero:set_marker(goal and goal.at)
  hero:show("objective", { text = text or "Take the Quest Gate" })
end

---@param zone exile.Zone
---@param index integer
local function furnish(zone, index)
  local piece = FURNITURE[index]
  exile.try(zone.place, piece[1], points.offset(CENTRE, piece[2], piece[3]))
end

---Places the furniture in `data.awaited` that a hero who is there has earned.
---@param zone exile.Zone
---@param hero exile.Entity
local function receive_arrivals(zone, hero)
  local progress = hero.data.is_in_story and (hero.data.conquered or 0) or math.huge
  local awaited = {}
  for _, index in ipairs(zone.data.awaited or {}) do
    local piece = FURNITURE[index]
    if (piece.after or 0) <= progress or quests.pending_for(hero, "base:" .. piece[1]) then
      furnish(zone, index)
      if piece.news then
        zone:notify(piece.news)
      end
    else
      awaited[#awaited + 1] = index
    end
  end
  zone.data.awaited = awaited[1] and awaited
end

exile.on("hero_created", function(event)
  local zone = event.hero.zone
  if not event.hero.data.is_in_story then
    return
  end
  zone.data.awaited = {}
  for index, piece in ipairs(FURNITURE) do
    local at = points.offset(CENTRE, piece[2], piece[3])
    local prop = piece.after and zone:entities({ id = piece[1], near = at, within = 0.1 })[1]
    if prop then
      map_device.remove_ring(prop)
      prop:remove()
      table.insert(zone.data.awaited, index)
    end
  end
end)

-- A saved hideout may be from before some of the furniture was added.
exile.on("scripts_reloaded", function(event)
  local zone = event.zone
  for index = (zone.data.furnished or FURNITURE_OF_1_0) + 1, zone.id == "base:hideout" and #FURNITURE or 0 do
    furnish(zone, index)
    zone.data.furnished = index
  end
end)

exile.on("hero_entered", function(event)
  if event.zone.id == "base:hideout" then
    receive_arrivals(event.zone, event.hero)
    event.zone:reveal(event.hero)
    event.hero:heal(event.hero.max_life)
    flasks.refill(event.hero, 99)
    update_objective(event.zone, event.hero)
  else
    event.hero:show("objective", nil)
  end
end)

-- A hero may come back from a friend's hideout to its own game elsewhere.
exile.on("scripts_reloaded", function(event)
  if event.zone.id ~= "base:hideout" then
    for _, hero in ipairs(event.zone:heroes()) do
      hero:show("objective", nil)
    end
  end
end)

exile.every(0.25, function(event)
  if event.zone.id == "base:hideout" then
    exile.try(quest_givers.update, event.zone)
    for _, hero in ipairs(event.zone:heroes()) do
      exile.try(update_objective, event.zone, hero)
    end
  end
end)

exile.on("zone_opened", function(event)
  if event.zone.id == "base:hideout" then
    for index in ipairs(FURNITURE) do
      furnish(event.zone, index)
    end
    event.zone.data.furnished = #FURNITURE
  end
end)
