-- What monsters drop, as it lies on the ground.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local arms = require("art.kit.arms")
local vector = require("art.kit.vector")

---@return exile.ModelFields
local function map()
  local body = Builder.new({ outline = true })
  body:within({ at = { 0, 0, 0.14 }, turn = { 0, 24, 18 } }, function()
    body:box("parchment", { 0, 0, 0 }, { 0.17, 0.2, 0.008 })
    body:curve("leather", { 0.1, 0.13, 0.008 }, { -0.16, 0.08, 0.008 }, { 0.02, -0.03, 0.008 }, 0.008)
    body:both_sides(function()
      body:limb("cloth", { -0.07, -0.05, 0.008 }, { 0.01, -0.12, 0.008 }, 0.011)
      body:cylinder("parchment", { 0, 0.21, 0.02 }, { 0.04, 0.04, 0.18 }, { 0, 90, 0 })
      body:limb("gold", { -0.22, 0.21, 0.02 }, { 0.22, 0.21, 0.02 }, 0.018)
    end)
  end)
  return body.model
end

---@return exile.ModelFields
local function gold()
  local dice = Dice.new(2)
  local coin = { color = "#f4c850", bump = 0, gloss = 1, metal = 0.6, vary = 0.35 }
  local body = Builder.new({ outline = true, materials = { coin = coin } })
  body:ball("gold", { 0, 0, 0 }, { 0.15, 0.15, 0.1 })
  for index = 1, 26 do
    local distance = 0.047 * math.sqrt(index)
    local at = vector.around(index * 137.5, distance, math.max(0.02, 0.16 - distance * 0.7))
    body:cylinder("coin", at, { 0.046, 0.046, 0.009 }, dice:tumble(24))
  end
  return body.model
end

---@return exile.ModelFields
local function weapon()
  local body = Builder.new({ outline = true })
  body:within({ at = { 0.1, 0.24, 0.1 }, turn = { 0, 0, -18 }, scale = 0.66 }, function()
    body:within({ turn = { 68, 0, 0 } }, function()
      body:within({ turn = { 0, 0, 120 } }, function()
        arms.sword(body)
      end)
    end)
  end)
  return body.model
end

---@return exile.ModelFields
local function armour()
  local body = Builder.new({ outline = true })
  body:within({ at = { 0, 0, 0.22 }, turn = { 0, -22, 14 }, scale = 0.72 }, function()
    arms.cuirass(body)
    body:ball("hollow", { 0, 0, 0.2 }, { 0.09, 0.09, 0.08 }).role = "carve"
    body:both_sides(function()
      body:within({ at = { 0, 0.22, 0.1 }, scale = 0.85 }, function()
        arms.pauldron(body)
      end)
    end)
  end)
  return body.model
end

exile.define.model("loot_map", map())
exile.define.model("loot_gold", gold())
exile.define.model("loot_weapon", weapon())
exile.define.model("loot_armour", armour())
