-- The skills of the staff.

local minions = require("combat.minions")
local patterns = require("combat.patterns")
local skill, upgrade, part = require("hero.skills.kit")("caster")

skill(1, "ember", {
  name = "Ember",
  about = "A bolt of fire with a 30% chance to cause burning.",
  wind_up = 0.22,
  recover = 0.2,
  range = 6.5,
  move_speed = 0.4,
  projectile = { model = "fire_bolt", visual = "trail", speed = 13, range = 8.5, radius = 0.28 },
  damage = 18,
  damage_type = "fire",
  inflicts = { burning = 30 },
  poise = 6,
  cast = true,
  gesture = "throw",
  color = "#ff9a3c",
  icon = "icon_ember",
  visual = "fire_cast",
})
upgrade("frost_lance", {
  name = "Frost Lance",
  about = "A shard of ice that passes through three enemies, with a 50% chance to chill.",
  projectile = { model = "frost_shard", speed = 16, pierce = 3 },
  damage_type = "cold",
  inflicts = { burning = 0, chilled = 50 },
  gesture = "thrust",
  color = "#a8e0ff",
  visual = "spirit_cast",
})
upgrade("sparks", {
  name = "Sparks",
  about = "Three weaker sparks, each with a 25% chance to shock.",
  projectile = { model = "spark", count = 3, fan = 16 },
  damage = 12,
  damage_type = "lightning",
  inflicts = { burning = 0, shocked = 25 },
  color = "#f4ec70",
  visual = "spirit_cast",
})

---@param id string
---@param jumps integer
---@return fun(hero: exile.Entity, aim: exile.Point)
local function chaining(id, jumps)
  return function(hero, aim)
    patterns.chain(hero, id, aim, jumps)
  end
end

part("arc", {
  name = "Arc",
  area = { radius = 0.1, at_aim = true },
  damage = 20,
  spread = 0.4,
  damage_type = "lightning",
  inflicts = { shocked = 25 },
  poise = 8,
  visual = "arc",
})
skill(2, "chain_lightning", {
  name = "Chain Lightning",
  about = "Lightning leaps to up to four enemies, with a 25% chance to shock.",
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 1,
  costs = { mana = 12 },
  range = 6.5,
  damage = 20,
  damage_type = "lightning",
  cast = true,
  gesture = "thrust",
  color = "#f4ec70",
  icon = "icon_lightning",
  visual = "lightning",
  on_use = chaining("arc", 4),
})
upgrade(
  "forked_lightning",
  { name = "Forked Lightning", about = "Leaps to up to eight enemies.", on_use = chaining("arc", 8) }
)
part("thunder", {
  extends = "arc",
  area = { radius = 1.2 },
  damage = 48,
  poise = 35,
  inflicts = { shocked = 100 },
  visual = "thunder",
})
upgrade("thunderbolt", {
  name = "Thunderbolt",
  about = "Strikes one enemy and those beside it, far harder, and always shocks.",
  damage = 48,
  color = "#d8c8ff",
  on_use = chaining("thunder", 1),
})

skill(3, "frost_nova", {
  name = "Frost Nova",
  about = "Chills and knocks back all enemies around you.",
  wind_up = 0.2,
  recover = 0.2,
  cooldown = 4,
  costs = { mana = 18 },
  range = 2.4,
  area = { radius = 3.2 },
  damage = 28,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  poise = 35,
  knockback = 1.3,
  cast = true,
  gesture = "slam",
  color = "#a8e0ff",
  icon = "icon_frost_nova",
  visual = "frost_burst",
})
exile.define.effect(
  "ice_armour",
  { name = "Ice Armour", damage_taken = 0.65, mark = "#d0f4ff", glow = "#a8e0ffa0" }
)
upgrade("frozen_mantle", {
  name = "Frozen Mantle",
  about = "You also take 35% less damage for 3 seconds.",
  on_use = function(hero)
    hero:add_effect("ice_armour", { seconds = 3 })
  end,
})
upgrade("glacier", {
  name = "Glacier",
  about = "Bursts where you aim and hits harder, but knocks nothing back.",
  range = 7,
  area = { radius = 2.6, at_aim = true },
  damage = 38,
  knockback = 0,
})

part("falling_star", {
  name = "Meteor",
  area = { radius = 2.3, at_aim = true, telegraph = true },
  damage = 62,
  damage_type = "fire",
  inflicts = { burning = 50 },
  poise = 60,
  visual = "meteor",
})
skill(4, "meteor", {
  name = "Meteor",
  about = "After a moment, a meteor falls where you aim, with a 50% chance to cause burning.",
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 6,
  costs = { mana = 26 },
  range = 7,
  damage = 62,
  damage_type = "fire",
  cast = true,
  gesture = "summon",
  color = "#ff7a20",
  icon = "icon_meteor",
  wind_up_visual = "fire_cast",
  on_use = function(hero, aim)
    hero:unleash("falling_star", aim, { delay = 0.6 })
  end,
})
part("flames", {
  name = "Flames",
  area = { radius = 2.3, at_aim = true },
  damage = 9,
  damage_type = "fire",
  visual = "flames",
})
upgrade("lake_of_fire", {
  name = "Lake of Fire",
  about = "The ground goes on burning for 3 seconds.",
  on_use = function(hero, aim)
    hero:unleash("falling_star", aim, { delay = 0.6 })
    patterns.rain(hero, "flames", aim, { count = 6, radius = 0, delay = 1.1, interval = 0.5 })
  end,
})
part("small_star", { extends = "falling_star", area = { radius = 1.6 }, damage = 34, poise = 25 })
upgrade("meteor_shower", {
  name = "Meteor Shower",
  about = "Seven smaller meteors fall over a wide area.",
  damage = 34,
  on_use = function(hero, aim)
    patterns.rain(hero, "small_star", aim, { count = 7, radius = 2.8, delay = 0.5, interval = 0.15 })
  end,
})

---@param id string
---@param count integer
---@return fun(hero: exile.Entity, aim: exile.Point)
local function summoning(id, count)
  return function(hero, aim)
    minions.summon(hero, id, count, hero.zone:has_sight(hero.at, aim) and aim or hero.at)
  end
end

skill(5, "spirit_hounds", {
  name = "Spirit Hounds",
  about = "Summons two hounds that fight for you for 25 seconds.",
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 18,
  costs = { mana = 25 },
  range = 2.5,
  cast = true,
  purpose = "boost",
  gesture = "summon",
  color = "#45e0ff",
  icon = "icon_hounds",
  wind_up_visual = "spirit_cast",
  on_use = summoning("spirit_hound", 2),
})
upgrade("great_pack", {
  name = "Great Pack",
  about = "Summons four hounds instead of two.",
  on_use = summoning("spirit_hound", 4),
})

exile.define.monster("pyre_hound", {
  extends = "spirit_hound",
  name = "Pyre Hound",
  dye = { "#180402d0", "#d05010d0", "#fff0b0d0" },
  glow = "#ff7a2090",
  stats = { burn_chance = 100 },
})
upgrade("pyre_hounds", {
  name = "Pyre Hounds",
  about = "The hounds' bites cause burning, and a meteor falls where each hound dies.",
  color = "#ff7a20",
  on_use = summoning("pyre_hound", 2),
})

exile.on("monster_killed", function(event)
  local master = event.monster.id == "base:pyre_hound" and event.monster.data.master
  if master and master.valid and master.zone == event.zone then
    master:unleash("falling_star", event.monster.at, { delay = 0.3 })
  end
end)
