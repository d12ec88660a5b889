-- Travel between zones: the world gate, the portals home, and when a zone is held open or closed.

local curves = require("lib.curves")
local instances = require("rules.instances")
local zones = require("rules.zones")

-- The world gate has a row for at most this many locked zones, and one more for the rest.
local MAX_LOCKED_ROWS = 24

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

---@param choices exile.Choice[]
---@param hero exile.Entity
local function add_zone_choices(choices, hero)
  local visited = hero.data.waypoints or {}
  local conquered = hero.data.conquered or 0
  local locked = 0
  for _, definition in ipairs(zones.campaign()) do
    -- A mod's zone may have no quest that leads to it, so every zone that is no harder than the next one is open too.
    if visited[definition.id] or definition.level <= conquered + 1 then
      local level = curves.hero_level(definition.level)
      local note = visited[definition.id] and "Level " .. level or "Unexplored, level " .. level
      choices[#choices + 1] = { label = definition.name, note = note, value = definition.id }
    else
      locked = locked + 1
      if locked <= MAX_LOCKED_ROWS then
        choices[#choices + 1] = { label = "Unknown land", value = definition.id, disabled = true }
      end
    end
  end
  if locked > MAX_LOCKED_ROWS then
    choices[#choices + 1] =
      { label = "Unknown lands", note = locked - MAX_LOCKED_ROWS .. " more", disabled = true }
  end
end

exile.define.prop("world_gate", {
  name = "World Gate",
  model = "world_gate",
  radius = 0.65,
  landmark = "#22d3ee",
  light = { color = "#22d3ee90", radius = 4 },
  visual = "portal",
  prompt = "Travel",
  on_use = function(gate, hero)
    local choices = {}
    for _, other in ipairs(exile.heroes()) do
      if zones.is_campaign(other.zone) then
        choices[#choices + 1] =
          { label = "Join " .. other.name, note = other.zone.definition.name, value = other.zone }
      end
    end
    add_zone_choices(choices, hero)
    hero:offer(
      gate,
      { title = gate.name, text = "A land stays as you left it until its boss is slain.", choices = choices }
    )
  end,
  on_choice = function(gate, hero, destination)
    if type(destination) == "string" then
      travel.enter(hero, destination, gate)
    elseif destination.valid then
      hero:travel(destination, { via = gate })
    end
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
    hero.data.waypoints = hero.data.waypoints or {}
    hero.data.waypoints[zone.id] = true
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
  local portal = zone:place("home_portal", boss and boss.valid and boss.home or event.at)
  zone:set_marker(portal.at)
  if zones.is_campaign(zone) then
    for _, hero in ipairs(zone:heroes()) do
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
