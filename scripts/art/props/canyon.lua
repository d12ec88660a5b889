-- The props of the bone canyon: ribs, a skull, a totem and a spine.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local vector = require("art.kit.vector")

---A rib of the right side, rising from the origin. Two rods side by side make it flat.
---@param body art.Builder
---@param dice art.Dice
---@param is_broken boolean
local function rib(body, dice, is_broken)
  local tip = { dice:between(-0.3, -0.1), -0.78, 2.1 }
  for _, x in ipairs({ -0.022, 0.022 }) do
    if is_broken then
      body:curve("tusk", { x, 0, -0.1 }, { x, 0.2, 0.45 }, { x, 0.13, 0.95 + x * 3 }, 0.08, 0.045)
    else
      body:curve("tusk", { x, 0, -0.1 }, { x, 0.52, 1.5 }, tip, 0.092, 0.012)
    end
  end
  body:ball("fossil", { 0, 0.01, 0.04 }, { 0.13, 0.1, 0.1 })
  scenery.rubble(body, "rubble", dice, { count = 4, inner = 0.12, radius = 0.24, size = 0.09 })
end

---A vertebra about the origin, in a spine that runs along x.
---@param body art.Builder
---@param spike number The height of its fin.
local function vertebra(body, spike)
  body:cylinder("fossil", { 0, 0, 0 }, { 0.14, 0.15, 0.075 }, { 0, 90, 0 })
  body:curve("tusk", { 0, 0, 0.1 }, { 0.04, 0, spike * 0.6 }, { -spike * 0.3, 0, spike }, 0.075, 0.008)
  body:both_sides(function()
    body:curve("fossil", { 0, 0.1, 0.04 }, { 0, 0.24, 0.1 }, { -0.05, 0.33, 0.04 }, 0.045, 0.016)
  end)
end

---@return exile.ModelFields
local function rib_arch()
  local dice = Dice.new(5)
  local body = Builder.new({ headings = { 0, 2 } })
  for pair, size in ipairs({ 0.7, 0.92, 1, 0.88, 0.64 }) do
    local x = 1.26 - pair * 0.42
    body:both_sides(function(side)
      body:within({ at = { x, 0.78, 0 }, scale = size }, function()
        rib(body, dice, pair == (side == "left" and 2 or 4))
      end)
    end)
    body:within({ at = { x * 0.7, 0, 0.01 }, turn = dice:spread(16, 8, 12), scale = 0.66 }, function()
      vertebra(body, 0.25)
    end)
  end
  pieces.tuft(body, "straw", dice, { 0.7, -0.45, 0 }, 0.3)
  return body.model
end

---@return exile.ModelFields
local function great_skull()
  local dice = Dice.new(8)
  local body = Builder.new({ headings = { 0, 2 } })
  body:within({ at = { -0.25, 0.05, 0.3 }, turn = { -6, 5, -14 }, scale = 3.7 }, function()
    body:ball("fossil", { 0, 0, 0 }, { 0.125, 0.1, 0.085 })
    body:limb("fossil", { 0.06, 0, 0 }, { 0.29, 0, -0.015 }, 0.062, 0.034)
    body:curve("fossil", { -0.1, 0, 0.06 }, { 0, 0, 0.11 }, { 0.16, 0, 0.045 }, 0.014, 0.008)
    body:both_sides(function()
      body:curve("fossil", { 0.16, 0.03, 0.035 }, { 0.1, 0.06, 0.085 }, { 0.025, 0.1, 0.05 }, 0.01, 0.02)
      body:curve("fossil", { -0.04, 0.08, -0.02 }, { 0.05, 0.16, -0.04 }, { 0.19, 0.05, -0.025 }, 0.02, 0.012)
    end)
    body:both_sides(function()
      body:ball("hollow", { 0.09, 0.078, 0.02 }, { 0.044, 0.04, 0.028 }, { 0, 20, 0 }).role = "carve"
      body:ball("hollow", { 0.28, 0.016, 0.018 }, { 0.045, 0.011, 0.022 }).role = "carve"
      body:ball("hollow", { 0.185, 0.052, 0.008 }, { 0.024, 0.014, 0.009 }).role = "carve"
      body:curve("tusk", { -0.04, 0.07, 0.045 }, { -0.11, 0.25, 0.07 }, { -0.02, 0.2, 0.24 }, 0.034, 0.002)
      for tooth = 0, 5 do
        local x, y = 0.305 - tooth * 0.028, 0.026 + tooth * 0.006
        body:limb("bone", { x, y, -0.025 }, { x + 0.006, y + 0.01, -0.068 }, 0.01, 0.002)
      end
    end)
  end)
  scenery.rubble(body, "rubble", dice, { count = 11, inner = 0.5, radius = 0.8, size = 0.1 })
  pieces.tuft(body, "straw", dice, { -0.3, 0.58, 0 }, 0.3)
  return body.model
