-- Rose and amber dunes, which some great heat has fused to turquoise glass.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("shards", 0.07, 0.45, nil, "#40f0d8"),
  kit.litter("stones", 0.03, 0.3, "#a87468"),
  kit.litter("tuft", 0.02, 0.12, "#c0a060"),
}

kit.define_offshoot("glass_desert", {
  extends = "bleached_bone_canyon",
  name = "Glass Desert",
  light = "#ffecd0",
  ambient = "#b8a0c8",
  weather = "glass_desert_air",
  monument = "glass_spire",
  scenery = {
    "glass_shards",
    "glass_shards",
    "glass_shards",
    "sunken_obelisk",
    "sunken_obelisk",
    "great_skull",
    "brazier",
  },
  tiles = kit.tiles({
    floor = { base = "#b08874", side = "#64443c", edge = "#ffd8a0e0", pattern = "dust", scatter = SCATTER },
    camps = { "#ac7c68", "#94746c", "#706c6c" },
    stone = "#648c88",
    bones = "#c0a084",
    magic = "#38e8d0",
  }, {
    wall = {
      base = "#b88c78",
      side = "#5c3840",
      edge = "#48f8e4",
      models = kit.mixed_walls("rock", { "glass_crag_1", "glass_crag_2" }, 3),
    },
    path = { base = "#b8946c", side = "#58403c", edge = "#ffd8b040", pattern = "sand" },
    dense_terrain = { base = "#a07c60", side = "#584038", edge = "#40e8d0", pattern = "dust" },
    water = { base = "#20908c", side = "#144850", edge = "#b0fff0c0" },
    mud_pool = { base = "#8c6850", side = "#503830", edge = "#ffd8a04d" },
    chasm = { base = "#0c484c", side = "#042024", edge = "#60ffe0" },
  }),
})
