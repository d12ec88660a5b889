-- Trees that stand alone.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local scenery = require("art.kit.scenery")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

local add = vector.add

---A builder with the materials that foliage needs.
---@param shade string
---@param leaf string
---@param sunlit string
---@return art.Builder
local function leafy(shade, leaf, sunlit)
  return Builder.new({
    headings = { 0, 2 },
    materials = {
      shade = { color = shade, grain = { 13, 13, 13 }, bump = 1.2, rough = 0.09, gloss = 0 },
      leaf = { color = leaf, stain = shade, grain = { 3, 3, 3 }, gloss = 0.05, vary = 0.4 },
      sunlit_leaf = { color = sunlit, stain = leaf, grain = { 3, 3, 3 }, gloss = 0.1, vary = 0.35 },
    },
  })
end

---Boughs that spread from the top of a trunk, around a leader that goes on up.
---@param body art.Builder
---@param wood string
---@param dice art.Dice
---@param bough art.Branch The leader; the others are like it.
---@param at_tip? fun(tip: art.Vector)
local function crown(body, wood, dice, bough, at_tip)
  scenery.branch(body, wood, dice, bough, at_tip)
  for index = 1, 3 do
    scenery.branch(body, wood, dice, {
      from = add(bough.from, { 0, 0, -0.08 * index }),
      way = vector.unit(vector.around(index * 120 + 10, 1, dice:between(0.6, 1))),
      length = bough.length * dice:between(0.75, 0.9),
      radius = bough.radius * 0.85,
      forks = bough.forks,
    }, at_tip)
  end
end

---@return exile.ModelFields
local function dead_tree()
  local dice = Dice.new(41)
  local wood =
    { color = "#54463c", stain = "#261e1a", grain = { 18, 18, 3 }, bump = 1, blend = 0.03, gloss = 0 }
  local body = Builder.new({ headings = { 0, 2 }, materials = { twigs = wood } })
  local knee = { 0.16, -0.1, 0.6 }
  local fork = { -0.12, 0.08, 1.3 }
  tree_parts.buttress(body, "deadwood", dice, 0.13, knee)
  body:curve("deadwood", knee, { 0.26, -0.18, 1 }, fork, 0.1, 0.08)
  body:curve("deadwood", knee, { 0.3, -0.3, 0.7 }, { 0.38, -0.38, 0.92 }, 0.05, 0.025)
  crown(body, "twigs", dice, { from = fork, way = { 0, 0.2, 1 }, length = 0.56, radius = 0.072, forks = 3 })
  return body.model
end

---@return exile.ModelFields
local function blood_tree()
  local dice = Dice.new(12)
  local body = leafy("#1c0a0e", "#481218", "#782420")
  body.model.materials.pale_wood = {
    color = "#7c706c",
    stain = "#381418",
    stained = 0.46,
    grain = { 15, 15, 2 },
    bump = 1,
    blend = 0.07,
    rough = 0.02,
  }
  local fork = { 0.04, -0.08, 1.4 }
  tree_parts.buttress(body, "pale_wood", dice, 0.18, fork)
  body:curve("pale_wood", { 0, 0, 0 }, { -0.08, 0.1, 0.7 }, fork, 0.16, 0.11)
  local leader = { from = fork, way = { 0, 0, 1 }, length = 0.72, radius = 0.1, forks = 2 }
  crown(body, "pale_wood", dice, leader, function(tip)
    local width = dice:between(0.24, 0.36)
    tree_parts.foliage(body, dice, add(tip, dice:spread(0.14, 0.14, 0.1)), { width, width, width * 0.55 }, 52)
    local twig = add(tip, { tip[1] * 0.4, tip[2] * 0.4, dice:between(0.15, 0.45) })
    body:curve("bark", tip, add(vector.mix(tip, twig, 0.5), dice:spread(0.1, 0.1, 0.1)), twig, 0.022, 0.004)
  end)
  -- These join the clumps at the tips into one crown.
  for mass = 1, 6 do
    local at = vector.around(mass * 60 + 10, 0.52, 2.2 + mass % 2 * 0.2)
    tree_parts.foliage(body, dice, at, { 0.44, 0.44, 0.3 }, 88)
  end
  for _ = 1, 30 do
    local at = vector.around(dice:between(0, 360), dice:between(0.3, 0.85), 0.012)
    body:ball("leaf", at, { 0.06, 0.03, 0.01 }, dice:tumble(12))
  end
  return body.model
end

---@return exile.ModelFields
local function mangrove()
  local dice = Dice.new(23)
  local body = leafy("#101c12", "#2c4424", "#586c30")
  body.model.materials.beard = { color = "#66745a", stain = "#344230", bump = 0.8, gloss = 0, vary = 0.3 }
  body:around(9, function()
    local reach = dice:between(0.45, 0.78)
    local height = dice:between(0.45, 1)
    local path = { { 0, 0, height }, { reach * 0.7, dice:between(-0.2, 0.2), height * 0.7 } }
    body:curve("swamp_wood", path[1], path[2], { reach, dice:between(-0.15, 0.15), -0.03 }, 0.06, 0.03)
    local knee = vector.mix(path[2], { reach * 0.4, 0, height * 0.4 }, 0.3)
    body:curve("swamp_wood", knee, { reach * 0.6, 0.2, height * 0.4 }, { reach * 0.6, 0.24, -0.03 }, 0.028)
  end)
  local fork = { -0.05, 0.1, 1.6 }
  body:curve("swamp_wood", { 0, 0, 0.55 }, { 0.1, -0.12, 1.1 }, fork, 0.15, 0.11)
  local leader = { from = fork, way = { 0, 0.1, 0.85 }, length = 0.72, radius = 0.09, forks = 2 }
  crown(body, "swamp_wood", dice, leader, function(tip)
    local width = dice:between(0.28, 0.4)
    tree_parts.foliage(body, dice, tip, { width, width, width * 0.5 }, 68)
    for _ = 1, 4 do
      local top = add(tip, dice:spread(0.22, 0.22, 0))
      local hem = add(top, { 0, 0, -dice:between(0.35, 0.95) })
      body:curve("beard", top, add(vector.mix(top, hem, 0.5), dice:spread(0.06, 0.06, 0)), hem, 0.024, 0.004)
    end
  end)
  return body.model
end

exile.define.model("dead_tree", dead_tree())
exile.define.model("blood_tree", blood_tree())
exile.define.model("mangrove", mangrove())
