-- What supports, unique items and the classes' resources add to a fight. Each is light, since many show at once.

local emitters = require("visuals.emitters")

local define = exile.define.visual

define("aftershock", {
  sound = "aftershock",
  marks = { emitters.shock_wave("#d8a060") },
  particles = { emitters.chips("#7a6c5c", 10, 1.8, 0), emitters.cloud("#a89880", 4, 1.8) },
})
define("bomblet", {
  seconds = 0.25,
  sound = "bomblet",
  marks = { emitters.shock_wave("#ffc070") },
  particles = { emitters.flash("#ffb060", 0.7, 0.4), emitters.sparks("#ffb060", 5, 1.1, 0.3) },
})
define("thunderclap", {
  seconds = 0.35,
  sound = "hit_lightning",
  marks = {
    { colors = { "#f4ec70c0", "#f4ec7000" }, sizes = { 0.2, 1 }, rim = 0.9, rim_width = 0.14, dashes = 14 },
  },
  particles = { emitters.sparks("#f4ec70", 14, 3.6, 0.4) },
})
define("ice_burst", {
  seconds = 0.35,
  sound = "hit_cold",
  marks = { emitters.shock_wave("#a8e0ff") },
  particles = { emitters.chips("#d8f4ff", 12, 1.6, 0.3) },
})
define("venom_cloud", { seconds = 0.6, particles = { emitters.cloud("#5c9428", 7, 1.4) } })
define("undertow", {
  seconds = 0.4,
  marks = {
    {
      colors = { "#90b0e000", "#90b0e090" },
      sizes = { 1, 0.15 },
      rim = 0.8,
      rim_width = 0.14,
      dashes = 5,
      spin = 400,
    },
  },
})
define("empowered", {
  seconds = 0.3,
  marks = { { colors = { "#ffe0a0", "#ffe0a000" }, sizes = { 1, 3 }, rim = 1, dashes = 3 } },
})
define("surge", {
  seconds = 0.35,
  sound = "surge",
  marks = { { colors = { "#90ffa0", "#90ffa000" }, sizes = { 1, 3.5 }, rim = 1, dashes = 6, spin = 500 } },
})
define("siphoned", { particles = { emitters.motes("#6b9cff", 3, 0.3, 0.8) } })
define("mended", { particles = { emitters.motes("#8ff0a0", 8, 0.4, 0.3) } })
define("executed", {
  particles = {
    {
      shape = "beam",
      seconds = 0.2,
      colors = { "#ff5050", "#ff505000" },
      sizes = { 0.12, 0.02 },
      stretch = 14,
    },
  },
})
