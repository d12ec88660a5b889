-- Portals: torn open, standing and passed through.

local layer = require("sounds.kit.layer")

local DRONE = { 0.5, 1, 1.014, 1.41, 2.02 }

exile.define.sound("portal_open", {
  volume = 0.38,
  reach = 26,
  reverb = 0.4,
  reverb_seconds = 2,
  layers = {
    layer.whoosh(
      { 150, 500, 3200 },
      0.55,
      0.1,
      { gain = 0.8, tremolo = { rate = 26, depth = 0.6, uneven = 0.6 } }
    ),
    layer.thump(55, 0.7, { gain = 0.6, at = { 0.56 } }),
    layer.whoosh({ 3000, 900, 400 }, 0.01, 1.3, { gain = 0.7, at = { 0.56 } }),
    {
      wave = "saw",
      pitch = { 40, 73, 73, 73 },
      partials = DRONE,
      lowpass = { 150, 1300, 500, 250 },
      attack = 0.55,
      hold = 0.2,
      decay = 1.3,
    },
    layer.iron(440, 1.6, { gain = 0.25, at = { 0.56 }, vibrato = { rate = 6, depth = 0.015 } }),
  },
})

exile.define.sound("portal_enter", {
  volume = 0.37,
  reverb = 0.4,
  reverb_seconds = 1.6,
  layers = {
    layer.whoosh({ 400, 3400, 900, 300, 150 }, 0.22, 0.8, { pan = -0.5 }),
    layer.whoosh({ 250, 1800, 2200, 500, 200 }, 0.3, 0.8, { pan = 0.5 }),
    {
      wave = "saw",
      pitch = { 73, 147, 60, 36 },
      partials = DRONE,
      lowpass = { 400, 1500, 300, 120 },
      gain = 0.6,
      attack = 0.22,
      decay = 0.9,
    },
    layer.thump(52, 0.5, { gain = 0.45, at = { 0.26 }, attack = 0.02 }),
  },
})

exile.define.sound("portal_hum", {
  volume = 0.13,
  loops = true,
  seconds = 8,
  channel = "ambience",
  reach = 11,
  reverb = 0.35,
  reverb_seconds = 1.5,
  layers = {
    { wave = "saw", pitch = { 73 }, partials = DRONE, lowpass = { 260, 520, 320, 620 } },
    {
      wave = "pink",
      bands = { { pitch = { 500, 1300, 700, 1600 }, sharpness = 7 } },
      vibrato = { rate = 1.5, depth = 0.3, uneven = 0.6 },
      gain = 0.45,
    },
    {
      wave = "sine",
      pitch = { 587 },
      partials = { 1, 1.006, 1.414, 2.12 },
      tremolo = { rate = 0.5, depth = 0.8, uneven = 0.6 },
      gain = 0.1,
    },
  },
})
