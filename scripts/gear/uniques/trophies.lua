-- The unique items that one boss alone drops.

local ailments = require("combat.ailments")
local minions = require("combat.minions")
local patterns = require("combat.patterns")
local riders = require("combat.riders")
local unique = require("gear.uniques.kit")

---@param id string
---@param base string
---@param level integer
---@param fields base.UniqueFields
local function trophy(id, base, level, fields)
  fields.weight = 0
  unique(id, base, level, fields)
end

trophy("gravemaws_collar", "heavy_belt", 1, {
  name = "Gravemaw's Collar",
  about = "The name on the tag is a puppy's.",
  ranges = { minion_damage = { 10, 25 } },
  power = {
    about = "Every eight seconds, a kill raises a spirit hound.",
    damage = 10,
    on_kill = function(hero, kill)
      if riders.is_due(hero, "collar", 8) then
        minions.summon(hero, "spirit_hound", 1, kill.monster.at, { limit = 6, seconds = 15 })
      end
    end,
  },
})

trophy("mothers_milk", "life_vial", 2, {
  name = "Mother's Milk",
  about = "It is good for you. It is very bad for everyone else.",
  ranges = { poison_resistance = { 15, 35 } },
  power = {
    about = "Drinking a draught poisons the enemies around you.",
    damage = 5,
    on_drink = function(hero)
      patterns.ring(hero, "venom_cloud", hero.at, { count = 5, radius = 1.8, delay = 0.1 })
    end,
  },
})

trophy("flayers_thimble", "iron_ring", 3, {
  name = "The Flayer's Thimble",
  about = "She did all her own stitching.",
  stats = { bleed_chance = 25 },
  ranges = { critical_chance = { 2, 5 } },
  power = {
    about = "A bleeding enemy that you kill passes its bleeding on.",
    damage = 12,
    on_kill = function(hero, kill)
      ailments.spread(kill.monster, "base:bleeding", hero)
    end,
  },
})

trophy("foremans_whistle", "fang_amulet", 4, {
  name = "The Foreman's Whistle",
  about = "One blast for work, and two for the roof.",
  ranges = { area_damage = { 15, 35 } },
  power = {
    about = "Every three seconds, a hit brings the roof down on its target.",
    damage = 15,
    on_hit = function(hero, hit)
      if riders.is_due(hero, "whistle", 3) then
        riders.follow(hit, "aftershock", 1.2, 0.3)
      end
    end,
  },
})

trophy("abbots_bell", "star_amulet", 5, {
  name = "The Abbot's Bell",
  about = "It has no clapper, and rings all the same.",
  ranges = { lightning_resistance = { 15, 35 } },
  power = {
    about = "Every five seconds, a hit on you rings out a thunderclap.",
    damage = 10,
    on_hurt = function(hero)
      if riders.is_due(hero, "bell", 5) then
        hero:unleash("thunderclap", hero.at, { power = 2 })
      end
    end,
  },
})

trophy("titans_knuckle", "iron_ring", 6, {
  name = "The Titan's Knuckle",
  about = "He wore it on his smallest finger. You could wear it as a belt.",
  scaled = { life = 8 },
  ranges = { stagger = { 30, 70 } },
  power = {
    about = "No hit takes more than two fifths of your life.",
    toughness = 15,
    being_hurt = function(hero, hit)
      hit.amount = math.min(hit.amount, hero.max_life * 0.4)
    end,
  },
})

trophy("ferrymans_coin", "star_amulet", 7, {
  name = "The Ferryman's Coin",
  about = "Good for one crossing, in either direction.",
  ranges = { gold_find = { 40, 100 } },
  power = {
    about = "Every six seconds, a hit drags the enemies around its target together and chills them.",
    damage = 12,
    on_hit = function(hero, hit)
      if riders.is_due(hero, "coin", 6) then
        riders.pull(hero, hit.target.at, 4.5, 3)
        riders.follow(hit, "ice_burst", 0.8, 0.15)
      end
    end,
  },
})

trophy("captains_oath", "heavy_belt", 8, {
  name = "The Captain's Oath",
  about = "It has been let out nine times, and never taken off.",
  scaled = { armour = 8 },
  ranges = { block_chance = { 6, 12 } },
  power = {
    about = "Blocking a hit heals a twentieth of your life.",
    toughness = 10,
    on_block = function(hero)
      hero:heal(hero.max_life * 0.05)
    end,
  },
})

trophy("sovereigns_signet", "ruby_ring", 9, {
  name = "The Sovereign's Signet",
  about = "It sealed your sentence.",
  scaled = { life = 5 },
  ranges = { damage = { 15, 30 } },
  power = {
    about = "Every four seconds, a hit on a rare enemy or a boss calls down a star.",
    damage = 15,
    on_hit = function(hero, hit)
      if riders.is_elite(hit.target) and riders.is_due(hero, "signet", 4) then
        riders.follow(hit, "fallen_star", 2, 0.3)
      end
    end,
  },
})

trophy("waking_hour", "eye_amulet", 24, {
  name = "The Waking Hour",
  about = "Whatever you did just now, you may do again.",
  scaled = { life = 6 },
  stats = { echo = 1 },
  ranges = { recovery = { 8, 20 }, resistances = { 8, 16 } },
})
