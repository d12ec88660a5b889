-- Moves what is not held fast: ribbons and lanterns that hang and trail, and things that fall from the dying.

local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, times = vector.add, vector.times

local ZERO = { 0, 0, 0 }
local UPRIGHT = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }
local GROUND = { at = ZERO, axes = UPRIGHT, scale = 1 }

---The height at which a strand lies on the ground.
local FLOOR = 0.04

---@class art.Strand A row of bones that hangs as it was built, however its bearer leans.
---@field name string Its bones are `name_1`, `name_2` and so on.
---@field points art.Vector[] Each bone's pivot, and then the free end.
---@field lag number The seconds by which each bone trails behind the one before.
---@field flutter number How far each bone's end waves by itself.

---@class art.Drop
---@field bone string
---@field from number The time at which it comes loose.
---@field to number The time at which it lands.
---@field at art.Vector Where its pivot comes to rest.
---@field turn art.Vector

local loose = {}

---@param from art.Vector
---@param to art.Vector
---@return art.Vector
local function offset(from, to)
  return add(to, times(from, -1))
end

---@param a art.Vector
---@param b art.Vector
---@return number
local function dot(a, b)
  return a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
end

---The inverse of `vector.along`.
---@param axes art.Axes
---@param a art.Vector
---@return art.Vector
local function inside(axes, a)
  return { dot(axes[1], a), dot(axes[2], a), dot(axes[3], a) }
end

---The turn that gives `axes` within `outer`.
---@param outer art.Axes
---@param axes art.Axes
---@return art.Vector
local function turn_inside(outer, axes)
  return vector.turn_of({ inside(outer, axes[1]), inside(outer, axes[2]), inside(outer, axes[3]) })
end

---Axes after the shortest turn that takes one unit direction to another.
---@param axes art.Axes
---@param from art.Vector
---@param to art.Vector
---@return art.Axes
local function swung(axes, from, to)
  local between, result = vector.unit(add(from, times(to, 0.999))), {}
  for index, axis in ipairs(axes) do
    -- Two reflections make a turn.
    local once = add(axis, times(between, -2 * dot(axis, between)))
    result[index] = add(once, times(to, -2 * dot(once, to)))
  end
  return result
end

---Tells where poses put a bone's pivot, and where it is before the bone's own shift, turn and scale. A hand is taken
---to be within its arm's reach. Each answer is kept, since strands share most of their ancestors.
---@param model exile.ModelFields
---@return fun(pose: art.Pose, name: string): art.Space, art.Space
local function spaces_of(model)
  local bones, known = {}, {}
  for _, bone in ipairs(model.bones) do
    bones[bone.name] = bone
  end
  local function space_of(pose, name)
    local bone = bones[name]
    if not bone then
      return GROUND, GROUND
    end
    known[pose] = known[pose] or {}
    if not known[pose][name] then
      local parent = bones[bone.follows or bone.parent]
      local outer, own = space_of(pose, parent and parent.name), pose[name] or {}
      local axes, scale = outer.axes, outer.scale
      local at =
        add(outer.at, times(vector.along(axes, offset(parent and parent.at or ZERO, bone.at)), scale))
      local posed = {
        at = add(at, times(vector.along(axes, own.shift or ZERO), scale)),
        axes = vector.turned(axes, own.turn or ZERO),
        scale = scale * (own.scale or 1),
      }
      known[pose][name] = { posed, { at = at, axes = axes, scale = scale } }
    end
    return unpack(known[pose][name])
  end
  return space_of
end

---Where a point was at some time, given where it is at each key.
---@param keys exile.Keyframe[]
---@param places art.Vector[]
---@param time number
---@return art.Vector
local function place_at(keys, places, time)
  local index = #keys
  while index > 1 and keys[index].time > time do
    index = index - 1
  end
  local from, to = keys[index].time, keys[index + 1] and keys[index + 1].time or 1
  return vector.mix(places[index], places[index + 1] or places[1], (time - from) / math.max(to - from, 1e-6))
end

---The direction from a joint to a goal, bent aside where a bone of this length would enter the ground.
---@param joint art.Vector
---@param goal art.Vector
---@param length number
---@return art.Vector
local function above_ground(joint, goal, length)
  local way = vector.unit(offset(joint, goal))
  local steepest = math.min((FLOOR - joint[3]) / length, 0)
  if joint[3] < 0 or way[3] >= steepest then
    return way
  end
  return vector.around(math.deg(math.atan2(way[2], way[1])), math.sqrt(1 - steepest ^ 2), steepest)
