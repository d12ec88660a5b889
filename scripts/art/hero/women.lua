-- The women of the three styles. Their `locks` hang below a helmet, and so show in any gear.

local garments = require("art.hero.garments")
local outfit = require("art.hero.outfit")

local JOINTS = outfit.JOINTS
local COLORS = {
  reaver = { cloth = "crimson", hair = "flaxen_hair" },
  stalker = { cloth = "forest", hair = "red_hair" },
  hexer = { cloth = "violet", hair = "black_hair" },
}

---@param style string
---@param slot string
---@param build fun(body: art.Builder)
local function piece(style, slot, build)
  outfit.define(style .. "_woman_" .. slot, function(body)
    outfit.own_colors(body, COLORS[style])
    body:on(slot == "head" and "head" or "chest")
    body:within(slot == "head" and outfit.HEAD or {}, function()
      build(body)
    end)
  end)
end

---Hair that is parted over the brow.
---@param body art.Builder
local function parted_hair(body)
  body:ball("hair", { -0.035, 0, 0.045 }, { 0.112, 0.1, 0.102 })
  body:both_sides(function()
    body:curve("hair", { 0.065, 0.01, 0.105 }, { 0.06, 0.11, 0.07 }, { -0.01, 0.085, -0.08 }, 0.028, 0.026)
  end)
end

---A tress that falls over the right shoulder.
---@param body art.Builder
---@param radius number
---@param tie? string
local function tress(body, radius, tie)
  body:curve("hair", { 0.02, 0.09, 1.66 }, { 0.22, 0.17, 1.6 }, { 0.225, 0.14, 1.26 }, radius, 0.02)
  if tie then
    body:ball(tie, { 0.225, 0.143, 1.29 }, { 0.032, 0.032, 0.022 })
  end
end

piece("reaver", "head", function(body)
  parted_hair(body)
  body:ring("iron", { -0.008, 0, 0.068 }, { 0.112, 0.104, 1 }, 0.012)
  body:curve("hair", { -0.04, 0, 0.13 }, { -0.2, 0, 0.24 }, { -0.25, 0, -0.08 }, 0.045, 0.018)
  body:both_sides(function()
    body:limb("cloth", { 0.084, 0.038, -0.008 }, { 0.07, 0.042, -0.055 }, 0.009, 0.005)
  end)
end)

piece("reaver", "locks", function(body)
  body:both_sides(function()
    tress(body, 0.038, "iron")
  end)
end)

piece("reaver", "mantle", function(body)
  body:ball("fur", { -0.11, 0, 1.51 }, { 0.12, 0.22, 0.085 })
  body:ball("fur", { 0, -0.22, 1.52 }, { 0.14, 0.12, 0.07 }, { 14, 0, 0 })
  body:curve("bone", { -0.04, -0.24, 1.55 }, { -0.06, -0.4, 1.58 }, { -0.04, -0.39, 1.76 }, 0.04, 0.006)
  garments.cloak(body, "cloth", 0.9, 1)
  body:on("hips")
  body:box("cloth", { 0.2, 0, 0.78 }, { 0.012, 0.06, 0.23 }, { 0, -9, 0 }).taper = 1.4
end)

piece("reaver", "body", function(body)
  garments.bodice(body, "leather", "iron")
  body:cylinder("cloth", { 0.003, 0, 1.12 }, { 0.135, 0.15, 0.04 }).taper = 0.9
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    outfit.tube(body, "fur", { 0.04, 0.17, 0.72 }, { 0, 0.11, 1 }, 0.16, 0.125)
    body:on("arm_" .. side)
    body:box("bronze", { -0.05, 0.35, 1.3 }, 0.06, { 24, 18, 0 }, 0.03)
  end)
end)

piece("stalker", "head", function(body)
  parted_hair(body)
  body:ball("cloth", { -0.1, 0, 0.125 }, 0.042)
  body:curve("hair", { -0.1, 0, 0.13 }, { -0.3, 0, 0.26 }, { -0.3, 0, -0.2 }, 0.052, 0.016)
  body:ball("cloth", { 0.035, 0, -0.07 }, { 0.078, 0.07, 0.052 })
end)

piece("stalker", "locks", function(body)
  tress(body, 0.04, "tan")
end)

piece("stalker", "body", function(body)
  garments.bodice(body, "leather", "soot")
  body:on("hips")
  body:blade("cloth", { 0.17, 0, 0.82 }, { 0.02, 0.1, 0.2 }, { 0, 170, 0 })
  body:limb("bone", { 0.16, -0.16, 1.08 }, { 0.02, -0.27, 0.82 }, 0.024, 0.012)
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    outfit.tube(body, "cloth", { 0.035, 0.16, 0.77 }, { 0, 0.11, 1 }, 0.145, 0.115)
  end)
end)

piece("hexer", "head", function(body)
  parted_hair(body)
  body:limb("hair", { -0.07, 0, 0.02 }, { -0.1, 0, -0.16 }, 0.095, 0.08)
  body:ring("gold", { -0.008, 0, 0.07 }, { 0.112, 0.104, 1 }, 0.01)
  body:ball("purple_glow", { 0.108, 0, 0.075 }, { 0.014, 0.016, 0.028 })
  body:both_sides(function()
    body:ball("purple_glow", { 0.087, 0.035, 0.008 }, { 0.01, 0.015, 0.008 })
  end)
end)

piece("hexer", "locks", function(body)
  body:both_sides(function()
    tress(body, 0.05)
  end)
end)

piece("hexer", "body", function(body)
  garments.bodice(body, "soot", "cloth")
  body:ring("gold", { 0.003, 0, 1.13 }, { 0.122, 0.125, 1 }, 0.016)
  body:ball("bone", { 0.165, 0, 1.43 }, { 0.025, 0.03, 0.04 })
  body:both_sides(function(side)
    body:on("forearm_" .. side)
    outfit.tube(body, "cloth", outfit.forearm(0.45), JOINTS.elbow, 0.1, 0.056)
  end)
end)
