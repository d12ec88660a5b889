-- Layers that many sounds share. Each takes `overrides`, which are fields to add or replace.

local layer = {}

---@param fields table
---@param overrides? table
---@return exile.SoundLayer
local function override(fields, overrides)
  for field, value in pairs(overrides or {}) do
    fields[field] = value
  end
  return fields
end

---The low thud of a hit. Its drive adds overtones, without which small speakers would lose it.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.thump(pitch, decay, overrides)
  -- The drop must be over at once, or it is heard as a zap.
  local fall = { pitch * 2.2 }
  for step = 2, 16 do
    fall[step] = pitch * (1.15 - step / 45)
  end
  return override({ wave = "sine", pitch = fall, decay = decay, drive = 0.25 }, overrides)
end

---A burst of noise about one pitch: a slap, a snap or a knock.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.crack(pitch, decay, overrides)
  local bands = { { pitch = { pitch, pitch * 0.7 }, sharpness = 1.2 } }
  return override({ wave = "pink", bands = bands, attack = 0.0005, decay = decay, drive = 0.3 }, overrides)
end

---Air rushing through these pitches.
---@param pitches number[]
---@param attack number
---@param decay? number
---@param overrides? table
---@return exile.SoundLayer
function layer.whoosh(pitches, attack, decay, overrides)
  local bands = { { pitch = pitches, sharpness = 2.2 } }
  return override({ wave = "pink", bands = bands, attack = attack, decay = decay }, overrides)
end

---Churning low noise: flame, or moving earth.
---@param lowpass number[]
---@param attack number
---@param decay? number
---@param overrides? table
---@return exile.SoundLayer
function layer.rumble(lowpass, attack, decay, overrides)
  return override({
    wave = "pink",
    lowpass = lowpass,
    highpass = { 45 },
    attack = attack,
    decay = decay,
    tremolo = { rate = 19, depth = 0.65, uneven = 1 },
  }, overrides)
end

---Something hollow and dry being struck: bone or wood. Noise excites it, so that it has no clear note.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.knock(pitch, decay, overrides)
  local bands = {
    { pitch = { pitch }, sharpness = 12 },
    { pitch = { pitch * 1.83 }, sharpness = 14, gain = 0.6 },
    { pitch = { pitch * 3.1 }, sharpness = 9, gain = 0.3 },
  }
  return override({ wave = "white", bands = bands, attack = 0.0003, decay = decay }, overrides)
end

---Struck iron, with close pairs of modes that beat against each other.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.iron(pitch, decay, overrides)
  local modes = { 1, 1.013, 1.47, 2.09, 2.12, 2.76, 3.43, 4.18, 5.4, 5.47, 6.9 }
  return override(
    { wave = "ring", pitch = { pitch }, partials = modes, attack = 0.0005, decay = decay },
    overrides
  )
end

---A church bell, whose minor third makes it mournful.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.bell(pitch, decay, overrides)
  local modes = { 0.5, 1, 1.004, 1.19, 1.5, 2, 2.006, 2.52, 3.01, 4.07, 5.33 }
  return override({ wave = "ring", pitch = { pitch }, partials = modes, decay = decay }, overrides)
end

---A bubble or a drip, which rises in pitch as it closes.
---@param pitch number
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.bubble(pitch, decay, overrides)
  return override({ wave = "sine", pitch = { pitch, pitch * 1.2, pitch * 1.8 }, decay = decay }, overrides)
end

---Wet, torn noise.
---@param pitches number[]
---@param decay number
---@param overrides? table
---@return exile.SoundLayer
function layer.squelch(pitches, decay, overrides)
  return override({
    wave = "pink",
    bands = { { pitch = pitches, sharpness = 4 } },
    attack = 0.008,
    decay = decay,
    vibrato = { rate = 45, depth = 0.7, uneven = 1 },
    tremolo = { rate = 70, depth = 0.9, uneven = 1 },
  }, overrides)
end

---Wood or iron that sticks and slips at these rates, and rings at `pitch`.
---@param rates number[]
---@param pitch number
---@param seconds number
---@param overrides? table
---@return exile.SoundLayer
function layer.creak(rates, pitch, seconds, overrides)
  return override({
    wave = "saw",
    pitch = rates,
    vibrato = { rate = 14, depth = 0.2, uneven = 1 },
    tremolo = { rate = 9, depth = 0.5, uneven = 1 },
    bands = {
      { pitch = { pitch }, sharpness = 12, gain = 0.6 },
      { pitch = { pitch * 1.7 }, sharpness = 16 },
      { pitch = { pitch * 3.2 }, sharpness = 14 },
    },
    highpass = { pitch * 0.6 },
    attack = seconds * 0.2,
    hold = seconds * 0.45,
    decay = seconds * 0.35,
  }, overrides)
end

---Turns one note into many of uneven pitch and strength, at random times.
---@param note exile.SoundLayer
---@param count integer
---@param over number
---@param overrides? table Fields of the repeats.
---@return exile.SoundLayer
function layer.scattered(note, count, over, overrides)
  local repeats = {
    count = count,
    over = over,
    scatter = 1,
    fade = 0.85,
    pitch_spread = 7,
    gain_spread = 0.7,
    pan_spread = 0.4,
  }
  return override(note, { repeats = override(repeats, overrides) })
end

return layer
