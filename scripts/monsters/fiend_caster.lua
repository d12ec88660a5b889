-- Throws fire, and calls it up under a hero who stands still.

local behaviour = require("monsters.behaviour")

exile.define.skill("fire_bolt", {
  name = "Fire Bolt",
  wind_up = 0.8,
  recover = 0.5,
  cooldown = 2.4,
  range = 6,
  projectile = { model = "fire_bolt", visual = "trail", speed = 7, range = 8.5 },
  damage = 9,
  damage_type = "fire",
  poise = 6,
  cast = true,
  color = "#ff9a3c",
  wind_up_visual = "fire_cast",
})

exile.define.skill("eruption", {
  name = "Eruption",
  wind_up = 1.1,
  recover = 0.5,
  cooldown = 8,
  range = 6.5,
  area = { radius = 1.5, at_aim = true, telegraph = true },
  damage = 17,
  damage_type = "fire",
  poise = 25,
  cast = true,
  color = "#ff9a3c",
  visual = "fire_burst",
  wind_up_visual = "fire_cast",
})

exile.define.monster("fiend_caster", {
  name = "Fiend Caster",
  model = "fiend_caster",
  life = 34,
  speed = 2.8,
  poise = 16,
  skills = { "fire_bolt", "eruption" },
  visuals = { wake = "wail", hurt = "hurt_flesh", death = "death_flesh" },
  think = behaviour.skirmisher,
})
