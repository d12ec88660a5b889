-- The deaths of monsters.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

exile.define.sound("death_bone", {
  volume = 0.3,
  pitch_spread = 2,
  reverb = 0.15,
  reverb_seconds = 0.7,
  layers = {
    layer.crack(2000, 0.07, { drive = 0.5, gain = 0.7 }),
    layer.thump(100, 0.12, { gain = 0.45, at = { 0, 0.26 } }),
    layer.scattered(layer.knock(1100, 0.05, { gain = 0.8 }), 28, 0.75),
    layer.scattered(layer.knock(430, 0.09, { gain = 0.8, at = { 0.15 } }), 7, 0.5, { pitch_spread = 4 }),
  },
})

---@type sounds.Cry
local gasp = {
  pitch = { 125, 105, 70, 45 },
  vowels = { "a", "o", "u" },
  size = 1.3,
  rasp = 0.85,
  attack = 0.02,
  hold = 0.1,
  decay = 0.5,
}

exile.define.sound("death_flesh", {
  volume = 0.41,
  pitch_spread = 2.5,
  reverb = 0.12,
  reverb_seconds = 0.7,
  layers = {
    voice.throat(gasp, 0.6),
    layer.squelch({ 1700, 800, 400 }, 0.45),
    layer.thump(70, 0.22, { gain = 0.65, at = { 0.3 }, attack = 0.006 }),
    layer.crack(380, 0.16, { gain = 0.6, at = { 0.3 } }),
    layer.scattered(layer.squelch({ 1300, 700 }, 0.07, { gain = 0.4, at = { 0.3 } }), 7, 0.35),
  },
})

---@type sounds.Cry
local agony = {
  pitch = { 95, 135, 115, 88, 60, 40, 30 },
  vowels = { "e", "a", "a", "o", "u" },
  size = 1.6,
  rasp = 0.9,
  attack = 0.1,
  hold = 1.1,
  decay = 1.5,
}

exile.define.sound("death_boss", {
  volume = 0.63,
  reach = 60,
  reverb = 0.35,
  reverb_seconds = 2.8,
  layers = {
    voice.throat(agony, 0.8, { 0.5, 1, 1.04, 2.1 }),
    voice.breath(agony, 0.5),
    layer.thump(50, 0.9, { gain = 0.7, at = { 0, 1.7 }, drive = 0.35 }),
    layer.rumble({ 3500, 600, 220, 120 }, 0.006, 2.2, { gain = 0.9, at = { 1.7 }, drive = 0.4 }),
    layer.scattered(layer.crack(1000, 0.05, { gain = 0.25, at = { 1.75 } }), 40, 1.4, { pitch_spread = 12 }),
    layer.bell(110, 3.5, { gain = 0.5, at = { 1.7 } }),
  },
})
