-- What a hero can find and use in the wild, and the hideout's table of maps.

local anatomy = require("art.kit.anatomy")
local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

set_piece.single("rift_stone", 14, function(body, dice)
  body.model.materials.rift_rock =
    { color = "#64488c", stain = "#2c2048", bump = 0.4, rough = 0.02, cracks = 0.6, gloss = 0.6, vary = 0.2 }
  body:box("purple_glow", { 0, 0, 0.7 }, { 0.1, 0.12, 0.68 }).taper = 0.7
  for course = 0, 3 do
    local offset = course % 2 * 0.07 - 0.035
    body:both_sides(function(side)
      local y = 0.19 + (side == "right" and offset or -offset) + course * 0.004
      local size = { 0.2 - course * 0.02, 0.16 - course * 0.015, 0.205 }
      body:box("rift_rock", { 0, y, 0.2 + course * 0.385 }, size, dice:spread(6, 3, 8), 0.025).taper = course
            == 3
          and 0.45
        or 0.92
    end)
  end
  forms.zigzag(
    body,
    "purple_glow",
    { { 0.2, 0, 0.6 }, { 0.19, 0.14, 0.7 }, { 0.19, 0.2, 0.55 }, { 0.18, 0.33, 0.62 } },
    0.018
  )
  forms.zigzag(body, "purple_glow", { { 0.17, 0, 0.95 }, { 0.17, -0.12, 1.08 }, { 0.16, -0.26, 1 } }, 0.018)
  scenery.gem(body, "purple_glow", { 0, 0, 1.62 }, 0.15)
  for chip = 1, 6 do
    body:slab(
      "rift_rock",
      around(chip * 130, 0.5, 0.6 + chip * 0.16),
      dice:between(0.04, 0.075),
      dice:tumble(50)
    )
  end
  body:around(6, function()
    forms.zigzag(
      body,
      "purple_glow",
      { { 0.25, 0, 0 }, { 0.42, dice:between(-0.12, 0.12), 0 }, { 0.64, 0, 0 } },
      0.02
    )
  end)
  scenery.rubble(body, "rift_rock", dice, { count = 10, inner = 0.3, radius = 0.5, size = 0.13 })
end)

set_piece.single("cursed_coffer", 28, function(body, dice)
  body:box("dark_stone", { 0, 0, 0.06 }, { 0.42, 0.56, 0.06 }, nil, 0.03)
  body:box("gilding", { 0, 0, 0.42 }, { 0.27, 0.41, 0.22 }, nil, 0.02)
  body:box("red_glow", { 0, 0, 0.65 }, { 0.265, 0.405, 0.02 })
  body:cylinder("gilding", { 0, 0, 0.7 }, { 0.26, 0.22, 0.39 }, { 90, 0, 0 })
  body:box("gold", { 0, 0, 0.69 }, { 0.3, 0.44, 0.022 }, nil, 0.01)
  body:both_sides(function()
    body:box("obsidian", { 0.27, 0.24, 0.42 }, { 0.01, 0.1, 0.13 })
    body:box("obsidian", { 0, 0.41, 0.42 }, { 0.17, 0.01, 0.13 })
    scenery.gem(body, "red_glow", { 0.28, 0.24, 0.42 }, 0.06)
    body:ring("gold", { 0, 0.39, 0.7 }, { 0.26, 0.22, 1 }, 0.03, { 90, 0, 0 })
    for _, x in ipairs({ -0.27, 0.27 }) do
      body:curve("gold", { x * 1.2, 0.47, 0.14 }, { x * 0.9, 0.38, 0.25 }, { x, 0.42, 0.7 }, 0.055, 0.035)
      body:curve("gold", { x, 0.42, 0.7 }, { x * 1.3, 0.52, 0.8 }, { x * 1.1, 0.46, 1 }, 0.04, 0.004)
    end
    forms.chain(body, "black_iron", { { 0.33, 0, 0.5 }, { 0.36, 0.2, 1.05 }, { -0.15, 0.28, 0.92 } }, 8)
    forms.chain(body, "black_iron", { { 0.33, 0, 0.45 }, { 0.38, 0.25, 0.15 }, { 0.52, 0.62, 0.04 } }, 8)
  end)
  pieces.skull(body, { at = { 0.33, 0, 0.5 }, turn = { 0, -12, 0 }, scale = 1.05 }, "red_glow")
  scenery.gem(body, "red_glow", { 0, 0, 1.02 }, 0.12)
  for _ = 1, 12 do
    body:cylinder(
      "gilding",
      around(dice:between(-70, 70), dice:between(0.52, 0.7), 0.012),
      { 0.035, 0.035, 0.008 },
      dice:tumble(15)
    )
  end
end)

