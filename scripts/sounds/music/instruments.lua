-- The instruments of the music. Each pitched one is a `sounds.Instrument`; a drum is a list of layers.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

local instruments = {}

---Makes a layer a held note. It starts early, so that its swell is heard on the beat and joins the note before.
---@param note exile.SoundLayer
---@param seconds number
---@param attack number
---@param decay number
---@return exile.SoundLayer
local function held(note, seconds, attack, decay)
  note.attack = math.min(attack, seconds * 0.6)
  note.hold = seconds - note.attack * 0.8
  note.decay = decay
  note.at = { -math.min(note.attack * 0.35, 0.15) }
  return note
end

-- No two plucks are quite alike, though they share a layer.
local TOUCH = { count = 1, over = 0, gain_spread = 0.2, pitch_spread = 0.03, pan_spread = 0.1 }

---Paired strings that are a little out of tune.
---@type sounds.Instrument
function instruments.lute(pitch, seconds)
  return {
    wave = "ring",
    pitch = { pitch },
    -- The fifth partial is missing, as on a string that is plucked a fifth of the way along.
    partials = { 1, 1.0012, 2, 2.003, 3.003, 4.006, 6.015, 7.03, 9.05 },
    bands = { { pitch = { 900, 520, 420 }, sharpness = 0.45 } },
    decay = math.min(1.8 + seconds * 1.2, 4.5),
    repeats = TOUCH,
  }
end

---Round and without a filter, so that it is cheap enough for running figures.
---@type sounds.Instrument
function instruments.harp(pitch, seconds)
  return {
    wave = "ring",
    pitch = { pitch },
    partials = { 1, 1.001, 2.001, 3.003, 5.01 },
    attack = 0.005,
    -- The bass strings ring longest, and carry the harmony.
    decay = math.min(1.3 + seconds + 130 / pitch, 3.5),
    repeats = TOUCH,
  }
end

---One cello or viola, with the resonances of its body.
---@type sounds.Instrument
function instruments.viol(pitch, seconds)
  local note = {
    wave = "saw",
    pitch = { pitch },
    bands = {
      { pitch = { 230 }, sharpness = 1.5 },
      { pitch = { 520 }, sharpness = 2.5, gain = 0.8 },
      { pitch = { 1500 }, sharpness = 2, gain = 0.5 },
    },
    lowpass = { 1800, 3200, 2600, 1500 },
    vibrato = { rate = 5.2, depth = 0.008, uneven = 0.35 },
    tremolo = { rate = 1.3, depth = 0.2, uneven = 1 },
  }
  return held(note, seconds, 0.25, 0.7)
end

---Violins that carry a tune, with violas an octave below.
---@type sounds.Instrument
function instruments.violins(pitch, seconds)
  local note = {
    wave = "saw",
    pitch = { pitch },
    partials = { 1, 0.9945, 0.998, 1.0025, 1.006, 0.5 },
    lowpass = { 2400, 3800, 3200, 1800 },
    vibrato = { rate = 5.4, depth = 0.008, uneven = 0.4 },
  }
  return held(note, seconds, 0.16, 0.7)
end

---Muted strings that swell and ebb, for harmony.
---@type sounds.Instrument
function instruments.strings(pitch, seconds)
  local note = {
    wave = "saw",
    pitch = { pitch },
    partials = { 1, 0.9962, 1.0047 },
    lowpass = { 700, 1700, 1400, 700 },
    vibrato = { rate = 4.6, depth = 0.004, uneven = 0.8 },
  }
  return held(note, seconds, 0.25 + seconds * 0.15, 1 + seconds * 0.1)
end

---A single wave, since two low ones would beat and leave holes in the bass.
---@type sounds.Instrument
function instruments.bass(pitch, seconds)
  local note = {
    wave = "saw",
    pitch = { pitch },
    lowpass = { 380, 750, 600, 340 },
    highpass = { 85 },
    vibrato = { rate = 4.2, depth = 0.004, uneven = 0.7 },
  }
  return held(note, seconds, 0.12 + seconds * 0.08, 0.8)
end

