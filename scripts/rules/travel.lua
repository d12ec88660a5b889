-- Travel between zones: the world gate, the portals home, and when a zone is held open or closed.

local curves = require("lib.curves")
local zones = require("rules.zones")

-- The world gate has a row for at most this many locked zones, and one more for the rest.
local MAX_LOCKED_ROWS = 24

local travel = {}

---@type fun(zone: exile.Zone)[]
local closing_handlers = {}

---Adds a function that is called just before an abandoned zone closes.
---@param handler fun(zone: exile.Zone)
function travel.on_closing(handler)
  closing_handlers[#closing_handlers + 1] = handler
end

---Keeps a zone open while no hero is in it, until every reason is released.
---@param zone exile.Zone
---@param reason string
function travel.hold(zone, reason)
  zone.data.holds = zone.data.holds or {}
  zone.data.holds[reason] = true
end

---@param zone exile.Zone
local function close_if_abandoned(zone)
  if zone.valid and not next(zone.data.holds or {}) and #zone:heroes() == 0 then
    for _, handler in ipairs(closing_handlers) do
      exile.try(handler, zone)
    end
    zone:close()
  end
end

---@param zone exile.Zone
---@param reason string
function travel.release(zone, reason)
  if zone.valid and zone.data.holds then
    zone.data.holds[reason] = nil
    close_if_abandoned(zone)
  end
end

---@return string
function travel.home_id()
  return exile.get.game(exile.ids.game()[1]).home
end

---Whether the zone's boss is dead, and no hero who died there has yet to come back for the loot.
---@param zone exile.Zone
---@return boolean
local function is_finished(zone)
  return zone:has_reached("cleared") and not (zone.data.holds or {}).spoils
end

---The open instance of a zone, or else a new one. Heroes share it, and find it as they left it.
---@param id string
---@param must_be_unfinished boolean? Otherwise a finished one will do, if no other is open.
---@return exile.Zone?
function travel.instance(id, must_be_unfinished)
  local finished = nil
  for _, zone in ipairs(exile.zones()) do
    if zone.id == id and not zone.data.level then
      if not is_finished(zone) then
        return zone
      end
      finished = finished or zone
    end
  end
  if finished and not must_be_unfinished then
    return finished
  end
  return exile.open_zone(id)
end

---@param hero exile.Entity
---@param id string
---@param portal exile.Entity?
---@param must_be_unfinished boolean?
function travel.enter(hero, id, portal, must_be_unfinished)
  local zone = travel.instance(id, must_be_unfinished)
  if zone then
    hero:travel(zone, { via = portal })
  end
end

---@param portal exile.Entity?
---@param hero exile.Entity
function travel.go_home(portal, hero)
  travel.enter(hero, travel.home_id(), portal)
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
      local note = (visited[definition.id] and "Level " or "Unexplored, level ")
        .. curves.hero_level(definition.level)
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
      { title = gate.name, text = "A land stays as you left it, until its master falls.", choices = choices }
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
  if event.zone.id == travel.home_id() then
    travel.hold(event.zone, "home")
  elseif zones.is_campaign(event.zone) then
    travel.hold(event.zone, "campaign")
  end
end)

exile.on("hero_entered", function(event)
  local hero = event.hero
  local zone = event.zone
  travel.release(zone, "spoils")
  zone.data.was_entered = true
  hero:notify(zones.plan(zone).name or zone.id)
  hero.data.deepest = math.max(hero.data.deepest or 1, zones.level(zone))
  if zones.is_campaign(zone) then
    hero.data.waypoints = hero.data.waypoints or {}
    hero.data.waypoints[zone.id] = true
  end
  if event.from then
    close_if_abandoned(event.from)
    zone:play("arrival", hero.at)
  end
end)

exile.on("player_left", function(event)
  close_if_abandoned(event.zone)
end)

-- A game that is loaded from a save no longer has its guests.
exile.on("scripts_reloaded", function(event)
  if event.zone.data.was_entered then
    close_if_abandoned(event.zone)
  end
end)

-- A hero who falls just after the boss may come back for its loot.
exile.on("hero_died", function(event)
  local zone = event.hero.zone
  if zones.is_campaign(zone) then
    travel.hold(zone, "spoils")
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
    travel.release(zone, "campaign")
  end
end)

return travel
