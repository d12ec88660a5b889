-- The last zones of the nine lands, and the rules for a map that is loaded from a file.

local canyon = require("layouts.canyon")
local glades = require("layouts.glades")
local halls = require("layouts.halls")
local islands = require("layouts.islands")
local tunnels = require("layouts.tunnels")

exile.define.zone("tang_kiem_nhai", {
  name = "Tàng Kiếm Nhai",
  level = 1,
  width = 60,
  height = 45,
  biome = "bleached_bone_canyon",
  generate = canyon,
  encounter = "canyon",
  gate = "kill_quota",
  boss = "gravemaw",
})

exile.define.zone("drowned_roots", {
  name = "The Drowned Roots",
  level = 2,
  width = 68,
  height = 51,
  biome = "savage_mangrove_swamp",
  generate = islands,
  encounter = "swamp",
  gate = "beacons",
  boss = "mire_mother",
  secret = "secret_chamber",
})

exile.define.zone("weeping_wood", {
  name = "The Weeping Wood",
  level = 3,
  width = 76,
  height = 58,
  biome = "crimson_blood_forest",
  generate = glades,
  encounter = "forest",
  gate = "hunt",
  boss = "vashka",
})

exile.define.zone("exiles_delving", {
  name = "The Exiles' Delving",
  level = 4,
  width = 84,
  height = 63,
  biome = "outcast_mine_shafts",
  generate = tunnels,
  encounter = "mine",
  gate = "rescue",
  boss = "grull",
  secret = "secret_chamber",
})

exile.define.zone("broken_cloister", {
  name = "The Broken Cloister",
  level = 5,
  width = 92,
  height = 69,
  biome = "corrupted_fiend_ruins",
  generate = halls,
  encounter = "ruins",
  gate = "vigil",
  boss = "hollow_abbot",
})

exile.define.zone("titans_grave", {
  name = "The Titan's Grave",
  level = 6,
  width = 100,
  height = 75,
  biome = "ashen_waste",
  generate = canyon,
  encounter = "waste",
  gate = "nests",
  boss = "bone_colossus",
  secret = "secret_chamber",
})

exile.define.zone("thousand_fords", {
  name = "The Thousand Fords",
  level = 7,
  width = 106,
  height = 80,
  biome = "frozen_fords",
  generate = islands,
  encounter = "fords",
  gate = "escort",
  boss = "ferryman",
})

exile.define.zone("heart_of_thorns", {
  name = "The Heart of Thorns",
  level = 8,
  width = 112,
  height = 84,
  biome = "royal_garden",
  generate = glades,
  encounter = "garden",
  gate = "chase",
  boss = "thornheart",
  secret = "secret_chamber",
})

exile.define.zone("boundless_celestial_palace", {
  name = "Boundless Celestial Palace",
  level = 9,
  width = 120,
  height = 90,
  biome = "celestial_palace",
  generate = halls,
  encounter = "palace",
  gate = "offerings",
  boss = "fiend_lord",
  secret = "secret_chamber",
})

exile.define.zone("uncharted", {
  name = "Uncharted Land",
  width = 60,
  height = 45,
  biome = "bleached_bone_canyon",
  generate = canyon,
  encounter = "canyon",
  gate = "kill_quota",
  boss = "gravemaw",
})
