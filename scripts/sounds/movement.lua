-- Footsteps, dodges, swings and shots.

local layer = require("sounds.kit.layer")

exile.define.sound("swing", {
  volume = 0.25,
  pitch_spread = 2,
  layers = {
    layer.whoosh({ 500, 1700, 800, 400 }, 0.07, 0.19),
    layer.whoosh({ 1800, 4600, 2000, 1200 }, 0.07, 0.12, { gain = 0.3 }),
    layer.whoosh({ 180, 380, 160 }, 0.08, 0.16, { gain = 0.45 }),
  },
})

exile.define.sound("swing_heavy", {
  volume = 0.21,
  pitch_spread = 1.5,
  layers = {
    layer.whoosh({ 200, 850, 420, 180 }, 0.15, 0.34, { tremolo = { rate = 24, depth = 0.35, uneven = 0.5 } }),
    layer.whoosh({ 700, 2400, 1100, 600 }, 0.15, 0.22, { gain = 0.3 }),
    layer.whoosh({ 80, 190, 110, 70 }, 0.17, 0.32, { gain = 0.7, drive = 0.2 }),
  },
})

exile.define.sound("bow_shot", {
  volume = 0.44,
  pitch_spread = 1.5,
  layers = {
    layer.knock(620, 0.045, { gain = 0.9 }),
    { wave = "saw", pitch = { 150, 118, 114, 112 }, lowpass = { 2400, 600, 300 }, decay = 0.2, gain = 0.6 },
    layer.whoosh({ 4200, 2800, 1500 }, 0.03, 0.26, { gain = 0.45, at = { 0.01 } }),
  },
})

exile.define.sound("dodge", {
  volume = 0.2,
  pitch_spread = 1.5,
  layers = {
    layer.whoosh({ 320, 950, 380 }, 0.08, 0.28, { tremolo = { rate = 38, depth = 0.7, uneven = 0.8 } }),
    layer.thump(85, 0.1, { gain = 0.35, at = { 0.24 }, attack = 0.008 }),
    layer.scattered(layer.crack(2300, 0.025, { gain = 0.2, at = { 0.23 } }), 12, 0.17),
  },
})

exile.define.sound("footstep", {
  volume = 0.16,
  pitch_spread = 3,
  reach = 10,
  layers = {
    layer.rumble({ 420, 160 }, 0.004, 0.1),
    layer.crack(750, 0.06, { gain = 0.3, at = { 0.03 }, attack = 0.006, drive = 0 }),
    layer.scattered(layer.crack(2600, 0.012, { gain = 0.14 }), 9, 0.09),
  },
})