end

---@return exile.ModelFields
local function bone_totem()
  local dice = Dice.new(14)
  local body = Builder.new({ headings = { 0, 2 } })
  scenery.rubble(body, "rubble", dice, { count = 12, inner = 0.1, radius = 0.34, size = 0.17 })
  body:curve("deadwood", { 0, 0, 0 }, { -0.08, 0.05, 1 }, { 0, 0, 2 }, 0.085, 0.055)
  body:curve("deadwood", { 0, -0.58, 1.66 }, { 0.02, 0, 1.5 }, { 0, 0.58, 1.7 }, 0.035)
  body:both_sides(function(side)
    body:within({ at = { 0.03, 0.3, 1.58 } }, function()
      pieces.hanging(body, "drapery", dice, 0.17, dice:between(0.6, 0.9))
    end)
    body:limb("rope", { 0, 0.53, 1.68 }, { 0, 0.53, 1.3 }, 0.009)
    pieces.skull(body, { at = { 0, 0.53, 1.4 - #side * 0.03 }, turn = dice:spread(12, 10, 25), scale = 0.8 })
  end)
  body:within({ at = { 0.06, 0, 1.3 }, scale = 1.05 }, function()
    anatomy.rib_cage(body, "bone")
  end)
  for turn = 0, 3 do
    body:ring("rope", { -0.035, 0.02, 0.72 + turn * 0.035 }, 0.08, 0.016, dice:spread(8, 8, 0))
  end
  body:within({ at = { 0.06, 0, 1.95 }, turn = { 0, 36, 0 }, scale = 1.75 }, function()
    anatomy.beast_skull(body, "bone", "ember_glow")
  end)
  pieces.skull(body, { at = { 0.26, 0.1, 0.26 }, turn = { 12, -15, 20 } })
  pieces.skull(body, { at = { 0.3, -0.2, 0.13 }, turn = { -20, -10, -20 }, scale = 0.9 })
  pieces.bones(body, dice, 3, 0.42)
  return body.model
end

---A backbone that arches out of the sand.
---@return exile.ModelFields
local function spine_ridge()
  local dice = Dice.new(19)
  local body = Builder.new({ headings = { 0, 2 } })
  local path = { { -1.05, 0.25, -0.04 }, { 0.1, -0.15, 1.15 }, { 1, -0.1, -0.08 } }
  body:curve("horn", path[1], path[2], path[3], 0.06, 0.08)
  for joint = 0, 9 do
    local share = joint / 9
    local size = 0.62 + 0.45 * math.sin(share ^ 1.2 * 2.7)
    body:within(
      { at = pieces.along(path, share), turn = { 0, share * 84 - 42, -10 }, scale = size },
      function()
        vertebra(body, size * dice:between(0.55, 0.75))
        if joint >= 3 and joint <= 6 then
          body:both_sides(function()
            local tip = { -0.05, 0.46, -dice:between(0.3, 0.62) }
            body:curve("tusk", { -0.04, 0.3, 0.05 }, { -0.04, 0.54, -0.1 }, tip, 0.032, 0.012)
          end)
        end
      end
    )
  end
  for _, foot in ipairs({ path[1], path[3] }) do
    body:within({ at = vector.add(foot, { 0, 0, 0.05 }) }, function()
      scenery.rubble(body, "rubble", dice, { count = 7, inner = 0.12, radius = 0.3, size = 0.12 })
    end)
  end
  pieces.tuft(body, "straw", dice, { 0.5, 0.3, 0 }, 0.28)
  return body.model
end

exile.define.model("rib_arch", rib_arch())
exile.define.model("great_skull", great_skull())
exile.define.model("bone_totem", bone_totem())
exile.define.model("spine_ridge", spine_ridge())
