-- The skills of the bow.

local behavior = require("monsters.behavior")
local minions = require("combat.minions")
local offence = require("combat.offence")
local patterns = require("combat.patterns")
local riders = require("combat.riders")
local traps = require("combat.traps")
local skill = require("hero.skills.kit")("ranged", "attack")

---@param fields exile.MissileFields
---@return exile.MissileFields
local function arrows(fields)
  fields.model = fields.model or "steel_arrow"
  fields.speed = fields.speed or 19
  fields.range = fields.range or 9
  fields.radius = fields.radius or 0.25
  return fields
end

skill("arrow", 1, {
  name = "Arrow",
  about = "A quick shot that passes through two enemies.",
  wind_up = 0.18,
  recover = 0.18,
  range = 7,
  move_speed = 0.4,
  projectile = arrows({ pierce = 2 }),
  damage = 18,
  poise = 7,
  knockback = 0.15,
  cast = true,
  gesture = "shoot",
  visual = "bow_shot",
})

skill("volley", 2, {
  name = "Volley",
  about = "A fan of five arrows that knocks enemies back.",
  wind_up = 0.25,
  recover = 0.22,
  costs = { mana = 7 },
  range = 5,
  projectile = arrows({ count = 5, fan = 11 }),
  damage = 12,
  hits = 2,
  poise = 5,
  knockback = 0.3,
  cast = true,
  color = "#e8d8a0",
})

exile.define.skill("falling_arrows", {
  name = "Falling Arrows",
  area = { radius = 2.2, at_aim = true },
  damage = 12,
  poise = 5,
  hit_stop = 0,
  visual = "arrow_rain",
})
skill("rain_of_arrows", 3, {
  name = "Rain of Arrows",
  about = "Four showers of arrows fall on a spot.",
  tags = { "area", "duration" },
  wind_up = 0.25,
  recover = 0.2,
  cooldown = 1.2,
  costs = { mana = 12 },
  range = 7,
  damage = 12,
  hits = 4,
  cast = true,
  icon = "icon_arrow_rain",
  on_use = function(hero, aim)
    local count = math.floor(4 * offence.duration(hero) + 0.5)
    patterns.rain(hero, "falling_arrows", aim, { count = count, radius = 0.7, delay = 0.2, interval = 0.25 })
  end,
})

exile.define.skill("blast", {
  name = "Blast",
  area = { radius = 1.8, at_aim = true },
  damage = 21,
  damage_type = "fire",
  poise = 10,
  knockback = 0.2,
  hit_stop = 0,
  visual = "blast",
})
skill("blast_arrow", 4, {
  name = "Blast Arrow",
  about = "An arrow that explodes in fire when it hits an enemy.",
  tags = { "area" },
  wind_up = 0.28,
  recover = 0.22,
  costs = { mana = 6 },
  range = 7,
  projectile = arrows({ visual = "trail" }),
  damage = 9,
  hits = 3.3,
  cast = true,
  color = "#ff9a3c",
  on_hit = function(target, hero)
    if hero then
      hero:unleash("blast", target.at)
    end
  end,
})

skill("barrage", 2, {
  name = "Barrage",
  about = "Hold it for a stream of arrows. Its damage grows by 6% with each, up to 60%.",
  wind_up = 0.08,
  recover = 0.08,
  costs = { mana = 1.5 },
  range = 7,
  move_speed = 0.25,
  channel = { growth = 0.06, max_growth = 0.6 },
  projectile = arrows({ speed = 24, fan = 7, pierce = 1 }),
  damage = 8.5,
  hits = 1.3,
  poise = 2,
  hit_stop = 0,
  cast = true,
  color = "#e8e0d0",
})

exile.define.effect(
  "focused",
  { name = "Focused", action_speed = 1.35, mark = "#9cf0c0", glow = "#9cf0c070" }
)
skill("focus", 5, {
  name = "Hunter's Focus",
  about = "Shoot 35% faster for 7 seconds.",
  tags = { "duration" },
  wind_up = 0.1,
  recover = 0.1,
  cooldown = 14,
  costs = { mana = 12 },
  cast = true,
  purpose = "boost",
  color = "#9cf0c0",
  on_use = function(hero)
    hero:add_effect("focused", { seconds = 7 * offence.duration(hero) })
  end,
})

skill("adder_volley", 2, {
  name = "Adder Volley",
  about = "Three slow arrows that wind towards enemies, and always poison.",
  wind_up = 0.24,
  recover = 0.22,
  costs = { mana = 6 },
  range = 6,
  projectile = arrows({ visual = "trail", speed = 11, count = 3, fan = 28, homing = 200 }),
  damage = 11,
  hits = 2.4,
  damage_type = "poison",
  inflicts = { poisoned = 100 },
  poise = 3,
  hit_stop = 0,
  cast = true,
  color = "#7ee06a",
})

