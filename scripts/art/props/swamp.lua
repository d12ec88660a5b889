-- The props of the swamp: a stump, glowing mushrooms and a sunken idol.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

---@return art.Builder
local function builder()
  return Builder.new({
    headings = { 0, 2 },
    materials = {
      reed = { color = "#5c6c38", stain = "#344424", gloss = 0.1, vary = 0.4 },
      bracket = { color = "#b08850", stain = "#644024", grain = { 16, 16, 16 }, rough = 0.015, vary = 0.2 },
      stalk = { color = "#a4b49c", stain = "#4c6058", grain = { 22, 22, 4 }, bump = 0.6, blend = 0.05 },
      cap = { color = "#24646c", stain = "#142c40", bump = 0.5, blend = 0.08, rough = 0.015, gloss = 0.6 },
      spores = { color = "#58f0c0", stain = "#20a8a0", grain = { 30, 30, 30 }, glow = 0.9 },
    },
  })
end

---@return exile.ModelFields
local function swamp_stump()
  local dice = Dice.new(31)
  local body = builder()
  tree_parts.stump(body, "swamp_wood", dice, 0.32, 1.45)
  for shelf = 1, 8 do
    local at = vector.around(shelf % 2 * 100 + dice:between(-25, 25), 0.32, 0.2 + shelf * 0.06)
    local width = dice:between(0.07, 0.13)
    body:ball("bracket", at, { width, width, 0.022 }, dice:tumble(8))
  end
  for _ = 1, 6 do
    body:ball("moss", vector.around(dice:between(0, 360), 0.38, 0.06), { 0.16, 0.14, 0.1 }, dice:tumble(20))
  end
  pieces.tuft(body, "reed", dice, { 0.35, -0.5, 0 }, 0.6)
  pieces.tuft(body, "reed", dice, { -0.25, 0.55, 0 }, 0.45)
  return body.model
end

---A mushroom 1 tall that leans along x.
---@param body art.Builder
---@param dice art.Dice
local function mushroom(body, dice)
  body:curve("stalk", { 0, 0, 0 }, { -0.06, 0, 0.5 }, { 0.16, 0, 0.9 }, 0.085, 0.045)
  body:ball("stalk", { 0.035, 0, 0.58 }, { 0.095, 0.095, 0.02 }, { 0, 12, 0 })
  body:within({ at = { 0.16, 0, 0.9 }, turn = { 0, 10, 0 } }, function()
    body:ball("spores", { 0, 0, -0.025 }, { 0.325, 0.325, 0.045 })
    body:ball("cap", { 0, 0, 0.02 }, { 0.33, 0.33, 0.065 })
    body:ball("cap", { 0, 0, 0.08 }, { 0.19, 0.19, 0.12 })
    for spot = 1, 12 do
      local distance = 0.08 * math.sqrt(spot)
      local at = vector.around(spot * 137.5, distance, 0.235 - distance * 0.6)
      body:ball("spores", at, dice:between(0.012, 0.026))
    end
  end)
end

---@return exile.ModelFields
local function glow_mushrooms()
  local dice = Dice.new(33)
  local body = builder()
  body:ball("moss", { 0, 0, -0.02 }, { 0.45, 0.45, 0.11 })
  for index, size in ipairs({ 1.3, 0.85, 0.62, 0.45, 0.34, 0.26, 0.22, 0.18 }) do
    local angle = 75 + index * 137.5
    local at = vector.around(angle, 0.04 + index * 0.055, 0)
    body:within({ at = at, turn = { 0, 0, angle }, scale = size }, function()
      mushroom(body, dice)
    end)
  end
  pieces.tuft(body, "reed", dice, { -0.1, 0.42, 0 }, 0.35)
  return body.model
end

---A crowned head about the origin, 1.6 tall.
---@param body art.Builder
local function idol_head(body)
  body:box("mossy_stone", { 0, 0, 0 }, { 0.36, 0.4, 0.66 }, nil, 0.15)
  body:box("mossy_stone", { 0, 0, 0.56 }, { 0.43, 0.47, 0.08 }, nil, 0.06)
  body:box("mossy_stone", { 0.4, 0, 0.04 }, { 0.14, 0.13, 0.2 }, { 0, -8, 0 }, 0.04).taper = 0.4
  body:box("hollow", { 0.4, 0, -0.35 }, { 0.16, 0.22, 0.07 }).role = "carve"
  body:curve("mossy_stone", { 0.33, -0.27, -0.34 }, { 0.46, 0, -0.17 }, { 0.33, 0.27, -0.34 }, 0.042)
  body:curve("mossy_stone", { 0.33, -0.26, -0.42 }, { 0.47, 0, -0.5 }, { 0.33, 0.26, -0.42 }, 0.05)
  body:both_sides(function()
    body:ball("hollow", { 0.36, 0.19, 0.17 }, { 0.11, 0.115, 0.075 }, { 14, 0, 0 }).role = "carve"
    body:ball("green_glow", { 0.3, 0.19, 0.16 }, { 0.04, 0.055, 0.032 }, { 14, 0, 0 })
    body:box("mossy_stone", { 0.35, 0.2, 0.3 }, { 0.08, 0.19, 0.045 }, { 14, 0, 0 }, 0.03)
    body:ball("mossy_stone", { 0.28, 0.24, -0.04 }, { 0.12, 0.13, 0.1 })
    body:box("mossy_stone", { 0, 0.43, 0.08 }, { 0.1, 0.06, 0.24 }, nil, 0.04)
    body:ring("bronze", { 0.02, 0.48, -0.22 }, 0.11, 0.028, { 90, 0, 50 })
    body:limb("fossil", { 0.37, 0.15, -0.44 }, { 0.45, 0.19, -0.2 }, 0.04, 0.008)
  end)
  for plume = -2, 2 do
    local half = 0.24 - math.abs(plume) * 0.05
    local at = { 0.3 - math.abs(plume) * 0.06, plume * 0.19, 0.6 + half }
    body:box("mossy_stone", at, { 0.07, 0.09, half }, { -plume * 9, 0, plume * 14 }, 0.03).taper = 0.7
  end
  body:ball("moss", { -0.08, 0.05, 0.66 }, { 0.3, 0.34, 0.09 })
end

---@return exile.ModelFields
local function sunken_idol()
  local dice = Dice.new(35)
  local body = builder()
  body:within({ at = { 0, 0, 0.56 }, turn = { 9, -14, 0 } }, function()
    idol_head(body)
    for vine = 1, 3 do
      local x = -0.36 + vine * 0.14
      local tip = { dice:between(-0.5, 0.2), dice:between(0.55, 0.8), -0.75 }
      body:curve("swamp_wood", { x, 0.3, 0.68 }, { x - 0.1, 0.62, 0.6 }, tip, 0.016, 0.03)
    end
  end)
  for _ = 1, 9 do
    body:ball("moss", vector.around(dice:between(0, 360), 0.46, 0), { 0.2, 0.16, 0.08 }, dice:tumble(10))
  end
  scenery.rubble(body, "mossy_stone", dice, { count = 6, inner = 0.55, radius = 0.75, size = 0.14 })
  pieces.tuft(body, "reed", dice, { 0.3, -0.58, 0 }, 0.65)
  return body.model
end

exile.define.model("swamp_stump", swamp_stump())
exile.define.model("glow_mushrooms", glow_mushrooms())
exile.define.model("sunken_idol", sunken_idol())
