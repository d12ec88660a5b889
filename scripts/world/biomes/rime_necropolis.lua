-- A city of ice-blue tombs, under an aurora.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.1, 0.6, "#a0bcd4"),
  kit.litter("shards", 0.03, 0.3, nil, "#a0e0ff"),
  kit.litter("remains", 0.04, 0.1, "#b8c8d0"),
  kit.litter("tuft", 0.03, 0.15, "#a8c8d0"),
}

kit.define_offshoot("rime_necropolis", {
  extends = "corrupted_fiend_ruins",
  name = "Rime Necropolis",
  light = "#e8f0ff",
  ambient = "#84a4d0",
  weather = "rime_necropolis_air",
  monument = "ice_sarcophagus",
  scenery = {
    "rimed_graves",
    "rimed_graves",
    "rimed_graves",
    "frozen_statue",
    "ice_shards",
    "aurora_brazier",
    "aurora_brazier",
  },
  tiles = kit.tiles({
    floor = {
      base = "#647490",
      side = "#283850",
      edge = "#d8f0ff60",
      pattern = "flagstone",
      scatter = SCATTER,
    },
    camps = { "#5c748c", "#50687c", "#405c6c" },
    stone = "#5c748c",
    bones = "#8494a8",
    magic = "#58ffa0",
  }, {
    wall = {
      base = "#90acd0",
      side = "#243450",
      edge = "#58ffa0",
      models = kit.mixed_walls("masonry", { "crypt_1", "crypt_2" }, 4),
    },
    path = { base = "#8ca4bc", side = "#384860", edge = "#ffffffa0", pattern = "dust" },
    dense_terrain = { base = "#587088", side = "#283850", edge = "#d8f0ffc0" },
    water = { base = "#205060", side = "#102838", edge = "#78ffc0a0" },
    mud_pool = { base = "#54809c", side = "#284058", edge = "#d8f4ff80" },
    chasm = { base = "#062420", edge = "#58ffa0" },
  }),
})
