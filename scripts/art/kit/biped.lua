-- The skeleton and clips of whatever walks on two legs. Its bones are root, hips, chest, head, cape and
-- hem, and for each side arm, forearm, hand, thigh, shin and foot, as in `hand_left`. The clips suit a
-- figure about 1.8 tall; the model's `scale` gives the real size.

local Figure = require("art.kit.figure")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local wave = motion.wave

---@class art.BipedJoints The joints that come in pairs are given for the right side.
---@field hips art.Vector
---@field neck art.Vector
---@field shoulder art.Vector
---@field elbow art.Vector
---@field hand art.Vector
---@field hip art.Vector
---@field knee art.Vector
---@field foot art.Vector

---@class art.Manner How a figure stands at rest.
---@field frames? integer 6 unless given.
---@field seconds? number The length of the loop, which flames follow too.
---@field breaths? integer How many the loop holds; 1 unless given.
---@field depth? number How deep they are; 1 unless given.
---@field sway? number How far the weight shifts from foot to foot; 1 unless given.
---@field look? number Degrees that the head turns to each side.
---@field tilt? number Degrees that the head is cocked, once in the loop.

local biped = {}

---@type art.BipedJoints
biped.HUMAN = {
  hips = { 0, 0, 0.95 },
  neck = { 0.03, 0, 1.56 },
  shoulder = { 0, 0.29, 1.44 },
  elbow = { -0.1, 0.41, 1.17 },
  hand = { 0.19, 0.45, 1.03 },
  hip = { 0, 0.125, 0.93 },
  knee = { 0.1, 0.19, 0.52 },
  foot = { -0.01, 0.21, 0.09 },
}

---@type art.Gait
biped.MARCH = { reach = 0.33, lift = 0.17, contact = 0.5, sway = 4 }

---@type art.Gait
biped.RUN = { reach = 0.4, lift = 0.34, contact = 0.3, sway = 2, slow = biped.MARCH }

---A fighting stance, with the left foot leading.
---@type art.Pose
local STANCE = {
  hips = { shift = { 0, 0, -0.035 }, turn = { 0, 0, 8 } },
  chest = { turn = { 0, 3, -4 } },
  head = { turn = { 0, -3, -4 } },
  foot_left = { shift = { 0.13, -0.04, 0 }, turn = { 0, 0, -8 } },
  foot_right = { shift = { -0.13, 0.05, 0 }, turn = { 0, 0, 20 } },
}

local NO_SHIFT = { 0, 0, 0 }

---Adds the bones, and every clip but attack, cast and dodge.
---@param body art.Builder
---@param joints art.BipedJoints
---@param gait art.Gait
---@param guard? art.Pose How it stands and carries its weapons.
---@return art.Figure
function biped.rig(body, joints, gait, guard)
  body:bone("root", nil, { 0, 0, 0 })
  body:bone("hips", "root", joints.hips)
  body:bone("chest", "hips", joints.hips)
  body:bone("head", "chest", joints.neck)
  body:bone("cape", "chest", { joints.shoulder[1] - 0.12, 0, joints.shoulder[3] })
  body:bone("hem", "cape", { joints.shoulder[1] - 0.28, 0, joints.shoulder[3] - 0.41 })
  body:both_sides(function(side)
    body:bone("arm_" .. side, "chest", joints.shoulder)
    body:bone("forearm_" .. side, "arm_" .. side, joints.elbow)
    body:bone("hand_" .. side, "forearm_" .. side, joints.hand, "chest")
    body:bone("thigh_" .. side, "hips", joints.hip)
    body:bone("shin_" .. side, "thigh_" .. side, joints.knee)
    body:bone("foot_" .. side, "shin_" .. side, joints.foot, "root")
  end)
  local figure = Figure.new(joints, motion.with(STANCE, guard))
  body.model.legs =
    { "hips", "thigh_left", "shin_left", "foot_left", "thigh_right", "shin_right", "foot_right" }
  body.model.clips = { idle = biped.idle(figure), hurt = biped.hurt(figure), death = biped.death(figure) }
  motion.add_gaits(body.model, gait, function(each)
    return biped.walk(each, figure)
  end)
  return figure
end

