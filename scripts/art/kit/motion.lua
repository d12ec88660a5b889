-- Helpers for writing clips.

---@alias art.Pose table<string, exile.BonePose>

local motion = {}

---A looping clip with a key on every frame.
---@param frames integer
---@param pose_at fun(time: number): art.Pose
---@return exile.Animation
function motion.cycle(frames, pose_at)
  local keys = {}
  for frame = 1, frames do
    local time = (frame - 1) / frames
    keys[frame] = { time = time, bones = pose_at(time) }
  end
  return { frames = frames, keys = keys }
end

---A clip that winds up, lands its blow on the middle frame, follows through and comes to rest.
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@return exile.Animation
function motion.strike(wind_up, blow, follow_through)
  return {
    frames = 9,
    keys = {
      { time = 0 },
      { time = 0.3, bones = wind_up },
      { time = 0.5, bones = blow },
      { time = 0.68, bones = follow_through },
      { time = 1 },
    },
  }
end

---A clip that snaps to a pose and eases back.
---@param pose art.Pose
---@return exile.Animation
function motion.flinch(pose)
  return { frames = 4, keys = { { time = 0, bones = pose }, { time = 0.25, bones = pose }, { time = 1 } } }
end

---A sine with a period of 1.
---@param time number
---@return number
function motion.wave(time)
  return math.sin(time * 2 * math.pi)
end

---@class art.Gait
---@field reach number How far a foot goes before and behind its rest.
---@field lift number How high it is raised.
---@field contact number The share of the cycle that it spends on the ground.

---A foot that lands at time 0, moves back at an even speed, and swings forward through the air.
---@param gait art.Gait
---@param time number
---@param rest_ahead? number How far forward of the middle of its step the foot stands at rest.
---@return exile.BonePose
function motion.footfall(gait, time, rest_ahead)
  local phase, middle = time % 1, -(rest_ahead or 0)
  if phase < gait.contact then
    return { shift = { middle + gait.reach * (1 - 2 * phase / gait.contact), 0, 0 } }
  end
  local swing = (phase - gait.contact) / (1 - gait.contact)
  local height = math.sin(math.pi * swing ^ 0.75)
  return {
    shift = { middle - gait.reach * math.cos(math.pi * swing), 0, gait.lift * height },
    turn = { 0, 70 * height * (1 - swing), 0 },
  }
end

---The stride at which feet of this gait do not slide.
---@param gait art.Gait
---@param scale number
---@return number
function motion.stride(gait, scale)
  return 2 * gait.reach / gait.contact * scale
end

return motion
