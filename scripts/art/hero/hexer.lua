-- The Hexer: white hair, burning eyes, a violet robe and a tall collar of bones.

local outfit = require("art.hero.outfit")

local JOINTS = outfit.JOINTS

outfit.define_on("hexer_head", "head", outfit.HEAD, function(body)
  body:ball("white_hair", { -0.035, 0, 0.05 }, { 0.112, 0.098, 0.097 })
  body:limb("white_hair", { 0.075, 0, -0.095 }, { 0.12, 0, -0.2 }, 0.03, 0.006)
  body:ball("purple_glow", { 0.088, 0, 0.075 }, { 0.014, 0.014, 0.022 })
  body:both_sides(function()
    body:curve("white_hair", { 0, 0.07, 0.06 }, { -0.02, 0.12, -0.06 }, { 0.07, 0.11, -0.22 }, 0.038, 0.012)
    body:ball("purple_glow", { 0.087, 0.035, 0.008 }, { 0.01, 0.015, 0.008 })
  end)
end)

outfit.define("hexer_mantle", function(body)
  body:on("chest")
  body:cylinder("violet", { -0.01, 0, 1.53 }, { 0.19, 0.29, 0.06 }).taper = 0.5
  body:both_sides(function()
    body:blade("violet", { -0.17, 0.11, 1.72 }, { 0.025, 0.11, 0.27 }, { -16, -14, -20 })
    body:curve("bone", { -0.1, 0.16, 1.54 }, { -0.2, 0.36, 1.8 }, { -0.18, 0.17, 2.06 }, 0.03, 0.006)
  end)
  body:ball("purple_glow", { -0.18, 0, 2.06 }, 0.042)
  body:on("hips")
  body:cylinder("violet", { -0.01, 0, 0.83 }, { 0.23, 0.3, 0.18 }).taper = 0.66
  body:box("gold", { 0.22, 0, 0.82 }, { 0.1, 0.035, 0.22 }).role = "coat"
  body:both_sides(function(side)
    body:on("thigh_" .. side)
    outfit.tube(body, "violet", { 0.07, 0.16, 0.45 }, { 0, 0.11, 0.9 }, 0.2, 0.15)
    body:on("shin_" .. side)
    outfit.tube(body, "violet", { -0.02, 0.17, 0.24 }, { 0.07, 0.17, 0.56 }, 0.225, 0.165)
    body:box("gold", { 0, 0.17, 0.27 }, { 0.3, 0.3, 0.016 }, { 0, 16, 0 }).role = "coat"
  end)
end)

outfit.define("hexer_body", function(body)
  body:on("chest")
  body:ball("violet", { 0.02, 0, 1.335 }, { 0.168, 0.215, 0.2 })
  body:limb("violet", { 0, 0, 1.08 }, { 0.01, 0, 1.25 }, 0.138, 0.15)
  body:box("soot", { 0.17, 0, 1.3 }, { 0.1, 0.03, 0.24 }).role = "coat"
  body:ball("bone", { 0.19, 0, 1.36 }, { 0.035, 0.045, 0.055 })
  body:both_sides(function(side)
    body:on("chest")
    body:curve("gold", { 0.13, 0.13, 1.5 }, { 0.19, 0.09, 1.42 }, { 0.19, 0, 1.39 }, 0.012)
    body:on("arm_" .. side)
    body:limb("violet", JOINTS.shoulder, JOINTS.elbow, 0.098, 0.08)
    body:on("forearm_" .. side)
    outfit.tube(body, "violet", outfit.forearm(0.45), JOINTS.elbow, 0.115, 0.075)
  end)
end)
