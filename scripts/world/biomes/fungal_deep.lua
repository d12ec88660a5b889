-- A cavern of giant fungi, lit only by them.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("toadstools", 0.12, 0.5, "#b0a8d8", "#60e8ff"),
  kit.litter("toadstools", 0.05, 0.25, "#b0a8d8", "#ff80f0"),
  kit.litter("fern", 0.06, 0.2, "#5068b8"),
  kit.litter("tuft", 0.08, 0.2, "#7860b0"),
}

kit.define_offshoot("fungal_deep", {
  extends = "savage_mangrove_swamp",
  name = "Fungal Deep",
  light = "#ece8ff",
  ambient = "#8c90d0",
  weather = "fungal_deep_air",
  monument = "mother_cap",
  scenery = {
    "giant_fungus",
    "giant_fungus",
    "giant_fungus",
    "violet_mushrooms",
    "violet_mushrooms",
    "glow_mushrooms",
    "mouldy_stump",
  },
  tiles = kit.tiles({
    floor = { base = "#545470", side = "#282448", edge = "#a078f080", pattern = "moss", scatter = SCATTER },
    camps = { "#605078", "#504c70", "#403868" },
    stone = "#585474",
    bones = "#78748c",
    magic = "#68e0ff",
  }, {
    wall = {
      base = "#684c98",
      side = "#201840",
      edge = "#70e8ff",
      models = { "fungi_1", "fungi_2", "fungi_3" },
      low_models = { "fungi_low_1", "fungi_low_2" },
    },
    path = { base = "#686c80", side = "#302c48", edge = "#a0a0f040" },
    dense_terrain = { base = "#443870", side = "#201840", edge = "#e070f0c0" },
    water = {
      base = "#243070",
      side = "#100e38",
      edge = "#60b8ffc0",
      scatter = { kit.litter("lilies", 0.16, 0.3, "#6848a8", "#80f0ff") },
    },
    mud_pool = { base = "#443c68", side = "#201c38", edge = "#9080f080" },
  }),
})
