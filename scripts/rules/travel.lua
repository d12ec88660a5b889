-- Travel between zones: the portals onward and home, and when a zone is held open or closed.

local instances = require("rules.instances")
local lands = require("rules.lands")
local zones = require("rules.zones")

local travel = {}

---@param hero exile.Entity
---@param id string
---@param portal exile.Entity?
---@param must_be_unfinished boolean?
function travel.enter(hero, id, portal, must_be_unfinished)
  local zone = instances.find_or_open(id, must_be_unfinished)
  if zone then
    hero:travel(zone, { via = portal })
  end
end

---@param portal exile.Entity?
---@param hero exile.Entity
function travel.go_home(portal, hero)
  travel.enter(hero, instances.home_id(), portal)
end

---Sends a hero towards a zone, as far along its land's road as the hero has come.
---@param hero exile.Entity
---@param id string
---@param portal exile.Entity?
---@param must_be_unfinished boolean?
function travel.set_out(hero, id, portal, must_be_unfinished)
  travel.enter(hero, lands.furthest(id, hero.data.waypoints or {}), portal, must_be_unfinished)
end

exile.define.prop("onward_portal", {
  name = "The Way On",
  model = "quest_gate",
  landmark = "#fbbf24",
  light = { color = "#fbbf2490", radius = 4 },
  visual = "portal",
  prompt = "Enter",
  on_use = function(portal, hero)
    travel.enter(hero, lands.next_zone(portal.zone.id) or instances.home_id(), portal)
  end,
})

exile.define.prop("home_portal", {
  name = "Portal Home",
  model = "home_portal",
  landmark = "#22d3ee",
  light = { color = "#22d3ee90", radius = 4 },
  visual = "portal",
  prompt = "Enter",
  on_use = travel.go_home,
})

---@param hero exile.Entity
---@param id string
local function add_waypoint(hero, id)
  hero.data.waypoints = hero.data.waypoints or {}
  hero.data.waypoints[id] = true
end

exile.on("zone_opened", function(event)
  if event.zone.id == instances.home_id() then
    instances.hold(event.zone, "home")
  elseif zones.is_campaign(event.zone) then
    instances.hold(event.zone, "campaign")
  end
end)

exile.on("hero_entered", function(event)
  local hero = event.hero
  local zone = event.zone
  instances.release(zone, "spoils")
  zone.data.was_entered = true
  hero:notify(zones.definition(zone).name or zone.id)
  hero.data.deepest = math.max(hero.data.deepest or 1, zones.level(zone))
  if zones.is_campaign(zone) then
    add_waypoint(hero, zone.id)
  end
  if event.from then
    instances.close_if_abandoned(event.from)
    zone:play("arrival", hero.at)
  end
end)

exile.on("player_left", function(event)
  instances.close_if_abandoned(event.zone)
end)

-- A game that is loaded from a save no longer has its guests.
exile.on("scripts_reloaded", function(event)
  if event.zone.data.was_entered then
    instances.close_if_abandoned(event.zone)
  end
end)

-- A hero who falls just after the boss may come back for its loot.
exile.on("hero_died", function(event)
  local zone = event.hero.zone
  if zones.is_campaign(zone) then
    instances.hold(zone, "spoils")
  end
end)

exile.on("base:zone_cleared", function(event)
  local zone = event.zone
  local boss = zone.data.boss
  local next_zone = zones.is_campaign(zone) and lands.next_zone(zone.id)
  local exit = zone.data.vortex and "vortex_out" or next_zone and "onward_portal" or "home_portal"
  local portal = zone:place(exit, boss and boss.valid and boss.home or event.at)
  zone:set_marker(portal.at)
  for _, hero in ipairs(zones.is_campaign(zone) and zone:heroes() or {}) do
    if next_zone then
      add_waypoint(hero, next_zone)
    else
      hero.data.conquered = math.max(hero.data.conquered or 0, zones.level(zone))
    end
  end
  zone:play("portal_opens", portal.at)
  -- A zone that nobody has entered yet must not close now, but when its first hero leaves.
  if zone.time == 0 and zone.data.holds then
    zone.data.holds.campaign = nil
  else
    instances.release(zone, "campaign")
  end
end)

return travel
