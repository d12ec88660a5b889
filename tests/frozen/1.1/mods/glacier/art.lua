exile.define.pattern("ice", {
  layers = {
    { motif = "noise", count = 4, height = 0.02, shade = 1.15 },
    { motif = "cracks", count = 5, size = 0.04, accent = 0.8, warp = 0.08 },
  },
})

exile.define.model("wraith", {
  outline = true,
  materials = {
    ice = { color = "#bfe4f8", stain = "#4f8fc4", gloss = 0.8, cracks = 0.4 },
    cold = { color = "#f0ffff", stain = "#28a8f0" },
  },
  bones = { { name = "body", at = { 0, 0, 0.9 } } },
  parts = {
    {
      shape = "limb",
      material = "ice",
      bone = "body",
      at = { 0, 0, 1.05 },
      to = { -0.15, 0, 0.25 },
      radius = 0.24,
      tip = 0.03,
    },
    {
      shape = "blade",
      material = "ice",
      bone = "body",
      at = { 0, 0.3, 1.25 },
      size = { 0.1, 0.06, 0.35 },
      turn = { -25, 0, 0 },
    },
    {
      shape = "blade",
      material = "ice",
      bone = "body",
      at = { 0, -0.3, 1.25 },
      size = { 0.1, 0.06, 0.35 },
      turn = { 25, 0, 0 },
    },
    {
      shape = "ball",
      material = "cold",
      role = "flame",
      bone = "body",
      at = { 0.05, 0, 1.55 },
      size = { 0.18, 0.18, 0.34 },
    },
  },
  clips = {
    idle = {
      frames = 8,
      keys = { { time = 0 }, { time = 0.5, bones = { body = { shift = { 0, 0, 0.12 } } } } },
    },
    attack = {
      frames = 5,
      keys = { { time = 0 }, { time = 0.5, bones = { body = { turn = { 0, 35, 0 } } } }, { time = 1 } },
    },
    death = {
      frames = 6,
      keys = { { time = 0 }, { time = 1, bones = { body = { shift = { 0, 0, -0.8 }, scale = 0.4 } } } },
    },
  },
})
