-- The landmarks and scenery of the cold lands: the frozen fords and the rime necropolis.

local anatomy = require("art.kit.anatomy")
local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local vector = require("art.kit.vector")

local add = vector.add

local STRAKES = 7

---The line of a plank on the right side of the wreck, from the break to the stem.
---@param strake integer Counted from the keel.
---@return art.Vector[]
local function strake_line(strake)
  local share = strake / STRAKES
  local beam = 0.62 * share ^ 0.55
  local z = share * 0.85
  return { { -1.1, beam, z }, { 0.6, beam * 1.15, z - 0.05 }, { 0.85 + share * 0.4, 0.02, z * 0.9 + 0.32 } }
end

---The fore half of a longship, with its keel along x.
---@param body art.Builder
---@param dice art.Dice
local function hull(body, dice)
  body:both_sides(function()
    for strake = 1, STRAKES do
      local line = strake_line(strake)
      for length = strake > 4 and math.floor(dice:between(1, 3)) or 1, 7 do
        forms.beam(
          body,
          "ship_oak",
          pieces.along(line, (length - 1) / 7),
          pieces.along(line, length / 7),
          0.068,
          0.03
        )
      end
    end
    local rail = strake_line(STRAKES + 0.6)
    body:curve(
      "snow",
      pieces.along(rail, 0.25),
      pieces.along({ rail[2], rail[2], rail[3] }, 0.4),
      rail[3],
      0.05
    )
    for rib = 0, 3 do
      local x = rib * 0.32 - 1
      body:curve("timber", { x, 0, 0.05 }, { x, 0.62, 0.15 }, { x, 0.56, 1.1 - rib * 0.06 }, 0.045, 0.03)
    end
    for shield = 1, 3 do
      local at = add(pieces.along(strake_line(STRAKES - 0.6), 0.14 + shield * 0.14), { 0, 0.06, 0 })
      body:within({ at = at, turn = { 90, 0, -shield * 7 } }, function()
        body:cylinder(shield == 2 and "parchment" or "drapery", { 0, 0, 0 }, { 0.17, 0.17, 0.018 })
        body:ring("iron", { 0, 0, 0 }, 0.17, 0.022)
        body:ball("steel", { 0, 0, 0 }, 0.06)
      end)
    end
  end)
  body:ball("snow", { -0.1, 0, 0.5 }, { 0.95, 0.42, 0.16 })
  body:curve("ship_oak", { -1, 0, 0 }, { 1.2, 0, -0.1 }, { 1.28, 0, 1.1 }, 0.07, 0.09)
  local neck = { { 1.28, 0, 1.1 }, { 1.25, 0, 1.6 }, { 1.55, 0, 1.65 } }
  body:curve("ship_oak", neck[1], neck[2], neck[3], 0.1, 0.085)
  for spine = 0, 4 do
    local at = pieces.along(neck, spine / 5)
    body:limb("bone", at, add(at, { -0.24, 0, 0.1 }), 0.05, 0.005)
  end
  body:within({ at = { 1.58, 0, 1.68 }, turn = { 0, 38, 0 }, scale = 1.6 }, function()
    anatomy.beast_skull(body, "bone", "cyan_glow")
    anatomy.beast_jaw(body, "bone")
  end)
end

