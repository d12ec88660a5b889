-- Frost, lightning and lasting fire, the marks of ailments, and what bosses do.

local emitters = require("visuals.emitters")

exile.define.visual("hit_cold", { extends = "hit", sound = "hit_cold" })
exile.define.visual("hit_lightning", { extends = "hit", sound = "hit_lightning" })
exile.define.visual(
  "lightning",
  { sound = "lightning", light = { color = "#b0c0ff70", radius = 5 }, seconds = 0.2 }
)

exile.define.visual("arc", {
  seconds = 0.2,
  particles = {
    {
      count = 4,
      seconds = 0.22,
      colors = { "#ffffff", "#b8c0ff", "#8080ff00" },
      sizes = { 0.17, 0.08 },
      height = 0.9,
      spread = 0.22,
    },
    {
      shape = "spark",
      count = 3,
      seconds = 0.22,
      colors = { "#ffffff", "#d8d8ff", "#8080ff00" },
      sizes = { 0.035 },
      stretch = 9,
      height = 0.9,
      reach = 0.3,
    },
  },
})

exile.define.visual("thunder", {
  seconds = 0.3,
  sound = "lightning",
  shake = 0.4,
  light = { color = "#b0c0ff80", radius = 4 },
  marks = { emitters.shock_wave("#c8d0ff") },
  particles = {
    {
      shape = "beam",
      seconds = 0.25,
      colors = { "#ffffff", "#a0a8ff00" },
      sizes = { 0.2, 0.05 },
      stretch = 22,
    },
    emitters.sparks("#c8d0ff", 12, 1.3, 0.1),
  },
})

exile.define.visual("frost_burst", {
  seconds = 0.5,
  sound = "frost_burst",
  light = { color = "#80c0ff70", radius = 4.5 },
  marks = { emitters.shock_wave("#a8e0ff") },
  particles = {
    emitters.chips("#d8f4ff", 22, 2.2, 0.2),
    emitters.cloud("#c0e4f8", 8, 1.8),
    emitters.sparks("#a8e0ff", 14, 2.4, 0.2),
  },
})

exile.define.visual("meteor", { extends = "fire_burst", shake = 1.3 })

exile.define.visual("flames", {
  seconds = 0.6,
  light = { color = "#ff7a2060", radius = 3.5 },
  marks = { { colors = { "#ff601880", "#ff601800" }, center = 0.7, edge = 0.2 } },
  particles = {
    {
      count = 12,
      seconds = 0.6,
      colors = { "#ffd870", "#ff6a18c0", "#80100000" },
      sizes = { 0.16, 0.24, 0.1 },
      stretch = 1.7,
      spread = 1.1,
      rise = 1.1,
    },
  },
})

exile.define.visual("arrow_rain", {
  tinted = true,
  seconds = 0.35,
  sound = "bow_shot",
  marks = { { colors = { "#ffffffa0", "#ffffff00" }, edge = 0.25, rim = 0.5 } },
  particles = {
    {
      shape = "spark",
      count = 22,
      seconds = 0.3,
      colors = { "#ffffff", "#ffffffa0" },
      sizes = { 0.03 },
      stretch = 12,
      height = 3.5,
      spread = 1.8,
      fall = 4.5,
    },
    emitters.cloud("#a89880", 4, 1.5),
  },
})

exile.define.visual("gore", {
  sound = "hit_flesh",
  marks = { emitters.shock_wave("#c02020") },
  particles = { emitters.chips("#a01414", 18, 1.5, 0.3) },
})

exile.define.visual("war_cry", {
  seconds = 0.6,
  sound = "war_cry",
  shake = 0.8,
  tinted = true,
  light = { color = "#ffffff68", radius = 5 },
  marks = {
    { colors = { "#ffffff", "#ffffff00" }, sizes = { 0.5, 3 }, edge = 0.4, rim = 0.6, rim_width = 0.3 },
  },
})

exile.define.visual("mana_draught", {
  seconds = 0.8,
  sound = "drink",
  light = { color = "#5080ffa0", radius = 3.5 },
  marks = { emitters.shock_wave("#6b9cff") },
  particles = { emitters.motes("#5080ff", 20, 0.5, 0.2) },
})

exile.define.visual("blink", {
  sound = "spirit_cast",
  particles = { emitters.flash("#d070ff", 1.1, 0.8), emitters.cloud("#502860", 8, 0.7) },
})
exile.define.visual("phase", { extends = "war_cry", sound = "roar", shake = 2.5, seconds = 1 })

exile.define.visual("poisoned", { particles = { emitters.motes("#4ade80", 5, 0.3, 0.6) } })
exile.define.visual("chilled", { particles = { emitters.motes("#a8e0ff", 4, 0.35, 0.3) } })
exile.define.visual("shocked", { particles = { emitters.sparks("#f4ec70", 3, 0.5, 0.8) } })
exile.define.visual("bleeding", { particles = { emitters.chips("#b01414", 4, 0.35, 0.6) } })
exile.define.visual("burning", {
  particles = {
    {
      count = 5,
      seconds = 0.55,
      colors = { "#ffd870", "#ff6a18c0", "#80100000" },
      sizes = { 0.12, 0.2, 0.06 },
      stretch = 1.6,
      height = 0.5,
      spread = 0.25,
      rise = 1,
    },
  },
})
