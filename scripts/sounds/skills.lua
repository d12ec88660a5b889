-- The sounds of the hero's skills. Those that repeat quickly are short and quiet.

local layer = require("sounds.kit.layer")
local voice = require("sounds.kit.voice")

---@param id string
---@param volume number
---@param layers exile.SoundLayer[]
local function define(id, volume, layers)
  exile.define.sound(id, { volume = volume, pitch_spread = 1.5, layers = layers })
end

---A bowstring that is let go.
---@param pitch number
---@param decay number
---@param at number[]?
---@return exile.SoundLayer
local function twang(pitch, decay, at)
  return {
    wave = "saw",
    pitch = { pitch * 1.2, pitch, pitch },
    lowpass = { pitch * 9, pitch * 2 },
    attack = 0.001,
    decay = decay,
    at = at,
  }
end

---@param pitches number[]
---@param decay number
---@param gain number
---@return exile.SoundLayer
local function buzz(pitches, decay, gain)
  local tremolo = { rate = 60, depth = 0.9, uneven = 1 }
  return { wave = "saw", pitch = pitches, gain = gain, decay = decay, highpass = { 800 }, tremolo = tremolo }
end

define("earthshatter", 0.42, {
  layer.thump(44, 0.5, { drive = 0.5 }),
  layer.rumble({ 2400, 400, 150 }, 0.005, 0.7),
  layer.scattered(layer.knock(420, 0.06, { gain = 0.6, at = { 0.04 } }), 12, 0.45),
})
define("whirling_cleave", 0.16, { layer.whoosh({ 500, 1700, 700 }, 0.11, 0.15) })
define("seismic_rift", 0.32, {
  layer.thump(70, 0.09, { at = { 0, 0.05, 0.1, 0.15, 0.2 }, gain = 0.7 }),
  layer.scattered(layer.crack(1100, 0.04, { gain = 0.7 }), 9, 0.3),
})
define(
  "onrush",
  0.24,
  { layer.whoosh({ 400, 3200 }, 0.07, 0.08), layer.iron(1900, 0.14, { gain = 0.3, at = { 0.06 } }) }
)
define("molten_ground", 0.34, {
  layer.thump(56, 0.25, { gain = 0.7 }),
  layer.whoosh({ 5200, 2600 }, 0.02, 0.6, { gain = 0.5 }),
  layer.scattered(layer.bubble(130, 0.09, { gain = 0.6, at = { 0.1 } }), 7, 0.6),
})
define("blade_nova", 0.22, {
  layer.scattered(layer.iron(2100, 0.2, { gain = 0.6 }), 8, 0.1),
  layer.whoosh({ 2600, 900, 2600 }, 0.05, 0.5, { tremolo = { rate = 26, depth = 0.8 } }),
})
define("headsman", 0.42, {
  layer.whoosh({ 2400, 300 }, 0.01, 0.16, { gain = 0.7 }),
  layer.thump(52, 0.3, { drive = 0.5 }),
  layer.iron(410, 0.5, { gain = 0.45 }),
})

---@type sounds.Cry
local call = {
  pitch = { 98, 110, 110 },
  vowels = { "o", "a" },
  size = 1.3,
  rasp = 0.3,
  attack = 0.1,
  hold = 0.2,
  decay = 0.4,
}

define(
  "ancestral_warrior",
  0.3,
  { voice.throat(call, 0.9, { 0.5, 1, 1.5 }), layer.bell(220, 0.8, { gain = 0.4 }) }
)

