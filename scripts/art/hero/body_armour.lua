-- The body armours as they are worn. Each takes the place of the style's shirt, and leaves its mantle on.

local outfit = require("art.hero.outfit")
local vector = require("art.kit.vector")

local JOINTS = outfit.JOINTS

---@class art.Cut The measures of an armour for one body.
---@field waist number The width of the waist, a man's being 1.
---@field chest art.Vector The radii of the chest.
---@field arms number The size of the sleeves and shoulder guards, a man's being 1.

---Each cut, by the end of its models' ids.
---@type table<string, art.Cut>
local CUTS = {
  [""] = { waist = 1, chest = { 0.185, 0.245, 0.215 }, arms = 1 },
  _woman = { waist = 0.8, chest = { 0.18, 0.195, 0.18 }, arms = 0.78 },
}

---Defines an armour in every cut.
---@param id string
---@param build fun(body: art.Builder, cut: art.Cut)
local function armour(id, build)
  for _, ending in ipairs({ "", "_woman" }) do
    outfit.define(id .. ending, function(body)
      build(body, CUTS[ending])
    end)
  end
end

---Covers the chest and the waist.
---@param body art.Builder
---@param cut art.Cut
---@param chest string
---@param waist string
local function torso(body, cut, chest, waist)
  body:on("chest")
  body:limb(waist, { 0, 0, 1.07 }, { 0.01, 0, 1.3 }, 0.148 * cut.waist, 0.17 * cut.waist)
  body:ball(chest, { 0.02, 0, 1.345 }, cut.chest)
end

---@param body art.Builder
---@param cut art.Cut
---@param side string
---@param material string
local function sleeve(body, cut, side, material)
  body:on("arm_" .. side)
  body:limb(material, JOINTS.shoulder, JOINTS.elbow, 0.098 * cut.arms, 0.072 * cut.arms)
end

---A flared guard that hangs from the belt over one thigh.
---@param body art.Builder
---@param side string
---@param material string
---@param bottom number The height of its lower edge.
---@param trim? string
local function tasset(body, side, material, bottom, trim)
  local edge = vector.mix(JOINTS.hip, JOINTS.knee, (0.93 - bottom) / 0.41)
  body:on("thigh_" .. side)
  outfit.tube(body, material, edge, { 0, 0.11, 1 }, 0.155, 0.118)
  if trim then
    body:ring(trim, edge, 0.152, 0.014, vector.aim(edge, { 0, 0.11, 1 }))
  end
end

---@param body art.Builder
---@param cut art.Cut
---@param plate string
---@param trim string
local function plate_suit(body, cut, plate, trim)
  torso(body, cut, plate, "mail")
  body:cylinder(plate, { 0.01, 0, 1.13 }, { 0.17 * cut.waist, 0.2 * cut.waist, 0.05 }).taper = 0.94
  body:curve(trim, { 0.15, 0, 1.5 }, { 0.275, 0, 1.34 }, { 0.15, 0, 1.18 }, 0.016)
  body:both_sides(function(side)
    sleeve(body, cut, side, "mail")
    body:on("chest")
    body:within({ at = JOINTS.shoulder, scale = 1.22 * cut.arms }, function()
      body:ball(plate, { 0, 0.01, 0.04 }, { 0.135, 0.14, 0.092 }, { -28, 0, 0 })
      body:ball(plate, { 0, 0.07, -0.045 }, { 0.11, 0.11, 0.075 }, { -36, 0, 0 })
      body:ball(trim, { 0, 0.002, 0.02 }, { 0.147, 0.152, 0.026 }, { -28, 0, 0 })
    end)
    tasset(body, side, plate, 0.78, trim)
    local from, to = vector.mix(JOINTS.hip, JOINTS.knee, 0.4), vector.mix(JOINTS.hip, JOINTS.knee, 0.92)
    outfit.tube(body, plate, from, to, 0.122, 0.092)
  end)
end

armour("hero_jerkin", function(body, cut)
  torso(body, cut, "leather", "soot")
  body:box("hollow", { 0.2, 0, 1.33 }, { 0.08, 0.012, 0.2 }).role = "coat"
  for lace = 0, 2 do
    local x, z = 0.205 - math.abs(lace - 1) * 0.01, 1.27 + lace * 0.07
    body:limb("linen", { x, -0.04, z }, { x, 0.04, z + 0.015 }, 0.01)
  end
  body:both_sides(function(side)
    body:on("arm_" .. side)
    body:ball(
      "tan",
      vector.add(JOINTS.shoulder, { 0, 0.025, 0.015 }),
      vector.times({ 0.115, 0.125, 0.09 }, cut.arms),
      { -35, 0, 0 }
    )
    tasset(body, side, "leather", 0.78)
  end)
end)

armour("hero_cuirass", function(body, cut)
  torso(body, cut, "iron", "mail")
  body:curve("bronze", { 0.15, 0, 1.5 }, { 0.27, 0, 1.34 }, { 0.15, 0, 1.18 }, 0.014)
  for band = 0, 1 do
    body:cylinder("iron", { 0.01, 0, 1.17 - band * 0.07 }, { 0.17 * cut.waist, 0.2 * cut.waist, 0.036 }).taper =
      0.92
  end
  body:both_sides(function(side)
    sleeve(body, cut, side, "mail")
    local at = vector.add(JOINTS.shoulder, { 0, 0.03, 0.025 })
    body:ball("iron", at, vector.times({ 0.13, 0.14, 0.095 }, cut.arms), { -32, 0, 0 })
    body:ball("bronze", at, vector.times({ 0.138, 0.148, 0.022 }, cut.arms), { -32, 0, 0 })
    tasset(body, side, "mail", 0.7)
  end)
end)

armour("hero_warded_coat", function(body, cut)
  torso(body, cut, "azure", "azure")
  body:box("gold", { 0.2, 0, 1.3 }, { 0.12, 0.022, 0.26 }).role = "coat"
  body:ball("cyan_glow", { 0.205, 0, 1.36 }, { 0.02, 0.035, 0.05 })
  body:both_sides(function(side)
    sleeve(body, cut, side, "azure")
    body:on("chest")
    local at = vector.add(JOINTS.shoulder, { 0, 0.03, 0.06 })
    body:ball("azure", at, vector.times({ 0.125, 0.17, 0.06 }, cut.arms), { -8, 0, 0 })
    body:ball("gold", at, vector.times({ 0.136, 0.185, 0.018 }, cut.arms), { -8, 0, 0 })
    body:ball("cyan_glow", vector.add(at, vector.times({ 0.09, 0.06, 0.025 }, cut.arms)), 0.022)
    tasset(body, side, "azure", 0.54, "gold")
  end)
end)

armour("hero_full_plate", function(body, cut)
  plate_suit(body, cut, "steel", "gold")
end)

armour("hero_stormcage", function(body, cut)
  plate_suit(body, cut, "black_steel", "orb")
end)
