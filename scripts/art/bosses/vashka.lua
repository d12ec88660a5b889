-- Vashka the Flayer: a masked dancer with four arms and four curved knives, who trails ribbons of skin.

local Figure = require("art.kit.figure")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, wave, with = vector.add, vector.mix, motion.wave, motion.with

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 1.12 },
  neck = { 0.02, 0, 1.7 },
  shoulder = { 0, 0.19, 1.6 },
  elbow = { -0.1, 0.44, 1.34 },
  hand = { 0.2, 0.62, 1.44 },
  hip = { 0, 0.1, 1.1 },
  knee = { 0.14, 0.17, 0.66 },
  foot = { -0.02, 0.13, 0.16 },
}
local LOWER =
  with(JOINTS, { shoulder = { 0, 0.13, 1.42 }, elbow = { -0.16, 0.38, 1.22 }, hand = { 0.14, 0.5, 1.06 } })

local body = actor.new({
  scale = 1.48,
  materials = {
    skin = {
      color = "#a8949c",
      stain = "#786474",
      grain = { 4, 4, 4 },
      bump = 0.05,
      gloss = 0.5,
      blend = 0.025,
    },
    flayed = { color = "#a02428", stain = "#58101c", grain = { 22, 22, 4 }, bump = 0.3, gloss = 1 },
    ribbon = { color = "#dc3034", stain = "#941828", grain = { 5, 5, 5 }, bump = 0.1, gloss = 0.5 },
    black = { color = "#30242e", bump = 0.1, gloss = 0.7 },
    mask = { color = "#ffffff", bump = 0, gloss = 0.8, glow = 0.18 },
    knife = { color = "#dce4f0", stain = "#a8b0c0", bump = 0, gloss = 1, metal = 0.4 },
  },
})

---All four hands. A knife stands out from its forearm's line, so that the four make a wheel.
---@param upper art.Vector The reach of the upper right hand.
---@param lower art.Vector The reach of the lower right hand.
---@param upper_left? art.Vector Given as for the right side, whose mirror it is otherwise.
---@param lower_left? art.Vector
---@return art.Pose
local function arms(upper, lower, upper_left, lower_left)
  local pose = {}
  local reaches =
    { hand_right = upper, low_right = lower, hand_left = upper_left or upper, low_left = lower_left or lower }
  for hand, reach in pairs(reaches) do
    local side, way = hand:find("left") and -1 or 1, vector.unit(add(reach, { 0.1, 0, 0.15 }))
    local turn = { -side * math.deg(math.asin(way[2])), math.deg(math.atan2(way[1], way[3])), 0 }
    turn[2] = turn[2] < -120 and turn[2] + 360 or turn[2]
    pose[hand] = { reach = { reach[1], side * reach[2], reach[3] }, turn = turn }
  end
  return pose
end

local figure = biped.rig(
  body,
  JOINTS,
  { reach = 0.42, lift = 0.24, contact = 0.5, sway = 5 },
  with(arms({ 0.15, 0.62, 0.42 }, { 0.35, 0.7, -0.3 }, { 0.1, 0.5, 0.62 }, { 0.45, 0.6, -0.2 }), {
    hips = { shift = { 0, 0.04, -0.04 }, turn = { 6, 0, 8 } },
    chest = { turn = { -11, 2, -6 } },
    head = { turn = { 12, -6, 0 } },
    foot_left = { shift = { 0.24, 0, 0 }, turn = { 0, 0, -20 } },
  })
)
local lower_figure = Figure.new(LOWER, {})

---@param pose art.Pose
---@return art.Pose
local function solved(pose)
  local lower = lower_figure:pose(with(pose, { hand_right = pose.low_right, hand_left = pose.low_left }))
  return with(figure:pose(pose), { low_right = lower.hand_right, low_left = lower.hand_left })
end
local stage = Stage.new(body, figure.guard, solved)

---@param joints art.BipedJoints
---@param bones string[] The upper arm, the forearm and the hand.
---@param twist number Degrees that the knife is turned in the hand, so that its flat shows from above.
local function armed(joints, bones, twist)
  body:on(bones[1])
  body:ball("skin", joints.shoulder, 0.058)
  anatomy.muscled_limb(body, "skin", joints.shoulder, joints.elbow, 0.052)
  body:on(bones[2])
  body:limb("flayed", joints.elbow, joints.hand, 0.042, 0.026)
  body:limb("gold", mix(joints.elbow, joints.hand, 0.76), mix(joints.elbow, joints.hand, 0.84), 0.04)
  body:on(bones[3])
  body:within({ at = joints.hand, turn = { 0, 0, twist } }, function()
    body:ball("knife", { -0.04, 0, 0.31 }, { 0.2, 0.022, 0.3 })
    body:cylinder("knife", { -0.15, 0, 0.31 }, { 0.2, 0.3, 0.1 }, { 90, 0, 0 }).role = "carve"
    body:ball("flayed", { 0, 0, 0.6 }, { 0.2, 0.1, 0.1 }).role = "coat"
    body:limb("gold", { 0, 0, 0.07 }, { 0, 0, -0.1 }, 0.022)
    body:ball("flayed", { 0, 0, 0 }, { 0.042, 0.04, 0.05 })
  end)