set_piece.single("hunting_horn", 8, function(body, dice)
  scenery.rubble(body, "mossy_stone", dice, { count = 12, inner = 0.1, radius = 0.38, size = 0.17 })
  body:limb("deadwood", { 0, 0, 0 }, { 0, 0, 0.6 }, 0.12, 0.08)
  body:within({ at = { 0.1, 0, 0.58 }, turn = { 0, 40, 0 } }, function()
    anatomy.beast_skull(body, "bone")
  end)
  body:both_sides(function()
    local antler = { { 0, 0.05, 0.6 }, { -0.05, 0.6, 0.65 }, { -0.2, 0.5, 1.5 } }
    body:curve("tusk", antler[1], antler[2], antler[3], 0.05, 0.01)
    for tine = 1, 4 do
      local from = pieces.along(antler, 0.12 + tine * 0.16)
      local way = tine % 2 == 0 and { -0.05, 0.2, 0.1 } or { 0.18, -0.04, 0.06 }
      body:curve("tusk", from, add(from, way), add(add(from, way), { 0, 0, 0.2 }), 0.03, 0.005)
    end
  end)
  body.model.materials.ox_horn = { color = "#b87c40", stain = "#583018", grain = { 14, 4, 14 }, gloss = 0.7 }
  local horn = { { 0, -0.62, 1.3 }, { 0.1, -0.1, 0.6 }, { 0.25, 0.42, 1.32 } }
  for length = 1, 16 do
    forms.spanning(
      body,
      pieces.along(horn, (length - 1) / 16),
      pieces.along(horn, length / 16),
      function(half)
        local radius = 0.025 + 0.16 * (length / 16) ^ 1.5
        body:cylinder("ox_horn", { 0, 0, 0 }, { radius, radius, half * 1.3 }).taper = 1.1
        if length % 5 == 1 then
          body:ring("gilding", { 0, 0, half }, radius * 1.1, 0.024)
        end
        if length == 16 then
          body:cylinder("hollow", { 0, 0, half * 1.3 }, { radius, radius, 0.006 })
        end
      end
    )
  end
  body:within({ at = { 0.22, 0.16, 0.92 } }, function()
    pieces.hanging(body, "drapery", dice, 0.09, 0.42)
  end)
end)

set_piece.single("lore_stone", 18, function(body, dice)
  body:within({ turn = { 2, -7, 0 } }, function()
    body:box("stone", { 0, 0, 0.6 }, { 0.14, 0.38, 0.62 }, nil, 0.06).taper = 0.85
    body:cylinder("stone", { 0, 0, 1.2 }, { 0.32, 0.32, 0.115 }, { 0, 90, 0 })
    body:slab("stone", { 0, -0.36, 1.46 }, { 0.3, 0.18, 0.16 }, { 35, 0, 0 }).role = "carve"
    body:ring("gold_glow", { 0.125, 0, 1.25 }, 0.13, 0.012, { 0, 90, 0 })
    body:ball("gold_glow", { 0.12, 0, 1.25 }, { 0.02, 0.04, 0.04 })
    for sign = 0, 11 do
      local row = math.floor(sign / 3)
      local at = { 0.135 + row * 0.003, (sign % 3 - 1) * 0.18, 0.96 - row * 0.2 }
      scenery.rune(body, "gold_glow", sign + row * 2, { at = at, scale = 0.07 })
    end
  end)
  forms.drifts(body, "moss", dice, 0.45)
  scenery.rubble(body, "stone", dice, { count = 7, inner = 0.35, radius = 0.52, size = 0.12 })
  pieces.candles(body, { 0.36, 0.28, 0.05 })
end)

