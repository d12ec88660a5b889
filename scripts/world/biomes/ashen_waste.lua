-- Moonlit ash among black rocks, where a giant lies and soul fire burns.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.16, 0.6, "#2c2c34"),
  kit.litter("remains", 0.05, 0.14, "#b8c0c8"),
  kit.litter("shards", 0.03, 0.25, "#383c48", "#50e0ff"),
  kit.litter("twigs", 0.04, 0.1, "#303038"),
}

kit.define_offshoot("ashen_waste", {
  extends = "bleached_bone_canyon",
  name = "Ashen Waste",
  light = "#e0e8f8",
  ambient = "#8498c8",
  weather = "ashen_waste_air",
  monument = "titan_hand",
  scenery = {
    "ashen_ribs",
    "ashen_ribs",
    "titan_skull",
    "ashen_spine",
    "charred_tree",
    "soul_brazier",
    "soul_brazier",
    "soul_brazier",
  },
  tiles = kit.tiles({
    floor = { base = "#666a74", side = "#30343e", edge = "#b8c8e050", pattern = "sand", scatter = SCATTER },
    camps = { "#545a66", "#4a5260", "#3c4656" },
    stone = "#4c505c",
    bones = "#80848c",
    magic = "#40d8f8",
  }, {
    wall = { base = "#3e3e48", side = "#181a22", edge = "#90b0d84d" },
    path = { base = "#4c4e56", side = "#2c303a", edge = "#a8c0e040" },
    dense_terrain = { base = "#484c58", side = "#24262e", edge = "#7890a880" },
    water = { base = "#182c40", side = "#0c1420", edge = "#50d8f8a0" },
    mud_pool = { base = "#484c58", side = "#24262e", edge = "#90a8c84d" },
    chasm = { base = "#061420", edge = "#40d8f8" },
  }),
})