---Short, hard strokes of the bow.
---@type sounds.Instrument
function instruments.spiccato(pitch, seconds)
  return {
    wave = "saw",
    pitch = { pitch },
    partials = { 1, 1.006, 1.996 },
    lowpass = { 1000 + pitch * 4, 500 + pitch * 3, 250 + pitch * 1.5 },
    highpass = { 75 },
    attack = 0.012,
    hold = seconds * 0.25,
    decay = 0.28,
  }
end

---A wooden flute. The fast, uneven tremolo is its breath.
---@type sounds.Instrument
function instruments.flute(pitch, seconds)
  local note = {
    wave = "saw",
    pitch = { pitch },
    lowpass = { pitch * 1.8, pitch * 2.4, pitch * 2, pitch * 1.4 },
    vibrato = { rate = 4.8, depth = 0.006, uneven = 0.4 },
    tremolo = { rate = 320, depth = 0.14, uneven = 1 },
  }
  return held(note, seconds, 0.11, 0.4)
end

---A horn, which brightens as it swells.
---@type sounds.Instrument
function instruments.horn(pitch, seconds)
  local open = 700 + pitch * 1.8
  local note = {
    wave = "saw",
    pitch = { pitch },
    lowpass = { open * 0.55, open, open * 0.9, open * 0.75, open * 0.45 },
    vibrato = { rate = 5, depth = 0.004, uneven = 0.7 },
    tremolo = { rate = 2, depth = 0.15, uneven = 1 },
  }
  return held(note, seconds, 0.1, 0.55)
end

---@param vowels string[]
---@return sounds.Instrument
local function choir(vowels)
  return function(pitch, seconds)
    ---@type sounds.Cry
    local cry = {
      pitch = { pitch },
      vowels = vowels,
      -- Women sing what lies above middle C.
      size = pitch > 260 and 0.88 or 1,
      rasp = 0,
      attack = 0,
      hold = 0,
      decay = 0,
    }
    local note = voice.throat(cry, 1, { 1, 0.9955, 1.005 })
    note.tremolo = nil
    return held(note, seconds, 0.2 + seconds * 0.15, 1.1)
  end
end

instruments.choir = choir({ "o", "a", "a", "o" })
instruments.hushed_choir = choir({ "u", "o", "u" })

---@type sounds.Instrument
function instruments.bell(pitch)
  return layer.bell(pitch, 5.5, { lowpass = { 3000 } })
end

---A wet finger on the rim of a glass.
---@type sounds.Instrument
function instruments.glass(pitch, seconds)
  local note = {
    wave = "sine",
    pitch = { pitch },
    tremolo = { rate = 2.6, depth = 0.45, uneven = 0.6 },
    drive = 0.08,
  }
  return held(note, seconds, seconds * 0.6, 2.5)
end

---A kettledrum, whose modes are nearly the overtones of the octave below.
---@type sounds.Instrument
function instruments.timpani(pitch)
  local modes = { 1, 1.5, 1.98, 2.44, 2.94, 3.6, 4.7 }
  return { wave = "ring", pitch = { pitch }, partials = modes, attack = 0.004, decay = 1.7, drive = 0.1 }
end

---A roll that swells for as long as the note lasts.
---@type sounds.Instrument
function instruments.timpani_roll(pitch, seconds)
  local note = instruments.timpani(pitch, seconds)
  note.decay = 0.7
  note.repeats = { count = math.ceil(seconds * 10), over = seconds, fade = -0.9, gain_spread = 0.25 }
  return note
end

instruments.war_drum = {
  layer.thump(74, 0.4, { gain = 0.55 }),
  layer.crack(320, 0.18, { gain = 0.8, lowpass = { 3000 } }),
}
instruments.tom = { layer.knock(147, 0.24, { drive = 0.15, lowpass = { 3000 } }) }
instruments.sticks = { layer.crack(1700, 0.05, { lowpass = { 6000 } }) }
instruments.snare = { layer.crack(1100, 0.16, { lowpass = { 6000 } }) }
-- It is rolled up to the beat, and left to ring.
instruments.cymbal = layer.whoosh({ 2200, 4600, 3800, 3000 }, 1.1, 2.4, { at = { -1.1 }, lowpass = { 7500 } })

return instruments
