-- Sunburnt gorges, strewn with the bones of great beasts.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.16, 0.6),
  kit.litter("tuft", 0.06, 0.42, "#96844c"),
  kit.litter("remains", 0.025, 0.08, "#b8ac90"),
}

exile.define.biome("bleached_bone_canyon", {
  name = "Bleached Bone Canyon",
  code = 1,
  light = "#ffe2b8",
  ambient = "#8094c8",
  weather = "canyon_air",
  monument = "sword_grave",
  scenery = {
    "rib_arch",
    "rib_arch",
    "great_skull",
    "spine_ridge",
    "bone_totem",
    "dead_tree",
    "brazier",
    "brazier",
    "brazier",
  },
  tiles = {
    floor = {
      base = "#8f7d62",
      side = "#5a4c3a",
      edge = "#e8dcc04d",
      pattern = "sand",
      scatter = SCATTER,
    },
    wall = kit.wall("rock", { base = "#a08c72", side = "#4a4038", edge = "#f2ead84d" }),
    path = { base = "#857a6a", side = "#4d453a", edge = "#d9c9a840" },
    debris = { base = "#8f8170", side = "#4a4038", edge = "#e8dcc04d" },
    bone_pile = { base = "#a69a80", side = "#8a7d66" },
    dense_terrain = { base = "#6f6440", side = "#453d26", edge = "#c9b46a80" },
    runic_floor = kit.arena("#686462", "#38b8d0"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#38b8d0" },
    boss_gate = kit.SEAL,
    poi = { base = "#857a6a" },
    encounter_low = { base = "#8c7250", edge = "#d9770660", pattern = "sand", scatter = SCATTER },
    encounter_medium = { base = "#7d5c42", edge = "#ea580c70", scatter = { kit.REMAINS } },
    encounter_high = { base = "#6b4034", edge = "#ef444480", scatter = { kit.REMAINS } },
  },
})
