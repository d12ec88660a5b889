-- The `think` functions that monsters share. Each uses the monster's own `skills`: the first is its plain attack, and
-- later ones are preferred whenever they are ready and in range.

local points = require("lib.points")
local zones = require("rules.zones")

exile.declare.field("skill", "is_useful", {
  doc = "A monster uses it only while this says true, unless it is its first.",
  holds = "function",
  signature = "fun(monster: exile.Entity, enemy: exile.Entity): boolean",
  optional = true,
})

local PURSUIT_DISTANCE = 14
local TOO_CLOSE = 2.2
local SNIPING_DISTANCE = 4
local GUARD_DISTANCE = 6
local RETREAT_DISTANCE = 3
local SECONDS_BETWEEN_RETREATS = 4
-- Within this distance of its enemy, each monster veers off by its own angle, so that a pack spreads out.
local SPREAD_DISTANCE = 6
local MAX_SPREAD_TURNS = 0.16
local FLANK_RADIUS = 2.6
local FLANK_STEP = 0.14
local SECONDS_FLANKING = 1.8
local FOLLOW_DISTANCE = 1.5
-- A minion that is this far from its master stops fighting and returns.
local LEASH_DISTANCE = 11

local behavior = {}

---The range of each skill, cached because every `think` of every monster reads it.
---@type table<string, number>
local RANGE_OF = setmetatable({}, {
  __index = function(cache, skill)
    cache[skill] = exile.get.skill(skill).range
    return cache[skill]
  end,
})

---Chases an enemy that is out of sight. Once the enemy is gone, far away or in sanctuary, the monster heals, so that
---nobody wears it down in safety, and goes home to sleep.
---@param monster exile.Entity
local function chase_or_give_up(monster)
  local target = monster.data.quarry
  -- The engine lets a minion without orders follow its master.
  if monster.master then
    return
  end
  if target and monster:is_enemy_of(target) and monster:distance_to(target) < PURSUIT_DISTANCE then
    monster:follow(target)
    return
  end
  local is_target_dead = target and not target.alive
  if is_target_dead or not target and monster.life == monster.max_life then
    -- A monster that was woken by its pack, or that has killed a hero's minion, has not seen the hero yet.
    for _, hero in ipairs(monster.zone:heroes()) do
      if
        monster:is_enemy_of(hero)
        and monster:distance_to(hero) < PURSUIT_DISTANCE
        and not monster.data.gave_up
      then
        monster.data.quarry = hero
        monster:follow(hero)
        return
      end
    end
  end
  monster.data.quarry = nil
  monster.data.gave_up = true
  monster:heal(monster.max_life)
  if exile.distance(monster.at, monster.home) > 1.5 then
    monster:walk_to(monster.home)
  else
    monster.data.gave_up = nil
    monster:sleep()
  end
end

---@param monster exile.Entity
---@param enemy exile.Entity
---@param skills string[]
---@return string?
local function best_skill(monster, enemy, skills)
  local distance = #skills > 1 and monster:distance_to(enemy) + monster.radius
  for index = #skills, 2, -1 do
    local skill = skills[index]
    if distance <= RANGE_OF[skill] and monster:is_ready(skill) then
      local is_useful = exile.get.skill(skill).is_useful
      if not is_useful or is_useful(monster, enemy) then
        return skill
      end
    end
  end
  return skills[1]
end

---Walks to a spot on a circle around the enemy, if that is open ground.
---@param monster exile.Entity
---@param enemy exile.Entity
---@param turns number The angle from where the monster stands now.
---@param radius number
---@return boolean is_walking
local function circle_around(monster, enemy, turns, radius)
  local zone = monster.zone
  local centre = enemy.at
  local at = monster.at
  local spot = points.around(centre, points.bearing(centre, at) + turns, radius)
  local is_open = zone:is_walkable(spot.x, spot.y)
    and zone:has_sight(centre, spot)
    and zone:has_sight(at, spot)
  if is_open then
    monster:walk_to(spot)
  end
  return is_open
end

