-- The helper skills that supports, unique items and boons unleash.

local riders = require("combat.riders")

local burst = riders.define_burst

burst("aftershock", "Aftershock", 2.2, { poise = 12, visual = "aftershock" })
burst("shock_wave", "Shock Wave", 3, { poise = 20, knockback = 0.3, visual = "aftershock" })
burst("bomblet", "Bomblet", 1.3, { poise = 4, visual = "bomblet" })
burst("corpse_burst", "Corpse Burst", 2, { visual = "gore" })
burst("flames", "Flames", 1.7, { damage_type = "fire", visual = "flames" })
burst("ember_trail", "Ember Trail", 1.2, { damage = 7, damage_type = "fire", visual = "flames" })
burst("pyre_burst", "Pyre", 2.3, { damage_type = "fire", inflicts = { burning = 50 }, visual = "fire_burst" })
burst("fallen_star", "Fallen Star", 2.4, { damage_type = "fire", poise = 30, visual = "meteor" })
burst("spark_jump", "Arc", 0.1, { damage_type = "lightning", visual = "arc" })
burst(
  "sky_bolt",
  "Thunder",
  1.2,
  { damage_type = "lightning", inflicts = { shocked = 50 }, visual = "thunder" }
)
burst("thunderclap", "Thunderclap", 4, {
  damage_type = "lightning",
  poise = 45,
  inflicts = { shocked = 100 },
  color = "#f4ec70",
  visual = "thunderclap",
})
burst(
  "ice_burst",
  "Ice Burst",
  1.8,
  { damage_type = "cold", inflicts = { chilled = 100 }, visual = "ice_burst" }
)
burst("venom_cloud", "Venom Cloud", 1.7, {
  damage_type = "poison",
  inflicts = { poisoned = 100 },
  visual = "venom_cloud",
})

---@param id string
---@param name string
---@param fields exile.SkillFields
local function shard(id, name, fields)
  fields.name, fields.tags, fields.damage, fields.hit_stop = name, { "secondary" }, 10, 0
  exile.define.skill(id, fields)
end

shard("ice_shards", "Ice Shards", {
  projectile = {
    model = "frost_shard",
    speed = 13,
    range = 4.5,
    radius = 0.3,
    count = 6,
    fan = 60,
    pierce = 1,
  },
  damage_type = "cold",
  inflicts = { chilled = 50 },
})
shard("blade_wave", "Blade Wave", {
  projectile = { model = "spirit_blade", visual = "trail", speed = 14, range = 7, radius = 0.6, pierce = 8 },
  color = "#8fdcff",
})
shard("loosed_soul", "Soul", {
  projectile = { model = "soul", visual = "trail", speed = 8, range = 10, radius = 0.3, homing = 540 },
  damage_type = "spirit",
  color = "#7ff0d0",
})
