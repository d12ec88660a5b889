-- Things that stand in the world: gates, barrels and fires.

local layer = require("sounds.kit.layer")

exile.define.sound("gate_open", {
  volume = 0.52,
  reach = 60,
  reverb = 0.3,
  reverb_seconds = 2,
  layers = {
    layer.iron(170, 0.7, { gain = 0.7, at = { 0, 1.9 }, drive = 0.25 }),
    layer.rumble({ 300, 520, 380 }, 0.3, 0.5, { gain = 0.7, at = { 0.15 }, hold = 1.3, drive = 0.2 }),
    layer.creak({ 24, 46, 38, 60, 30 }, 310, 1.7, { gain = 0.45, at = { 0.2 } }),
    layer.scattered(
      layer.iron(820, 0.09, { gain = 0.3, at = { 0.25 } }),
      22,
      1.6,
      { scatter = 0.04, fade = 0, pitch_spread = 2 }
    ),
    layer.thump(52, 0.6, { gain = 0.7, at = { 1.9 }, drive = 0.35 }),
    layer.crack(600, 0.25, { gain = 0.6, at = { 1.9 } }),
  },
})

exile.define.sound("splinter", {
  volume = 0.33,
  pitch_spread = 2.5,
  reverb = 0.12,
  reverb_seconds = 0.6,
  layers = {
    layer.knock(230, 0.16, { drive = 0.3 }),
    layer.thump(100, 0.1, { gain = 0.4 }),
    layer.scattered(layer.crack(2200, 0.025, { gain = 0.7, drive = 0.5 }), 14, 0.14),
    layer.scattered(layer.knock(520, 0.07, { gain = 0.6, at = { 0.12 } }), 11, 0.45),
  },
})

exile.define.sound("fire_crackle", {
  volume = 0.21,
  loops = true,
  seconds = 9,
  channel = "ambience",
  reach = 9,
  layers = {
    layer.rumble(
      { 380, 560, 320, 480 },
      0,
      nil,
      { gain = 0.4, tremolo = { rate = 7, depth = 0.6, uneven = 1 } }
    ),
    layer.whoosh({ 4000 }, 0, nil, { gain = 0.05, tremolo = { rate = 24, depth = 0.9, uneven = 1 } }),
    layer.scattered(
      layer.crack(3200, 0.006, { gain = 0.35, drive = 0 }),
      170,
      9,
      { fade = 0, gain_spread = 1 }
    ),
    layer.scattered(
      layer.crack(1600, 0.02, { gain = 0.8, drive = 0 }),
      18,
      9,
      { fade = 0, pitch_spread = 10 }
    ),
  },
})