local CAGE_RADIUS = 0.46
local CAGE_BARS = 12

---A round cage whose door, at the front, is swung out by so many degrees.
---@param body art.Builder
---@param dice art.Dice
---@param swing number
local function cage(body, dice, swing)
  body:cylinder("planks", { 0, 0, 0.05 }, { 0.5, 0.5, 0.05 })
  body:ring("iron", { 0, 0, 0.09 }, 0.49, 0.035)
  body:ring("iron", { 0, 0, 1.2 }, CAGE_RADIUS, 0.028)
  body:ring("iron", { 0, 0, 1.66 }, 0.08, 0.022, { 0, 90, 0 })
  body:ball("iron", { 0, 0, 1.55 }, 0.06)
  for bar = 1, CAGE_BARS do
    local bearing = (bar - 0.5) * 360 / CAGE_BARS
    local top = around(bearing, CAGE_RADIUS, 1.2)
    body:curve("iron", top, around(bearing, CAGE_RADIUS * 0.9, 1.5), { 0, 0, 1.54 }, 0.015)
    body:limb("iron", top, around(bearing, CAGE_RADIUS + 0.08, 1.34), 0.018, 0.003)
    if bar > 1 and bar < CAGE_BARS then
      body:limb("iron", around(bearing, CAGE_RADIUS, 0.1), top, 0.017)
    end
  end
  body:within({ at = around(-45, CAGE_RADIUS, 0), turn = { 0, 0, -swing } }, function()
    for _, z in ipairs({ 0.17, 1.1 }) do
      body:curve("iron", { 0, 0, z }, { 0.24, 0.325, z }, { 0, 0.65, z }, 0.02)
    end
    for _, bar in ipairs({ { 0.1, 0.2 }, { 0.1, 0.45 }, { 0.02, 0.63 } }) do
      body:limb("iron", { bar[1], bar[2], 0.17 }, { bar[1], bar[2], 1.1 }, 0.015)
    end
    body:box("bronze", { 0.05, 0.61, 0.62 }, { 0.025, 0.055, 0.065 }, nil, 0.015)
  end)
  for _ = 1, 20 do
    local at = around(dice:between(0, 360), dice:between(0.1, 0.38), 0.11)
    body:limb("straw", at, add(at, dice:spread(0.14, 0.14, 0.01)), 0.009)
  end
end

set_piece.single("cage", 0, function(body, dice)
  local materials = body.model.materials
  materials.skin = { color = "#d8a888", stain = "#a07860", blend = 0.02 }
  materials.shift = { color = "#c0b498", stain = "#786c54", bump = 0.6, blend = 0.04, gloss = 0 }
  cage(body, dice, 0)
  body:within({ at = { 0, 0, 0.1 }, turn = { 0, 0, 40 }, scale = 1.15 }, function()
    body:curve("shift", { -0.14, 0, 0.12 }, { -0.2, 0, 0.35 }, { -0.07, 0, 0.47 }, 0.13, 0.12)
    body:ball("skin", { 0.05, 0, 0.62 }, { 0.085, 0.075, 0.095 }, { 0, 20, 0 })
    body:ball("leather", { 0.015, 0, 0.655 }, { 0.095, 0.088, 0.085 })
    body:both_sides(function()
      body:ball("hollow", { 0.125, 0.032, 0.615 }, 0.012)
      body:limb("shift", { -0.1, 0.08, 0.1 }, { 0.14, 0.08, 0.38 }, 0.075, 0.055)
      body:limb("skin", { 0.15, 0.08, 0.36 }, { 0.21, 0.07, 0.05 }, 0.045, 0.032)
      body:limb("skin", { 0.2, 0.07, 0.03 }, { 0.3, 0.08, 0.02 }, 0.032, 0.022)
      body:limb("shift", { -0.05, 0.14, 0.48 }, { 0.08, 0.18, 0.33 }, 0.05, 0.04)
      body:limb("skin", { 0.08, 0.18, 0.33 }, { 0.23, 0.01, 0.28 }, 0.033, 0.027)
    end)
  end)
end)

