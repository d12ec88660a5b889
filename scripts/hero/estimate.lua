-- A hero's damage and toughness in an average fight, worked out from its modifiers. Comparing gear, and every choice
-- of the bot, tries modifiers on the hero and asks again.

local ailments = require("combat.ailments")
local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local lazy = require("lib.lazy")
local offence = require("combat.offence")
local skill_bar = require("hero.skill_bar")
local tags = require("combat.tags")

local AVERAGE = { on_average = true }
-- A fight is taken to last this long, and to begin with full mana.
local FIGHT_SECONDS = 12
-- What each one more of these adds to a skill's damage, against a boss and a pack in equal parts.
local FLIGHT_WORTH = { projectiles = 0.35, pierce = 0.04, forks = 0.15, chains = 0.07, returns = 0.4 }
local MAX_USEFUL_PIERCE = 3
local HOMING_WORTH = 0.15
local RADIUS_WORTH = 0.4
-- The share of hits that are physical, which armour lessens.
local PHYSICAL_SHARE = 0.6

---@class base.Estimate
---@field damage number # In a second.
---@field toughness number # The damage that it takes to kill the hero.

local estimate = {}

---@type fun(): exile.DamageType[]
local resisted_types = lazy(function()
  return defs.list("damage_type", function(damage_type)
    return damage_type.resistance
  end)
end)

---@param attack base.Attack
---@param skill exile.Skill
---@return number
local function coverage(attack, skill)
  local hero, set = attack.owner, tags.of(skill.id)
  local factor = 1
  if set.projectile then
    for attribute, worth in exile.sorted_pairs(FLIGHT_WORTH) do
      local count =
        math.min(hero:attribute(attribute, attack.query), attribute == "pierce" and MAX_USEFUL_PIERCE or 8)
      local own = attribute == "projectiles" and skill.projectile and skill.projectile.count or 1
      factor = factor * (1 + worth * count / own ^ 0.5)
    end
    factor = factor * (hero:attribute("homing", attack.query) > 0 and 1 + HOMING_WORTH or 1)
  elseif set.chaining then
    factor = 1 + FLIGHT_WORTH.chains / 2 * hero:attribute("chains", attack.query)
  end
  if set.area then
    factor = factor * hero:attribute("area", attack.query) ^ RADIUS_WORTH
  end
  if set.minion then
    factor = factor
      * (1 + offence.read(attack, "base:minion_count") * 0.3)
      * (1 + offence.read(attack, "base:minion_haste") / 100)
      * math.max(1 + offence.read(attack, "base:minion_life") / 100, 0.1) ^ 0.15
  end
  return factor * math.max(1 + (set.duration and offence.read(attack, "base:duration") or 0) / 100, 0.1) ^ 0.4
end

---@param attack base.Attack
---@param skill exile.Skill
---@return number
local function ailment_factor(attack, skill)
  local extra, factor = 0, 1
  for _, effect in ipairs(ailments.all()) do
    local chance = (skill.inflicts[effect.id] or 0) + offence.read(attack, effect.ailment.chance)
    local uptime = math.min(chance / 100, 1) ^ 0.5
    extra = extra + uptime * effect.ailment.share / effect.ailment.seconds * effect.max_stacks ^ 0.7 * 0.6
    factor = factor * (1 + uptime * (effect.damage_taken - 1))
  end
  return factor * (1 + extra * math.max(1 + offence.read(attack, "base:ailment_damage") / 100, 0))
end

---How often in a second the hero can use a skill, as far as its speed, its cooldown and mana allow.
---@param attack base.Attack
---@param skill exile.Skill
---@return number
local function rate(attack, skill)
  local hero, query = attack.owner, attack.query
  local busy = skill.wind_up + skill.recover + (skill.charge and skill.charge.seconds or 0)
  local seconds = math.max(busy, 0.05) / math.max(hero:attribute("action_speed", query), 0.01)
  if skill.cooldown > 0 then
    seconds = math.max(seconds, skill.cooldown / math.max(hero:attribute("recovery", query), 0.01))
  end
  local cost = skill.costs["base:mana"] and hero:costs(skill.id)["base:mana"] or 0
  if cost <= 0 then
    return 1 / seconds
  end
  local income = hero:stat("base:mana_regen", AVERAGE)
    + hero:stat("base:mana_on_kill", AVERAGE)
    + hero:stat("base:mana", AVERAGE) * 1.7 / FIGHT_SECONDS
  -- The smaller of the two limits counts most, and the other still a little.
  return (seconds ^ 4 + (cost / math.max(income, 0.01)) ^ 4) ^ -0.25
