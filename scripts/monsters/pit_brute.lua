-- A monster that charges from afar. All its attacks are telegraphed, and heavy enough that they must be dodged.

local behavior = require("monsters.behavior")

exile.define.skill("brute_swing", {
  name = "Swing",
  wind_up = 0.85,
  recover = 0.7,
  range = 1.6,
  area = { radius = 2.3, angle = 110, telegraph = true },
  damage = 18,
  poise = 35,
  knockback = 1.2,
  visual = "heavy_swing",
})

exile.define.skill("brute_stomp", {
  name = "Stomp",
  wind_up = 1.1,
  recover = 0.8,
  cooldown = 8,
  range = 2,
  area = { radius = 2.7, telegraph = true },
  damage = 24,
  poise = 70,
  knockback = 2,
  color = "#ffb35c",
  visual = "slam",
})

exile.define.skill("brute_charge", {
  name = "Charge",
  wind_up = 1.1,
  recover = 1.1,
  cooldown = 11,
  range = 7,
  leap = 7,
  area = { radius = 1.4, at_aim = true, telegraph = true },
  damage = 20,
  poise = 80,
  knockback = 2.2,
  visual = "slam",
})

exile.define.monster("pit_brute", {
  name = "Pit Brute",
  model = "pit_brute",
  role = "brute",
  life = 120,
  speed = 2.4,
  radius = 0.5,
  poise = 80,
  skills = { "brute_swing", "brute_charge", "brute_stomp" },
  visuals = { wake = "snarl", hurt = "hurt_flesh", death = "death_flesh" },
  think = behavior.brawler,
})
