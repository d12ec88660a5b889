-- The Stalker's Momentum, which grows on the move and is spent in a Surge, and its masteries.

local ailments = require("combat.ailments")
local modifiers = require("lib.modifiers")
local offence = require("combat.offence")
local powers = require("combat.powers")
local riders = require("combat.riders")
local tags = require("combat.tags")
local mastery = require("hero.classes.kit")("ranged")

local more, added = modifiers.more, modifiers.added
local SURGE_SECONDS = 2

exile.define.stat("momentum", { name = "maximum Momentum", label = "Maximum Momentum", group = "recovery" })
exile.define.stat("momentum_gain", {
  name = "Momentum gained each second",
  label = "Momentum gained each second",
  group = "recovery",
  icon = "icon_dodge",
})
exile.define.stat(
  "surge_duration",
  { name = "Surge duration", unit = "%", percent = true, group = "offence" }
)
exile.define.pool("momentum", {
  name = "Momentum",
  about = "It grows four times as fast while you move. When it is full, your next attack begins a Surge of 2 seconds.",
  max = "momentum",
  refill = "momentum_gain",
  starts_empty = true,
  color = "#70e088",
})
exile.define.effect("surge", {
  name = "Surge",
  damage = 1.4,
  stats = { projectiles = 1, area = 15 },
  mark = "#70e088",
  glow = "#90ffa0c0",
})
exile.define.condition("surging", { name = "during a Surge", effects = { "surge" }, average = 0.35 })

exile.patch.stat("momentum", {
  power = {
    casting = function(hero, cast, limit)
      if riders.is_by_hand(cast) and tags.of(cast.skill).hit and hero:pool("base:momentum") >= limit then
        hero:refill("base:momentum", -limit)
        hero:add_effect("surge", { seconds = SURGE_SECONDS * (1 + hero:stat("surge_duration") / 100) })
        hero.zone:play("surge", hero.at)
      end
    end,
  },
})
exile.patch.style("ranged", {
  pool = "momentum",
  gear = { "hide_quiver" },
  stats = { momentum = 100, momentum_gain = 12 },
  modifiers = { added("momentum_gain", 36, "moving") },
})

powers.define("cadence", {
  about = "A critical hit gives 4 Momentum.",
  damage = 10,
  on_hit = function(hero, hit)
    if hit.critical and riders.is_first(hit.cast, "cadence") then
      hero:refill("base:momentum", 4)
    end
  end,
})

mastery("sharpshooter", {
  name = "Sharpshooter",
  about = "Makes each Surge longer, and deadlier.",
  icon = "icon_eye",
  stats = { surge_duration = 30 },
  modifiers = { added("critical_chance", 25, "surging") },
}, {
  { "full_quiver", name = "Full Quiver", icon = "icon_volley", stats = { projectiles = 1 } },
  {
    "trick_shot",
    name = "Trick Shot",
    icon = "icon_storm_arrow",
    stats = { chains = 1, projectile_speed = 20 },
  },
  { "cadence", name = "Cadence", icon = "icon_barrage", stats = { cadence = 1, critical_chance = 5 } },
  {
    "big_game",
    name = "Big Game",
    icon = "icon_heartpiercer",
    modifiers = { more("damage", 25, "target_elite") },
  },
  {
    "first_blood",
    name = "First Blood",
    icon = "icon_bleeding",
    modifiers = { more("damage", 70, "target_full_life") },
  },
  {
    "slipstream",
    name = "Slipstream",
    icon = "icon_dodge",
    modifiers = { more("damage_taken", -25, "moving"), added("speed", 12) },
  },
})

powers.define("miasma", {
  about = "Poisoned enemies that you kill leave a cloud of venom.",
  damage = 15,
  on_kill = function(hero, kill)
    if kill.monster:stacks("poisoned") > 0 and riders.is_due(hero, "miasma", 0.3) then
      hero:unleash("venom_cloud", kill.monster.at, { delay = 0.2, power = 1.5 * offence.duration(hero) })
    end
  end,
})
powers.define("herb_lore", {
  about = "Killing an enemy that has an ailment heals 3% of your life.",
  toughness = 15,
  on_kill = function(hero, kill)
    if ailments.count(kill.monster) > 0 then
      hero:heal(hero.max_life * 0.03)
    end
  end,
})

mastery("wildwarden", {
  name = "Wildwarden",
  about = "Hunts with venom, snares and hounds.",
  icon = "icon_poisoned",
  stats = { poison_chance = 30, duration = 20 },
  modifiers = { more("damage", 15, "target_poisoned") },
}, {
  { "miasma", name = "Miasma", icon = "icon_adder_volley", stats = { miasma = 1 } },
  { "slow_death", name = "Slow Death", icon = "icon_poisoned", modifiers = { more("ailment_damage", 70) } },
  {
    "killing_ground",
    name = "Killing Ground",
    icon = "icon_razor_trap",
    modifiers = { more("area_damage", 20), added("area", 12) },
  },
  { "tireless", name = "Tireless", icon = "icon_hourglass", stats = { recovery = 40, mana_cost = -20 } },
  {
    "pack_bond",
    name = "Pack Bond",
    icon = "icon_hunting_hound",
    stats = { minion_count = 1, minion_haste = 20 },
  },
  { "herb_lore", name = "Herb Lore", icon = "icon_draught", stats = { herb_lore = 1, flask_charges = 50 } },
})