end

---@param hero exile.Entity
---@param skill exile.Skill
---@return number
function estimate.skill_damage(hero, skill)
  local attack = offence.plan(hero, skill, true)
  local chance = math.max(math.min(offence.read(attack, "base:critical_chance") / 100, 1), 0)
  return math.max(skill.damage, 1)
    * skill.hits
    * (skill.charge and skill.charge.power or 1)
    * hero:attribute("damage", attack.query)
    * offence.typed_multiplier(attack, skill.damage_type or defs.game().damage_type)
    * (1 + chance * offence.critical_damage(attack) / 100)
    * (1 + offence.read(attack, "base:penetration") / 200)
    * ailment_factor(attack, skill)
    * coverage(attack, skill)
    * (attack.is_minion and 1 / math.max(skill.cooldown, 1) or rate(attack, skill))
end

---@param hero exile.Entity
---@return number
local function toughness(hero)
  ---@param name string
  ---@return number
  local function share(name)
    return hero:stat("base:" .. name, AVERAGE) / 100
  end

  local balance = curves.balance()
  local resisted = 0
  for _, damage_type in ipairs(resisted_types()) do
    local percent = hero:stat(damage_type.resistance, AVERAGE) + share("resistances") * 100
    resisted = resisted + math.min(percent, balance.max_resisted) / 100 / #resisted_types()
  end
  local armour = curves.armour_share(share("armour") * 100, curves.zone_level(character.level(hero)))
  local sustain = share("life_regen") * 8
    + share("life_leech") * 3
    + share("life_flask") * 6
    + share("flask_power") * 0.15
  return hero:attribute("life", AVERAGE)
    * math.max(1 + sustain, 0.1)
    * (hero:attribute("speed", AVERAGE) + 1) ^ 0.5
    / (1 - PHYSICAL_SHARE * armour - (1 - PHYSICAL_SHARE) * resisted)
    / (1 - math.min(share("block_chance"), balance.max_block / 100, 0.99))
    / math.max(hero:attribute("damage_taken", AVERAGE), 0.01)
end

---@param skill exile.Skill?
---@return boolean
function estimate.deals_damage(skill)
  return skill ~= nil and (skill.purpose == "attack" or tags.of(skill.id).minion == true)
end

---The two skills of the bar that deal the most damage. Estimates that are compared must be for the same ones.
---@param hero exile.Entity
---@return exile.Skill[]
function estimate.main_skills(hero)
  if hero.data.main_skill then
    return { defs.find("skill", hero.data.main_skill) }
  end
  local skills, damage = {}, {}
  for _, id in ipairs(skill_bar.skills(hero)) do
    local skill = defs.find("skill", id)
    if estimate.deals_damage(skill) then
      skills[#skills + 1], damage[skill] = skill, estimate.skill_damage(hero, skill)
    end
  end
  table.sort(skills, function(a, b)
    return damage[a] > damage[b] or damage[a] == damage[b] and a.id < b.id
  end)
  return { skills[1], skills[2] }
end

---@param hero exile.Entity
---@param skills exile.Skill[]
---@return base.Estimate
function estimate.of(hero, skills)
  local damage = 1e-6
  for _, skill in ipairs(skills) do
    damage = damage + estimate.skill_damage(hero, skill)
  end
  return { damage = damage, toughness = math.max(toughness(hero), 1e-6) }
end

---The estimate with other modifiers in place of some bonuses. `restore` must give those back.
---@param hero exile.Entity
---@param skills exile.Skill[]
---@param bonuses table<string, exile.Modifier[]>
---@param restore table<string, exile.Modifier[]>?
---@return base.Estimate
function estimate.with(hero, skills, bonuses, restore)
  for name, list in exile.sorted_pairs(bonuses) do
    hero:set_modifiers(name, list, { silent = true })
  end
  local _, result = exile.try(estimate.of, hero, skills)
  for name in exile.sorted_pairs(bonuses) do
    hero:set_modifiers(name, restore and restore[name] or {}, { silent = true })
  end
  return result or { damage = 1e-6, toughness = 1e-6 }
end

---Damage and toughness as one number, which is above 0 if the change is an improvement.
---@param before base.Estimate
---@param after base.Estimate
---@return number
function estimate.gain(before, after)
  return after.damage / before.damage * (after.toughness / before.toughness) ^ 0.8 - 1.00001
end

return estimate
