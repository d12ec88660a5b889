-- Voices: a buzz and a breath, both shaped by the formants of a mouth.

local voice = {}

---The first three formants of each vowel, for a man's voice.
local VOWELS = {
  a = { 720, 1150, 2500 },
  e = { 520, 1800, 2500 },
  i = { 300, 2200, 2950 },
  o = { 480, 820, 2450 },
  u = { 320, 740, 2300 },
  uh = { 600, 1220, 2450 },
}
---The gain of each formant. The higher ones are stronger, to make up for a saw's falling overtones.
local FORMANT_GAINS = { 0.7, 1, 0.8 }

---@class sounds.Cry
---@field pitch? number[] A breath needs none.
---@field vowels string[] The mouth moves through these.
---@field size number The size of the throat; a man's is 1.
---@field rasp number From 0 for a sung note to 1 for a torn one.
---@field attack number
---@field hold number
---@field decay number
---@field at? number[]

---@param cry sounds.Cry
---@return exile.SoundBand[]
local function formant_bands(cry)
  local bands = {}
  for formant, strength in ipairs(FORMANT_GAINS) do
    local pitch = {}
    for step, vowel in ipairs(cry.vowels) do
      pitch[step] = VOWELS[vowel][formant] / cry.size
    end
    bands[formant] = { pitch = pitch, sharpness = 3 + 2 * formant, gain = strength }
  end
  return bands
end

---@param cry sounds.Cry
---@param gain number
---@param partials? number[] A half makes a growl, and several near 1 a choir.
---@return exile.SoundLayer
function voice.throat(cry, gain, partials)
  return {
    wave = "saw",
    pitch = cry.pitch,
    partials = partials,
    gain = gain,
    at = cry.at,
    attack = cry.attack,
    hold = cry.hold,
    decay = cry.decay,
    bands = formant_bands(cry),
    lowpass = { 5000 / cry.size },
    vibrato = { rate = 5 + 90 * cry.rasp, depth = 0.012 + 0.17 * cry.rasp * cry.rasp, uneven = 0.85 },
    tremolo = { rate = 42 / cry.size, depth = 0.85 * cry.rasp, uneven = 0.65 },
    drive = 0.35 * cry.rasp,
  }
end

---@param cry sounds.Cry
---@param gain number
---@return exile.SoundLayer
function voice.breath(cry, gain)
  return {
    wave = "pink",
    gain = gain,
    at = cry.at,
    attack = cry.attack,
    hold = cry.hold,
    decay = cry.decay * 1.3,
    bands = formant_bands(cry),
    lowpass = { 7000 / cry.size },
    tremolo = { rate = 42 / cry.size, depth = 0.7 * cry.rasp, uneven = 0.8 },
  }
end

return voice
