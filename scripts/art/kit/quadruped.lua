-- The skeleton and clips of whatever walks on four legs. Its bones are root, body, head, jaw and tail,
-- and an upper, a lower and a paw for each leg, as in `paw_front_left` and `upper_hind_right`.

local motion = require("art.kit.motion")

local wave = motion.wave

---@class art.QuadrupedJoints
---@field body art.Vector
---@field neck art.Vector
---@field jaw art.Vector
---@field tail art.Vector
---@field legs table<string, art.Vector[]> The top, knee and ankle of the right `front` and `hind` legs.

---@class art.QuadrupedGait: art.Gait
---@field delays table<string, number> When each paw lands, as a share of the cycle.
---@field rock number Degrees that the body pitches.

local quadruped = {}

---@type art.QuadrupedGait
quadruped.GALLOP = {
  reach = 0.29,
  lift = 0.2,
  contact = 0.28,
  delays = { front_right = 0, front_left = 0.13, hind_left = 0.5, hind_right = 0.62 },
  rock = 8,
  sway = 0,
  slow = {
    reach = 0.26,
    lift = 0.11,
    contact = 0.5,
    delays = { front_right = 0, hind_left = 0.04, front_left = 0.5, hind_right = 0.54 },
    rock = 1,
    sway = 3,
  },
}

---@type art.QuadrupedGait
quadruped.CRAWL = {
  reach = 0.24,
  lift = 0.12,
  contact = 0.45,
  delays = { front_right = 0, hind_left = 0.05, front_left = 0.5, hind_right = 0.55 },
  rock = 0,
  sway = 9,
}

---@class art.Temper How a beast stands at rest.
---@field seconds number The length of the loop.
---@field breaths integer How many the loop holds.
---@field look number Degrees that the head turns to each side.
---@field sniff number Degrees that the head dips, once in the loop.
---@field gape number Degrees that the jaw opens, once in the loop.
---@field wags integer How often the tail swings in the loop.

---@type art.Temper
local RESTLESS = { seconds = 2.4, breaths = 3, look = 14, sniff = 16, gape = 14, wags = 2 }

---@param temper art.Temper
---@return exile.Animation
local function idle(temper)
  local clip = motion.loop(6, 24, function(time)
    local breath, late = wave(temper.breaths * time - 0.25), wave(temper.breaths * time - 0.4)
    local sniff = temper.sniff * motion.pulse(time, 0.3, 0.35)
    local gape = temper.gape * motion.pulse(time, 0.75, 0.35)
    local weight = wave(time - 0.08)
    return {
      body = {
        shift = { 0.001 * sniff, 0.015 * weight, -0.035 + 0.011 * breath },
        turn = { -1.5 * weight, 3 - breath + sniff / 6, 2 * weight },
      },
      head = { turn = { 0, sniff - 2 * late - gape / 2, temper.look * motion.glance(time) } },
      jaw = { turn = { 0, 7 + 4 * late + gape, 0 } },
      tail = { turn = { 0, 3 * late, 14 * wave(temper.wags * time - 0.3) } },
      paw_front_left = { shift = { 0.1, -0.02, 0 } },
      paw_front_right = { shift = { -0.05, 0.02, 0 } },
      paw_hind_left = { shift = { -0.1, -0.02, 0 } },
      paw_hind_right = { shift = { 0.07, 0.02, 0 } },
    }
  end)
  clip.seconds = temper.seconds
  return clip
end

---@param gait art.QuadrupedGait
---@return exile.Animation
local function walk(gait)
  return motion.walk(8, gait, gait.delays, function(time)
    local pitch, yaw = gait.rock * wave(time + 0.1), -gait.sway * wave(time + 0.25)
    local pose = {
      body = {
        shift = { 0, 0, -0.05 + 0.004 * gait.rock * wave(time + 0.35) },
        turn = { 0, pitch, yaw },
      },
      head = { turn = { 0, 4 - pitch, -yaw } },
      jaw = { turn = { 0, 8 + pitch, 0 } },
      tail = { turn = { 0, -gait.rock * (2 + 1.5 * wave(time - 0.1)), -2.5 * yaw } },
    }
    for leg, delay in pairs(gait.delays) do
      pose["paw_" .. leg] = motion.footfall(gait, time - delay)
    end
    return pose
  end)
end

