-- Large remains that give a biome its character.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local scenery = require("art.kit.scenery")

---A rib of the right side, rising from the origin. Two rods side by side make it flat.
---@param body art.Builder
---@param dice art.Dice
---@param is_broken boolean
local function rib(body, dice, is_broken)
  local tip = { dice:between(-0.12, 0.12), -0.58, 2.05 }
  for _, x in ipairs({ -0.035, 0.035 }) do
    if is_broken then
      body:curve("old_bone", { x, 0, -0.1 }, { x, 0.24, 0.45 }, { x, 0.16, 0.95 + x * 3 }, 0.095, 0.055)
    else
      body:curve("old_bone", { x, 0, -0.1 }, { x, 0.6, 1.3 }, tip, 0.095, 0.018)
    end
  end
  scenery.rubble(body, "stone", dice, { count = 4, inner = 0.1, radius = 0.22, size = 0.09 })
end

---@return exile.ModelFields
local function rib_arch()
  local dice = Dice.new(5)
  local body = Builder.new({ ragged = 0.012 })
  -- Seen end-on, the ribs would hide one another.
  body:within({ turn = { 0, 0, -41 } }, function()
    for pair, size in ipairs({ 0.72, 0.95, 1, 0.86, 0.62 }) do
      body:both_sides(function(side)
        body:within({ at = { 1.35 - pair * 0.45, 0.72, 0 }, scale = size }, function()
          rib(body, dice, pair == (side == "left" and 2 or 4))
        end)
      end)
    end
  end)
  return body.model
end

---@return exile.ModelFields
local function great_skull()
  local body = Builder.new({ ragged = 0.012 })
  body:within({ at = { -0.1, 0.1, 0.27 }, turn = { -10, 6, -50 }, scale = 3.7 }, function()
    anatomy.beast_skull(body, "old_bone")
    body:both_sides(function()
      body:ball("hollow", { 0.19, 0.058, 0.005 }, { 0.03, 0.018, 0.014 }).role = "carve"
    end)
  end)
  scenery.rubble(body, "stone", Dice.new(8), { count = 9, inner = 0.45, radius = 0.8, size = 0.1 })
  return body.model
end

---A pit prop: two posts and a beam, with a lantern.
---@return exile.ModelFields
local function mine_timber()
  local dice = Dice.new(3)
  local body = Builder.new({ ragged = 0.012 })
  body:both_sides(function()
    body:box("timber", { 0, 0.58, 0.85 }, { 0.085, 0.085, 0.86 }, { 2.5, 0, dice:between(-12, 12) }, 0.015)
    body:box("timber", { 0, 0.36, 1.45 }, { 0.05, 0.05, 0.3 }, { 45, 0, 0 })
    body:box("iron", { 0, 0.555, 1.5 }, { 0.1, 0.1, 0.03 })
    body:box("iron", { 0, 0.605, 0.3 }, { 0.1, 0.1, 0.03 })
    body:within({ at = { 0, 0.6, 0 } }, function()
      scenery.rubble(body, "dark_stone", dice, { count = 6, inner = 0.1, radius = 0.28, size = 0.13 })
    end)
  end)
  body:box("planks", { 0, 0, 1.76 }, { 0.11, 0.8, 0.09 }, { 2, 0, 0 }, 0.015)
  body:limb("iron", { 0.1, 0.05, 1.7 }, { 0.1, 0.05, 1.4 }, 0.01)
  body:within({ at = { 0.1, 0.05, 1.28 } }, function()
    body:ball("ember_glow", { 0, 0, 0 }, { 0.05, 0.05, 0.08 })
    body:cylinder("iron", { 0, 0, 0.11 }, { 0.08, 0.08, 0.03 }).taper = 0.3
    body:cylinder("iron", { 0, 0, -0.09 }, { 0.07, 0.07, 0.012 })
    body:around(4, function()
      body:limb("iron", { 0.045, 0.045, -0.09 }, { 0.045, 0.045, 0.09 }, 0.007)
    end)
  end)
  return body.model
end

---@return exile.ModelFields
local function ruined_pillar()
  local dice = Dice.new(7)
  local body = Builder.new({ ragged = 0.02 })
  body:box("dark_stone", { 0, 0, 0.09 }, { 0.36, 0.36, 0.09 }, { 0, 0, 45 }, 0.03)
  body:ring("dark_stone", { 0, 0, 0.22 }, 0.25, 0.055)
  body:cylinder("dark_stone", { 0, 0, 0.85 }, { 0.2, 0.2, 0.65 })
  body:around(12, function(flute)
    local top = 1.5 + 0.22 * math.cos(flute * math.pi / 6 + 2.4) + dice:between(-0.07, 0.07)
    body:box("dark_stone", { 0.19, 0, top / 2 + 0.1 }, { 0.05, 0.038, top / 2 - 0.1 }, nil, 0.018)
  end)
  body:cylinder("obsidian", { 0, 0, 0.9 }, { 0.255, 0.255, 0.11 })
  body:around(5, function(sign)
    scenery.rune(body, "purple_glow", sign, { at = { 0.26, 0, 0.9 }, scale = 0.07 })
  end)
  scenery.rubble(body, "dark_stone", dice, { count = 3, radius = 0.1, size = 0.12, height = 1.5 })
  body:cylinder("dark_stone", { 0.3, -0.5, 0.15 }, { 0.19, 0.19, 0.16 }, { 80, 0, 50 })
  scenery.rubble(body, "dark_stone", dice, { count = 9, inner = 0.42, radius = 0.62, size = 0.11 })
  return body.model
end

exile.define.model("rib_arch", rib_arch())
exile.define.model("great_skull", great_skull())
exile.define.model("mine_timber", mine_timber())
exile.define.model("ruined_pillar", ruined_pillar())
