-- Hits, cries and deaths, and what effects look like on their bearers.

local sprays = require("visuals.sprays")

local CHEST = 0.8

exile.define.visual("hit", {
  tinted = true,
  seconds = 0.15,
  light = { color = "#ffffff50", radius = 2.2 },
  particles = { sprays.flash("#ffffff", 0.55, CHEST), sprays.sparks("#ffc880", 7, 1.1, CHEST) },
})
exile.define.visual("hit_fire", { extends = "hit", sound = "hit_fire" })
exile.define.visual("hit_spirit", { extends = "hit", sound = "hit_spirit" })
exile.define.visual(
  "hit_poison",
  { sound = "hit_poison", particles = { sprays.motes("#7ee06a", 3, 0.3, CHEST) } }
)

local BLOOD, BONE, ICHOR = "#a01414", "#e0d4b8", "#8cc030"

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
        centre = 1,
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
    { shape = "beam", life = 1, colors = { "#ffd870", "#ffd87000" }, sizes = { 0.7, 0.3 }, stretch = 4 },
    sprays.motes("#ffd870", 30, 0.9, 0),
  },
})

exile.define.visual("smouldering", {
  light = { color = "#c860ff60", radius = 4 },
  particles = { sprays.motes("#d070ff", 12, 0.8, 1.4) },
})
exile.define.visual(
  "soul_fire",
  { light = { color = "#45e0ff50", radius = 4 }, particles = { sprays.motes("#45e0ff", 8, 0.5, 1.6) } }
)
