-- The fiend lords: bosses that fill the arena with fire, and quicken as they weaken.

local behaviour = require("monsters.behaviour")

local ENRAGED_BELOW = 0.4

exile.define.effect(
  "enraged",
  { name = "Enraged", action_speed = 1.25, speed = 1.2, aura = "#ff4020", glow = "#ff4020" }
)

exile.define.skill("lord_cleave", {
  name = "Burning Cleave",
  wind_up = 0.8,
  recover = 0.7,
  range = 2.3,
  area = { radius = 3.3, angle = 120, telegraph = true },
  damage = 24,
  damage_type = "fire",
  poise = 40,
  knockback = 1.2,
  color = "#ff9a3c",
  visual = "heavy_swing",
})

exile.define.skill("fire_fan", {
  name = "Fan of Fire",
  wind_up = 0.9,
  recover = 0.6,
  cooldown = 7,
  range = 8,
  projectile = { model = "fire_bolt", visual = "trail", speed = 6.5, range = 11, count = 7, fan = 24 },
  damage = 9,
  damage_type = "fire",
  poise = 8,
  cast = true,
  color = "#ff9a3c",
  wind_up_visual = "fire_cast",
})

exile.define.skill("lord_dive", {
  name = "Dive",
  wind_up = 1.1,
  recover = 0.9,
  cooldown = 10,
  range = 7,
  leap = 7,
  area = { radius = 2.2, at_aim = true, telegraph = true },
  damage = 32,
  damage_type = "fire",
  poise = 80,
  knockback = 2,
  color = "#ff9a3c",
  visual = "fire_burst",
})

exile.define.monster("fiend_lord", {
  name = "The Fiend Lord",
  model = "fiend_lord",
  life = 720,
  speed = 2.8,
  radius = 0.9,
  poise = 220,
  stagger = 1.2,
  notable = true,
  notice = 8,
  skills = { "lord_cleave", "fire_fan", "lord_dive" },
  visuals = { wake = "roar", hurt = "hurt_flesh", death = "death_boss", always = "smouldering" },
  music = "boss_music",
  think = function(lord, enemy)
    if lord.life < lord.max_life * ENRAGED_BELOW then
      lord:add_effect("enraged", { seconds = 3 })
    end
    behaviour.brawler(lord, enemy)
  end,
})

exile.define.monster("fiend_abbot", {
  extends = "fiend_lord",
  name = "The Fiend Abbot",
  dye = { "#040818c0", "#3058a0c0", "#d8f0ff80" },
  skills = { "lord_cleave", "eruption", "fire_fan" },
})
exile.define.monster("fallen_sovereign", {
  extends = "fiend_lord",
  name = "The Fallen Sovereign",
  dye = { "#100402c0", "#b04818c0", "#ffe8a090" },
  size = 1.2,
  life = 1000,
  skills = { "lord_cleave", "eruption", "fire_fan", "lord_dive" },
})
