-- The Fallen Sovereign: he cleaves and dives, then rains fire, and at last rings the arena with it.

local behavior = require("monsters.behavior")
local patterns = require("combat.patterns")

exile.define.effect(
  "enraged",
  { name = "Enraged", action_speed = 1.25, speed = 1.2, aura = "#ff4020", glow = "#ff402080" }
)

exile.define.skill("lord_cleave", {
  name = "Burning Cleave",
  wind_up = 0.8,
  recover = 0.7,
  range = 2.3,
  area = { radius = 3.3, angle = 120, telegraph = true },
  damage = 24,
  damage_type = "fire",
  poise = 40,
  knockback = 1.2,
  color = "#ff9a3c",
  visual = "heavy_swing",
})

exile.define.skill("fire_fan", {
  name = "Fan of Fire",
  wind_up = 0.9,
  recover = 0.6,
  cooldown = 7,
  range = 8,
  projectile = { model = "fire_bolt", visual = "trail", speed = 6.5, range = 11, count = 7, fan = 24 },
  damage = 9,
  damage_type = "fire",
  poise = 8,
  cast = true,
  color = "#ff9a3c",
  wind_up_visual = "fire_cast",
})

exile.define.skill("lord_dive", {
  name = "Dive",
  wind_up = 1.1,
  recover = 0.9,
  cooldown = 10,
  range = 7,
  leap = 7,
  area = { radius = 2.2, at_aim = true, telegraph = true },
  damage = 32,
  damage_type = "fire",
  poise = 80,
  knockback = 2,
  color = "#ff9a3c",
  visual = "fire_burst",
})

exile.define.skill("firestorm", {
  name = "Firestorm",
  wind_up = 0.7,
  recover = 1.2,
  cooldown = 10,
  range = 12,
  cast = true,
  color = "#ff9a3c",
  wind_up_visual = "fire_cast",
  on_use = function(lord, aim)
    patterns.rain(lord, "eruption", aim, { count = 9, radius = 4.5, delay = 1, interval = 0.22 })
  end,
})

exile.define.skill("crown_of_fire", {
  extends = "firestorm",
  name = "Crown of Fire",
  cooldown = 12,
  recover = 1.8,
  on_use = function(lord)
    patterns.ring(lord, "eruption", lord.at, { count = 14, radius = 5.4, delay = 1 })
    patterns.ring(lord, "eruption", lord.at, { count = 7, radius = 2.4, delay = 2 })
  end,
})

exile.define.monster("fiend_lord", {
  name = "The Fallen Sovereign",
  model = "fiend_lord",
  size = 1.1,
  life = 4400,
  speed = 2.8,
  radius = 0.9,
  poise = 420,
  stagger_seconds = 1.2,
  notable = true,
  notice = 8,
  skills = { "lord_cleave", "fire_fan", "lord_dive" },
  phases = {
    {
      below = 0.7,
      says = "The sky catches fire",
      skills = { "lord_cleave", "fire_fan", "lord_dive", "firestorm" },
    },
    {
      below = 0.35,
      says = "The Sovereign takes up his crown",
      skills = { "lord_cleave", "lord_dive", "firestorm", "crown_of_fire" },
      effect = "enraged",
    },
  },
  visuals = { wake = "roar", hurt = "hurt_flesh", death = "death_boss", always = "smouldering" },
  music = "boss_music",
  think = behavior.boss,
})
