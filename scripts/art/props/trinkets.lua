-- Jewellery and crafting currencies, as they lie on the ground.

local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local loot_model = require("art.props.loot_model")
local pieces = require("art.props.pieces")
local vector = require("art.kit.vector")

---A stone with a flat table, sloping facets and a point below.
---@param body art.Builder
---@param transform art.Transform Its scale is half the stone's width.
local function brilliant(body, transform)
  body:within(transform, function()
    body:around(6, function()
      local left, right = vector.around(-30, 1, 0), vector.around(30, 1, 0)
      local crown = vector.around(0, 0.62, 0.55)
      body:sheet("jewel", left, right, crown)
      body:sheet("jewel", right, crown, vector.around(60, 0.62, 0.55))
      body:sheet("jewel", crown, vector.around(60, 0.62, 0.55), { 0, 0, 0.62 })
      body:sheet("jewel", left, right, { 0, 0, -1.25 })
    end)
  end)
end

local BLOODSTONE = {
  bloodstone = {
    color = "#d01828",
    stain = "#38040c",
    grain = { 16, 16, 9 },
    bump = 0.05,
    gloss = 1,
    glow = 0.2,
    vary = 0.4,
  },
}

loot_model.define("loot_bloodstone", BLOODSTONE, function(body)
  local dice = Dice.new(6)
  pieces.crystals(body, "bloodstone", dice, { at = { 0, 0, 0.02 }, turn = { 10, 0, 0 }, scale = 0.42 })
  body:around(6, function()
    body:slab("obsidian", { 0.075, 0, 0.035 }, { 0.055, 0.05, 0.04 }, dice:tumble(25))
  end)
end)

local JEWEL = { color = "#2c78e0", bump = 0, gloss = 1, metal = 0.3, glow = 0.2, vary = 0.6 }

loot_model.define("loot_ring", { jewel = JEWEL }, function(body)
  body:within({ at = { 0, 0, 0.14 }, turn = { 18, -18, 18 } }, function()
    for _, x in ipairs({ -0.014, 0.014 }) do
      body:ring("gold", { x, 0, 0 }, 0.11, 0.021, { 0, 90, 0 })
    end
    body:around(4, function()
      body:curve("gold", { 0.02, 0.02, 0.11 }, { 0.07, 0.07, 0.14 }, { 0.045, 0.045, 0.2 }, 0.018, 0.008)
    end)
    brilliant(body, { at = { 0, 0, 0.185 }, scale = 0.08 })
  end)
end)

loot_model.define("loot_bone_relic", {}, function(body)
  body:within({ at = { 0, 0, 0.27 }, turn = { 0, 42, 16 }, scale = 0.9 }, function()
    anatomy.beast_skull(body, "bone", "green_glow")
    body:box("gold", { 0.19, 0, 0 }, { 0.014, 0.1, 0.1 }).role = "coat"
    body:ball("gold", { 0.02, 0, 0.085 }, { 0.05, 0.036, 0.012 })
    body:ball("green_glow", { 0.02, 0, 0.095 }, { 0.03, 0.02, 0.012 })
  end)
end)

local DUST = {
  dust = { color = "#d4a8ff", stain = "#7038d0", grain = { 45, 45, 45 }, bump = 1, blend = 0.05, glow = 0.35 },
  pouch = { color = "#7c5434", stain = "#44291a", bump = 0.4, blend = 0.05, gloss = 0.2 },
  sparkle = { color = "#f4e4ff", glow = 1 },
}

loot_model.define("loot_dust", DUST, function(body)
  local dice = Dice.new(4)
  body:ball("pouch", { -0.02, 0, 0.09 }, { 0.14, 0.15, 0.11 })
  body:around(9, function()
    body:ball("pouch", { 0.095, 0, 0.19 }, { 0.028, 0.036, 0.02 }, dice:spread(25, 20, 0))
  end)
  body:ring("rope", { -0.01, 0, 0.15 }, 0.128, 0.012)
  body:cylinder("dust", { 0, 0, 0.25 }, { 0.1, 0.1, 0.055 }).taper = 0.1
  body:cylinder("dust", { 0.15, -0.09, 0.035 }, { 0.1, 0.1, 0.035 }).taper = 0.1
  for _, at in ipairs({ { 0.05, 0.13, 0.31 }, { 0.05, -0.12, 0.35 }, { 0.2, -0.17, 0.16 } }) do
    body:ball("sparkle", at, { 0.006, 0.006, 0.036 })
    body:ball("sparkle", at, { 0.006, 0.03, 0.006 })
  end
end)
