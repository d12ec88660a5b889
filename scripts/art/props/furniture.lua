-- Small made things that stand about a zone: braziers, chests and shrines.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local scenery = require("art.kit.scenery")

---@return exile.ModelFields
local function brazier()
  local dice = Dice.new(1)
  local body = Builder.new({ scale = 0.85, clips = scenery.flicker() })
  body:around(3, function()
    body:curve("iron", { 0.32, 0, 0 }, { -0.1, 0, 0.5 }, { 0.16, 0, 0.9 }, 0.034, 0.026)
  end)
  body:ring("iron", { 0, 0, 0.5 }, 0.07, 0.022)
  body:cylinder("iron", { 0, 0, 0.92 }, { 0.13, 0.13, 0.06 }).taper = 1.8
  body:around(9, function(prong)
    body:limb("iron", { 0.21, 0, 0.95 }, { 0.29, 0, 1.17 }, 0.024, 0.008)
    body:ball(prong % 3 == 0 and "hollow" or "ember_glow", { dice:between(0.04, 0.16), 0, 1 }, 0.05)
  end)
  body:ball("fire", { 0, 0, 1.42 }, { 0.3, 0.3, 0.58 }).role = "flame"
  return body.model
end

---@param lid_angle number
---@return art.Builder
local function chest(lid_angle)
  local body = Builder.new({ outline = true })
  body:within({ turn = { 0, 0, 28 } }, function()
    for plank = 0, 2 do
      body:box("planks", { 0, 0, 0.055 + plank * 0.1 }, { 0.22, 0.35, 0.05 }, nil, 0.012)
    end
    body:box("leather", { 0, 0, 0.3 }, { 0.18, 0.31, 0.2 }).role = "carve"
    body:both_sides(function()
      body:box("gold", { 0.225, 0.22, 0.15 }, { 0.012, 0.03, 0.155 })
      body:box("iron", { 0.205, 0.335, 0.15 }, { 0.028, 0.028, 0.16 })
      body:box("iron", { -0.205, 0.335, 0.15 }, { 0.028, 0.028, 0.16 })
      body:ring("iron", { 0, 0.36, 0.18 }, 0.05, 0.01, { 90, 0, 0 })
    end)
    body:box("gold", { 0.23, 0, 0.24 }, { 0.016, 0.05, 0.06 }, nil, 0.01)
    -- The lid is half a barrel. It has a bone so that the cut which halves it spares the box.
    body:bone("lid", nil, { -0.22, 0, 0.31 })
    body:within({ at = { -0.22, 0, 0.31 }, turn = { 0, -lid_angle, 0 } }, function()
      body:cylinder("planks", { 0.22, 0, 0 }, { 0.225, 0.16, 0.355 }, { 90, 0, 0 })
      body:both_sides(function()
        body:cylinder("gold", { 0.22, 0.22, 0 }, { 0.238, 0.174, 0.03 }, { 90, 0, 0 })
      end)
      body:box("leather", { 0.22, 0, -0.1 }, { 0.3, 0.4, 0.1 }).role = "carve"
    end)
  end)
  return body
end

---A hooded figure that holds out a bowl of fire.
---@return exile.ModelFields
local function shrine()
  local body = Builder.new({ ragged = 0.012, clips = scenery.flicker() })
  body:cylinder("dark_stone", { 0, 0, 0.05 }, { 0.46, 0.46, 0.05 })
  body:box("stone", { -0.04, 0, 0.2 }, { 0.26, 0.28, 0.1 }, nil, 0.03)
  scenery.rune(body, "gold_glow", 1, { at = { 0.225, 0, 0.2 }, scale = 0.065 })
  body:around(8, function()
    body:limb("stone", { 0.13, 0, 0.3 }, { 0.06, 0, 1.05 }, 0.075, 0.06)
  end)
  body:ball("stone", { 0, 0, 1.1 }, { 0.14, 0.22, 0.12 })
  body:limb("stone", { 0.04, 0, 1.3 }, { -0.06, 0, 1.44 }, 0.135, 0.04)
  body:ball("hollow", { 0.16, 0, 1.3 }, { 0.11, 0.085, 0.105 }).role = "carve"
  body:within({ at = { 0.08, 0, 1.3 }, scale = 0.7 }, function()
    anatomy.skull(body, "old_bone", "gold_glow")
  end)
  body:both_sides(function()
    body:curve("stone", { 0, 0.18, 1.08 }, { 0.05, 0.28, 0.72 }, { 0.28, 0.1, 0.7 }, 0.07, 0.045)
    for feather = 0, 3 do
      local length = 0.42 - feather * 0.04
      body:within(
        { at = { -0.12, 0.12, 1.08 - feather * 0.05 }, turn = { -20 - feather * 22, 0, 0 } },
        function()
          body:blade("stone", { 0, 0, length * 0.8 }, { 0.03, 0.075, length * 0.8 })
        end
      )
    end
    body:cylinder("bone", { 0.27, 0.26, 0.16 }, { 0.025, 0.025, 0.07 })
    body:ball("ember_glow", { 0.27, 0.26, 0.27 }, { 0.016, 0.016, 0.034 })
  end)
  body:cylinder("gold", { 0.32, 0, 0.73 }, { 0.07, 0.07, 0.04 }).taper = 2.1
  body:ball("gold_fire", { 0.32, 0, 0.98 }, { 0.16, 0.16, 0.28 }).role = "flame"
  return body.model
end

exile.define.model("brazier", brazier())
exile.define.model("chest", chest(0).model)
exile.define.model("chest_open", chest(105).model)
exile.define.model("shrine", shrine())
