-- Trees that stand alone.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local scenery = require("art.kit.scenery")
local vector = require("art.kit.vector")

---@return exile.ModelFields
local function dead_tree()
  local dice = Dice.new(41)
  local body = Builder.new()
  scenery.roots(body, "bark", dice, 0.14)
  local trunk = { from = { 0, 0, 0 }, way = { 0, 0.1, 1 }, length = 0.9, radius = 0.14, forks = 4 }
  scenery.branch(body, "bark", dice, trunk)
  return body.model
end

---@return exile.ModelFields
local function blood_tree()
  local dice = Dice.new(12)
  local body = Builder.new({
    materials = {
      bark = { color = "#9c9490", stain = "#4c1c20", grain = { 16, 16, 2.5 }, bump = 0.8 },
      leaf = { color = "#861a24", stain = "#4c101c", gloss = 0.3, vary = 0.55 },
    },
  })
  scenery.roots(body, "bark", dice, 0.18)
  local trunk = { from = { 0, 0, 0 }, way = { 0, -0.08, 1 }, length = 1.05, radius = 0.18, forks = 3 }
  scenery.branch(body, "bark", dice, trunk, function(tip)
    scenery.spray(body, "leaf", dice, tip, 9, 0.24)
    for _ = 1, 2 do
      scenery.spray(body, "leaf", dice, vector.add(tip, dice:spread(0.22, 0.22, 0.2)), 7, 0.2)
    end
  end)
  return body.model
end

---@return exile.ModelFields
local function mangrove()
  local dice = Dice.new(23)
  local body = Builder.new({
    materials = {
      bark = { color = "#6a5c44", stain = "#3a4a28", grain = { 14, 14, 4 }, bump = 0.8 },
      leaf = { color = "#587434", stain = "#2c4828", gloss = 0.3, vary = 0.55 },
      moss = { color = "#7c8c68", stain = "#4c6048", gloss = 0 },
    },
  })
  body:around(9, function()
    local reach, height = dice:between(0.42, 0.72), dice:between(0.45, 0.85)
    body:curve(
      "bark",
      { 0, 0, height },
      { reach * 0.85, 0, height },
      { reach, dice:between(-0.15, 0.15), 0 },
      0.06,
      0.028
    )
  end)
  local trunk = { from = { 0, 0, 0.5 }, way = { 0, 0.12, 1 }, length = 0.85, radius = 0.15, forks = 3 }
  scenery.branch(body, "bark", dice, trunk, function(tip)
    scenery.spray(body, "leaf", dice, tip, 10, 0.3)
    scenery.spray(body, "leaf", dice, vector.add(tip, dice:spread(0.25, 0.25, 0.12)), 9, 0.26)
    for _ = 1, 2 do
      local top = vector.add(tip, dice:spread(0.14, 0.14, 0))
      body:limb("moss", top, vector.add(top, { 0, 0, -dice:between(0.3, 0.8) }), 0.022, 0.005)
    end
  end)
  return body.model
end

exile.define.model("dead_tree", dead_tree())
exile.define.model("blood_tree", blood_tree())
exile.define.model("mangrove", mangrove())
