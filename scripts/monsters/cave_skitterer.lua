-- Quick, brittle and venomous.

local behaviour = require("monsters.behaviour")

exile.define.skill("skitterer_sting", {
  name = "Sting",
  wind_up = 0.6,
  recover = 0.6,
  range = 1,
  area = { radius = 1.4, angle = 60 },
  damage = 4,
  poise = 5,
  color = "#7ee06a",
  on_hit = function(target, skitterer)
    target:add_effect("poisoned", { seconds = 1.5, source = skitterer })
  end,
})

exile.define.monster("cave_skitterer", {
  name = "Cave Skitterer",
  model = "cave_skitterer",
  life = 28,
  speed = 4.2,
  radius = 0.42,
  poise = 14,
  skills = { "skitterer_sting" },
  visuals = { wake = "chitter", hurt = "hurt_metal", death = "death_ichor" },
  think = behaviour.brawler,
})