end

---@param name string
---@param parent string
---@param points art.Vector[]
---@param width number
local function ribbon(name, parent, points, width)
  stage:hang(parent, { name = name, points = points, lag = 0.05, flutter = 0.025 }, function(from, to, link)
    local half = vector.distance(from, to) / 2 + 0.012
    body:within({ at = mix(from, to, 0.5), turn = vector.aim(from, to) }, function()
      local strip = body:box("ribbon", { 0, 0, 0 }, { 0.01, width * 0.9 ^ link, half }, { 0, 0, 8 * link })
      strip.taper = link == #points - 1 and 0.1 or 0.9
    end)
  end)
end

body:on("hips")
body:ball("black", { -0.01, 0, 1.1 }, { 0.11, 0.155, 0.11 })
body:ring("gold", { 0, 0, 1.14 }, { 0.11, 0.15, 1 }, 0.02, { 0, 14, 0 })
ribbon("apron", "hips", { { 0.12, 0, 1.1 }, { 0.2, 0, 0.78 }, { 0.22, 0, 0.36 } }, 0.07)
body:on("chest")
body:limb("black", { 0, 0, 1.18 }, { 0.01, 0, 1.38 }, 0.062, 0.09)
body:ball("skin", { 0.01, 0, 1.5 }, { 0.11, 0.155, 0.16 })
body:ball("flayed", { 0.11, 0, 1.47 }, { 0.07, 0.06, 0.15 }).role = "coat"
body:limb("skin", { 0, 0, 1.6 }, { 0.04, 0, 1.8 }, 0.04, 0.034)
for coil = 0, 2 do
  body:cylinder("gold", { 0.012 + 0.008 * coil, 0, 1.65 + 0.035 * coil }, { 0.056, 0.056, 0.011 })
end
body:both_sides(function(side)
  body:on("chest")
  for rib = 0, 2 do
    local z = 1.54 - 0.065 * rib
    body:curve(
      "bone",
      { 0.02, 0.15 - 0.015 * rib, z + 0.03 },
      { 0.13, 0.12, z },
      { 0.125, 0.025, z - 0.03 },
      0.014,
      0.008
    )
  end
  body:curve("black", { 0, 0.08, 1.62 }, { 0, 0.22, 1.62 }, { -0.03, 0.3, 1.74 }, 0.05, 0.005)
  body:bone("low_arm_" .. side, "chest", LOWER.shoulder)
  body:bone("low_forearm_" .. side, "low_arm_" .. side, LOWER.elbow)
  body:bone("low_" .. side, "low_forearm_" .. side, LOWER.hand, "chest")
  armed(JOINTS, { "arm_" .. side, "forearm_" .. side, "hand_" .. side }, 60)
  armed(LOWER, { "low_arm_" .. side, "low_forearm_" .. side, "low_" .. side }, 35)
  body:on("thigh_" .. side)
  anatomy.muscled_limb(body, "skin", JOINTS.hip, JOINTS.knee, 0.088)
  body:on("shin_" .. side)
  anatomy.muscled_limb(body, "black", JOINTS.knee, JOINTS.foot, 0.06)
  body:blade("gold", add(JOINTS.knee, { 0.05, 0, 0.04 }), { 0.025, 0.045, 0.11 }, { 0, 16, 0 })
  body:on("foot_" .. side)
  body:limb("black", JOINTS.foot, add(JOINTS.foot, { 0.1, 0, -0.15 }), 0.042, 0.012)
  body:ball("gold", JOINTS.foot, { 0.05, 0.05, 0.025 })
  local mane = { { -0.08, 0.05, 1.92 }, { -0.36, 0.14, 1.68 }, { -0.62, 0.2, 1.3 }, { -0.92, 0.2, 1 } }
  table.insert(mane, { -1.36, 0.28, 0.86 })
  ribbon("mane_" .. side, "head", mane, 0.065)
  local wing = { { -0.07, 0.13, 1.56 }, { -0.26, 0.32, 1.24 }, { -0.44, 0.48, 0.84 }, { -0.7, 0.66, 0.54 } }
  table.insert(wing, { -1.1, 0.86, 0.42 })
  ribbon("wing_" .. side, "chest", wing, 0.08)
  local train = { { -0.05, 0.12, 1.12 }, { -0.2, 0.26, 0.76 }, { -0.38, 0.3, 0.36 }, { -0.7, 0.3, 0.1 } }
  table.insert(train, { -1.15, 0.4, 0.06 })
  ribbon("train_" .. side, "hips", train, 0.085)
end)

