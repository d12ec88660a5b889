-- Poses a biped by where its hands reach and its weapons point, however the body is twisted.

local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }
local UPRIGHT = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }
local SIDES = { hand_right = 1, hand_left = -1 }

---@class art.Grip A hand, along the model's axes instead of the chest's.
---@field reach art.Vector From the shoulder, in lengths of the arm.
---@field turn? art.Vector A weapon that is built pointing up is aimed by the pitch and the yaw.

---@class art.Figure
---@field joints art.BipedJoints
---@field guard art.Pose How it stands. Its other poses name only the bones that differ.
---@field private arm number
local Figure = {}
Figure.__index = Figure

---@param point art.Vector
---@param side number
---@return art.Vector
local function mirrored(point, side)
  return { point[1], point[2] * side, point[3] }
end

---The inverse of `vector.along`.
---@param axes art.Axes
---@param direction art.Vector
---@return art.Vector
local function to_local(axes, direction)
  local result = {}
  for index, axis in ipairs(axes) do
    result[index] = axis[1] * direction[1] + axis[2] * direction[2] + axis[3] * direction[3]
  end
  return result
end

---@param joints art.BipedJoints
---@param guard art.Pose
---@return art.Figure
function Figure.new(joints, guard)
  local arm = vector.distance(joints.shoulder, joints.elbow) + vector.distance(joints.elbow, joints.hand)
  local reach = vector.times(vector.add(joints.hand, vector.times(joints.shoulder, -1)), 1 / arm)
  local hands = { hand_right = { reach = reach }, hand_left = { reach = mirrored(reach, -1) } }
  return setmetatable({ joints = joints, guard = motion.with(hands, guard), arm = arm }, Figure)
end

---Completes a pose with the guard's bones, and converts its grips into bone poses for the engine.
---@param changes art.Pose
---@return art.Pose
function Figure:pose(changes)
  local pose = motion.with(self.guard, changes)
  local chest = UPRIGHT
  for _, bone in ipairs({ "root", "hips", "chest" }) do
    chest = vector.turned(chest, pose[bone] and pose[bone].turn or ZERO)
  end
  for hand, side in pairs(SIDES) do
    local grip = pose[hand]
    local shoulder = mirrored(vector.add(self.joints.shoulder, vector.times(self.joints.hand, -1)), side)
    local axes = vector.turned(UPRIGHT, grip.turn or ZERO)
    pose[hand] = {
      shift = vector.add(shoulder, to_local(chest, vector.times(grip.reach, self.arm))),
      turn = vector.turn_of({
        to_local(chest, axes[1]),
        to_local(chest, axes[2]),
        to_local(chest, axes[3]),
      }),
    }
  end
  return pose
end

---A bone of the guard, moved and turned a little further.
---@param bone string
---@param shift art.Vector
---@param turn? art.Vector
---@return table
function Figure:nudged(bone, shift, turn)
  local held = self.guard[bone] or {}
  local field = SIDES[bone] and "reach" or "shift"
  return {
    [field] = vector.add(held[field] or ZERO, shift),
    turn = vector.add(held.turn or ZERO, turn or ZERO),
  }
end

---The pose a share of the way from one to another. An empty pose is the guard.
---@param from art.Pose
---@param to art.Pose
---@param share number
---@return art.Pose
function Figure:between(from, to, share)
  return motion.between(motion.with(self.guard, from), motion.with(self.guard, to), share)
end

return Figure
