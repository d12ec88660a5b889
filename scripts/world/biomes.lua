-- The five palettes. Save a colour here and the running game repaints.

local variants = require("lib.variants")

---@param family string
---@param look exile.TileLook
---@return exile.TileLook
local function wall(family, look)
  look.models, look.low_models = variants(family, 6), variants(family .. "_low", 3)
  return look
end

exile.define.biome("bleached_bone_canyon", {
  name = "Bleached Bone Canyon",
  code = 1,
  light = "#ffe2b8",
  ambient = "#8892b8",
  scenery = { "rib_arch", "great_skull", "dead_tree", "brazier", "brazier" },
  tiles = {
    floor = { base = "#8f7d62", side = "#5a4c3a", edge = "#e8dcc04d", pattern = "sand" },
    wall = wall("rock", { base = "#a08c72", side = "#4a4038", edge = "#f2ead84d" }),
    path = { base = "#857a6a", side = "#4d453a", edge = "#d9c9a840" },
    debris = { base = "#8f8170", side = "#4a4038", edge = "#e8dcc04d" },
    bone_pile = { base = "#a69a80", side = "#8a7d66" },
    dense_terrain = { base = "#6f6440", side = "#453d26", edge = "#c9b46a80" },
    runic_floor = { base = "#5c5a66" },
    encounter_low = { base = "#8c7250", edge = "#d9770660" },
    encounter_medium = { base = "#7d5c42", edge = "#ea580c70" },
    encounter_high = { base = "#6b4034", edge = "#ef444480" },
  },
})

exile.define.biome("savage_mangrove_swamp", {
  name = "Savage Mangrove Swamp",
  code = 2,
  light = "#f4f0c0",
  ambient = "#8aa4b8",
  scenery = { "mangrove", "mangrove", "dead_tree", "brazier" },
  tiles = {
    floor = { base = "#5a6338", side = "#33381f", edge = "#a3c25a4d", pattern = "moss" },
    wall = wall("thicket", { base = "#66753f", side = "#2c3822", edge = "#9bc45c80" }),
    path = { base = "#6b6248", side = "#3a3526", edge = "#b5a86a40" },
    water = { base = "#14524f", side = "#0a2b2a", edge = "#5eead470" },
    mud_pool = { base = "#4a3b24" },
    debris = { base = "#5c6650", side = "#2a3026", edge = "#9bc45c4d" },
    bone_pile = { base = "#9aa07c", side = "#5a6338" },
    dense_terrain = { base = "#38522c", edge = "#7fc45c80" },
    runic_floor = { base = "#46564f" },
    encounter_low = { base = "#625c34", edge = "#d9770650" },
    encounter_medium = { base = "#5c4a2e", edge = "#ea580c60" },
    encounter_high = { base = "#54382a", edge = "#ef444470" },
  },
})

exile.define.biome("crimson_blood_forest", {
  name = "Crimson Blood Forest",
  code = 3,
  light = "#ffe4c8",
  ambient = "#9c96b8",
  scenery = { "blood_tree", "blood_tree", "dead_tree", "brazier" },
  tiles = {
    floor = { base = "#5e3a36", side = "#381c20", edge = "#c2453e66", pattern = "leaves" },
    wall = wall("trunk", { base = "#857068", side = "#3a2a2a", edge = "#b0232fcc" }),
    path = { base = "#757072", side = "#413d40", edge = "#c9c4c440" },
    debris = { base = "#6a5c60", side = "#2e2428", edge = "#b0232f4d" },
    bone_pile = { base = "#8f7870", side = "#63353a" },
    dense_terrain = { base = "#47222c", side = "#241016", edge = "#d1404f99" },
    runic_floor = { base = "#54444e" },
    encounter_low = { base = "#66402f", edge = "#d9770660" },
    encounter_medium = { base = "#5c302a", edge = "#ea580c70" },
    encounter_high = { base = "#541e22", edge = "#ef444490" },
  },
})

exile.define.biome("outcast_mine_shafts", {
  name = "Outcast Mine Shafts",
  code = 4,
  light = "#ffd6a0",
  ambient = "#8490b4",
  scenery = { "mine_timber", "brazier", "brazier" },
  tiles = {
    floor = { base = "#5e5c5c", side = "#2e2d30", edge = "#c77b4540", pattern = "gravel" },
    wall = wall("ore", { base = "#7a7c82", side = "#2a2b30", edge = "#d9823fe0" }),
    path = { base = "#6e5f4e", side = "#3a3128", edge = "#c77b4540" },
    debris = { base = "#4a4b52", side = "#1c1d22", edge = "#d9823f66" },
    barricade = { base = "#7a5a3a", edge = "#d9b88080", pattern = "gravel" },
    bone_pile = { base = "#8a8680", side = "#5e5c5c" },
    runic_floor = { base = "#4c505c" },
    encounter_low = { base = "#5e5142", edge = "#d9770660" },
    encounter_medium = { base = "#54403a", edge = "#ea580c70" },
    encounter_high = { base = "#4d2e2e", edge = "#ef444480" },
  },
})

exile.define.biome("corrupted_fiend_ruins", {
  name = "Corrupted Fiend Ruins",
  code = 5,
  light = "#ffe4d0",
  ambient = "#9894c0",
  scenery = { "ruined_pillar", "ruined_pillar", "brazier" },
  tiles = {
    floor = { base = "#585068", side = "#262036", edge = "#e879f926", pattern = "flagstone" },
    wall = wall("masonry", { base = "#71658a", side = "#2a2238", edge = "#e84fd6c0" }),
    path = { base = "#655a72", side = "#322a3c", edge = "#e879f930" },
    debris = { base = "#574c6e", side = "#1a1428", edge = "#e84fd64d" },
    bone_pile = { base = "#80788f", side = "#524868" },
    runic_floor = { base = "#4a4466" },
    encounter_low = { base = "#54444e", edge = "#d9770650" },
    encounter_medium = { base = "#523646", edge = "#ea580c60" },
    encounter_high = { base = "#4d2440", edge = "#ef444490" },
  },
})