set_piece.single("open_cage", 0, function(body, dice)
  cage(body, dice, 125)
  forms.chain(body, "iron", { { 0, 0, 0.13 }, { 0.5, 0.05, 0.2 }, { 0.72, 0.2, 0.02 } }, 9)
end)

set_piece.single("atlas_table", 24, function(body, dice)
  local materials = body.model.materials
  materials.chart =
    { color = "#e0cc9c", stain = "#588890", stained = 0.45, grain = { 5, 5, 5 }, bump = 0, gloss = 0 }
  body:box("planks", { 0, 0, 0.66 }, { 0.46, 0.72, 0.04 }, nil, 0.015)
  body:box("timber", { 0, 0, 0.57 }, { 0.39, 0.65, 0.06 })
  body:box("chart", { 0.06, 0.06, 0.705 }, { 0.33, 0.48, 0.006 })
  body:both_sides(function()
    for _, x in ipairs({ -0.35, 0.35 }) do
      body:within({ at = { x, 0.6, 0 } }, function()
        forms.turned(body, "timber", { { 0.075, 0 }, { 0.04, 0.12 }, { 0.08, 0.4 }, { 0.05, 0.55 } })
      end)
      body:box("brass", { x * 1.2, 0.68, 0.66 }, { 0.05, 0.05, 0.048 }, nil, 0.012)
    end
  end)
  for _, y in ipairs({ -0.43, 0.55 }) do
    body:limb("parchment", { -0.28, y, 0.735 }, { 0.4, y, 0.735 }, 0.036)
  end
  local route = { { 0.26, 0.38, 0.715 }, { 0.05, 0.24, 0.715 }, { 0.22, 0, 0.715 }, { 0, -0.22, 0.715 } }
  forms.zigzag(body, "drapery", route, 0.012)
  for _, stop in ipairs(route) do
    scenery.gem(body, "cyan_glow", add(stop, { 0, 0, 0.04 }), 0.04)
  end
  body:within({ at = { -0.27, -0.5, 0.7 } }, function()
    forms.turned(body, "brass", { { 0.12, 0 }, { 0.035, 0.07 }, { 0.03, 0.2 } })
    body:ball("cyan_glow", { 0, 0, 0.42 }, 0.075)
    for _, turn in ipairs({ { 0, 90, 0 }, { 25, 10, 0 }, { -55, 20, 0 } }) do
      body:ring("brass", { 0, 0, 0.42 }, 0.22, 0.016, turn)
    end
  end)
  body:within({ at = { -0.3, 0.15, 1 } }, function()
    body:around(3, function()
      body:limb("brass", { 0, 0, 0 }, { 0.11, 0, -0.3 }, 0.011)
    end)
    body:limb("brass", { 0.05, -0.16, -0.04 }, { -0.04, 0.1, 0.07 }, 0.022, 0.032)
    body:limb("leather", { -0.03, 0.06, 0.055 }, { -0.08, 0.24, 0.13 }, 0.042, 0.048)
  end)
  pieces.candles(body, { -0.34, 0.58, 0.71 })
  forms.books(body, dice, { 0.5, -0.35, 0 }, 3)
end)
