-- The supports of elements and ailments.

local ailments = require("combat.ailments")
local kit = require("hero.supports.kit")
local modifiers = require("lib.modifiers")
local patterns = require("combat.patterns")
local riders = require("combat.riders")

local support = kit.definer("#f0a860")
local DAMAGING, more = kit.DAMAGING, modifiers.more

support("laceration", 1, {
  name = "Laceration",
  needs_one = DAMAGING,
  stats = { bleed_chance = 60 },
  modifiers = { more("damage", 30, "target_bleeding") },
  worth = 18,
})

support("kindling", 4, {
  name = "Kindling",
  about = "Burning enemies that it kills set those near them alight.",
  needs_one = DAMAGING,
  stats = { as_fire = 100, burn_chance = 50 },
  more = 45,
  on_kill = function(hero, kill)
    ailments.spread(kill.monster, "base:burning", hero)
  end,
})

support("rime", 4, {
  name = "Rime",
  needs_one = DAMAGING,
  stats = { as_cold = 100, chill_chance = 100 },
  modifiers = { more("damage", 60, "target_chilled") },
  worth = 30,
  toughness = 8,
})

support("conduction", 6, {
  name = "Conduction",
  more = 25,
  about = "Its first hit arcs to up to three enemies, with 30% of its damage.",
  needs_one = DAMAGING,
  stats = { as_lightning = 100, shock_chance = 20 },
  worth = 20,
  cost = 15,
  on_hit = function(_, hit)
    if riders.is_first(hit.cast, "conduction") then
      patterns.chain(hit.source, "base:spark_jump", hit.target.at, 3, hit.target.at, riders.power(hit, 0.3))
    end
  end,
})

support("virulence", 9, {
  name = "Virulence",
  about = "Poisoned enemies that it kills poison those near them.",
  needs_one = DAMAGING,
  stats = { as_poison = 100, poison_chance = 100 },
  more = 45,
  on_kill = function(hero, kill)
    ailments.spread(kill.monster, "base:poisoned", hero)
  end,
})

support("thunderclap", 10, {
  name = "Thunderclap",
  more = 20,
  about = "Using it staggers and shocks all enemies around you, at most every 2 seconds.",
  worth = 25,
  toughness = 6,
  on_use = function(hero, use)
    if riders.is_due(hero, "thunderclap", 2) then
      hero:unleash("thunderclap", hero.at, { power = math.max(riders.power(use, 0.6), 1) })
    end
  end,
})

support("scorched_earth", 14, {
  name = "Scorched Earth",
  about = "Once a second, a hit sets the ground alight for 2 seconds. That deals twice its damage in all.",
  needs_one = DAMAGING,
  worth = 52,
  cost = 15,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "scorched_earth", 1) then
      local shape = { seconds = 2, interval = 0.5, power = riders.power(hit, 0.5) }
      patterns.pulses(hit.source, "base:flames", hit.target.at, shape)
    end
  end,
})

support("torment", 24, {
  name = "Torment",
  about = "Its hits deal 13% more damage for each kind of ailment on the enemy.",
  needs_one = DAMAGING,
  worth = 38,
  hitting = function(_, hit)
    hit.amount = hit.amount * (1 + 0.13 * ailments.count(hit.target))
  end,
})

support("starfall", 47, {
  name = "Starfall",
  about = "Every 1.5 seconds, a hit calls down a meteor with 240% of its damage.",
  needs_one = DAMAGING,
  worth = 52,
  cost = 20,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "starfall", 1.5) then
      riders.follow(hit, "fallen_star", 2.4, 0.3)
    end
  end,
})
