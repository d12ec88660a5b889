-- The props of the ruins: a pillar, a statue and a broken arch.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local stonework = require("art.props.stonework")

---A fluted drum of a column, standing on the origin.
---@param body art.Builder
---@param height number
local function drum(body, height)
  body:cylinder("dark_stone", { 0, 0, height / 2 }, { 0.21, 0.21, height / 2 - 0.008 })
  body:around(11, function()
    body:box("dark_stone", { 0.2, 0, height / 2 }, { 0.05, 0.036, height / 2 - 0.008 }, nil, 0.02)
  end)
end

---@return exile.ModelFields
local function ruined_pillar()
  local dice = Dice.new(7)
  local body = Builder.new({ headings = { 0, 2 } })
  body:box("dark_stone", { 0, 0, 0.1 }, { 0.38, 0.38, 0.1 }, nil, 0.04)
  body:ring("dark_stone", { 0, 0, 0.25 }, 0.26, 0.06)
  for course = 0, 3 do
    body:within({ at = { course * 0.012, 0, 0.28 + course * 0.48 }, turn = dice:spread(1, 1, 9) }, function()
      drum(body, 0.48)
    end)
  end
  body:slab("dark_stone", { 0.14, 0.06, 2.24 }, { 0.55, 0.55, 0.26 }, { -14, 34, 0 }).role = "carve"
  body:slab("dark_stone", { 0.12, 0.3, 0.72 }, { 0.15, 0.15, 0.13 }, { 30, 20, 0 }).role = "carve"
  body:cylinder("obsidian", { 0.02, 0, 1.24 }, { 0.268, 0.268, 0.11 })
  body:within({ at = { 0.02, 0, 1.24 } }, function()
    body:ring("bronze", { 0, 0, 0.12 }, 0.265, 0.018)
    body:ring("bronze", { 0, 0, -0.12 }, 0.265, 0.018)
    body:around(7, function(sign)
      scenery.rune(body, "purple_glow", sign, { at = { 0.272, 0, 0 }, scale = 0.07 })
    end)
  end)
  body:within({ at = { 0.42, -0.38, 0.19 }, turn = { 84, 0, 25 }, scale = 0.9 }, function()
    drum(body, 0.42)
  end)
  scenery.rubble(body, "dark_stone", dice, { count = 11, inner = 0.42, radius = 0.66, size = 0.13 })
  return body.model
end

---The right wing of the statue, half spread from a shoulder at the origin.
---@param body art.Builder
local function wing(body)
  local wrist = { -0.12, 0.36, 0.55 }
  body:curve("carved_stone", { 0, 0, 0 }, { -0.14, 0.28, 0.1 }, wrist, 0.06, 0.036)
  body:curve("carved_stone", wrist, { -0.1, 0.36, 0.7 }, { -0.04, 0.26, 0.76 }, 0.03, 0.004)
  local last = { -0.05, 0, -0.3 }
  for _, tip in ipairs({ { -0.18, 0.32, -0.5 }, { -0.12, 0.58, -0.36 }, { 0, 0.74, 0 } }) do
    body:limb("carved_stone", wrist, { tip[1], tip[2] + 0.01, tip[3] - 0.12 }, 0.03, 0.008)
    body:sheet("membrane", wrist, last, tip)
    last = tip
  end
  body:sheet("membrane", wrist, { 0, 0, 0 }, { -0.05, 0, -0.3 })
end

