-- The supports that widen a skill, or add blasts to it.

local kit = require("hero.supports.kit")
local modifiers = require("lib.modifiers")
local points = require("lib.points")
local riders = require("combat.riders")

local support = kit.definer("#f07868")
local AREA = { "hit", "area" }

support("aftershock", 5, {
  name = "Aftershock",
  about = "Half a second after its first hit, the ground there heaves with 65% of its damage.",
  needs = AREA,
  worth = 58,
  cost = 20,
  on_hit = function(_, hit)
    if riders.is_first(hit.cast, "aftershock") then
      riders.follow(hit, "aftershock", 0.65, 0.5)
    end
  end,
})

support(
  "expanse",
  3,
  { name = "Expanse", needs = AREA, modifiers = { modifiers.more("area", 45) }, more = 30 }
)
support("concentration", 15, {
  name = "Concentration",
  needs = AREA,
  modifiers = { modifiers.more("area", -22) },
  more = 80,
  cost = 20,
})

support("cluster", 11, {
  name = "Cluster",
  about = "Its first hit scatters three bomblets, each with 35% of its damage.",
  needs = { "hit" },
  excludes = { "channelled" },
  worth = 55,
  cost = 25,
  on_hit = function(_, hit)
    if riders.is_first(hit.cast, "cluster") then
      local turn = math.random()
      for index = 1, 3 do
        local at = points.around(hit.target.at, turn + index / 3, 1 + index * 0.35)
        riders.follow(hit, "bomblet", 0.35, 0.2 + index * 0.08, at)
      end
    end
  end,
})

support("detonation", 19, {
  name = "Detonation",
  about = "Enemies that it kills explode, with 80% of its damage.",
  needs_one = kit.DAMAGING,
  more = 35,
  worth = 15,
  on_kill = function(_, kill)
    kill.killer:unleash("corpse_burst", kill.monster.at, { delay = 0.15, power = riders.power(kill, 0.8) })
  end,
})

support("undertow", 22, {
  name = "Undertow",
  about = "Twice a second, a hit drags the enemies within 5 tiles towards it.",
  needs = AREA,
  more = 40,
  worth = 8,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "undertow", 0.5) then
      riders.pull(hero, hit.target.at, 5, 1.4)
    end
  end,
})

support("crossfire", 24, {
  name = "Crossfire",
  more = 25,
  about = "It also strikes to both sides and behind you, with 30% of its damage.",
  needs = { "hit" },
  needs_one = { "projectile", "melee" },
  excludes = { "channelled" },
  worth = 25,
  cost = 30,
  on_use = function(hero, use)
    for quarter = 1, riders.is_by_hand(use) and 3 or 0 do
      local distance = math.max(exile.distance(hero.at, use.aim), 1)
      local aim = points.around(hero.at, points.bearing(hero.at, use.aim) + quarter / 4, distance)
      hero:trigger(use.skill, aim, { power = 0.3 })
    end
  end,
})
