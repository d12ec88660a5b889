-- Hits, cries and deaths, and what effects look like on their bearers.

local emitters = require("visuals.emitters")

local CHEST_HEIGHT = 0.8

exile.define.visual("hit", {
  tinted = true,
  seconds = 0.15,
  -- No light: its target already flashes, and the lights of several hits add up to white.
  particles = {
    emitters.flash("#b89870", 0.4, CHEST_HEIGHT),
    emitters.sparks("#ffc880", 7, 1.1, CHEST_HEIGHT),
  },
})
exile.define.visual("hit_fire", { extends = "hit", sound = "hit_fire" })
exile.define.visual("hit_spirit", { extends = "hit", sound = "hit_spirit" })
exile.define.visual(
  "hit_poison",
  { sound = "hit_poison", particles = { emitters.motes("#7ee06a", 3, 0.3, CHEST_HEIGHT) } }
)

local BLOOD = "#a01414"
local BONE = "#e0d4b8"
local ICHOR = "#8cc030"

exile.define.visual(
  "hurt_flesh",
  { sound = "hit_flesh", particles = { emitters.chips(BLOOD, 8, 0.9, CHEST_HEIGHT) } }
)
exile.define.visual(
  "hurt_bone",
  { sound = "hit_bone", particles = { emitters.chips(BONE, 6, 1, CHEST_HEIGHT) } }
)
exile.define.visual(
  "hurt_ichor",
  { sound = "hit_flesh", particles = { emitters.chips(ICHOR, 8, 0.9, CHEST_HEIGHT) } }
)
exile.define.visual(
  "hurt_metal",
  { sound = "hit_metal", particles = { emitters.sparks("#ffd890", 8, 1.3, CHEST_HEIGHT) } }
)
exile.define.visual("hurt_hero", { extends = "hurt_flesh", sound = "hero_hurt", shake = 0.5 })

---@param color string As `#rrggbb`.
---@param stain string As `#rrggbb`.
---@return exile.VisualFields
local function bleeding(color, stain)
  return {
    seconds = 7,
    sound = "death_flesh",
    particles = { emitters.chips(color, 18, 1.3, CHEST_HEIGHT) },
    marks = {
      {
        colors = { stain .. "d0", stain .. "d0", stain .. "a0", stain .. "00" },
        sizes = { 0.4, 1, 1.1, 1.1, 1.1, 1.1 },
        center = 1,
        cover = 1,
      },
    },
  }
end

exile.define.visual("death_flesh", bleeding(BLOOD, "#380606"))
exile.define.visual("death_ichor", bleeding(ICHOR, "#1e300a"))
exile.define.visual("death_hero", { extends = "death_flesh", sound = "hero_death" })
exile.define.visual("death_bone", {
  sound = "death_bone",
  particles = {
    emitters.chips(BONE, 16, 1.3, CHEST_HEIGHT),
    emitters.cloud("#b8ac94", 5, 0.7),
    emitters.motes("#45e0ff", 5, 0.3, 0.4),
  },
})
exile.define.visual("death_boss", {
  seconds = 1.4,
  sound = "death_boss",
  shake = 3,
  light = { color = "#ffe0b0", radius = 8 },
  marks = {
    { colors = { "#ffe0b0", "#ffe0b000" }, sizes = { 0.5, 3, 4 }, edge = 0.5, rim = 0.6, rim_width = 0.4 },
  },
  particles = {
    emitters.flash("#ffe0b0", 3, 1.6),
    emitters.sparks("#ffb050", 50, 4, 1.6),
    emitters.cloud("#a89880", 18, 3),
    emitters.motes("#ffd890", 40, 1.4, 0.6),
  },
})

for _, cry in ipairs({ "growl", "snarl", "roar", "hiss", "croak", "chitter", "wail", "rattle" }) do
  exile.define.visual(cry, { sound = cry })
end

exile.define.visual("step", { sound = "footstep", particles = { emitters.cloud("#8a7c68", 1, 0.15) } })
exile.define.visual("dodge", { sound = "dodge", particles = { emitters.cloud("#a89880", 6, 0.7) } })

exile.define.visual("level_up", {
  seconds = 1.2,
  sound = "level_up",
  light = { color = "#ffd870", radius = 5 },
  marks = {
    {
      colors = { "#ffd870", "#ffd87000" },
      sizes = { 0.6, 1.4, 1.6 },
      edge = 0.3,
      rim = 0.8,
      runes = 1.2,
      spin = 160,
    },
  },
  particles = {
    { shape = "beam", seconds = 1, colors = { "#ffd870", "#ffd87000" }, sizes = { 0.7, 0.3 }, stretch = 4 },
    emitters.motes("#ffd870", 30, 0.9, 0),
  },
})

exile.define.visual("smouldering", {
  light = { color = "#c860ff30", radius = 4 },
  particles = { emitters.motes("#d070ff", 12, 0.8, 1.4) },
})
exile.define.visual(
  "soul_fire",
  { light = { color = "#45e0ff20", radius = 4 }, particles = { emitters.motes("#45e0ff", 8, 0.5, 1.6) } }
)

---Defines a guardian's lasting visual: a pool of shadow, fumes, and specks of its own colour. It casts no light,
---which would bleach the guardian.
---@param id string
---@param color string As `#rrggbb`.
---@param fumes string As `#rrggbb`.
local function define_presence(id, color, fumes)
  exile.define.visual(id .. "_presence", {
    seconds = 2.4,
    marks = {
      { colors = { "#000000a0" }, sizes = { 1.5 }, center = 1, cover = 1 },
      {
        colors = { color .. "50", color .. "90", color .. "50" },
        sizes = { 1.3 },
        edge = 0.12,
        rim = 0.5,
        rim_width = 0.04,
        dashes = 5,
        runes = 1,
        spin = -18,
      },
    },
    particles = {
      {
        shape = "smoke",
        count = 10,
        seconds = 2.4,
        colors = { fumes .. "00", fumes .. "70", fumes .. "00" },
        sizes = { 0.3, 0.6 },
        height = 0.1,
        spread = 0.9,
        reach = 0.6,
        rise = 0.5,
      },
      emitters.motes(color, 12, 0.9, 0.5),
    },
  })
end

define_presence("gravemaw", "#45e0ff", "#28485c")
define_presence("mire_mother", "#a4f040", "#446020")
define_presence("vashka", "#ff3030", "#601014")
define_presence("grull", "#ff9a3c", "#5c5044")
define_presence("hollow_abbot", "#90b8ff", "#283468")
define_presence("ferryman", "#50f0d0", "#5c8c88")
define_presence("thornheart", "#ff5040", "#401418")
