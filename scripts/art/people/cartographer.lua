-- A sharp-eyed old woman in spectacles and a long coat, with map cases on her back and a brass astrolabe.

local Dice = require("art.kit.dice")
local face = require("art.people.face")
local npc = require("art.people.npc")
local vector = require("art.kit.vector")

local add, mix = vector.add, vector.mix

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.92 },
  neck = { 0.06, 0, 1.39 },
  shoulder = { 0.01, 0.18, 1.31 },
  elbow = { -0.03, 0.3, 1.07 },
  hand = { 0.2, 0.34, 1.12 },
  hip = { 0, 0.09, 0.88 },
  knee = { 0.06, 0.1, 0.48 },
  foot = { 0, 0.11, 0.08 },
}

---@type art.FaceFeatures
local FEATURES = { jaw = 0.88, nose = 1.2, brow = 0.005, frown = 0.008, smile = 0.002 }

---She lifts the astrolabe and takes a sight through it.
---@type art.Pose
local GESTURE = {
  chest = { turn = { 0, -4, 8 } },
  head = { turn = { -4, -10, 26 } },
  hand_right = { shift = { 0.06, -0.06, 0.36 }, turn = { 0, 0, 20 } },
  hand_left = { shift = { -0.04, 0.02, -0.06 } },
}

local dice = Dice.new(105)
local body = npc.builder(JOINTS, GESTURE, {
  skin = face.skin("#d4ac90", "#ac8470"),
  crease = { color = "#9c705c", bump = 0, gloss = 0 },
  lips = { color = "#98605c", bump = 0 },
  iris = { color = "#388868", bump = 0, gloss = 1 },
  hair = { color = "#d8d4d0", stain = "#8c8890", grain = { 8, 70, 70 }, bump = 0.4, gloss = 0.3, vary = 0.15 },
  coat = { color = "#486c44", stain = "#2a4028", grain = { 9, 9, 3 }, bump = 0.15, blend = 0.02, gloss = 0 },
  facing = { color = "#b0682c", stain = "#70401c", bump = 0.15, gloss = 0.1 },
  waistcoat = { color = "#582c38", stain = "#341c24", bump = 0.15, gloss = 0 },
})

body:on("hips")
npc.skirt(body, "coat", dice, { waist = JOINTS.hips, girth = 0.13, flare = 0.25, hem = 0.17 })
body:box("waistcoat", { 0.2, 0, 0.54 }, { 0.14, 0.09, 0.39 }).role = "coat"
body:ring("leather", { 0, 0, 0.94 }, { 0.125, 0.135, 1 }, 0.026)
body:box("gold", { 0.148, 0, 0.94 }, { 0.01, 0.032, 0.028 }, nil, 0.006)
body:box("leather", { 0.09, -0.19, 0.8 }, { 0.08, 0.035, 0.08 }, { -10, 0, 25 }, 0.02)

body:on("chest")
body:limb("coat", { 0, 0, 0.98 }, { 0.02, 0, 1.23 }, 0.11, 0.135)
body:ball("coat", { -0.01, 0, 1.29 }, { 0.135, 0.21, 0.1 })
body:box("waistcoat", { 0.14, 0, 1.15 }, { 0.06, 0.05, 0.2 }).role = "coat"
body:ball("parchment", { 0.135, 0, 1.33 }, { 0.03, 0.04, 0.06 })
body:ring("facing", { 0.04, 0, 1.39 }, 0.08, 0.026, { 0, 22, 0 })
body:both_sides(function()
  body:blade("facing", { 0.135, 0.075, 1.23 }, { 0.02, 0.045, 0.14 }, { 12, 180, 22 })
  body:curve("leather", { -0.12, 0.12, 1.3 }, { 0.14, 0.15, 1.52 }, { 0.09, 0.13, 1.12 }, 0.014)
end)
for button = 0, 2 do
  body:ball("gold", { 0.152 - button * 0.01, 0, 1.2 - button * 0.07 }, 0.011)
end
for _, case in ipairs({ { -26, 0.66, "leather" }, { 14, 0.74, "facing" }, { 32, 0.58, "waistcoat" } }) do
  body:within({ at = { -0.19, 0, 1.08 }, turn = { case[1], -5, 0 } }, function()
    local top = case[2]
    body:cylinder(case[3], { 0, 0, top / 2 - 0.15 }, { 0.052, 0.052, top / 2 + 0.1 })
    body:ring("gold", { 0, 0, top - 0.06 }, 0.052, 0.012)
    body:ring("gold", { 0, 0, top - 0.24 }, 0.052, 0.008)
    body:cylinder("parchment", { 0, 0, top }, { 0.036, 0.036, 0.07 }).taper = 1.2
    body:cylinder("hollow", { 0, 0, top + 0.07 }, { 0.02, 0.02, 0.003 })
  end)
