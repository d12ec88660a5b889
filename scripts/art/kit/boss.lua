-- The timing of the gestures that every boss has. Each boss brings its own poses.

local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }

---@alias art.Performer fun(moments: art.Moment[]): exile.Animation

---@class art.BossPoses Each names only the bones that differ from `ready`.
---@field ready art.Pose How it stands.
---@field hidden art.Pose The start of its entrance.
---@field emerging art.Pose
---@field arrived art.Pose
---@field threat art.Pose The end of its entrance.
---@field raised art.Pose The wind-up of a slam.
---@field slammed art.Pose The blow of a slam or a leap.
---@field wound art.Pose The wind-up of a spin.
---@field whirling art.Pose
---@field crouched art.Pose The wind-up of a leap.
---@field flying art.Pose
---@field curled art.Pose The wind-up of a roar.
---@field roaring art.Pose

local boss = {}

---A pose in which each bone that ends in `_right` has a mirrored `_left`, unless the pose names that too.
---@param pose art.Pose
---@return art.Pose
function boss.mirrored(pose)
  local left = {}
  for bone, setting in pairs(pose) do
    if bone:find("_right$") then
      local shift, turn = setting.shift or ZERO, setting.turn or ZERO
      left[bone:gsub("_right$", "_left")] = {
        shift = { shift[1], -shift[2], shift[3] },
        turn = { -turn[1], turn[2], -turn[3] },
        scale = setting.scale,
      }
    end
  end
  return motion.with(left, pose)
end

---As `motion.layer`, but it adds to what the bones already do.
---@param clip exile.Animation
---@param pose_at fun(time: number): art.Pose
function boss.stir(clip, pose_at)
  local held = {}
  for _, key in ipairs(assert(clip.keys)) do
    held[key.time] = key.bones
  end
  motion.layer(clip, function(time)
    local pose = {}
    for bone, extra in pairs(pose_at(time)) do
      local own = held[time][bone] or {}
      pose[bone] = {
        shift = vector.add(own.shift or ZERO, extra.shift or ZERO),
        turn = vector.add(own.turn or ZERO, extra.turn or ZERO),
        scale = (own.scale or 1) * (extra.scale or 1),
      }
    end
    return pose
  end)
end

---Makes a bone tremble with strain around one time of a clip.
---@param clip exile.Animation
---@param bone string
---@param peak number
---@param length number The share of the clip that it lasts.
local function shudder(clip, bone, peak, length)
  boss.stir(clip, function(time)
    local degrees = 3.5 * motion.pulse(time, peak, length) * motion.wave(time * (clip.frames - 1) * 0.75)
    return { [bone] = { turn = { degrees, 0, degrees } } }
  end)
end

---The gestures `entrance`, `slam`, `spin`, `leap` and `roar`, for a model with the bones `root` and `chest`.
---@param perform art.Performer
---@param poses art.BossPoses
---@return table<string, exile.Animation>
function boss.gestures(perform, poses)
  local function toward(name, share)
    local ready = poses.ready
    return motion.between(ready, motion.with(ready, poses[name]), share or 1)
  end
  local sunk = toward("slammed", 1.06)
  local gestures = {
    entrance = perform({
      { 0, toward("hidden") },
      { 3, toward("emerging") },
      { 6, toward("arrived"), impact = true },
      { 7, toward("arrived", 1.06) },
      { 8.6, toward("threat") },
      { 10.6, toward("threat", 1.05) },
      { 12, toward("threat", 0.05) },
    }),
    slam = perform({
      { 0, toward("raised", 0.1) },
      { 2, toward("raised", 0.95) },
      { 3, toward("raised", 1.05) },
      { 4, toward("slammed"), impact = true },
      { 4.7, sunk },
      { 6, toward("slammed", 0.95) },
      { 8, toward("slammed", 0.08) },
    }),
    spin = perform({
      { 0, toward("wound", 0.3) },
      { 1.6, toward("wound") },
      { 3, toward("whirling") },
      { 5.6, toward("whirling") },
      { 8, toward("whirling", 0.08) },
    }),
    leap = perform({
      { 0, toward("crouched", 0.4) },
      { 1, toward("crouched") },
      { 2.2, toward("flying") },
      { 3, toward("flying", 1.05) },
      { 4, toward("slammed"), impact = true },
      { 4.7, sunk },
      { 6, toward("slammed", 0.95) },
      { 8, toward("slammed", 0.08) },
    }),
    roar = perform({
      { 0, toward("curled", 0.15) },
      { 2, toward("curled", 0.95) },
      { 3, toward("curled", 1.05) },
      { 4, toward("roaring"), impact = true },
      { 6.4, toward("roaring", 1.06) },
      { 8, toward("roaring", 0.1) },
    }),
  }
  local yaw_at = motion.curve({ 0, 1.6, 2.8, 4, 5.4, 6.8, 8 }, { 0, 22, -40, -180, -315, -368, -360 })
  boss.stir(gestures.spin, function(time)
    return { root = { turn = { 0, 0, yaw_at(8 * time) } } }
  end)
  boss.stir(gestures.leap, function(time)
    local flown = math.min(math.max((8 * time - 1) / 3, 0), 1)
    return { root = { shift = { 0, 0, 3.6 * flown * (1 - flown) } } }
  end)
  shudder(gestures.entrance, "chest", 0.8, 0.36)
  shudder(gestures.roar, "chest", 0.7, 0.5)
  gestures.entrance.headings = motion.DIAGONALS
  gestures.roar.headings = motion.DIAGONALS
  return gestures
end

---A long death, whose struggle is fiercest in the middle.
---@param perform art.Performer
---@param moments art.Moment[]
---@return exile.Animation
function boss.death(perform, moments)
  local clip = perform(moments)
  shudder(clip, "chest", 0.45, 0.45)
  clip.seconds = 2.5
  clip.headings = motion.DIAGONALS
  return clip
end

return boss
