-- The Bone Colossus: it crushes what is near, then calls hounds out of the ground, and at last splits the earth.

local behavior = require("monsters.behavior")
local patterns = require("combat.patterns")
local points = require("lib.points")

local HOUNDS_CALLED = 4

exile.define.skill("colossus_sweep", {
  name = "Sweep",
  wind_up = 0.9,
  recover = 0.7,
  range = 2.3,
  area = { radius = 3.2, angle = 150, telegraph = true },
  damage = 22,
  poise = 40,
  knockback = 1.5,
  visual = "heavy_swing",
})

exile.define.skill("colossus_quake", {
  name = "Quake",
  wind_up = 1.3,
  recover = 0.9,
  cooldown = 9,
  range = 3,
  area = { radius = 3.8, telegraph = true },
  damage = 34,
  poise = 80,
  knockback = 2.5,
  color = "#ffb35c",
  visual = "slam",
})

exile.define.skill("bone_spikes", {
  name = "Bone Spikes",
  wind_up = 1,
  recover = 0.5,
  cooldown = 6,
  range = 8,
  area = { radius = 1.6, at_aim = true, telegraph = true },
  damage = 20,
  poise = 30,
  cast = true,
  visual = "bone_spikes",
})

exile.define.skill("call_hounds", {
  name = "Call Hounds",
  wind_up = 1,
  recover = 0.6,
  cooldown = 20,
  range = 12,
  cast = true,
  purpose = "other",
  visual = "summoning",
  on_use = function(colossus)
    for index = 1, HOUNDS_CALLED do
      behavior.summon(
        colossus,
        "bone_hound",
        points.around(colossus.at, index / HOUNDS_CALLED, colossus.radius)
      )
    end
  end,
})

exile.define.skill("small_spikes", { extends = "bone_spikes", area = { radius = 0.95 }, damage = 16 })

exile.define.skill("sunder", {
  name = "Sunder",
  wind_up = 0.7,
  recover = 1.3,
  cooldown = 8,
  range = 12,
  cast = true,
  visual = "roar",
  on_use = function(colossus, aim)
    patterns.star(colossus, "small_spikes", aim, 5, { count = 5, gap = 1.6, delay = 0.8, interval = 0.1 })
  end,
})

exile.define.effect("crumbling", { name = "Crumbling", speed = 1.3, action_speed = 1.15, glow = "#45e0ff48" })

exile.define.monster("bone_colossus", {
  name = "The Bone Colossus",
  model = "bone_colossus",
  life = 3600,
  speed = 2.3,
  radius = 0.9,
  poise = 400,
  stagger_seconds = 1.4,
  notable = true,
  notice = 8,
  skills = { "colossus_sweep", "bone_spikes", "colossus_quake" },
  phases = {
    {
      below = 0.66,
      says = "The Colossus calls its dead",
      skills = { "colossus_sweep", "bone_spikes", "colossus_quake", "call_hounds" },
    },
    {
      below = 0.33,
      says = "The ground splits",
      skills = { "colossus_sweep", "colossus_quake", "call_hounds", "sunder" },
      effect = "crumbling",
    },
  },
  visuals = { wake = "roar", hurt = "hurt_bone", death = "death_boss", always = "soul_fire" },
  music = "boss_music",
  think = behavior.boss,
})
