-- A tired young palace guard in dented half-armour, with a bandaged arm, leaning on a broken halberd.

local Dice = require("art.kit.dice")
local face = require("art.people.face")
local npc = require("art.people.npc")
local vector = require("art.kit.vector")

local add, mix = vector.add, vector.mix

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.95 },
  neck = { 0.05, 0, 1.5 },
  shoulder = { 0, 0.22, 1.41 },
  elbow = { 0.02, 0.35, 1.16 },
  hand = { 0.21, 0.41, 1.3 },
  hip = { 0, 0.1, 0.91 },
  knee = { 0.08, 0.14, 0.5 },
  foot = { 0, 0.16, 0.08 },
}

---@type art.FaceFeatures
local FEATURES = { jaw = 1, nose = 0.9, brow = 0.006, frown = -0.008, smile = -0.004 }

---His head sinks as he nods off against the shaft.
---@type art.Pose
local GESTURE = {
  chest = { turn = { -5, 6, 0 } },
  head = { turn = { -12, 20, 10 } },
}

local dice = Dice.new(107)
local body = npc.builder(JOINTS, GESTURE, {
  skin = face.skin("#d8ac8c", "#b0846c"),
  shadow = { color = "#9c7470", bump = 0, gloss = 0.1 },
  lips = { color = "#a4685c", bump = 0 },
  iris = { color = "#60482c", bump = 0, gloss = 1 },
  hair = { color = "#604028", stain = "#342014", grain = { 50, 50, 8 }, bump = 0.5, gloss = 0.2, vary = 0.3 },
  enamel = {
    color = "#e4e0d4",
    stain = "#8c8478",
    stained = 0.24,
    bump = 0.3,
    cracks = 0.15,
    gloss = 0.8,
    metal = 0.2,
  },
  dent = { color = "#78787c", bump = 0.3, gloss = 0.7, metal = 0.7 },
  tunic = { color = "#3c5480", stain = "#242e48", bump = 0.3, gloss = 0 },
  trousers = { color = "#58504c", stain = "#302a28", bump = 0.4, rough = 0.01, gloss = 0 },
  bandage = { color = "#d8ccb0", stain = "#a09070", bump = 0.2, gloss = 0, vary = 0.2 },
})

-- The halberd and the hand on it stay where they are while he sags.
for _, bone in ipairs(body.model.bones) do
  bone.follows = bone.name == "hand_right" and "root" or bone.follows
end
for _, key in ipairs(assert(body.model.clips.idle.keys)) do
  local bones = assert(key.bones)
  bones.hips.shift = add(bones.hips.shift, { 0, 0.02, -0.015 })
  bones.hips.turn = { -4, 0, 0 }
  bones.foot_left = { shift = { 0.1, 0, 0 }, turn = { 0, 0, -20 } }
  bones.hand_left = { shift = { -0.02, 0.02, -0.33 }, turn = { 0, 50, 10 } }
end

body:on("hips")
body:cylinder("tunic", { 0, 0, 0.86 }, { 0.17, 0.215, 0.13 }).taper = 0.72
body:ring("leather", { 0, 0, 0.98 }, { 0.135, 0.165, 1 }, 0.026)
body:box("gold", { 0.16, 0, 0.98 }, { 0.01, 0.034, 0.03 }, nil, 0.006)
for plate = 0, 1 do
  body:box(
    "enamel",
    { 0.15 + plate * 0.02, 0.12, 0.89 - plate * 0.09 },
    { 0.012, 0.07, 0.052 },
    { 0, -16, 35 },
    0.01
  )
end

body:on("chest")
body:limb("tunic", { 0, 0, 1.02 }, { 0, 0, 1.3 }, 0.125, 0.13)
body:ball("enamel", { 0.015, 0, 1.27 }, { 0.165, 0.195, 0.215 })
body:box("gold", { 0, 0, 1.11 }, { 0.2, 0.2, 0.012 }).role = "coat"
body:ball("dent", { 0.19, -0.1, 1.2 }, 0.055).role = "carve"
body:ball("dent", { 0.165, 0.11, 1.37 }, { 0.05, 0.05, 0.035 }).role = "carve"
body:ring("gold", { 0.025, 0, 1.465 }, { 0.085, 0.095, 1 }, 0.015, { 0, 14, 0 })
body:ring("tunic", { 0.03, 0, 1.49 }, 0.066, 0.022, { 0, 14, 0 })
body:within({ at = { 0.177, 0, 1.29 }, turn = { 0, 86, 0 } }, function()
  body:ball("gold", { 0, 0, 0 }, { 0.032, 0.032, 0.012 })
  body:around(8, function()
    body:limb("gold", { 0.03, 0, 0 }, { 0.072, 0, -0.012 }, 0.009, 0.003)
  end)
end)

