-- Snowy islands in steel-blue water, under mist.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("reeds", 0.07, 0.4, "#a8a898"),
  kit.litter("tuft", 0.1, 0.3, "#b8c8d4"),
  kit.litter("stones", 0.05, 0.25, "#687484"),
  kit.litter("shards", 0.015, 0.08, nil, "#a8e0ff"),
}

kit.define_offshoot("frozen_fords", {
  extends = "savage_mangrove_swamp",
  name = "Frozen Fords",
  light = "#f0f4ff",
  ambient = "#a0b8d8",
  weather = "frozen_fords_air",
  monument = "frozen_wreck",
  scenery = {
    "snowy_fir",
    "snowy_fir",
    "snowy_fir",
    "frosted_stump",
    "frosted_tree",
    "ice_shards",
    "brazier",
    "brazier",
  },
  tiles = kit.tiles({
    floor = { base = "#a4b0bc", side = "#4c5c74", edge = "#ffffffc0", pattern = "dust", scatter = SCATTER },
    camps = { "#8c9cb4", "#7890ac", "#607c9c" },
    stone = "#708098",
    bones = "#b0b4b8",
    magic = "#88d8ff",
  }, {
    wall = {
      base = "#789498",
      side = "#28384c",
      edge = "#ffffff",
      models = kit.mixed_walls("thicket", { "fir_1", "fir_2" }, 12),
    },
    path = { base = "#909aa8", side = "#404c5c", edge = "#ffffff60" },
    dense_terrain = { base = "#8494a4", side = "#4c5c70", edge = "#ffffffe0", pattern = "dust" },
    water = {
      base = "#2c5074",
      side = "#182c44",
      edge = "#b8dcf8b0",
      scatter = { kit.litter("lilies", 0.05, 0.2, "#7090b0", "#ffffff") },
    },
    mud_pool = { base = "#84a8c4", side = "#38506c", edge = "#e0f4ff", pattern = "scorch" },
  }),
})
