-- Defines every sound of the base game.

require("sounds.movement")
require("sounds.hits")
require("sounds.spells")
require("sounds.hero")
require("sounds.monsters")
require("sounds.deaths")
require("sounds.loot")
require("sounds.portals")
require("sounds.scenery")
require("sounds.interface")
require("sounds.ambience")
require("sounds.music")
