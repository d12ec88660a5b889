-- Swings, slams, spells and the trails of projectiles.

local emitters = require("visuals.emitters")

---@param sound string
---@return exile.VisualFields
local function sweep(sound)
  return {
    tinted = true,
    seconds = 0.24,
    sound = sound,
    marks = {
      { colors = { "#ffffff" }, edge = 0.5, rim = 0.8, rim_width = 0.3, sweeps = true, cover = 0.15 },
    },
  }
end

exile.define.visual("swing", sweep("swing"))
exile.define.visual("heavy_swing", sweep("swing_heavy"))

exile.define.visual("slam", {
  seconds = 0.45,
  sound = "slam",
  shake = 1,
  light = { color = "#ffb35c70", radius = 5 },
  marks = { emitters.shock_wave("#ffb35c") },
  particles = {
    emitters.cloud("#a89880", 16, 2.6),
    emitters.chips("#7a6c5c", 26, 2.4, 0),
    emitters.sparks("#ff9a3c", 18, 2.6, 0.1),
  },
})

exile.define.visual("pounce", { sound = "swing", particles = { emitters.cloud("#a89880", 5, 0.8) } })

exile.define.visual("bone_spikes", {
  sound = "splinter",
  marks = { emitters.shock_wave("#9fe8ff") },
  light = { color = "#45e0ff40", radius = 3.5 },
  particles = {
    {
      shape = "chip",
      count = 14,
      seconds = 0.8,
      colors = { "#e8dcc0", "#e8dcc0", "#e8dcc0", "#e8dcc000" },
      sizes = { 0.02, 0.13, 0.13, 0.1 },
      stretch = 5,
      height = 0.3,
      spread = 1.3,
    },
    emitters.cloud("#a89880", 8, 1.4),
  },
})

exile.define.visual("fire_burst", {
  seconds = 0.6,
  sound = "fire_burst",
  light = { color = "#ff7a2098", radius = 5.5 },
  marks = { emitters.shock_wave("#ff7a20"), { colors = { "#100604c0", "#10060400" }, center = 1, cover = 1 } },
  particles = {
    {
      count = 34,
      seconds = 0.7,
      -- Tongues overlap and add up, so each is dim and red, and only the heart turns yellow.
      colors = { "#ffa040a0", "#ff5410a0", "#b0200870", "#40080000" },
      sizes = { 0.16, 0.3, 0.12 },
      stretch = 2.2,
      spread = 1.2,
      rise = 2.4,
      sway = 0.12,
    },
    emitters.cloud("#201814", 8, 1.4),
    emitters.sparks("#ff7a20", 20, 2, 0.2),
  },
})

exile.define.visual("poison_burst", {
  seconds = 0.7,
  sound = "poison_spit",
  light = { color = "#8ce04060", radius = 3.5 },
  marks = { emitters.shock_wave("#4c9430") },
  particles = { emitters.cloud("#5c8428", 12, 1.3), emitters.chips("#80b02c", 14, 1.4, 0.2) },
})

---Light that gathers in a caster's hands.
---@param sound string
---@return exile.VisualFields
local function gathering(sound)
  return {
    tinted = true,
    seconds = 0.6,
    sound = sound,
    light = { color = "#ffffff48", radius = 3 },
    particles = { emitters.motes("#ffffff", 8, 0.5, 0.5) },
  }
end

exile.define.visual("fire_cast", gathering("fire_cast"))
exile.define.visual("spirit_cast", gathering("spirit_cast"))
exile.define.visual("bow_shot", { sound = "bow_shot" })

exile.define.visual("summoning", {
  seconds = 1,
  sound = "summon",
  light = { color = "#45e0ff60", radius = 4 },
  marks = {
    { colors = { "#45e0ff", "#45e0ff00" }, sizes = { 1.6 }, edge = 0.3, rim = 0.8, runes = 1.2, spin = 120 },
  },
  particles = { emitters.motes("#45e0ff", 22, 1.2, 0) },
})

exile.define.visual("draught", {
  seconds = 0.8,
  sound = "drink",
  light = { color = "#ff5060a0", radius = 3.5 },
  marks = { emitters.shock_wave("#ff6b7a") },
  particles = { emitters.motes("#ff5060", 20, 0.5, 0.2) },
})

exile.define.visual("trail", {
  tinted = true,
  -- The light is faint, because the lights of a volley add up.
  light = { color = "#ffffff2c", radius = 2.8 },
  particles = {
    emitters.halo("#ffffff30", 0.5, 0.8),
    {
      count = 10,
      seconds = 0.3,
      colors = { "#ffffff70", "#ffffff00" },
      sizes = { 0.14, 0.04 },
      height = 0.8,
      spread = 0.08,
      reach = -1.6,
      angle = 14,
    },
  },
})
