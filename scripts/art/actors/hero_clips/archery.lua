-- The hero's shots. He holds the bow in the right hand and draws with the left.

local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local archery = {}

local UPRIGHT = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }

---A bow's axes in the hand, as `art/hero/bows.lua` places it. The arrow flies along the first.
local BOW = vector.turned(vector.turned(UPRIGHT, { 10, -28, 0 }), { 0, 0, -24 })

---How far the string is behind the grip, and how much of it bends on each side of the arrow.
local BRACE, HALF_STRING = 0.23, 0.54

---How far the string is pulled, and the frame on which it is let go.
local DRAW, RELEASE = 0.4, 4

---The turn of the hand that points the bow straight ahead, with its top canted to his left.
local AIMED = (function()
  local inverse = {}
  for axis = 1, 3 do
    inverse[axis] = { BOW[1][axis], BOW[2][axis], BOW[3][axis] }
  end
  return vector.turn_of(vector.turned(vector.turned(UPRIGHT, { 10, 0, 0 }), vector.turn_of(inverse)))
end)()

---Adds the arrow, which only shots show, and the bones `string_1` and `string_2` for the halves of a string.
---@param body art.Builder
---@param hand art.Vector
function archery.rig(body, hand)
  body:within({ at = hand, turn = vector.turn_of(BOW) }, function()
    body:bone("string_1", "hand_right", { -BRACE, 0, HALF_STRING })
    body:bone("string_2", "hand_right", { -BRACE, 0, -HALF_STRING })
    body:bone("arrow", "hand_right", { 0, 0, 0 })
    body:within({ at = { -BRACE, -0.03, 0.03 }, scale = 1.1 }, function()
      arms.arrow(body)
    end)
  end)
end

---Side-on, with the bow held out and the left hand on the line of the arrow.
---@param figure art.Figure
---@param yaw number Degrees that the shoulders turn to the left.
---@param bow number How far the grip is ahead of him.
---@param pull number How far the left hand is behind the string's rest.
---@return art.Pose
local function aiming(figure, yaw, bow, pull)
  local joints = figure.joints
  local arm = vector.distance(joints.shoulder, joints.elbow) + vector.distance(joints.elbow, joints.hand)
  local function reach(side, ahead)
    local shoulder = vector.around(90 - yaw, side * joints.shoulder[2], 0)
    return vector.times({ ahead - shoulder[1], -0.17 - shoulder[2], 0.12 }, 1 / arm)
  end
  return {
    hips = { shift = { 0.03 - 0.12 * pull, 0, -0.09 }, turn = { 0, 0, -0.5 * yaw } },
    chest = { turn = { 0, 0, -0.5 * yaw } },
    head = { turn = { 0, 3, 0.92 * yaw } },
    -- The elbow is raised to the line of the arrow.
    arm_left = { turn = { -75, 0, 0 } },
    hand_right = { reach = reach(1, bow), turn = AIMED },
    hand_left = { reach = reach(-1, bow - BRACE - pull) },
    foot_right = { shift = { 0.24, -0.04, 0 }, turn = { 0, 0, -15 } },
    foot_left = { shift = { -0.2, 0, 0 }, turn = { 0, 0, -55 } },
  }
end

---The string and the arrow, for a pull of this length.
---@param pull number
---@return art.Pose
local function strung(pull)
  local angle = math.atan2(pull, HALF_STRING)
  local pose = { arrow = { shift = vector.times(BOW[1], -pull) } }
  for half, way in ipairs({ 1, -1 }) do
    local axes = {}
    local bent = vector.turned(BOW, { 0, way * math.deg(angle), 0 })
    for axis = 1, 3 do
      axes[axis] = vector.along(bent, { BOW[1][axis], BOW[2][axis], BOW[3][axis] })
    end
    pose["string_" .. half] = { turn = vector.turn_of(axes), scale = 1 / math.cos(angle) }
  end
  return pose
end

---How a shot differs from the plain one.
---@class art.Shot
---@field pitch? number # Degrees above the level.
---@field sink? number # How far the hips sink. From 0.3 on he kneels.
---@field cant? number # Degrees that the bow leans over.
---@field sweep? number # Degrees that he turns through.
---@field hop? number # How high he jumps.
---@field recoil? number # How far the shot throws him back.
---@field is_repeated? boolean # It ends as it begins.

