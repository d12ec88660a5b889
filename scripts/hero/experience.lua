-- Kills raise a hero's level: faster for one who is behind the zone, and hardly at all for one far ahead.

local choices = require("hero.choices")
local curves = require("lib.curves")
local sheet = require("hero.sheet")
local zones = require("rules.zones")

local LIFE_A_POINT = 10
local WORTH_BY_RANK = { magic = 2, rare = 6 }
-- Each level that the hero is ahead of the zone's middle divides experience by this.
local FALL_OFF, MOST_CATCH_UP = 1.45, 2

local experience = {}

---All that comes with a hero's new level.
---@param hero exile.Entity
local function grow(hero)
  local level = sheet.level(hero)
  sheet.refresh(hero)
  hero:heal(hero.max_life)
  hero:refill("mana", hero:stat("mana"))
  hero:notify("Level " .. level)
  hero.zone:play("level_up", hero.at)
  for slot = 1, choices.SLOTS do
    local options = choices.skills(sheet.style(hero).id, slot)
    if options[1] and options[1].level == level then
      hero:notify("New skill: " .. options[1].name)
    elseif options[2] and options[2].level == level then
      hero:notify(options[1].name .. " can be upgraded")
    end
  end
end

---@param hero exile.Entity
---@param points number
function experience.award(hero, points)
  local held = (hero.data.experience or 0) + points
  while
    held >= curves.experience_needed(sheet.level(hero)) and sheet.level(hero) < curves.balance().max_level
  do
    held = held - curves.experience_needed(sheet.level(hero))
    hero.data.level = sheet.level(hero) + 1
    exile.try(grow, hero)
  end
  local needed = curves.experience_needed(sheet.level(hero))
  hero.data.experience = math.min(held, needed)
  hero:show("experience", { level = sheet.level(hero), share = math.min(held / needed, 1) })
end

exile.on("monster_killed", function(event)
  local monster, level = event.monster, zones.level(event.zone)
  if
    not event.killer
    or not monster.definition
    or monster.definition.friendly
    or monster.data.is_summoned
  then
    return
  end
  local worth = monster.definition.life / LIFE_A_POINT * (WORTH_BY_RANK[monster.data.rank] or 1)
  local middle = (curves.hero_level(level) + curves.hero_level(level + 1)) / 2
  for _, hero in ipairs(event.zone:heroes()) do
    if hero.alive then
      local pace = math.min(FALL_OFF ^ (middle - sheet.level(hero)), MOST_CATCH_UP)
      experience.award(hero, worth * pace * curves.balance().experience)
    end
  end
end)

return experience
