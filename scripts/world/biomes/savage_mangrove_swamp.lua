-- Mossy islands in black water.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("tuft", 0.22, 0.4, "#6c8038"),
  kit.litter("reeds", 0.05, 0.3, "#7c8444"),
  kit.litter("fern", 0.08, 0.3, "#4c7c3c"),
  kit.litter("toadstools", 0.025, 0.1, "#a8a480", "#e89030"),
  kit.litter("twigs", 0.04, 0.08, "#6c5c40"),
}

exile.define.biome("savage_mangrove_swamp", {
  name = "Savage Mangrove Swamp",
  code = 2,
  light = "#f4f0c0",
  ambient = "#80a4c4",
  weather = "swamp_air",
  monument = "drowned_shrine",
  scenery = {
    "mangrove",
    "mangrove",
    "swamp_stump",
    "sunken_idol",
    "glow_mushrooms",
    "glow_mushrooms",
    "brazier",
  },
  tiles = {
    floor = {
      base = "#6a7044",
      side = "#33381f",
      edge = "#b0cc5a90",
      pattern = "moss",
      scatter = SCATTER,
    },
    wall = kit.wall("thicket", { base = "#77844a", side = "#2c3822", edge = "#9bc45c80" }),
    path = { base = "#7a7054", side = "#3a3526", edge = "#b5a86a40" },
    water = {
      base = "#1c5c5c",
      side = "#0a2b2a",
      edge = "#7ee8dcb0",
      scatter = { kit.litter("lilies", 0.22, 0.4, "#587c40", "#f0d0e0") },
    },
    mud_pool = { base = "#54462e" },
    debris = { base = "#5c6650", side = "#2a3026", edge = "#9bc45c4d" },
    bone_pile = { base = "#9aa07c", side = "#6a7044" },
    dense_terrain = { base = "#38522c", edge = "#7fc45c80" },
    runic_floor = kit.arena("#586250", "#78c848"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#78c848" },
    boss_gate = kit.SEAL,
    poi = { base = "#6c6848" },
    encounter_low = { base = "#77703f", edge = "#d9770650", pattern = "moss", scatter = SCATTER },
    encounter_medium = { base = "#6c5836", edge = "#ea580c60", scatter = { kit.REMAINS } },
    encounter_high = { base = "#54382a", edge = "#ef444470", scatter = { kit.REMAINS } },
  },
})
