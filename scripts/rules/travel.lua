-- Getting about: the hideout's gates, the ways home, death, and closing what nobody can return to.

local zones = require("rules.zones")

exile.declare.event("mourned", {
  doc = "A dead hero has lain long enough, and wakes in the hideout.",
  fields = { hero = { doc = "That hero.", holds = "entity" } },
})

local SECONDS_DEAD = 2.5

local travel = {}

---Keeps a zone open while no hero is in it.
---@param zone exile.Zone
function travel.hold(zone)
  zone.data.is_held = true
end

---@param zone exile.Zone
local function close_if_abandoned(zone)
  if zone.valid and not zone.data.is_held and #zone:heroes() == 0 then
    zone:close()
  end
end

---@param zone exile.Zone
function travel.release(zone)
  if zone.valid then
    zone.data.is_held = nil
    close_if_abandoned(zone)
  end
end

---@return string
local function home_id()
  return exile.get.game(exile.ids.game()[1]).home
end

---@param hero exile.Entity
---@param id string
---@param portal exile.Entity?
local function enter(hero, id, portal)
  local found = nil
  -- Heroes share the hideout, and join each other in the wilds.
  for _, zone in ipairs(exile.zones()) do
    if zone.id == id and (id == home_id() or #zone:heroes() > 0 and not zone.data.level) then
      found = zone
    end
  end
  found = found or exile.open_zone(id)
  if found then
    hero:travel(found, { via = portal })
  end
end

---@param portal exile.Entity?
---@param hero exile.Entity
function travel.go_home(portal, hero)
  enter(hero, home_id(), portal)
end

---The highest level of zone that a hero may enter.
---@param hero exile.Entity
---@return integer
local function frontier(hero)
  return (hero.data.conquered or 0) + 1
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
    for index, plan in ipairs(zones.campaign()) do
      local is_open = index == 1 or plan.level <= frontier(hero)
      local note = is_open and "Level " .. plan.level or "Sealed"
      choices[index] = { label = plan.name, note = note, value = plan.id, disabled = not is_open }
    end
    hero:offer(
      gate,
      { title = gate.name, text = "Each boss that falls unseals the next land.", choices = choices }
    )
  end,
  on_choice = function(gate, hero, id)
    enter(hero, id, gate)
  end,
})

exile.define.prop("quest_gate", {
  name = "Quest Gate",
  model = "quest_gate",
  radius = 0.65,
  landmark = "#fbbf24",
  light = { color = "#fbbf2490", radius = 4 },
  visual = "portal",
  prompt = "Enter",
  on_use = function(gate, hero)
    local quest = zones.campaign()[1]
    for _, plan in ipairs(zones.campaign()) do
      if plan.level <= frontier(hero) and plan.level > quest.level then
        quest = plan
      end
    end
    if quest then
      enter(hero, quest.id, gate)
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
  if event.zone.id == home_id() then
    travel.hold(event.zone)
  end
end)

exile.on("hero_entered", function(event)
  event.hero:notify(zones.plan(event.zone).name or event.zone.id)
  if event.from then
    event.zone:play("arrival", event.hero.at)
    close_if_abandoned(event.from)
  end
end)

exile.on("base:zone_cleared", function(event)
  local zone = event.zone
  local boss = zone.data.boss
  local portal = zone:place("home_portal", boss and boss.valid and boss.home or event.at)
  zone:set_marker(portal.at)
  zone:play("portal_opens", portal.at)
  for _, hero in ipairs(zone:heroes()) do
    hero.data.conquered = math.max(hero.data.conquered or 0, zones.plan(zone).level or 0)
  end
end)

exile.on("hero_died", function(event)
  event.hero:notify("You have died")
  exile.after(SECONDS_DEAD, "mourned", { hero = event.hero })
end)

exile.on("base:mourned", function(event)
  if not event.hero.alive then
    event.hero:revive()
    travel.go_home(nil, event.hero)
  end
end)

return travel
