-- The skills of the bow.

local minions = require("combat.minions")
local patterns = require("combat.patterns")
local skill, upgrade, part = require("hero.skills.kit")("ranged")

---@param fields exile.MissileFields
---@return exile.MissileFields
local function arrows(fields)
  fields.model = "steel_arrow"
  fields.speed = 19
  fields.range = 9
  fields.radius = 0.25
  return fields
end

skill(1, "arrow", {
  name = "Arrow",
  about = "A quick shot that passes through one enemy.",
  wind_up = 0.18,
  recover = 0.18,
  range = 7,
  move_speed = 0.4,
  projectile = arrows({ pierce = 1 }),
  damage = 16,
  poise = 7,
  knockback = 0.15,
  cast = true,
  gesture = "shoot",
  icon = "icon_arrow",
  visual = "bow_shot",
})
upgrade("barbed_arrow", {
  name = "Barbed Arrow",
  about = "Passes through three enemies, with a 35% chance to cause bleeding.",
  projectile = { pierce = 3 },
  inflicts = { bleeding = 35 },
  color = "#ff7a6a",
})
upgrade("split_arrow", {
  name = "Split Arrow",
  about = "Three weaker arrows fly at once.",
  projectile = { count = 3, fan = 13 },
  damage = 11,
  color = "#c8e4ff",
})

skill(2, "volley", {
  name = "Volley",
  about = "A fan of five arrows that knocks enemies back.",
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 1.6,
  costs = { mana = 11 },
  range = 5,
  projectile = arrows({ count = 5, fan = 11 }),
  damage = 13,
  poise = 10,
  knockback = 0.5,
  cast = true,
  gesture = "shoot",
  color = "#e8d8a0",
  icon = "icon_volley",
  visual = "bow_shot",
})
upgrade("adder_volley", {
  name = "Adder Volley",
  about = "The arrows deal poison damage, and always poison.",
  projectile = { visual = "trail" },
  damage_type = "poison",
  inflicts = { poisoned = 100 },
  color = "#7ee06a",
})
upgrade("barrage", {
  name = "Barrage",
  about = "Three quick shots of two arrows each, in place of the fan.",
  range = 7,
  projectile = { count = 2, fan = 4 },
  damage = 16,
  knockback = 0.15,
  on_use = function(hero, aim)
    hero:unleash("barrage", aim, { delay = 0.12 })
    hero:unleash("barrage", aim, { delay = 0.24 })
  end,
})

---@param id string
---@return fun(hero: exile.Entity, aim: exile.Point)
local function raining(id)
  return function(hero, aim)
    patterns.rain(hero, id, aim, { count = 4, radius = 0.7, delay = 0.25, interval = 0.35 })
  end
end

part("falling_arrows", {
  name = "Falling Arrows",
  area = { radius = 2, at_aim = true },
  damage = 11,
  poise = 6,
  visual = "arrow_rain",
})
part(
  "falling_fire",
  { extends = "falling_arrows", damage_type = "fire", inflicts = { burning = 70 }, color = "#ff9a3c" }
)
part("falling_ice", {
  extends = "falling_arrows",
  damage = 13,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  color = "#a8e0ff",
})
skill(3, "rain_of_arrows", {
  name = "Rain of Arrows",
  about = "Four showers of arrows fall on a spot.",
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 5,
  costs = { mana = 18 },
  range = 7,
  damage = 44,
  cast = true,
  gesture = "shoot",
  icon = "icon_arrow_rain",
  visual = "bow_shot",
  on_use = raining("falling_arrows"),
})
upgrade("burning_rain", {
  name = "Burning Rain",
  about = "The arrows deal fire damage, with a 70% chance to cause burning.",
  damage_type = "fire",
  color = "#ff9a3c",
  on_use = raining("falling_fire"),
})
upgrade("hail", {
  name = "Hail",
  about = "The arrows deal cold damage, and always chill.",
  damage = 52,
  damage_type = "cold",
  color = "#a8e0ff",
  on_use = raining("falling_ice"),
})

part("blast", {
  name = "Blast",
  area = { radius = 1.9, at_aim = true },
  damage = 24,
  damage_type = "fire",
  poise = 25,
  knockback = 0.6,
  visual = "fire_burst",
})
skill(4, "blast_arrow", {
  name = "Blast Arrow",
  about = "An arrow that explodes in fire when it hits an enemy.",
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 3.5,
  costs = { mana = 14 },
  range = 7,
  projectile = arrows({ visual = "trail" }),
  damage = 14,
  cast = true,
  gesture = "shoot",
  color = "#ff9a3c",
  icon = "icon_blast_arrow",
  visual = "bow_shot",
  on_hit = function(target, hero)
    if hero then
      hero:unleash("blast", target.at)
    end
  end,
})
upgrade("cluster_arrow", {
  name = "Cluster Arrow",
  about = "Three more explosions follow around the first.",
  on_hit = function(target, hero)
    if hero then
      hero:unleash("blast", target.at)
      patterns.ring(hero, "blast", target.at, { count = 3, radius = 2.4, delay = 0.35 })
    end
  end,
})
part("storm_arc", { extends = "arc", damage = 30 })
upgrade("storm_arrow", {
  name = "Storm Arrow",
  about = "In place of the explosion, lightning leaps to up to six enemies.",
  color = "#f4ec70",
  on_hit = function(target, hero)
    if hero then
      patterns.chain(hero, "storm_arc", target.at, 6)
    end
  end,
})

exile.define.effect(
  "focused",
  { name = "Focused", action_speed = 1.35, mark = "#9cf0c0", glow = "#9cf0c070" }
)
exile.define.effect("deadeye", { extends = "focused", name = "Deadeye", stats = { critical_chance = 35 } })
skill(5, "focus", {
  name = "Hunter's Focus",
  about = "Shoot 35% faster for 7 seconds.",
  wind_up = 0.1,
  recover = 0.1,
  cooldown = 14,
  costs = { mana = 12 },
  cast = true,
  purpose = "boost",
  gesture = "summon",
  color = "#9cf0c0",
  icon = "icon_focus",
  visual = "spirit_cast",
  on_use = function(hero)
    hero:add_effect("focused", { seconds = 7 })
  end,
})
upgrade("deadeye", {
  name = "Deadeye",
  about = "Also gives +35% critical chance.",
  color = "#ff7a6a",
  on_use = function(hero)
    hero:add_effect("deadeye", { seconds = 7 })
  end,
})
upgrade("hunting_hound", {
  name = "Hunting Hound",
  about = "Also summons a spirit hound for 25 seconds.",
  color = "#45e0ff",
  on_use = function(hero)
    hero:add_effect("focused", { seconds = 7 })
    minions.summon(hero, "spirit_hound", 1, hero.at)
  end,
})
