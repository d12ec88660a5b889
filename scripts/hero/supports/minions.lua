-- The supports of minions, and those that give a skill minions.

local behavior = require("monsters.behavior")
local defs = require("lib.defs")
local kit = require("hero.supports.kit")
local minions = require("combat.minions")
local points = require("lib.points")
local riders = require("combat.riders")

local support = kit.definer("#70e0e0")
local MINION = { "minion" }
local TOTEM_POWER = 0.4

support("multitude", 10, { name = "Multitude", needs = MINION, stats = { minion_count = 2 }, cost = 30 })

exile.define.effect("ablaze", {
  name = "Ablaze",
  stats = { burn_chance = 100 },
  dye = { "#180402d0", "#d05010d0", "#fff0b0d0" },
  glow = "#ff7a2090",
})
support("pyre", 16, {
  name = "Pyre",
  about = "Its minions cause burning, and explode as they die or fade.",
  needs = MINION,
  more = 25,
  worth = 20,
  on_summon = function(_, event)
    event.minion:add_effect("ablaze")
  end,
  on_minion_lost = function(_, loss)
    loss.monster:unleash("pyre_burst", loss.monster.at, { delay = 0.2, power = 2 })
  end,
})

exile.define.effect(
  "ravenous",
  { name = "Ravenous", max_stacks = 10, action_speed = 1.05, speed = 1.03, size = 1.025 }
)
support("feeding_frenzy", 13, {
  name = "Feeding Frenzy",
  more = 15,
  about = "With each attack, its minions grow and become 5% faster for 3 seconds, up to ten times.",
  needs = MINION,
  stats = { minion_life = 40 },
  worth = 40,
  on_hit = function(hero, hit)
    if hit.source ~= hero and riders.is_first(hit.cast, "feeding_frenzy") then
      hit.source:add_effect("ravenous", { seconds = 3 })
    end
  end,
})

exile.define.skill("risen_shot", {
  extends = "bone_shot",
  wind_up = 0.4,
  recover = 0.35,
  cooldown = 0,
  range = 7,
  projectile = { speed = 16, radius = 0.25, pierce = 1 },
  damage = 7,
  hit_stop = 0,
})
exile.define.monster("risen_archer", {
  name = "Risen Archer",
  model = "bone_archer",
  friendly = true,
  life = 50,
  speed = 4.6,
  radius = 0.32,
  poise = 100,
  corpse_seconds = 1.5,
  dye = { "#021018d0", "#20a090d0", "#e0fff0d0" },
  glow = "#45ffd090",
  skills = { "risen_shot" },
  think = behavior.minion,
})
support("reanimation", 20, {
  name = "Reanimation",
  about = "Enemies that it kills rise as archers for 15 seconds. You can have five.",
  needs = { "hit" },
  more = 35,
  worth = 10,
  on_kill = function(hero, kill)
    if #minions.of_sort(hero, "base:risen_archer") < 5 then
      minions.summon(hero, "base:risen_archer", 1, kill.monster.at, { limit = 5, seconds = 15 })
    end
  end,
})

exile.define.monster("totem", {
  name = "Totem",
  model = "bone_totem",
  friendly = true,
  life = 150,
  speed = 0,
  size = 0.6,
  poise = 1e6,
  corpse_seconds = 0,
  glow = "#70e0e0a0",
  think_interval = 0.8,
  think = function(totem, enemy)
    local master, skill = totem.master, defs.find("skill", totem.data.skill)
    local is_served = master and master.alive and master.zone == totem.zone
    if master and is_served and enemy and skill and totem:distance_to(enemy) < skill.range + 1 then
      local aim = points.within(totem.at, enemy.at, skill.range)
      master:trigger(skill.id, aim, { from = totem.at, power = TOTEM_POWER })
    end
  end,
})
support("totem", 27, {
  name = "Totem",
  about = "Every 2 seconds, using it plants a totem that copies it with 40% of its damage. You can have two.",
  needs = { "hit" },
  excludes = { "channelled" },
  worth = 48,
  cost = 20,
  on_use = function(hero, use)
    if riders.is_by_hand(use) and riders.is_due(hero, "totem", 2) then
      local at = points.towards(hero.at, use.aim, 1)
      minions.summon(hero, "base:totem", 1, at, { limit = 2, seconds = 6 })[1].data.skill = use.skill
    end
  end,
})
