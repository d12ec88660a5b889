-- Thornheart's shield turns what he faces. He is open from behind, and after each move.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

local SECONDS_EXPOSED = 2.6

kit.strike("thorn_briar", "Briar", 1, { visual = "gore" })

kit.blow(
  "thorn_lance",
  "Lance",
  { radius = 7, angle = 24 },
  { wind_up = 1, recover = 1.1, range = 6, knockback = 1, visual = "heavy_swing" }
)
kit.strike(
  "thorn_charge",
  "Shield Charge",
  1.8,
  { wind_up = 1, recover = 0.2, rest = 0, range = 10, leap = 10, gesture = "leap", knockback = 1 }
)
kit.blow(
  "thorn_whirl",
  "Whirl",
  { radius = 3.5 },
  { wind_up = 1.2, recover = 1.5, gesture = "spin", knockback = 2, visual = "heavy_swing" }
)
kit.move("thornheart", "Cage of Briars", "roar", function(boss, aim)
  patterns.ripples(boss, "thorn_briar", aim, { radii = { 2.8, 0.6 }, gap = 1.7, delay = 1, interval = 1 })
end, { recover = 1.6 })
kit.move("thorn_hedges", "Hedgerows", "slam", function(boss, aim)
  local centre, radius = arena.circle(boss)
  local bearing = points.bearing(centre, aim)
  local shape = { turns = bearing, radius = radius, gap = 1.6, spacing = 4, delay = 1.2, interval = 0 }
  patterns.rows(boss, "thorn_briar", centre, shape)
  -- The second planting fills the lanes of the first.
  shape.delay = 2.4
  patterns.rows(boss, "thorn_briar", points.around(centre, bearing, 2), shape)
end, { recover = 2.2 })
kit.summons("thorn_guard", "Call the Guard", "hedge_knight", 2)

exile.on("skill_used", function(event)
  if event.user.id == "base:thornheart" then
    event.user:add_effect("exposed", { seconds = SECONDS_EXPOSED })
  end
end)

kit.boss("thornheart", {
  name = "Thornheart",
  shielded = true,
  life = 13500,
  speed = 3,
  radius = 0.75,
  rest = 1.1,
  skills = { "thorn_lance", "thornheart", "thorn_charge", "thorn_whirl" },
  phases = {
    {
      below = 0.66,
      says = "The garden takes his side",
      skills = { "thorn_hedges", "thorn_guard", "thorn_lance", "thorn_charge", "thorn_whirl", "thornheart" },
      on_begin = kit.covers("dense_terrain", kit.patches(6, 0.2)),
    },
    {
      below = 0.33,
      says = "The thorns come through his armour",
      skills = { "thorn_charge", "thorn_whirl", "thorn_hedges", "thorn_lance", "thornheart" },
      on_begin = kit.covers("thorny_ground", kit.wedges(8, 0.5, 0.62)),
    },
  },
  entrance = {
    title = "Keeper of the Eighth Seal",
    says = "You have my sergeant at your fire. Tell her that I would have let her go.",
    last_words = "I was never keeping you out. Be quiet when you go in.",
    visual = "gore",
  },
  drops = { "captains_oath" },
  visuals = { hurt = "hurt_metal", always = "thornheart_presence" },
})
