-- The skills that hero/former_forms.lua lists. Players choose a skill and a support instead, but mods can extend these.

local minions = require("combat.minions")
local patterns = require("combat.patterns")

---@param id string
---@param parent string
---@param level integer
---@param fields exile.SkillFields
local function form(id, parent, level, fields)
  fields.extends, fields.level = parent, level
  exile.define.skill(id, fields)
end

---@param effect string
---@param seconds number
---@return fun(hero: exile.Entity)
local function giving(effect, seconds)
  return function(hero)
    hero:add_effect(effect, { seconds = seconds })
  end
end

form("rending_cleave", "cleave", 5, { name = "Rending Cleave", inflicts = { bleeding = 50 } })
form("crater", "leap_slam", 8, {
  name = "Crater",
  on_use = function(hero, aim)
    hero:unleash("aftershock", aim, { delay = 0.6, power = 2.6 })
  end,
})
form("rime_blades", "spirit_blades", 16, {
  name = "Rime Blades",
  projectile = { model = "frost_shard", count = 5 },
  damage_type = "cold",
  inflicts = { chilled = 100 },
})
form("bracing_cry", "war_cry", 20, {
  name = "Bracing Cry",
  on_use = function(hero)
    hero:add_effect("roused", { seconds = 7 })
    hero:heal(hero.max_life / 4)
  end,
})
form("thunderous_cry", "war_cry", 20, {
  name = "Thunderous Cry",
  area = { radius = 4.5 },
  damage = 8,
  damage_type = "lightning",
  poise = 120,
  inflicts = { shocked = 100 },
})

form(
  "barbed_arrow",
  "arrow",
  5,
  { name = "Barbed Arrow", projectile = { pierce = 3 }, inflicts = { bleeding = 35 } }
)
form("split_arrow", "arrow", 5, { name = "Split Arrow", projectile = { count = 3, fan = 13 }, damage = 11 })
exile.define.skill(
  "falling_fire",
  { extends = "falling_arrows", damage_type = "fire", inflicts = { burning = 70 }, color = "#ff9a3c" }
)
form("burning_rain", "rain_of_arrows", 12, {
  name = "Burning Rain",
  damage_type = "fire",
  on_use = function(hero, aim)
    patterns.rain(hero, "falling_fire", aim, { count = 4, radius = 0.7, delay = 0.25, interval = 0.35 })
  end,
})
form("cluster_arrow", "blast_arrow", 16, {
  name = "Cluster Arrow",
  on_hit = function(target, hero)
    if hero then
      hero:unleash("blast", target.at)
      patterns.ring(hero, "blast", target.at, { count = 3, radius = 2.4, delay = 0.35 })
    end
  end,
})
form("deadeye", "focus", 20, { name = "Deadeye", on_use = giving("deadeye", 7) })
exile.define.effect("deadeye", { extends = "focused", name = "Deadeye", stats = { critical_chance = 35 } })

form("forked_lightning", "chain_lightning", 8, {
  name = "Forked Lightning",
  on_use = function(hero, aim)
    patterns.chain(hero, "arc", aim, 8)
  end,
})
form("frozen_mantle", "frost_nova", 12, { name = "Frozen Mantle", on_use = giving("ice_armour", 3) })
exile.define.effect(
  "ice_armour",
  { name = "Ice Armour", damage_taken = 0.65, mark = "#d0f4ff", glow = "#a8e0ffa0" }
)
form("lake_of_fire", "meteor", 16, {
  name = "Lake of Fire",
  on_use = function(hero, aim)
    hero:unleash("falling_star", aim, { delay = 0.6 })
    patterns.rain(hero, "flames", aim, { count = 6, radius = 0, delay = 1.1, interval = 0.5 })
  end,
})
form("great_pack", "spirit_hounds", 20, {
  name = "Great Pack",
  on_use = function(hero, aim)
    minions.summon(hero, "base:spirit_hound", 4, aim)
  end,
})
exile.define.monster("pyre_hound", {
  extends = "spirit_hound",
  name = "Pyre Hound",
  dye = { "#180402d0", "#d05010d0", "#fff0b0d0" },
  glow = "#ff7a2090",
  stats = { burn_chance = 100 },
})
form("pyre_hounds", "spirit_hounds", 20, {
  name = "Pyre Hounds",
  on_use = function(hero, aim)
    minions.summon(hero, "base:pyre_hound", 2, aim)
  end,
})
