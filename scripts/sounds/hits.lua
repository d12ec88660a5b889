-- The impacts of hits.

local layer = require("sounds.kit.layer")

exile.define.sound("hit_flesh", {
  volume = 0.44,
  pitch_spread = 2.5,
  reverb = 0.1,
  reverb_seconds = 0.5,
  layers = {
    layer.thump(92, 0.15, { gain = 0.7 }),
    layer.crack(1300, 0.06, { gain = 0.7 }),
    layer.crack(340, 0.13, { gain = 0.7 }),
    layer.squelch({ 1900, 900, 550 }, 0.24, { gain = 0.6, at = { 0.015 } }),
  },
})

exile.define.sound("hit_bone", {
  volume = 0.45,
  pitch_spread = 2.5,
  reverb = 0.12,
  reverb_seconds = 0.5,
  layers = {
    layer.knock(760, 0.1, { drive = 0.3 }),
    layer.crack(3000, 0.025, { gain = 0.6 }),
    layer.thump(125, 0.08, { gain = 0.5 }),
    layer.scattered(layer.knock(1500, 0.03, { gain = 0.55, at = { 0.015 } }), 7, 0.13),
  },
})

exile.define.sound("hit_metal", {
  volume = 0.41,
  pitch_spread = 1.5,
  reverb = 0.15,
  reverb_seconds = 0.7,
  layers = {
    layer.iron(610, 0.45, { gain = 0.8, drive = 0.2 }),
    layer.iron(1730, 0.3, { gain = 0.45 }),
    layer.crack(3600, 0.05, { gain = 0.7 }),
    layer.knock(330, 0.1, { gain = 0.6 }),
    layer.thump(120, 0.08, { gain = 0.4 }),
  },
})

exile.define.sound("hit_fire", {
  volume = 0.3,
  pitch_spread = 2,
  layers = {
    layer.rumble({ 3200, 900, 300 }, 0.008, 0.4, { drive = 0.3 }),
    layer.thump(80, 0.13, { gain = 0.4 }),
    layer.whoosh(
      { 5200, 3800 },
      0.03,
      0.45,
      { gain = 0.25, tremolo = { rate = 90, depth = 0.8, uneven = 1 } }
    ),
    layer.scattered(layer.crack(2800, 0.008, { gain = 0.5 }), 14, 0.35),
  },
})

exile.define.sound("hit_poison", {
  volume = 0.33,
  pitch_spread = 2,
  layers = {
    layer.squelch({ 1500, 700, 400 }, 0.22, { drive = 0.2 }),
    layer.crack(420, 0.08, { gain = 0.6 }),
    layer.whoosh(
      { 6200, 4600 },
      0.07,
      0.5,
      { gain = 0.28, tremolo = { rate = 130, depth = 0.8, uneven = 1 } }
    ),
    layer.scattered(layer.bubble(520, 0.035, { gain = 0.3, at = { 0.03 } }), 12, 0.35),
  },
})

exile.define.sound("hit_spirit", {
  volume = 0.44,
  pitch_spread = 2,
  reverb = 0.35,
  reverb_seconds = 1,
  layers = {
    layer.thump(88, 0.16, { gain = 0.55 }),
    layer.crack(2100, 0.05, { gain = 0.6 }),
    layer.whoosh({ 3200, 1200, 500 }, 0.006, 0.38, { gain = 0.8 }),
    layer.iron(
      830,
      0.45,
      { gain = 0.35, pitch = { 830, 740 }, vibrato = { rate = 17, depth = 0.03, uneven = 1 } }
    ),
  },
})

exile.define.sound("slam", {
  volume = 0.44,
  pitch_spread = 1,
  reach = 26,
  reverb = 0.2,
  reverb_seconds = 1.3,
  layers = {
    layer.thump(54, 0.55, { gain = 0.75, drive = 0.35 }),
    layer.crack(1000, 0.14, { gain = 0.7, drive = 0.5 }),
    layer.rumble({ 1600, 380, 180, 120 }, 0.004, 1.1, { drive = 0.35 }),
    layer.scattered(layer.crack(1300, 0.04, { gain = 0.25, at = { 0.08 } }), 26, 0.75, { pitch_spread = 12 }),
  },
})
