-- The hero's own sounds: drinking, pain and death.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

exile.define.sound("drink", {
  volume = 0.31,
  pitch_spread = 1,
  layers = {
    layer.knock(540, 0.05, { gain = 0.7 }),
    layer.iron(2300, 0.12, { gain = 0.15 }),
    layer.bubble(170, 0.13, { gain = 0.8, at = { 0.13, 0.35, 0.59 }, attack = 0.015, drive = 0.15 }),
    layer.squelch({ 380, 900 }, 0.13, { gain = 0.7, at = { 0.1, 0.32, 0.56 }, attack = 0.03 }),
    layer.scattered(layer.bubble(750, 0.03, { gain = 0.16, at = { 0.1 } }), 14, 0.6, { fade = 0.3 }),
  },
})

---@type sounds.Cry
local grunt = {
  pitch = { 150, 160, 118, 92 },
  vowels = { "a", "uh", "u" },
  size = 1.05,
  rasp = 0.5,
  attack = 0.015,
  hold = 0.07,
  decay = 0.2,
}

exile.define.sound("hero_hurt", {
  volume = 0.41,
  pitch_spread = 1.5,
  reverb = 0.1,
  reverb_seconds = 0.5,
  layers = { voice.throat(grunt, 1), voice.breath(grunt, 0.55), layer.thump(85, 0.1, { gain = 0.4 }) },
})

---@type sounds.Cry
local last_cry = {
  pitch = { 150, 185, 165, 130, 98, 72, 55 },
  vowels = { "a", "a", "uh", "o", "u" },
  size = 1.05,
  rasp = 0.55,
  attack = 0.04,
  hold = 0.45,
  decay = 1,
}

exile.define.sound("hero_death", {
  volume = 0.51,
  reverb = 0.35,
  reverb_seconds = 2.4,
  layers = {
    voice.throat(last_cry, 0.9),
    voice.breath(last_cry, 0.45),
    layer.thump(62, 0.3, { gain = 0.6, at = { 0.8, 0.98 } }),
    layer.scattered(layer.iron(900, 0.12, { gain = 0.25, at = { 0.8 } }), 7, 0.4),
    layer.bell(147, 3.5, { gain = 0.8, at = { 1.2 } }),
  },
})
