-- What each of the hero's skills looks and sounds like, where monsters have nothing like it.

local emitters = require("visuals.emitters")

local define = exile.define.visual

---A spray that flies the way that the user faces.
---@param color string As `#rrggbb`.
---@param count integer
---@param reach number
---@param angle number
---@return exile.Particles
local function spray(color, count, reach, angle)
  local sparks = emitters.sparks(color, count, reach, 0.8)
  sparks.angle, sparks.ahead, sparks.rise, sparks.fall, sparks.seconds = angle, 0.4, 0.2, 0.2, 0.25
  return sparks
end

---Shards that stand up out of the ground.
---@param color string As `#rrggbb`.
---@param count integer
---@param spread number
---@param size number
---@return exile.Particles
local function spikes(color, count, spread, size)
  return {
    shape = "chip",
    count = count,
    seconds = 0.6,
    colors = { color, color, color, color .. "00" },
    sizes = { 0.02, size, size, size * 0.7 },
    stretch = 4.5,
    height = 0.3,
    spread = spread,
  }
end

---A ring of runes under the user.
---@param color string As `#rrggbb`.
---@param spin number
---@return exile.GroundMark
local function sigil(color, spin)
  return { colors = { color, color .. "00" }, sizes = { 1.4, 2 }, rim = 0.8, runes = 1.2, spin = spin }
end

define("charging", {
  tinted = true,
  seconds = 0.22,
  marks = { { colors = { "#ffffff30", "#ffffff" }, sizes = { 3, 1 }, rim = 0.9, rim_width = 0.07 } },
  particles = { emitters.motes("#ffffff", 3, 0.5, 0.6) },
})

define("earthshatter", {
  extends = "slam",
  sound = "earthshatter",
  particles = {
    spikes("#8c7860", 22, 2.6, 0.13),
    emitters.cloud("#a89880", 12, 2.8),
    emitters.chips("#7a6c5c", 20, 3, 0),
  },
})
define("spirit_blades", { sound = "spirit_cast", particles = { spray("#8fdcff", 6, 1.2, 30) } })
define("whirling_cleave", {
  tinted = true,
  seconds = 0.26,
  sound = "whirling_cleave",
  marks = {
    {
      colors = { "#ffffffc0", "#ffffff40" },
      edge = 0.2,
      rim = 0.8,
      rim_width = 0.3,
      dashes = 2,
      spin = -1400,
      cover = 0.1,
    },
  },
})
define(
  "seismic_rift",
  { sound = "seismic_rift", shake = 0.4, particles = { emitters.cloud("#a89880", 5, 0.8) } }
)
define("rift", { particles = { spikes("#a89478", 6, 0.7, 0.15), emitters.cloud("#a89880", 3, 0.9) } })
define("onrush", { extends = "swing", sound = "onrush", particles = { spray("#fde047", 12, -3, 16) } })
define("molten_ground", { extends = "fire_burst", sound = "molten_ground", shake = 0.5 })
define("magma", {
  seconds = 0.6,
  marks = {
    { colors = { "#ff501070", "#ff501050", "#80100020" }, center = 0.7, edge = 0.35, rim = 0.3, dashes = 9 },
  },
  particles = { emitters.motes("#ff7a20", 8, 2, 0), emitters.chips("#ff6a18", 5, 2, 0) },
})
define("blade_nova", { sound = "blade_nova", marks = { sigil("#c8a8ff", 500) } })
define("headsman", {
  extends = "heavy_swing",
  sound = "headsman",
  shake = 0.9,
  marks = {
    { colors = { "#ffffff", "#ffffff00" }, center = 0.6, edge = 0.6, rim = 1, rim_width = 0.4, cover = 0.2 },
  },
  particles = { spray("#ff5a5a", 22, 4, 70) },
})
define("ancestral_warrior", {
  seconds = 0.8,
  sound = "ancestral_warrior",
  marks = { sigil("#ffc860", 60) },
  particles = {
    { shape = "beam", seconds = 0.6, colors = { "#ffe0a0c0", "#ffc86000" }, sizes = { 0.3 }, stretch = 9 },
  },
})

