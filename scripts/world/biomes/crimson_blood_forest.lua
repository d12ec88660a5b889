-- A wood whose leaves are red all year.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("fern", 0.08, 0.42, "#7c3430"),
  kit.litter("twigs", 0.1, 0.16, "#84746c"),
  kit.litter("toadstools", 0.04, 0.16, "#b0a094", "#e8d8c0"),
  kit.litter("stones", 0.05, 0.2, "#6c6064"),
}

exile.define.biome("crimson_blood_forest", {
  name = "Crimson Blood Forest",
  code = 3,
  light = "#ffe4c8",
  ambient = "#9098cc",
  weather = "forest_air",
  monument = "weeping_tree",
  scenery = { "blood_tree", "blood_tree", "thorn_stump", "dead_tree", "blood_altar", "brazier", "brazier" },
  tiles = {
    floor = {
      base = "#62504a",
      side = "#381c20",
      edge = "#c03428c8",
      pattern = "leaves",
      scatter = SCATTER,
    },
    wall = kit.wall("trunk", { base = "#98847c", side = "#3a2a2a", edge = "#d82c30f0" }),
    path = { base = "#757072", side = "#413d40", edge = "#c9c4c440" },
    debris = { base = "#6a5c60", side = "#2e2428", edge = "#b0232f4d" },
    bone_pile = { base = "#8f7870", side = "#63353a" },
    dense_terrain = { base = "#543a38", side = "#241016", edge = "#d1404f99" },
    runic_floor = kit.arena("#62545a", "#e03828"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#e03828" },
    boss_gate = kit.SEAL,
    poi = { base = "#665a58" },
    encounter_low = { base = "#6e5844", edge = "#d9770660", pattern = "leaves", scatter = SCATTER },
    encounter_medium = { base = "#6e3e34", edge = "#ea580c70", scatter = { kit.REMAINS } },
    encounter_high = { base = "#541e22", edge = "#ef444490", scatter = { kit.REMAINS } },
  },
})
