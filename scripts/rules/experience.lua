-- Kills raise a hero's level, and each level is a stack of one effect.

local zones = require("rules.zones")

exile.define.effect("veteran", { name = "Veteran", max_stacks = 99, life = 1.1, damage = 1.1 })

-- The campaign gives about this much for each zone, so a throwaway hero starts with it.
local LEVELS_PER_ZONE, RELICS_PER_ZONE = 1, 2
local LIFE_PER_POINT = 10

---@param level integer
---@return integer
local function points_needed(level)
  return math.floor(110 * level ^ 1.25)
end

---@param hero exile.Entity
---@param points number
local function award(hero, points)
  local level, held = hero:stacks("veteran") + 1, (hero.data.experience or 0) + points
  if held >= points_needed(level) and level <= exile.get.effect("veteran").max_stacks then
    held, level = math.min(held - points_needed(level), points_needed(level + 1) - 1), level + 1
    hero:add_effect("veteran")
    hero:heal(hero.max_life)
    hero:notify("Level " .. level)
    hero.zone:play("level_up", hero.at)
  end
  hero.data.experience = held
  hero:show("experience", { level = level, share = math.min(held / points_needed(level), 1) })
end

exile.on("hero_joined", function(event)
  local hero = event.hero
  local zones_behind = event.throwaway and zones.level(hero.zone) - 1 or 0
  hero.data.conquered = zones_behind
  hero:add_effect("veteran", { stacks = zones_behind * LEVELS_PER_ZONE })
  hero:add_effect("honed", { stacks = zones_behind * RELICS_PER_ZONE })
  hero:add_effect("plated", { stacks = zones_behind * RELICS_PER_ZONE })
  award(hero, 0)
end)

exile.on("monster_killed", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    if hero.alive and event.killer then
      award(hero, math.ceil(event.monster.max_life / LIFE_PER_POINT))
    end
  end
end)