exile.define.skill("tracker_bite", {
  name = "Bite",
  wind_up = 0.2,
  recover = 0.3,
  range = 1,
  area = { radius = 1.6, angle = 120 },
  damage = 20,
  inflicts = { bleeding = 50 },
  poise = 8,
  hit_stop = 0,
})
exile.define.monster("tracker", {
  name = "Hunting Hound",
  model = "bone_hound",
  friendly = true,
  life = 200,
  speed = 6.5,
  size = 1.2,
  radius = 0.4,
  poise = 200,
  corpse_seconds = 1.5,
  dye = { "#041004d0", "#408840d0", "#e8ffd8d0" },
  glow = "#80e06080",
  skills = { "tracker_bite" },
  think = behavior.minion,
})
skill("hunting_hound", 5, {
  name = "Hunting Hound",
  about = "Whistles for a great hound, whose bites cause bleeding. It stays until it dies.",
  tags = { "minion" },
  wind_up = 0.2,
  recover = 0.15,
  cooldown = 8,
  costs = { mana = 16 },
  range = 3,
  damage = 20,
  hits = 16,
  cast = true,
  purpose = "boost",
  color = "#a0e080",
  on_use = function(hero, aim)
    minions.summon(hero, "base:tracker", 1, aim, { limit = 1, seconds = math.huge })
  end,
})

exile.define.skill("storm_arc", { extends = "arc", damage = 13 })
skill("storm_arrow", 4, {
  name = "Storm Arrow",
  about = "Where the arrow first hits, lightning leaps to up to four enemies.",
  tags = { "chaining" },
  wind_up = 0.25,
  recover = 0.22,
  costs = { mana = 6 },
  range = 7,
  projectile = arrows({ visual = "trail", speed = 26 }),
  damage = 12,
  hits = 2.1,
  damage_type = "lightning",
  inflicts = { shocked = 25 },
  cast = true,
  color = "#f4ec70",
  on_hit = function(target, hero)
    if hero and (not exile.cast or riders.is_first(exile.cast, "storm_arrow")) then
      patterns.chain(hero, "storm_arc", target.at, 4, target.at)
    end
  end,
})

exile.define.skill("falling_ice", {
  extends = "falling_arrows",
  name = "Hailstone",
  area = { radius = 1.5 },
  damage = 17,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  color = "#a8e0ff",
  visual = "hailstone",
})
skill("hail", 3, {
  name = "Hail",
  about = "Nine hailstones fall over a wide area, and always chill.",
  tags = { "area", "duration" },
  wind_up = 0.3,
  recover = 0.2,
  cooldown = 1.5,
  costs = { mana = 14 },
  range = 7,
  damage = 17,
  hits = 4.5,
  damage_type = "cold",
  cast = true,
  color = "#a8e0ff",
  on_use = function(hero, aim)
    local count = math.floor(9 * offence.duration(hero) + 0.5)
    patterns.rain(hero, "falling_ice", aim, { count = count, radius = 3, delay = 0.2, interval = 0.1 })
  end,
})

skill("heartpiercer", 2, {
  name = "Heartpiercer",
  about = "Hold it to draw a great arrow that passes through every enemy. A full draw deals three times the damage.",
  wind_up = 0.25,
  recover = 0.2,
  costs = { mana = 8 },
  range = 8,
  charge = { seconds = 0.5, power = 3, visual = "charging" },
  projectile = arrows({
    model = "great_arrow",
    visual = "trail",
    speed = 28,
    range = 12,
    radius = 0.6,
    pierce = 50,
  }),
  damage = 21,
  poise = 30,
  knockback = 0.5,
  cast = true,
  color = "#ff7a8a",
})

exile.define.skill("razors", {
  name = "Razors",
  area = { radius = 2, at_aim = true },
  damage = 9,
  inflicts = { bleeding = 25 },
  poise = 3,
  hit_stop = 0,
  visual = "razors",
})
skill("razor_trap", 4, {
  name = "Razor Trap",
  about = "Throws a trap that waits for an enemy, and then whirls its blades for 1.5 seconds.",
  tags = { "area", "duration" },
  wind_up = 0.18,
  recover = 0.17,
  cooldown = 0.9,
  costs = { mana = 9 },
  range = 6,
  damage = 9,
  hits = 5,
  cast = true,
  color = "#d0d8e0",
  on_use = function(hero, aim)
    traps.lay(hero, "base:razors", aim, { seconds = 1.5, interval = 0.25 })
  end,
})