set_piece.landmark("frozen_wreck", 62, function(body, dice)
  body.model.materials.ship_oak =
    { color = "#6c543e", stain = "#98a8b8", stained = 0.24, grain = { 4, 14, 14 }, bump = 0.5, vary = 0.4 }
  body.model.materials.sail =
    { color = "#b8bcb8", stain = "#6c7884", grain = { 6, 6, 2 }, blend = 0.04, gloss = 0 }
  body:within({ at = { 0.05, 0, -0.08 }, turn = { 6, -24, 0 } }, function()
    hull(body, dice)
  end)
  body:limb("timber", { -0.25, 0, 0.4 }, { -0.62, 0, 3.4 }, 0.075, 0.045)
  body:limb("rope", { -0.6, 0, 3.25 }, { 0.6, 0, 1.6 }, 0.013)
  body:within({ at = { -0.48, 0, 2.9 }, turn = { 0, 0, -50 } }, function()
    body:limb("timber", { 0, -0.72, 0 }, { 0, 0.72, 0 }, 0.04)
    body:limb("snow", { 0, -0.66, 0.04 }, { 0, 0.6, 0.04 }, 0.035)
    for stripe, length in ipairs({ 1.1, 1.45, 1.3, 0.8, 1.15 }) do
      body:within({ at = { 0.03, stripe * 0.24 - 0.72, 0 } }, function()
        pieces.hanging(body, stripe % 2 == 0 and "drapery" or "sail", dice, 0.21, length)
      end)
    end
    forms.icicles(body, dice, { 0.09, -0.7, 0 }, { 0.09, 0.7, 0 }, 0.35)
    pieces.lantern(body, "gold_glow", { 0.02, -0.74, -0.02 })
  end)
  forms.icicles(body, dice, { 0.2, -0.45, 0.85 }, { 0.7, -0.1, 1.3 }, 0.55)
  forms.drifts(body, "snow", dice, 1.15)
  body:ball("snow", { -0.75, -0.3, 0 }, { 0.55, 0.5, 0.3 })
  body:around(9, function()
    local turn = add(dice:spread(15, 15, 30), { 0, -30, 0 })
    body:slab("ice", { 0.92, 0, 0.1 }, { dice:between(0.2, 0.32), 0.22, 0.06 }, turn)
  end)
  pieces.crystals(body, "ice", dice, { at = { 0.7, 0, 0 }, scale = 0.95 })
end)

set_piece.single("snowy_fir", 0, function(body, dice)
  body.model.materials.needles =
    { color = "#2c4c48", stain = "#142428", grain = { 22, 22, 22 }, bump = 1, rough = 0.03, vary = 0.4 }
  body:limb("bark", { 0, 0, 0 }, { 0, 0, 2.5 }, 0.12, 0.02)
  for bough = 0, 69 do
    local share = bough / 70
    local length = (0.85 - share * 0.72) * dice:between(0.85, 1.1)
    body:within({ at = { 0, 0, 0.75 + share * 1.85 }, turn = { 0, 28, bough * 137.5 } }, function()
      body:ball("snow", { length * 0.62, 0, 0.045 }, { length * 0.3, length * 0.13, 0.035 })
      for twig = -2, 2 do
        local tip = { length * (1.08 - math.abs(twig) * 0.13), twig * length * 0.15, -0.02 }
        body:limb("needles", { length * 0.3, 0, 0 }, tip, 0.05, 0.012)
      end
    end)
  end
  body:limb("snow", { 0, 0, 2.55 }, { 0, 0, 2.8 }, 0.05, 0.01)
  forms.drifts(body, "snow", dice, 0.42)
end)

---A crowned skeleton 1 tall in a shroud, with its hands on a sword.
---@param body art.Builder
local function dead_king(body)
  for fold = -3, 3 do
    body:limb("tombstone", { 0, fold * 0.036, 0.72 }, { 0.01, fold * 0.026, 0.03 }, 0.04, 0.026)
  end
  body:both_sides(function()
    body:ball("steel", { 0.02, 0.125, 0.74 }, { 0.055, 0.06, 0.045 })
    body:limb("bone", { 0.04, 0.14, 0.7 }, { 0.06, 0.14, 0.57 }, 0.018)
    body:limb("bone", { 0.06, 0.14, 0.57 }, { 0.09, 0.01, 0.6 }, 0.016, 0.022)
  end)
  body:box("gilding", { 0.085, 0, 0.53 }, { 0.012, 0.09, 0.012 })
  body:limb("gilding", { 0.09, 0, 0.53 }, { 0.09, 0, 0.67 }, 0.012, 0.018)
  body:blade("aurora_glow", { 0.075, 0, 0.29 }, { 0.008, 0.03, 0.25 }, { 180, 0, 0 })
  body:within({ at = { 0.03, 0, 0.86 }, turn = { 0, -10, 0 }, scale = 0.72 }, function()
    anatomy.skull(body, "bone", "aurora_glow")
    body:ring("gilding", { 0, 0, 0.07 }, 0.1, 0.016)
    body:around(8, function()
      body:limb("gilding", { 0.1, 0, 0.07 }, { 0.125, 0, 0.2 }, 0.02, 0.003)
    end)
  end)
end

