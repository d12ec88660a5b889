-- Hits, cries and deaths, and what effects look like on their bearers.

local sprays = require("visuals.sprays")

local CHEST = 0.8

exile.define.visual("hit", {
  tinted = true,
  seconds = 0.15,
  -- No light: its target already flashes, and the lights of several hits add up to white.
  particles = { sprays.flash("#b89870", 0.4, CHEST), sprays.sparks("#ffc880", 7, 1.1, CHEST) },
})
exile.define.visual("hit_fire", { extends = "hit", sound = "hit_fire" })
exile.define.visual("hit_spirit", { extends = "hit", sound = "hit_spirit" })
exile.define.visual(
  "hit_poison",
  { sound = "hit_poison", particles = { sprays.motes("#7ee06a", 3, 0.3, CHEST) } }
)

local BLOOD = "#a01414"
local BONE = "#e0d4b8"
local ICHOR = "#8cc030"

exile.define.visual("hurt_flesh", { sound = "hit_flesh", particles = { sprays.chips(BLOOD, 8, 0.9, CHEST) } })
exile.define.visual("hurt_bone", { sound = "hit_bone", particles = { sprays.chips(BONE, 6, 1, CHEST) } })
exile.define.visual("hurt_ichor", { sound = "hit_flesh", particles = { sprays.chips(ICHOR, 8, 0.9, CHEST) } })
exile.define.visual(
  "hurt_metal",
  { sound = "hit_metal", particles = { sprays.sparks("#ffd890", 8, 1.3, CHEST) } }
)
exile.define.visual("hurt_hero", { extends = "hurt_flesh", sound = "hero_hurt", shake = 0.5 })

---@param color string Six digits.
---@param stain string Six digits.
---@return exile.VisualFields
local function bleeding(color, stain)
  return {
    seconds = 7,
    sound = "death_flesh",
    particles = { sprays.chips(color, 18, 1.3, CHEST) },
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
    sprays.chips(BONE, 16, 1.3, CHEST),
    sprays.cloud("#b8ac94", 5, 0.7),
    sprays.motes("#45e0ff", 5, 0.3, 0.4),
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
    sprays.flash("#ffe0b0", 3, 1.6),
    sprays.sparks("#ffb050", 50, 4, 1.6),
    sprays.cloud("#a89880", 18, 3),
    sprays.motes("#ffd890", 40, 1.4, 0.6),
  },
})

for _, cry in ipairs({ "growl", "snarl", "roar", "hiss", "croak", "chitter", "wail", "rattle" }) do
  exile.define.visual(cry, { sound = cry })
end

exile.define.visual("step", { sound = "footstep", particles = { sprays.cloud("#8a7c68", 1, 0.15) } })
exile.define.visual("dodge", { sound = "dodge", particles = { sprays.cloud("#a89880", 6, 0.7) } })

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
    sprays.motes("#ffd870", 30, 0.9, 0),
  },
})

exile.define.visual("smouldering", {
  light = { color = "#c860ff30", radius = 4 },
  particles = { sprays.motes("#d070ff", 12, 0.8, 1.4) },
})
exile.define.visual(
  "soul_fire",
  { light = { color = "#45e0ff20", radius = 4 }, particles = { sprays.motes("#45e0ff", 8, 0.5, 1.6) } }
)

---What surrounds a named guardian: a pool of shadow, fumes, and specks of its own colour. It casts no light,
---which would bleach its bearer.
---@param id string
---@param color string Six digits.
---@param fumes string Six digits.
local function presence(id, color, fumes)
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
      sprays.motes(color, 12, 0.9, 0.5),
    },
  })
end

presence("gravemaw", "#45e0ff", "#28485c")
presence("mire_mother", "#a4f040", "#446020")
presence("vashka", "#ff3030", "#601014")
presence("grull", "#ff9a3c", "#5c5044")
presence("hollow_abbot", "#90b8ff", "#283468")
presence("ferryman", "#50f0d0", "#5c8c88")
presence("thornheart", "#ff5040", "#401418")
