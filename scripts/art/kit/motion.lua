-- Helpers for writing clips.

local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }

---@alias art.Pose table<string, table> An `exile.BonePose` for each bone, or an `art.Grip` for a figure's hand.

local motion = {}

---The four headings that are seen at three quarters, which are enough for a brief clip.
motion.DIAGONALS = { 0, 2, 4, 6 }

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

---A clip that plays once, with a pose for each frame. A repeated pose is stored only once.
---@param poses art.Pose[]
---@param headings? integer[]
---@return exile.Animation
function motion.sequence(poses, headings)
  local keys = {}
  for frame, pose in ipairs(poses) do
    keys[frame] = { time = (frame - 1) / (#poses - 1), bones = pose }
  end
  return { frames = #poses, keys = keys, headings = headings }
end

---A breathing loop of five poses, for the figure that the player watches at rest.
motion.SMOOTH_BREATHS = { -1.4, -1.4, -0.8, 0, 0.8, 1.4, 1.4, 0.8, 0, -0.8 }

---A loop that goes out and back through the same few poses.
---@param pose_at fun(breath: number): art.Pose From -1, breathed out, to 1.
---@param breaths? number[] One for each frame; three poses unless given.
---@return exile.Animation
function motion.breathe(pose_at, breaths)
  breaths = breaths or { -1, -1, 0, 1, 1, 0 }
  return motion.cycle(#breaths, function(time)
    return pose_at(breaths[math.floor(time * #breaths + 1.5)])
  end)
end

---A copy of a pose, with the bones that `changes` names replaced.
---@param pose art.Pose
---@param changes? art.Pose
---@return art.Pose
function motion.with(pose, changes)
  local changed = {}
  for _, source in ipairs({ pose, changes }) do
    for bone, setting in pairs(source) do
      changed[bone] = setting
    end
  end
  return changed
end

---The pose a share of the way from one to another.
---@param from art.Pose
---@param to art.Pose
---@param share number
---@return art.Pose
function motion.between(from, to, share)
  local pose = {}
  for bone in pairs(motion.with(from, to)) do
    local first, second = from[bone] or {}, to[bone] or {}
    local mixed = { scale = (first.scale or 1) + ((second.scale or 1) - (first.scale or 1)) * share }
    for field in pairs(motion.with(first, second)) do
      mixed[field] = mixed[field] or vector.mix(first[field] or ZERO, second[field] or ZERO, share)
    end
    pose[bone] = mixed
  end
  return pose
end

---Seven poses that wind up and hold, land the blow on the middle one, follow through and recover.
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@param ready art.Pose
---@return art.Pose[]
function motion.strike_poses(wind_up, blow, follow_through, ready)
  local rising = motion.between(ready, wind_up, 0.55)
  local recovering = motion.between(follow_through, ready, 0.6)
  return { rising, wind_up, wind_up, blow, follow_through, follow_through, recovering }
end

---The clip of `strike_poses`, from and to the rest pose.
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@return exile.Animation
function motion.strike(wind_up, blow, follow_through)
  return motion.sequence(motion.strike_poses(wind_up, blow, follow_through, {}))
end

---A clip that snaps to a pose and eases back.
---@param pose art.Pose
---@return exile.Animation
function motion.flinch(pose)
  return motion.sequence({ pose, motion.between(pose, {}, 0.5) }, motion.DIAGONALS)
end

---@class art.Fall
---@field height number How high the body is carried in life.
---@field lying number How high its middle is in death.
---@field roll number Degrees that it rolls: 90 is on its side, 180 on its back.
---@field limp art.Pose

---The death of a beast, which is thrown over sideways.
---@param struck art.Pose
---@param fall art.Fall
---@return exile.Animation
function motion.fall_over(struck, fall)
  local poses = { struck }
  for _, step in ipairs({ { 0.22, 0.12 }, { 0.58, 0.16 }, { 0.9, 0.05 }, { 1, 0 } }) do
    local share, hop = step[1], step[2]
    local roll = math.rad(fall.roll * share)
    local middle = fall.height + (fall.lying - fall.height) * share + hop
    local pose = motion.between(struck, fall.limp, #poses / 4)
    pose.root = {
      turn = { math.deg(roll), 0, 0 },
      shift = { 0, fall.height * math.sin(roll), middle - fall.height * math.cos(roll) },
    }
    table.insert(poses, pose)
  end
  return motion.sequence(poses, motion.DIAGONALS)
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
---@field sway? number Degrees that the body swings sideways.

---A foot that lands at time 0, moves back at an even speed, and swings forward through the air.
---@param gait art.Gait
---@param time number
---@return exile.BonePose
function motion.footfall(gait, time)
  local phase = time % 1
  if phase < gait.contact then
    return { shift = { gait.reach * (1 - 2 * phase / gait.contact), 0, 0 } }
  end
  local swing = (phase - gait.contact) / (1 - gait.contact)
  local height = math.sin(math.pi * swing ^ 0.75)
  return {
    shift = { -gait.reach * math.cos(math.pi * swing), 0, gait.lift * height },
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
