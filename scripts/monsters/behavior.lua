-- The `think` functions that monsters share. Each uses the monster's own `skills`: the first is its plain attack, and
-- later ones are preferred whenever they are ready and in range.

local points = require("lib.points")
local zones = require("rules.zones")

local PURSUIT_DISTANCE = 14
local TOO_CLOSE = 2.2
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
    if distance <= RANGE_OF[skills[index]] and monster:is_ready(skills[index]) then
      return skills[index]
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

---A brawler whose skills follow its `phases`. A new phase opens with its last skill. It goes for the master of
---minions, which therefore cannot keep it busy.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.boss(monster, enemy)
  local master = enemy and enemy.master
  if master and master.kind == "hero" and monster:is_enemy_of(master) and master:sees(monster) then
    enemy = master
  end
  local phases = monster.definition.phases
  local phase_index = 0
  for index, phase in ipairs(phases) do
    if monster.life < monster.max_life * phase.below then
      phase_index = index
    end
  end
  local phase = phases[phase_index]
  local previous_index = monster.data.phase or 0
  monster.data.phase = phase_index
  if phase_index ~= previous_index then
    for index, other in ipairs(phases) do
      if other.effect and index > phase_index then
        monster:remove_effect(other.effect)
      elseif other.effect then
        monster:add_effect(other.effect)
      end
    end
  end
  local skills = phase and #phase.skills > 0 and phase.skills or nil
  if enemy and phase_index > previous_index then
    monster.zone:notify(phase.says)
    monster.zone:play("phase", monster.at, 3)
    if skills then
      monster:attack(skills[#skills], enemy)
      return
    end
  end
  behavior.brawler(monster, enemy, skills)
end

exile.declare.field("monster", "phases", {
  doc = "How a boss changes as its life falls, in order. `behavior.boss` follows them.",
  holds = "list",
  default = {},
  each = {
    doc = "One phase of a boss.",
    holds = "record",
    fields = {
      below = { doc = "The share of its life at which it begins.", holds = "number", min = 0, max = 1 },
      says = { doc = "What players read then.", holds = "text" },
      skills = {
        doc = "In place of its own, unless empty.",
        holds = "list",
        each = { holds = "id", of = "skill" },
      },
      effect = { doc = "What it gains.", holds = "id", of = "effect", optional = true },
    },
  },
})

---Summons a monster that gives neither loot nor experience.
---@param summoner exile.Entity
---@param id string
---@param at exile.Point
---@return exile.Entity
function behavior.summon(summoner, id, at)
  local monster = summoner.zone:spawn(id, at)
  monster.data.is_summoned = true
  monster:wake()
  summoner.zone:play("summoning", monster.at, 0.6)
  return monster
end

return behavior