body:on("head")
body:ball("black", { 0, 0, 1.87 }, { 0.11, 0.115, 0.14 })
for pin = -3, 3 do
  body:within({ at = { -0.03, 0, 1.88 }, turn = { 25 * pin, -14, 0 } }, function()
    body:blade(
      pin % 2 == 0 and "black" or "gold",
      { 0, 0, 0.2 },
      { 0.014, 0.032, pin % 2 == 0 and 0.16 or 0.1 }
    )
  end)
end
body:ball("flayed", { 0.06, 0, 1.85 }, { 0.06, 0.08, 0.11 })
body:bone("mask", "head", { 0.09, 0, 1.85 })
body:within({ at = { 0.09, 0, 1.85 }, turn = { 0, -12, 0 }, scale = 1.1 }, function()
  body:ball("mask", { 0, 0, 0.015 }, { 0.06, 0.1, 0.125 })
  body:ball("mask", { 0.012, 0, -0.06 }, { 0.045, 0.06, 0.1 })
  body:both_sides(function()
    body:ball("hollow", { 0.05, 0.048, 0.03 }, { 0.05, 0.044, 0.021 }, { 26, 0, 0 }).role = "coat"
    body:box("ribbon", { 0.05, 0.042, -0.045 }, { 0.05, 0.007, 0.06 }).role = "coat"
  end)
  body:both_sides(function()
    body:ball("red_glow", { 0.05, 0.044, 0.028 }, 0.013)
  end)
end)

---@param shift art.Vector Of the hips.
---@param chest art.Vector Its turn, which the head takes back in part.
---@param hands art.Pose
---@param foot? art.Vector The shift of the left foot.
---@return art.Pose
local function posed(shift, chest, hands, foot)
  return with(hands, {
    hips = { shift = shift },
    chest = { turn = chest },
    head = { turn = { 0, chest[2] > 0 and -0.8 * chest[2] or 0.4 * chest[2], -0.7 * chest[3] } },
    foot_left = foot and { shift = foot, turn = { 0, 60 * foot[3], -10 } } or figure.guard.foot_left,
  })
end

local CROSSED = arms({ 0.4, -0.35, 0.2 }, { 0.45, -0.3, 0 })
local SPREAD = arms({ 0.1, 0.75, 0.6 }, { 0.15, 0.95, -0.05 })
local RAISED = arms({ -0.15, 0.2, 0.92 }, { -0.05, 0.7, 0.6 })
local LUNGE = { 0.62, 0, 0 }
local curled = posed({ -0.05, 0, -0.5 }, { 0, 38, 0 }, CROSSED)
local poised = posed({ -0.08, 0, 0.01 }, { 0, -22, 0 }, RAISED, { 0.2, 0, 0.5 })
local stabbing = posed({ 0.25, 0, -0.5 }, { 0, 52, 0 }, arms({ 0.7, 0.1, -0.62 }, { 0.5, 0.5, -0.6 }), LUNGE)
local shrieking = posed(
  { 0.2, 0, -0.24 },
  { 0, -36, 0 },
  arms({ -0.2, 0.3, 0.9 }, { -0.1, 0.8, 0.55 }),
  LUNGE
)
local reeling = posed(
  { -0.16, 0, -0.08 },
  { 12, -30, 20 },
  arms({ 0.4, 0.6, 0.3 }, { 0.2, 0.7, -0.5 }, { 0.4, -0.1, 0.3 })
)
local KNEELING = {
  foot_right = { shift = { -0.5, 0.05, -0.08 }, turn = { 0, 100, 0 } },
  foot_left = { shift = { -0.45, -0.05, -0.08 }, turn = { 0, 100, 0 } },
}

---The hands as they weave, each a quarter of a turn behind the last.
---@param time number
---@return art.Pose
local function weaving(time)
  local pose = {}
  for index, hand in ipairs({ "hand_right", "low_left", "hand_left", "low_right" }) do
    local phase = time + index / 4
    pose[hand] = figure:nudged(hand, { 0, 0, 0 }, { 10 * wave(phase - 0.1), 14 * wave(phase + 0.15), 0 })
    pose[hand].reach = add(figure.guard[hand].reach, { 0.12 * wave(phase + 0.25), 0, 0.12 * wave(phase) })
    pose[hand].shift = nil
  end
  return pose
end

