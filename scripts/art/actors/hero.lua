-- The hero: a lean exile in breeches and foot wraps. Build, hair, clothes and gear are attachments, in `art/hero/`.

local biped = require("art.kit.biped")
local outfit = require("art.hero.outfit")

local JOINTS = outfit.JOINTS
local TAILS = outfit.TAILS

local body = outfit.new()
local figure = biped.rig(body, JOINTS, biped.RUN, {
  -- Held low, the blade points along the line of sight only when it is behind him anyway.
  hand_right = { reach = { 0.2, 0.36, -0.76 }, turn = { 0, 110, 34 } },
  hand_left = { reach = { 0.42, -0.22, -0.55 } },
})

-- The tails of a cloak ripple one after another.
for tail = 1, TAILS do
  body:bone("tail_" .. tail, "hem", { -0.3, (tail - 2) * 0.2, 0.78 })
end

body:on("hips")
body:ball("breeches", { 0, 0, 0.93 }, { 0.145, 0.195, 0.14 })
body:cylinder("leather", { 0.005, 0, 1.02 }, { 0.162, 0.195, 0.035 })
body:ball("bronze", { 0.167, 0, 1.02 }, { 0.025, 0.05, 0.045 })

body:on("chest")
body:limb("skin", { 0, 0, 1.06 }, { 0.01, 0, 1.25 }, 0.102, 0.108)
body:ball("skin", { 0.005, 0, 1.34 }, { 0.118, 0.165, 0.165 })
body:curve("skin", { -0.005, -0.26, 1.435 }, { -0.02, 0, 1.53 }, { -0.005, 0.26, 1.435 }, 0.055)

body:on("head")
body:within(outfit.HEAD, function()
  body:limb("skin", { -0.03, 0, -0.17 }, { -0.015, 0, -0.05 }, 0.042)
  body:ball("face", { -0.005, 0, 0.03 }, { 0.1, 0.084, 0.095 })
  body:ball("face", { 0.028, 0, -0.032 }, { 0.066, 0.058, 0.074 })
  body:box("lips", { 0.1, 0, -0.06 }, { 0.04, 0.022, 0.007 }).role = "coat"
  body:limb("face", { 0.088, 0, 0.02 }, { 0.106, 0, -0.026 }, 0.009, 0.014)
  body:both_sides(function()
    body:ball("hollow", { 0.081, 0.036, 0.008 }, { 0.011, 0.018, 0.009 }, { 0, 0, 22 })
    body:limb("hair", { 0.095, 0.014, 0.022 }, { 0.072, 0.058, 0.038 }, 0.009, 0.006)
  end)
end)

body:both_sides(function(side)
  body:on("thigh_" .. side)
  body:limb("breeches", JOINTS.hip, JOINTS.knee, 0.108, 0.076)
  body:on("shin_" .. side)
  body:limb("linen", JOINTS.knee, JOINTS.foot, 0.07, 0.046)
  body:box("leather", outfit.shin(0.3), { 0.12, 0.12, 0.02 }, { 18, 0, 0 }).role = "coat"
  body:on("foot_" .. side)
  body:ball("leather", { 0.055, 0.215, 0.04 }, { 0.13, 0.058, 0.05 })
  body:on("arm_" .. side)
  body:limb("skin", JOINTS.shoulder, JOINTS.elbow, 0.064, 0.043)
  body:on("forearm_" .. side)
  body:limb("skin", JOINTS.elbow, JOINTS.hand, 0.048, 0.033)
  body:box("linen", outfit.forearm(0.72), 0.07, { 0, 25, 0 }).role = "coat"
  body:on("hand_" .. side)
  body:ball("skin", JOINTS.hand, 0.05)
end)

require("art.actors.hero_clips")(body, figure)

exile.define.model("hero", body.model)
