-- A man's build: a heavy jaw, a thick neck and strong arms over the lean body of `hero`. His chest comes with his shirt.

local outfit = require("art.hero.outfit")

local JOINTS = outfit.JOINTS

outfit.define("man_build", function(body)
  body:on("head")
  body:within(outfit.HEAD, function()
    body:limb("skin", { -0.03, 0, -0.17 }, { -0.015, 0, -0.05 }, 0.058)
    body:ball("face", { 0.025, 0, -0.042 }, { 0.074, 0.07, 0.078 })
    body:box("lips", { 0.1, 0, -0.066 }, { 0.04, 0.026, 0.005 }).role = "coat"
  end)
  body:both_sides(function(side)
    body:on("arm_" .. side)
    body:limb("skin", JOINTS.shoulder, JOINTS.elbow, 0.086, 0.056)
    body:on("forearm_" .. side)
    body:limb("skin", JOINTS.elbow, JOINTS.hand, 0.062, 0.04)
    body:box("linen", outfit.forearm(0.72), 0.07, { 0, 25, 0 }).role = "coat"
  end)
end)
