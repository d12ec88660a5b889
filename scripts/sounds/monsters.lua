-- The calls of monsters.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

---@type sounds.Cry
local growl = {
  pitch = { 62, 80, 74, 56 },
  vowels = { "u", "o", "uh", "u" },
  size = 1.5,
  rasp = 0.9,
  attack = 0.12,
  hold = 0.35,
  decay = 0.45,
}

exile.define.sound("growl", {
  volume = 0.19,
  pitch_spread = 2.5,
  reverb = 0.15,
  layers = { voice.throat(growl, 1, { 0.5, 1 }), voice.breath(growl, 0.45) },
})

---@type sounds.Cry
local snarl = {
  pitch = { 115, 190, 150, 100 },
  vowels = { "e", "a", "a", "uh" },
  size = 1.05,
  rasp = 1,
  attack = 0.04,
  hold = 0.17,
  decay = 0.28,
}

exile.define.sound("snarl", {
  volume = 0.25,
  pitch_spread = 2.5,
  reverb = 0.15,
  layers = {
    voice.throat(snarl, 0.9, { 0.5, 1 }),
    voice.breath(snarl, 0.8),
    layer.squelch({ 2400, 3400, 2000 }, 0.4, { gain = 0.3, attack = 0.05 }),
  },
})

---@param size number
---@param pitch number
---@return sounds.Cry
local function bellow(size, pitch)
  return {
    pitch = { pitch * 0.7, pitch * 1.1, pitch, pitch * 0.85, pitch * 0.55 },
    vowels = { "o", "a", "a", "o", "u" },
    size = size,
    rasp = 0.9,
    attack = 0.16,
    hold = 0.75,
    decay = 0.9,
  }
end

exile.define.sound("roar", {
  volume = 0.54,
  pitch_spread = 1.5,
  reach = 32,
  reverb = 0.3,
  reverb_seconds = 1.8,
  layers = {
    voice.throat(bellow(1.9, 78), 1, { 0.5, 1, 1.03 }),
    voice.throat(bellow(1.2, 165), 0.55, { 1, 1.06 }),
    voice.breath(bellow(1, 165), 0.7),
    layer.rumble({ 140, 260, 110 }, 0.2, 1, { gain = 0.6, hold = 0.6 }),
  },
})

---@type sounds.Cry
local hiss = { vowels = { "e", "i", "e" }, size = 0.65, rasp = 0.35, attack = 0.07, hold = 0.2, decay = 0.35 }

exile.define.sound("hiss", {
  volume = 0.15,
  pitch_spread = 2,
  reverb = 0.12,
  layers = {
    voice.breath(hiss, 1),
    layer.whoosh({ 4200, 6200, 4800 }, 0.12, 0.55, { gain = 0.6, hold = 0.1 }),
  },
})

exile.define.sound("croak", {
  volume = 0.15,
  pitch_spread = 3,
  reverb = 0.15,
  layers = {
    layer.creak({ 34, 58, 40 }, 270, 0.27, { at = { 0, 0.3 }, drive = 0.3 }),
    layer.bubble(
      95,
      0.25,
      { gain = 0.35, at = { 0, 0.3 }, attack = 0.05, tremolo = { rate = 45, depth = 0.8 } }
    ),
    layer.squelch({ 500, 900, 450 }, 0.4, { gain = 0.3, attack = 0.2 }),
  },
})

exile.define.sound("chitter", {
  volume = 0.24,
  pitch_spread = 3,
  reverb = 0.15,
  reverb_seconds = 0.6,
  layers = {
    layer.knock(2100, 0.022, {
      at = { 0, 0.21, 0.38 },
      repeats = { count = 7, over = 0.16, scatter = 0.1, fade = 0.5, pitch_spread = 2.5, gain_spread = 0.3 },
    }),
    layer.creak({ 70, 130, 85 }, 1300, 0.5, { gain = 0.3 }),
  },
})

---@type sounds.Cry
local wail = {
  pitch = { 330, 470, 500, 440, 370, 270 },
  vowels = { "u", "o", "a", "o", "u" },
  size = 0.85,
  rasp = 0.15,
  attack = 0.3,
  hold = 0.45,
  decay = 0.8,
}

exile.define.sound("wail", {
  volume = 0.27,
  pitch_spread = 2,
  reach = 24,
  reverb = 0.55,
  reverb_seconds = 2,
  layers = { voice.throat(wail, 1, { 0.5, 0.707, 1, 1.02 }), voice.breath(wail, 0.7) },
})

exile.define.sound("rattle", {
  volume = 0.28,
  pitch_spread = 2,
  reverb = 0.15,
  reverb_seconds = 0.6,
  layers = {
    layer.scattered(layer.knock(1150, 0.04), 18, 0.5, { scatter = 0.3, fade = 0.6, pitch_spread = 5 }),
    layer.scattered(layer.knock(520, 0.06, { gain = 0.7 }), 7, 0.45, { scatter = 0.4, pitch_spread = 3 }),
    layer.whoosh({ 900, 1500, 800 }, 0.12, 0.45, { gain = 0.2 }),
  },
})
