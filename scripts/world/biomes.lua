-- The five biomes. Edit a colour here and the running game repaints.

local variants = require("lib.variants")

---@param family string
---@param look exile.TileLook
---@return exile.TileLook
local function wall(family, look)
  look.models = variants(family, 4)
  look.low_models = variants(family .. "_low", 2)
  return look
end

---@param family string
---@param chance number
---@param by_walls number
---@param base string?
---@param edge string?
---@return exile.Litter
local function litter(family, chance, by_walls, base, edge)
  return { models = variants(family, 2), chance = chance, by_walls = by_walls, base = base, edge = edge }
end

local REMAINS = litter("remains", 0.12, 0.2, "#b0a488")

---The floor of a boss's arena.
---@param stone string
---@param light string The colour that glows in its joints and sigils, as `#rrggbb`.
---@return exile.TileLook
local function arena(stone, light)
  local scatter = {
    litter("sigil", 0.1, 0, stone, light),
    litter("stones", 0.1, 0.6),
    litter("remains", 0.1, 0.3, "#b0a488"),
  }
  return { base = stone, edge = light, scatter = scatter }
end

local SEAL = { base = "#5c5468", side = "#28222e", edge = "#b858d0" }

local CANYON_SCATTER = {
  litter("stones", 0.16, 0.6),
  litter("tuft", 0.06, 0.42, "#96844c"),
  litter("remains", 0.025, 0.08, "#b8ac90"),
}

exile.define.biome("bleached_bone_canyon", {
  name = "Bleached Bone Canyon",
  code = 1,
  light = "#ffe2b8",
  ambient = "#8094c8",
  weather = "canyon_air",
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
      scatter = CANYON_SCATTER,
    },
    wall = wall("rock", { base = "#a08c72", side = "#4a4038", edge = "#f2ead84d" }),
    path = { base = "#857a6a", side = "#4d453a", edge = "#d9c9a840" },
    debris = { base = "#8f8170", side = "#4a4038", edge = "#e8dcc04d" },
    bone_pile = { base = "#a69a80", side = "#8a7d66" },
    dense_terrain = { base = "#6f6440", side = "#453d26", edge = "#c9b46a80" },
    runic_floor = arena("#686462", "#38b8d0"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#38b8d0" },
    boss_gate = SEAL,
    poi = { base = "#857a6a" },
    encounter_low = { base = "#8c7250", edge = "#d9770660", pattern = "sand", scatter = CANYON_SCATTER },
    encounter_medium = { base = "#7d5c42", edge = "#ea580c70", scatter = { REMAINS } },
    encounter_high = { base = "#6b4034", edge = "#ef444480", scatter = { REMAINS } },
  },
})

local SWAMP_SCATTER = {
  litter("tuft", 0.22, 0.4, "#6c8038"),
  litter("reeds", 0.05, 0.3, "#7c8444"),
  litter("fern", 0.08, 0.3, "#4c7c3c"),
  litter("toadstools", 0.025, 0.1, "#a8a480", "#e89030"),
  litter("twigs", 0.04, 0.08, "#6c5c40"),
}

exile.define.biome("savage_mangrove_swamp", {
  name = "Savage Mangrove Swamp",
  code = 2,
  light = "#f4f0c0",
  ambient = "#80a4c4",
  weather = "swamp_air",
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
      scatter = SWAMP_SCATTER,
    },
    wall = wall("thicket", { base = "#77844a", side = "#2c3822", edge = "#9bc45c80" }),
    path = { base = "#7a7054", side = "#3a3526", edge = "#b5a86a40" },
    water = {
      base = "#1c5c5c",
      side = "#0a2b2a",
      edge = "#7ee8dcb0",
      scatter = { litter("lilies", 0.22, 0.4, "#587c40", "#f0d0e0") },
    },
    mud_pool = { base = "#54462e" },
    debris = { base = "#5c6650", side = "#2a3026", edge = "#9bc45c4d" },
    bone_pile = { base = "#9aa07c", side = "#6a7044" },
    dense_terrain = { base = "#38522c", edge = "#7fc45c80" },
    runic_floor = arena("#586250", "#78c848"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#78c848" },
    boss_gate = SEAL,
    poi = { base = "#6c6848" },
    encounter_low = { base = "#77703f", edge = "#d9770650", pattern = "moss", scatter = SWAMP_SCATTER },
    encounter_medium = { base = "#6c5836", edge = "#ea580c60", scatter = { REMAINS } },
    encounter_high = { base = "#54382a", edge = "#ef444470", scatter = { REMAINS } },
  },
})

local FOREST_SCATTER = {
  litter("fern", 0.08, 0.42, "#7c3430"),
  litter("twigs", 0.1, 0.16, "#84746c"),
  litter("toadstools", 0.04, 0.16, "#b0a094", "#e8d8c0"),
  litter("stones", 0.05, 0.2, "#6c6064"),
}

