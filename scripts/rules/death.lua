-- A dead hero pays the cost of death, and stays down until the player asks to rise at home or to try again.
-- A hardcore one has fallen, and rises only as an ordinary hero.

local arena = require("rules.arena")
local curves = require("lib.curves")
local custody = require("hero.custody")
local encounters = require("rules.encounters")
local flasks = require("hero.flasks")
local instances = require("rules.instances")
local map_device = require("rules.device")
local points = require("lib.points")
local requests = require("rules.requests")
local sheet = require("hero.sheet")
local travel = require("rules.travel")
local zones = require("rules.zones")

-- A death's recap lists this many causes at most, the latest first. One that has rested for so long is forgotten.
local RECAP_SECONDS = 6
local MAX_CAUSES = 4
-- A hero who dies this near the place of a boss or a champion tries again from its gate.
local BOSS_RANGE = 11

---All that one attacker has dealt with one skill and type of damage. `at` is the time of its last hit.
---@alias base.Wound { source: string?, skill: string?, damage_type: string, amount: number, hits: integer, at: number }

local death = {}

exile.on("damaged", function(event)
  local hero = event.target
  if hero.kind ~= "hero" then
    return
  end
  local source = event.source and event.source.valid and event.source ~= hero and event.source.name or nil
  ---@type base.Wound
  local wound = {
    source = source,
    skill = event.skill,
    damage_type = event.damage_type,
    amount = event.amount,
    hits = 1,
    at = exile.time,
  }
  local wounds = { wound }
  for _, other in ipairs(hero.data.wounds or {}) do
    local is_recent = math.abs(exile.time - other.at) < RECAP_SECONDS
    if
      is_recent
      and other.source == source
      and other.skill == wound.skill
      and other.damage_type == wound.damage_type
    then
      wound.amount, wound.hits = wound.amount + other.amount, other.hits + 1
    elseif is_recent and #wounds < MAX_CAUSES then
      wounds[#wounds + 1] = other
    end
  end
  hero.data.wounds = wounds
end)

---@param hero exile.Entity
function death.revive(hero)
  hero:show("base_death", nil)
  hero:revive()
end

---Raises a hero who stays in its zone, which then need not wait for its return.
---@param hero exile.Entity
function death.revive_in_place(hero)
  death.revive(hero)
  instances.release(hero.zone, "spoils")
end

---@param zone exile.Zone
---@return boolean
local function allows_retry(zone)
  return zones.is_campaign(zone) or zone.data.allows_retry or map_device.portal_to(zone) ~= nil
end

---Why a dead hero cannot rise in its zone, if it cannot.
---@param hero exile.Entity
---@return string?
local function retry_refusal(hero)
  local zone = hero.zone
  if not allows_retry(zone) then
    return "There is no way back"
  end
  for _, other in ipairs(arena.is_on(zone) and arena.holds(zone, hero.at) and zone:heroes() or {}) do
    if other.alive and arena.holds(zone, other.at) then
      return "The fight is still on"
    end
  end
  return nil
end

---Raises a hero before the boss's gate if that is where it fell, and else at the zone's start. In a map this spends a portal.
---@param hero exile.Entity
---@return string? refusal
local function retry(hero)
  local refusal = not hero.alive and retry_refusal(hero) or nil
  if hero.alive or hero.data.has_fallen or refusal then
    return refusal
  end
  local zone = hero.zone
  local boss, gate = zone.data.boss, zone.gate and exile.center(zone.gate)
  local is_at_boss = gate and boss and boss.valid and points.distance(hero.at, boss.home) < BOSS_RANGE
  map_device.spend_portal(zone, hero)
  arena.update(zone)
  death.revive_in_place(hero)
  flasks.refill(hero, 99)
  hero:teleport(is_at_boss and gate and points.towards(gate, boss.home, -2.5) or exile.center(zone.start))
  zone:play("arrival", hero.at)
  return nil
end

---@param hero exile.Entity
local function respawn(hero)
  if hero.data.has_fallen then
    return
  end
  hero:show("base_death", nil)
  if not hero.alive then
    death.revive(hero)
    travel.go_home(nil, hero)
  end
end

exile.on("hero_died", function(event)
  local hero = event.hero
  local killer = event.killer
  local cost = "The bot's deaths cost nothing."
  if not custody.is_borrowed(hero) then
    cost = curves.balance().death_cost(hero)
    hero.data.has_fallen = hero.data.is_hardcore
    hero.data.deaths = (hero.data.deaths or 0) + 1
  end
  local has_killer = killer and killer.valid and killer ~= hero
  local rank = has_killer and killer.kind == "monster" and encounters.rank(killer) or "other"
  hero.data.slain_by = hero.data.slain_by or {}
  hero.data.slain_by[rank] = (hero.data.slain_by[rank] or 0) + 1
  table.sort(hero.data.wounds or {}, function(a, b)
    return a.amount > b.amount
  end)
  local zone = hero.zone
  hero:show("base_death", {
    killer = has_killer and killer and killer.name or nil,
    cost = cost,
    wounds = hero.data.wounds,
    has_fallen = hero.data.has_fallen,
    can_retry = allows_retry(zone),
    must_retry = zone.data.challenge ~= nil,
    portals = map_device.portal_to(zone) and map_device.portals_left(zone),
  })
  hero.data.wounds = nil
  sheet.show_summary(hero)
end)

requests.on("rise", respawn)
requests.on("base_retry", retry)

-- A fallen hardcore hero goes on as an ordinary one.
requests.on("base_go_on", function(hero)
  if hero.data.has_fallen then
    hero.data.has_fallen, hero.data.is_hardcore = nil, nil
    sheet.show_summary(hero)
    respawn(hero)
  end
end)

exile.on("bot_planning", function(event)
  if retry(event.hero) then
    respawn(event.hero)
  end
end)

return death
