-- A monster that circles behind its enemy and makes it bleed. It is easily staggered.

local behavior = require("monsters.behavior")

exile.define.skill("stalker_rend", {
  name = "Rend",
  wind_up = 0.4,
  recover = 0.6,
  range = 1,
  area = { radius = 1.4, angle = 100 },
  damage = 6,
  inflicts = { bleeding = 30 },
  poise = 6,
  color = "#ff6b6b",
})

exile.define.skill("stalker_lunge", {
  name = "Lunge",
  wind_up = 0.65,
  recover = 0.7,
  cooldown = 6,
  range = 4.5,
  leap = 4.5,
  area = { radius = 0.9, at_aim = true, telegraph = true },
  damage = 12,
  poise = 16,
  color = "#ff6b6b",
  visual = "pounce",
})

exile.define.monster("blood_stalker", {
  name = "Blood Stalker",
  model = "blood_stalker",
  role = "flanker",
  life = 38,
  speed = 4.4,
  poise = 12,
  skills = { "stalker_rend", "stalker_lunge" },
  visuals = { wake = "hiss", hurt = "hurt_flesh", death = "death_flesh" },
  think = behavior.flanker,
})
