-- Every biome. Edit a colour in one and the running game repaints.

require("world.biomes.bleached_bone_canyon")
require("world.biomes.savage_mangrove_swamp")
require("world.biomes.crimson_blood_forest")
require("world.biomes.outcast_mine_shafts")
require("world.biomes.corrupted_fiend_ruins")

require("world.biomes.ashen_waste")
require("world.biomes.frozen_fords")
require("world.biomes.royal_garden")
require("world.biomes.celestial_palace")
require("world.biomes.glass_desert")
require("world.biomes.cinder_forge")
require("world.biomes.fungal_deep")
require("world.biomes.rime_necropolis")
require("world.biomes.pale_orchard")
require("world.biomes.starless_vault")
