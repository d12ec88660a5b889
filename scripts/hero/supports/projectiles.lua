-- The supports that change how projectiles fly.

local kit = require("hero.supports.kit")
local riders = require("combat.riders")

local support = kit.definer("#8ce090")
local PROJECTILE = { "projectile" }

support(
  "piercing",
  1,
  { name = "Piercing", needs = PROJECTILE, stats = { pierce = 4, projectile_speed = 25 }, more = 42 }
)
support("splitting", 1, { name = "Splitting", needs = PROJECTILE, stats = { projectiles = 2 }, cost = 20 })
support("chaining", 7, {
  name = "Chaining",
  needs_one = { "projectile", "chaining" },
  stats = { chains = 3 },
  more = 30,
  cost = 20,
})
support("seeking", 9, { name = "Seeking", needs = PROJECTILE, stats = { homing = 300 }, more = 35 })
support("forking", 13, { name = "Forking", needs = PROJECTILE, stats = { forks = 1 }, more = 35, cost = 10 })
support(
  "returning",
  21,
  { name = "Returning", more = 10, needs = PROJECTILE, stats = { returns = 1, pierce = 1 }, cost = 20 }
)

support("splinters", 28, {
  name = "Splinters",
  about = "Its first hit bursts into six shards of ice, each with 45% of its damage.",
  needs = PROJECTILE,
  worth = 60,
  cost = 20,
  on_hit = function(_, hit)
    if riders.is_first(hit.cast, "splinters") then
      riders.burst_from(hit, "ice_shards", 0.45)
    end
  end,
})
