-- The unique items that change one of the Reaver's skills.

local minions = require("combat.minions")
local patterns = require("combat.patterns")
local points = require("lib.points")
local riders = require("combat.riders")
local unique = require("gear.uniques.kit")

unique("harvest_moon", "sabre", 3, {
  name = "Harvest Moon",
  about = "It reaps the far field too.",
  scaled = { weapon_damage = 13 },
  ranges = { melee_damage = { 25, 60 } },
  skill = "cleave",
  power = {
    about = "Each swing also sends a blade through the enemies ahead.",
    damage = 60,
    on_use = function(hero, use)
      hero:unleash("blade_wave", use.aim, { from = patterns.origin(hero), power = riders.power(use, 0.6) })
    end,
  },
})

unique("skyfall", "greaves", 5, {
  name = "Skyfall",
  about = "What goes up brings something down with it.",
  scaled = { life = 6 },
  ranges = { speed = { 10, 22 } },
  skill = "leap_slam",
  gives = { recovery = 100 },
  power = {
    about = "A meteor falls where you land.",
    damage = 40,
    on_use = function(hero, use)
      hero:unleash("fallen_star", use.aim, { delay = 0.25, power = riders.power(use, 0.4) })
    end,
  },
})

unique("faultline", "bone_maul", 6, {
  name = "Faultline",
  about = "The cartographers have asked you to stop.",
  scaled = { weapon_damage = 16 },
  ranges = { area_damage = { 30, 70 } },
  skill = "earthshatter",
  gives = { recovery = 60 },
  power = {
    about = "Five rifts run out from it.",
    damage = 50,
    on_use = function(hero, use)
      patterns.star(hero, "rift", use.aim, 5, { count = 4, gap = 1.7, delay = 0.05, interval = 0.06 })
    end,
  },
})

unique("thousand_cuts", "leather_gloves", 4, {
  name = "A Thousand Cuts",
  about = "The juggler never dropped one.",
  scaled = { life = 4 },
  ranges = { haste = { 6, 14 } },
  skill = "spirit_blades",
  gives = { returns = 1, projectiles = 2 },
})

unique("millstone", "war_axe", 7, {
  name = "The Millstone",
  about = "All grain comes to it.",
  scaled = { weapon_damage = 14 },
  ranges = { channel_damage = { 40, 90 } },
  skill = "whirling_cleave",
  more = 25,
  power = {
    about = "It drags enemies towards you.",
    damage = 15,
    on_use = function(hero)
      if riders.is_due(hero, "millstone", 0.5) then
        riders.pull(hero, hero.at, 6, 1.5)
      end
    end,
  },
})

unique("last_host", "iron_helm", 8, {
  name = "Horn of the Last Host",
  about = "They are late, but they are coming.",
  scaled = { life = 9 },
  ranges = { minion_damage = { 30, 60 } },
  skill = "war_cry",
  power = {
    about = "It fills your Rage, and calls two ancestors for 10 seconds.",
    on_use = function(hero)
      hero:refill("rage", hero:stat("rage"))
      minions.summon(hero, "base:ancestor", 2, hero.at, { limit = 4, seconds = 10 })
    end,
  },
})

unique("world_spine", "heavy_belt", 10, {
  name = "Spine of the World",
  about = "It was not using all of it.",
  ranges = { life_percent = { 6, 14 } },
  skill = "seismic_rift",
  more = 20,
  power = {
    about = "It tears two more rifts, one to each side.",
    damage = 35,
    on_use = function(hero, use)
      local from = patterns.origin(hero)
      for side = -1, 1, 2 do
        local aim = points.around(from, points.bearing(from, use.aim) + side * 0.075, 1)
        patterns.line(hero, "rift", aim, { count = 4, gap = 1.7, delay = 0.05, interval = 0.05 })
      end
    end,
  },
})

unique("rams_brow", "kite_shield", 11, {
  name = "The Ram's Brow",
  about = "Doors remember it.",
  scaled = { life = 7 },
  ranges = { speed = { 6, 14 } },
  skill = "onrush",
  power = {
    about = "It ends in a shock wave.",
    damage = 65,
    on_use = function(hero, use)
      hero:unleash("shock_wave", patterns.origin(hero), { delay = 0.08, power = riders.power(use, 0.6) })
    end,
  },
})

unique("cinderheart", "full_plate", 12, {
  name = "Cinderheart",
  about = "It has not cooled since the forge.",
  scaled = { life = 12 },
  ranges = { fire_damage = { 30, 70 } },
  skill = "molten_ground",
  gives = { duration = 50 },
  power = {
    about = "Enemies that it kills erupt in a pool of magma.",
    damage = 20,
    on_kill = function(hero, kill)
      if riders.is_due(hero, "cinderheart", 0.25) then
        patterns.pulses(hero, "magma", kill.monster.at, { seconds = 0.7, interval = 0.3 })
      end
    end,
  },
})

unique("knife_halo", "fang_amulet", 13, {
  name = "Halo of Knives",
  about = "The saint was hard to embrace.",
  scaled = { life = 6 },
  ranges = { projectile_damage = { 25, 60 } },
  skill = "blade_nova",
  gives = { homing = 160, projectile_speed = 30 },
})

unique("mercy", "headsmans_axe", 15, {
  name = "Mercy",
  about = "Nobody has ever complained.",
  scaled = { weapon_damage = 16 },
  ranges = { charge_damage = { 50, 110 } },
  skill = "headsman",
  power = {
    about = "A full charge kills enemies that it leaves below 30% life.",
    damage = 40,
    on_hit = function(_, hit)
      riders.execute(hit, hit.cast and hit.cast.charge >= 1 and 0.3 or 0)
    end,
  },
})

unique("fathers_bones", "round_shield", 16, {
  name = "Bones of the Fathers",
  about = "They still have opinions.",
  scaled = { life = 7 },
  ranges = { minion_life = { 30, 70 } },
  skill = "ancestral_warrior",
  gives = { minion_count = 1 },
  power = {
    about = "The ground heaves under their blows.",
    damage = 35,
    on_hit = function(_, hit)
      if riders.is_first(hit.cast, "fathers_bones") then
        riders.follow(hit, "aftershock", 0.35, 0.3)
      end
    end,
  },
})
