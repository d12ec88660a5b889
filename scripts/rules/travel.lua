-- Getting about: the world gate, the ways home, and closing what nobody can return to.

local curves = require("lib.curves")
local zones = require("rules.zones")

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
      handler(zone)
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

---The open instance of a zone, or else a new one. Heroes share it, and find it as they left it.
---@param id string
---@return exile.Zone?
function travel.instance(id)
  for _, zone in ipairs(exile.zones()) do
    if zone.id == id and not zone.data.level then
      return zone
    end
  end
  return exile.open_zone(id)
end

---@param hero exile.Entity
---@param id string
---@param portal exile.Entity?
function travel.enter(hero, id, portal)
  local zone = travel.instance(id)
  if zone then
    hero:travel(zone, { via = portal })
  end
end

---@param portal exile.Entity?
---@param hero exile.Entity
function travel.go_home(portal, hero)
  travel.enter(hero, travel.home_id(), portal)
end

---@param hero exile.Entity
---@param plan exile.ZonePlan
---@return exile.Choice
local function waypoint_choice(hero, plan)
  local is_found = (hero.data.waypoints or {})[plan.id]
  -- No quest need lead to a mod's zone, so one that is no harder than the next is open too.
  local is_open = is_found or plan.level <= (hero.data.conquered or 0) + 1
  return {
    label = is_open and plan.name or "Unknown land",
    note = not is_open and ""
      or (is_found and "Level " or "Unexplored, level ") .. curves.hero_level(plan.level),
    value = plan.id,
    disabled = not is_open,
  }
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
    for _, plan in ipairs(zones.campaign()) do
      choices[#choices + 1] = waypoint_choice(hero, plan)
    end
    hero:offer(
      gate,
      { title = gate.name, text = "A land stays as you left it, until its master falls.", choices = choices }
    )
  end,
  on_choice = function(gate, hero, goal)
    if type(goal) == "string" then
      travel.enter(hero, goal, gate)
    elseif goal.valid then
      hero:travel(goal, { via = gate })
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
  local hero, zone = event.hero, event.zone
  travel.release(zone, "spoils")
  hero:notify(zones.plan(zone).name or zone.id)
  hero.data.deepest = math.max(hero.data.deepest or 1, zones.level(zone))
  if zones.is_campaign(zone) then
    hero.data.waypoints = hero.data.waypoints or {}
    hero.data.waypoints[zone.id] = true
  end
  if event.from then
    zone:play("arrival", hero.at)
    close_if_abandoned(event.from)
  end
end)

exile.on("player_left", function(event)
  close_if_abandoned(event.zone)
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
  zone:play("portal_opens", portal.at)
  for _, hero in ipairs(zones.is_campaign(zone) and zone:heroes() or {}) do
    hero.data.conquered = math.max(hero.data.conquered or 0, zones.level(zone))
  end
  travel.release(zone, "campaign")
end)

return travel
