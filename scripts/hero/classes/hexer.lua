-- The Hexer's Souls, which kills yield and costly skills let loose, and its masteries.

local minions = require("combat.minions")
local modifiers = require("lib.modifiers")
local points = require("lib.points")
local powers = require("combat.powers")
local riders = require("combat.riders")
local tags = require("combat.tags")
local mastery = require("hero.classes.kit")("caster")

local more, added = modifiers.more, modifiers.added
local LOOSED_AT_ONCE, SOUL_POWER, MANA_PER_SOUL = 2, 1.2, 2

exile.define.stat(
  "souls",
  { name = "maximum Souls", label = "Maximum Souls", group = "recovery", icon = "icon_grave_hex" }
)
exile.define.stat(
  "soul_damage",
  { name = "damage of loosed Souls", unit = "%", percent = true, group = "offence" }
)
exile.define.pool("souls", {
  name = "Souls",
  about = "Kills, and hits on rares and bosses, yield Souls. Each wards you and adds to your damage. "
    .. "A skill that costs mana sends two at your enemies.",
  max = "souls",
  starts_empty = true,
  color = "#60e8c8",
})
exile.define.condition(
  "per_soul",
  { name = "for each Soul that you hold", pool = "souls", per = 1, average = 3 }
)

---@param hero exile.Entity
---@param aim exile.Point
local function loose_souls(hero, aim)
  local count = math.min(math.floor(hero:pool("base:souls") + 0.01), LOOSED_AT_ONCE)
  local power = SOUL_POWER * math.max(1 + hero:stat("soul_damage") / 100, 0)
  hero:refill("base:souls", -count)
  hero:refill("base:mana", count * MANA_PER_SOUL)
  for index = 1, count do
    local turns = points.bearing(hero.at, aim) + (index % 2 - 0.5) * 0.3
    hero:unleash("loosed_soul", points.around(hero.at, turns, 1), { power = power })
  end
end

exile.patch.stat("souls", {
  power = {
    on_kill = function(hero)
      hero:refill("base:souls", 1)
    end,
    on_hit = function(hero, hit)
      if riders.is_elite(hit.target) and riders.is_due(hero, "souls", 1) then
        hero:refill("base:souls", 1)
      end
    end,
    on_use = function(hero, use)
      if riders.is_by_hand(use) and tags.of(use.skill).mana and riders.is_due(hero, "loosing", 0.4) then
        loose_souls(hero, use.aim)
      end
    end,
  },
})
exile.patch.style("caster", {
  pool = "souls",
  gear = { "bone_fetish" },
  stats = { souls = 8 },
  modifiers = { more("damage_taken", -2, "per_soul"), more("damage", 8, "per_soul") },
})

powers.define("storm_crown", {
  about = "Once a second, lightning strikes an enemy that you hit.",
  damage = 20,
  on_hit = function(hero, hit)
    if riders.is_due(hero, "storm_crown", 1) then
      riders.follow(hit, "sky_bolt", 0.5, 0.1)
    end
  end,
})
powers.define("cold_snap", {
  about = "Chilled enemies that you kill burst into ice.",
  damage = 12,
  on_kill = function(hero, kill)
    if kill.monster:stacks("chilled") > 0 then
      hero:unleash("ice_burst", kill.monster.at, { delay = 0.15, power = 2 })
    end
  end,
})

mastery("stormweaver", {
  name = "Stormweaver",
  about = "Bends fire, frost and lightning to one will.",
  icon = "icon_shocked",
  stats = { penetration = 15, burn_chance = 10, chill_chance = 10, shock_chance = 10 },
}, {
  { "storm_crown", name = "Storm Crown", icon = "icon_thunderbolt", stats = { storm_crown = 1 } },
  { "cold_snap", name = "Cold Snap", icon = "icon_glacier", stats = { cold_snap = 1, chill_chance = 15 } },
  {
    "wildfire",
    name = "Wildfire",
    icon = "icon_flame_torrent",
    modifiers = { more("damage", 28, "target_burning"), added("burn_chance", 15) },
  },
  {
    "quick_tongue",
    name = "Quick Tongue",
    icon = "icon_haste",
    stats = { recovery = 30 },
    modifiers = { more("haste", 12) },
  },
  { "wellspring", name = "Wellspring", icon = "icon_mana_draught", stats = { mana_regen = 8, mana = 60 } },
  {
    "eye_of_storm",
    name = "Eye of the Storm",
    icon = "icon_sanctuary",
    modifiers = { more("damage_taken", -20, "standing"), added("area", 12) },
  },
})

exile.define.condition(
  "has_minions",
  { name = "while you have a minion", effects = { "attended" }, average = 0.6 }
)
exile.define.effect("attended", { name = "Attended" })
powers.define("retinue", {
  about = "Every 8 seconds of a fight, a spirit hound comes to your side.",
  damage = 8,
  on_hit = function(hero)
    if riders.is_due(hero, "retinue", 8) then
      minions.summon(hero, "base:spirit_hound", 1, hero.at)
    end
  end,
  on_pulse = function(hero)
    if hero:minions()[1] then
      hero:add_effect("attended", { seconds = 1 })
    end
  end,
})
powers.define("withering", {
  about = "Your hits hex rare enemies and bosses, which then take 20% more damage.",
  damage = 12,
  on_hit = function(hero, hit)
    if riders.is_elite(hit.target) and riders.is_due(hero, "withering", 1) then
      hit.target:add_effect("hexed", { seconds = 2 })
    end
  end,
})

mastery("gravecaller", {
  name = "Gravecaller",
  about = "Commands the dead, and spends their Souls.",
  icon = "icon_hounds",
  stats = { retinue = 1, souls = 4 },
  modifiers = { more("minion_damage", 15) },
}, {
  { "great_host", name = "Great Host", icon = "icon_hounds", stats = { minion_count = 1, minion_life = 40 } },
  { "lash", name = "The Lash", icon = "icon_haste", stats = { minion_haste = 30 } },
  {
    "hungry_dead",
    name = "Hungry Dead",
    icon = "icon_grave_hex",
    modifiers = { more("soul_damage", 150), added("mana_on_kill", 2) },
  },
  { "withering", name = "Withering", icon = "icon_exposed", stats = { withering = 1 } },
  {
    "dark_court",
    name = "Dark Court",
    icon = "icon_might",
    modifiers = { more("damage", 20, "has_minions") },
  },
  {
    "bone_wall",
    name = "Bone Wall",
    icon = "icon_stone",
    modifiers = { more("damage_taken", -20, "has_minions") },
  },
})
