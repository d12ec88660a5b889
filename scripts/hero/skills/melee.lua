-- The skills of sword, axe and mace.

local behavior = require("monsters.behavior")
local minions = require("combat.minions")
local offence = require("combat.offence")
local patterns = require("combat.patterns")
local skill = require("hero.skills.kit")("melee", "attack")

skill("cleave", 1, {
  name = "Cleave",
  about = "A wide swing that hits all enemies in front of you.",
  tags = { "melee" },
  wind_up = 0.17,
  recover = 0.23,
  range = 1.4,
  move_speed = 0.4,
  area = { radius = 2, angle = 150 },
  damage = 17,
  poise = 12,
  knockback = 0.25,
  gesture = "attack",
  visual = "swing",
})

skill("leap_slam", 2, {
  name = "Leap Slam",
  about = "Leap to a spot and hit the enemies there.",
  tags = { "melee", "movement" },
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 1.5,
  costs = { mana = 12 },
  range = 5,
  leap = 5,
  area = { radius = 2.1, at_aim = true },
  damage = 40,
  poise = 30,
  knockback = 0.4,
  gesture = "leap",
  color = "#ffd9a0",
  icon = "icon_leap",
  visual = "slam",
})

skill("earthshatter", 3, {
  name = "Earthshatter",
  about = "Staggers and knocks back all enemies around you.",
  tags = { "melee" },
  wind_up = 0.35,
  recover = 0.3,
  cooldown = 1.8,
  costs = { mana = 14 },
  range = 1.8,
  area = { radius = 3.2 },
  damage = 58,
  poise = 45,
  knockback = 0.8,
  gesture = "slam",
  color = "#ffb35c",
})

skill("spirit_blades", 4, {
  name = "Spirit Blades",
  about = "Throws three blades that each pass through two enemies.",
  wind_up = 0.2,
  recover = 0.22,
  costs = { mana = 5 },
  range = 6,
  projectile = {
    model = "spirit_blade",
    visual = "trail",
    speed = 15,
    range = 8,
    radius = 0.3,
    count = 3,
    fan = 11,
    pierce = 2,
  },
  damage = 11,
  hits = 1.8,
  damage_type = "spirit",
  poise = 4,
  cast = true,
  color = "#8fdcff",
})

skill("whirling_cleave", 1, {
  name = "Whirling Cleave",
  about = "Hold it to whirl towards your aim, and hit all enemies around you again and again.",
  tags = { "melee" },
  wind_up = 0.13,
  recover = 0.13,
  costs = { mana = 2 },
  range = 1.8,
  move_speed = 0.75,
  channel = { advances = true },
  area = { radius = 2.2 },
  damage = 12,
  poise = 5,
  hit_stop = 0,
  color = "#c8e4ff",
})

exile.define.effect(
  "roused",
  { name = "Roused", damage = 1.3, poise = 2, mark = "#ff6b4a", glow = "#ff6b4a70" }
)
skill("war_cry", 5, {
  name = "War Cry",
  about = "For 7 seconds, you deal 30% more damage and have double poise. A Reaver gains 10 Rage.",
  tags = { "duration" },
  wind_up = 0.2,
  recover = 0.15,
  cooldown = 14,
  costs = { mana = 15 },
  cast = true,
  purpose = "boost",
  color = "#ff6b4a",
  on_use = function(hero)
    hero:add_effect("roused", { seconds = 7 * offence.duration(hero) })
    hero:refill("rage", 10)
  end,
})

exile.define.skill("rift", {
  name = "Rift",
  area = { radius = 1.05, at_aim = true },
  damage = 15,
  poise = 10,
  hit_stop = 0,
  visual = "rift",
})
skill("seismic_rift", 3, {
  name = "Seismic Rift",
  about = "Tears the ground open in a long line of rock spikes.",
  tags = { "melee", "area" },
  wind_up = 0.28,
  recover = 0.24,
  costs = { mana = 6 },
  range = 5.5,
  damage = 15,
  hits = 1.7,
  color = "#d8c8a8",
  on_use = function(hero, aim)
    patterns.line(hero, "rift", aim, { count = 5, gap = 1.4, delay = 0, interval = 0.05 })
  end,
})

