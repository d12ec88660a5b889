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
---@field sway number Degrees that it swings sideways.

local quadruped = {}

---@type art.QuadrupedGait
quadruped.GALLOP = {
  reach = 0.29,
  lift = 0.2,
  contact = 0.28,
  delays = { front_right = 0, front_left = 0.13, hind_left = 0.5, hind_right = 0.62 },
  rock = 8,
  sway = 0,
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

---@return exile.Animation
local function idle()
  return motion.cycle(8, function(time)
    return {
      body = { shift = { 0, 0, -0.02 + 0.014 * wave(time) }, turn = { 0, 2, 0 } },
      head = { turn = { 0, 3 * wave(time - 0.2), 6 * wave(time + 0.1) } },
      jaw = { turn = { 0, 5 + 6 * wave(time), 0 } },
      tail = { turn = { 0, 0, 16 * wave(time - 0.3) } },
      paw_front_left = { shift = { 0.1, -0.02, 0 } },
      paw_front_right = { shift = { -0.05, 0.02, 0 } },
      paw_hind_left = { shift = { -0.1, -0.02, 0 } },
      paw_hind_right = { shift = { 0.07, 0.02, 0 } },
    }
  end)
end

---@param gait art.QuadrupedGait
---@return exile.Animation
local function walk(gait)
  return motion.cycle(8, function(time)
    local pitch, yaw = gait.rock * wave(time + 0.1), -gait.sway * wave(time + 0.25)
    local pose = {
      body = { shift = { 0, 0, -0.05 + 0.004 * gait.rock * wave(time + 0.35) }, turn = { 0, pitch, yaw } },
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
    body = { shift = { -0.16, 0, -0.08 }, turn = { 0, -6, 0 } },
    head = { turn = { 0, -24, 0 } },
    jaw = { turn = { 0, 34, 0 } },
    tail = { turn = { 0, 20, 0 } },
  }
  local leaping = {
    body = { shift = { 0.3, 0, 0.06 }, turn = { 0, -10, 0 } },
    head = { turn = { 0, 4, 0 } },
    jaw = { turn = { 0, 28, 0 } },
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

---@type art.Pose
local STRUCK = {
  body = { shift = { -0.12, 0, -0.02 }, turn = { 8, -10, 8 } },
  head = { turn = { 0, -24, 20 } },
  jaw = { turn = { 0, 26, 0 } },
  tail = { turn = { 0, -30, 0 } },
}

---@param height number How high the body is carried.
---@return exile.Animation
local function death(height)
  local fallen = {
    body = { shift = { 0, 0, 0.16 - height }, turn = { 72, 0, 0 } },
    head = { turn = { 0, -16, 6 } },
    jaw = { turn = { 0, 24, 0 } },
    tail = { turn = { 0, -30, 0 } },
  }
  for leg, delay in pairs(quadruped.GALLOP.delays) do
    local across = leg:find("right") and 0.45 or 0.7
    fallen["paw_" .. leg] = { shift = { 0.15 - delay * 0.4, across, 0 }, turn = { 70, 0, 0 } }
  end
  return { frames = 7, keys = { { time = 0, bones = STRUCK }, { time = 0.9, bones = fallen } } }
end

---Adds the bones and the clips.
---@param body art.Builder
---@param joints art.QuadrupedJoints
---@param gait art.QuadrupedGait
function quadruped.rig(body, joints, gait)
  body:bone("root", nil, { 0, 0, 0 })
  body:bone("body", "root", joints.body)
  body:bone("head", "body", joints.neck)
  body:bone("jaw", "head", joints.jaw)
  body:bone("tail", "body", joints.tail)
  body:both_sides(function(side)
    for _, pair in ipairs({ "front", "hind" }) do
      local leg, points = pair .. "_" .. side, joints.legs[pair]
      body:bone("upper_" .. leg, "body", points[1])
      body:bone("lower_" .. leg, "upper_" .. leg, points[2])
      body:bone("paw_" .. leg, "lower_" .. leg, points[3], "root")
    end
  end)
  body.model.stride = motion.stride(gait, body.model.scale or 1)
  body.model.clips = {
    idle = idle(),
    walk = walk(gait),
    attack = bite(),
    hurt = motion.flinch(STRUCK),
    death = death(joints.body[3]),
  }
end

return quadruped
