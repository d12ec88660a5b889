-- The landmarks and scenery of the built lands: the celestial palace and the starless vault.

local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local stonework = require("art.props.stonework")
local vector = require("art.kit.vector")

local around = vector.around

---A sun that faces along x.
---@param body art.Builder
---@param transform art.Transform Its scale is the reach of the longest rays.
local function sunburst(body, transform)
  body:within(transform, function()
    body:within({ turn = { 0, 90, 0 } }, function()
      body:ring("gilding", { 0, 0, 0 }, 0.52, 0.045)
      body:ring("gold_glow", { 0, 0, 0 }, 0.42, 0.02)
      body:ball("gold_glow", { 0, 0, 0 }, { 0.22, 0.22, 0.08 })
      body:around(20, function(ray)
        local half = 0.14 + ray % 2 * 0.11
        body:blade("gilding", { 0.5 + half, 0, 0 }, { 0.025, 0.06, half }, { 0, 90, 0 })
        body:limb("gilding", { 0.2, 0, 0 }, { 0.5, 0, 0 }, 0.012)
      end)
    end)
  end)
end

set_piece.landmark("golden_throne", 20, function(body)
  body.model.materials.velvet = { color = "#a82434", stain = "#881c30", grain = { 14, 14, 3 }, gloss = 0.1 }
  for step = 0, 2 do
    local radius = 1.15 - step * 0.18
    body:cylinder("marble", { 0, 0, 0.08 + step * 0.16 }, { radius, radius, 0.08 })
    body:ring("gilding", { 0, 0, 0.14 + step * 0.16 }, radius, 0.018)
    body:box("velvet", { radius - 0.25, 0, 0.09 + step * 0.16 }, { 0.27, 0.25, 0.085 }, nil, 0.015)
  end
  body:within({ at = { -0.1, 0, 0.48 } }, function()
    body:box("gilding", { 0, 0, 0.22 }, { 0.36, 0.42, 0.22 }, nil, 0.04)
    body:box("velvet", { 0.04, 0, 0.49 }, { 0.33, 0.33, 0.07 }, nil, 0.06)
    body:box("gilding", { -0.34, 0, 1.05 }, { 0.06, 0.38, 0.7 }, nil, 0.03).taper = 1.1
    body:box("velvet", { -0.27, 0, 1.08 }, { 0.04, 0.27, 0.55 }, nil, 0.04).taper = 1.1
    scenery.rune(body, "gold_glow", 1, { at = { 0.365, 0, 0.22 }, scale = 0.13 })
    body:both_sides(function()
      body:curve("gilding", { -0.3, 0.42, 0.95 }, { -0.1, 0.44, 0.7 }, { 0.34, 0.44, 0.78 }, 0.06)
      body:curve("gilding", { 0.34, 0.44, 0.78 }, { 0.28, 0.44, 0.3 }, { 0.42, 0.45, 0.05 }, 0.06, 0.08)
      body:ball("marble", { 0.38, 0.44, 0.84 }, 0.1)
      body:limb("gilding", { -0.32, 0.42, 0.3 }, { -0.32, 0.44, 1.8 }, 0.06)
      body:blade("gilding", { -0.32, 0.44, 1.95 }, { 0.06, 0.06, 0.2 })
      body:within({ at = { -0.42, 0.3, 1 }, scale = 1.05 }, function()
        forms.wing(body, "marble")
      end)
    end)
    sunburst(body, { at = { -0.42, 0, 2.3 }, scale = 0.88 })
  end)
  body:both_sides(function()
    body:within({ at = { 0.6, 0.78, 0.16 } }, function()
      forms.turned(body, "gilding", { { 0.13, 0 }, { 0.04, 0.14 }, { 0.05, 0.5 }, { 0.16, 0.64 } })
      scenery.gem(body, "gold_glow", { 0, 0, 0.8 }, 0.15)
    end)
  end)
end)

set_piece.single("sun_column", 35, function(body)
  forms.column(body, "marble", "gilding", 1.8)
  body:limb("gilding", { 0, 0, 1.8 }, { 0, 0, 2 }, 0.07, 0.025)
  sunburst(body, { at = { 0, 0, 2.2 }, turn = { 0, 0, -15 }, scale = 0.42 })
end)

---A toothed wheel that lies flat about the origin.
---@param body art.Builder
---@param radius number
local function gear(body, radius)
  body:ring("brass", { 0, 0, 0 }, radius * 0.86, radius * 0.11)
  body:ball("brass", { 0, 0, 0 }, radius * 0.2)
  body:around(14, function(tooth)
    body:box("brass", { radius, 0, 0 }, { radius * 0.12, radius * 0.09, radius * 0.08 })
    if tooth % 2 == 0 then
      body:limb("brass", { 0, 0, 0 }, { radius * 0.85, 0, 0 }, radius * 0.05)
    end
  end)
end

---Part of a graduated hoop that lies flat about the origin.
---@param body art.Builder
---@param radius number
---@param degrees number How much of the circle is left.
local function hoop(body, radius, degrees)
  for bearing = 0, degrees - 10, 10 do
    body:within({ turn = { 0, 0, bearing } }, function()
      body:box("brass", { radius, 0, 0 }, { 0.05, radius * 0.095, 0.028 })
      if bearing % 30 == 0 then
        body:ball("teal_glow", { radius, 0, 0 }, { 0.022, 0.022, 0.04 })
      end
    end)
  end