---The side to which a monster veers, which is rolled once.
---@param monster exile.Entity
---@return number side From -1 to 1.
local function side_of(monster)
  local data = monster.data
  if not data.side then
    local sign = math.random(2) * 2 - 3
    data.side = sign * (0.3 + 0.7 * math.random())
  end
  return data.side
end

---Attacks with the best of its skills.
---@param monster exile.Entity
---@param enemy exile.Entity
function behavior.strike(monster, enemy)
  local skill = best_skill(monster, enemy, monster.definition.skills)
  if skill then
    monster:attack(skill, enemy)
  end
end

---Attacks what is near its master, and otherwise keeps to the master's side.
---@param minion exile.Entity
---@param enemy exile.Entity?
function behavior.minion(minion, enemy)
  local master = minion.master
  local distance = master and minion:distance_to(master) or 0
  if enemy and (distance < LEASH_DISTANCE or minion.definition.speed == 0) then
    behavior.strike(minion, enemy)
  elseif master and distance < math.huge then
    minion:follow(master, FOLLOW_DISTANCE)
  end
end

---Closes in from a side of its own, so that a pack surrounds its enemy, and attacks.
---@param monster exile.Entity
---@param enemy exile.Entity?
---@param skills string[]? Replaces the monster's own.
function behavior.brawler(monster, enemy, skills)
  if not enemy then
    chase_or_give_up(monster)
    return
  end
  monster.data.quarry = enemy
  -- A monster leaves the waypoint's ring, since a hero inside it could not strike back.
  local zone = monster.zone
  if zones.is_sheltered(zone, monster.at) and not zones.is_sheltered(zone, monster.home) then
    monster:walk_to(monster.home)
    return
  end
  local skill = best_skill(monster, enemy, skills or monster.definition.skills)
  local distance = monster:distance_to(enemy)
  if not skill then
    return
  end
  local reach = RANGE_OF[skill]
  if distance < SPREAD_DISTANCE and distance + monster.radius > reach then
    -- A monster that its pack keeps out of reach walks on around the others.
    local nearest = reach + enemy.radius
    local radius = distance < reach + 1 and nearest - 0.2 or math.max(distance - 1, nearest)
    local is_walking = circle_around(monster, enemy, side_of(monster) * MAX_SPREAD_TURNS, radius)
    if is_walking then
      return
    end
  end
  monster:attack(skill, enemy)
end

---Runs from a point. `harrier` does not interrupt the run.
---@param monster exile.Entity
---@param from exile.Point
function behavior.retreat(monster, from)
  monster.data.retreated_at = exile.time
  monster:walk_to(points.towards(monster.at, from, -RETREAT_DISTANCE))
end

---@param monster exile.Entity
---@return number seconds
local function seconds_since_retreat(monster)
  local retreated_at = monster.data.retreated_at
  return retreated_at and exile.time - retreated_at or math.huge
end

---A brawler that lets a `retreat` run its course.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.harrier(monster, enemy)
  local seconds = seconds_since_retreat(monster)
  if seconds == math.huge or seconds > 0.5 + RETREAT_DISTANCE / math.max(monster.definition.speed, 1) then
    behavior.brawler(monster, enemy)
  end
end

---Attacks from afar, and now and then backs away from an enemy that has closed in.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.skirmisher(monster, enemy)
  if
    enemy
    and monster:distance_to(enemy) < TOO_CLOSE
    and seconds_since_retreat(monster) > SECONDS_BETWEEN_RETREATS
  then
    behavior.retreat(monster, enemy.at)
  else
    behavior.harrier(monster, enemy)
  end
end

---Circles an enemy that faces it, and attacks from behind or once it has lost patience.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.flanker(monster, enemy)
  local data = monster.data
  if not enemy or monster:distance_to(enemy) > SPREAD_DISTANCE then
    data.flanking_since = nil
    behavior.brawler(monster, enemy)
    return
  end
  data.quarry = enemy
  data.flanking_since = data.flanking_since or exile.time
  local monster_at = monster.at
  local enemy_at = enemy.at
  local facing = enemy.facing
  local is_watched = (monster_at.x - enemy_at.x) * facing.x + (monster_at.y - enemy_at.y) * facing.y > 0
  local is_patient = (exile.time - data.flanking_since) % (3 * SECONDS_FLANKING) < SECONDS_FLANKING
  if is_watched and is_patient then
    local step = side_of(monster) < 0 and -FLANK_STEP or FLANK_STEP
    local is_walking = circle_around(monster, enemy, step, FLANK_RADIUS)
    if is_walking then
      return
    end
  end
  behavior.strike(monster, enemy)
