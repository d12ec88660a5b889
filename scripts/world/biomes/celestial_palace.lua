-- White marble and gold above the clouds, at dawn.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.04, 0.4, "#c8c0b8"),
  kit.litter("shards", 0.01, 0.1, nil, "#ffd060"),
  kit.litter("sigil", 0.015, 0, nil, "#f0c050"),
}

kit.define_offshoot("celestial_palace", {
  extends = "corrupted_fiend_ruins",
  name = "Celestial Palace",
  light = "#fff6e4",
  ambient = "#ccbcd0",
  weather = "celestial_palace_air",
  monument = "golden_throne",
  scenery = { "sun_column", "sun_column", "gilded_statue", "marble_arch", "gilded_brazier", "gilded_brazier" },
  tiles = kit.tiles({
    floor = {
      base = "#a6a8aa",
      side = "#585058",
      edge = "#e8b84880",
      pattern = "flagstone",
      scatter = SCATTER,
    },
    camps = { "#a0947c", "#948468", "#807058" },
    stone = "#a8a098",
    bones = "#b4b0a4",
    magic = "#ffc848",
  }, {
    wall = {
      base = "#bcbcbc",
      side = "#686068",
      edge = "#e8ac38",
      models = kit.mixed_walls("masonry", { "arcade_1", "arcade_1", "arcade_2" }, 7),
    },
    path = { base = "#b0986c", side = "#585040", edge = "#ffd060", pattern = "runes" },
    dense_terrain = { base = "#888068", side = "#484030", edge = "#ffc848c0" },
    water = { base = "#5088a8", side = "#385068", edge = "#ffe8c0c0" },
    mud_pool = { base = "#7890a0", side = "#485460", edge = "#ffe8c080" },
    chasm = { base = "#8ca4d8", side = "#787098", edge = "#ffe0c0", pattern = "mud" },
  }),
})
