-- The landmarks and scenery of the burnt lands: the ashen waste, the glass desert and the cinder forge.

local anatomy = require("art.kit.anatomy")
local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local stonework = require("art.props.stonework")
local vector = require("art.kit.vector")

local around = vector.around

local ASH = { color = "#4c4e56", stain = "#34363c", bump = 0.5, blend = 0.1, rough = 0.02, gloss = 0 }
local SAND =
  { color = "#b48464", stain = "#a07058", grain = { 3, 14, 14 }, bump = 0.4, blend = 0.12, gloss = 0 }
local COLD_BONE = {
  color = "#ccd0d0",
  stain = "#646c7c",
  grain = { 7, 7, 3 },
  bump = 0.35,
  blend = 0.025,
  rough = 0.008,
  cracks = 0.5,
  vary = 0.12,
}

---@param body art.Builder
---@param joints art.Vector[] From the wrist to the tip.
---@param radius number
local function finger(body, joints, radius)
  for joint = 2, #joints - 1 do
    anatomy.long_bone(body, "cold_bone", joints[joint - 1], joints[joint], radius * (1.2 - joint * 0.1))
  end
  body:limb("cold_bone", joints[#joints - 1], joints[#joints], radius * 1.1, 0.012)
end

set_piece.landmark("titan_hand", 12, function(body, dice)
  body.model.materials.ash = ASH
  body.model.materials.cold_bone = COLD_BONE
  forms.drifts(body, "ash", dice, 1.1)
  body:around(9, function()
    local half = dice:between(0.2, 0.42)
    body:slab("basalt", { 0.62, 0, half * 0.6 }, { 0.15, 0.22, half }, { 0, dice:between(15, 40), 0 }).taper =
      0.5
  end)
  body:both_sides(function()
    anatomy.long_bone(body, "cold_bone", { 0.05, 0.2, -0.3 }, { -0.2, 0.16, 1.2 }, 0.125)
  end)
  for carpal = 0, 6 do
    local at = {
      -0.22,
      carpal % 4 * 0.17 - 0.26 + math.floor(carpal / 4) * 0.08,
      1.42 + math.floor(carpal / 4) * 0.14,
    }
    body:ball("cold_bone", at, { 0.12, 0.105, 0.1 }, dice:tumble(30))
  end
  for index, length in ipairs({ 0.78, 0.96, 1.04, 0.94 }) do
    local y = index - 2.5
    finger(body, {
      { -0.26, y * 0.13, 1.62 },
      { -0.5, y * 0.29, 1.62 + 0.72 * length },
      { -0.42, y * 0.46, 1.62 + 1.32 * length },
      { -0.08, y * 0.5, 1.62 + 1.72 * length },
      { 0.32, y * 0.44, 1.62 + 1.82 * length },
    }, 0.066)
  end
  finger(
    body,
    { { -0.16, 0.3, 1.48 }, { 0.05, 0.72, 1.75 }, { 0.3, 0.92, 2.15 }, { 0.48, 0.72, 2.5 } },
    0.078
  )
  body:within({ at = { -0.1, 0, 0.72 }, turn = { 8, -8, 0 } }, function()
    body:cylinder("black_iron", { 0, 0, 0 }, { 0.27, 0.43, 0.13 })
    for side = -1, 1, 2 do
      body:ring("iron", { 0, 0, side * 0.13 }, { 0.27, 0.43, 1 }, 0.03)
    end
    scenery.rune(body, "cyan_glow", 1, { at = { 0.28, 0, 0 }, scale = 0.085 })
  end)
  forms.chain(body, "iron", { { 0, -0.42, 0.7 }, { 0.3, -0.95, 0.55 }, { 0.8, -0.75, 0.08 } }, 6)
  body:ball("cyan_glow", { 0.15, 0, 2.3 }, 0.17)
  body:ball("cyan_fire", { 0.15, 0, 2.65 }, { 0.42, 0.42, 0.68 }).role = "flame"
end)

set_piece.scenery("titan_skull", function(body, dice)
  body.model.materials.ash = ASH
  body.model.materials.cold_bone = COLD_BONE
  body:within({ at = { -0.05, 0, 0.42 }, turn = { 14, -16, 0 }, scale = 4.8 }, function()
    anatomy.skull(body, "cold_bone")
    body:slab("hollow", { 0.02, -0.05, 0.1 }, { 0.05, 0.04, 0.04 }, { 20, 10, 30 }).role = "carve"
    body:ball("cyan_glow", { 0.015, -0.04, 0.068 }, { 0.025, 0.02, 0.008 })
    local crack =
      { { 0.05, -0.02, 0.096 }, { 0.07, 0.01, 0.085 }, { 0.05, 0.04, 0.09 }, { 0.08, 0.045, 0.055 } }
    forms.zigzag(body, "hollow", crack, 0.007)
  end)
  forms.drifts(body, "ash", dice, 0.72)
  scenery.rubble(body, "basalt", dice, { count = 8, inner = 0.55, radius = 0.78, size = 0.14 })
end)

---A spike of glass that leans away from the origin.
---@param body art.Builder
---@param dice art.Dice
---@param foot art.Vector
---@param tip art.Vector
---@param width number
local function shard(body, dice, foot, tip, width)
  forms.spanning(body, foot, tip, function(half)
    body:blade("glass", { 0, 0, 0 }, { width, width, half }, { 0, 0, dice:between(0, 90) })
  end)
end

set_piece.landmark("glass_spire", 0, function(body, dice)
  body.model.materials.sand = SAND
  forms.drifts(body, "sand", dice, 1.15)
  shard(body, dice, { -0.1, 0, -0.5 }, { -0.1, -0.1, 4 }, 0.36)
  for step = 1, 17 do
    local bearing = step * 137.5
    local height = 3.2 * 0.895 ^ step
    local foot = around(bearing, 0.15 + step * 0.028, -0.25)
    shard(body, dice, foot, around(bearing + 20, 0.8 + step * 0.03, height), 0.07 + height * 0.05)
  end
  for cluster = 0, 3 do
    pieces.crystals(body, "teal_glow", dice, { at = around(cluster * 55 - 80, 0.7, 0.05), scale = 0.4 })
  end
  -- The gems float on a helix, which ties them to the spire.
  for mote = 1, 9 do
    scenery.gem(
      body,
      "teal_glow",
      around(mote * 62, 0.95 - mote * 0.055, 1.7 + mote * 0.2),
      0.15 - mote * 0.008
    )
  end
  body:within({ at = { -0.1, -0.07, 2.6 }, turn = { 16, 10, 0 } }, function()
    body:ring("gilding", { 0, 0, 0 }, 0.62, 0.035)
    body:around(10, function()
      body:blade("gilding", { 0.7, 0, 0 }, { 0.02, 0.05, 0.1 }, { 0, 90, 0 })
    end)
  end)
  scenery.rubble(body, "sandstone", dice, { count = 12, inner = 0.8, radius = 1.1, size = 0.22 })
end)

set_piece.scenery("sunken_obelisk", function(body, dice)
  body.model.materials.sand = SAND
  body:within({ turn = { 8, -7, 0 } }, function()
    body:box("sandstone", { 0, 0, 0.1 }, { 0.34, 0.34, 0.2 }, nil, 0.03)
    body:box("sandstone", { 0, 0, 1 }, { 0.24, 0.24, 0.85 }, nil, 0.02).taper = 0.68
    body:box("gilding", { 0, 0, 1.86 }, { 0.18, 0.18, 0.03 })
    body:box("glass", { 0, 0, 2.07 }, { 0.16, 0.16, 0.18 }).taper = 0.05
    body:around(4, function(face)
      for row = 1, 3 do
        local at = { 0.245 - row * 0.017, 0, 0.3 + row * 0.4 }
        scenery.rune(body, "teal_glow", face + row, { at = at, turn = { 0, -3, 0 }, scale = 0.11 })
      end
    end)
  end)
  forms.drifts(body, "sand", dice, 0.6)
  pieces.crystals(body, "glass", dice, { at = { 0.36, 0.3, 0 }, scale = 0.45 })
end)

set_piece.landmark("great_crucible", 20, function(body, dice)
  body:within({ at = { -0.2, 0, 1.85 }, turn = { 0, 24, 0 } }, function()
    body:ball("black_iron", { 0, 0, -0.3 }, { 0.62, 0.62, 0.55 })
    forms.turned(body, "black_iron", { { 0.62, -0.3 }, { 0.7, 0.55 } })
    body:cylinder("basalt", { 0, 0, 0.6 }, { 0.6, 0.6, 0.2 }).role = "carve"
    body:cylinder("lava", { 0, 0, 0.44 }, { 0.6, 0.6, 0.05 }, { 0, -7, 0 })
    body:ring("black_iron", { 0, 0, 0.55 }, 0.68, 0.065)
    body:ring("bronze", { 0, 0, 0.2 }, 0.67, 0.035)
    body:ring("bronze", { 0, 0, -0.25 }, 0.63, 0.035)
    body:around(12, function(sign)
      body:ball("steel", { 0.685, 0, 0.36 }, 0.032)
      scenery.rune(body, "ember_glow", sign, { at = { 0.655, 0, -0.02 }, scale = 0.1 })
    end)
    body:limb("black_iron", { 0.6, 0, 0.46 }, { 0.88, 0, 0.52 }, 0.17, 0.1)
  end)
  body:curve("lava", { 0.5, 0, 2.14 }, { 0.98, 0, 2.15 }, { 0.88, 0, 0.2 }, 0.095, 0.055)
  body:both_sides(function()
    body:within({ at = { -0.2, 0.95, 0 } }, function()
      stonework.pier(body, "basalt", dice, { courses = 5, width = 0.19 })
      body:box("black_iron", { 0, 0, 1.9 }, { 0.23, 0.2, 0.14 }, nil, 0.04)
      forms.beam(body, "black_iron", { -0.1, 0, 2 }, { -0.25, -0.1, 3.1 }, 0.07)
      body:curve("black_iron", { -0.25, -0.1, 3.1 }, { -0.25, 0.25, 3.15 }, { -0.25, 0.2, 3.55 }, 0.08, 0.008)
    end)
    body:limb("bronze", { -0.2, 0.6, 1.88 }, { -0.2, 1.16, 1.88 }, 0.09)
    forms.chain(body, "iron", { { -0.45, 0.4, 3.05 }, { -0.48, 0.42, 2.8 }, { -0.45, 0.45, 2.5 } }, 4)
  end)
  forms.beam(body, "black_iron", { -0.45, -0.9, 3.1 }, { -0.45, 0.9, 3.1 }, 0.085)
  body:within({ at = { -0.45, 0, 3.15 }, turn = { 0, 90, 0 } }, function()
    body:ring("bronze", { 0, 0, 0.1 }, 0.24, 0.05)
    body:ball("ember_glow", { 0, 0, 0.1 }, { 0.13, 0.13, 0.05 })
    body:around(10, function()
      body:box("bronze", { 0.31, 0, 0.1 }, { 0.05, 0.04, 0.035 })
    end)
  end)
  body:within({ at = { 0.5, 0, 0 } }, function()
    stonework.ring(body, "basalt", dice, { count = 12, inner = 0.5, outer = 0.7, top = 0.28 })
    body:cylinder("lava", { 0, 0, 0.1 }, { 0.53, 0.53, 0.1 })
    scenery.rubble(body, "basalt", dice, { count = 6, radius = 0.42, size = 0.1, height = 0.17 })
  end)
  scenery.rubble(body, "basalt", dice, { count = 14, inner = 0.85, radius = 1.15, size = 0.17 })
end)

set_piece.scenery("slag_furnace", function(body, dice)
  forms.turned(body, "basalt", { { 0.5, 0 }, { 0.46, 0.6 }, { 0.26, 1.05 } })
  forms.turned(body, "black_iron", { { 0.22, 1 }, { 0.18, 1.6 }, { 0.26, 1.75 } })
  body:ball("basalt", { 0.45, 0, 0.3 }, { 0.24, 0.25, 0.3 }).role = "carve"
  body:ball("lava", { 0.2, 0, 0.28 }, { 0.17, 0.24, 0.27 })
  body:cylinder("lava", { 0, 0, 1.75 }, { 0.19, 0.19, 0.015 })
  for bar = -1, 1 do
    body:limb("black_iron", { 0.47, bar * 0.12, 0 }, { 0.44, bar * 0.12, 0.6 }, 0.022)
  end
  for _, band in ipairs({ { 0.46, 0.64 }, { 0.26, 1.06 }, { 0.25, 1.75 } }) do
    body:ring("iron", { 0, 0, band[2] }, band[1], 0.04)
  end
  body:around(6, function()
    body:limb("iron", { 0.47, 0.1, 0.64 }, { 0.26, 0.06, 1.06 }, 0.03)
  end)
  body:ball("lava", { 0.56, 0, 0 }, { 0.2, 0.14, 0.025 })
  scenery.rubble(body, "basalt", dice, { count = 10, inner = 0.52, radius = 0.7, size = 0.12 })
end)
