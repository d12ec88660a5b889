-- Helpers for writing clips.

local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }

---The keys from one frame to the next in a clip that plays once.
local KEYS_PER_FRAME = 3

---How many frames each loose part trails behind the body in the middle of a clip.
local LAGS = { cape = 0.3, hem = 0.6, tail = 0.5 }

---@alias art.Pose table<string, table> An `exile.BonePose` for each bone, or an `art.Grip` for a figure's hand.

local motion = {}

---The four headings that are seen at three quarters, which are enough for a brief clip.
motion.DIAGONALS = { 0, 2, 4, 6 }

---A looping clip with a key on every frame, which is all that a baked model shows.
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

---@param values art.Vector?
---@param steps number How many steps make 1.
---@return art.Vector? rounded Nothing in place of zeros.
local function rounded(values, steps)
  if not values then
    return nil
  end
  local x = math.floor(values[1] * steps + 0.5) / steps
  local y = math.floor(values[2] * steps + 0.5) / steps
  local z = math.floor(values[3] * steps + 0.5) / steps
  return (x ~= 0 or y ~= 0 or z ~= 0) and { x, y, z } or nil
end

---A key without needless digits or fields, which keeps definitions small.
---@param time number
---@param pose art.Pose
---@return exile.Keyframe
local function key_of(time, pose)
  local bones = {}
  for bone, setting in pairs(pose) do
    local scale = math.floor((setting.scale or 1) * 1000 + 0.5) / 1000
    local short = {
      shift = rounded(setting.shift, 10000),
      turn = rounded(setting.turn, 10),
      scale = scale ~= 1 and scale or nil,
    }
    bones[bone] = next(short) and short or nil
  end
  return { time = time, bones = bones }
end

---A looping clip with keys between its frames.
---@param frames integer
---@param count integer How many evenly spaced keys: a multiple of `frames`.
---@param pose_at fun(time: number): art.Pose
---@param corners? number[] Further times that need a key, because the motion changes at once.
---@return exile.Animation
function motion.loop(frames, count, pose_at, corners)
  local times = {}
  for key = 1, count do
    times[key] = (key - 1) / count
  end
  for _, time in ipairs(corners or {}) do
    table.insert(times, time % 1)
  end
  table.sort(times)
  local keys = {}
  for index, time in ipairs(times) do
    if index == 1 or time - times[index - 1] > 1e-6 then
      table.insert(keys, key_of(time, pose_at(time)))
    end
  end
  return { frames = frames, keys = keys }
end

---Of the angles that give the same turn, those nearest to an earlier turn's. Painted frames blend angle by angle.
---@param turn art.Vector
---@param earlier art.Vector
---@return art.Vector
local function unwound(turn, earlier)
  local nearest, least = turn, math.huge
  -- No other angles can be nearer than these, and this is the common case.
  if vector.distance(turn, earlier) < 60 then
    return turn
  end
  for _, angles in ipairs({ { turn[1], turn[2], turn[3] }, { turn[1] + 180, 180 - turn[2], turn[3] + 180 } }) do
    for axis, angle in ipairs(angles) do
      angles[axis] = angle - 360 * math.floor((angle - earlier[axis]) / 360 + 0.5)
    end
    local distance = vector.distance(angles, earlier)
    if distance < least then
      nearest, least = angles, distance
    end
  end
  return nearest
end

---A clip that plays once, with keys between its frames.
---@param frames integer
---@param pose_at fun(frame: number): art.Pose The first frame is 0.
---@param headings? integer[]
---@return exile.Animation
function motion.once(frames, pose_at, headings)
  local last = math.max((frames - 1) * KEYS_PER_FRAME, 8)
  local keys, turns = {}, {}
  for key = 0, last do
    local pose = {}
    for bone, setting in pairs(pose_at(key * (frames - 1) / last)) do
      turns[bone] = setting.turn and unwound(setting.turn, turns[bone] or setting.turn)
      pose[bone] = { shift = setting.shift, turn = turns[bone], scale = setting.scale }
    end
    keys[key + 1] = key_of(key / last, pose)
  end
  return { frames = frames, keys = keys, headings = headings }
end

---Gives further bones a part in a clip, or replaces theirs.
---@param clip exile.Animation
---@param pose_at fun(time: number): art.Pose
function motion.layer(clip, pose_at)
  for _, key in ipairs(assert(clip.keys)) do
    local pose, bones = pose_at(key.time) or {}, assert(key.bones)
    local short = assert(key_of(key.time, pose).bones)
    for bone in pairs(pose) do
      bones[bone] = short[bone]
    end
  end
end

