-- The Reaver's Rage, which grows while a fight lasts, and its masteries.

local modifiers = require("lib.modifiers")
local powers = require("combat.powers")
local riders = require("combat.riders")
local mastery = require("hero.classes.kit")("melee")

local more, added = modifiers.more, modifiers.added
local CALM_SECONDS, DRAIN_PER_SECOND = 4, 5
local DEFIANCE_RAGE = 20

exile.define.stat(
  "rage",
  { name = "maximum Rage", label = "Maximum Rage", group = "recovery", icon = "icon_rage" }
)
exile.define.pool("rage", {
  name = "Rage",
  about = "Hitting gives 1 Rage, and being hit gives 2. Each point is 1% more damage. It ebbs after 4 calm seconds.",
  max = "rage",
  starts_empty = true,
  color = "#f05030",
})
exile.define.condition("per_rage", { name = "for each Rage", pool = "rage", per = 1, average = 22 })
exile.define.condition(
  "full_rage",
  { name = "while your Rage is full", pool = "rage", pool_from = 1, average = 0.6 }
)

---@param hero exile.Entity
---@param amount number
local function enrage(hero, amount)
  hero:refill("base:rage", amount)
  hero.data.calm_seconds = 0
end

exile.patch.stat("rage", {
  power = {
    on_hit = function(hero, hit)
      if hit.source == hero and riders.is_first(hit.cast, "rage") then
        enrage(hero, 1)
      end
    end,
    on_hurt = function(hero)
      enrage(hero, 2)
    end,
    on_pulse = function(hero)
      hero.data.calm_seconds = math.min((hero.data.calm_seconds or 0) + powers.PULSE_SECONDS, CALM_SECONDS)
      if hero.data.calm_seconds == CALM_SECONDS then
        hero:refill("base:rage", -DRAIN_PER_SECOND * powers.PULSE_SECONDS)
      end
    end,
  },
})
exile.patch.style("melee", {
  pool = "rage",
  gear = { "round_shield" },
  stats = { rage = 30 },
  modifiers = { more("damage", 1, "per_rage") },
})

powers.define("defiance", {
  about = "A killing blow takes 20 Rage instead, and leaves you with a third of your life. It works once in 20 seconds.",
  toughness = 25,
  dying = function(hero, death)
    if hero:pool("base:rage") >= DEFIANCE_RAGE and riders.is_due(hero, "defiance", 20) then
      hero:refill("base:rage", -DEFIANCE_RAGE)
      death.cancel = true
      hero:heal(hero.max_life / 3)
      hero.zone:play("empowered", hero.at)
    end
  end,
})
powers.define("gorging", {
  about = "Each kill heals 2% of your life, and gives 2 Rage.",
  damage = 5,
  toughness = 12,
  on_kill = function(hero)
    hero:heal(hero.max_life * 0.02)
    enrage(hero, 2)
  end,
})
powers.define("bloodbath", {
  about = "Bleeding enemies that you kill explode.",
  damage = 12,
  on_kill = function(hero, kill)
    if kill.monster:stacks("bleeding") > 0 then
      hero:unleash("corpse_burst", kill.monster.at, { delay = 0.15, power = 2 })
    end
  end,
})

mastery("berserker", {
  name = "Berserker",
  about = "Holds more Rage, and strikes faster when it is full.",
  icon = "icon_rage",
  stats = { rage = 15 },
  modifiers = { more("haste", 15, "full_rage") },
}, {
  { "frenzy", name = "Frenzy", icon = "icon_haste", modifiers = { added("haste", 0.7, "per_rage") } },
  {
    "rampage",
    name = "Rampage",
    icon = "icon_onrush",
    modifiers = { more("area", 25, "full_rage"), added("speed", 20, "full_rage") },
  },
  {
    "red_mist",
    name = "Red Mist",
    icon = "icon_headsman",
    modifiers = { more("damage", 25), more("damage_taken", 10) },
  },
  { "bloodbath", name = "Bloodbath", icon = "icon_bleeding", stats = { bloodbath = 1, bleed_chance = 30 } },
  { "gorging", name = "Gorging", icon = "icon_draught", stats = { gorging = 1 } },
  { "defiance", name = "Defiance", icon = "icon_war_cry", stats = { defiance = 1 } },
})

exile.define.condition("per_armour", { name = "for each 50 armour", stat = "armour", per = 50, average = 20 })
powers.define("riposte", {
  about = "Blocking a hit gives 5 Rage, and blasts the ground around you.",
  damage = 12,
  on_block = function(hero)
    enrage(hero, 5)
    hero:unleash("shock_wave", hero.at, { power = 3 })
  end,
})
powers.define("tremors", {
  about = "Once a second, the ground heaves under an enemy that you hit.",
  damage = 20,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "tremors", 1) then
      riders.follow(hit, "aftershock", 0.6, 0.3)
    end
  end,
})

mastery("ironbound", {
  name = "Ironbound",
  about = "Stands its ground behind the shield, with the ancestors at its back.",
  icon = "icon_stone",
  stats = { block_chance = 12, armour_percent = 20 },
  modifiers = { more("damage", 15, "standing") },
}, {
  { "riposte", name = "Riposte", icon = "icon_exposed", stats = { riposte = 1, block_chance = 8 } },
  { "iron_edge", name = "Iron Edge", icon = "icon_might", modifiers = { added("damage", 3, "per_armour") } },
  {
    "mountain",
    name = "Mountain",
    icon = "icon_earthshatter",
    modifiers = { more("damage", 15, "standing"), more("damage_taken", -15, "standing") },
  },
  { "tremors", name = "Tremors", icon = "icon_seismic_rift", stats = { tremors = 1 } },
  {
    "long_line",
    name = "The Long Line",
    icon = "icon_ancestral_warrior",
    stats = { minion_count = 1 },
    modifiers = { more("minion_damage", 20) },
  },
  {
    "deep_roots",
    name = "Deep Roots",
    icon = "icon_sanctuary",
    stats = { life_regen = 2, resistances = 15 },
  },
})