define("volley", { sound = "volley", particles = { spray("#e8d8a0", 8, 1.5, 50) } })
define("rain_of_arrows", {
  sound = "rain_of_arrows",
  particles = {
    {
      shape = "spark",
      count = 6,
      seconds = 0.25,
      colors = { "#ffffff" },
      sizes = { 0.03 },
      stretch = 10,
      height = 1.4,
      reach = 0.6,
      rise = 5,
    },
  },
})
define(
  "blast_arrow",
  { sound = "blast_arrow", particles = { emitters.cloud("#484038", 3, 0.5), spray("#ff9a3c", 5, 1, 40) } }
)
define("blast", {
  sound = "bomblet",
  light = { color = "#ff7a2060", radius = 3.5 },
  marks = { emitters.shock_wave("#ff7a20") },
  particles = {
    emitters.flash("#ff9040", 1, 0.6),
    emitters.sparks("#ff7a20", 10, 1.7, 0.4),
    emitters.cloud("#201814", 3, 1),
  },
})
define("barrage", { sound = "barrage", particles = { spray("#e8e0d0", 2, 1, 10) } })
define("focus", {
  seconds = 0.5,
  sound = "focus",
  marks = { { colors = { "#9cf0c000", "#9cf0c0" }, sizes = { 5, 1 }, rim = 1, dashes = 4, spin = 180 } },
})
define("adder_volley", { sound = "adder_volley", particles = { emitters.cloud("#5c8428", 4, 0.7) } })
define("hunting_hound", { sound = "hunting_hound", marks = { emitters.shock_wave("#a0e080") } })
define("storm_arrow", { sound = "storm_arrow", particles = { spray("#f4ec70", 7, 1.6, 100) } })
define("hail", { sound = "hail", particles = { emitters.motes("#a8e0ff", 10, 0.3, 1.5) } })
define("hailstone", {
  seconds = 0.3,
  sound = "hit_cold",
  marks = { emitters.shock_wave("#a8e0ff") },
  particles = {
    { shape = "beam", seconds = 0.12, colors = { "#e0f4ff", "#a8e0ff00" }, sizes = { 0.09 }, stretch = 24 },
    emitters.chips("#d8f4ff", 8, 1.2, 0.1),
  },
})
define("heartpiercer", {
  sound = "heartpiercer",
  shake = 0.5,
  particles = { spray("#ff7a8a", 14, 4, 8), emitters.flash("#ff7a8a", 0.7, 0.9) },
})
define("razor_trap", { sound = "razor_trap", particles = { spray("#d0d8e0", 3, 0.8, 60) } })
define("trap", {
  seconds = 0.32,
  marks = { { colors = { "#d0d8e0c0" }, center = 0.3, rim = 1, rim_width = 0.18, dashes = 8, cover = 0.8 } },
})
define("razors", {
  seconds = 0.27,
  sound = "razors",
  marks = { { colors = { "#e0e8f090" }, rim = 0.8, rim_width = 0.35, dashes = 6, spin = 900, cover = 0.2 } },
  particles = { emitters.sparks("#d0d8e0", 5, 2, 0.3) },
})

define("star_call", { seconds = 0.5, sound = "star_call", marks = { sigil("#ff7a20", -120) } })
define("frost_lance", { sound = "frost_lance", particles = { spray("#a8e0ff", 7, 1.4, 24) } })
define("spirit_hounds", { sound = "spirit_hounds", particles = { emitters.motes("#45e0ff", 10, 0.6, 0.4) } })
define("sparks", { sound = "sparks", particles = { emitters.sparks("#f4ec70", 6, 0.9, 0.5) } })
define("thunderbolt", {
  sound = "thunderbolt",
  particles = {
    {
      shape = "beam",
      seconds = 0.15,
      colors = { "#d8c8ff", "#d8c8ff00" },
      sizes = { 0.05 },
      stretch = 30,
      height = 1.8,
    },
  },
})
define("glacier", {
  seconds = 0.5,
  sound = "glacier",
  shake = 0.5,
  light = { color = "#80c0ff60", radius = 4 },
  marks = { { colors = { "#c0ecffa0", "#c0ecff00" }, center = 0.6, edge = 0.5, cover = 0.6 } },
  particles = { spikes("#c8ecff", 16, 1.9, 0.2), emitters.cloud("#c0e4f8", 6, 2) },
})
define("meteor_shower", {
  seconds = 0.7,
  sound = "meteor_shower",
  marks = { sigil("#ffb050", 200) },
  particles = { emitters.motes("#ffb050", 14, 0.8, 1.2) },
})
define("small_star", {
  extends = "blast",
  particles = {
    {
      shape = "beam",
      seconds = 0.16,
      colors = { "#ffe0a0", "#ff601800" },
      sizes = { 0.22, 0.1 },
      stretch = 14,
    },
    emitters.sparks("#ff7a20", 9, 1.6, 0.1),
    emitters.chips("#483028", 5, 1.3, 0.1),
  },
})
define("flame_torrent", {
  seconds = 0.25,
  sound = "flame_torrent",
  light = { color = "#ff7a2040", radius = 4.5 },
  marks = { { colors = { "#ff601830", "#ff601800" }, center = 0.5, edge = 0.3, cover = 0.1 } },
  particles = {
    {
      count = 16,
      seconds = 0.45,
      colors = { "#ffd870c0", "#ff6a18a0", "#b0200860", "#40080000" },
      sizes = { 0.1, 0.3, 0.42 },
      height = 0.8,
      ahead = 0.5,
      reach = 4.6,
      angle = 48,
      rise = 0.3,
    },
  },
})
define("grave_hex", { sound = "grave_hex", particles = { emitters.flash("#c080ff", 0.7, 1.1) } })
define("grave_chill", {
  seconds = 0.55,
  marks = { { colors = { "#a060f070" }, edge = 0.2, rim = 0.6, runes = 1, cover = 0.25 } },
  particles = { emitters.motes("#c080ff", 6, 2.2, 0) },
})
define("hexed", { particles = { emitters.motes("#c080ff", 3, 0.3, 1.2) } })
