-- The boss's music: eight bars in D, of war drums, a drone and a motif for low horns.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

local BARS = 8
---A sixteenth note, at 84 beats a minute.
local STEP = 60 / 84 / 4
local BAR = 16 * STEP

---The pitch this many semitones above the D of a bass.
---@param semitones number
---@return number
local function note(semitones)
  return 73.42 * 2 ^ (semitones / 12)
end

---The time of each `x` in a pattern of sixteenths that is repeated to fill the loop.
---@param pattern string
---@return number[]
local function beats(pattern)
  local times = {}
  for step = 0, 16 * BARS - 1 do
    local place = step % #pattern + 1
    if pattern:sub(place, place) == "x" then
      times[#times + 1] = step * STEP
    end
  end
  return times
end

---@param semitones number
---@param pattern string
---@return exile.SoundLayer
local function bowed(semitones, pattern)
  return {
    wave = "saw",
    pitch = { note(semitones) },
    partials = { 1, 1.007, 1.995 },
    lowpass = { 1400, 600, 300 },
    at = beats(pattern),
    attack = 0.02,
    hold = 0.05,
    decay = 0.3,
    gain = 0.36,
    pan = -0.3,
  }
end

---@param semitones number
---@param start number In sixteenths.
---@param length number In sixteenths.
---@return exile.SoundLayer
local function horn(semitones, start, length)
  return {
    wave = "saw",
    pitch = { note(semitones) },
    partials = { 0.5, 0.996, 1, 1.005 },
    lowpass = { 450, 1500, 1100, 800, 400 },
    vibrato = { rate = 5, depth = 0.006, uneven = 0.6 },
    at = { start * STEP },
    attack = 0.12,
    hold = length * STEP - 0.2,
    decay = 0.6,
    drive = 0.15,
    gain = 0.52,
    pan = 0.2,
  }
end

---@type sounds.Cry
local choir = {
  pitch = { note(12) },
  vowels = { "u", "o", "a", "o" },
  size = 1,
  rasp = 0,
  at = { 4 * BAR },
  attack = 1.5 * BAR,
  hold = 2 * BAR,
  decay = BAR,
}

local WAR_DRUM = beats("x.....x.....x...")

exile.define.sound("boss_music", {
  volume = 0.32,
  loops = true,
  seconds = BARS * BAR,
  channel = "music",
  reverb = 0.28,
  reverb_seconds = 2.4,
  layers = {
    layer.thump(58, 0.55, { gain = 0.6, at = WAR_DRUM }),
    layer.crack(320, 0.2, { gain = 0.55, at = WAR_DRUM }),
    layer.knock(165, 0.25, { gain = 0.6, pan = 0.35, at = beats("...x....x.x...x....x....x.x..xxx") }),
    layer.crack(1500, 0.05, { gain = 0.16, pan = -0.45, at = beats("..x.x..x.x...x.x") }),
    layer.crack(
      520,
      0.12,
      { gain = 0.5, at = { 3.5 * BAR, 7.5 * BAR }, repeats = { count = 12, over = BAR / 2, fade = -0.85 } }
    ),
    layer.bell(note(12), 4.5, { gain = 0.4, at = { 0, 4 * BAR } }),

    { wave = "saw", pitch = { note(0) }, partials = { 0.5, 1, 1.004 }, lowpass = { 200, 420 }, gain = 0.22 },
    bowed(0, "x.x...x.x...x..."),
    bowed(1, "....x.........x."),
    bowed(-2, "..........x....."),
    voice.throat(choir, 0.3, { 0.995, 1.005, 1.498, 2, 2.01, 2.378 }),

    horn(12, 0, 12),
    horn(13, 12, 4),
    horn(12, 16, 6),
    horn(10, 22, 6),
    horn(7, 28, 12),
    horn(8, 44, 4),
    horn(7, 48, 12),
    horn(12, 64, 12),
    horn(13, 76, 4),
    horn(15, 80, 6),
    horn(19, 86, 6),
    horn(18, 92, 12),
    horn(15, 108, 4),
    horn(13, 112, 14),
  },
})
