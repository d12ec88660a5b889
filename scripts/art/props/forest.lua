-- The props of the blood forest: a thorn stump and an altar.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

---@param body art.Builder
---@param dice art.Dice
---@param path art.Vector[]
local function briar(body, dice, path)
  body:curve("briar", path[1], path[2], path[3], 0.04, 0.012)
  for thorn = 1, 11 do
    local at = pieces.along(path, thorn / 12)
    local way = vector.unit(dice:spread(1, 1, 1))
    body:limb("thorn", at, vector.add(at, vector.times(way, dice:between(0.08, 0.15))), 0.018, 0.002)
  end
end

---@return exile.ModelFields
local function thorn_stump()
  local dice = Dice.new(52)
  local body = Builder.new({
    headings = { 0, 2 },
    materials = {
      briar = { color = "#5c2428", stain = "#28141a", bump = 0.5, gloss = 0.35 },
      thorn = { color = "#b08070", stain = "#802024", gloss = 0.4 },
    },
  })
  tree_parts.stump(body, "deadwood", dice, 0.27, 1.15)
  body:around(7, function(index)
    local height = dice:between(0.9, 1.7)
    if index % 2 == 0 then
      briar(body, dice, { { 0.25, 0, 0.1 }, { 0.55, 0.2, height * 0.7 }, { 0.7, 0.35, 0.03 } })
    else
      briar(body, dice, { { 0.35, -0.25, 0 }, { 0.62, 0.4, height * 0.55 }, { 0.05, 0.36, height } })
    end
  end)
  pieces.skull(body, { at = { 0.38, 0.26, 0.15 }, turn = { 18, -12, 20 } })
  return body.model
end

---@return exile.ModelFields
local function blood_altar()
  local dice = Dice.new(54)
  local body = Builder.new({ headings = { 0, 2 } })
  body:slab("dark_stone", { 0, 0, 0.04 }, { 0.68, 0.85, 0.06 })
  body:box("stone", { -0.36, 0, 0.78 }, { 0.12, 0.34, 0.74 }, { 2, -3, 0 }, 0.06).taper = 0.68
  scenery.rune(body, "red_glow", 1, { at = { -0.275, -0.01, 1.02 }, turn = { 0, -5, 0 }, scale = 0.19 })
  body:box("stone", { 0.1, 0, 0.55 }, { 0.3, 0.56, 0.085 }, { 1.5, 0, 0 }, 0.04)
  body:both_sides(function()
    body:box("dark_stone", { 0.1, 0.33, 0.28 }, { 0.22, 0.12, 0.2 }, nil, 0.04)
    body:curve("tusk", { -0.3, 0.5, 0 }, { -0.3, 0.92, 0.9 }, { -0.3, 0.46, 1.5 }, 0.075, 0.006)
    pieces.candles(body, { 0.05, 0.44, 0.65 })
  end)
  body:ball("blood", { 0.16, 0, 0.635 }, { 0.22, 0.26, 0.018 })
  for drip = -2, 2 do
    local y = drip * 0.08 + dice:between(-0.02, 0.02)
    local foot = drip == 0 and 0.1 or dice:between(0.3, 0.5)
    body:curve("blood", { 0.33, y, 0.625 }, { 0.43, y, 0.66 }, { 0.4, y, foot }, 0.018, 0.008)
  end
  body:ball("blood", { 0.44, 0.02, 0.1 }, { 0.17, 0.24, 0.015 })
  pieces.skull(body, { at = { 0.04, 0.04, 0.75 }, turn = { 0, -10, 25 } }, "red_glow")
  body:within({ at = { -0.33, 0, 1.55 }, turn = { 0, 30, 0 }, scale = 1.25 }, function()
    anatomy.beast_skull(body, "bone")
  end)
  pieces.candles(body, { 0.5, -0.4, 0.1 })
  pieces.bones(body, dice, 3, 0.8)
  return body.model
end

exile.define.model("thorn_stump", thorn_stump())
exile.define.model("blood_altar", blood_altar())
