-- Ground patterns. Broad blotches are kept faint, because they are what gives a repeat away.

local MOTTLE = { motif = "noise", count = 6, vary = 0.13, height = 0.03, seed = 1 }
local GRAIN = { motif = "noise", count = 48, vary = 0.1, height = 0.005, seed = 2 }
local GRIT =
  { motif = "pebbles", count = 44, size = 0.6, height = 0.016, shade = 0.95, cover = 0.25, seed = 3 }
local PEBBLES =
  { motif = "pebbles", count = 15, size = 0.55, height = 0.07, shade = 0.95, cover = 0.22, seed = 4 }

---@type table<string, exile.PatternLayer[]>
local PATTERNS = {
  flagstone = {
    { motif = "noise", shade = 0.6, vary = 0.1 },
    {
      motif = "stones",
      count = 7,
      size = 0.95,
      jitter = 0.85,
      height = 0.03,
      shade = 1.6,
      vary = 0.17,
      warp = 0.04,
    },
    {
      motif = "cracks",
      count = 5,
      size = 0.012,
      height = -0.008,
      shade = 0.7,
      warp = 0.2,
      cover = 0.5,
      seed = 5,
    },
    MOTTLE,
    GRAIN,
    GRIT,
  },
  sand = {
    MOTTLE,
    { motif = "waves", count = 14, height = 0.007, warp = 0.18, cover = 0.45, vary = 0, seed = 6 },
    { motif = "noise", count = 18, vary = 0.12, height = 0.016, shade = 0.94, seed = 36 },
    { motif = "cracks", count = 12, size = 0.035, height = -0.014, shade = 0.6, warp = 0.13, cover = 0.55 },
    { motif = "cracks", count = 27, size = 0.04, shade = 0.84, cover = 0.45 },
    GRAIN,
    GRIT,
    PEBBLES,
  },
  moss = {
    MOTTLE,
    { motif = "noise", count = 11, height = 0.05, shade = 0.72, vary = 0.25, cover = 0.4, seed = 7 },
    {
      motif = "veins",
      count = 6,
      size = 0.06,
      height = 0.03,
      shade = 0.95,
      warp = 0.25,
      cover = 0.35,
      seed = 8,
    },
    {
      motif = "pebbles",
      count = 50,
      size = 1.2,
      height = 0.012,
      accent = 0.2,
      vary = 0.25,
      cover = 0.55,
      seed = 9,
    },
    { motif = "noise", count = 30, height = 0.025, accent = 0.22, vary = 0.3, cover = 0.55, seed = 9 },
    {
      motif = "leaves",
      count = 26,
      size = 1,
      height = 0.014,
      shade = 1.15,
      accent = 0.3,
      vary = 0.5,
      cover = 0.25,
      seed = 10,
    },
    GRAIN,
    PEBBLES,
  },
  leaves = {
    MOTTLE,
    GRAIN,
    { motif = "noise", count = 10, height = 0.04, shade = 0.85, vary = 0.2, seed = 10 },
    {
      motif = "veins",
      count = 4,
      size = 0.06,
      height = 0.035,
      shade = 1.1,
      warp = 0.2,
      cover = 0.4,
      seed = 11,
    },
    {
      motif = "leaves",
      count = 20,
      size = 1.3,
      height = 0.006,
      shade = 0.95,
      vary = 0.35,
      cover = 0.7,
      seed = 12,
    },
    {
      motif = "leaves",
      count = 17,
      size = 1.1,
      height = 0.008,
      shade = 1.15,
      accent = 0.2,
      vary = 0.45,
      cover = 0.45,
      seed = 13,
    },
    {
      motif = "leaves",
      count = 15,
      size = 0.95,
      height = 0.01,
      shade = 1.3,
      accent = 0.55,
      vary = 0.4,
      cover = 0.22,
      seed = 14,
    },
  },
  gravel = {
    MOTTLE,
    GRAIN,
    { motif = "pebbles", count = 42, size = 0.9, height = 0.018, vary = 0.25, cover = 0.65, seed = 15 },
    { motif = "pebbles", count = 23, size = 0.8, height = 0.035, cover = 0.4, seed = 16 },
    { motif = "pebbles", count = 20, size = 0.4, height = 0.02, accent = 0.35, cover = 0.12, seed = 17 },
    PEBBLES,
  },
  cobbles = {
    { motif = "noise", shade = 0.78, vary = 0.12 },
    {
      motif = "stones",
      count = 14,
      size = 0.86,
      height = 0.018,
      shade = 1.42,
      vary = 0.17,
      warp = 0.06,
      cover = 0.8,
    },
    MOTTLE,
    GRAIN,
    GRIT,
  },
  mud = {
    { motif = "noise", count = 7, height = 0.08, vary = 0.2, warp = 0.3 },
    { motif = "veins", count = 7, size = 0.2, height = 0.012, accent = 0.12, warp = 0.3, seed = 18 },
    {
      motif = "pebbles",
      count = 12,
      size = 0.5,
      height = 0.05,
      accent = 0.2,
      vary = 0.6,
      cover = 0.35,
      seed = 19,
    },
  },
  spikes = {
    { motif = "noise", shade = 0.55 },
    { motif = "stones", count = 4, size = 0.94, jitter = 0, height = 0.03, shade = 1.8, vary = 0.1 },
    { motif = "spikes", count = 12, size = 0.4, jitter = 0, height = 0.09, accent = 0.3, vary = 0.1 },
    { motif = "noise", count = 10, shade = 0.6, cover = 0.35, seed = 20 },
    GRAIN,
  },
  vent = {
    MOTTLE,
    { motif = "cracks", count = 7, size = 0.12, height = -0.03, shade = 0.6, accent = 0.1, warp = 0.2 },
    { motif = "cracks", count = 7, size = 0.035, accent = 0.8, warp = 0.2, cover = 0.65 },
    GRAIN,
  },
  chasm = {
    { motif = "noise", count = 4, vary = 0.4, warp = 0.5 },
    { motif = "noise", count = 5, accent = 0.06, vary = 0.9, warp = 0.6, cover = 0.5, seed = 21 },
  },
  -- Shattered slabs with light in their joints. The signs are scatter, since in a pattern they would line up.
  runes = {
    { motif = "noise", shade = 0.45, vary = 0.1 },
    {
      motif = "stones",
      count = 5,
      size = 0.95,
      height = 0.04,
      shade = 2.1,
      vary = 0.2,
      warp = 0.07,
      seed = 37,
    },
    {
      motif = "cracks",
      count = 11,
      size = 0.02,
      height = -0.01,
      shade = 0.6,
      warp = 0.12,
      cover = 0.5,
      seed = 22,
    },
    { motif = "noise", count = 14, height = 0.012, vary = 0.16, seed = 38 },
    { motif = "cracks", count = 5, size = 0.1, accent = 0.1, warp = 0.07, cover = 0.3, seed = 37 },
    { motif = "cracks", count = 5, size = 0.022, accent = 0.8, warp = 0.07, cover = 0.3, seed = 37 },
    MOTTLE,
    GRIT,
  },
  dust = {
    MOTTLE,
    {
      motif = "waves",
      count = 11,
      height = 0.012,
      accent = 0.07,
      warp = 0.25,
      cover = 0.65,
      vary = 0.05,
      seed = 23,
    },
    GRAIN,
    GRIT,
    PEBBLES,
  },
  scorch = {
    MOTTLE,
    { motif = "noise", count = 12, shade = 0.7, cover = 0.45, seed = 24 },
    {
      motif = "cracks",
      count = 10,
      size = 0.045,
      height = -0.018,
      shade = 0.55,
      warp = 0.14,
      cover = 0.8,
      seed = 25,
    },
    { motif = "cracks", count = 10, size = 0.02, accent = 0.9, warp = 0.14, cover = 0.45, seed = 25 },
    GRAIN,
    GRIT,
  },
  lair = {
    { motif = "noise", count = 9, height = 0.06, vary = 0.2, warp = 0.2 },
    {
      motif = "veins",
      count = 5,
      size = 0.12,
      height = 0.03,
      accent = 0.16,
      warp = 0.3,
      cover = 0.7,
      seed = 26,
    },
    { motif = "veins", count = 10, size = 0.1, height = 0.012, shade = 0.7, warp = 0.2, seed = 27 },
    { motif = "leaves", count = 14, size = 0.6, height = 0.025, shade = 1.7, cover = 0.2, seed = 28 },
    GRAIN,
  },
  waves = {
    { motif = "noise", count = 4, height = 0.03, shade = 0.8, vary = 0.3, warp = 0.3 },
    {
      motif = "waves",
      count = 9,
      size = 0.14,
      height = 0.014,
      accent = 0.14,
      vary = 0.3,
      warp = 0.3,
      cover = 0.7,
      seed = 29,
    },
    {
      motif = "veins",
      count = 11,
      size = 0.1,
      shade = 1.15,
      accent = 0.34,
      warp = 0.25,
      cover = 0.5,
      seed = 30,
    },
  },
  rubble = {
    { motif = "noise", shade = 0.85, vary = 0.15, height = 0.04 },
    { motif = "pebbles", count = 30, size = 0.9, height = 0.03, shade = 1.1, cover = 0.6, seed = 31 },
    { motif = "pebbles", count = 11, size = 1, height = 0.09, shade = 1.2, cover = 0.55, seed = 32 },
    GRAIN,
  },
  roots = {
    { motif = "noise", shade = 0.85, vary = 0.2, height = 0.04 },
    { motif = "veins", count = 9, size = 0.14, height = 0.02, shade = 1.15, warp = 0.15, seed = 33 },
    { motif = "veins", count = 5, size = 0.14, height = 0.05, shade = 1.25, warp = 0.2, seed = 34 },
    { motif = "leaves", count = 24, size = 0.9, height = 0.015, accent = 0.16, cover = 0.35, seed = 35 },
    GRAIN,
  },
}

local LARGE = { sand = true, moss = true, leaves = true, gravel = true, runes = true }
local SMOOTH = { chasm = true, mud = true, waves = true }

local names = {}
for name in pairs(PATTERNS) do
  table.insert(names, name)
end
table.sort(names)

for _, name in ipairs(names) do
  exile.define.pattern(
    name,
    { layers = PATTERNS[name], large = LARGE[name], specks = SMOOTH[name] and 0 or 0.08 }
  )
end