define(
  "volley",
  0.24,
  { twang(150, 0.1, { 0, 0.02, 0.045 }), layer.whoosh({ 3200, 1500 }, 0.02, 0.2, { gain = 0.7 }) }
)
define("rain_of_arrows", 0.22, { twang(130, 0.14), layer.whoosh({ 1200, 5200 }, 0.04, 0.35, { gain = 0.7 }) })
define(
  "blast_arrow",
  0.22,
  { twang(105, 0.14), layer.scattered(layer.crack(4600, 0.008, { gain = 0.6 }), 12, 0.22) }
)
define("barrage", 0.13, { twang(240, 0.05), layer.crack(3000, 0.03, { gain = 0.5 }) })
define("focus", 0.24, {
  layer.whoosh({ 600, 1400 }, 0.22, 0.06, { gain = 0.5 }),
  layer.thump(64, 0.12, { at = { 0.26, 0.44 } }),
})
define(
  "adder_volley",
  0.2,
  { twang(170, 0.08), layer.whoosh({ 6400, 5200 }, 0.05, 0.35, { tremolo = { rate = 32, depth = 0.7 } }) }
)
define("hunting_hound", 0.2, {
  { wave = "sine", pitch = { 1500, 2300, 2300, 1700, 2600 }, attack = 0.03, hold = 0.3, decay = 0.08 },
  layer.whoosh({ 2000, 2600 }, 0.03, 0.35, { gain = 0.15 }),
})
define("storm_arrow", 0.22, { twang(190, 0.08), buzz({ 160, 420 }, 0.2, 0.7) })
define(
  "hail",
  0.22,
  { twang(120, 0.12), layer.scattered(layer.iron(3400, 0.08, { gain = 0.5, at = { 0.05 } }), 9, 0.3) }
)
define("heartpiercer", 0.36, {
  twang(72, 0.3),
  layer.crack(2200, 0.05, { drive = 0.6 }),
  layer.whoosh({ 5200, 900 }, 0.005, 0.4, { gain = 0.7 }),
})
define("razor_trap", 0.2, {
  layer.knock(1300, 0.025, { at = { 0, 0.05, 0.1 } }),
  layer.iron(880, 0.12, { gain = 0.5, at = { 0.16 } }),
})
define("razors", 0.1, { layer.whoosh({ 3000, 4200 }, 0.04, 0.2, { tremolo = { rate = 45, depth = 0.9 } }) })

define("star_call", 0.24, {
  { wave = "sine", pitch = { 1400, 900, 300 }, gain = 0.3, attack = 0.3, decay = 0.2 },
  layer.rumble({ 300, 1800 }, 0.42, 0.1),
})
define(
  "frost_lance",
  0.2,
  { layer.iron(2500, 0.16, { gain = 0.6 }), layer.whoosh({ 6200, 2200 }, 0.01, 0.22) }
)

---@type sounds.Cry
local howl = {
  pitch = { 260, 420, 440, 330 },
  vowels = { "a", "u", "u" },
  size = 0.9,
  rasp = 0.15,
  attack = 0.15,
  hold = 0.25,
  decay = 0.4,
}

define("spirit_hounds", 0.22, { voice.throat(howl, 0.8, { 1, 1.19 }), voice.breath(howl, 0.5) })
define("sparks", 0.17, { buzz({ 520, 300 }, 0.1, 0.5), layer.scattered(layer.crack(5400, 0.008), 10, 0.2) })
define(
  "thunderbolt",
  0.24,
  { buzz({ 60, 240 }, 0.12, 0.6), layer.rumble({ 900, 200 }, 0.08, 0.6, { at = { 0.06 } }) }
)
define("glacier", 0.36, {
  layer.creak({ 40, 110 }, 900, 0.22),
  layer.thump(60, 0.3, { gain = 0.8 }),
  layer.scattered(layer.knock(2100, 0.04, { gain = 0.6, at = { 0.05 } }), 12, 0.35),
})
define("meteor_shower", 0.24, {
  layer.scattered({ wave = "sine", pitch = { 1900, 700 }, gain = 0.4, attack = 0.08, decay = 0.2 }, 5, 0.5),
  layer.rumble({ 200, 1100, 500 }, 0.3, 0.5),
})
define("flame_torrent", 0.14, { layer.rumble({ 1800, 2600, 1200 }, 0.06, 0.28, { drive = 0.4 }) })

---@type sounds.Cry
local curse = {
  pitch = { 87, 82, 62 },
  vowels = { "i", "a", "u" },
  size = 1.2,
  rasp = 0.7,
  attack = 0.08,
  hold = 0.1,
  decay = 0.4,
}

define("grave_hex", 0.24, { voice.breath(curse, 1), voice.throat(curse, 0.5, { 1, 1.06, 1.41 }) })

define("aftershock", 0.2, { layer.thump(54, 0.2), layer.rumble({ 900, 200 }, 0.01, 0.3, { gain = 0.6 }) })
define(
  "bomblet",
  0.18,
  { layer.thump(92, 0.1, { gain = 0.7 }), layer.rumble({ 4200, 700, 300 }, 0.002, 0.25, { drive = 0.4 }) }
)
define("surge", 0.16, {
  layer.whoosh({ 500, 4200 }, 0.1, 0.16),
  { wave = "sine", pitch = { 440, 880 }, gain = 0.25, attack = 0.08, decay = 0.15 },
})
