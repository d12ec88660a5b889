-- The skeleton and gait of whatever scuttles on many jointed legs. Its bones are root and body, and an upper,
-- a lower and a tip for each leg, as in `tip_2_left`.

local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@alias art.JointedLegs art.Vector[][] The top, knee and tip of each right leg, from the front.

local scuttler = {}

---@param body art.Builder
---@param middle art.Vector The pivot of the body.
---@param legs art.JointedLegs
---@param upper fun(top: art.Vector, knee: art.Vector) Adds the shapes above a knee.
---@param lower fun(knee: art.Vector, tip: art.Vector) Adds those below it.
function scuttler.rig(body, middle, legs, upper, lower)
  body:bone("root", nil, { 0, 0, 0 })
  body:bone("body", "root", middle)
  body:both_sides(function(side)
    for index, points in ipairs(legs) do
      local leg = index .. "_" .. side
      body:bone("upper_" .. leg, "body", points[1])
      upper(points[1], points[2])
      body:bone("lower_" .. leg, "upper_" .. leg, points[2])
      lower(points[2], points[3])
      body:bone("tip_" .. leg, "lower_" .. leg, points[3], "root")
    end
  end)
  body:on("body")
end

---A walk in which every other leg is on the ground.
---@param legs art.JointedLegs
---@param gait art.Gait
---@param pose_at fun(time: number): art.Pose Poses all but the legs.
---@return exile.Animation
function scuttler.walk(legs, gait, pose_at)
  return motion.walk(8, gait, { 0, 0.5 }, function(time)
    local pose = pose_at(time)
    for index in ipairs(legs) do
      pose["tip_" .. index .. "_right"] = motion.footfall(gait, time + index / 2)
      pose["tip_" .. index .. "_left"] = motion.footfall(gait, time + index / 2 + 0.5)
    end
    return pose
  end)
end

---The pose of legs whose tips are drawn in under the body, or pushed out from it.
---@param legs art.JointedLegs
---@param spread number The share of its distance from the middle that each tip keeps.
---@param height number
---@return art.Pose
function scuttler.splayed(legs, spread, height)
  local pose = {}
  for index, points in ipairs(legs) do
    local shift = vector.times(points[3], spread - 1)
    pose["tip_" .. index .. "_right"] = { shift = { shift[1], shift[2], height } }
    pose["tip_" .. index .. "_left"] = { shift = { shift[1], -shift[2], height } }
  end
  return pose
end

return scuttler
