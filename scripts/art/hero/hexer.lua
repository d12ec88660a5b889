-- The Hexer: white hair, burning eyes, a violet robe and a tall collar of bones.

local outfit = require("art.hero.outfit")

local JOINTS = outfit.JOINTS
local COLORS = { cloth = "violet", hair = "white_hair" }

outfit.define_on("hexer_head", "head", outfit.HEAD, function(body)
  outfit.own_colors(body, COLORS)
  body:ball("hair", { -0.035, 0, 0.05 }, { 0.112, 0.098, 0.097 })
  body:limb("hair", { 0.075, 0, -0.095 }, { 0.12, 0, -0.2 }, 0.03, 0.006)
  body:ball("purple_glow", { 0.088, 0, 0.075 }, { 0.014, 0.014, 0.022 })
  body:both_sides(function()
    body:curve("hair", { 0, 0.07, 0.06 }, { -0.02, 0.12, -0.06 }, { 0.07, 0.11, -0.22 }, 0.038, 0.012)
    body:ball("purple_glow", { 0.087, 0.035, 0.008 }, { 0.01, 0.015, 0.008 })
  end)
end)

outfit.define("hexer_mantle", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:cylinder("cloth", { -0.01, 0, 1.53 }, { 0.19, 0.29, 0.06 }).taper = 0.5
  body:cylinder("soot", { -0.15, 0, 1.64 }, { 0.03, 0.12, 0.13 }, { 0, -18, 0 }).taper = 1.7
  body:both_sides(function()
    body:curve("bone", { -0.1, 0.13, 1.54 }, { -0.22, 0.34, 1.84 }, { -0.2, 0.12, 2.04 }, 0.032, 0.006)
    body:curve("bone", { -0.08, 0.18, 1.54 }, { -0.16, 0.36, 1.64 }, { -0.17, 0.39, 1.84 }, 0.028, 0.005)
  end)
  body:ball("purple_glow", { -0.2, 0, 2.02 }, 0.042)
  body:on("hips")
  -- The skirt is mostly on the legs, so that it folds when he rolls.
  body:cylinder("cloth", { 0, 0, 0.88 }, { 0.225, 0.27, 0.13 }).taper = 0.7
  body:blade("soot", { 0.245, 0, 0.76 }, { 0.02, 0.09, 0.27 }, { 0, 164, 0 })
  body:ball("purple_glow", { 0.26, 0, 0.78 }, { 0.02, 0.028, 0.04 })
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    outfit.tube(body, "cloth", { 0.06, 0.125, 0.45 }, { 0, 0.08, 0.88 }, 0.215, 0.16)
    body:on("shin_" .. side)
    outfit.tube(body, "cloth", { 0, 0.12, 0.2 }, { 0.06, 0.125, 0.54 }, 0.255, 0.19)
    body:box("gold", { 0, 0.12, 0.235 }, { 0.3, 0.3, 0.016 }, { 0, 12, 0 }).role = "coat"
  end)
end)

outfit.define("hexer_body", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:ball("cloth", { 0.02, 0, 1.335 }, { 0.168, 0.215, 0.2 })
  body:limb("cloth", { 0, 0, 1.08 }, { 0.01, 0, 1.25 }, 0.138, 0.15)
  body:box("soot", { 0.17, 0, 1.3 }, { 0.1, 0.03, 0.24 }).role = "coat"
  body:ball("bone", { 0.19, 0, 1.36 }, { 0.035, 0.045, 0.055 })
  body:both_sides(function(side)
    body:on("chest")
    body:curve("gold", { 0.13, 0.13, 1.5 }, { 0.19, 0.09, 1.42 }, { 0.19, 0, 1.39 }, 0.012)
    body:on("arm_" .. side)
    body:limb("cloth", JOINTS.shoulder, JOINTS.elbow, 0.098, 0.08)
    body:on("forearm_" .. side)
    outfit.tube(body, "cloth", outfit.forearm(0.45), JOINTS.elbow, 0.115, 0.075)
  end)
end)
