-- An archer with little life, which is dangerous while it is left alone.

local behavior = require("monsters.behavior")

exile.define.skill("bone_shot", {
  name = "Bone Shot",
  wind_up = 0.85,
  recover = 0.5,
  cooldown = 2,
  range = 6,
  projectile = { model = "bone_arrow", speed = 9, range = 8.5, radius = 0.12 },
  damage = 8,
  poise = 6,
  visual = "bow_shot",
})

exile.define.monster("bone_archer", {
  name = "Bone Archer",
  model = "bone_archer",
  role = "archer",
  life = 30,
  speed = 2.9,
  radius = 0.32,
  poise = 14,
  skills = { "bone_shot" },
  visuals = { wake = "rattle", hurt = "hurt_bone", death = "death_bone" },
  think = behavior.skirmisher,
})
