-- The unique items that change every skill.

local ailments = require("combat.ailments")
local minions = require("combat.minions")
local powers = require("combat.powers")
local riders = require("combat.riders")
local tags = require("combat.tags")
local unique = require("gear.uniques.kit")

powers.define("corpse_burst", {
  about = "Enemies that you kill explode.",
  damage = 25,
  on_kill = function(hero, kill)
    hero:unleash("corpse_burst", kill.monster.at, { delay = 0.15, power = 1.6 })
  end,
})
unique("gravewind", "war_axe", 2, {
  name = "Gravewind",
  about = "It never learnt to stop at one.",
  scaled = { weapon_damage = 14 },
  stats = { corpse_burst = 1 },
  ranges = { melee_damage = { 30, 50 } },
})

powers.define("contagion", {
  about = "Poisoned enemies that you kill poison the enemies near them.",
  damage = 20,
  on_kill = function(hero, kill)
    local corpse = kill.monster
    if corpse:stacks("poisoned") > 0 then
      for _, enemy in ipairs(riders.enemies(hero, corpse.at, 2.5)) do
        ailments.inflict(enemy, "poisoned", hero, corpse.max_life / 2)
      end
      kill.zone:play("poison_burst", corpse.at, 2.5)
    end
  end,
})
unique("widows_hair", "thorn_bow", 2, {
  name = "Widow's Hair",
  about = "She strung it on the day of the funeral.",
  scaled = { weapon_damage = 13 },
  stats = { contagion = 1, poison_chance = 60 },
  ranges = { haste = { 4, 12 } },
})

powers.define("echo", {
  about = "Your attacks and spells have a one in three chance to strike twice.",
  damage = 33,
  on_use = function(_, use)
    if riders.is_by_hand(use) and tags.of(use.skill).hit and exile.random("powers", 3) == 1 then
      riders.trigger_later(use.cast, use.aim, 0.2, 1)
    end
  end,
})
unique("second_word", "oracle_staff", 2, {
  name = "The Second Word",
  about = "Whatever you say, it says again.",
  scaled = { weapon_damage = 13 },
  stats = { echo = 1 },
  ranges = { caster_damage = { 15, 35 } },
})

exile.define.effect("breathless", { name = "Last Breath spent", mark = "#9a9184" })
powers.define("last_breath", {
  about = "Once a minute, you survive a killing blow and regain half of your life.",
  toughness = 35,
  dying = function(hero, death)
    if hero:stacks("breathless") == 0 then
      hero:add_effect("breathless", { seconds = 60 })
      death.cancel = true
      hero:heal(hero.max_life / 2)
      hero.zone:play("level_up", hero.at)
    end
  end,
})
unique("last_breath", "great_helm", 4, {
  name = "Crown of the Last Breath",
  about = "Nine kings died in it, each a little late.",
  scaled = { life = 8 },
  stats = { last_breath = 1 },
  ranges = { resistances = { 4, 12 } },
})

powers.define("storm_cage", {
  about = "Lightning strikes enemies that hit you.",
  damage = 10,
  on_hurt = function(hero, hit)
    hero:unleash("sky_bolt", hit.source.at, { power = 2.4 })
  end,
})
unique("stormcage", "cuirass", 3, {
  name = "Stormcage",
  about = "The smith worked only in bad weather.",
  scaled = { life = 10 },
  stats = { storm_cage = 1 },
  ranges = { lightning_resistance = { 30, 50 } },
})

powers.define("execution", {
  about = "Your hits kill enemies that they leave below 15% life.",
  damage = 17,
  on_hit = function(_, hit)
    riders.execute(hit, 0.15)
  end,
})
unique("butchers_grip", "spiked_gloves", 2, {
  name = "The Butcher's Grip",
  about = "Waste nothing, least of all time.",
  stats = { execution = 1 },
  ranges = { haste = { 3, 9 } },
})

