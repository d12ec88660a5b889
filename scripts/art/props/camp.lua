-- The furnishings of the hideout.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local arms = require("art.kit.arms")
local carpentry = require("art.props.carpentry")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local vector = require("art.kit.vector")

local TENT_LENGTH = 1.7
local TENT_PANELS = 12

---A point of the tent's right slope, which sags between its poles and ripples towards its hem.
---@param panel number From 0 at the back.
---@param down number From 0 at the ridge to 1 at the hem.
---@return art.Vector
local function canvas_at(panel, down)
  local share = panel / TENT_PANELS
  local sag = 0.13 * math.sin(share * math.pi) * (1 - down) + 0.12 * math.sin(down * math.pi)
  local ripple = 0.04 * math.sin(panel * 2.1) * down
  return { (share - 0.5) * TENT_LENGTH, down * 0.95 + ripple, 1.5 - 1.42 * down - sag + ripple }
end

---@param body art.Builder
local function tent_slope(body)
  for panel = 1, TENT_PANELS do
    local cloth = (panel == 2 or panel == TENT_PANELS - 1) and "stripe" or "canvas"
    for row = 1, 5 do
      local upper, lower = (row - 1) / 5, row / 5
      body:sheet(cloth, canvas_at(panel - 1, upper), canvas_at(panel, upper), canvas_at(panel, lower))
      body:sheet(cloth, canvas_at(panel - 1, upper), canvas_at(panel - 1, lower), canvas_at(panel, lower))
    end
  end
  for _, patch in ipairs({ { 5.5, 0.62 }, { 9, 0.34 } }) do
    body:box("rags", canvas_at(patch[1], patch[2]), { 0.12, 0.09, 0.1 }, { 0, 10, 0 }).role = "coat"
  end
  for _, panel in ipairs({ 0, 4, 8, TENT_PANELS }) do
    local middle = vector.add(canvas_at(panel, 0.5), { 0, 0, -0.11 })
    body:curve("leather", canvas_at(panel, 0), middle, canvas_at(panel, 1), 0.018)
    local peg = vector.add(canvas_at(panel, 1), { 0, 0.14, -0.08 })
    body:limb("rope", canvas_at(panel, 0.85), vector.add(peg, { 0, 0.02, 0.08 }), 0.009)
    body:limb("timber", peg, vector.add(peg, { 0, 0.05, 0.16 }), 0.022)
  end
end

---@return exile.ModelFields
local function tent()
  local body = Builder.new({
    headings = { 0, 2 },
    materials = {
      canvas = { color = "#74664e", stain = "#504434", grain = { 6, 3, 3 }, bump = 0.5, gloss = 0 },
      stripe = { color = "#5c2420", stain = "#44241e", bump = 0.5, gloss = 0 },
      flap = { color = "#84725a", stain = "#544634", grain = { 6, 6, 3 }, blend = 0.04, gloss = 0 },
    },
  })
  local front = TENT_LENGTH / 2
  body:both_sides(function()
    tent_slope(body)
    body:sheet("canvas", canvas_at(0, 0), canvas_at(0, 1), { -front, 0, 0 })
    body:sheet("hollow", { 0.3, 0, 1.2 }, { 0.3, 0.7, 0 }, { 0.3, 0, 0 })
    for fold = 0, 4 do
      local tie = { front + 0.02, 0.56 + fold * 0.02, 0.42 }
      body:curve("flap", { front, 0.01, 1.44 }, { front + 0.04, 0.08 + fold * 0.07, 0.75 }, tie, 0.035)
      body:limb("flap", tie, { front + fold % 2 * 0.04, 0.54 + fold * 0.08, 0.02 }, 0.035)
    end
    body:ring("cloth", { front + 0.02, 0.6, 0.42 }, { 0.06, 0.1, 1 }, 0.018)
    for _, x in ipairs({ -front - 0.03, front + 0.07 }) do
      body:limb("timber", { x, 0.95, 0 }, { x, -0.17, 1.76 }, 0.032, 0.026)
    end
  end)
  body:box("rags", { 0.2, 0, 0.01 }, { 0.7, 0.72, 0.01 })
  body:box("stripe", { 0.85, 0, 0.025 }, { 0.36, 0.26, 0.01 }, { 0, 0, 8 })
  body:limb("timber", { -front - 0.15, 0, 1.53 }, { front + 0.3, 0, 1.53 }, 0.03)
  pieces.lantern(body, "ember_glow", { front + 0.26, 0, 1.5 })
  return body.model
end

