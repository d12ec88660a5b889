-- A caster that throws fire, erupts it under a hero who stands still, and teleports from one who comes near.

local behavior = require("monsters.behavior")
local points = require("lib.points")

local TOO_CLOSE = 1.8
local BLINK_DISTANCE = 4.5
local BLINK_TRIES = 6

exile.define.skill("fire_bolt", {
  name = "Fire Bolt",
  wind_up = 0.8,
  recover = 0.5,
  cooldown = 2.4,
  range = 6,
  projectile = { model = "fire_bolt", visual = "trail", speed = 7, range = 8.5 },
  damage = 9,
  damage_type = "fire",
  poise = 6,
  cast = true,
  color = "#ff9a3c",
  wind_up_visual = "fire_cast",
})

exile.define.skill("eruption", {
  name = "Eruption",
  wind_up = 1.1,
  recover = 0.5,
  cooldown = 8,
  range = 6.5,
  area = { radius = 1.5, at_aim = true, telegraph = true },
  damage = 17,
  damage_type = "fire",
  poise = 25,
  cast = true,
  color = "#ff9a3c",
  visual = "fire_burst",
  wind_up_visual = "fire_cast",
})

exile.define.skill("blink", {
  name = "Blink",
  wind_up = 0.35,
  recover = 0.4,
  cooldown = 7,
  cast = true,
  purpose = "other",
  visual = "blink",
  on_use = function(caster, aim)
    for _ = 1, BLINK_TRIES do
      local spot = points.around(aim, math.random(), BLINK_DISTANCE)
      local zone = caster.zone
      if zone:has_sight(aim, spot) and zone:steps_between(zone.start, spot) then
        caster:teleport(spot)
        zone:play("blink", spot)
        return
      end
    end
  end,
})

exile.define.monster("fiend_caster", {
  name = "Fiend Caster",
  model = "fiend_caster",
  role = "caster",
  life = 34,
  speed = 2.8,
  poise = 16,
  skills = { "fire_bolt", "eruption" },
  visuals = { wake = "wail", hurt = "hurt_flesh", death = "death_flesh" },
  stats = { fire_resistance = 25 },
  think = function(caster, enemy)
    if enemy and caster:distance_to(enemy) < TOO_CLOSE and caster:is_ready("blink") then
      caster:use_skill("blink", enemy.at)
    else
      behavior.brawler(caster, enemy)
    end
  end,
})
