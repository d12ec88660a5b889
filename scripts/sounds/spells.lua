-- Magic and venom as they are cast.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

exile.define.sound("fire_cast", {
  volume = 0.2,
  pitch_spread = 1.5,
  reverb = 0.15,
  layers = {
    layer.rumble({ 300, 2600, 1200, 400 }, 0.13, 0.6, { drive = 0.3 }),
    layer.whoosh({ 400, 1900, 1100, 700 }, 0.13, 0.4, { gain = 0.6 }),
    layer.scattered(layer.crack(3000, 0.008, { gain = 0.45, at = { 0.06 } }), 18, 0.55),
  },
})

exile.define.sound("fire_burst", {
  volume = 0.37,
  pitch_spread = 1.5,
  reach = 24,
  reverb = 0.22,
  reverb_seconds = 1.3,
  layers = {
    layer.thump(58, 0.4, { gain = 0.55, drive = 0.35 }),
    layer.rumble({ 6000, 1500, 600, 300, 180 }, 0.005, 1.15, { drive = 0.45 }),
    layer.whoosh({ 1800, 700, 350 }, 0.05, 0.8, { gain = 0.5 }),
    layer.scattered(layer.crack(2600, 0.01, { gain = 0.35, at = { 0.08 } }), 32, 0.95),
  },
})

---@type sounds.Cry
local sigh = {
  pitch = { 220, 294, 311 },
  vowels = { "u", "a", "i" },
  size = 0.9,
  rasp = 0.1,
  attack = 0.16,
  hold = 0.04,
  decay = 0.5,
}

exile.define.sound("spirit_cast", {
  volume = 0.23,
  pitch_spread = 1.5,
  reverb = 0.45,
  reverb_seconds = 1.4,
  layers = {
    voice.breath(sigh, 1),
    voice.throat(sigh, 0.4, { 0.5, 0.99, 1.01, 1.41, 1.43 }),
    layer.whoosh({ 900, 3600, 5200 }, 0.18, 0.35, { gain = 0.35 }),
  },
})

exile.define.sound("poison_spit", {
  volume = 0.28,
  pitch_spread = 2,
  layers = {
    layer.squelch({ 350, 800 }, 0.08, { gain = 0.6, attack = 0.05 }),
    layer.crack(600, 0.04, { gain = 0.7, at = { 0.08 } }),
    layer.squelch({ 1100, 3000, 1900 }, 0.26, { at = { 0.085 } }),
    layer.scattered(layer.bubble(700, 0.025, { gain = 0.25, at = { 0.09 } }), 7, 0.2),
  },
})

---@type sounds.Cry
local chant = {
  pitch = { 69, 73, 73 },
  vowels = { "u", "o", "a", "o" },
  size = 1.25,
  rasp = 0.25,
  attack = 0.6,
  hold = 0.15,
  decay = 0.8,
}

exile.define.sound("summon", {
  volume = 0.43,
  pitch_spread = 1,
  reach = 24,
  reverb = 0.4,
  reverb_seconds = 1.8,
  layers = {
    voice.throat(chant, 0.9, { 0.99, 1.01, 1.41, 2, 2.12 }),
    voice.breath(chant, 0.4),
    layer.whoosh({ 200, 500, 2400 }, 0.62, 0.1, { gain = 0.5 }),
    layer.thump(56, 0.6, { gain = 0.55, at = { 0.64 } }),
    layer.scattered(layer.knock(900, 0.04, { gain = 0.4, at = { 0.64 } }), 14, 0.5),
  },
})
