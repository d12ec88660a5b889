-- A trader in a turban, who carries his whole shop on his back.

local Dice = require("art.kit.dice")
local face = require("art.people.face")
local npc = require("art.people.npc")
local pieces = require("art.props.pieces")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.88 },
  neck = { 0.07, 0, 1.39 },
  shoulder = { 0.03, 0.21, 1.3 },
  elbow = { 0, 0.33, 1.06 },
  hand = { 0.26, 0.26, 1.05 },
  hip = { 0, 0.1, 0.84 },
  knee = { 0.07, 0.13, 0.48 },
  foot = { 0, 0.14, 0.08 },
}

---@type art.FaceFeatures
local FEATURES = { jaw = 1, nose = 1.4, brow = 0.006, frown = -0.003, smile = 0.008 }

---He holds a coin up to the light.
---@type art.Pose
local GESTURE = {
  chest = { turn = { 2, -4, 6 } },
  head = { turn = { -6, -8, 20 } },
  hand_right = { shift = { 0.02, 0.06, 0.3 }, turn = { 0, -20, 0 } },
}

local dice = Dice.new(105)
local body = npc.builder(JOINTS, GESTURE, {
  skin = face.skin("#ac7850", "#84543c"),
  lips = { color = "#844838", bump = 0 },
  iris = { color = "#50301c", bump = 0, gloss = 1 },
  hair = {
    color = "#302824",
    stain = "#686058",
    stained = 0.3,
    grain = { 70, 70, 8 },
    bump = 0.5,
    vary = 0.3,
  },
  coat = { color = "#6c2c58", stain = "#401c38", grain = { 9, 9, 3 }, bump = 0.15, blend = 0.03 },
  sash = { color = "#d09430", stain = "#8c5820", grain = { 6, 6, 40 }, bump = 0.4, gloss = 0.2 },
  linen = { color = "#dcd0b4", stain = "#a89878", grain = { 8, 8, 50 }, bump = 0.3, gloss = 0, vary = 0.12 },
  pack = { color = "#7c6444", stain = "#4c3c28", bump = 0.5, rough = 0.02, gloss = 0 },
  rug = { color = "#2c6468", stain = "#b08c48", stained = 0.3, grain = { 2, 26, 2 }, gloss = 0 },
})

body:on("hips")
npc.skirt(body, "coat", dice, { waist = JOINTS.hips, girth = 0.19, flare = 0.26, hem = 0.36 })
for wrap = -1, 1 do
  body:ring("sash", { 0.02, 0, 0.91 + wrap * 0.03 }, 0.19, 0.028, { wrap * 6, 0, 0 })
end
body:limb("sash", { 0.2, 0.1, 0.88 }, { 0.27, 0.13, 0.52 }, 0.025, 0.04)
body:ball("leather", { 0.22, -0.14, 0.76 }, { 0.055, 0.06, 0.075 })

body:on("chest")
body:ball("coat", { 0.04, 0, 1.04 }, { 0.19, 0.2, 0.19 })
body:ball("coat", { 0.03, 0, 1.24 }, { 0.14, 0.21, 0.14 })
body:box("linen", { 0.2, 0, 1.17 }, { 0.12, 0.03, 0.22 }).role = "coat"
body:both_sides(function()
  body:box("gold", { 0.2, 0.04, 1.17 }, { 0.12, 0.008, 0.22 }).role = "coat"
  body:box("leather", { 0, 0.14, 1.25 }, { 0.3, 0.022, 0.2 }).role = "coat"
  body:limb("timber", { -0.16, 0.27, 0.7 }, { -0.14, 0.3, 1.95 }, 0.02)
  body:box("pack", { -0.26, 0.34, 1.05 }, { 0.11, 0.09, 0.15 }, nil, 0.05)
  body:ring("leather", { -0.28, 0.2, 1.78 }, 0.115, 0.014, { 90, 0, 0 })
end)
body:ring("linen", { 0.06, 0, 1.38 }, 0.08, 0.032, { 0, 14, 0 })
body:box("pack", { -0.33, 0, 1.24 }, { 0.2, 0.3, 0.44 }, nil, 0.09)
body:cylinder("rug", { -0.28, 0, 1.78 }, { 0.11, 0.11, 0.44 }, { 90, 0, 0 })
body:ball("bronze", { -0.16, 0.42, 1.45 }, { 0.085, 0.085, 0.1 })
body:cylinder("bronze", { -0.16, 0.42, 1.57 }, { 0.03, 0.03, 0.04 }).taper = 1.7
body:curve("timber", { -0.14, -0.3, 1.9 }, { -0.1, -0.42, 2.02 }, { -0.05, -0.54, 1.92 }, 0.016)
pieces.lantern(body, "ember_glow", { -0.05, -0.53, 1.92 })

body:on("head")
body:within(npc.head_transform(JOINTS), function()
  face.head(body, FEATURES)
  face.eyes(body, FEATURES)
  face.beard(body, dice, { length = 0.085, taper = 0.15 })
  body:ball("linen", { -0.015, 0, 0.125 }, { 0.1, 0.095, 0.075 })
  body:both_sides(function()
    for wrap, radius in ipairs({ 0.088, 0.1, 0.092 }) do
      body:ring(
        "linen",
        { -0.012, 0, 0.056 + wrap * 0.026 },
        { radius + 0.008, radius, 1 },
        0.019,
        { 17, -12, 0 }
      )
    end
    body:ring("gold", { 0, 0.092, -0.045 }, 0.016, 0.004, { 0, 90, 0 })
  end)
  body:ball("gold", { 0.112, 0, 0.115 }, { 0.008, 0.022, 0.027 })
  body:ball("red_glow", { 0.119, 0, 0.115 }, { 0.007, 0.012, 0.016 })
  body:curve("rug", { 0.105, 0, 0.135 }, { 0.11, 0, 0.22 }, { 0.04, 0.02, 0.25 }, 0.008, 0.018)
end)

body:both_sides(function(side)
  npc.leg(body, JOINTS, side, "linen")
  npc.sleeve(body, JOINTS, side, "coat")
  body:on("hand_" .. side)
  npc.fist(body, JOINTS.hand, 1)
end)
body:on("hand_right")
body:cylinder("gold", vector.add(JOINTS.hand, { 0.03, -0.01, 0.08 }), { 0.04, 0.04, 0.008 }, { 0, 70, 0 })

exile.define.model("merchant", body.model)
