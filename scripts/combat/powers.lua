-- The rules that keystones and unique items switch on. Each is a stat, which anything can give.

local ailments = require("combat.ailments")
local defs = require("lib.defs")
local minions = require("combat.minions")

---@alias base.PowerTrigger "hitting"|"being_hurt"|"has_hit"|"was_hit"|"dying"|"has_killed"|"has_used"|"walking"

---@type table<base.PowerTrigger, { stat: string, apply: fun(hero: exile.Entity, event: any) }[]>
local powers = {}

---@param id string
---@param about string
---@param trigger base.PowerTrigger
---@param apply fun(hero: exile.Entity, event: any)
local function define_power(id, about, trigger, apply)
  local stat = exile.define.stat(id, { name = (id:gsub("_", " ")), about = about })
  powers[trigger] = powers[trigger] or {}
  table.insert(powers[trigger], { stat = stat, apply = apply })
end

---Runs the creature's powers for one trigger. An error in one power does not stop the others.
---@param trigger base.PowerTrigger
---@param creature exile.Entity
---@param event table
local function run_powers(trigger, creature, event)
  for _, entry in ipairs(powers[trigger]) do
    if creature.alive and defs.find("stat", entry.stat) and creature:stat(entry.stat) > 0 then
      exile.try(entry.apply, creature, event)
    end
  end
end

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

define_power("shatter", "Your hits on chilled enemies are always critical.", "hitting", function(_, hit)
  hit.critical = hit.critical or hit.target:stacks("base:chilled") > 0
end)

define_power(
  "point_blank",
  "Projectiles deal up to 50% more damage up close, and up to 20% less from afar.",
  "hitting",
  function(hero, hit)
    local skill = defs.find("skill", hit.skill)
    if skill and skill.projectile then
      hit.amount = hit.amount * math.max(1.5 - hero:distance_to(hit.target) * 0.12, 0.8)
    end
  end
)

define_power(
  "mana_shield",
  "Mana absorbs a third of the damage that you take, at 1 mana for 2 damage.",
  "being_hurt",
  function(hero, hit)
    local absorbed = math.min(hit.amount / 3, hero:pool("base:mana") * 2)
    hero:refill("base:mana", -absorbed / 2)
    hit.amount = hit.amount - absorbed
  end
)

define_power(
  "execution",
  "Your hits kill enemies that they leave below 15% life.",
  "has_hit",
  function(hero, hit)
    if hit.target.life < hit.target.max_life * 0.15 then
      hit.target:kill(hero)
    end
  end
)

define_power("storm_cage", "Lightning strikes enemies that hit you.", "was_hit", function(hero, hit)
  hero:unleash("base:thunder", hit.source.at, { power = 0.5 })
end)

define_power(
  "last_breath",
  "Once a minute, you survive a killing blow and regain half of your life.",
  "dying",
  function(hero, death)
    if hero:stacks("breathless") == 0 then
      hero:add_effect("breathless", { seconds = 60 })
      death.cancel = true
      hero:heal(hero.max_life / 2)
      hero.zone:play("level_up", hero.at)
    end
  end
)

define_power(
  "bloodlust",
  "Each kill gives 4% more damage and attack and cast speed for 6 seconds. Stacks up to 8 times.",
  "has_killed",
  function(hero)
    hero:add_effect("bloodlust", { seconds = 6 })
  end
)

define_power("corpse_burst", "Enemies that you kill explode.", "has_killed", function(hero, kill)
  hero:unleash("corpse_burst", kill.monster.at, { delay = 0.15 })
end)

define_power(
  "kennel",
  "Each kill has a 20% chance to summon a spirit hound.",
  "has_killed",
  function(hero, kill)
    if exile.random("powers", 5) == 1 then
      minions.summon(hero, "spirit_hound", 1, kill.monster.at)
    end
  end
)

define_power(
  "contagion",
  "Poisoned enemies that you kill poison the enemies near them.",
  "has_killed",
  function(hero, kill)
    local corpse = kill.monster
    if corpse:stacks("poisoned") > 0 then
      for _, enemy in ipairs(kill.zone:entities({ near = corpse.at, within = 2.5, enemies_of = hero })) do
        ailments.inflict(enemy, "poisoned", hero, corpse.max_life / 2)
      end
      kill.zone:play("poison_burst", corpse.at, 2.5)
    end
  end
)

define_power(
  "blood_pact",
  "Skills refund their mana cost and take as much life instead.",
  "has_used",
  function(hero, use)
    local cost = use.skill.costs["base:mana"]
    if cost then
      hero:refill("base:mana", cost)
      hero:hurt({ amount = math.max(math.min(cost, hero.life / 2 - 1), 0) })
    end
  end
)

define_power(
  "echo",
  "Your attacks and spells have a one in three chance to strike twice.",
  "has_used",
  function(hero, use)
    if use.skill.purpose == "attack" and exile.random("powers", 3) == 1 then
      hero:unleash(use.skill.id, use.aim, { delay = 0.2 })
      if use.skill.on_use then
        use.skill.on_use(hero, use.aim)
      end
    end
  end
)

define_power(
  "wild_draught",
  "Drinking a draught also unleashes a Frost Nova.",
  "has_used",
  function(hero, use)
    if use.skill.purpose == "heal" or use.skill.purpose == "restore" then
      hero:unleash("frost_nova", use.aim, { power = 2 })
    end
  end
)

define_power(
  "ember_trail",
  "The ground burns where you walk, while enemies are near.",
  "walking",
  function(hero)
    if #hero.zone:entities({ near = hero.at, within = 6, enemies_of = hero }) > 0 then
      hero:unleash("ember_trail", hero.at)
      hero:unleash("ember_trail", hero.at, { delay = 0.75 })
    end
  end
)

---@param entity exile.Entity?
---@return boolean
local function is_living_hero(entity)
  return entity ~= nil and entity.alive and entity.kind == "hero"
end

-- This handler runs before the one in damage.lua, which rolls critical hits and applies armour.
exile.on("damaging", function(event)
  if event.skill and is_living_hero(event.source) then
    run_powers("hitting", event.source, event)
  elseif is_living_hero(event.target) then
    run_powers("being_hurt", event.target, event)
  end
end)

exile.on("damaged", function(event)
  if not (event.skill and event.source and event.source.alive) then
    return
  elseif is_living_hero(event.source) then
    run_powers("has_hit", event.source, event)
  elseif is_living_hero(event.target) then
    run_powers("was_hit", event.target, event)
  end
end)

exile.on("dying", function(event)
  run_powers("dying", event.entity, event)
end)

exile.on("monster_killed", function(event)
  if is_living_hero(event.killer) and event.killer.zone == event.zone then
    run_powers("has_killed", event.killer, event)
  end
end)

exile.on("skill_used", function(event)
  local skill = is_living_hero(event.user) and defs.find("skill", event.skill)
  if skill then
    run_powers("has_used", event.user, { skill = skill, aim = event.aim })
  end
end)

exile.every(0.5, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    run_powers("walking", hero, event)
  end
end)