---As `motion.perform`, for poses with grips, which name only the bones that differ from the guard.
---@param figure art.Figure
---@param moments art.Moment[]
---@param headings? integer[]
---@return exile.Animation
function biped.perform(figure, moments, headings)
  local whole = {}
  for index, moment in ipairs(moments) do
    whole[index] = { moment[1], motion.with(figure.guard, moment[2]), impact = moment.impact }
  end
  local track = motion.track(whole)
  return motion.once(math.floor(moments[#moments][1]) + 1, function(frame)
    return figure:pose(track(frame))
  end, headings)
end

---As `motion.strike`, from and to the guard.
---@param figure art.Figure
---@param wind_up art.Pose
---@param blow art.Pose
---@param follow_through art.Pose
---@return exile.Animation
function biped.strike(figure, wind_up, blow, follow_through)
  local guard, with = figure.guard, motion.with
  return biped.perform(
    figure,
    motion.strike_moments(with(guard, wind_up), with(guard, blow), with(guard, follow_through), guard)
  )
end

---Five frames that gather themselves, let go on the middle one, strain further and recover.
---@param figure art.Figure
---@param gathered art.Pose
---@param released art.Pose
---@param headings? integer[]
---@return exile.Animation
function biped.release(figure, gathered, released, headings)
  return biped.perform(figure, {
    { 0, figure:between({}, gathered, 0.4) },
    { 1, figure:between({}, gathered, 1.04) },
    { 2, released, impact = true },
    { 7 / 3, figure:between(gathered, released, 1.07) },
    { 3, figure:between({}, released, 0.92) },
    { 4, figure:between({}, released, 0.25) },
  }, headings)
end

---The idle clip: the figure breathes, shifts its weight and looks about, and its arms and cape follow late.
---@param figure art.Figure
---@param manner? art.Manner
---@return exile.Animation
function biped.idle(figure, manner)
  manner = manner or {}
  local frames, breaths = manner.frames or 6, manner.breaths or 1
  local depth, sway = manner.depth or 1, manner.sway or 1
  local clip = motion.loop(frames, frames * math.ceil((6 + 6 * breaths) / frames), function(time)
    local breath, late = depth * wave(breaths * time - 0.25), depth * wave(breaths * time - 0.37)
    local weight, swing = sway * wave(time), sway * wave(time - 0.12)
    local look = (manner.look or 0) * motion.glance(time)
    local tilt = (manner.tilt or 0) * motion.pulse(time, 0.7, 0.4)
    return figure:pose({
      hips = figure:nudged("hips", { 0, 0.02 * weight, 0.01 * (breath - depth) }, { -weight, 0, weight }),
      chest = figure:nudged("chest", NO_SHIFT, { 2 * swing, -1.5 * breath, look / 5 }),
      head = figure:nudged("head", NO_SHIFT, { tilt - swing, 1.5 * late, look }),
      cape = { turn = { late - swing, late - 2, 0 } },
      hem = { turn = { 2 * late - 2 * swing, 3 + 3 * depth * wave(breaths * time - 0.5), 0 } },
      hand_right = figure:nudged("hand_right", { 0.012 * swing, 0.012 * late, 0 }, { swing, -1.5 * late, 0 }),
      hand_left = figure:nudged("hand_left", { -0.012 * swing, -0.012 * late, 0 }, { swing, late, 0 }),
    })
  end)
  clip.seconds = manner.seconds
  return clip
end

---How far the hips must sink for the right leg to reach its foot. The engine would drag the foot otherwise.
---@param joints art.BipedJoints
---@param hips exile.BonePose
---@param foot exile.BonePose
---@return number
local function shortfall(joints, hips, foot)
  local leg = 0.99 * (vector.distance(joints.hip, joints.knee) + vector.distance(joints.knee, joints.foot))
  local axes = vector.turned({ { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }, hips.turn or NO_SHIFT)
  local socket = vector.along(axes, vector.add(joints.hip, vector.times(joints.hips, -1)))
  local top = vector.add(vector.add(joints.hips, hips.shift or NO_SHIFT), socket)
  local ankle = vector.add(joints.foot, foot.shift or NO_SHIFT)
  local aside = (top[1] - ankle[1]) ^ 2 + (top[2] - ankle[2]) ^ 2
  return top[3] - ankle[3] - math.sqrt(math.max(leg * leg - aside, 0))
end

---@param gait art.Gait
---@param figure art.Figure
---@return exile.Animation
function biped.walk(gait, figure)
  local run_share = gait.lift / biped.RUN.lift
  local sway = gait.sway or 0
  -- A runner is lowest over the planted foot, and a walker just after a foot lands.
  local lowest = gait.contact < 0.5 and gait.contact / 2 or 0.06
  local function rhythm(time)
    return wave(time + 0.3), -wave(2 * (time - lowest) + 0.25), wave(time + 0.25 - gait.contact / 2)
  end
  local function hips_at(time, crouch)
    local swing, bounce, weight = rhythm(time)
    return {
      shift = { 0.04 * run_share, 0.008 * sway * weight, 0.03 * bounce - 0.065 - crouch },
      turn = { 0, 0, -9 * swing },
    }
  end
  local function foot_at(time, inward)
    local foot = motion.footfall(gait, time)
    foot.shift[2] = inward
    return foot
  end
  local crouch = 0
  for step = 0, 4 do
    local time = gait.contact * step / 4
    crouch = math.max(crouch, shortfall(figure.joints, hips_at(time, 0), foot_at(time, -0.05)))
  end
  return motion.walk(8, gait, { 0, 0.5 }, function(time)
    local swing, bounce, weight = rhythm(time)
    local nod = 2 * wave(2 * (time - lowest) + 0.1)
    return figure:pose({
      hips = hips_at(time, crouch),
      chest = figure:nudged("chest", NO_SHIFT, { -sway * weight, 11 * run_share, 4 + 18 * swing }),
      head = figure:nudged("head", NO_SHIFT, { sway * weight / 2, nod - 10 * run_share, 4 - 8 * swing }),
      cape = { turn = { 4 * swing, (4 - 4 * bounce) * run_share, 0 } },
      hem = { turn = { 8 * wave(time), (16 + 11 * wave(2 * time - 0.3)) * run_share, 0 } },
      hand_right = figure:nudged("hand_right", { -0.22 * swing, 0, 0.04 }, { 0, 7 * swing, 0 }),
      hand_left = figure:nudged("hand_left", { 0.18 * swing, 0, 0.04 }),
      foot_right = foot_at(time, -0.05),
      foot_left = foot_at(time + 0.5, 0.05),
    })
  end)
end

---The pose when hit: thrown back on to the heels, with the guard broken.
---@param figure art.Figure
---@return art.Pose
local function reeling(figure)
  return {
    hips = { shift = { -0.13, 0, -0.07 }, turn = { 0, -6, 8 } },
    chest = figure:nudged("chest", NO_SHIFT, { 8, -24, 14 }),
    head = figure:nudged("head", NO_SHIFT, { 0, -18, 20 }),
    cape = { turn = { 0, 22, 0 } },
    hand_right = { reach = { 0.4, 0.5, -0.35 }, turn = { -30, -8, 0 } },
    hand_left = { reach = { 0.5, -0.25, -0.2 }, turn = { 8, -24, -15 } },
    foot_left = { shift = { 0.15, -0.04, 0.06 }, turn = { 0, -25, 0 } },
  }
end

---@param joints art.BipedJoints
---@return art.Pose
local function kneeling_pose(joints)
  return {
    root = { shift = { -0.25, 0, 0 } },
    hips = { shift = { 0, 0, -0.4 * joints.hips[3] } },
    chest = { turn = { -6, 14, 0 } },
    head = { turn = { 0, 28, 0 } },
    hand_right = { reach = { 0.2, 0.4, -0.8 }, turn = { -65, 0, 10 } },
    hand_left = { reach = { 0.2, -0.4, -0.8 }, turn = { 20, -15, -50 } },
    foot_right = { shift = { -0.35, 0, 0.04 }, turn = { 0, 60, 0 } },
    foot_left = { shift = { -0.25, 0, 0.04 }, turn = { 0, 60, 0 } },
  }
end

---The pose between `reeling` and kneeling.
---@param figure art.Figure
---@return art.Pose
local function buckling(figure)
  local pose = figure:between(reeling(figure), kneeling_pose(figure.joints), 0.45)
  pose.root = nil
  pose.foot_left = nil
  pose.foot_right = nil
  return pose
end

---@param figure art.Figure
---@return exile.Animation
function biped.hurt(figure)
  local reeled, buckled = reeling(figure), buckling(figure)
  return biped.perform(figure, {
    { 0, figure:between({}, reeled, 0.9) },
    { 0.25, figure:between({}, reeled, 1.15) },
    { 0.75, figure:between({}, buckled, 0.85) },
    { 1, figure:between({}, buckled, 0.7) },
  }, motion.DIAGONALS)
end

---The pose of a corpse: face down, with its weapons beside it.
---@param joints art.BipedJoints
---@return art.Pose
local function prone(joints)
  local stoop = math.deg(math.atan2(joints.neck[1] - joints.hips[1], joints.neck[3] - joints.hips[3]))
  return {
    root = { shift = { -0.9, 0, joints.shoulder[2] * 0.42 + joints.hips[1] }, turn = { 0, 90, 0 } },
    hips = {},
    chest = { turn = { 8, -stoop * 0.7, 0 } },
    head = { turn = { 0, -30, 70 } },
    cape = { turn = { 0, -12, 0 } },
    hem = { turn = { 8, -16, 0 } },
    hand_right = { reach = { 0.45, 0.68, -0.08 }, turn = { -90, 0, 50 } },
    hand_left = { reach = { -0.35, -0.75, -0.08 }, turn = { 90, 0, -100 } },
    thigh_right = { turn = { 0, 0, 75 } },
    thigh_left = { turn = { 0, 0, -60 } },
    foot_right = { shift = { 0.04, 0.12, 0.14 }, turn = { 0, 30, 80 } },
    foot_left = { shift = { 0.04, -0.08, 0 }, turn = { 0, 40, -70 } },
  }
end

---The death clip: the figure reels, sinks to its knees, falls on its face, bounces and settles.
---@param figure art.Figure
---@param corpse? art.Pose Bones that come to rest in another way.
---@return exile.Animation
function biped.death(figure, corpse)
  local kneeling = kneeling_pose(figure.joints)
  local fallen = motion.with(prone(figure.joints), corpse)
  local slumped = motion.with(kneeling, { chest = { turn = { -6, 22, 0 } }, head = { turn = { 0, 36, 0 } } })
  -- The head rolls to its rest only after the body has landed.
  local landed = motion.with(fallen, { head = motion.between({}, fallen, 0.5).head })
  local bounced = figure:between(slumped, fallen, 0.93)
  return biped.perform(figure, {
    { 0, reeling(figure) },
    { 1 / 3, figure:between({}, reeling(figure), 1.15) },
    { 1.2, buckling(figure) },
    { 2, kneeling, impact = true },
    { 7 / 3, slumped },
    { 4, landed, impact = true },
    { 13 / 3, motion.with(bounced, { head = motion.between({}, fallen, 0.75).head }) },
    { 5, fallen },
  }, motion.DIAGONALS)
end

---Makes a bone shrink to nothing as the body falls.
---@param body art.Builder
---@param bone string
function biped.hide_on_death(body, bone)
  motion.layer(body.model.clips.death, function(time)
    return { [bone] = { scale = math.min(1, 2.5 * (1 - time)) } }
  end)
end

---Adds the legs and hips of a wind-up to a pose: the weight is back on the heels.
---@param pose art.Pose
---@return art.Pose
function biped.coiled(pose)
  return motion.with({
    hips = { shift = { -0.12, 0.02, -0.07 }, turn = { 0, 0, 16 } },
    foot_left = { shift = { 0.18, -0.04, 0.07 }, turn = { 0, 15, 0 } },
  }, pose)
end

---Adds the legs and hips of a lunge to a pose.
---@param pose art.Pose
---@return art.Pose
function biped.lunging(pose)
  return motion.with({
    hips = { shift = { 0.2, 0, -0.17 }, turn = { 0, 0, -10 } },
    foot_left = { shift = { 0.48, -0.03, 0 } },
    foot_right = { shift = { -0.15, 0.05, 0.04 }, turn = { 0, 28, 15 } },
    hem = { turn = { 0, 16, 0 } },
  }, pose)
end

---The wind-up, blow and follow-through of a cut from over the right shoulder down across the body.
---@return art.Pose, art.Pose, art.Pose
function biped.slash_poses()
  return biped.coiled({
    chest = { turn = { 8, -12, 36 } },
    head = { turn = { 0, 8, -44 } },
    hand_right = { reach = { -0.15, 0.45, 0.65 }, turn = { -12, -62, 0 } },
    hand_left = { reach = { 0.7, -0.1, -0.25 }, turn = { 0, 0, 15 } },
  }),
    biped.lunging({
      chest = { turn = { -4, 16, -12 } },
      head = { turn = { 0, -12, 20 } },
      hand_right = { reach = { 0.93, 0.05, -0.2 }, turn = { -70, 10, -78 } },
      hand_left = { reach = { -0.05, -0.55, -0.5 }, turn = { 0, 0, -45 } },
    }),
    biped.lunging({
      chest = { turn = { -8, 24, -42 } },
      head = { turn = { 0, -14, 38 } },
      cape = { turn = { 12, 8, 0 } },
      hand_right = { reach = { 0.55, -0.6, -0.5 }, turn = { -104, 10, -150 } },
      hand_left = { reach = { -0.45, -0.4, -0.5 }, turn = { 0, 0, -85 } },
    })
end

---An attack with the cut of `slash_poses`.
---@param figure art.Figure
---@return exile.Animation
function biped.slash(figure)
  return biped.strike(figure, biped.slash_poses())
end

---An attack in which both hands are raised overhead and brought down on the ground.
---@param figure art.Figure
---@return exile.Animation
function biped.slam(figure)
  local raised = biped.coiled({
    chest = { turn = { 0, -24, -6 } },
    head = { turn = { 0, 8, -8 } },
    hand_right = { reach = { 0.05, 0.05, 0.88 }, turn = { 12, -68, 0 } },
    hand_left = { reach = { 0.25, -0.15, 0.82 }, turn = { 0, -90, 0 } },
  })
  local down = biped.lunging({
    chest = { turn = { 0, 34, 0 } },
    head = { turn = { 0, -30, 8 } },
    hand_right = { reach = { 0.7, -0.3, -0.6 }, turn = { 0, 108, -10 } },
    hand_left = { reach = { 0.55, 0.1, -0.7 }, turn = { 0, 30, 0 } },
  })
  local sunk = motion.with(down, {
    hips = { shift = { 0.2, 0, -0.24 }, turn = { 0, 0, -10 } },
    chest = { turn = { 0, 42, 0 } },
    hand_right = { reach = { 0.62, -0.3, -0.55 }, turn = { 0, 102, -10 } },
  })
  return biped.strike(figure, raised, down, sunk)
end

---A cast, which gathers power overhead and throws it forward with the right hand.
---@param figure art.Figure
---@return exile.Animation
function biped.cast(figure)
  local gathered = biped.coiled({
    chest = { turn = { 0, -14, 4 } },
    head = { turn = { 0, -12, -16 } },
    hand_right = { reach = { 0.25, 0.35, 0.78 }, turn = { 0, -10, 20 } },
    hand_left = { reach = { 0.2, -0.75, -0.15 }, turn = { 0, -20, -35 } },
  })
  local thrown = biped.lunging({
    chest = { turn = { 0, 8, -14 } },
    head = { turn = { 0, -8, 20 } },
    hand_right = { reach = { 0.92, 0.1, 0.15 }, turn = { 0, 42, 6 } },
    hand_left = { reach = { -0.25, -0.65, -0.4 }, turn = { 0, 0, -55 } },
  })
  return biped.release(figure, gathered, thrown)
end

---A forward roll.
---@param figure art.Figure
---@return exile.Animation
function biped.roll(figure)
  local frames = { 0, 1, 2, 3, 4, 5 }
  local pitch_at = motion.curve(frames, { 30, 90, 160, 235, 305, 355 })
  local tuck_at = motion.curve(frames, { 0.5, 0.9, 1, 1, 1, 0.55 })
  return motion.once(#frames, function(frame)
    local pitch, tuck = pitch_at(frame), tuck_at(frame)
    local turn = math.rad(pitch)
    return figure:pose({
      -- The root turns about the feet, so it is shifted to make the body turn about its middle.
      root = { turn = { 0, pitch, 0 }, shift = { -0.55 * math.sin(turn), 0, 0.53 - 0.55 * math.cos(turn) } },
      hips = { shift = { -0.22 * tuck, 0, -0.45 * tuck } },
      chest = { turn = { 0, 62 * tuck, 0 } },
      head = { turn = { 0, 35 * tuck, 0 } },
      cape = { turn = { 0, -2 * tuck, 0 } },
      hem = { turn = { 0, -34 * tuck, 0 } },
      hand_right = { reach = { 0.4 * math.cos(turn), 0.3, -0.4 * math.sin(turn) }, turn = { -70, pitch, 0 } },
      hand_left = { reach = { 0.4 * math.cos(turn), -0.2, -0.4 * math.sin(turn) }, turn = { 0, pitch, 0 } },
      foot_right = { shift = { -0.1, 0, 0.1 * tuck } },
      foot_left = { shift = { 0.1, 0, 0.1 * tuck } },
    })
  end)
end

return biped
