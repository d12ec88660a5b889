-- The Reaver: a red beard, a bare chest, plated shoulders and knees, and a tusked pelt over a red cloak.

local garments = require("art.hero.garments")
local outfit = require("art.hero.outfit")
local vector = require("art.kit.vector")

local JOINTS = outfit.JOINTS
local COLORS = { cloth = "crimson", hair = "red_hair" }

outfit.define_on("reaver_head", "head", outfit.HEAD, function(body)
  outfit.own_colors(body, COLORS)
  body:ball("hair", { -0.03, 0, 0.085 }, { 0.115, 0.05, 0.08 })
  body:curve("hair", { -0.05, 0, 0.14 }, { -0.2, 0, 0.22 }, { -0.23, 0, -0.04 }, 0.042, 0.014)
  body:ball("hair", { 0.04, 0, -0.085 }, { 0.075, 0.08, 0.055 })
  body:both_sides(function()
    body:limb("hair", { 0.085, 0.025, -0.1 }, { 0.135, 0.035, -0.21 }, 0.036, 0.012)
  end)
end)

outfit.define("reaver_mantle", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:ball("fur", { -0.11, 0, 1.53 }, { 0.15, 0.26, 0.11 })
  body:both_sides(function()
    body:ball("fur", { 0, 0.21, 1.55 }, { 0.17, 0.13, 0.085 }, { -12, 0, 0 })
    body:curve("bone", { -0.06, 0.24, 1.58 }, { -0.08, 0.44, 1.62 }, { -0.05, 0.43, 1.83 }, 0.048, 0.006)
  end)
  garments.cloak(body, "cloth", 1.12, 1)
  body:on("hips")
  body:box("cloth", { 0.2, 0, 0.78 }, { 0.012, 0.07, 0.23 }, { 0, -9, 0 }).taper = 1.4
end)

outfit.define("reaver_body", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:limb("skin", { 0, 0, 1.06 }, { 0.01, 0, 1.25 }, 0.125, 0.135)
  body:ball("skin", { 0, 0, 1.33 }, { 0.16, 0.26, 0.2 })
  body:both_sides(function()
    body:ball("skin", { 0.105, 0.1, 1.385 }, { 0.085, 0.115, 0.085 })
  end)
  body:ring("leather", { 0.015, 0, 1.32 }, { 0.178, 0.28, 1 }, 0.024, { 42, 0, 0 })
  body:ball("steel", { 0.2, 0, 1.32 }, { 0.025, 0.05, 0.05 })
  body:on("hips")
  body:cylinder("leather", { 0, 0, 1.06 }, { 0.17, 0.2, 0.075 })
  body:ball("gold", { 0.17, 0, 1.05 }, { 0.035, 0.08, 0.075 })
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    outfit.tube(body, "fur", { 0.04, 0.17, 0.72 }, { 0, 0.1, 1 }, 0.165, 0.125)
    body:limb("breeches", JOINTS.hip, JOINTS.knee, 0.125, 0.1)
    body:ball("steel", vector.add(JOINTS.knee, { 0.035, 0, 0.01 }), { 0.088, 0.1, 0.1 })
    body:on("arm_" .. side)
    body:within({ at = vector.add(JOINTS.shoulder, { 0, 0.045, 0.01 }), turn = { -34, 0, 0 } }, function()
      body:ball("steel", { 0, 0, 0 }, { 0.15, 0.145, 0.115 })
      body:ring("gold", { 0, 0, -0.025 }, { 0.146, 0.141, 1 }, 0.017)
    end)
    body:limb("skin", vector.mix(JOINTS.shoulder, JOINTS.elbow, 0.5), JOINTS.elbow, 0.105, 0.078)
    body:box("cloth", { -0.05, 0.36, 1.29 }, { 0.2, 0.2, 0.022 }, { 24, 18, 0 }).role = "coat"
  end)
end)

-- Bare shins would be too thin for his shoulders.
outfit.define_pair("reaver_wraps", function(body, side)
  body:on("shin_" .. side)
  body:limb("fur", outfit.shin(0.25), outfit.shin(0.95), 0.108, 0.078)
  for _, share in ipairs({ 0.42, 0.72 }) do
    outfit.tube(
      body,
      "linen",
      outfit.shin(share),
      outfit.shin(share + 0.09),
      0.122 - 0.042 * share,
      0.118 - 0.042 * share
    )
  end
  body:on("foot_" .. side)
  body:ball("fur", { 0.06, 0.215, 0.05 }, { 0.165, 0.088, 0.078 })
end)