end

set_piece.landmark("broken_orrery", 0, function(body, dice)
  local materials = body.model.materials
  materials.sea_stone =
    { color = "#486468", stain = "#24383c", bump = 0.4, rough = 0.02, cracks = 0.4, gloss = 0.4, vary = 0.2 }
  materials.planet = { color = "#6898c0", stain = "#28486c", grain = { 3, 3, 14 }, gloss = 0.7, vary = 0.3 }
  materials.dead_sun =
    { color = "#80ffe8", stain = "#10707c", stained = 0.5, grain = { 7, 7, 7 }, cracks = 0.6, glow = 0.9 }
  stonework.ring(body, "sea_stone", dice, { count = 13, inner = 0.55, outer = 0.95, top = 0.14 })
  forms.turned(body, "sea_stone", { { 0.62, 0 }, { 0.55, 0.36 }, { 0.3, 0.5 } })
  forms.turned(body, "brass", { { 0.26, 0.5 }, { 0.1, 0.75 }, { 0.17, 0.95 }, { 0.06, 1.2 }, { 0.035, 2 } })
  body:within({ at = { 0, 0, 0.56 } }, function()
    gear(body, 0.55)
  end)
  body:within({ at = { 0, 0, 2.25 } }, function()
    body:ball("dead_sun", { 0, 0, 0 }, 0.3)
    for _, ring in ipairs({
      { 1.08, 300, { 0, 90, 14 } },
      { 0.86, 360, { 24, 14, 0 } },
      { 0.6, 310, { -52, 20, 0 } },
    }) do
      body:within({ turn = ring[3] }, function()
        body:within({ turn = { 0, 0, -95 } }, function()
          hoop(body, ring[1], ring[2])
        end)
      end)
    end
    body:limb("brass", { 0, 0, 1.08 }, { 0, 0, 1.5 }, 0.06, 0.005)
    for index, planet in ipairs({ { 0.5, 0.68, 0.2 }, { 0.35, -0.8, -0.42 }, { -0.2, -0.55, 0.75 } }) do
      body:limb("brass", { 0, 0, -0.4 }, planet, 0.016)
      body:ball(index == 2 and "marble" or "planet", planet, 0.21 - index * 0.035)
    end
    body:ring("gilding", { 0.5, 0.68, 0.2 }, 0.27, 0.015, { -20, 10, 0 })
  end)
  body:within({ at = { 0.2, -0.35, 0.05 }, turn = { -30, 10, -130 } }, function()
    hoop(body, 0.8, 100)
  end)
  body:within({ at = { 0.55, 0.62, 0.32 }, turn = { 20, 60, 20 } }, function()
    gear(body, 0.3)
  end)
  body:ball("planet", { 0.88, -0.25, 0.26 }, 0.19)
  forms.books(body, dice, { 0.1, 0.95, 0 }, 5)
  forms.books(body, dice, { 0.98, 0.25, 0 }, 2)
  forms.books(body, dice, { 0.1, -1, 0 }, 3)
end)

set_piece.scenery("lectern", function(body, dice)
  forms.turned(body, "brass", { { 0.24, 0 }, { 0.07, 0.14 }, { 0.05, 0.6 }, { 0.1, 0.85 } })
  body:within({ at = { 0, 0, 0.92 }, turn = { 0, 28, 0 } }, function()
    body:box("timber", { 0, 0, 0 }, { 0.23, 0.34, 0.025 })
    body:both_sides(function(side)
      body:box("parchment", { 0, 0.15, 0.055 }, { 0.19, 0.145, 0.025 }, { 6, 0, 0 }, 0.015)
      scenery.rune(body, "teal_glow", #side, { at = { 0, 0.15, 0.085 }, turn = { 0, -90, 0 }, scale = 0.11 })
    end)
  end)
  for index, count in ipairs({ 7, 4, 2, 3 }) do
    local at = around(50 + index * 78, 0.45, 0)
    forms.books(body, dice, at, count)
    if index <= 2 then
      pieces.candles(body, { at[1], at[2], count * 0.09 })
    end
  end
  forms.fallen(body, "parchment", dice, 8, 0.7)
end)

set_piece.single("brass_lamp", 0, function(body)
  forms.turned(
    body,
    "brass",
    { { 0.24, 0 }, { 0.2, 0.08 }, { 0.06, 0.22 }, { 0.09, 0.42 }, { 0.035, 0.55 }, { 0.03, 1.05 } }
  )
  body:ball("gold_glow", { 0, 0, 1.28 }, 0.13)
  body:ring("brass", { 0, 0, 1.28 }, 0.25, 0.02, { 0, 90, 20 })
  body:ring("brass", { 0, 0, 1.28 }, 0.25, 0.018, { 25, 10, 0 })
  body:limb("brass", { 0, 0, 1.52 }, { 0, 0, 1.72 }, 0.035, 0.004)
end)