---@return exile.ModelFields
local function stash()
  local dice = Dice.new(83)
  local planks = { color = "#4c3430", stain = "#281a18", grain = { 24, 3, 24 }, bump = 0.5, vary = 0.25 }
  local body = Builder.new({ headings = { 0 }, outline = true, materials = { planks = planks } })
  body:box("stone", { 0, 0, 0.04 }, { 0.44, 0.66, 0.05 }, nil, 0.03)
  body:within({ at = { 0, 0, 0.09 }, scale = 1.5 }, function()
    carpentry.chest(body, "gold", 0)
  end)
  pieces.skull(body, { at = { 0.34, 0, 0.6 }, scale = 0.7 }, "cyan_glow")
  body:within({ at = { 0.05, 0.64, 0.36 }, turn = { 0, -16, 80 } }, function()
    arms.shield(body)
  end)
  pieces.candles(body, { 0.46, -0.56, 0.02 })
  for _ = 1, 12 do
    local at = vector.add({ 0.54, 0.15, 0.02 }, dice:spread(0.1, 0.25, 0.008))
    body:cylinder("gold", at, { 0.035, 0.035, 0.007 }, dice:tumble(15))
  end
  return body.model
end

---@return exile.ModelFields
local function anvil()
  local dice = Dice.new(85)
  local forged = { color = "#5c626c", stain = "#34343a", bump = 0.2, blend = 0.05, gloss = 0.7, metal = 0.7 }
  local water = { color = "#1c2c38", bump = 0.1, gloss = 1, metal = 0.5 }
  local body = Builder.new({ headings = { 0, 2 }, materials = { forged = forged, water = water } })
  body:cylinder("deadwood", { 0, 0, 0.18 }, { 0.3, 0.3, 0.18 }).taper = 0.88
  body:cylinder("timber", { 0, 0, 0.355 }, { 0.24, 0.24, 0.015 })
  body:ring("iron", { 0, 0, 0.25 }, 0.28, 0.018)
  body:box("forged", { 0, 0, 0.43 }, { 0.14, 0.2, 0.06 }, nil, 0.015).taper = 0.5
  body:box("forged", { 0, 0, 0.55 }, { 0.05, 0.1, 0.07 }).taper = 1.7
  body:box("forged", { 0, -0.04, 0.66 }, { 0.1, 0.25, 0.05 }, nil, 0.01)
  body:curve("forged", { 0, 0.18, 0.64 }, { 0, 0.36, 0.65 }, { 0, 0.5, 0.7 }, 0.065, 0.008)
  body:box("steel", { 0, -0.04, 0.712 }, { 0.092, 0.24, 0.006 })
  body:blade("ember_glow", { 0.02, 0, 0.73 }, { 0.012, 0.035, 0.16 }, { 0, 90, 65 })
  body:limb("iron", { -0.04, -0.14, 0.73 }, { -0.12, -0.32, 0.73 }, 0.012)
  body:limb("timber", { 0.42, 0.12, 0.06 }, { 0.26, 0.1, 0.56 }, 0.018)
  body:box("forged", { 0.42, 0.12, 0.06 }, { 0.05, 0.1, 0.05 }, { 0, -16, 0 }, 0.012)
  body:within({ at = { -0.05, -0.6, 0 }, scale = 0.85 }, function()
    carpentry.barrel(body, "water")
    for blade = -1, 1, 2 do
      body:within({ at = { 0, blade * 0.14, 1 }, turn = { 180 - blade * 10, 0, 0 }, scale = 0.85 }, function()
        arms.sword(body)
      end)
    end
  end)
  scenery.rubble(body, "obsidian", dice, { count = 8, inner = 0.33, radius = 0.48, size = 0.05 })
  return body.model
end

---@return exile.ModelFields
local function banner()
  local dice = Dice.new(87)
  local body = Builder.new({ headings = { 0, 2 } })
  scenery.rubble(body, "rubble", dice, { count = 10, inner = 0.06, radius = 0.24, size = 0.15 })
  body:limb("timber", { 0, 0, 0 }, { 0, 0, 2.3 }, 0.04, 0.03)
  body:blade("steel", { 0, 0, 2.46 }, { 0.02, 0.055, 0.17 })
  body:within({ at = { 0.08, 0, 2.02 } }, function()
    pieces.hanging(body, "drapery", dice, 0.64, 1.45)
    body:box("gold", { 0, 0, -0.14 }, { 0.1, 0.36, 0.014 }).role = "coat"
    body:ring("gold", { 0.045, 0, -0.52 }, 0.18, 0.016, { 0, 90, 0 })
    body:blade("gold", { 0.06, 0, -0.62 }, { 0.014, 0.04, 0.3 }, { 180, 0, 0 })
    body:limb("gold", { 0.06, -0.1, -0.42 }, { 0.06, 0.1, -0.42 }, 0.016)
    body:limb("timber", { 0, -0.42, 0.02 }, { 0, 0.42, 0.02 }, 0.028)
    body:both_sides(function()
      body:ball("gold", { 0, 0.44, 0.02 }, 0.04)
      body:limb("rope", { 0, 0.4, 0 }, { 0, 0.41, -0.36 }, 0.008)
      body:limb("gold", { 0, 0.41, -0.36 }, { 0, 0.41, -0.46 }, 0.012, 0.026)
    end)
    body:within({ at = { 0.02, 0, 0.15 }, turn = { 0, 40, 0 }, scale = 0.85 }, function()
      anatomy.beast_skull(body, "bone")
    end)
  end)
  return body.model
end

exile.define.model("tent", tent())
exile.define.model("stash", stash())
exile.define.model("anvil", anvil())
exile.define.model("banner", banner())