---A winged fiend that crouches on the origin.
---@param body art.Builder
local function fiend(body)
  body:limb("carved_stone", { -0.14, 0, 0.24 }, { 0.02, 0, 0.64 }, 0.12, 0.17)
  body:limb("carved_stone", { 0.02, 0, 0.72 }, { 0.16, 0, 0.88 }, 0.1, 0.07)
  body:curve("carved_stone", { -0.2, 0, 0.15 }, { -0.3, 0.62, 0.05 }, { 0.1, 0.4, -0.3 }, 0.055, 0.012)
  body:both_sides(function()
    body:ball("carved_stone", { 0.13, 0.09, 0.64 }, { 0.08, 0.1, 0.085 })
    body:ball("carved_stone", { 0.04, 0.22, 0.72 }, 0.1)
    body:limb("carved_stone", { 0.04, 0.24, 0.68 }, { 0.14, 0.24, 0.4 }, 0.072, 0.05)
    body:limb("carved_stone", { 0.14, 0.24, 0.4 }, { 0.26, 0.1, 0.07 }, 0.062, 0.036)
    anatomy.claws(body, "carved_stone", { 0.26, 0.1, 0.05 }, 0.15, 0.8)
    body:limb("carved_stone", { -0.14, 0.1, 0.22 }, { 0.12, 0.35, 0.36 }, 0.105, 0.065)
    body:limb("carved_stone", { 0.12, 0.35, 0.36 }, { -0.04, 0.27, 0.06 }, 0.058, 0.04)
    anatomy.claws(body, "carved_stone", { 0, 0.27, 0.05 }, 0.22, 0.25)
    body:within({ at = { -0.1, 0.12, 0.72 } }, function()
      wing(body)
    end)
  end)
  body:within({ at = { 0.2, 0, 0.96 }, turn = { 0, 12, 0 }, scale = 1.3 }, function()
    anatomy.skull(body, "carved_stone", "purple_glow")
    body:both_sides(function()
      body:limb("carved_stone", { 0.115, 0.01, 0.03 }, { 0.08, 0.08, 0.07 }, 0.014)
      body:curve("obsidian", { 0.02, 0.07, 0.07 }, { 0, 0.24, 0.1 }, { 0.04, 0.15, 0.3 }, 0.036, 0.003)
    end)
  end)
end

---@return exile.ModelFields
local function fiend_statue()
  local dice = Dice.new(71)
  local membrane = { color = "#544e60", stain = "#34303e", bump = 0.6, cracks = 0.5 }
  local body = Builder.new({ headings = { 0, 2 }, materials = { membrane = membrane } })
  body:box("dark_stone", { 0, 0, 0.08 }, { 0.46, 0.46, 0.08 }, nil, 0.035)
  body:box("dark_stone", { 0, 0, 0.4 }, { 0.32, 0.32, 0.26 }, nil, 0.03)
  body:box("dark_stone", { 0, 0, 0.7 }, { 0.35, 0.35, 0.06 }, nil, 0.025).taper = 1.14
  scenery.rune(body, "purple_glow", 2, { at = { 0.33, 0, 0.38 }, scale = 0.13 })
  body:within({ at = { 0, 0, 0.76 }, scale = 1.1 }, function()
    fiend(body)
  end)
  scenery.rubble(body, "dark_stone", dice, { count = 8, inner = 0.52, radius = 0.68, size = 0.1 })
  return body.model
end

---@return exile.ModelFields
local function broken_arch()
  local dice = Dice.new(73)
  local body = Builder.new({ headings = { 0, 2 } })
  body:both_sides(function(side)
    local is_standing = side == "right"
    body:within({ at = { 0, 0.66, 0 } }, function()
      stonework.pier(body, "dark_stone", dice, { courses = is_standing and 4 or 2, width = 0.17 })
      scenery.rubble(body, "dark_stone", dice, { count = 8, inner = 0.25, radius = 0.42, size = 0.14 })
    end)
  end)
  body:within({ at = { 0, 0, 1.5 } }, function()
    stonework.haunch(body, "dark_stone", dice, 0.66, 6)
  end)
  body:slab("dark_stone", { 0, -0.68, 0.97 }, { 0.16, 0.15, 0.11 }, { 16, 8, 0 }).taper = 0.6
  body:box("dark_stone", { 0.34, -0.22, 0.1 }, { 0.17, 0.13, 0.14 }, { 20, 12, 35 }, 0.03)
  body:box("dark_stone", { -0.1, -0.12, 0.08 }, { 0.17, 0.13, 0.14 }, { -14, 25, -20 }, 0.03)
  scenery.rune(body, "purple_glow", 3, { at = { 0.195, 0.66, 1.05 }, scale = 0.1 })
  pieces.chain(body, { { 0, 0.05, 2.08 }, { 0, 0.05, 1.8 }, { 0, 0.05, 1.5 } }, 8)
  pieces.skull(body, { at = { 0, 0.05, 1.42 }, turn = { 10, 0, 30 } }, "purple_glow")
  return body.model
end

exile.define.model("ruined_pillar", ruined_pillar())
exile.define.model("fiend_statue", fiend_statue())
exile.define.model("broken_arch", broken_arch())
