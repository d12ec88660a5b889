-- A monster that darts in, stings and darts away.

local behavior = require("monsters.behavior")

exile.define.skill("skitterer_sting", {
  name = "Sting",
  wind_up = 0.5,
  recover = 0.25,
  range = 1,
  area = { radius = 1.4, angle = 60 },
  damage = 7,
  poise = 5,
  color = "#7ee06a",
  inflicts = { poisoned = 100 },
  on_use = function(skitterer, aim)
    behavior.retreat(skitterer, aim)
  end,
})

exile.define.monster("cave_skitterer", {
  name = "Cave Skitterer",
  model = "cave_skitterer",
  role = "harrier",
  life = 28,
  speed = 4.2,
  radius = 0.42,
  poise = 14,
  skills = { "skitterer_sting" },
  visuals = { wake = "chitter", hurt = "hurt_metal", death = "death_ichor" },
  think = behavior.harrier,
})
