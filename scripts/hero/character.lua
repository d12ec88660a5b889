-- What a hero is: its level, class, weapon style and points.

local defs = require("lib.defs")
local styles = require("hero.styles")

local character = {}

---@param hero exile.Entity
---@return integer
function character.level(hero)
  return hero.data.level or 1
end

---The style that the hero was made with.
---@param hero exile.Entity
---@return exile.Style
function character.class(hero)
  return defs.find("style", hero.data.style) or styles.all()[1]
end

---The style of the weapon in hand, or else the class.
---@param hero exile.Entity
---@return exile.Style
function character.style(hero)
  local weapon = hero:items("weapon")[1]
  return defs.find("style", weapon and weapon.definition and weapon.definition.style) or character.class(hero)
end

---The passive points that are left.
---@param hero exile.Entity
---@return integer
function character.points(hero)
  local points = character.level(hero) - 1 + (hero.data.quest_points or 0)
  for _ in pairs(hero.data.passives or {}) do
    points = points - 1
  end
  return points
end

---@param hero exile.Entity
---@return exile.Mastery?
function character.mastery(hero)
  local mastery = defs.find("mastery", hero.data.mastery)
  return mastery and mastery.style == character.class(hero).id and mastery or nil
end

---Whether the hero's level has unlocked a skill, or the hero has been taught it.
---@param hero exile.Entity
---@param skill exile.Skill
---@return boolean
function character.knows(hero, skill)
  return skill.level <= character.level(hero) or (hero.data.taught or {})[skill.id] == true
end

return character
