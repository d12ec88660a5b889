-- The props of the mine: timber, a cart, ore crystals and crates.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local carpentry = require("art.props.carpentry")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")

---@return art.Builder
local function builder()
  return Builder.new({
    headings = { 0, 2 },
    materials = {
      crystal = {
        color = "#3494d0",
        stain = "#14307c",
        grain = { 6, 6, 3 },
        bump = 0.05,
        gloss = 1,
        metal = 0.3,
        glow = 0.22,
        vary = 0.45,
        cracks = 0.3,
      },
      rust = { color = "#5c5a5c", stain = "#6c3a20", stained = 0.5, bump = 0.4, gloss = 0.35, metal = 0.4 },
      sacking = { color = "#94805c", stain = "#5c4c34", bump = 0.6, blend = 0.08, rough = 0.02, gloss = 0 },
    },
  })
end

---A pick that stands on its haft.
---@param body art.Builder
---@param transform art.Transform
local function pick(body, transform)
  body:within(transform, function()
    body:limb("timber", { 0, 0, 0 }, { 0, 0, 0.78 }, 0.02, 0.025)
    body:both_sides(function()
      body:curve("steel", { 0, 0, 0.74 }, { 0, 0.14, 0.75 }, { 0, 0.27, 0.65 }, 0.032, 0.004)
    end)
  end)
end

---A pit prop: two posts and a beam, with a lantern.
---@return exile.ModelFields
local function mine_timber()
  local dice = Dice.new(3)
  local body = builder()
  body:both_sides(function()
    body:box("timber", { 0, 0.6, 0.95 }, { 0.1, 0.1, 0.96 }, { 2.5, 0, dice:between(-12, 12) }, 0.025)
    body:box("timber", { 0, 0.36, 1.63 }, { 0.055, 0.055, 0.32 }, { 45, 0, 0 }, 0.012)
    for _, z in ipairs({ 0.35, 1.4, 1.75 }) do
      body:box("rust", { 0, 0.64 - z * 0.044, z }, { 0.115, 0.115, 0.032 }, nil, 0.012)
      body:ball("steel", { 0.118, 0.64 - z * 0.044, z }, 0.017)
    end
    body:within({ at = { 0, 0.62, 0 } }, function()
      scenery.rubble(body, "rubble", dice, { count = 9, inner = 0.1, radius = 0.3, size = 0.16 })
    end)
  end)
  body:box("planks", { 0, 0, 1.96 }, { 0.125, 0.86, 0.1 }, { 2, 0, 0 }, 0.025)
  for _, y in ipairs({ -0.62, -0.4, 0.12, 0.55 }) do
    body:box(
      "planks",
      { 0, y, 2.08 + y * 0.035 },
      { dice:between(0.24, 0.36), 0.08, 0.02 },
      dice:spread(3, 5, 14)
    )
  end
  pieces.chain(body, { { 0.1, 0.05, 1.9 }, { 0.1, 0.05, 1.75 }, { 0.1, 0.05, 1.6 } }, 4)
  pieces.lantern(body, "ember_glow", { 0.1, 0.05, 1.6 })
  pick(body, { at = { 0.42, -0.55, 0 }, turn = { 0, -20, 0 } })
  return body.model
end