exile.define.effect(
  "onrush",
  { name = "Onrush", max_stacks = 5, speed = 1.05, action_speed = 1.05, mark = "#fde047" }
)
skill("onrush", 2, {
  name = "Onrush",
  about = "Dash at your aim with a thrust. Each use gives 5% more speed for 3 seconds, up to five times.",
  tags = { "melee", "movement", "duration" },
  wind_up = 0.2,
  recover = 0.22,
  costs = { mana = 5 },
  range = 3.5,
  leap = 3.5,
  area = { radius = 2.4, angle = 110 },
  damage = 21,
  poise = 14,
  gesture = "thrust",
  color = "#fde047",
  on_use = function(hero)
    hero:add_effect("onrush", { seconds = 3 * offence.duration(hero) })
  end,
})

exile.define.skill("magma", {
  name = "Magma",
  area = { radius = 2.6, at_aim = true },
  damage = 9,
  damage_type = "fire",
  hit_stop = 0,
  visual = "magma",
})
skill("molten_ground", 3, {
  name = "Molten Ground",
  about = "Drive your weapon down. Enemies around you burn, and the ground stays molten for 2 seconds.",
  tags = { "melee", "duration" },
  wind_up = 0.3,
  recover = 0.25,
  cooldown = 1.2,
  costs = { mana = 10 },
  range = 1.8,
  area = { radius = 2.6 },
  damage = 24,
  hits = 2.2,
  damage_type = "fire",
  inflicts = { burning = 100 },
  poise = 20,
  color = "#ff7a20",
  on_use = function(hero)
    patterns.pulses(hero, "magma", patterns.origin(hero), { seconds = 2, interval = 0.5 })
  end,
})

skill("blade_nova", 4, {
  name = "Blade Nova",
  about = "Eight blades fly out all around you, through every enemy, and come back.",
  wind_up = 0.26,
  recover = 0.26,
  costs = { mana = 8 },
  range = 2.8,
  projectile = {
    model = "whirling_blade",
    speed = 11,
    range = 4.2,
    radius = 0.4,
    count = 8,
    fan = 45,
    pierce = 20,
    returns = true,
  },
  damage = 9,
  hits = 3,
  damage_type = "spirit",
  poise = 3,
  hit_stop = 0,
  gesture = "spin",
  color = "#c8a8ff",
})

skill("headsman", 2, {
  name = "Headsman",
  about = "Hold it to raise your weapon. A full charge deals three times the damage, and reaches further.",
  tags = { "melee" },
  wind_up = 0.25,
  recover = 0.25,
  costs = { mana = 8 },
  range = 2.2,
  move_speed = 0.3,
  charge = { seconds = 0.55, power = 3, area = 1.7, visual = "charging" },
  area = { radius = 2.4, angle = 100 },
  damage = 24,
  poise = 50,
  knockback = 0.5,
  hit_stop = 0.09,
  color = "#ff5a5a",
})

exile.define.skill("ancestral_sweep", {
  name = "Ancestral Sweep",
  wind_up = 0.3,
  recover = 0.35,
  range = 1.6,
  area = { radius = 2.3, angle = 140 },
  damage = 15,
  poise = 8,
  hit_stop = 0,
  color = "#ffd080",
})
exile.define.monster("ancestor", {
  name = "Ancestor",
  model = "grave_warden",
  friendly = true,
  life = 160,
  speed = 5,
  radius = 0.4,
  poise = 200,
  corpse_seconds = 1.5,
  dye = { "#181002d0", "#b08030d0", "#fff8d8d0" },
  glow = "#ffc86090",
  skills = { "ancestral_sweep" },
  think = behavior.minion,
})
skill("ancestral_warrior", 5, {
  name = "Ancestral Warrior",
  about = "Calls an ancestor who fights at your side for 30 seconds. You can have two.",
  tags = { "minion", "duration" },
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 3,
  costs = { mana = 14 },
  range = 3,
  damage = 15,
  hits = 9,
  cast = true,
  purpose = "boost",
  color = "#ffc860",
  on_use = function(hero, aim)
    minions.summon(hero, "base:ancestor", 1, aim, { limit = 2, seconds = 30 })
  end,
})
