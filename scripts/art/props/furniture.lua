-- Chests and shrines.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local carpentry = require("art.props.carpentry")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local stonework = require("art.props.stonework")

---@param lid_angle number
---@return exile.ModelFields
local function chest(lid_angle)
  local body = Builder.new({ headings = { 0 }, outline = true, scale = 1.1 })
  body:within({ turn = { 0, 0, 14 } }, function()
    carpentry.chest(body, "bronze", lid_angle)
  end)
  return body.model
end

---A feathered wing that is folded behind a right shoulder at the origin.
---@param body art.Builder
local function wing(body)
  local path = { { 0, 0, 0 }, { -0.08, 0.14, 0.7 }, { -0.08, 0.42, 0.42 } }
  body:curve("marble", path[1], path[2], path[3], 0.05, 0.03)
  for feather = 1, 8 do
    local at = pieces.along(path, 0.2 + feather * 0.1)
    body:within({ at = at, turn = { feather * 1.6, 0, 0 } }, function()
      local half = 0.22 + feather * 0.035
      body:ball("stone_feather", { -0.02, 0, -half }, { 0.022, 0.045, half }, { 0, 0, 25 })
      body:ball("stone_feather", { 0.015, 0, -half * 0.45 }, { 0.022, 0.042, half * 0.5 }, { 0, 0, 25 })
    end)
  end
end

---A hooded figure that holds out a bowl of fire.
---@return exile.ModelFields
local function shrine()
  local body = Builder.new({
    headings = { 0 },
    clips = { idle = { frames = 6, seconds = 0.7 } },
    materials = {
      marble = {
        color = "#a49c8c",
        stain = "#5c584c",
        grain = { 9, 9, 3 },
        blend = 0.025,
        rough = 0.008,
        cracks = 0.3,
      },
      stone_feather = { color = "#948c7c", stain = "#5c584c", bump = 0.3, vary = 0.2 },
    },
  })
  stonework.ring(body, "dark_stone", Dice.new(9), { count = 11, inner = 0.26, outer = 0.52, top = 0.1 })
  body:within({ turn = { 0, 0, 22 } }, function()
    body:box("stone", { -0.02, 0, 0.18 }, { 0.27, 0.28, 0.16 }, nil, 0.035)
    scenery.rune(body, "gold_glow", 1, { at = { 0.26, 0, 0.22 }, scale = 0.07 })
    body:around(11, function(fold)
      body:curve(
        "marble",
        { 0.19, 0.03, 0.36 },
        { 0.1, fold % 2 * 0.04, 0.6 },
        { 0.08, 0, 1.15 },
        0.048,
        0.04
      )
    end)
    body:ring("bronze", { 0, 0, 0.98 }, 0.125, 0.016)
    body:ball("marble", { 0, 0, 1.2 }, { 0.14, 0.21, 0.13 })
    body:limb("marble", { 0.04, 0, 1.41 }, { -0.04, 0, 1.55 }, 0.135, 0.04)
    body:ball("hollow", { 0.16, 0, 1.41 }, { 0.11, 0.085, 0.11 }).role = "carve"
    pieces.skull(body, { at = { 0.07, 0, 1.41 }, scale = 0.7 }, "gold_glow")
    body:ring("gold", { -0.1, 0, 1.52 }, 0.22, 0.014, { 0, 90, 0 })
    body:both_sides(function()
      body:curve("marble", { 0, 0.18, 1.2 }, { 0.05, 0.28, 0.85 }, { 0.28, 0.1, 0.82 }, 0.065, 0.042)
      body:ball("marble", { 0.14, 0.18, 0.76 }, { 0.09, 0.035, 0.16 })
      body:within({ at = { -0.13, 0.08, 1.2 } }, function()
        wing(body)
      end)
      pieces.candles(body, { 0.33, 0.27, 0.1 })
    end)
    body:cylinder("gold", { 0.33, 0, 0.85 }, { 0.07, 0.07, 0.04 }).taper = 2.1
    body:ball("gold_fire", { 0.33, 0, 1.08 }, { 0.16, 0.16, 0.27 }).role = "flame"
  end)
  return body.model
end

exile.define.model("chest", chest(0))
exile.define.model("chest_open", chest(105))
exile.define.model("shrine", shrine())
