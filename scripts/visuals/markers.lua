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