set_piece.landmark("ice_sarcophagus", 18, function(body, dice)
  body:box("tombstone", { 0, 0, 0.09 }, { 0.8, 0.85, 0.09 }, nil, 0.03)
  body:box("tombstone", { -0.1, 0, 0.27 }, { 0.62, 0.68, 0.09 }, nil, 0.03)
  body:within({ at = { 0.1, 0, 0.34 }, turn = { 0, -10, 0 } }, function()
    local outline = { { 0, 0.32, 0.05 }, { 0, 0.56, 1.75 }, { 0, 0.3, 2.5 }, { 0, 0, 2.5 } }
    body:box("basalt", { -0.2, 0, 0.88 }, { 0.1, 0.32, 0.88 }).taper = 1.7
    body:box("basalt", { -0.2, 0, 2.12 }, { 0.17, 0.55, 0.38 }).taper = 0.55
    body:both_sides(function()
      for corner = 2, #outline do
        local from, to = outline[corner - 1], outline[corner]
        forms.beam(body, "tombstone", add(from, { -0.1, 0, 0 }), add(to, { -0.1, 0, 0 }), 0.07, 0.24)
        body:limb("aurora_glow", add(from, { 0.15, 0, 0 }), add(to, { 0.15, 0, 0 }), 0.014)
      end
      body:limb("snow", { -0.1, 0, 2.58 }, { -0.1, 0.28, 2.56 }, 0.1, 0.07)
    end)
    body:within({ at = { 0, 0, 0.05 }, scale = 2.2 }, function()
      dead_king(body)
    end)
    forms.icicles(body, dice, { 0.15, -0.3, 2.48 }, { 0.15, 0.3, 2.48 }, 0.22)
  end)
  for spike = -4, 4 do
    local foot = { -0.55, spike * 0.1, 0 }
    local tip =
      { -0.7 + math.abs(spike) * 0.08, spike * 0.3, (3.9 - math.abs(spike) * 0.5) * dice:between(0.9, 1) }
    forms.spanning(body, foot, tip, function(half)
      body:blade("ice", { 0, 0, 0 }, { 0.22, 0.22, half }, { 0, 0, dice:between(0, 90) })
    end)
  end
  body:both_sides(function()
    pieces.crystals(body, "ice", dice, { at = { 0.35, 0.55, 0.2 }, scale = dice:between(0.7, 1.1) })
    body:ball("snow", { 0.72, 0.7, 0.1 }, { 0.28, 0.3, 0.14 })
    body:ball("snow", { 0.1, 0.9, 0.02 }, { 0.5, 0.22, 0.16 })
  end)
  pieces.candles(body, { 0.66, 0.1, 0.19 })
end)

set_piece.scenery("rimed_graves", function(body, dice)
  body:within({ at = { -0.25, -0.25, 0 }, turn = { 5, -4, 0 } }, function()
    body:box("tombstone", { 0, 0, 0.14 }, { 0.18, 0.22, 0.14 }, nil, 0.03)
    body:box("tombstone", { 0, 0, 0.85 }, { 0.075, 0.13, 0.6 }, nil, 0.02).taper = 0.7
    body:ring("tombstone", { 0, 0, 1.42 }, 0.2, 0.06, { 0, 90, 0 })
    scenery.gem(body, "aurora_glow", { 0.04, 0, 1.42 }, 0.13)
    body:ball("snow", { 0, 0, 1.66 }, { 0.08, 0.15, 0.05 })
    scenery.rune(body, "aurora_glow", 0, { at = { 0.07, 0, 0.8 }, scale = 0.11 })
  end)
  body:within({ at = { -0.2, 0.32, 0 }, turn = { -9, -6, 8 } }, function()
    body:box("tombstone", { 0, 0, 0.3 }, { 0.06, 0.22, 0.3 }, nil, 0.02)
    body:cylinder("tombstone", { 0, 0, 0.6 }, { 0.22, 0.22, 0.06 }, { 0, 90, 0 })
    body:ball("snow", { 0, 0, 0.8 }, { 0.08, 0.16, 0.05 })
    pieces.skull(body, { at = { 0.03, 0, 0.55 }, scale = 0.8 }, "aurora_glow")
  end)
  body:box("tombstone", { 0.25, -0.22, 0.1 }, { 0.36, 0.2, 0.1 }, nil, 0.03)
  body:box("tombstone", { 0.28, -0.18, 0.23 }, { 0.39, 0.23, 0.035 }, { 0, 0, 10 }, 0.02)
  body:ball("snow", { 0.2, -0.2, 0.26 }, { 0.26, 0.16, 0.04 })
  pieces.crystals(body, "ice", dice, { at = { 0.25, 0.35, 0 }, scale = 0.4 })
  forms.drifts(body, "snow", dice, 0.58)
end)
