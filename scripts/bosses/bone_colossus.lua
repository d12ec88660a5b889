-- The Bone Colossus: it crushes what is near, then calls its dead, and at last splits the earth.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

kit.strike("colossus_spike", "Bone Spikes", 1.05, { visual = "bone_spikes" })
kit.strike("colossus_fist", "Falling Fist", 2.3, { wind_up = 1.2, recover = 1, range = 10 })
kit.blow(
  "colossus_sweep",
  "Sweep",
  { radius = 4.4, angle = 170 },
  { wind_up = 1.2, range = 4, gesture = "spin", knockback = 2.5, visual = "heavy_swing" }
)
kit.blow("colossus_quake", "Quake", { radius = 3.4 }, {
  wind_up = 1.4,
  recover = 1.8,
  range = 5,
  knockback = 1,
  color = "#ffb35c",
  on_use = function(boss)
    patterns.ripples(
      boss,
      "colossus_spike",
      boss.at,
      { radii = { 4.8, 6.8 }, gap = 1.9, delay = 1, interval = 0.3 }
    )
  end,
})
kit.move("sunder", "Sunder", "slam", function(boss, aim)
  patterns.star(boss, "colossus_spike", aim, 5, { count = 6, gap = 1.6, delay = 1, interval = 0.08 })
end, { visual = "roar" })
kit.move("colossus_ribs", "Cage of Ribs", "roar", function(boss, aim)
  local centre, radius = arena.circle(boss)
  local shape = {
    turns = points.bearing(centre, aim),
    radius = radius,
    gap = 1.7,
    spacing = 4,
    delay = 1.3,
    interval = 0,
  }
  patterns.rows(boss, "colossus_spike", centre, shape)
  shape.turns, shape.delay = shape.turns + 0.25, 2.5
  patterns.rows(boss, "colossus_spike", centre, shape)
end, { recover = 2.2 })
kit.summons("colossus_dead", "Call Hounds", "bone_hound", 4)

exile.define.effect("crumbling", { name = "Crumbling", speed = 1.3, glow = "#45e0ff48" })

kit.boss("bone_colossus", {
  name = "The Bone Colossus",
  life = 19000,
  stats = { total_damage = 10 },
  speed = 2.3,
  radius = 0.9,
  rest = 1.1,
  skills = { "colossus_sweep", "colossus_fist", "colossus_quake" },
  phases = {
    {
      below = 0.66,
      says = "The Colossus calls its dead",
      skills = { "colossus_dead", "colossus_ribs", "colossus_sweep", "colossus_fist", "colossus_quake" },
      on_begin = kit.covers("debris", kit.patches(5, 0.11)),
    },
    {
      below = 0.33,
      says = "The ground splits",
      skills = { "sunder", "colossus_quake", "colossus_ribs", "colossus_sweep", "colossus_fist" },
      effect = "crumbling",
      on_begin = kit.covers("freezing_ground", kit.wedges(5, 0.25, 0.5)),
    },
  },
  entrance = {
    title = "Keeper of the Sixth Seal",
    says = "The first exile stands up, and goes on standing up.",
    last_words = "The bones settle into the shape of someone asleep.",
    visual = "bone_spikes",
  },
  drops = { "titans_knuckle" },
  visuals = { hurt = "hurt_bone", always = "soul_fire" },
})
