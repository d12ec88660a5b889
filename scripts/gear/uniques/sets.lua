-- The four sets, each of three unique pieces.

local minions = require("combat.minions")
local modifiers = require("lib.modifiers")
local patterns = require("combat.patterns")
local powers = require("combat.powers")
local riders = require("combat.riders")
local unique = require("gear.uniques.kit")

local more = modifiers.more

---@param id string
---@param level integer
---@param fields exile.SetFields
---@param pieces { [1]: string, [2]: string, [3]: string, [4]: table<string, number[]> }[] Each with its id, base, name and rolls.
local function set(id, level, fields, pieces)
  exile.define.set(id, fields)
  for _, piece in ipairs(pieces) do
    unique(piece[1], piece[2], level, { name = piece[3], set = id, scaled = { life = 8 }, ranges = piece[4] })
  end
end

powers.define("war_drums", {
  about = "While your Rage is full, the ground around you quakes once a second.",
  damage = 25,
  on_pulse = function(hero)
    local is_full = hero:pool("rage") >= math.max(hero:stat("rage"), 1) - 0.01
    if is_full and riders.enemies(hero, hero.at, 3.5)[1] and riders.is_due(hero, "war_drums", 0.9) then
      hero:unleash("shock_wave", hero.at, { power = 4 })
    end
  end,
})
set("warlord", 7, {
  name = "The Warlord's Harness",
  bonuses = {
    { pieces = 2, stats = { rage = 10, armour_percent = 40 } },
    { pieces = 3, stats = { war_drums = 1 }, modifiers = { more("damage", 30, "full_rage") } },
  },
}, {
  { "warlords_crown", "great_helm", "The Warlord's Crown", { melee_damage = { 20, 40 } } },
  { "warlords_plate", "full_plate", "The Warlord's Plate", { resistances = { 8, 16 } } },
  { "warlords_fists", "gauntlets", "The Warlord's Fists", { haste = { 6, 12 } } },
})

powers.define("night_wind", {
  about = "During a Surge, each of your skills also fires a Volley.",
  damage = 25,
  on_use = function(hero, use)
    if riders.is_by_hand(use) and hero:stacks("surge") > 0 and riders.is_due(hero, "night_wind", 0.3) then
      hero:unleash("volley", use.aim, { power = 0.7 })
    end
  end,
})
set("night_hunt", 7, {
  name = "The Night Hunt",
  bonuses = {
    { pieces = 2, stats = { momentum_gain = 10, speed = 10 } },
    { pieces = 3, stats = { night_wind = 1, surge_duration = 40 } },
  },
}, {
  { "night_hood", "hood", "Hood of the Night Hunt", { critical_chance = { 4, 8 } } },
  { "night_coat", "jerkin", "Coat of the Night Hunt", { resistances = { 8, 16 } } },
  { "night_boots", "strider_boots", "Boots of the Night Hunt", { speed = { 6, 14 } } },
})

powers.define("three_storms", {
  about = "Once a second, a hit brings down fire, frost and lightning in turn.",
  damage = 40,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "three_storms", 1) then
      hero.data.storm = (hero.data.storm or 0) % 3 + 1
      riders.follow(hit, ({ "fallen_star", "ice_burst", "sky_bolt" })[hero.data.storm], 1.5, 0.15)
    end
  end,
})
set("three_storms", 9, {
  name = "The Three Storms",
  bonuses = {
    { pieces = 2, stats = { penetration = 15, resistances = 12 } },
    { pieces = 3, stats = { three_storms = 1 } },
  },
}, {
  { "storm_of_ash", "ruby_ring", "Storm of Ash", { fire_damage = { 25, 50 } } },
  { "storm_of_sleet", "sapphire_ring", "Storm of Sleet", { cold_damage = { 25, 50 } } },
  { "storm_of_light", "star_amulet", "Storm of Light", { lightning_damage = { 25, 50 } } },
})

powers.define("procession", {
  about = "Four risen archers attend you in a fight, and your minions leave flames where they fall.",
  damage = 25,
  on_hit = function(hero)
    if riders.is_due(hero, "procession", 1.5) and #minions.of_sort(hero, "base:risen_archer") < 4 then
      minions.summon(hero, "base:risen_archer", 1, hero.at, { seconds = 20 })
    end
  end,
  on_minion_lost = function(hero, loss)
    patterns.pulses(hero, "flames", loss.monster.at, { seconds = 1.5, interval = 0.5 })
  end,
})
set("procession", 11, {
  name = "The Funeral Procession",
  bonuses = {
    { pieces = 2, stats = { minion_count = 1 } },
    { pieces = 3, stats = { procession = 1 }, modifiers = { more("minion_damage", 40) } },
  },
}, {
  { "mourners_veil", "seers_cowl", "The Mourner's Veil", { minion_damage = { 25, 50 } } },
  { "bearers_gloves", "leather_gloves", "The Bearer's Gloves", { minion_haste = { 8, 16 } } },
  { "sextons_cord", "sash", "The Sexton's Cord", { minion_life = { 25, 50 } } },
})
