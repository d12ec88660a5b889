-- The unique items that change one of the Stalker's skills.

local modifiers = require("lib.modifiers")
local patterns = require("combat.patterns")
local riders = require("combat.riders")
local unique = require("gear.uniques.kit")

unique("hornet", "recurve_bow", 3, {
  name = "Hornet",
  about = "Running only makes it angry.",
  scaled = { weapon_damage = 13 },
  ranges = { ranged_damage = { 25, 60 } },
  skill = "arrow",
  gives = { homing = 400, projectiles = 1 },
})

unique("fanfare", "hide_quiver", 4, {
  name = "Fanfare",
  about = "Let them know that you have arrived.",
  scaled = { life = 5 },
  ranges = { projectile_damage = { 20, 50 } },
  skill = "volley",
  gives = { projectiles = 4, pierce = 1 },
})

unique("monsoon", "longbow", 6, {
  name = "Monsoon",
  about = "The season lasts as long as the enemy.",
  scaled = { weapon_damage = 16 },
  ranges = { duration = { 20, 50 } },
  skill = "rain_of_arrows",
  power = {
    about = "A shower also falls on each of the three enemies nearest to you.",
    damage = 45,
    on_use = function(hero)
      for index, enemy in ipairs(riders.enemies(hero, hero.at, 8, 3)) do
        hero:unleash("falling_arrows", enemy.at, { delay = 0.1 + 0.12 * index, power = 1.5 })
      end
    end,
  },
})

unique("powder_horn", "war_quiver", 7, {
  name = "Powder Horn",
  about = "Keep away from the campfire.",
  scaled = { life = 5 },
  ranges = { fire_damage = { 25, 60 } },
  skill = "blast_arrow",
  gives = { chains = 2, area = 20 },
  more = 25,
})

unique("rattle", "archers_bracers", 8, {
  name = "Rattle",
  about = "The only warning that they get.",
  scaled = { life = 4 },
  ranges = { haste = { 8, 16 } },
  skill = "barrage",
  power = {
    about = "Every eighth arrow brings a whole Volley with it.",
    damage = 40,
    on_use = function(hero, use)
      if use.cast and use.cast.strikes % 8 == 0 then
        hero:unleash("volley", use.aim)
      end
    end,
  },
})

exile.define.condition("focusing", { name = "while you are Focused", effects = { "focused" }, average = 0.4 })
unique("hawks_hood", "hood", 9, {
  name = "The Hawk's Hood",
  about = "Take it off, and something dies.",
  scaled = { life = 8 },
  ranges = { critical_chance = { 4, 9 } },
  modifiers = { modifiers.added("momentum_gain", 30, "focusing"), modifiers.added("pierce", 2, "focusing") },
  skill = "focus",
  gives = { duration = 40 },
})

unique("adders_nest", "barbed_quiver", 10, {
  name = "Nest of Adders",
  about = "Reach in slowly.",
  scaled = { life = 5 },
  ranges = { poison_damage = { 30, 70 } },
  skill = "adder_volley",
  power = {
    about = "Its first hit leaves a cloud of venom.",
    damage = 50,
    on_hit = function(hero, hit)
      if riders.is_first(hit.cast, "adders_nest") then
        patterns.pulses(hero, "venom_cloud", hit.target.at, { seconds = 1, interval = 0.5, power = 0.5 })
      end
    end,
  },
})

unique("packleader", "jerkin", 11, {
  name = "The Packleader's Pelt",
  about = "They know the smell.",
  scaled = { life = 12 },
  ranges = { minion_haste = { 10, 25 } },
  skill = "hunting_hound",
  gives = { minion_count = 1 },
  power = {
    about = "Each bite gives you 3 Momentum.",
    damage = 8,
    on_hit = function(hero, hit)
      if riders.is_first(hit.cast, "packleader") then
        hero:refill("momentum", 3)
      end
    end,
  },
})

unique("tempest", "storm_bow", 12, {
  name = "Tempest",
  about = "Count the seconds. There are none.",
  scaled = { weapon_damage = 14 },
  ranges = { lightning_damage = { 30, 70 } },
  skill = "storm_arrow",
  power = {
    about = "A thunderbolt strikes where it first hits.",
    damage = 65,
    on_hit = function(_, hit)
      if riders.is_first(hit.cast, "tempest") then
        riders.follow(hit, "sky_bolt", 0.6, 0.1)
      end
    end,
  },
})

unique("winters_teeth", "sapphire_ring", 13, {
  name = "Winter's Teeth",
  about = "It sheds them every spring.",
  scaled = { life = 5 },
  ranges = { cold_damage = { 25, 60 } },
  skill = "hail",
  more = 30,
  power = {
    about = "Enemies that it kills shatter into shards of ice.",
    damage = 20,
    on_kill = function(hero, kill)
      if riders.is_due(hero, "winters_teeth", 0.15) then
        hero:unleash("ice_shards", hero.at, { from = kill.monster.at, power = 1.7 })
      end
    end,
  },
})

unique("long_silence", "great_bow", 15, {
  name = "The Long Silence",
  about = "First the breath, then the heart.",
  scaled = { weapon_damage = 16 },
  ranges = { critical_damage = { 25, 65 } },
  skill = "heartpiercer",
  power = {
    about = "A full draw is always a critical hit.",
    damage = 55,
    hitting = function(_, hit)
      hit.critical = hit.critical or hit.cast ~= nil and hit.cast.charge >= 1
    end,
  },
})

unique("poachers_belt", "hunters_belt", 16, {
  name = "The Poacher's Belt",
  about = "Mind where you sit.",
  ranges = { recovery = { 15, 35 } },
  skill = "razor_trap",
  power = {
    about = "A sprung trap drags enemies in, and then explodes.",
    damage = 55,
    on_hit = function(hero, hit)
      if riders.is_first(hit.cast, "poachers_belt") then
        riders.pull(hero, hit.target.at, 4.5, 2.5)
        riders.follow(hit, "pyre_burst", 0.5, 0.8)
      end
    end,
  },
})
