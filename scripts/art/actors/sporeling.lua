-- A waddling mushroom man under a huge cap with glowing spots.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.5 },
  neck = { 0, 0, 1.3 },
  shoulder = { 0.02, 0.27, 0.92 },
  elbow = { -0.04, 0.48, 0.72 },
  hand = { 0.18, 0.56, 0.56 },
  hip = { 0, 0.17, 0.48 },
  knee = { 0.13, 0.23, 0.28 },
  foot = { 0, 0.24, 0.08 },
}
local CAP = { -0.06, 0, 1.42 }

---Where each spot lies on the cap, as degrees round it and up from its rim, and the spot's radius.
local SPOTS = {
  { 10, 30, 0.15 },
  { 62, 20, 0.11 },
  { 108, 34, 0.16 },
  { 156, 18, 0.11 },
  { 200, 34, 0.15 },
  { 250, 20, 0.12 },
  { 300, 34, 0.14 },
  { 334, 14, 0.08 },
  { 50, 62, 0.12 },
  { 230, 70, 0.13 },
}

local dice = Dice.new(17)
local body = actor.new({
  scale = 0.66,
  materials = {
    stem = {
      color = "#e0d0ac",
      stain = "#a89070",
      grain = { 9, 9, 2 },
      bump = 0.2,
      gloss = 0.2,
      blend = 0.06,
    },
    cap = {
      color = "#8c44b0",
      stain = "#542c88",
      grain = { 3, 3, 3 },
      bump = 0.08,
      gloss = 0.7,
      glow = 0.12,
      blend = 0.1,
    },
    gills = { color = "#c890a8", stain = "#7c4c70", bump = 0.1, gloss = 0 },
    spore = { color = "#88ffd0", bump = 0, glow = 0.85 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.22, lift = 0.14, contact = 0.5, sway = 11 }, {
  chest = { turn = { 0, -3, -4 } },
})

body:on("chest")
body:ball("stem", { 0.02, 0, 0.62 }, { 0.33, 0.34, 0.28 })
body:limb("stem", { 0.02, 0, 0.7 }, { 0, 0, 1.3 }, 0.27, 0.21)
body:ball("hollow", { 0.33, 0, 0.72 }, { 0.14, 0.19, 0.07 }).role = "carve"
for strand = -1, 1 do
  local x = 0.32 - 0.025 * strand * strand
  body:limb("stem", { x - 0.02, strand * 0.09, 0.8 }, { x, strand * 0.09, 0.69 }, 0.026, 0.006)
end
body:both_sides(function()
  body:ball("hollow", { 0.26, 0.115, 0.96 }, { 0.09, 0.085, 0.075 }, { 25, 0, 0 }).role = "carve"
end)
body:both_sides(function()
  body:ball("spore", { 0.215, 0.105, 0.95 }, 0.04)
  body:limb("bark", { 0.26, 0.03, 0.99 }, { 0.17, 0.19, 1.07 }, 0.028)
end)
for _, shoot in ipairs({ { 110, 0.62, 0.12 }, { 170, 0.74, 0.15 }, { -120, 0.58, 0.11 } }) do
  local top = vector.around(shoot[1], 0.44, shoot[2] + 0.1)
  body:limb("stem", vector.around(shoot[1], 0.28, shoot[2] - 0.06), top, 0.035)
  body:ball("cap", top, { shoot[3], shoot[3], 0.055 })
end

body:on("head")
-- The cap is tipped back, or it would hide the face from above.
body:within({ at = CAP, turn = { 0, -17, 0 } }, function()
  body:ball("cap", { 0, 0, 0 }, { 0.76, 0.76, 0.46 })
  body:box("gills", { 0, 0, -0.3 }, { 0.9, 0.9, 0.3 }).role = "carve"
  for _, spot in ipairs(SPOTS) do
    local rise = math.rad(spot[2])
    body:ball("spore", vector.around(spot[1], 0.76 * math.cos(rise), 0.46 * math.sin(rise)), spot[3]).role =
      "coat"
  end
  body:ring("gills", { 0, 0, 0 }, 0.73, 0.045)
  body:around(12, function()
    body:limb("gills", { 0.2, 0, -0.08 }, { 0.7, 0, -0.01 }, 0.04, 0.02)
  end)

  -- The spores wait inside the cap, since a bone shows unless a pose hides it.
  body:bone("spores", "head", { 0, 0, 0.2 })
  for spore = 1, 26 do
    local at = vector.around(spore * 137.5, dice:between(0.26, 0.48), dice:between(0.08, 0.26))
    body:ball("spore", at, dice:between(0.014, 0.026))
  end
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("stem", JOINTS.shoulder, JOINTS.elbow, 0.08, 0.06)
  body:on("forearm_" .. side)
  body:limb("stem", JOINTS.elbow, JOINTS.hand, 0.06, 0.085)
  body:on("hand_" .. side)
  anatomy.claws(body, "gills", JOINTS.hand, 0.22, 0.7)
  body:on("thigh_" .. side)
  body:limb("stem", JOINTS.hip, JOINTS.knee, 0.14, 0.11)
  body:on("shin_" .. side)
  body:limb("stem", JOINTS.knee, JOINTS.foot, 0.105, 0.11)
  body:on("foot_" .. side)
  body:ball("bark", { 0.06, 0.24, 0.06 }, { 0.19, 0.14, 0.08 })
end)

---@param roll number Degrees that the cap is shaken to the left.
---@param crouch number
---@param flown number The scale of the cloud of spores.
---@return art.Pose
local function shaken(roll, crouch, flown)
  return {
    hips = { shift = { 0, 0, -crouch } },
    chest = { turn = { roll / 2, 40 * crouch, 0 } },
    head = { turn = { roll, 0, 2 * roll }, scale = 1.08 - crouch },
    spores = { scale = flown, shift = { 0, 0, -0.06 * (flown - 1) ^ 2 } },
    hand_right = { reach = { 0.2, 0.85, 0.3 - 4 * crouch } },
    hand_left = { reach = { 0.2, -0.85, 0.3 - 4 * crouch } },
  }
end

---@param share number From 0, standing, to 1, a cap on the ground.
---@return art.Pose
local function withered(share)
  return figure:between({}, {
    hips = { shift = { -0.1, 0, -0.4 } },
    chest = { turn = { 0, -78, 10 }, scale = 0.8 },
    head = { shift = { -0.12, 0, 0.16 }, turn = { 10, 74, 0 } },
    hand_right = { reach = { 0.1, 0.85, -0.1 } },
    hand_left = { reach = { 0.3, -0.8, -0.1 } },
    foot_right = { shift = { 0.32, 0.1, 0.06 }, turn = { 0, -60, 20 } },
    foot_left = { shift = { 0.3, -0.1, 0.06 }, turn = { 0, -60, -20 } },
  }, share)
end

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { seconds = 2.6, breaths = 2, depth = 1.4, sway = 2, look = 10, tilt = 8 })
motion.layer(clips.walk, function(time)
  return { head = { turn = { -9 * motion.wave(time - 0.15), -4 + 3 * motion.wave(2 * time), 0 } } }
end)
clips.attack = biped.strike(figure, {
  hips = { shift = { -0.1, 0, -0.04 } },
  chest = { turn = { 0, -24, 0 } },
  head = { turn = { 0, -10, 0 } },
  hand_right = { reach = { 0.7, 0.5, 0 } },
  hand_left = { reach = { 0.7, -0.5, 0 } },
}, {
  hips = { shift = { 0.18, 0, -0.08 } },
  chest = { turn = { 0, 40, 0 } },
  head = { turn = { 0, 24, 0 } },
  hand_right = { reach = { -0.6, 0.6, 0 } },
  hand_left = { reach = { -0.6, -0.6, 0 } },
  foot_left = { shift = { 0.36, -0.04, 0 } },
}, {
  hips = { shift = { 0.18, 0, -0.12 } },
  chest = { turn = { 0, 44, 0 } },
  head = { turn = { 0, 32, 0 } },
  hand_right = { reach = { -0.6, 0.6, 0.2 } },
  hand_left = { reach = { -0.6, -0.6, 0.2 } },
  foot_left = { shift = { 0.36, -0.04, 0 } },
})
clips.cast = biped.perform(figure, {
  { 0, shaken(0, 0.1, 1) },
  { 1, shaken(-8, 0.18, 1) },
  { 2, shaken(10, 0.22, 1) },
  { 3, shaken(-10, 0.22, 1) },
  { 4, shaken(14, 0, 2.6), impact = true },
  { 5, shaken(-14, 0.02, 3.2) },
  { 6, shaken(9, 0.05, 3.6) },
  { 7, shaken(-4, 0.08, 3.8) },
  { 8, { spores = { scale = 3.8, shift = { 0, 0, -0.6 } } } },
})
for _, key in ipairs(assert(clips.cast.keys)) do
  if key.time > 0.9 then
    key.bones.spores = { scale = 0 }
  end
end
clips.death = biped.perform(figure, {
  { 0, shaken(12, 0.02, 1) },
  { 1, shaken(-12, 0.1, 1) },
  { 3, withered(1), impact = true },
  { 3.8, withered(0.88) },
  { 5, withered(1) },
}, motion.DIAGONALS)

exile.define.model("sporeling", body.model)