---A smooth curve through values, which never passes beyond them, and starts and ends at rest.
---@param times number[] In rising order.
---@param values number[]
---@param impacts? table<integer, boolean> The values that are reached at full speed.
---@return fun(time: number): number
function motion.curve(times, values, impacts)
  local first = values[1]
  if math.min(unpack(values)) == math.max(unpack(values)) then
    return function()
      return first
    end
  end
  local slopes = { 0, [#times] = 0 }
  for index = 2, #times - 1 do
    local before = (values[index] - values[index - 1]) / (times[index] - times[index - 1])
    local after = (values[index + 1] - values[index]) / (times[index + 1] - times[index])
    slopes[index] = before * after > 0 and 2 * before * after / (before + after) or 0
  end
  return function(time)
    local to = 2
    while to < #times and times[to] < time do
      to = to + 1
    end
    local span, rise = times[to] - times[to - 1], values[to] - values[to - 1]
    local share = math.min(math.max((time - times[to - 1]) / span, 0), 1)
    local leaving = slopes[to - 1] * span
    local arriving = impacts and impacts[to] and 1.5 * rise or slopes[to] * span
    local bend = (1 - share) * (leaving - rise) + share * (rise - arriving)
    return values[to - 1] + share * (rise + (1 - share) * bend)
  end
end

---@class art.Moment A pose that a clip passes through.
---@field [1] number Its frame, counted from 0, which may be a fraction.
---@field [2] art.Pose
---@field impact? boolean Whether it is reached at full speed, as a blow or the ground is.

---The motion of one bone through moments.
---@param times number[]
---@param settings table[] The bone's pose at each time.
---@param impacts table<integer, boolean>
---@return fun(frame: number): table
local function bone_track(times, settings, impacts)
  local function curve_of(read)
    local values = {}
    for index, setting in ipairs(settings) do
      values[index] = read(setting)
    end
    return motion.curve(times, values, impacts)
  end
  local fields = {}
  for _, setting in ipairs(settings) do
    for field in pairs(setting) do
      if field ~= "scale" and not fields[field] then
        fields[field] = {}
        for axis = 1, 3 do
          fields[field][axis] = curve_of(function(each)
            return (each[field] or ZERO)[axis]
          end)
        end
      end
    end
  end
  local scale = curve_of(function(each)
    return each.scale or 1
  end)
  local extent = fields.reach and curve_of(function(each)
    return vector.distance(ZERO, each.reach)
  end)
  return function(frame)
    local setting = { scale = scale(frame) }
    for field, axes in pairs(fields) do
      setting[field] = { axes[1](frame), axes[2](frame), axes[3](frame) }
    end
    if extent then
      -- A hand swings round its shoulder, where a straight path would fold the arm.
      local stretch = extent(frame) / vector.distance(ZERO, setting.reach)
      setting.reach = vector.times(setting.reach, math.min(stretch, 1.5))
    end
    return setting
  end
end

---The smooth motion through moments.
---@param moments art.Moment[]
---@return fun(frame: number): art.Pose
function motion.track(moments)
  local times, impacts, bones = {}, {}, {}
  for index, moment in ipairs(moments) do
    times[index], impacts[index] = moment[1], moment.impact
    bones = motion.with(bones, moment[2])
  end
  local tracks = {}
  for bone in pairs(bones) do
    local settings = {}
    for index, moment in ipairs(moments) do
      settings[index] = moment[2][bone] or {}
    end
    tracks[bone] = bone_track(times, settings, impacts)
  end
  return function(frame)
    local slack = math.sin(math.pi * frame / times[#times]) * math.min(times[#times] / 4, 1)
    local pose = {}
    for bone, track in pairs(tracks) do
      pose[bone] = track(frame - slack * (LAGS[bone] or 0))
    end
    return pose
  end
end

---A clip that plays once through moments, of which the last is on its last frame.
---@param moments art.Moment[]
---@param headings? integer[]
---@return exile.Animation
function motion.perform(moments, headings)
  return motion.once(math.floor(moments[#moments][1]) + 1, motion.track(moments), headings)
end

---Seven frames that wind up ever tighter, land the blow on the middle one, swing too far and recover.
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@param ready art.Pose
---@return art.Moment[]
function motion.strike_moments(wind_up, blow, follow_through, ready)
  local too_far = motion.between(blow, follow_through, 1.15)
  for bone in pairs(too_far) do
    -- A foot that went too far would go into the ground.
    if bone:find("^foot_") or bone:find("^paw_") then
      too_far[bone] = follow_through[bone]
    end
  end
  return {
    { 0, motion.between(ready, wind_up, 0.35) },
    { 1, motion.between(ready, wind_up, 0.9) },
    { 2, motion.between(ready, wind_up, 1.06) },
    { 3, blow, impact = true },
    { 4, too_far },
    { 5, motion.between(follow_through, ready, 0.15) },
    { 6, motion.between(follow_through, ready, 0.75) },
  }
end

---The clip of `strike_moments`, from and to the rest pose.
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@return exile.Animation
function motion.strike(wind_up, blow, follow_through)
  return motion.perform(motion.strike_moments(wind_up, blow, follow_through, {}))
end

---A clip that snaps to a pose, is carried beyond it, springs back and settles.
---@param pose art.Pose
---@return exile.Animation
function motion.flinch(pose)
  return motion.perform({
    { 0, motion.between({}, pose, 0.9) },
    { 0.25, motion.between({}, pose, 1.15) },
    { 0.75, motion.between({}, pose, 0.25) },
    { 1, motion.between({}, pose, 0.35) },
  }, motion.DIAGONALS)
end

---@class art.Fall
---@field height number How high the body is carried in life.
---@field lying number How high its middle is in death.
---@field roll number Degrees that it rolls: 90 is on its side, 180 on its back.
---@field limp art.Pose

---The death of a beast, which is thrown over sideways, bounces and lies still.
---@param struck art.Pose
---@param fall art.Fall
---@return exile.Animation
function motion.fall_over(struck, fall)
  local times, impacts = { 0, 4 / 3, 8 / 3, 10 / 3, 4 }, { [3] = true }
  local rolled = motion.curve(times, { 0, 0.4, 1, 1 + 7 / fall.roll, 1 }, impacts)
  local height = motion.curve(
    times,
    { fall.height, fall.height + 0.1, fall.lying, fall.lying + 0.06, fall.lying },
    impacts
  )
  local limbs = motion.track({
    { 0, struck },
    { 2 / 3, motion.between({}, struck, 1.2) },
    { 2, motion.between(struck, fall.limp, 0.8) },
    { 10 / 3, motion.between(struck, fall.limp, 1.06) },
    { 4, fall.limp },
  })
  return motion.once(5, function(frame)
    local roll = math.rad(fall.roll * rolled(frame))
    local pose = limbs(frame)
    pose.root = {
      turn = { math.deg(roll), 0, 0 },
      shift = { 0, fall.height * math.sin(roll), height(frame) - fall.height * math.cos(roll) },
    }
    return pose
  end, motion.DIAGONALS)
end

---A sine with a period of 1.
---@param time number
---@return number
function motion.wave(time)
  return math.sin(time * 2 * math.pi)
end

---As `motion.wave`, but it lingers at each side, as a head does that looks about.
---@param time number
---@return number
function motion.glance(time)
  local side = motion.wave(time)
  return side * math.sqrt(7 / (1 + 6 * side * side))
end

---A brief bump from 0 to 1 and back, once in a loop.
---@param time number
---@param peak number When it is highest.
---@param length number The share of the loop that it lasts.
---@return number
function motion.pulse(time, peak, length)
  local away = math.abs((time - peak + 0.5) % 1 - 0.5) / length
  return away < 0.5 and math.cos(math.pi * away) ^ 2 or 0
end

---@class art.Gait
---@field reach number How far a foot goes before and behind its rest.
---@field lift number How high it is raised.
---@field contact number The share of the cycle that it spends on the ground.
---@field sway? number Degrees that the body swings sideways.
---@field slow? art.Gait The gait at a low speed, which makes this one a run.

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
  -- The foot leaves and meets the ground at the ground's own speed, so that it does not scuff.
  local drag = 2 * (1 - gait.contact) / gait.contact * swing * (1 - swing) * (1 - 2 * swing) ^ 3
  return {
    shift = { -gait.reach * (math.cos(math.pi * swing) + drag), 0, gait.lift * height },
    turn = { 0, 70 * height * (1 - swing), 0 },
  }
end

---A walk with a key wherever a foot lands or lifts, so that a planted foot keeps an even speed.
---@param frames integer
---@param gait art.Gait
---@param landings table<any, number> When each foot lands.
---@param pose_at fun(time: number): art.Pose
---@return exile.Animation
function motion.walk(frames, gait, landings, pose_at)
  local corners = {}
  for _, landing in pairs(landings) do
    table.insert(corners, landing)
    table.insert(corners, landing + gait.contact)
  end
  return motion.loop(frames, frames * math.ceil(16 / frames), pose_at, corners)
end

---The stride at which feet of this gait do not slide.
---@param gait art.Gait
---@param scale number
---@return number
function motion.stride(gait, scale)
  return 2 * gait.reach / gait.contact * scale
end

---Gives a model its `walk`, and its `run` if the gait has a slow one, each with its stride.
---@param model exile.ModelFields
---@param gait art.Gait
---@param clip_of fun(gait: any): exile.Animation
function motion.add_gaits(model, gait, clip_of)
  local clips, scale = assert(model.clips), model.scale or 1
  clips.walk = clip_of(gait.slow or gait)
  model.stride = motion.stride(gait.slow or gait, scale)
  if gait.slow then
    clips.run = clip_of(gait)
    model.run_stride = motion.stride(gait, scale)
  end
end

return motion