---@param pose art.Pose
---@param shot art.Shot
---@return art.Pose
local function varied(pose, shot)
  local sink, rise = shot.sink or 0, math.rad(shot.pitch or 0)
  pose.hips.shift[3] = pose.hips.shift[3] - sink
  for _, hand in ipairs({ pose.hand_right, pose.hand_left }) do
    local ahead, side, up = unpack(hand.reach)
    hand.reach = { ahead * math.cos(rise), side, up + ahead * math.sin(rise) }
  end
  local bow = vector.turned(vector.turned(UPRIGHT, { 0, -(shot.pitch or 0), 0 }), { shot.cant or 0, 0, 0 })
  pose.hand_right.turn = vector.turn_of(vector.turned(bow, pose.hand_right.turn))
  pose.head.turn[2] = pose.head.turn[2] - 0.6 * (shot.pitch or 0)
  if sink >= 0.3 then
    pose.foot_right.shift[1] = 0.4
    pose.foot_left = { shift = { -0.42, 0, 0.06 }, turn = { 0, 60, -20 } }
  end
  return pose
end

---He nocks an arrow, draws it to his cheek and lets go. The left hand flies back, and the string quivers.
---@param figure art.Figure
---@param shot art.Shot
---@return exile.Animation
local function shoot(figure, shot)
  local nocked, drawn = varied(aiming(figure, 35, 0.6, 0), shot), varied(aiming(figure, 76, 0.8, DRAW), shot)
  local loosed = aiming(figure, 82, 0.85, DRAW + 0.34)
  loosed.hand_left.reach = vector.add(loosed.hand_left.reach, { 0, -0.3, 0 })
  loosed.hand_right.turn = vector.add(AIMED, { 0, 12, 0 })
  loosed.hips.shift[1] = loosed.hips.shift[1] - (shot.recoil or 0)
  varied(loosed, shot)
  local clip = biped.perform(figure, {
    { 0, figure:between({}, nocked, shot.is_repeated and 1 or 0.7) },
    { 1, nocked },
    { 3, varied(aiming(figure, 72, 0.79, 0.92 * DRAW), shot) },
    { RELEASE - 1 / 3, drawn },
    { 5, loosed },
    { 6, figure:between(drawn, loosed, 0.9) },
    { 8, figure:between({}, nocked, shot.is_repeated and 1 or 0.55) },
  })
  local pull_at = motion.curve(
    { 0, 1, 3, RELEASE - 1 / 3, RELEASE, RELEASE + 1 / 3, RELEASE + 2 / 3, 5 },
    { 0, 0, 0.92 * DRAW, DRAW, -0.06, 0.04, -0.02, 0 }
  )
  motion.layer(clip, function(time)
    local pose = strung(pull_at(8 * time))
    pose.arrow.scale = 8 * time < RELEASE and 1 or 0
    if shot.hop or shot.sweep then
      local turn = { 0, 0, (shot.sweep or 0) * math.sin(2 * math.pi * time) }
      pose.root = { shift = { 0, 0, (shot.hop or 0) * 4 * time * (1 - time) }, turn = turn }
    end
    return pose
  end)
  return clip
end

---@type table<string, art.Shot>
local SHOTS = {
  shoot = {},
  volley = { cant = 75, sweep = 14 },
  rain_of_arrows = { pitch = 50 },
  blast_arrow = { recoil = 0.22, sink = 0.06, pitch = 6 },
  barrage = { cant = 30, sink = 0.08, is_repeated = true },
  adder_volley = { cant = 70, sink = 0.24 },
  storm_arrow = { hop = 0.3, pitch = -12 },
  hail = { pitch = 62, sink = 0.36 },
  heartpiercer = { sink = 0.38, recoil = 0.1 },
}

---@param figure art.Figure
---@return table<string, exile.Animation>
function archery.shots(figure)
  local gestures = {}
  for name, shot in pairs(SHOTS) do
    gestures[name] = shoot(figure, shot)
  end
  return gestures
end

return archery
