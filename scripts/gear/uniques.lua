-- The unique items. The rule that each changes is in combat/powers.lua.

local item_looks = require("gear.item_looks")

---@param id string
---@param base string
---@param level integer
---@param fields exile.ItemTypeFields
local function define(id, base, level, fields)
  fields.extends = base
  fields.look = item_looks.define(id, fields.name)
  fields.level = level
  fields.unique = true
  fields.visual = "great_beam"
  fields.weight = 1
  exile.define.item(id, fields)
end

define("gravewind", "war_axe", 2, {
  name = "Gravewind",
  about = "It never learnt to stop at one.",
  scaled = { weapon_damage = 14 },
  stats = { corpse_burst = 1, melee_damage = 40 },
})
define("widows_hair", "thorn_bow", 2, {
  name = "Widow's Hair",
  about = "She strung it on the day of the funeral.",
  scaled = { weapon_damage = 13 },
  stats = { contagion = 1, poison_chance = 60, haste = 8 },
})
define("second_word", "oracle_staff", 2, {
  name = "The Second Word",
  about = "Whatever you say, it says again.",
  scaled = { weapon_damage = 13 },
  stats = { echo = 1, caster_damage = 25 },
})
define("last_breath", "great_helm", 4, {
  name = "Crown of the Last Breath",
  about = "Nine kings died in it, each a little late.",
  scaled = { life = 8 },
  stats = { last_breath = 1 },
})
define("stormcage", "cuirass", 3, {
  name = "Stormcage",
  about = "The smith worked only in bad weather.",
  scaled = { life = 10 },
  stats = { storm_cage = 1, lightning_resistance = 40 },
})
define("butchers_grip", "spiked_gloves", 2, {
  name = "The Butcher's Grip",
  about = "Waste nothing, least of all time.",
  stats = { execution = 1, haste = 6 },
})
define("emberstep", "strider_boots", 1, {
  name = "Emberstep",
  about = "Their wearer was never hard to track.",
  stats = { ember_trail = 1, speed = 14, fire_resistance = 30 },
})
define("drunkards_girdle", "flask_belt", 1, {
  name = "The Drunkard's Girdle",
  about = "Best served cold.",
  scaled = { life = 10 },
  stats = { wild_draught = 1, flask_power = 20 },
})
define("winters_heart", "star_amulet", 3, {
  name = "Winter's Heart",
  about = "What is frozen, breaks.",
  stats = { shatter = 1, chill_chance = 12 },
})
define("kennelmasters_seal", "iron_ring", 1, {
  name = "The Kennelmaster's Seal",
  about = "They still come when it calls.",
  scaled = { life = 8 },
  stats = { kennel = 1, minion_damage = 25 },
})
