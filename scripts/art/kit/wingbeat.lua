-- The skeleton and clips of whatever stays aloft by beating its wings. Its bones are root, body, head, jaw, tail
-- and legs, and a wing and a pinion for each side, as in `pinion_left`. Build it in the air, with level wings.

local motion = require("art.kit.motion")

local wave, with = motion.wave, motion.with

---@class art.WingedJoints The joints that come in pairs are given for the right side.
---@field body art.Vector
---@field neck art.Vector
---@field jaw art.Vector
---@field tail art.Vector
---@field legs art.Vector
---@field shoulder art.Vector
---@field wrist art.Vector

---@class art.Wingbeat
---@field seconds number The length of one beat while it hovers.
---@field stride number Tiles flown in one beat.
---@field depth number Degrees that a wing swings each way.
---@field lying number How high its middle is in death.

local wingbeat = {}

---Adds both wings to a pose.
---@param lift number Degrees that they are raised.
---@param bend number Degrees that the pinions are raised further.
---@param sweep number Degrees that they are swept back, and the pinions as much again.
---@param pose art.Pose
---@return art.Pose
function wingbeat.spread(lift, bend, sweep, pose)
  return with({
    wing_right = { turn = { lift, 0, sweep } },
    wing_left = { turn = { -lift, 0, -sweep } },
    pinion_right = { turn = { bend, 0, sweep } },
    pinion_left = { turn = { -bend, 0, -sweep } },
  }, pose)
end

---The pose in steady flight. The pinions trail the wings, and each downstroke lifts the body.
---@param beat art.Wingbeat
---@param rear number Degrees that the body is tipped up.
---@param time number In beats.
---@return art.Pose
function wingbeat.flying(beat, rear, time)
  local stroke, late = wave(time + 0.08), wave(time - 0.12)
  return wingbeat.spread(14 + beat.depth * stroke, 0.8 * beat.depth * late - 14, 6 * wave(time + 0.33), {
    body = { shift = { 0, 0, -0.06 * wave(time) }, turn = { 0, 3 * late - rear, 0 } },
    head = { turn = { 0, 0.8 * rear - 6 * late, 0 } },
    jaw = { turn = { 0, 8 + 6 * late, 0 } },
    tail = { turn = { 0, 10 * wave(time - 0.2), 0 } },
    legs = { turn = { 0, 30 - 3 * rear + 8 * late, 0 } },
  })
end

local STRUCK = wingbeat.spread(52, 24, -14, {
  body = { shift = { -0.2, 0, 0.08 }, turn = { 18, -40, 12 } },
  head = { turn = { 0, -8, 24 } },
  jaw = { turn = { 0, 40, 0 } },
  legs = { turn = { 0, -30, 0 } },
})

---It tumbles with its wings trailing above it, and they slap down after it has landed.
---@param drop number How far the body falls.
---@return exile.Animation
local function death(drop)
  local sprawled = {
    body = { shift = { -0.1, 0, -drop }, turn = { 0, 0, 28 } },
    head = { turn = { 60, 10, 30 } },
    jaw = { turn = { 0, 28, 0 } },
    legs = { turn = { 0, 80, 0 } },
    wing_right = { turn = { -6, 0, 4 } },
    pinion_right = { turn = { -2, 0, 26 } },
    wing_left = { turn = { -14, 0, -26 } },
    pinion_left = { turn = { 32, 0, -52 } },
  }
  local tumbling = { body = { shift = { -0.2, 0, -0.2 * drop }, turn = { -30, 24, 20 } }, jaw = STRUCK.jaw }
  local bounced = { shift = { -0.1, 0, 0.07 - drop }, turn = { 8, -6, 26 } }
  return motion.perform({
    { 0, STRUCK },
    { 2 / 3, motion.between({}, STRUCK, 1.2) },
    { 5 / 3, wingbeat.spread(48, 30, 24, tumbling) },
    { 3, with(sprawled, wingbeat.spread(56, 20, 10, { head = {} })), impact = true },
    { 11 / 3, with(sprawled, wingbeat.spread(18, 24, 12, { body = bounced })) },
    { 14 / 3, sprawled, impact = true },
    { 5, sprawled },
  }, motion.DIAGONALS)
end

---Adds the bones, and every clip but attack.
---@param body art.Builder
---@param joints art.WingedJoints
---@param beat art.Wingbeat
function wingbeat.rig(body, joints, beat)
  body:bone("root", nil, { 0, 0, 0 })
  body:bone("body", "root", joints.body)
  body:bone("head", "body", joints.neck)
  body:bone("jaw", "head", joints.jaw)
  body:bone("tail", "body", joints.tail)
  body:bone("legs", "body", joints.legs)
  body:both_sides(function(side)
    body:bone("wing_" .. side, "body", joints.shoulder)
    body:bone("pinion_" .. side, "wing_" .. side, joints.wrist)
  end)
  -- It hovers level, since wings that are tipped up are seen edge on.
  local idle = motion.loop(12, 24, function(time)
    local pose = wingbeat.flying(beat, 0, 2 * time)
    pose.body.turn[1] = 5 * wave(time)
    pose.head.turn[3] = 10 * wave(time)
    return pose
  end)
  idle.seconds = 2 * beat.seconds
  local hover = wingbeat.flying(beat, 0, 0)
  body.model.stride = beat.stride
  body.model.clips = {
    idle = idle,
    walk = motion.loop(8, 16, function(time)
      return wingbeat.flying(beat, -6, time)
    end),
    hurt = motion.perform({
      { 0, motion.between(hover, STRUCK, 0.9) },
      { 0.25, motion.between(hover, STRUCK, 1.15) },
      { 1, motion.between(hover, STRUCK, 0.3) },
    }, motion.DIAGONALS),
    death = death(joints.body[3] - beat.lying),
  }
end

return wingbeat
