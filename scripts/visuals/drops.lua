-- Loot as it lands. Each grade has a shape of its own, so that it can be told without its colour or its sound.

local emitters = require("visuals.emitters")

exile.define.visual("loot_drops", { sound = "loot_drop" })

-- A rare item glints.
exile.define.visual("treasure_drops", {
  seconds = 0.5,
  sound = "rare_drop",
  light = { color = "#ffe06680", radius = 3 },
  particles = { emitters.flash("#ffe066", 0.8, 0.4), emitters.motes("#ffe066", 12, 0.4, 0.2) },
})

-- A map unrolls a compass ring.
exile.define.visual("map_drops", {
  seconds = 0.9,
  sound = "map_drop",
  light = { color = "#d8a7ff60", radius = 2.5 },
  marks = {
    {
      colors = { "#d8a7ff", "#d8a7ff", "#d8a7ff00" },
      sizes = { 0.3, 0.9, 1 },
      edge = 0.2,
      rim = 1,
      dashes = 8,
      spin = 120,
    },
  },
})

-- A unique item is struck by a shaft of light, which throws up a fountain of sparks.
exile.define.visual("unique_drops", {
  seconds = 1.1,
  sound = "unique_drop",
  shake = 0.7,
  light = { color = "#ffb060e0", radius = 7 },
  marks = {
    {
      colors = { "#fff0d0", "#ff9440c0", "#ff944050", "#ff944000" },
      sizes = { 0.4, 2, 2.7, 3 },
      edge = 0.35,
      rim = 0.9,
      rim_width = 0.16,
      cover = 0.1,
    },
  },
  particles = {
    emitters.flash("#fff0d0", 1.6, 0.5),
    {
      shape = "beam",
      seconds = 0.9,
      colors = { "#ffffff", "#ffc880", "#ff944000" },
      sizes = { 0.55, 0.4, 0.25 },
      stretch = 10,
    },
    {
      shape = "spark",
      count = 44,
      seconds = 1.2,
      colors = { "#ffffff", "#ffc060", "#ff9440", "#ff602000" },
      sizes = { 0.055, 0.03 },
      stretch = 4,
      height = 0.3,
      reach = 2.6,
      rise = 8,
      fall = 6.5,
    },
    emitters.motes("#ffb060", 20, 1.4, 0.2),
  },
})