end

body:on("head")
body:within(npc.head_transform(JOINTS), function()
  face.head(body, FEATURES)
  body:both_sides(function()
    body:curve("crease", { 0.094, 0.02, -0.034 }, { 0.088, 0.038, -0.05 }, { 0.076, 0.036, -0.082 }, 0.0035).role =
      "coat"
  end)
  for line = 0, 1 do
    body:box("crease", { 0.08, 0, 0.056 + line * 0.013 }, { 0.03, 0.04, 0.0014 }).role = "coat"
  end
  face.eyes(body, FEATURES)
  body:ball("hair", { -0.028, 0, 0.048 }, { 0.1, 0.091, 0.094 })
  body:ball("hair", { -0.06, 0, 0.15 }, { 0.055, 0.058, 0.045 })
  body:limb("gold", { -0.05, -0.1, 0.14 }, { -0.06, 0.1, 0.19 }, 0.005, 0.002)
  body:both_sides(function()
    for lock = 0, 3 do
      local root = { 0.066 - lock * 0.01, 0.004 + lock * 0.022, 0.1 - lock * lock * 0.005 }
      body:curve(
        "hair",
        root,
        { 0.02, 0.03 + lock * 0.026, 0.155 - lock * 0.026 },
        { -0.06, lock * 0.02, 0.11 },
        0.013
      )
    end
    body:ring("gold", { 0.104, 0.036, 0.004 }, 0.025, 0.003, { 0, 90, 10 })
    body:limb("gold", { 0.1, 0.061, 0.008 }, { 0, 0.09, 0.016 }, 0.0025)
    body:limb("gold", { 0.108, 0, 0.012 }, { 0.107, 0.012, 0.008 }, 0.0025)
  end)
end)

body:both_sides(function(side)
  body:on("shin_" .. side)
  body:limb("leather", mix(JOINTS.knee, JOINTS.foot, 0.5), JOINTS.foot, 0.055, 0.048)
  body:on("foot_" .. side)
  body:limb(
    "leather",
    add(JOINTS.foot, { 0, 0, -0.03 }),
    add(JOINTS.foot, { 0.16, 0.04, -0.045 }),
    0.052,
    0.034
  )
  body:on("arm_" .. side)
  body:limb("coat", JOINTS.shoulder, JOINTS.elbow, 0.064, 0.054)
  body:on("forearm_" .. side)
  local cuff = mix(JOINTS.elbow, JOINTS.hand, 0.62)
  body:limb("coat", JOINTS.elbow, cuff, 0.054)
  body:cylinder("facing", cuff, { 0.068, 0.068, 0.04 }, vector.aim(JOINTS.elbow, JOINTS.hand))
  body:limb("skin", cuff, JOINTS.hand, 0.026)
  body:on("hand_" .. side)
  npc.fist(body, JOINTS.hand, 0.9)
end)

body:within({ at = { 0.23, -0.34, 1.12 }, turn = { 12, 0, -15 } }, function()
  body:limb("parchment", { 0, -0.12, 0.02 }, { 0, 0.1, 0.02 }, 0.022)
  body:box("parchment", { 0.02, -0.01, -0.14 }, { 0.004, 0.1, 0.16 })
  body:curve("cloth", { 0.026, -0.06, -0.24 }, { 0.026, 0.1, -0.16 }, { 0.026, -0.03, -0.06 }, 0.007)
end)

body:on("hand_right")
body:within({ at = add(JOINTS.hand, { 0.04, 0, -0.21 }), turn = { 0, 90, 0 } }, function()
  body:ring("gold", { -0.16, 0, 0 }, 0.028, 0.008)
  body:ring("gold", { 0, 0, 0 }, 0.125, 0.016)
  body:ring("gold", { -0.02, 0, 0 }, 0.07, 0.009)
  body:limb("gold", { 0, -0.12, 0 }, { 0, 0.12, 0 }, 0.007)
  body:blade("edge", { 0, 0, 0.015 }, { 0.006, 0.018, 0.16 }, { 0, 90, 35 })
  body:ball("purple_glow", { 0, 0, 0.015 }, 0.026)
end)

exile.define.model("cartographer", body.model)