exile.define.biome("crimson_blood_forest", {
  name = "Crimson Blood Forest",
  code = 3,
  light = "#ffe4c8",
  ambient = "#9098cc",
  weather = "forest_air",
  scenery = { "blood_tree", "blood_tree", "thorn_stump", "dead_tree", "blood_altar", "brazier", "brazier" },
  tiles = {
    floor = {
      base = "#62504a",
      side = "#381c20",
      edge = "#c03428c8",
      pattern = "leaves",
      scatter = FOREST_SCATTER,
    },
    wall = wall("trunk", { base = "#98847c", side = "#3a2a2a", edge = "#d82c30f0" }),
    path = { base = "#757072", side = "#413d40", edge = "#c9c4c440" },
    debris = { base = "#6a5c60", side = "#2e2428", edge = "#b0232f4d" },
    bone_pile = { base = "#8f7870", side = "#63353a" },
    dense_terrain = { base = "#543a38", side = "#241016", edge = "#d1404f99" },
    runic_floor = arena("#62545a", "#e03828"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#e03828" },
    boss_gate = SEAL,
    poi = { base = "#665a58" },
    encounter_low = { base = "#6e5844", edge = "#d9770660", pattern = "leaves", scatter = FOREST_SCATTER },
    encounter_medium = { base = "#6e3e34", edge = "#ea580c70", scatter = { REMAINS } },
    encounter_high = { base = "#541e22", edge = "#ef444490", scatter = { REMAINS } },
  },
})

local MINE_SCATTER = {
  litter("stones", 0.24, 0.7),
  litter("shards", 0.035, 0.22, nil, "#e08840"),
  litter("remains", 0.02, 0.04, "#a09888"),
}

exile.define.biome("outcast_mine_shafts", {
  name = "Outcast Mine Shafts",
  code = 4,
  light = "#ffd6a0",
  ambient = "#8094c4",
  weather = "mine_air",
  scenery = { "mine_timber", "mine_timber", "mine_cart", "crates", "ore_crystals", "ore_crystals", "brazier" },
  tiles = {
    floor = {
      base = "#726e6c",
      side = "#2e2d30",
      edge = "#c77b4540",
      pattern = "gravel",
      scatter = MINE_SCATTER,
    },
    wall = wall("ore", { base = "#7a7c82", side = "#2a2b30", edge = "#d9823fe0" }),
    path = { base = "#6e5f4e", side = "#3a3128", edge = "#c77b4540" },
    debris = { base = "#4a4b52", side = "#1c1d22", edge = "#d9823f66" },
    barricade = { base = "#7a5a3a", edge = "#d9b88080", pattern = "gravel" },
    bone_pile = { base = "#8a8680", side = "#726e6c" },
    runic_floor = arena("#5e5e64", "#f08830"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#f08830" },
    boss_gate = SEAL,
    poi = { base = "#6e6660" },
    encounter_low = { base = "#78685a", edge = "#d9770660", pattern = "gravel", scatter = MINE_SCATTER },
    encounter_medium = { base = "#66504a", edge = "#ea580c70", scatter = { REMAINS } },
    encounter_high = { base = "#4d2e2e", edge = "#ef444480", scatter = { REMAINS } },
  },
})

local RUINS_SCATTER = {
  litter("stones", 0.1, 0.6),
  litter("shards", 0.02, 0.14, nil, "#d050e0"),
  litter("tuft", 0.03, 0.18, "#645474"),
  litter("remains", 0.03, 0.06, "#a498a0"),
}

exile.define.biome("corrupted_fiend_ruins", {
  name = "Corrupted Fiend Ruins",
  code = 5,
  light = "#ffe4d0",
  ambient = "#9098d0",
  weather = "ruins_air",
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
      scatter = RUINS_SCATTER,
    },
    wall = wall("masonry", { base = "#867a9e", side = "#2a2238", edge = "#e84fd6c0" }),
    path = { base = "#7c708a", side = "#322a3c", edge = "#e879f930" },
    debris = { base = "#574c6e", side = "#1a1428", edge = "#e84fd64d" },
    bone_pile = { base = "#80788f", side = "#524868" },
    runic_floor = arena("#585068", "#c050e0"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#c050e0" },
    boss_gate = SEAL,
    poi = { base = "#6e667e" },
    encounter_low = { base = "#74626e", edge = "#d9770650", pattern = "flagstone", scatter = RUINS_SCATTER },
    encounter_medium = { base = "#66485a", edge = "#ea580c60", scatter = { REMAINS } },
    encounter_high = { base = "#4e3644", edge = "#ef444470", scatter = { REMAINS } },
  },
})
