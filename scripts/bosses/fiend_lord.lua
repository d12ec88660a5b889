-- The Fallen Sovereign: he cleaves and dives, then rains fire, and at last rings the arena with it.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

local FLAME = "#ff9a3c"

exile.define.effect("enraged", { name = "Enraged", speed = 1.2, aura = "#ff4020", glow = "#ff402080" })

kit.strike("lord_flame", "Eruption", 1.4, { damage_type = "fire", visual = "fire_burst" })
kit.blow(
  "lord_cleave",
  "Burning Cleave",
  { radius = 4, angle = 130 },
  { wind_up = 1, range = 3.6, knockback = 1.2, color = FLAME, visual = "heavy_swing" }
)
kit.strike(
  "lord_dive",
  "Dive",
  2.4,
  { wind_up = 1.2, recover = 1.3, range = 10, leap = 10, gesture = "leap", knockback = 2, visual = "meteor" }
)
kit.blow(
  "lord_edict",
  "Edict",
  { radius = 14, angle = 180 },
  { damage_type = "fire", color = FLAME, visual = "heavy_swing" }
)

exile.define.skill("fire_fan", {
  name = "Fan of Fire",
  wind_up = 0.9,
  recover = 0.6,
  cooldown = 7,
  rest = 1,
  range = 8,
  projectile = { model = "fire_bolt", visual = "trail", speed = 6.5, range = 11, count = 7, fan = 24 },
  damage = 9,
  damage_type = "fire",
  poise = 8,
  cast = true,
  color = FLAME,
  wind_up_visual = "fire_cast",
})

kit.move("firestorm", "Firestorm", nil, function(boss, aim)
  patterns.rain(boss, "lord_flame", aim, { count = 10, radius = 5, delay = 1.1, interval = 0.2 })
end, { recover = 1.6, wind_up_visual = "fire_cast" })
kit.move("crown_of_fire", "Crown of Fire", "roar", function(boss)
  patterns.ripples(
    boss,
    "lord_flame",
    boss.at,
    { radii = { 7.6, 5, 2.2 }, gap = 2.4, delay = 1.1, interval = 0.6 }
  )
end, { recover = 2.2, wind_up_visual = "fire_cast" })
kit.move("lord_banishment", "Banishment", "spin", function(boss, aim)
  local centre = arena.circle(boss)
  -- One half of the hall burns, and then the other.
  boss:unleash("lord_edict", aim, { from = centre, delay = 1.7 })
  boss:unleash("lord_edict", points.towards(centre, aim, -1), { from = centre, delay = 3.2 })
end, { recover = 3 })
kit.summons("lord_court", "Call the Court", "blade_sentinel", 2)

kit.boss("fiend_lord", {
  name = "The Fallen Sovereign",
  size = 1.1,
  life = 19500,
  stats = { total_damage = 22 },
  speed = 2.8,
  radius = 0.9,
  rest = 1,
  skills = { "lord_cleave", "fire_fan", "lord_dive", "firestorm" },
  phases = {
    {
      below = 0.7,
      says = "The sky catches fire",
      skills = { "lord_banishment", "lord_court", "lord_cleave", "firestorm", "lord_dive", "fire_fan" },
      on_begin = kit.covers("burning_ground", kit.patches(3, 0.18)),
    },
    {
      below = 0.35,
      says = "The Sovereign takes up his crown",
      skills = { "crown_of_fire", "lord_dive", "lord_cleave", "lord_banishment", "firestorm" },
      effect = "enraged",
      on_begin = kit.covers("burning_ground", kit.rim(0.76)),
    },
  },
  entrance = {
    title = "Keeper of the Last Seal",
    says = "I sent you as far from here as the world goes. What more could I have done for you?",
    last_words = "Then it is yours to keep asleep. I am so tired.",
    visual = "fire_burst",
  },
  drops = { "sovereigns_signet" },
  visuals = { hurt = "hurt_flesh", always = "smouldering" },
})
