-- A monster that runs in packs, and opens with a pounce.

local behavior = require("monsters.behavior")

exile.define.skill("hound_bite", {
  name = "Bite",
  wind_up = 0.65,
  recover = 0.45,
  range = 0.9,
  area = { radius = 1.3, angle = 90 },
  damage = 7,
  poise = 8,
})

exile.define.skill("hound_pounce", {
  name = "Pounce",
  wind_up = 0.75,
  recover = 0.6,
  cooldown = 7,
  range = 3.5,
  leap = 3.5,
  area = { radius = 0.8, at_aim = true, telegraph = true },
  damage = 9,
  poise = 14,
  visual = "pounce",
})

exile.define.monster("bone_hound", {
  name = "Bone Hound",
  model = "bone_hound",
  life = 40,
  speed = 3.9,
  radius = 0.38,
  poise = 22,
  skills = { "hound_bite", "hound_pounce" },
  visuals = { wake = "growl", hurt = "hurt_bone", death = "death_bone" },
  think = behavior.brawler,
})