end

---Adds a strand's bones to a pose for each key. Each bone points to where its end would have hung a moment ago.
---@param space_of fun(pose: art.Pose, name: string): art.Space, art.Space
---@param clip exile.Animation
---@param strand art.Strand
---@param stride number?
---@param poses table<number, art.Pose> By the key's time.
local function pose_strand(space_of, clip, strand, stride, poses)
  local keys, points = assert(clip.keys), strand.points
  local seconds = clip.seconds or clip.frames / 9
  local anchors, facings, hanging = {}, {}, {}
  for index, key in ipairs(keys) do
    local pose = assert(key.bones)
    anchors[index] = select(2, space_of(pose, strand.name .. "_1"))
    facings[index] = vector.turned(UPRIGHT, { 0, 0, (pose.root and pose.root.turn or ZERO)[3] })
    for link = 1, #points - 1 do
      local reach = vector.along(facings[index], offset(points[1], points[link + 1]))
      hanging[link] = hanging[link] or {}
      hanging[link][index] = add(anchors[index].at, reach)
    end
  end
  for index, key in ipairs(keys) do
    local joint, outer, pose = anchors[index].at, anchors[index].axes, poses[key.time] or {}
    for link, places in ipairs(hanging) do
      local lag = link * strand.lag / seconds
      local earlier = stride and (key.time - lag) % 1 or math.max(key.time - lag, 0)
      local goal = add(place_at(keys, places, earlier), { -lag * (stride or 0), 0, 0 })
      local phase = key.time * math.ceil(seconds / 2) - 0.22 * link + 2 * points[#points][2]
      local wave = stride and strand.flutter * link or 0
      -- What is dragged sideways also rises.
      local lift = 0.5 * math.sqrt((goal[1] - places[index][1]) ^ 2 + (goal[2] - places[index][2]) ^ 2)
      goal = add(goal, { 0, wave * motion.wave(phase), lift + wave * motion.wave(phase + 0.25) })
      local built = vector.along(facings[index], offset(points[link], points[link + 1]))
      local length = vector.distance(ZERO, built)
      local way = above_ground(joint, goal, length)
      local axes = swung(facings[index], vector.unit(built), way)
      pose[strand.name .. "_" .. link] = { turn = turn_inside(outer, axes) }
      joint, outer = add(joint, times(way, length)), axes
    end
    poses[key.time] = pose
  end
end

---Gives strands their part in a clip.
---@param model exile.ModelFields
---@param clip exile.Animation
---@param strands art.Strand[]
---@param stride? number For a loop: how far the bearer travels in one cycle, before the model's `scale`.
function loose.trail(model, clip, strands, stride)
  local poses, space_of = {}, spaces_of(model)
  for _, strand in ipairs(strands) do
    pose_strand(space_of, clip, strand, stride, poses)
  end
  motion.layer(clip, function(time)
    return poses[time]
  end)
end

---Makes a bone leave its parent during a clip, tumble to the ground and bounce.
---@param model exile.ModelFields
---@param clip exile.Animation
---@param drop art.Drop
function loose.drop(model, clip, drop)
  local poses, start, space_of = {}, nil, spaces_of(model)
  for _, key in ipairs(assert(clip.keys)) do
    if key.time >= drop.from then
      local posed, carried = space_of(assert(key.bones), drop.bone)
      start = start or posed
      local flown = (key.time - drop.from) / (drop.to - drop.from)
      local share, bounce = math.min(flown, 1), math.max((flown - 1) * (1.4 - flown), 0)
      local at = vector.mix(start.at, drop.at, share)
      at[3] = start.at[3] + (drop.at[3] - start.at[3]) * share * share + 2 * bounce
      local turn = vector.mix(vector.turn_of(start.axes), drop.turn, share)
      poses[key.time] = {
        shift = times(inside(carried.axes, offset(carried.at, at)), 1 / carried.scale),
        turn = turn_inside(carried.axes, vector.turned(UPRIGHT, turn)),
        scale = 1 / carried.scale,
      }
    end
  end
  motion.layer(clip, function(time)
    return { [drop.bone] = poses[time] }
  end)
end

return loose
