-- The colossi: bosses that crush what is near, and call hounds out of the ground when hard pressed.

local behaviour = require("monsters.behaviour")
local points = require("lib.points")

local HOUNDS_CALLED = 3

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
  cooldown = 30,
  cast = true,
  purpose = "other",
  visual = "summoning",
  on_use = function(colossus)
    for index = 1, HOUNDS_CALLED do
      colossus.zone
        :spawn("bone_hound", points.around(colossus.at, index / HOUNDS_CALLED, colossus.radius))
        :wake()
    end
  end,
})

exile.define.monster("bone_colossus", {
  name = "The Bone Colossus",
  model = "bone_colossus",
  life = 750,
  speed = 2.3,
  radius = 0.9,
  poise = 240,
  stagger = 1.4,
  notable = true,
  notice = 8,
  skills = { "colossus_sweep", "bone_spikes", "colossus_quake" },
  visuals = { wake = "roar", hurt = "hurt_bone", death = "death_boss", always = "soul_fire" },
  music = "boss_music",
  think = function(colossus, enemy)
    if enemy and colossus.life < colossus.max_life / 2 and colossus:is_ready("call_hounds") then
      colossus:use_skill("call_hounds", enemy.at)
    else
      behaviour.brawler(colossus, enemy)
    end
  end,
})

exile.define.monster("mire_colossus", {
  extends = "bone_colossus",
  name = "The Drowned Colossus",
  dye = { "#06100cc0", "#3c6440c0", "#c8dc98a0" },
  skills = { "colossus_sweep", "lurker_spit", "colossus_quake" },
})
exile.define.monster("iron_colossus", {
  extends = "bone_colossus",
  name = "The Iron Colossus",
  dye = { "#08080cd0", "#485060d0", "#e0e8f8d0" },
  life = 900,
  poise = 320,
})
exile.define.monster("elder_colossus", {
  extends = "bone_colossus",
  name = "The Elder Colossus",
  dye = { "#140804b0", "#94601cb0", "#fff0b0b0" },
  size = 1.15,
  life = 950,
  speed = 2.7,
})
