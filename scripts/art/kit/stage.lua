-- Makes the long clips of a boss from a few poses each, on any skeleton that has a `root` and a `head`.

local loose = require("art.kit.loose")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local ZERO = { 0, 0, 0 }

---@class art.Stage
---@field private body art.Builder
---@field private guard art.Pose
---@field private solve fun(pose: art.Pose): art.Pose
---@field private strands art.Strand[]
local Stage = {}
Stage.__index = Stage

---@param body art.Builder
---@param guard art.Pose How the boss stands. Its other poses name only the bones that differ.
---@param solve? fun(pose: art.Pose): art.Pose Converts grips into bone poses.
---@return art.Stage
function Stage.new(body, guard, solve)
  return setmetatable({ body = body, guard = guard, solve = solve or motion.with, strands = {} }, Stage)
end

---A copy of a pose, with one bone moved and turned further.
---@param pose art.Pose
---@param bone string
---@param shift art.Vector
---@param turn art.Vector
---@return art.Pose
local function nudged(pose, bone, shift, turn)
  local held = pose[bone] or {}
  local moved = { shift = vector.add(held.shift or ZERO, shift), turn = vector.add(held.turn or ZERO, turn) }
  return motion.with(pose, { [bone] = motion.with(held, moved) })
end

---Adds the bones of a strand, which then trails in every clip that is made here.
---@param parent string
---@param strand art.Strand
---@param build fun(from: art.Vector, to: art.Vector, link: integer) Adds the shapes of one bone.
function Stage:hang(parent, strand, build)
  local bones, points, placed = assert(self.body.model.bones), strand.points, {}
  -- The free end briefly has a bone too, whose pivot tells where a point lies when the builder mirrors.
  for link, point in ipairs(points) do
    self.body:bone(strand.name .. "_" .. link, link == 1 and parent or bones[#bones].name, point)
    placed[link] = bones[#bones].at
    if points[link + 1] then
      build(point, points[link + 1], link)
    end
  end
  table.remove(bones)
  self.body:on(parent)
  table.insert(self.strands, motion.with(strand, { points = placed }))
end

---Gives the strands their part in a clip.
---@param clip exile.Animation
---@param stride? number For a loop: the tiles that one cycle covers.
---@return exile.Animation
function Stage:trailed(clip, stride)
  local model = self.body.model
  loose.trail(model, clip, self.strands, stride and stride / (model.scale or 1))
  return clip
end

---The pose a share of the way from one to another. An empty pose is the guard.
---@param from art.Pose
---@param to art.Pose
---@param share number
---@return art.Pose
function Stage:between(from, to, share)
  return motion.between(motion.with(self.guard, from), motion.with(self.guard, to), share)
end

---An idle, or the walk of what floats.
---@param seconds number
---@param pose_at fun(time: number): art.Pose
---@param stride? number The tiles that one cycle covers.
---@return exile.Animation
function Stage:loop(seconds, pose_at, stride)
  local clip = motion.loop(8, 32, function(time)
    return self.solve(motion.with(self.guard, pose_at(time)))
  end)
  clip.seconds = seconds
  return self:trailed(clip, stride or 0)
end

---The walk of a quadruped, whose broad paws stay nearly level.
---@param gait art.QuadrupedGait
---@param pose_at fun(time: number): art.Pose
---@return exile.Animation
function Stage:crawl(gait, pose_at)
  local clip = motion.walk(8, gait, gait.delays, function(time)
    local pose = motion.with(self.guard, pose_at(time))
    for leg, delay in pairs(gait.delays) do
      local step = motion.footfall(gait, time - delay)
      pose["paw_" .. leg] = { shift = step.shift, turn = vector.times(step.turn or ZERO, 0.35) }
    end
    return pose
  end)
  return self:trailed(clip, self.body.model.stride)
end

---A clip that plays once through moments.
---@param moments art.Moment[]
---@param travel? fun(frame: number): number, number How far the whole boss is raised, and turned in degrees.
---@return exile.Animation
function Stage:perform(moments, travel)
  local whole = {}
  for index, moment in ipairs(moments) do
    whole[index] = { moment[1], motion.with(self.guard, moment[2]), impact = moment.impact }
  end
  local track = motion.track(whole)
  return self:trailed(motion.once(moments[#moments][1] + 1, function(frame)
    local pose = self.solve(track(frame))
    if not travel then
      return pose
    end
    local lift, yaw = travel(frame)
    return nudged(pose, "root", { 0, 0, lift }, { 0, 0, yaw })
  end))
end

---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@return exile.Animation
function Stage:strike(wind_up, blow, follow_through)
  return self:perform({
    { 0, {} },
    { 2, self:between({}, wind_up, 0.92) },
    { 3.1, wind_up },
    { 4, blow, impact = true },
    { 4.8, follow_through },
    { 6, self:between(follow_through, {}, 0.12) },
    { 8, {} },
  })
end

---@param struck art.Pose
---@return exile.Animation
function Stage:hurt(struck)
  local clip = self:perform({
    { 0, self:between({}, struck, 0.5) },
    { 0.5, self:between({}, struck, 0.7) },
    { 2, self:between({}, struck, 0.1) },
  })
  clip.headings = motion.DIAGONALS
  return clip
end

---A whole turn to the left, which is half done at the blow.
---@param wound art.Pose
---@param whirling art.Pose
---@param hop number How high the boss rises meanwhile, so that its feet do not scrape round.
---@return exile.Animation
function Stage:spin(wound, whirling, hop)
  local yaw = motion.curve({ 0, 3.6, 6, 8.8, 12 }, { 0, 0, -180, -360, -360 })
  local lift = motion.curve({ 0, 3.6, 6, 8.8, 12 }, { 0, 0, hop, 0, 0 })
  local moments = { { 0, {} }, { 2.4, wound }, { 3.4, wound }, { 5, whirling }, { 9, whirling }, { 12, {} } }
  return self:perform(moments, function(frame)
    return lift(frame), yaw(frame)
  end)
end

---A jump that lands with the blow. The flight is late and short, since that is when a skill moves its user.
---@param crouched art.Pose
---@param flying art.Pose
---@param landed art.Pose
---@param height number
---@return exile.Animation
function Stage:leap(crouched, flying, landed, height)
  return self:perform({
    { 0, {} },
    { 2.6, crouched },
    { 4, flying },
    { 5, flying },
    { 6, landed, impact = true },
    { 6.8, nudged(landed, "head", ZERO, { 0, 6, 0 }) },
    { 9, self:between({}, landed, 0.85) },
    { 12, {} },
  }, function(frame)
    local flown = math.min(math.max(frame / 3 - 1, 0), 1)
    return 4 * height * flown * (1 - flown), 0
  end)
end

---Ends moments with a pose that is held with a shaking head, and then the guard.
---@private
---@param moments art.Moment[]
---@param pose art.Pose
---@param first integer The frame on which the pose is reached.
---@param last integer The clip's last frame.
---@return art.Moment[]
function Stage:bellow(moments, pose, first, last)
  pose = motion.with(self.guard, pose)
  table.insert(moments, { first, pose, impact = true })
  for frame = first + 1, last - 2 do
    local side = frame % 2 * 2 - 1
    table.insert(moments, { frame, nudged(pose, "head", ZERO, { 5 * side, 0, 9 * side }) })
  end
  table.insert(moments, { last, {} })
  return moments
end

---@param curled art.Pose
---@param roaring art.Pose
---@return exile.Animation
function Stage:roar(curled, roaring)
  local moments = { { 0, {} }, { 3, self:between({}, curled, 0.9) }, { 4.8, curled } }
  return self:perform(self:bellow(moments, roaring, 6, 12))
end

---@param hidden art.Pose How it starts, out of sight.
---@param arriving art.Pose
---@param arrived art.Pose At time 0.5.
---@param threat art.Pose
---@param heights number[] How far the whole boss is raised at the start, and twice on the way.
---@return exile.Animation
function Stage:entrance(hidden, arriving, arrived, threat, heights)
  local lift = motion.curve({ 0, 3, 5, 8, 16 }, { heights[1], heights[2], heights[3], 0, 0 }, { [4] = true })
  local moments = {
    { 0, hidden },
    { 3, self:between(hidden, arriving, 0.3) },
    { 5.5, arriving },
    { 8, arrived, impact = true },
    { 9.4, self:between({}, arrived, 0.9) },
  }
  return self:perform(self:bellow(moments, threat, 11, 16), function(frame)
    return lift(frame), 0
  end)
end

---The boss reels, sinks, heaves itself up for the last time, and falls at time 0.8.
---@param reeling art.Pose
---@param sunk art.Pose
---@param straining art.Pose
---@param fallen art.Pose
---@param drops? art.Drop[]
---@return exile.Animation
function Stage:death(reeling, sunk, straining, fallen, drops)
  straining = motion.with(self.guard, straining)
  local clip = self:perform({
    { 0, self:between({}, reeling, 0.5) },
    { 1, reeling },
    { 2.2, nudged(self:between({}, reeling, 0.85), "head", ZERO, { 0, 0, -30 }) },
    { 4.3, sunk, impact = true },
    { 5.6, self:between(sunk, straining, 0.05) },
    { 7.7, straining },
    { 8.5, nudged(straining, "head", ZERO, { 6, 0, 12 }) },
    { 9.4, nudged(straining, "head", ZERO, { -6, 0, -10 }) },
    { 12, fallen, impact = true },
    { 12.8, self:between(straining, fallen, 0.94) },
    { 13.7, fallen, impact = true },
    { 15, fallen },
  })
  for _, drop in ipairs(drops or {}) do
    loose.drop(self.body.model, clip, drop)
  end
  clip.seconds, clip.headings = 2.5, motion.DIAGONALS
  return clip
end

---Puts the left hand on the shaft of a weapon that is built pointing up from the right hand.
---@param figure art.Figure
---@param pose art.Pose Its left hand goes there unless it has `free = { 1, 0, 0 }`.
---@param along number How far up the shaft the left hand is.
---@return art.Pose
function Stage.two_handed(figure, pose, along)
  local joints, right, left = figure.joints, pose.hand_right, pose.hand_left
  local upright = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }
  local chest = upright
  for _, bone in ipairs({ "root", "hips", "chest" }) do
    chest = vector.turned(chest, pose[bone] and pose[bone].turn or ZERO)
  end
  local arm = vector.distance(joints.shoulder, joints.elbow) + vector.distance(joints.elbow, joints.hand)
  local shaft = vector.times(vector.turned(upright, right.turn)[3], along)
  local across = vector.add(shaft, vector.times(chest[2], 2 * joints.shoulder[2]))
  local holding = { reach = vector.add(right.reach, vector.times(across, 1 / arm)), turn = right.turn }
  local free = (left.free or ZERO)[1]
  return figure:pose(motion.with(pose, motion.between({ hand_left = holding }, { hand_left = left }, free)))
end

return Stage
