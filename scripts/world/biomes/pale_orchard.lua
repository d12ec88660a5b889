-- White trees on grey grass, whose only colour is their blossom.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("petals", 0.4, 0.8, "#f0a0c0"),
  kit.litter("tuft", 0.25, 0.45, "#989c98"),
  kit.litter("flowers", 0.015, 0.08, "#8c908c", "#ffffff"),
}

kit.define_offshoot("pale_orchard", {
  extends = "crimson_blood_forest",
  name = "Pale Orchard",
  light = "#fff4f4",
  ambient = "#b4b0c4",
  weather = "pale_orchard_air",
  monument = "pale_tree",
  scenery = {
    "blossom_tree",
    "blossom_tree",
    "blossom_tree",
    "ghost_tree",
    "ghost_tree",
    "stone_lantern",
    "stone_lantern",
  },
  tiles = kit.tiles({
    floor = { base = "#828684", side = "#3c3c40", edge = "#c8ccc870", pattern = "moss", scatter = SCATTER },
    camps = { "#888084", "#787078", "#5c5460" },
    stone = "#88868c",
    bones = "#989894",
    magic = "#ff98c8",
  }, {
    wall = {
      base = "#dcdce0",
      side = "#585460",
      edge = "#ffa8cc",
      models = kit.mixed_walls("trunk", { "round_tree_1", "round_tree_2" }, 3),
    },
    path = {
      base = "#989498",
      side = "#48444c",
      edge = "#ffd0e040",
      scatter = { kit.litter("petals", 0.3, 0.4, "#f0a0c0") },
    },
    dense_terrain = { base = "#747478", side = "#3c3840", edge = "#ffa0c8e0", pattern = "leaves" },
    water = {
      base = "#48505c",
      side = "#24282c",
      edge = "#f0e0f0a0",
      scatter = { kit.litter("petals", 0.4, 0.5, "#f0a0c0") },
    },
    mud_pool = { base = "#585458", side = "#302c30", edge = "#e0c0d04d" },
  }),
})
