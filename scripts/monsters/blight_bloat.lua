-- Waddles up, swells and spews poison all round.

local behaviour = require("monsters.behaviour")

exile.define.skill("bloat_burst", {
  name = "Burst",
  wind_up = 1.1,
  recover = 1.2,
  range = 1,
  area = { radius = 2, telegraph = true },
  damage = 10,
  damage_type = "poison",
  poise = 30,
  knockback = 1,
  visual = "poison_burst",
  on_hit = function(target)
    target:add_effect("poisoned", { seconds = 3 })
  end,
})

exile.define.monster("blight_bloat", {
  name = "Blight Bloat",
  model = "blight_bloat",
  life = 34,
  speed = 2.5,
  radius = 0.48,
  poise = 40,
  skills = { "bloat_burst" },
  visuals = { wake = "croak", hurt = "hurt_ichor", death = "death_ichor" },
  think = behaviour.brawler,
})
