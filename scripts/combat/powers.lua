-- The rules that keystones and unique items switch on. Each is a stat, which anything can give.

local ailments = require("combat.ailments")
local known = require("lib.known")
local minions = require("combat.minions")

---@param id string
---@param about string
---@return fun(creature: exile.Entity?): boolean has
local function power(id, about)
  local stat = exile.define.stat(id, { name = (id:gsub("_", " ")), about = about })
  return function(creature)
    return creature ~= nil and creature.alive and creature:stat(stat) > 0
  end
end

local has_bloodlust =
  power("bloodlust", "Each kill gives 4% more damage and attack speed for 6 seconds, up to 8 times.")
local has_point_blank =
  power("point_blank", "Missiles deal up to 50% more damage up close, and 20% less from afar.")
local has_mana_shield = power("mana_shield", "A third of damage is taken from mana, at half the cost.")
local has_blood_pact =
  power("blood_pact", "Skills give back their mana as they strike, and cost as much life.")
local has_corpse_burst = power("corpse_burst", "Enemies that you kill explode.")
local has_echo = power("echo", "One skill in three strikes a second time.")
local has_contagion = power("contagion", "Poison spreads from those that you kill.")
local has_last_breath = power("last_breath", "Once a minute, a killing blow heals you by half instead.")
local has_ember_trail = power("ember_trail", "The ground burns where you walk, while enemies are near.")
local has_execution = power("execution", "Hits kill enemies below 15% life.")
local has_shatter = power("shatter", "Hits on chilled enemies are always critical.")
local has_wild_draught = power("wild_draught", "Draughts also unleash a frost nova.")
local has_storm_cage = power("storm_cage", "Lightning strikes those who hit you.")
local has_kennel = power("kennel", "One kill in five raises a spirit hound.")

exile.define.effect(
  "bloodlust",
  { name = "Bloodlust", max_stacks = 8, damage = 1.04, action_speed = 1.04, mark = "#e03a3a" }
)
exile.define.effect("breathless", { name = "Last Breath spent", mark = "#9a9184" })
exile.define.skill(
  "corpse_burst",
  { name = "Corpse Burst", area = { radius = 2, at_aim = true }, damage = 16, visual = "gore" }
)
exile.define.skill("ember_trail", {
  name = "Ember Trail",
  area = { radius = 1.2, at_aim = true },
  damage = 7,
  damage_type = "fire",
  visual = "flames",
})

-- This file loads before the one that rolls critical hits and applies armour.
exile.on("damaging", function(event)
  local source, target = event.source, event.target
  if event.skill and source and source.kind == "hero" then
    event.critical = event.critical or has_shatter(source) and target:stacks("base:chilled") > 0
    local skill = has_point_blank(source) and known("skill", event.skill)
    if skill and skill.projectile then
      event.amount = event.amount * math.max(1.5 - source:distance_to(target) * 0.12, 0.8)
    end
  elseif target.kind == "hero" and has_mana_shield(target) then
    local absorbed = math.min(event.amount / 3, target:pool("base:mana") * 2)
    target:refill("base:mana", -absorbed / 2)
    event.amount = event.amount - absorbed
  end
end)

exile.on("damaged", function(event)
  local source, target = event.source, event.target
  if not (event.skill and source) then
    return
  elseif source.kind == "hero" and target.life < target.max_life * 0.15 and has_execution(source) then
    target:kill(source)
  elseif target.kind == "hero" and source.alive and has_storm_cage(target) then
    target:unleash("base:thunder", source.at, { power = 0.5 })
  end
end)

exile.on("dying", function(event)
  local hero = event.entity
  if has_last_breath(hero) and hero:stacks("breathless") == 0 then
    event.cancel = true
    hero:heal(hero.max_life / 2)
    hero:add_effect("breathless", { seconds = 60 })
    hero.zone:play("level_up", hero.at)
  end
end)

exile.on("monster_killed", function(event)
  local hero, corpse = event.killer, event.monster
  if not hero or hero.kind ~= "hero" or hero.zone ~= event.zone then
    return
  end
  if has_bloodlust(hero) then
    hero:add_effect("bloodlust", { seconds = 6 })
  end
  if has_corpse_burst(hero) then
    hero:unleash("corpse_burst", corpse.at, { delay = 0.15 })
  end
  if has_kennel(hero) and exile.random("powers", 5) == 1 then
    minions.summon(hero, "spirit_hound", 1, corpse.at)
  end
  if has_contagion(hero) and corpse:stacks("poisoned") > 0 then
    event.zone:play("poison_burst", corpse.at, 2.5)
    for _, enemy in ipairs(event.zone:entities({ near = corpse.at, within = 2.5, enemies_of = hero })) do
      ailments.inflict(enemy, "poisoned", hero, corpse.max_life / 2)
    end
  end
end)

exile.on("skill_used", function(event)
  local hero = event.user
  local skill = hero.kind == "hero" and known("skill", event.skill)
  if not skill then
    return
  end
  local cost = skill.costs["base:mana"]
  if cost and has_blood_pact(hero) then
    hero:refill("base:mana", cost)
    hero:hurt({ amount = math.max(math.min(cost, hero.life / 2 - 1), 0) })
  end
  if skill.purpose == "attack" and has_echo(hero) and exile.random("powers", 3) == 1 then
    hero:unleash(skill.id, event.aim, { delay = 0.2 })
    if skill.on_use then
      skill.on_use(hero, event.aim)
    end
  end
  if (skill.purpose == "heal" or skill.purpose == "restore") and has_wild_draught(hero) then
    hero:unleash("frost_nova", event.aim, { power = 2 })
  end
end)

exile.every(0.5, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    if
      has_ember_trail(hero) and #event.zone:entities({ near = hero.at, within = 6, enemies_of = hero }) > 0
    then
      hero:unleash("ember_trail", hero.at)
      hero:unleash("ember_trail", hero.at, { delay = 0.75 })
    end
  end
end)