end

---Keeps further away than a skirmisher, and backs off more often.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.sniper(monster, enemy)
  if enemy and monster:distance_to(enemy) < SNIPING_DISTANCE and seconds_since_retreat(monster) > 3 then
    behavior.retreat(monster, enemy.at)
  else
    behavior.harrier(monster, enemy)
  end
end

---Backs off for a run-up whenever its last skill is ready.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.charger(monster, enemy)
  local skills = monster.definition.skills
  if
    enemy
    and monster:distance_to(enemy) < TOO_CLOSE
    and seconds_since_retreat(monster) > SECONDS_BETWEEN_RETREATS
    and monster:is_ready(skills[#skills])
  then
    behavior.retreat(monster, enemy.at)
  else
    behavior.harrier(monster, enemy)
  end
end

---Stands between the enemy and an ally that fights from afar, and strikes what comes near. Alone, it is a brawler.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.guard(monster, enemy)
  local data = monster.data
  if enemy and data.ward == nil then
    data.ward = false
    for _, ally in ipairs(behavior.allies(monster, GUARD_DISTANCE)) do
      local skill = ally.definition and ally.definition.skills[1]
      data.ward = skill and RANGE_OF[skill] > SNIPING_DISTANCE and ally or data.ward
    end
  end
  if not (enemy and data.ward and data.ward.alive and monster:distance_to(enemy) > TOO_CLOSE) then
    behavior.brawler(monster, enemy)
    return
  end
  data.quarry = enemy
  local ward_at = data.ward.at
  local bearing = points.bearing(ward_at, enemy.at) + side_of(monster) * 0.08
  local post = points.around(ward_at, bearing, math.min(points.distance(ward_at, enemy.at) / 2, 3))
  if points.distance(monster.at, post) > 0.7 then
    monster:walk_to(post)
  else
    monster:face(enemy.at)
  end
end

---A brawler that lies still while it is under the ground.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.burrower(monster, enemy)
  if monster:stacks("base:burrowed") == 0 then
    behavior.brawler(monster, enemy)
  end
end

---Runs straight at its enemy.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.rusher(monster, enemy)
  if enemy and not zones.is_sheltered(monster.zone, monster.at) then
    monster.data.quarry = enemy
    behavior.strike(monster, enemy)
  else
    behavior.brawler(monster, enemy)
  end
end

---The living monsters of the same side near one, without itself.
---@param monster exile.Entity
---@param within number
---@return exile.Entity[]
function behavior.allies(monster, within)
  local filter =
    { kind = "monster", alive = true, friendly = monster.friendly, near = monster.at, within = within }
  local allies = {}
  for _, other in ipairs(monster.zone:entities(filter)) do
    allies[#allies + 1] = other ~= monster and other or nil
  end
  return allies
end

---Summons a monster that gives neither loot nor experience.
---@param summoner exile.Entity
---@param id string
---@param at exile.Point
---@return exile.Entity
function behavior.summon(summoner, id, at)
  local monster = summoner.zone:spawn(id, at)
  monster.data.is_summoned = true
  monster.data.level, monster.data.is_uncounted = summoner.data.level, summoner.data.is_uncounted
  monster:set_faction(summoner.faction)
  monster:wake()
  summoner.zone:play("summoning", monster.at, 0.6)
  return monster
end

---Brings a dead monster back, as one that gives nothing and counts for no quota.
---@param corpse exile.Entity
function behavior.raise(corpse)
  corpse:revive()
  corpse.data.is_summoned, corpse.data.is_uncounted = true, true
  corpse:wake()
  corpse.zone:play("summoning", corpse.at, 0.6)
end

return behavior
