-- Kills raise a hero's level: faster for one who is behind the zone, and hardly at all for one far ahead.

local character = require("hero.character")
local curves = require("lib.curves")
local map_stats = require("atlas.map_stats")
local rewards = require("rules.rewards")
local sheet = require("hero.sheet")
local styles = require("hero.styles")
local zones = require("rules.zones")

local MONSTER_LIFE_PER_POINT = 18
local MULTIPLIER_BY_RANK = { magic = 2.5, rare = 12 }
-- Each level that the hero is ahead of the zone's mean hero level divides experience by this.
local FALL_OFF = 1.45
local MAX_CATCH_UP = 2

exile.declare.event("level_gained", {
  doc = "A hero has reached a new level.",
  fields = {
    hero = { doc = "The hero.", holds = "entity" },
    level = { doc = "The new level.", holds = "integer" },
  },
})

local experience = {}

---@param hero exile.Entity
---@param level integer
local function announce_choices(hero, level)
  for _, skill in ipairs(styles.active_skills()) do
    if skill.level == level and skill.style == character.style(hero).id then
      hero:notify("New skill: " .. skill.name)
    end
  end
  for _, socket in ipairs(styles.sockets()) do
    if socket.level == level then
      hero:notify("Your skills have a new socket for supports")
    end
  end
  if level == curves.balance().mastery_level then
    hero:notify("You can choose a mastery")
  elseif styles.boon_count(level) > styles.boon_count(level - 1) then
    hero:notify("You can choose a boon of your mastery")
  end
end

---Applies and announces a hero's new level.
---@param hero exile.Entity
local function on_level_up(hero)
  local level = character.level(hero)
  sheet.refresh(hero)
  hero:heal(hero.max_life)
  hero:refill("mana", hero:stat("mana"))
  hero:notify("Level " .. level)
  hero.zone:play("level_up", hero.at)
  announce_choices(hero, level)
  exile.emit("level_gained", { hero = hero, level = level })
end

---@param hero exile.Entity
---@param points number
function experience.award(hero, points)
  local total = (hero.data.experience or 0) + points
  while
    total >= curves.experience_needed(character.level(hero))
    and character.level(hero) < curves.balance().max_level
  do
    total = total - curves.experience_needed(character.level(hero))
    hero.data.level = character.level(hero) + 1
    exile.try(on_level_up, hero)
  end
  local needed = curves.experience_needed(character.level(hero))
  hero.data.experience = math.min(total, needed)
  hero:show("experience", { level = character.level(hero), share = math.min(total / needed, 1) })
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  local level = zones.level(event.zone)
  if not (event.killer and rewards.is_worth_anything(monster)) then
    return
  end
  local points = monster.definition.life
    / MONSTER_LIFE_PER_POINT
    * (MULTIPLIER_BY_RANK[monster.data.rank] or 1)
    * (1 + map_stats.get(event.zone, "base:map_experience") / 100)
  local mean_hero_level = (curves.hero_level(level) + curves.hero_level(level + 1)) / 2
  for _, hero in ipairs(event.zone:heroes()) do
    if hero.alive then
      local multiplier = math.min(FALL_OFF ^ (mean_hero_level - character.level(hero)), MAX_CATCH_UP)
      experience.award(hero, points * multiplier * curves.balance().experience)
    end
  end
end)

return experience
