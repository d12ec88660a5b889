-- Visuals that tell the player something: telegraphs, auras, loot beams and the pointer's marks.

---@param color string
---@return exile.VisualFields
local function telegraph(color)
  return {
    marks = { { colors = { color }, center = 0.07, edge = 0.2, rim = 0.75, filling = 0.4, cover = 0.6 } },
  }
end

exile.define.visual("telegraph", telegraph("#ff3a1c"))
exile.define.visual("friendly_telegraph", telegraph("#4d99ff"))

-- It needs no hue: the dark disc shows on bright ground, the bright dashes on dark, and a friend's has neither.
exile.define.visual("telegraph_contrast", {
  marks = {
    { colors = { "#000000" }, center = 0.5, edge = 0.68, rim = 0.3, rim_width = 0.3, cover = 1 },
    -- Dashes go by the angle, so without this unbroken line a cone's sides could fall in a gap.
    { colors = { "#ffffff" }, rim = 0.8, rim_width = 0.05, filling = 0.62, cover = 0.7 },
    { colors = { "#fff080" }, rim = 1, rim_width = 0.19, dashes = 24, cover = 1 },
  },
})

exile.define.visual("aura", {
  tinted = true,
  marks = { { colors = { "#ffffff90" }, edge = 0.3, rim = 0.8, rim_width = 0.05, runes = 0.8, spin = 40 } },
  particles = {
    {
      count = 6,
      seconds = 1.3,
      colors = { "#ffffff00", "#ffffff", "#ffffff00" },
      sizes = { 0.06 },
      spread = 0.6,
      rise = 1.3,
    },
  },
  light = { color = "#ffffff30", radius = 2.2 },
})

exile.define.visual("loot_beam", {
  tinted = true,
  marks = { { colors = { "#ffffff70" }, sizes = { 1.1 }, center = 0.9, cover = 0 } },
  particles = {
    {
      shape = "beam",
      seconds = 1.6,
      colors = { "#ffffff60", "#ffffff90", "#ffffff60" },
      sizes = { 0.24 },
      stretch = 5,
    },
    { shape = "beam", colors = { "#ffffff" }, sizes = { 0.06 }, stretch = 24 },
    {
      count = 4,
      seconds = 1.5,
      colors = { "#ffffff", "#ffffff00" },
      sizes = { 0.05 },
      spread = 0.2,
      rise = 1.8,
    },
  },
  light = { color = "#ffffff30", radius = 1.8 },
})

-- A unique item's. Its height and its ring tell it from a rare's beam without the colour.
exile.define.visual("great_beam", {
  seconds = 2,
  marks = {
    {
      colors = { "#ff9440c0", "#ffc070", "#ff9440c0" },
      sizes = { 2.4 },
      center = 0.35,
      edge = 0.08,
      rim = 0.9,
      rim_width = 0.05,
      runes = 1.1,
      spin = 30,
    },
  },
  particles = {
    {
      shape = "beam",
      seconds = 2,
      colors = { "#ff8030a0", "#ff9440e0", "#ff8030a0" },
      sizes = { 0.65 },
      stretch = 4.5,
    },
    { shape = "beam", colors = { "#ffe8c0" }, sizes = { 0.13 }, stretch = 28 },
    {
      count = 16,
      seconds = 2.4,
      colors = { "#ff944000", "#fff0d0", "#ffb060", "#ff944000" },
      sizes = { 0.09, 0.05 },
      spread = 0.55,
      rise = 5,
      sway = 0.25,
    },
  },
  light = { color = "#ff944058", radius = 3.2 },
})

exile.define.visual("usable", {
  tinted = true,
  seconds = 1.5,
  marks = {
    {
      colors = { "#ffffff68", "#ffffffa8", "#ffffff68" },
      sizes = { 1.35 },
      edge = 0.18,
      rim = 0.8,
      rim_width = 0.045,
      runes = 1,
      spin = 25,
    },
  },
})

exile.define.visual("destination", {
  marks = { { colors = { "#ffe6b3", "#ffe6b300" }, sizes = { 1.1, 0.35 }, edge = 0.25, rim = 0.7 } },
})

exile.define.visual("click", { sound = "click" })

exile.define.visual("locked", { sound = "lock" })

-- A rare monster's ability: a wider, broken ring outside that of its aura.
exile.define.visual("ability", {
  tinted = true,
  marks = {
    { colors = { "#ffffffe0" }, sizes = { 1.45 }, rim = 1, rim_width = 0.11, dashes = 6, spin = -70 },
  },
})
exile.define.visual("shell", {
  particles = { { seconds = 0.3, colors = { "#d8e8ff70" }, sizes = { 1.3, 1.4, 1.3 }, height = 0.8 } },
})
exile.define.visual("deflected", {
  particles = { { seconds = 0.2, colors = { "#b0c8ff80", "#b0c8ff00" }, sizes = { 0.9, 1.1 }, height = 0.8 } },
})