powers.define("ember_trail", {
  about = "The ground burns where you walk, while enemies are near.",
  damage = 12,
  on_pulse = function(hero)
    if hero.zone:entities({ near = hero.at, within = 6, enemies_of = hero })[1] then
      hero:unleash("ember_trail", hero.at)
      hero:unleash("ember_trail", hero.at, { delay = 0.75 })
    end
  end,
})
unique("emberstep", "strider_boots", 1, {
  name = "Emberstep",
  about = "Their wearer was never hard to track.",
  stats = { ember_trail = 1, speed = 14 },
  ranges = { fire_resistance = { 20, 40 } },
})

powers.define("wild_draught", {
  about = "Drinking a draught also unleashes a Frost Nova.",
  damage = 5,
  on_drink = function(hero, use)
    hero:unleash("frost_nova", use.aim, { power = 2 })
  end,
})
unique("drunkards_girdle", "flask_belt", 1, {
  name = "The Drunkard's Girdle",
  about = "Best served cold.",
  scaled = { life = 10 },
  stats = { wild_draught = 1 },
  ranges = { flask_power = { 10, 30 } },
})

powers.define("shatter", {
  about = "Your hits on chilled enemies are always critical.",
  damage = 25,
  hitting = function(_, hit)
    hit.critical = hit.critical or hit.target:stacks("base:chilled") > 0
  end,
})
unique("winters_heart", "star_amulet", 3, {
  name = "Winter's Heart",
  about = "What is frozen, breaks.",
  stats = { shatter = 1 },
  ranges = { chill_chance = { 8, 16 } },
})

powers.define("kennel", {
  about = "Each kill has a 20% chance to summon a spirit hound.",
  damage = 15,
  on_kill = function(hero, kill)
    if exile.random("powers", 5) == 1 then
      minions.summon(hero, "base:spirit_hound", 1, kill.monster.at)
    end
  end,
})
unique("kennelmasters_seal", "iron_ring", 1, {
  name = "The Kennelmaster's Seal",
  about = "They still come when it calls.",
  scaled = { life = 8 },
  stats = { kennel = 1 },
  ranges = { minion_damage = { 15, 35 } },
})

unique("thiefs_hour", "moon_ring", 8, {
  name = "The Thief's Hour",
  about = "It takes from others what they no longer need.",
  scaled = { life = 6 },
  ranges = { recovery = { 15, 35 } },
  power = {
    about = "Each kill takes half a second off your cooldowns.",
    damage = 12,
    on_kill = function(hero)
      riders.hasten_cooldowns(hero, 0.5)
    end,
  },
})

unique("bottled_storm", "mana_vial", 6, {
  name = "Bottled Storm",
  about = "Do not shake.",
  ranges = { lightning_resistance = { 15, 35 } },
  power = {
    about = "Drinking a draught calls lightning down on up to six enemies.",
    damage = 6,
    on_drink = function(hero)
      for index, enemy in ipairs(riders.enemies(hero, hero.at, 7, 6)) do
        hero:unleash("sky_bolt", enemy.at, { delay = index * 0.08, power = 8 })
      end
    end,
  },
})

unique("double_vision", "life_vial", 12, {
  name = "Double Vision",
  about = "Aim for the one in the middle.",
  ranges = { flask_charges = { 20, 60 } },
  power = {
    about = "For 6 seconds after a draught, your attacks and spells strike twice.",
    damage = 15,
    on_use = function(hero, use)
      if riders.is_by_hand(use) and tags.of(use.skill).hit and hero:stacks("recent_draught") > 0 then
        riders.trigger_later(use.cast, use.aim, 0.15, 1)
      end
    end,
  },
})

unique("mirror_wall", "tower_shield", 9, {
  name = "The Mirror Wall",
  about = "It has only ever given what it got.",
  scaled = { life = 6 },
  ranges = { block_chance = { 8, 14 } },
  power = {
    about = "Blocking a hit sets off the skill in your first slot.",
    damage = 12,
    on_block = function(hero, hit)
      riders.retaliate(hero, hit.source, "mirror_wall", 0.25)
    end,
  },
})
