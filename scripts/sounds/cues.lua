-- Feedback for the player's actions: a war cry, equipping, forging, a refusal, a quest and a rare drop.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

---@type sounds.Cry
local shout = {
  pitch = { 120, 178, 186, 180, 160, 112 },
  vowels = { "uh", "a", "a", "a", "o" },
  size = 1.08,
  rasp = 0.65,
  attack = 0.06,
  hold = 0.42,
  decay = 0.4,
}

exile.define.sound("war_cry", {
  volume = 0.42,
  pitch_spread = 1,
  reach = 24,
  reverb = 0.3,
  reverb_seconds = 1.5,
  layers = {
    voice.throat(shout, 1, { 0.5, 0.99, 1.01 }),
    voice.breath(shout, 0.5),
    layer.thump(60, 0.4, { gain = 0.55 }),
  },
})

exile.define.sound("equip", {
  volume = 0.29,
  pitch_spread = 1.5,
  channel = "interface",
  layers = {
    layer.whoosh({ 500, 1500 }, 0.05, 0.08, { gain = 0.5, tremolo = { rate = 80, depth = 0.8, uneven = 1 } }),
    layer.thump(120, 0.09, { gain = 0.6, at = { 0.07 } }),
    layer.iron(780, 0.18, { gain = 0.7, at = { 0.07 } }),
    layer.scattered(layer.iron(2400, 0.06, { gain = 0.35, at = { 0.09 } }), 5, 0.14),
  },
})

exile.define.sound("forge", {
  volume = 0.41,
  pitch_spread = 0.7,
  channel = "interface",
  reverb = 0.22,
  reverb_seconds = 1,
  layers = {
    layer.iron(1040, 1.1, { drive = 0.1 }),
    layer.crack(3800, 0.025, { gain = 0.8 }),
    layer.thump(130, 0.08, { gain = 0.55 }),
    -- The hammer bounces.
    layer.iron(1040, 0.4, { gain = 0.22, at = { 0.19, 0.29 } }),
  },
})

exile.define.sound("refuse", {
  volume = 0.2,
  channel = "interface",
  layers = {
    layer.thump(88, 0.2, { drive = 0.35, lowpass = { 600 } }),
    layer.knock(210, 0.11, { gain = 0.6, lowpass = { 900 } }),
  },
})

---A horn, which brightens as it swells.
---@param pitch number
---@param at number
---@param hold number
---@param gain number
---@return exile.SoundLayer
local function horn(pitch, at, hold, gain)
  return {
    wave = "saw",
    pitch = { pitch },
    partials = { 0.997, 1.003 },
    gain = gain,
    at = { at },
    attack = 0.05,
    hold = hold,
    decay = 0.2 + hold * 1.6,
    lowpass = { pitch * 3, pitch * 7, pitch * 4, pitch * 2 },
    vibrato = { rate = 5, depth = 0.004, uneven = 0.5 },
  }
end

-- The fanfare rises to an open fifth on D, the key of `level_up`, which may sound with it.
exile.define.sound("quest", {
  volume = 0.4,
  channel = "interface",
  reverb = 0.4,
  reverb_seconds = 2.2,
  layers = {
    horn(146.8, 0, 0.18, 0.8),
    horn(220, 0.3, 0.18, 0.8),
    horn(293.7, 0.62, 0.6, 0.9),
    horn(220, 0.62, 0.6, 0.5),
    horn(146.8, 0.62, 0.6, 0.6),
    layer.thump(73, 0.7, { gain = 0.6, at = { 0.62 } }),
    layer.bell(294, 1.8, { gain = 0.3, at = { 0.62 } }),
  },
})

---@param pitch number
---@param at number
---@param decay number
---@return exile.SoundLayer
local function chime(pitch, at, decay)
  return layer.iron(pitch, decay, { at = { at }, partials = { 1, 1.003, 2, 2.76, 5.4 } })
end

exile.define.sound("rare_drop", {
  volume = 0.36,
  reach = 26,
  reverb = 0.4,
  reverb_seconds = 1.8,
  layers = {
    chime(1175, 0, 0.7),
    chime(1760, 0.07, 0.9),
    chime(2349, 0.14, 1.4),
    layer.whoosh({ 5000, 7500 }, 0.1, 0.8, { gain = 0.12 }),
  },
})
