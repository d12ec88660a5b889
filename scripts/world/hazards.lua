-- The dangers of the lands themselves. Each announces its strikes on the ground.

local ailments = require("combat.ailments")
local encounters = require("rules.encounters")
local ground = require("combat.ground")
local points = require("lib.points")

local DELAY = 1.4
-- Later ambushes give nothing, or waiting for them would be a farm.
local PAYING_SECONDS = 360

---@param id string
---@param name string
---@param radius number
---@param fields exile.SkillFields
---@param ailment string?
local function define_strike(id, name, radius, fields, ailment)
  fields.name, fields.damage, fields.poise, fields.tags = name, 34, 20, { "blow" }
  fields.area = { radius = radius, at_aim = true, telegraph = true }
  -- `inflicts` needs an attacker.
  fields.on_hit = ailment and function(target)
    ailments.inflict(target, ailment)
  end
  exile.define.skill(id, fields)
end

define_strike("rockfall", "Rockfall", 1.2, { visual = "slam" })
define_strike("marsh_gas", "Marsh Gas", 2.1, { damage_type = "poison", visual = "poison_burst" }, "poisoned")
define_strike("grasping_root", "Grasping Roots", 0.9, { visual = "gore" }, "bleeding")
define_strike("firedamp", "Firedamp", 1.1, { damage_type = "fire", visual = "fire_burst" })
define_strike("sky_fire", "Lightning", 0.9, { damage_type = "lightning", visual = "thunder" }, "shocked")
define_strike("bone_geyser", "Bone Geyser", 1.1, { visual = "bone_spikes" })
define_strike(
  "cracking_ice",
  "Cracking Ice",
  1.1,
  { damage_type = "cold", visual = "frost_burst" },
  "chilled"
)
define_strike("star_strike", "Falling Star", 2.3, { damage_type = "fire", visual = "meteor" })

---Where a hero will be in a moment, if it keeps on.
---@param hero exile.Entity
---@return exile.Point
local function ahead_of(hero)
  local at = points.offset(hero.at, hero.facing.x * 2.5, hero.facing.y * 2.5)
  return hero.zone:is_walkable(at.x, at.y) and at or hero.at
end

---@alias base.HazardShape fun(hero: exile.Entity, add: fun(at: exile.Point, later: number?))

---@param count integer
---@param radius number
---@return base.HazardShape
local function scattered(count, radius)
  return function(hero, add)
    add(hero.at)
    for index = 2, count do
      add(points.around(ahead_of(hero), math.random(), radius * math.sqrt(math.random())), index * 0.15)
    end
  end
end

---@param arms integer
---@param interval number
---@return base.HazardShape
local function lines(arms, interval)
  return function(hero, add)
    local bearing = math.random()
    for arm = 1, arms do
      for step = -3, 3 do
        add(points.around(hero.at, bearing + arm / arms / 2, step * 1.6), (step + 3) * interval)
      end
    end
  end
end

---@param later number When the middle is struck, after the ring.
---@return base.HazardShape
local function snare(later)
  return function(hero, add)
    for index = 1, 9 do
      add(points.around(hero.at, index / 9, 2.6))
    end
    add(hero.at, later)
  end
end

---@param id string
---@param name string
---@param about string
---@param skill string
---@param shape base.HazardShape
local function define(id, name, about, skill, shape)
  exile.define.hazard(id, {
    name = name,
    about = about,
    strike = function(zone, hero, power)
      shape(hero, function(at, later)
        if zone:is_walkable(at.x, at.y) then
          zone:unleash(skill, at, { delay = DELAY + (later or 0), power = power })
        end
      end)
    end,
  })
end

define("rockfall", "Rockfall", "Rocks fall from the cliffs.", "rockfall", scattered(3, 3))
define("marsh_gas", "Marsh Gas", "Gas bursts from the ground.", "marsh_gas", scattered(2, 4))
define("roots", "Grasping Roots", "Roots run through the ground at you.", "grasping_root", lines(1, 0.12))
define("firedamp", "Firedamp", "Fire flashes across your way.", "firedamp", lines(1, 0))
define("storm", "Storm", "Lightning strikes in a cross.", "sky_fire", lines(2, 0))
define("geysers", "Bone Geysers", "Bones burst from the ground.", "bone_geyser", scattered(7, 4))
define("thin_ice", "Thin Ice", "The ice cracks under you.", "cracking_ice", lines(2, 0.1))
define("briars", "Briar Snares", "Briars close around you.", "grasping_root", snare(0.8))
define("starfall", "Starfall", "Stars fall on you.", "star_strike", scattered(3, 5))

exile.define.hazard("fumes", {
  name = "Fumes",
  about = "Acid wells up in your way.",
  interval = 9,
  strike = function(zone, hero)
    local at = points.around(ahead_of(hero), math.random(), 1.5)
    ground.spill(zone, "caustic_ground", at, 1.6, 7)
    zone:play("poison_burst", at, 1.6)
  end,
})

exile.define.hazard("stillness", {
  name = "Stillness",
  about = "Lightning strikes if you stay in one place.",
  interval = 2,
  strike = function(zone, hero, power)
    if hero.data.stood_at and points.distance(hero.data.stood_at, hero.at) < 0.6 then
      zone:unleash("sky_fire", hero.at, { delay = 1, power = power })
    end
    hero.data.stood_at = hero.at
  end,
})

exile.define.hazard("pursuit", {
  name = "Pursuit",
  about = "Fire follows in your footsteps.",
  interval = 3,
  strike = function(zone, hero, power)
    zone:unleash("firedamp", hero.at, { delay = 2.2, power = power })
  end,
})

exile.define.hazard("ambushes", {
  name = "Ambushes",
  about = "Packs fall upon you out of nowhere.",
  interval = 45,
  strike = function(zone, hero)
    encounters.ambush(zone, ahead_of(hero), 1, zone.time > PAYING_SECONDS)
  end,
})
