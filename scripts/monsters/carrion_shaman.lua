-- A ranged monster that keeps its distance and summons hounds.

local behavior = require("monsters.behavior")
local points = require("lib.points")

local MAX_SUMMONS = 3

exile.define.skill("blight_bolt", {
  name = "Blight Bolt",
  wind_up = 0.85,
  recover = 0.5,
  cooldown = 2.6,
  range = 6,
  projectile = { model = "poison_glob", visual = "trail", speed = 6.5, range = 8 },
  damage = 7,
  damage_type = "poison",
  poise = 5,
  color = "#9cdc30",
})

exile.define.skill("raise_hound", {
  name = "Raise Hound",
  wind_up = 1.2,
  recover = 0.6,
  cooldown = 12,
  cast = true,
  purpose = "other",
  color = "#45e0ff",
  wind_up_visual = "spirit_cast",
  on_use = function(shaman, aim)
    shaman.data.calls = (shaman.data.calls or 0) + 1
    behavior.summon(shaman, "bone_hound", points.towards(shaman.at, aim, 1))
  end,
})

exile.define.monster("carrion_shaman", {
  name = "Carrion Shaman",
  model = "carrion_shaman",
  role = "summoner",
  life = 32,
  speed = 2.6,
  poise = 14,
  skills = { "blight_bolt" },
  visuals = { wake = "wail", hurt = "hurt_flesh", death = "death_flesh" },
  think = function(shaman, enemy)
    if enemy and (shaman.data.calls or 0) < MAX_SUMMONS and shaman:is_ready("raise_hound") then
      shaman:use_skill("raise_hound", enemy.at)
    else
      behavior.skirmisher(shaman, enemy)
    end
  end,
})
