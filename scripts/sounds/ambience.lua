-- The ambience of each biome: a steady background, and a few distant sounds.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

local LOOP_SECONDS = 28

---Gusts about one pitch. The sharper they are, the more they howl.
---@param pitch number
---@param sharpness number
---@param gain number
---@param pan number
---@return exile.SoundLayer
local function wind(pitch, sharpness, gain, pan)
  return {
    wave = "pink",
    bands = { { pitch = { pitch }, sharpness = sharpness } },
    vibrato = { rate = 0.22, depth = 0.5, uneven = 1 },
    tremolo = { rate = 0.18, depth = 0.75, uneven = 0.8 },
    gain = gain,
    pan = pan,
  }
end

---A low note that slowly beats against itself.
---@param pitch number
---@param interval number The ratio of a second note above it.
---@param gain number
---@return exile.SoundLayer
local function drone(pitch, interval, gain)
  return {
    wave = "saw",
    pitch = { pitch },
    partials = { 1, 1.005, interval },
    lowpass = { pitch * 3, pitch * 5 },
    tremolo = { rate = 0.11, depth = 0.5, uneven = 0.7 },
    gain = gain,
  }
end

---Repeats a note at random times throughout the loop, and from all sides.
---@param note exile.SoundLayer
---@param count integer
---@param pitch_spread number
---@return exile.SoundLayer
local function now_and_then(note, count, pitch_spread)
  return layer.scattered(
    note,
    count,
    LOOP_SECONDS,
    { scatter = 0.5, fade = 0, pitch_spread = pitch_spread, pan_spread = 0.9 }
  )
end

exile.define.sound("ambience_canyon", {
  volume = 0.12,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.4,
  reverb_seconds = 2.5,
  layers = {
    wind(330, 1.5, 1, -0.6),
    wind(450, 1.5, 0.9, 0.6),
    wind(720, 16, 0.6, 0.2),
    wind(2800, 1, 0.1, -0.2),
    drone(55, 1.5, 0.2),
    layer.scattered(layer.knock(1000, 0.05, { gain = 0.7, at = { 6, 19.5 }, pan = -0.4 }), 9, 1.1),
  },
})

exile.define.sound("ambience_swamp", {
  volume = 0.23,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.35,
  reverb_seconds = 1.6,
  layers = {
    wind(150, 1.5, 0.3, -0.5),
    wind(240, 1.5, 0.2, 0.5),
    drone(49, 1.414, 0.15),
    now_and_then(layer.bubble(270, 0.08, { gain = 0.35 }), 46, 9),
    now_and_then(layer.creak({ 26, 40, 30 }, 360, 0.35, { gain = 0.6 }), 13, 4),
    now_and_then(
      layer.whoosh({ 4300 }, 0.8, 1.6, { gain = 0.05, hold = 1, tremolo = { rate = 31, depth = 1 } }),
      9,
      3
    ),
  },
})

---@type sounds.Cry
local howl = {
  pitch = { 260, 390, 410, 380, 290 },
  vowels = { "u", "o", "u" },
  size = 0.85,
  rasp = 0,
  at = { 16 },
  attack = 0.7,
  hold = 1.1,
  decay = 1.5,
}

exile.define.sound("ambience_forest", {
  volume = 0.15,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.45,
  reverb_seconds = 2.2,
  layers = {
    wind(260, 1.5, 0.5, 0),
    wind(2200, 1.2, 0.1, -0.7),
    wind(3000, 1.2, 0.08, 0.7),
    drone(65, 1.189, 0.16),
    now_and_then(layer.creak({ 14, 34, 22 }, 340, 1.3, { gain = 0.45 }), 5, 4),
    now_and_then(layer.knock(1300, 0.03, { gain = 0.3 }), 8, 7),
    {
      wave = "sine",
      pitch = { 350, 375, 330 },
      at = { 5, 5.5, 5.8 },
      attack = 0.06,
      decay = 0.4,
      gain = 0.13,
      pan = 0.6,
    },
    voice.throat(howl, 0.16),
  },
})

exile.define.sound("ambience_mine", {
  volume = 0.18,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.55,
  reverb_seconds = 3.2,
  layers = {
    wind(120, 2, 0.45, -0.4),
    wind(240, 7, 0.25, 0.4),
    drone(46, 1.06, 0.25),
    now_and_then(layer.bubble(1100, 0.045, { gain = 0.55 }), 22, 6),
    now_and_then(layer.creak({ 11, 27, 16 }, 230, 1.6, { gain = 0.5 }), 3, 3),
    layer.iron(390, 0.6, { gain = 0.3, at = { 9, 10.3, 11.7 }, pan = 0.6, lowpass = { 1500 } }),
    layer.rumble({ 160, 320, 110 }, 1.2, 3.5, { gain = 0.9, at = { 19 } }),
    layer.scattered(layer.crack(1500, 0.03, { gain = 0.18, at = { 20 } }), 20, 2.2),
  },
})

---@type sounds.Cry
local lament = {
  pitch = { 147, 147, 139 },
  vowels = { "u", "o", "u" },
  size = 1,
  rasp = 0,
  at = { 8, 21 },
  attack = 2.5,
  hold = 0.8,
  decay = 4,
}

---@type sounds.Cry
local whisper = {
  vowels = { "i", "a", "u", "e", "o", "i" },
  size = 0.8,
  rasp = 0.4,
  attack = 0.5,
  hold = 0.4,
  decay = 0.7,
}

exile.define.sound("ambience_ruins", {
  volume = 0.12,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.6,
  reverb_seconds = 4,
  layers = {
    wind(280, 2, 0.35, -0.5),
    wind(560, 12, 0.2, 0.5),
    drone(73.4, 1.414, 0.25),
    voice.throat(lament, 0.3, { 0.995, 1.005, 1.19, 1.5 }),
    now_and_then(voice.breath(whisper, 0.16), 5, 2),
    layer.bell(147, 6, { gain = 0.5, at = { 3 }, pan = -0.3 }),
  },
})

---@type exile.SoundLayer
local cricket = {
  wave = "sine",
  pitch = { 4100 },
  attack = 0.04,
  decay = 0.2,
  gain = 0.03,
  tremolo = { rate = 32, depth = 1 },
}

exile.define.sound("ambience_hideout", {
  volume = 0.1,
  loops = true,
  seconds = LOOP_SECONDS,
  channel = "ambience",
  reverb = 0.4,
  reverb_seconds = 2.5,
  layers = {
    wind(220, 1.5, 0.35, -0.5),
    wind(340, 1.5, 0.22, 0.5),
    drone(73.4, 1.5, 0.2),
    layer.scattered(
      cricket,
      34,
      LOOP_SECONDS,
      { scatter = 0.02, fade = 0, pitch_spread = 0.3, pan_spread = 0.8 }
    ),
    now_and_then(layer.creak({ 18, 30, 20 }, 420, 0.7, { gain = 0.2 }), 3, 3),
  },
})
