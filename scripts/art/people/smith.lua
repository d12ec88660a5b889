-- A burly, bald and bearded smith in a leather apron, with his hammer.

local Dice = require("art.kit.dice")
local face = require("art.people.face")
local npc = require("art.people.npc")
local vector = require("art.kit.vector")

local mix = vector.mix

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.92 },
  neck = { 0.05, 0, 1.5 },
  shoulder = { 0, 0.29, 1.4 },
  elbow = { -0.07, 0.43, 1.12 },
  hand = { 0.17, 0.42, 0.95 },
  hip = { 0, 0.12, 0.88 },
  knee = { 0.07, 0.18, 0.5 },
  foot = { 0, 0.2, 0.08 },
}

---@type art.FaceFeatures
local FEATURES = { jaw = 1.15, nose = 1.35, brow = 0.009, frown = 0.008, smile = -0.003 }

---He hefts his hammer and looks it over.
---@type art.Pose
local GESTURE = {
  chest = { turn = { 2, -3, 9 } },
  head = { turn = { 0, 6, 26 } },
  hand_right = { shift = { 0.1, 0, 0.22 }, turn = { 14, -22, 0 } },
  hand_left = { shift = { -0.08, 0.08, 0.06 } },
}

local dice = Dice.new(103)
local body = npc.builder(JOINTS, GESTURE, {
  skin = face.skin("#c48c68", "#94604c"),
  muscle = { color = "#c48c68", stain = "#7c5444", stained = 0.32, bump = 0.1, blend = 0.04, gloss = 0.3 },
  lips = { color = "#94564c", bump = 0 },
  iris = { color = "#486878", bump = 0, gloss = 1 },
  hair = { color = "#8c4420", stain = "#4c2414", grain = { 70, 70, 8 }, bump = 0.6, gloss = 0.2, vary = 0.3 },
  apron = { color = "#5c3c28", stain = "#2c1e18", bump = 0.25, blend = 0.04, gloss = 0.25 },
  trousers = { color = "#3c4048", stain = "#24262c", bump = 0.4, rough = 0.012, gloss = 0 },
})

body:on("hips")
body:ball("trousers", JOINTS.hips, { 0.18, 0.23, 0.15 })
for fold = -3, 3 do
  local x = 0.19 - fold * fold * 0.008
  body:box("apron", { x + 0.02, fold * 0.06, 0.7 }, { 0.014, 0.04, 0.27 }, { fold * 1.5, -5, fold * 14 })
end
body:ring("leather", { 0.02, 0, 0.98 }, { 0.195, 0.225, 1 }, 0.032)
body:box("bronze", { 0.245, 0, 0.98 }, { 0.012, 0.05, 0.04 }, nil, 0.01)
for way = -1, 1, 2 do
  body:limb("steel", { 0.23, -0.13 + way * 0.015, 0.98 }, { 0.25, -0.13 - way * 0.03, 0.66 }, 0.01)
end

body:on("chest")
body:ball("muscle", { 0.03, 0, 1.1 }, { 0.19, 0.215, 0.2 })
body:ball("muscle", { 0, 0, 1.32 }, { 0.17, 0.26, 0.18 })
body:both_sides(function()
  body:ball("muscle", { 0.09, 0.11, 1.33 }, { 0.09, 0.12, 0.09 })
  body:limb("muscle", { -0.02, 0.04, 1.5 }, { -0.02, 0.22, 1.43 }, 0.06)
end)
body:box("apron", { 0.2, 0, 1.12 }, { 0.16, 0.18, 0.21 }).role = "coat"
body:both_sides(function()
  body:box("apron", { 0, 0.14, 1.45 }, { 0.3, 0.025, 0.16 }).role = "coat"
  body:ball("bronze", { 0.185, 0.14, 1.32 }, 0.02)
end)

body:on("head")
body:within(npc.head_transform(JOINTS), function()
  face.head(body, FEATURES)
  body:box("lips", { 0.08, 0.042, 0.04 }, { 0.04, 0.003, 0.065 }, { -10, 0, 0 }).role = "coat"
  body:box("leather", { 0, 0, 0.078 }, { 0.13, 0.12, 0.011 }, { 0, -12, 0 }).role = "coat"
  face.eyes(body, FEATURES)
  face.beard(body, dice, { length = 0.17, taper = 0.6 })
  body:ring("bronze", { 0.11, 0, -0.215 }, 0.022, 0.008)
  body:ring("gold", { 0, -0.092, -0.04 }, 0.014, 0.004, { 0, 90, 0 })
end)

body:both_sides(function(side)
  npc.leg(body, JOINTS, side, "trousers")
  body:on("arm_" .. side)
  body:ball("muscle", JOINTS.shoulder, { 0.105, 0.1, 0.105 })
  body:limb("muscle", JOINTS.shoulder, JOINTS.elbow, 0.075, 0.062)
  body:ball(
    "muscle",
    vector.add(mix(JOINTS.shoulder, JOINTS.elbow, 0.58), { 0.03, 0, 0 }),
    { 0.075, 0.07, 0.095 }
  )
  body:on("forearm_" .. side)
  body:limb("muscle", JOINTS.elbow, JOINTS.hand, 0.076, 0.042)
  local bracer = mix(JOINTS.elbow, JOINTS.hand, 0.65)
  body:cylinder("leather", bracer, { 0.08, 0.08, 0.065 }, vector.aim(JOINTS.elbow, JOINTS.hand)).taper = 0.8
  body:on("hand_" .. side)
  npc.fist(body, JOINTS.hand, 1.4)
end)

body:on("hand_right")
body:within({ at = vector.add(JOINTS.hand, { 0.02, 0, 0 }), turn = { -22, 22, 0 } }, function()
  body:limb("timber", { 0, 0, -0.2 }, { 0, 0, 0.56 }, 0.024)
  body:box("iron", { 0, 0, 0.5 }, { 0.07, 0.12, 0.07 }, nil, 0.012)
  body:both_sides(function()
    body:box("steel", { 0, 0.125, 0.5 }, { 0.085, 0.035, 0.085 }, nil, 0.022)
  end)
  body:box("ember_glow", { 0.07, 0, 0.5 }, { 0.004, 0.022, 0.022 }, { 45, 0, 0 })
end)

exile.define.model("smith", body.model)