local walk = assert(body.model.clips).walk
motion.layer(walk, function(time)
  local pose = solved(with(figure.guard, weaving(time)))
  return {
    hand_right = pose.hand_right,
    hand_left = pose.hand_left,
    low_right = pose.low_right,
    low_left = pose.low_left,
  }
end)
body.model.clips = {
  idle = stage:loop(3, function(time)
    return with(weaving(time), {
      hips = figure:nudged(
        "hips",
        { 0, 0.05 * wave(time), 0.012 * wave(2 * time) },
        { 4 * wave(time), 0, 0 }
      ),
      chest = figure:nudged("chest", { 0, 0, 0 }, { -8 * wave(time - 0.08), 0, 8 * wave(time + 0.2) }),
      head = { turn = { 18 * motion.glance(time + 0.15), -6, 0 } },
    })
  end),
  walk = stage:trailed(walk, body.model.stride),
  attack = stage:strike(
    posed(
      { -0.14, 0, -0.12 },
      { 0, -12, 30 },
      arms({ -0.4, 0.55, 0.62 }, { -0.3, 0.85, 0.1 }, { 0.1, 0.6, 0.65 }),
      { 0.24, 0, 0.15 }
    ),
    posed({ 0.3, 0, -0.26 }, { 0, 26, -10 }, arms({ 0.95, 0, 0 }, { 0.92, 0.2, -0.15 }), LUNGE),
    posed(
      { 0.32, 0, -0.32 },
      { 0, 34, -30 },
      arms({ 0.6, -0.6, -0.4 }, { 0.7, -0.4, -0.5 }, { 0.5, 0.7, -0.3 }, { 0.1, 0.8, -0.4 }),
      LUNGE
    )
  ),
  cast = stage:strike(
    posed({ -0.12, 0, -0.14 }, { 0, -8, -24 }, CROSSED),
    posed({ 0.16, 0, -0.14 }, { 0, 12, 0 }, arms({ 0.8, 0.4, 0.35 }, { 0.75, 0.6, -0.1 }), { 0.45, 0, 0 }),
    posed({ 0.16, 0, -0.18 }, { 0, 8, 8 }, SPREAD, { 0.45, 0, 0 })
  ),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    with(posed({ -0.1, 0, -0.6 }, { 0, 36, 0 }, arms({ 0.4, 0.4, -0.6 }, { 0.2, 0.6, -0.5 })), KNEELING),
    with(
      posed(
        { -0.05, 0, -0.52 },
        { 0, -30, 0 },
        arms({ 0.3, 0.2, 0.9 }, { 0.3, 0.7, 0.4 }, { 0.4, -0.1, 0.4 })
      ),
      KNEELING
    ),
    with(arms({ 0.7, 0.6, -0.12 }, { 0.1, 0.9, -0.14 }, { 0.4, 0.8, -0.14 }, { -0.3, 0.8, -0.14 }), {
      hips = { shift = { 0.1, 0, -0.99 }, turn = { 0, 86, 0 } },
      chest = { turn = { 10, 2, 0 } },
      head = { turn = { 0, -10, 60 } },
      foot_right = { shift = { -0.82, 0.2, -0.1 }, turn = { 0, 120, 0 } },
      foot_left = { shift = { -0.85, -0.05, -0.1 }, turn = { 0, 120, 0 } },
    }),
    { { bone = "mask", from = 0.55, to = 0.74, at = { 1.3, -0.2, 0.04 }, turn = { 0, -80, 20 } } }
  ),
}
body.model.gestures = {
  entrance = stage:entrance(
    CROSSED,
    posed({ 0, 0, 0 }, { 0, -10, 0 }, RAISED, { 0.1, 0, 0.5 }),
    curled,
    shrieking,
    { -2.7, -0.5, 0.6 }
  ),
  slam = stage:strike(poised, stabbing, with(stabbing, { chest = { turn = { 0, 60, 0 } } })),
  spin = stage:spin(
    posed({ 0, 0, -0.3 }, { 0, 14, 45 }, CROSSED),
    with(
      posed({ 0, 0, 0.02 }, { 0, -8, 0 }, arms({ 0.3, 0.92, 0.12 }, { -0.3, 0.92, -0.1 }), { 0, 0.05, 0.55 }),
      { foot_right = { shift = { 0, -0.1, 0 } } }
    ),
    0.04
  ),
  leap = stage:leap(
    curled,
    with(
      posed({ 0, 0, 0 }, { 0, -16, 0 }, RAISED, { 0.8, 0, 0.6 }),
      { foot_right = { shift = { -0.8, 0, 0.6 }, turn = { 0, 110, 0 } } }
    ),
    stabbing,
    0.9
  ),
  roar = stage:roar(curled, shrieking),
}

exile.define.model("vashka", body.model)