---@return exile.ModelFields
local function mine_cart()
  local dice = Dice.new(61)
  local body = builder()
  for sleeper = -2, 2 do
    body:box("planks", { sleeper * 0.36, 0, 0.02 }, { 0.07, 0.44, 0.03 }, dice:spread(1, 2, 7), 0.012)
  end
  body:box("planks", { 0, 0, 0.52 }, { 0.38, 0.23, 0.22 }, nil, 0.015).taper = 1.25
  body:box("hollow", { 0, 0, 0.76 }, { 0.42, 0.24, 0.1 }).role = "carve"
  body:box("rust", { 0, 0, 0.31 }, { 0.4, 0.25, 0.035 }, nil, 0.01)
  body:both_sides(function()
    body:box("iron", { dice:between(-0.08, 0.08), 0.29, 0.075 }, { 0.85, 0.018, 0.028 })
    body:box("rust", { 0, 0.285, 0.74 }, { 0.5, 0.026, 0.03 }, nil, 0.008)
    for _, way in ipairs({ -1, 1 }) do
      body:box("rust", { way * 0.475, 0.14, 0.74 }, { 0.026, 0.15, 0.03 }, nil, 0.008)
      body:limb("rust", { way * 0.375, 0.228, 0.32 }, { way * 0.47, 0.283, 0.73 }, 0.03)
      body:box("rust", { way * 0.14, 0.262, 0.52 }, { 0.03, 0.01, 0.21 }, { -7.5, 0, 0 })
      body:within({ at = { way * 0.24, 0.3, 0.24 }, turn = { 90, 0, 0 } }, function()
        body:ring("iron", { 0, 0, 0 }, 0.125, 0.025)
        body:ball("steel", { 0, 0, 0 }, 0.04)
        body:around(6, function()
          body:limb("iron", { 0, 0, 0 }, { 0.12, 0, 0 }, 0.013)
        end)
      end)
    end
  end)
  for _, x in ipairs({ -0.22, 0, 0.22 }) do
    body:within({ at = { x, 0, 0.74 - math.abs(x) * 0.2 } }, function()
      scenery.rubble(body, "dark_stone", dice, { count = 9, radius = 0.17, size = 0.14 })
    end)
    pieces.crystals(
      body,
      "crystal",
      dice,
      { at = { x, x * 0.3, 0.76 }, turn = dice:tumble(25), scale = 0.28 }
    )
  end
  scenery.rubble(body, "dark_stone", dice, { count = 7, inner = 0.5, radius = 0.7, size = 0.09 })
  return body.model
end

---@return exile.ModelFields
local function ore_crystals()
  local dice = Dice.new(63)
  local body = builder()
  body:slab("dark_stone", { -0.08, -0.05, 0.12 }, { 0.4, 0.38, 0.2 }, { 8, -8, 0 }).taper = 0.7
  scenery.rubble(body, "dark_stone", dice, { count = 14, inner = 0.25, radius = 0.55, size = 0.19 })
  pieces.crystals(body, "crystal", dice, { at = { -0.05, -0.05, 0.15 }, turn = { 8, 0, 0 }, scale = 1.35 })
  pieces.crystals(body, "cyan_glow", dice, { at = { 0.26, 0.12, 0.2 }, turn = { -10, 25, 0 }, scale = 0.3 })
  pieces.crystals(body, "cyan_glow", dice, { at = { 0.2, -0.36, 0.12 }, turn = { 25, 15, 0 }, scale = 0.26 })
  pieces.crystals(body, "crystal", dice, { at = { 0.1, 0.42, 0.05 }, turn = { -20, 0, 0 }, scale = 0.58 })
  pieces.crystals(body, "crystal", dice, { at = { 0.44, -0.1, 0.03 }, turn = { 0, 22, 0 }, scale = 0.42 })
  return body.model
end

---@return exile.ModelFields
local function crates()
  local body = builder()
  for _, transform in ipairs({
    { at = { -0.25, -0.3, 0 }, turn = { 0, 0, 6 } },
    { at = { -0.22, 0.32, 0 }, turn = { 0, 0, -10 }, scale = 0.9 },
    { at = { -0.25, -0.14, 0.6 }, turn = { 0, 0, 24 }, scale = 0.78 },
  }) do
    body:within(transform, function()
      carpentry.crate(body)
    end)
  end
  body:within({ at = { 0.35, -0.32, 0 } }, function()
    carpentry.barrel(body, "planks")
  end)
  body:within({ at = { 0.3, 0.28, 0 }, turn = { 0, -12, 0 } }, function()
    body:ball("sacking", { 0, 0, 0.12 }, { 0.18, 0.2, 0.16 })
    body:limb("sacking", { 0, 0, 0.2 }, { 0, 0, 0.36 }, 0.13, 0.03)
    body:cylinder("sacking", { 0, 0, 0.44 }, { 0.025, 0.025, 0.035 }).taper = 2.6
    body:ring("leather", { 0, 0, 0.385 }, 0.05, 0.014)
  end)
  return body.model
end

exile.define.model("mine_timber", mine_timber())
exile.define.model("mine_cart", mine_cart())
exile.define.model("ore_crystals", ore_crystals())
exile.define.model("crates", crates())
