-- A monster that walks up, swells and bursts. If it is killed first, it bursts a moment later.

local behavior = require("monsters.behavior")

exile.define.skill("bloat_burst", {
  name = "Burst",
  wind_up = 1.1,
  recover = 0,
  range = 1,
  area = { radius = 2, telegraph = true },
  damage = 20,
  damage_type = "poison",
  poise = 30,
  knockback = 1,
  visual = "poison_burst",
  inflicts = { poisoned = 100 },
  on_use = function(bloat)
    bloat:kill()
  end,
})

exile.define.monster("blight_bloat", {
  name = "Blight Bloat",
  model = "blight_bloat",
  role = "bomber",
  life = 34,
  speed = 3.1,
  radius = 0.48,
  poise = 40,
  skills = { "bloat_burst" },
  visuals = { wake = "croak", hurt = "hurt_ichor", death = "death_ichor" },
  think = behavior.brawler,
})

exile.on("monster_killed", function(event)
  if event.killer and event.monster.id == "base:blight_bloat" then
    event.monster:unleash("bloat_burst", event.monster.at, { delay = 1.1, power = 0.7 })
  end
end)
