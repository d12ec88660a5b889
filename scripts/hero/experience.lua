-- Kills raise a hero's level: faster for one who is behind the zone, and hardly at all for one far ahead.

local curves = require("lib.curves")
local sheet = require("hero.sheet")
local styles = require("hero.styles")
local zones = require("rules.zones")

local MONSTER_LIFE_PER_POINT = 10
local MULTIPLIER_BY_RANK = { magic = 2, rare = 6 }
-- Each level that the hero is ahead of the zone's mean hero level divides experience by this.
local FALL_OFF = 1.45
local MAX_CATCH_UP = 2

local experience = {}

---Applies and announces a hero's new level.
---@param hero exile.Entity
local function on_level_up(hero)
  local level = sheet.level(hero)
  sheet.refresh(hero)
  hero:heal(hero.max_life)
  hero:refill("mana", hero:stat("mana"))
  hero:notify("Level " .. level)
  hero.zone:play("level_up", hero.at)
  for slot = 1, styles.SLOT_COUNT do
    local options = styles.skills(sheet.style(hero).id, slot)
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
  local total = (hero.data.experience or 0) + points
  while
    total >= curves.experience_needed(sheet.level(hero)) and sheet.level(hero) < curves.balance().max_level
  do
    total = total - curves.experience_needed(sheet.level(hero))
    hero.data.level = sheet.level(hero) + 1
    exile.try(on_level_up, hero)
  end
  local needed = curves.experience_needed(sheet.level(hero))
  hero.data.experience = math.min(total, needed)
  hero:show("experience", { level = sheet.level(hero), share = math.min(total / needed, 1) })
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  local level = zones.level(event.zone)
  if
    not event.killer
    or not monster.definition
    or monster.definition.friendly
    or monster.data.is_summoned
  then
    return
  end
  local points = monster.definition.life
    / MONSTER_LIFE_PER_POINT
    * (MULTIPLIER_BY_RANK[monster.data.rank] or 1)
  local mean_hero_level = (curves.hero_level(level) + curves.hero_level(level + 1)) / 2
  for _, hero in ipairs(event.zone:heroes()) do
    if hero.alive then
      local multiplier = math.min(FALL_OFF ^ (mean_hero_level - sheet.level(hero)), MAX_CATCH_UP)
      experience.award(hero, points * multiplier * curves.balance().experience)
    end
  end
end)

return experience
