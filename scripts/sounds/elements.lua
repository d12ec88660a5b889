-- Lightning and frost, as they are cast and as they land.

local layer = require("sounds.kit.layer")

---An electric arc: a buzz that cannot hold its pitch.
---@param pitch number
---@param decay number
---@param gain number
---@return exile.SoundLayer
local function arc(pitch, decay, gain)
  return {
    wave = "saw",
    pitch = { pitch * 1.5, pitch, pitch * 0.8 },
    gain = gain,
    decay = decay,
    highpass = { 700 },
    lowpass = { 7000, 3500 },
    vibrato = { rate = 90, depth = 0.6, uneven = 1 },
    tremolo = { rate = 55, depth = 0.9, uneven = 1 },
    drive = 0.5,
  }
end

---Splinters of ice that ring as they fall.
---@param count integer
---@param over number
---@param gain number
---@return exile.SoundLayer
local function splinters(count, over, gain)
  local splinter = layer.iron(2900, 0.1, { gain = gain, at = { 0.02 }, partials = { 1, 1.58, 2.31 } })
  return layer.scattered(splinter, count, over)
end

exile.define.sound("lightning", {
  volume = 0.37,
  pitch_spread = 1.5,
  reach = 24,
  reverb = 0.25,
  reverb_seconds = 1.3,
  layers = {
    layer.crack(4200, 0.09, { drive = 0.6, at = { 0, 0.045 } }),
    arc(120, 0.45, 0.7),
    layer.thump(66, 0.25, { gain = 0.4 }),
    layer.rumble({ 2200, 500, 220, 140 }, 0.05, 1, { gain = 0.6, drive = 0.3 }),
    layer.scattered(layer.crack(4800, 0.007, { gain = 0.5 }), 18, 0.35),
  },
})

exile.define.sound("hit_lightning", {
  volume = 0.38,
  pitch_spread = 2.5,
  layers = {
    arc(170, 0.26, 0.9),
    layer.crack(3800, 0.035, { gain = 0.8, drive = 0.5 }),
    layer.thump(105, 0.09, { gain = 0.45 }),
    layer.scattered(layer.crack(5200, 0.006, { gain = 0.5 }), 9, 0.2),
  },
})

exile.define.sound("frost_burst", {
  volume = 0.37,
  pitch_spread = 1.5,
  reach = 24,
  reverb = 0.3,
  reverb_seconds = 1.3,
  layers = {
    layer.thump(72, 0.3, { gain = 0.6 }),
    layer.crack(2800, 0.1, { gain = 0.8 }),
    layer.whoosh({ 5600, 2600, 1200 }, 0.02, 0.85, { gain = 0.7 }),
    layer.scattered(layer.knock(1700, 0.025, { gain = 0.5 }), 10, 0.22),
    splinters(24, 0.7, 0.4),
  },
})

exile.define.sound("hit_cold", {
  volume = 0.36,
  pitch_spread = 2.5,
  reverb = 0.15,
  reverb_seconds = 0.6,
  layers = {
    layer.knock(1450, 0.07, { drive = 0.3 }),
    layer.thump(110, 0.1, { gain = 0.55 }),
    layer.whoosh({ 6000, 3600 }, 0.005, 0.26, { gain = 0.4 }),
    splinters(7, 0.18, 0.45),
  },
})
