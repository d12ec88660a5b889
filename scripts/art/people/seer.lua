-- A blindfolded woman in a hood, with a lantern on her staff. She gives quests.

local Dice = require("art.kit.dice")
local face = require("art.people.face")
local npc = require("art.people.npc")
local pieces = require("art.props.pieces")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 1 },
  neck = { 0.01, 0, 1.48 },
  shoulder = { 0, 0.17, 1.39 },
  elbow = { -0.02, 0.27, 1.13 },
  hand = { 0.2, 0.38, 1.17 },
  hip = { 0, 0.09, 0.95 },
  knee = { 0.06, 0.1, 0.5 },
  foot = { 0, 0.1, 0.07 },
}

---She lifts the light in her palm and turns to it.
---@type art.Pose
local GESTURE = {
  chest = { turn = { 0, -2, 0 } },
  head = { turn = { 4, -6, -24 } },
  hand_left = { shift = { 0.04, 0.02, 0.2 } },
}

local dice = Dice.new(101)
local body = npc.builder(JOINTS, GESTURE, {
  skin = face.skin("#dcb8a0", "#c0907c"),
  lips = { color = "#94444c", bump = 0, gloss = 0.4 },
  hair = { color = "#b4b4bc", stain = "#707080", grain = { 70, 70, 5 }, bump = 0.4, gloss = 0.3, vary = 0.2 },
  robe = { color = "#2c5868", stain = "#183040", grain = { 9, 9, 3 }, bump = 0.15, blend = 0.03, gloss = 0 },
  mantle = { color = "#28344c", stain = "#181c30", grain = { 9, 9, 4 }, bump = 0.2, blend = 0.02, gloss = 0 },
  blindfold = { color = "#8c1c24", stain = "#541018", grain = { 8, 8, 70 }, bump = 0.5, gloss = 0 },
})

body:on("hips")
npc.skirt(body, "robe", dice, { waist = JOINTS.hips, girth = 0.12, flare = 0.27, hem = 0.02 })
body:ring("blindfold", { 0, 0, 1.02 }, { 0.115, 0.125, 1 }, 0.03)
body:box("parchment", { 0.205, 0, 0.64 }, { 0.008, 0.06, 0.37 }, { 0, -11, 0 }).taper = 0.6
pieces.skull(body, { at = { 0.14, 0, 1.01 }, scale = 0.4 })

body:on("chest")
body:limb("robe", { 0, 0, 1.04 }, { 0.01, 0, 1.3 }, 0.1, 0.13)
body:around(14, function(fold)
  local reach = 0.15 + 0.08 * math.abs(math.sin(fold * math.pi / 7))
  body:curve("mantle", { 0.05, 0, 1.46 }, { reach, 0, 1.44 }, { reach, 0, 1.25 }, 0.04, 0.022)
end)
body:ball("cyan_glow", { 0.175, 0, 1.38 }, { 0.014, 0.018, 0.026 })
body:ring("gold", { 0.17, 0, 1.38 }, { 0.034, 0.026, 1 }, 0.007, { 0, 90, 0 })

body:on("head")
body:within(npc.head_transform(JOINTS), function()
  body:ball("mantle", { -0.02, 0, 0.01 }, { 0.135, 0.125, 0.155 })
  body:limb("mantle", { 0, 0, 0.08 }, { -0.08, 0, 0.16 }, 0.08, 0.015)
  body:ball("hollow", { 0.08, 0, -0.01 }, { 0.14, 0.108, 0.145 }).role = "carve"
  face.head(body, { jaw = 0.9, nose = 0.8, brow = 0, frown = 0, smile = 0 })
  body:ball("blindfold", { 0.008, 0, 0.016 }, { 0.099, 0.088, 0.036 }, { 5, 0, 0 })
  for wrap = -1, 1 do
    body:ring("blindfold", { 0.004, 0, 0.016 + wrap * 0.011 }, { 0.091, 0.08, 1 }, 0.009, { wrap * 6, 0, 0 })
  end
  body:ball("cyan_glow", { 0.089, 0, 0.066 }, { 0.005, 0.006, 0.013 })
  body:both_sides(function()
    body:curve("gold", { 0.075, 0, 0.128 }, { 0.075, 0.165, 0.07 }, { 0.055, 0.075, -0.12 }, 0.006)
    body:limb("cyan_glow", { 0.078, 0.042, -0.018 }, { 0.074, 0.043, -0.046 }, 0.0025, 0.001)
    for lock = 0, 4 do
      local temple = { 0.062 - lock * 0.007, 0.076 + lock * 0.003, 0.01 }
      local tip = { dice:between(0.12, 0.15), 0.05 + lock * 0.012, -dice:between(0.24, 0.34) }
      body:curve(
        "hair",
        { 0.07 - lock * 0.004, 0.004, 0.098 + lock * 0.004 },
        { 0.085, 0.06, 0.09 },
        temple,
        0.009
      )
      body:curve("hair", temple, { 0.05, 0.07 + lock * 0.008, -0.12 }, tip, 0.01, 0.004)
    end
  end)
end)

body:both_sides(function(side)
  npc.sleeve(body, JOINTS, side, "robe")
  body:on("hand_" .. side)
  npc.fist(body, JOINTS.hand, 0.9)
end)
body:ball("cyan_glow", { 0.22, -0.38, 1.3 }, 0.035)

body:on("hand_right")
body:within({ at = vector.add(JOINTS.hand, { 0.02, 0, 0 }) }, function()
  body:curve("bark", { 0, 0.04, -1.15 }, { 0, -0.03, 0 }, { 0, 0.03, 0.7 }, 0.02, 0.026)
  body:curve("bark", { 0, 0.03, 0.7 }, { 0, 0.1, 1.1 }, { 0, 0.27, 0.84 }, 0.026, 0.014)
  body:ring("gold", { 0, 0.025, 0.62 }, 0.028, 0.012)
  pieces.lantern(body, "cyan_glow", { 0, 0.26, 0.84 })
end)

exile.define.model("seer", body.model)
