-- Ways of thinking that monsters share. Each uses the monster's own `skills`: the first is its
-- plain attack, and later ones are preferred whenever they are ready and in range.

local points = require("lib.points")
local zones = require("rules.zones")

local PURSUIT_DISTANCE = 14
local TOO_CLOSE, RETREAT_DISTANCE, SECONDS_BETWEEN_RETREATS = 2.2, 3, 4
-- From this near, each monster bears off by its own angle of up to that many turns.
local SPREAD_DISTANCE, SPREAD_TURNS = 6, 0.16
local FLANK_RADIUS, FLANK_STEP, SECONDS_FLANKING = 2.6, 0.14, 1.8

local behavior = {}

---Asked for in every thought of every monster.
---@type table<string, number>
local RANGE_OF = setmetatable({}, {
  __index = function(known, skill)
    known[skill] = exile.get.skill(skill).range
    return known[skill]
  end,
})

---Follows an enemy that has slipped out of sight. Once that is gone, far or in sanctuary, the
---monster heals, so that nobody wears it down in safety, and goes home to sleep.
---@param monster exile.Entity
local function hunt_or_give_up(monster)
  local quarry = monster.data.quarry
  if quarry and monster:is_enemy_of(quarry) and monster:distance_to(quarry) < PURSUIT_DISTANCE then
    return monster:follow(quarry)
  end
  local has_lost_summons = quarry and not quarry.alive
  if has_lost_summons or not quarry and monster.life == monster.max_life then
    -- Woken by its pack, or done with a hero's hound, it has yet to see the hero.
    for _, hero in ipairs(monster.zone:heroes()) do
      if
        monster:is_enemy_of(hero)
        and monster:distance_to(hero) < PURSUIT_DISTANCE
        and not monster.data.gave_up
      then
        monster.data.quarry = hero
        return monster:follow(hero)
      end
    end
  end
  monster.data.quarry, monster.data.gave_up = nil, true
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
  local gap = #skills > 1 and monster:distance_to(enemy) + monster.radius
  for index = #skills, 2, -1 do
    if gap <= RANGE_OF[skills[index]] and monster:is_ready(skills[index]) then
      return skills[index]
    end
  end
  return skills[1]
end

---Walks to a spot about the enemy, if that is open ground.
---@param monster exile.Entity
---@param enemy exile.Entity
---@param turns number From where it stands now.
---@param radius number
---@return boolean
local function circle(monster, enemy, turns, radius)
  local zone, centre, at = monster.zone, enemy.at, monster.at
  local spot = points.around(centre, points.bearing(centre, at) + turns, radius)
  local is_open = zone:is_walkable(spot.x, spot.y)
    and zone:has_sight(centre, spot)
    and zone:has_sight(at, spot)
  if is_open then
    monster:walk_to(spot)
  end
  return is_open
end

---@param monster exile.Entity
---@return number side From -1 to 1.
local function side_of(monster)
  local data = monster.data
  data.side = data.side or (math.random(2) * 2 - 3) * (0.3 + 0.7 * math.random())
  return data.side
end

---Attacks with the best of its skills, or of these.
---@param monster exile.Entity
---@param enemy exile.Entity
---@param skills string[]?
function behavior.strike(monster, enemy, skills)
  local skill = best_skill(monster, enemy, skills or monster.definition.skills)
  if skill then
    monster:attack(skill, enemy)
  end
end

---Closes in from a side of its own, so that a pack surrounds its enemy, and attacks.
---@param monster exile.Entity
---@param enemy exile.Entity?
---@param skills string[]? In place of its own.
function behavior.brawler(monster, enemy, skills)
  if not enemy then
    return hunt_or_give_up(monster)
  end
  monster.data.quarry = enemy
  -- Nobody could strike back at one who fought from within the waypoint's ring.
  local zone = monster.zone
  if zones.is_sheltered(zone, monster.at) and not zones.is_sheltered(zone, monster.home) then
    return monster:walk_to(monster.home)
  end
  local skill, gap =
    best_skill(monster, enemy, skills or monster.definition.skills), monster:distance_to(enemy)
  if not skill then
    return
  end
  local reach = RANGE_OF[skill]
  if gap < SPREAD_DISTANCE and gap + monster.radius > reach then
    -- One that is kept out of reach by its fellows goes on round them.
    local nearest = reach + enemy.radius
    local radius = gap < reach + 1 and nearest - 0.2 or math.max(gap - 1, nearest)
    if circle(monster, enemy, side_of(monster) * SPREAD_TURNS, radius) then
      return
    end
  end
  monster:attack(skill, enemy)
end

---Runs from an enemy, and thinks of nothing else until it is there.
---@param monster exile.Entity
---@param from exile.Point
function behavior.retreat(monster, from)
  monster.data.retreated_at = exile.time
  monster:walk_to(points.towards(monster.at, from, -RETREAT_DISTANCE))
end

---@param monster exile.Entity
---@return number seconds
local function since_retreat(monster)
  local retreated_at = monster.data.retreated_at
  return retreated_at and exile.time - retreated_at or math.huge
end

---A brawler that lets a `retreat` run its course.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.harrier(monster, enemy)
  local seconds = since_retreat(monster)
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
    and since_retreat(monster) > SECONDS_BETWEEN_RETREATS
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
    return behavior.brawler(monster, enemy)
  end
  data.quarry, data.flanking_since = enemy, data.flanking_since or exile.time
  local own, at, facing = monster.at, enemy.at, enemy.facing
  local is_watched = (own.x - at.x) * facing.x + (own.y - at.y) * facing.y > 0
  local is_patient = (exile.time - data.flanking_since) % (3 * SECONDS_FLANKING) < SECONDS_FLANKING
  if
    not (
      is_watched
      and is_patient
      and circle(monster, enemy, side_of(monster) < 0 and -FLANK_STEP or FLANK_STEP, FLANK_RADIUS)
    )
  then
    behavior.strike(monster, enemy)
  end
end

---A brawler whose skills follow its `phases`. A new phase opens with its last skill.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behavior.boss(monster, enemy)
  local phases, number = monster.definition.phases, 0
  for index, phase in ipairs(phases) do
    number = monster.life < monster.max_life * phase.below and index or number
  end
  local phase, before = phases[number], monster.data.phase or 0
  monster.data.phase = number
  if number ~= before then
    for index, other in ipairs(phases) do
      if other.effect and index > number then
        monster:remove_effect(other.effect)
      elseif other.effect then
        monster:add_effect(other.effect)
      end
    end
  end
  local skills = phase and #phase.skills > 0 and phase.skills or nil
  if enemy and number > before then
    monster.zone:notify(phase.says)
    monster.zone:play("phase", monster.at, 3)
    if skills then
      return monster:attack(skills[#skills], enemy)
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

---Calls up a monster that gives neither loot nor experience.
---@param caller exile.Entity
---@param id string
---@param at exile.Point
---@return exile.Entity
function behavior.summon(caller, id, at)
  local monster = caller.zone:spawn(id, at)
  monster.data.is_summoned = true
  monster:wake()
  caller.zone:play("summoning", monster.at, 0.6)
  return monster
end

return behavior
