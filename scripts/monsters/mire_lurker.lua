-- A slow, tough monster that spits where its enemy stands, and drags it in with its tongue.

local behavior = require("monsters.behavior")
local points = require("lib.points")

exile.define.skill("lurker_claw", {
  name = "Claw",
  wind_up = 0.7,
  recover = 0.5,
  range = 1,
  area = { radius = 1.4, angle = 100 },
  damage = 9,
  poise = 10,
})

exile.define.skill("lurker_spit", {
  name = "Spit",
  wind_up = 0.9,
  recover = 0.5,
  cooldown = 10,
  range = 5.5,
  area = { radius = 1.1, at_aim = true, telegraph = true },
  damage = 5,
  damage_type = "poison",
  color = "#7ee06a",
  visual = "poison_burst",
  inflicts = { poisoned = 100 },
})

exile.define.skill("lurker_tongue", {
  name = "Tongue",
  wind_up = 0.9,
  recover = 0.4,
  cooldown = 12,
  range = 5,
  area = { radius = 5.5, angle = 12, telegraph = true },
  damage = 4,
  color = "#e08090",
  on_hit = function(target, lurker)
    if lurker then
      target:teleport(points.towards(lurker.at, target.at, lurker.radius + target.radius + 0.2))
    end
  end,
})

exile.define.monster("mire_lurker", {
  name = "Mire Lurker",
  model = "mire_lurker",
  role = "brute",
  life = 48,
  speed = 2.6,
  radius = 0.45,
  poise = 34,
  skills = { "lurker_claw", "lurker_tongue", "lurker_spit" },
  visuals = { wake = "croak", hurt = "hurt_ichor", death = "death_ichor" },
  think = behavior.brawler,
})
