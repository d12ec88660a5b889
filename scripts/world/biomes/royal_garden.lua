-- A palace garden run wild, in autumn.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("flowers", 0.06, 0.4, "#4c7434", "#f04870"),
  kit.litter("petals", 0.35, 0.6, "#d8a030"),
  kit.litter("tuft", 0.14, 0.3, "#7c8c3c"),
}

kit.define_offshoot("royal_garden", {
  extends = "crimson_blood_forest",
  name = "Royal Garden",
  light = "#fff0c8",
  ambient = "#a8a8b8",
  weather = "royal_garden_air",
  monument = "rose_fountain",
  scenery = {
    "golden_tree",
    "golden_tree",
    "rose_arch",
    "rose_arch",
    "winged_statue",
    "stone_lantern",
    "stone_lantern",
  },
  tiles = kit.tiles({
    floor = { base = "#70703e", side = "#343c20", edge = "#f0b030f0", pattern = "leaves", scatter = SCATTER },
    camps = { "#747040", "#746840", "#605434" },
    stone = "#888470",
    bones = "#88845c",
    magic = "#f0c048",
  }, {
    wall = {
      base = "#68783c",
      side = "#28341c",
      edge = "#ffb428",
      models = kit.mixed_walls("trunk", { "hedge_1", "hedge_2", "round_tree_1", "round_tree_2" }, 7),
      low_models = { "hedge_low_1", "hedge_low_2" },
    },
    path = {
      base = "#988c74",
      side = "#504838",
      edge = "#e8d8a840",
      pattern = "flagstone",
      scatter = { kit.litter("petals", 0.25, 0.3, "#d8a030") },
    },
    dense_terrain = {
      base = "#486030",
      side = "#243018",
      edge = "#88b04080",
      scatter = { kit.litter("flowers", 0.9, 0.9, "#4c7434", "#f04870") },
    },
    water = {
      base = "#2c6464",
      side = "#183434",
      edge = "#c8e8c0a0",
      scatter = { kit.litter("lilies", 0.25, 0.4, "#68883c", "#ffb0c8") },
    },
    mud_pool = { base = "#5c5030" },
  }),
})
