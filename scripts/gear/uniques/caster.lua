-- The unique items that change one of the Hexer's skills.

local minions = require("combat.minions")
local patterns = require("combat.patterns")
local points = require("lib.points")
local riders = require("combat.riders")
local unique = require("gear.uniques.kit")

unique("wick", "ash_staff", 3, {
  name = "Wick",
  about = "The whole world is its candle.",
  scaled = { weapon_damage = 13.5 },
  ranges = { fire_damage = { 25, 60 } },
  skill = "ember",
  power = {
    about = "It explodes where it first hits.",
    damage = 65,
    on_hit = function(_, hit)
      if riders.is_first(hit.cast, "wick") then
        riders.follow(hit, "pyre_burst", 0.6)
      end
    end,
  },
})

unique("stormglass", "crystal_orb", 4, {
  name = "Stormglass",
  about = "It is never wrong about the weather.",
  scaled = { life = 5 },
  ranges = { lightning_damage = { 25, 60 } },
  skill = "chain_lightning",
  gives = { chains = 3 },
  power = {
    about = "It deals 80% more damage to the first enemy.",
    damage = 50,
    hitting = function(_, hit)
      hit.amount = hit.amount
        * (hit.skill == "base:arc" and riders.is_first(hit.cast, "stormglass") and 1.8 or 1)
    end,
  },
})

unique("rimewalkers", "trail_boots", 5, {
  name = "Rimewalkers",
  about = "Lakes are a short cut.",
  scaled = { life = 6 },
  ranges = { speed = { 10, 22 } },
  skill = "frost_nova",
  gives = { recovery = 50 },
  power = {
    about = "It also throws shards of ice all around.",
    damage = 40,
    on_use = function(hero, use)
      hero:unleash("ice_shards", use.aim, { from = patterns.origin(hero), power = riders.power(use, 0.5) })
    end,
  },
})

unique("fallen_star", "sun_amulet", 7, {
  name = "The Fallen Star",
  about = "Its family is looking for it.",
  scaled = { life = 6 },
  ranges = { area_damage = { 25, 60 } },
  skill = "meteor",
  gives = { recovery = 40 },
  power = {
    about = "Three small meteors follow it.",
    damage = 55,
    on_use = function(hero, use)
      patterns.rain(hero, "small_star", use.aim, { count = 3, radius = 3.5, delay = 0.65, interval = 0.12 })
    end,
  },
})

unique("icicle", "frost_staff", 8, {
  name = "Icicle",
  about = "It has hung over someone for years.",
  scaled = { weapon_damage = 14 },
  ranges = { cold_damage = { 30, 70 } },
  skill = "frost_lance",
  power = {
    about = "Ice bursts from the first enemy that it hits.",
    damage = 60,
    on_hit = function(_, hit)
      if riders.is_first(hit.cast, "icicle") then
        riders.follow(hit, "ice_burst", 0.55, 0.1)
      end
    end,
  },
})

unique("houndmasters_skull", "bone_fetish", 9, {
  name = "The Houndmaster's Skull",
  about = "They were fond of him, and thorough.",
  scaled = { life = 6 },
  ranges = { minion_damage = { 30, 70 } },
  skill = "spirit_hounds",
  power = {
    about = "Each bite looses a Soul at another enemy.",
    damage = 45,
    on_hit = function(_, hit)
      if riders.is_first(hit.cast, "houndmasters_skull") then
        riders.burst_from(hit, "loosed_soul", 0.5)
      end
    end,
  },
})

unique("swarm", "topaz_ring", 10, {
  name = "The Swarm",
  about = "It hums when it is hungry.",
  scaled = { life = 5 },
  ranges = { haste = { 5, 12 } },
  skill = "sparks",
  gives = { projectiles = 3, homing = 90 },
})

unique("skyhook", "storm_rod", 11, {
  name = "Skyhook",
  about = "Pull gently.",
  scaled = { weapon_damage = 13 },
  ranges = { lightning_damage = { 30, 70 } },
  skill = "thunderbolt",
  gives = { chains = 2 },
  more = 30,
})

unique("calving", "rune_gloves", 12, {
  name = "Calving",
  about = "Mountains move, if they are cold enough.",
  scaled = { life = 4 },
  ranges = { charge_damage = { 30, 70 } },
  skill = "glacier",
  power = {
    about = "The ice breaks on, in three more bursts.",
    damage = 50,
    on_use = function(hero, use)
      for step = 1, 3 do
        local at = points.towards(use.aim, patterns.origin(hero), 2 - step * 2)
        if hero.zone:has_sight(use.aim, at) then
          hero:unleash("ice_burst", at, { delay = 0.15 * step, power = riders.power(use, 0.4) })
        end
      end
    end,
  },
})

unique("ashen_sky", "seers_cowl", 13, {
  name = "The Ashen Sky",
  about = "She saw it coming, and was pleased.",
  scaled = { life = 8 },
  ranges = { recovery = { 15, 35 } },
  skill = "meteor_shower",
  power = {
    about = "Three more meteors seek the enemies nearest to your aim.",
    damage = 55,
    on_use = function(hero, use)
      local enemies = riders.enemies(hero, use.aim, 5, 3)
      for index = 1, enemies[1] and 3 or 0 do
        hero:unleash("small_star", enemies[(index - 1) % #enemies + 1].at, { delay = 0.1 + 0.2 * index })
      end
    end,
  },
})

unique("dragons_throat", "ruby_ring", 15, {
  name = "The Dragon's Throat",
  about = "It coughs.",
  scaled = { life = 5 },
  ranges = { channel_damage = { 25, 60 } },
  skill = "flame_torrent",
  power = {
    about = "Every third gust also spits an Ember.",
    damage = 45,
    on_use = function(hero, use)
      if use.cast and use.cast.strikes % 3 == 0 then
        hero:unleash("ember", use.aim, { power = 0.8 })
      end
    end,
  },
})

unique("grave_ledger", "grimoire", 16, {
  name = "The Grave Ledger",
  about = "Every debt is collected in labour.",
  scaled = { life = 6 },
  ranges = { duration = { 20, 50 } },
  skill = "grave_hex",
  more = 25,
  power = {
    about = "Enemies that it kills rise as archers for 15 seconds.",
    damage = 15,
    on_kill = function(hero, kill)
      if #minions.of_sort(hero, "base:risen_archer") < 6 then
        minions.summon(hero, "base:risen_archer", 1, kill.monster.at, { seconds = 15 })
      end
    end,
  },
})
