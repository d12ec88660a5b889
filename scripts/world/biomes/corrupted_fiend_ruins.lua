-- Halls of violet stone that fiends have taken.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.1, 0.6),
  kit.litter("shards", 0.02, 0.14, nil, "#d050e0"),
  kit.litter("tuft", 0.03, 0.18, "#645474"),
  kit.litter("remains", 0.03, 0.06, "#a498a0"),
}

exile.define.biome("corrupted_fiend_ruins", {
  name = "Corrupted Fiend Ruins",
  code = 5,
  light = "#ffe4d0",
  ambient = "#9098d0",
  weather = "ruins_air",
  monument = "fallen_bell",
  scenery = {
    "ruined_pillar",
    "ruined_pillar",
    "broken_arch",
    "fiend_statue",
    "spirit_brazier",
    "spirit_brazier",
    "brazier",
  },
  tiles = {
    floor = {
      base = "#6e667e",
      side = "#262036",
      edge = "#e879f926",
      pattern = "flagstone",
      scatter = SCATTER,
    },
    wall = kit.wall("masonry", { base = "#867a9e", side = "#2a2238", edge = "#e84fd6c0" }),
    path = { base = "#7c708a", side = "#322a3c", edge = "#e879f930" },
    debris = { base = "#574c6e", side = "#1a1428", edge = "#e84fd64d" },
    bone_pile = { base = "#80788f", side = "#524868" },
    runic_floor = kit.arena("#585068", "#c050e0"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#c050e0" },
    boss_gate = kit.SEAL,
    poi = { base = "#6e667e" },
    encounter_low = { base = "#74626e", edge = "#d9770650", pattern = "flagstone", scatter = SCATTER },
    encounter_medium = { base = "#66485a", edge = "#ea580c60", scatter = { kit.REMAINS } },
    encounter_high = { base = "#4e3644", edge = "#ef444470", scatter = { kit.REMAINS } },
  },
})