body:on("head")
body:within(npc.head_transform(JOINTS), function()
  face.head(body, FEATURES)
  body:both_sides(function()
    body:ball("shadow", { 0.078, 0.036, -0.002 }, { 0.022, 0.022, 0.011 }).role = "coat"
  end)
  body:box("blood", { 0.07, -0.05, -0.035 }, { 0.03, 0.0016, 0.018 }, { 30, 0, 0 }).role = "coat"
  face.eyes(body, FEATURES)
  body:both_sides(function()
    body:ball("skin", { 0.08, 0.036, 0.0145 }, { 0.0125, 0.019, 0.0055 }, { -6, 0, 20 })
  end)
  body:ball("hair", { -0.022, 0, 0.055 }, { 0.102, 0.09, 0.088 })
  body:around(16, function(lock)
    local is_fringe = lock <= 2 or lock >= 14
    local tip =
      { 0.098, dice:between(-0.025, 0.025), (is_fringe and 0.062 or 0) + dice:between(-0.014, 0.014) }
    body:curve("hair", { 0, 0, 0.128 }, { 0.09, 0, 0.145 }, tip, 0.019, 0.005)
  end)
end)

body:both_sides(function(side)
  npc.leg(body, JOINTS, side, "trousers")
  body:on("shin_" .. side)
  body:ball("enamel", add(JOINTS.knee, { 0.065, 0.005, 0 }), { 0.05, 0.07, 0.08 })
  body:on("arm_" .. side)
  body:limb(
    "tunic",
    JOINTS.shoulder,
    mix(JOINTS.shoulder, JOINTS.elbow, side == "left" and 0.3 or 1),
    0.072,
    0.06
  )
  body:on("hand_" .. side)
  npc.fist(body, JOINTS.hand, 1.1)
  if side == "right" then
    body:on("arm_right")
    for plate = 0, 2 do
      local size = 1 - plate * 0.14
      local at = add(JOINTS.shoulder, { 0, plate * 0.035, 0.035 - plate * 0.05 })
      body:ball("enamel", at, vector.times({ 0.11, 0.11, 0.065 }, size), { -30, 0, 0 })
      body:ring("gold", at, 0.107 * size, 0.008, { -30, 0, 0 })
    end
    body:on("forearm_right")
    body:limb("enamel", JOINTS.elbow, mix(JOINTS.elbow, JOINTS.hand, 0.78), 0.062, 0.044)
  else
    for _, limb in ipairs({
      { "arm_left", JOINTS.shoulder, JOINTS.elbow },
      { "forearm_left", JOINTS.elbow, JOINTS.hand },
    }) do
      body:on(limb[1])
      body:limb("bandage", limb[2], mix(limb[2], limb[3], 0.9), 0.052, 0.044)
      for wrap = 2, 5 do
        local turn = add(vector.aim(limb[2], limb[3]), dice:spread(14, 14, 0))
        body:ring("bandage", mix(limb[2], limb[3], wrap * 0.17), 0.043, 0.015, turn)
      end
      body:ball("blood", add(mix(limb[2], limb[3], 0.55), { 0.035, 0.02, 0.02 }), 0.045).role = "coat"
    end
  end
end)

body:on("hand_right")
body:within({ at = add(JOINTS.hand, { 0.02, 0, 0 }), turn = { 2, -3, 0 } }, function()
  body:limb("timber", { 0, 0, -1.3 }, { 0, 0, 0.5 }, 0.021)
  body:limb("gold", { 0, 0, 0.26 }, { 0, 0, 0.52 }, 0.027)
  body:ball("steel", { 0, 0.11, 0.42 }, { 0.014, 0.15, 0.17 })
  -- The blade has lost a corner, and the spike its point.
  body:box("dent", { 0, 0.2, 0.58 }, { 0.05, 0.09, 0.09 }, { 30, 0, 0 }).role = "carve"
  body:box("dent", { 0, 0.27, 0.39 }, { 0.05, 0.035, 0.035 }, { 45, 0, 0 }).role = "carve"
  body:box("steel", { 0, 0, 0.58 }, { 0.01, 0.026, 0.07 })
  body:box("dent", { 0, -0.02, 0.66 }, { 0.03, 0.05, 0.035 }, { 40, 0, 0 }).role = "carve"
  body:curve("steel", { 0, 0, 0.42 }, { 0, -0.09, 0.45 }, { 0, -0.12, 0.37 }, 0.02, 0.004)
  body:curve("tunic", { 0, 0, 0.26 }, { 0, 0.08, 0.2 }, { 0, 0.07, 0.04 }, 0.022, 0.006)
end)

exile.define.model("deserter", body.model)