---@return exile.Animation
local function bite()
  local crouched = {
    body = { shift = { -0.2, 0, -0.13 }, turn = { 0, 7, 0 } },
    head = { turn = { 0, -28, 0 } },
    jaw = { turn = { 0, 22, 0 } },
    tail = { turn = { 0, 20, 0 } },
  }
  local leaping = {
    body = { shift = { 0.3, 0, 0.06 }, turn = { 0, -10, 0 } },
    head = { turn = { 0, -8, 0 } },
    jaw = { turn = { 0, 46, 0 } },
    tail = { turn = { 0, -20, 0 } },
    paw_front_right = { shift = { 0.62, 0, 0.28 }, turn = { 0, -30, 0 } },
    paw_front_left = { shift = { 0.54, 0, 0.2 }, turn = { 0, -30, 0 } },
  }
  local landed = {
    body = { shift = { 0.24, 0, -0.05 }, turn = { 0, 7, 0 } },
    head = { turn = { 20, 10, 10 } },
    jaw = { turn = { 0, -12, 0 } },
    paw_front_right = { shift = { 0.34, 0, 0 } },
    paw_front_left = { shift = { 0.26, 0, 0 } },
  }
  return motion.strike(crouched, leaping, landed)
end

---A cast: it lowers its head, then rears and howls.
---@return exile.Animation
local function howl()
  local lowered = {
    body = { shift = { -0.08, 0, -0.12 }, turn = { 0, 10, 0 } },
    head = { turn = { 0, 24, 0 } },
    tail = { turn = { 0, -20, 0 } },
  }
  local reared = {
    body = { shift = { -0.1, 0, 0.1 }, turn = { 0, -28, 0 } },
    head = { turn = { 0, -34, 0 } },
    jaw = { turn = { 0, 46, 0 } },
    tail = { turn = { 0, 30, 0 } },
    paw_front_right = { shift = { 0, 0, 0.34 }, turn = { 0, 40, 0 } },
    paw_front_left = { shift = { -0.04, 0, 0.26 }, turn = { 0, 40, 0 } },
  }
  return motion.strike(lowered, reared, motion.between({}, reared, 0.7))
end

---@type art.Pose
quadruped.STRUCK = {
  body = { shift = { -0.16, 0, 0 }, turn = { 10, -16, 10 } },
  head = { turn = { 0, -26, 28 } },
  jaw = { turn = { 0, 34, 0 } },
  tail = { turn = { 0, -30, -25 } },
  paw_front_right = { shift = { 0.05, 0.05, 0.24 }, turn = { 0, 40, 0 } },
}

---@type art.Pose
local ON_ITS_SIDE = {
  head = { turn = { -25, -14, 10 } },
  jaw = { turn = { 0, 26, 0 } },
  tail = { turn = { 0, -35, -8 } },
  paw_front_right = { shift = { 0.22, -0.26, 0.06 } },
  paw_front_left = { shift = { -0.1, 0.11, 0.03 } },
  paw_hind_right = { shift = { -0.2, -0.26, 0.04 } },
  paw_hind_left = { shift = { 0.14, 0.11, 0 } },
}

---Adds the bones and the clips.
---@param body art.Builder
---@param joints art.QuadrupedJoints
---@param gait art.QuadrupedGait
---@param temper? art.Temper
function quadruped.rig(body, joints, gait, temper)
  body:bone("root", nil, { 0, 0, 0 })
  body:bone("body", "root", joints.body)
  body:bone("head", "body", joints.neck)
  body:bone("jaw", "head", joints.jaw)
  body:bone("tail", "body", joints.tail)
  body:both_sides(function(side)
    for _, pair in ipairs({ "front", "hind" }) do
      local leg = pair .. "_" .. side
      local points = joints.legs[pair]
      body:bone("upper_" .. leg, "body", points[1])
      body:bone("lower_" .. leg, "upper_" .. leg, points[2])
      body:bone("paw_" .. leg, "lower_" .. leg, points[3], "root")
    end
  end)
  body.model.clips = {
    idle = idle(temper or RESTLESS),
    attack = bite(),
    cast = howl(),
    hurt = motion.flinch(quadruped.STRUCK),
    death = motion.fall_over(
      quadruped.STRUCK,
      { height = joints.body[3], lying = 0.15, roll = 88, limp = ON_ITS_SIDE }
    ),
  }
  motion.add_gaits(body.model, gait, walk)
end

return quadruped
