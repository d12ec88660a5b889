-- Ways of thinking that monsters share. Each uses the monster's own `skills`: the first is its
-- plain attack, and later ones are preferred whenever they are ready and in range.

local points = require("lib.points")

local PURSUIT_DISTANCE = 14
local TOO_CLOSE, RETREAT_DISTANCE, SECONDS_BETWEEN_RETREATS = 2.2, 3, 4

local behaviour = {}

---Follows an enemy that has slipped out of sight. Once that is gone, far or in sanctuary, the
---monster heals, so that nobody wears it down in safety, and goes home to sleep.
---@param monster exile.Entity
local function hunt_or_give_up(monster)
  local quarry = monster.data.quarry
  if quarry and monster:is_enemy_of(quarry) and monster:distance_to(quarry) < PURSUIT_DISTANCE then
    return monster:follow(quarry)
  end
  if not quarry and monster.life == monster.max_life then
    -- Woken by its pack, it has yet to see what they saw.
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
local function attack(monster, enemy)
  local skills, gap = monster.definition.skills, monster:distance_to(enemy) + monster.radius
  for index = #skills, 1, -1 do
    local skill = skills[index]
    if index == 1 or monster:is_ready(skill) and gap <= exile.get.skill(skill).range then
      return monster:attack(skill, enemy)
    end
  end
end

---Closes in and attacks.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behaviour.brawler(monster, enemy)
  if not enemy then
    return hunt_or_give_up(monster)
  end
  monster.data.quarry = enemy
  attack(monster, enemy)
end

---Attacks from afar, and now and then backs away from an enemy that has closed in.
---@param monster exile.Entity
---@param enemy exile.Entity?
function behaviour.skirmisher(monster, enemy)
  local since_retreat = exile.time - (monster.data.retreated_at or -math.huge)
  if enemy and since_retreat > SECONDS_BETWEEN_RETREATS and monster:distance_to(enemy) < TOO_CLOSE then
    monster.data.retreated_at = exile.time
    monster:walk_to(points.towards(monster.at, enemy.at, -RETREAT_DISTANCE))
  elseif since_retreat > RETREAT_DISTANCE / math.max(monster.definition.speed, 1) then
    behaviour.brawler(monster, enemy)
  end
end

return behaviour
