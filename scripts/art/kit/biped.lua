-- The skeleton and clips of whatever walks on two legs. Its bones are root, hips, chest, head, cape and
-- hem, and for each side arm, forearm, hand, thigh, shin and foot, as in `hand_left`. The clips suit a
-- figure about 1.8 tall; the model's `scale` gives the real size.

local motion = require("art.kit.motion")

local wave = motion.wave

---@class art.BipedJoints Those that come in pairs are given for the right side.
---@field hips art.Vector
---@field neck art.Vector
---@field shoulder art.Vector
---@field elbow art.Vector
---@field hand art.Vector
---@field hip art.Vector
---@field knee art.Vector
---@field foot art.Vector

local biped = {}

---@type art.Gait
biped.RUN = { reach = 0.4, lift = 0.34, contact = 0.32 }

---@type art.Gait
biped.MARCH = { reach = 0.33, lift = 0.17, contact = 0.5 }

---A fighting stance, with the left foot leading.
---@type art.Pose
local STANCE = { foot_left = { shift = { 0.13, -0.04, 0 } }, foot_right = { shift = { -0.13, 0.04, 0 } } }

---Adds the bones, and every clip but attack, cast and dodge.
---@param body art.Builder
---@param joints art.BipedJoints
---@param gait art.Gait
function biped.rig(body, joints, gait)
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
  body.model.stride = motion.stride(gait, body.model.scale or 1)
  body.model.clips =
    { idle = biped.idle(), walk = biped.walk(gait), hurt = biped.hurt(), death = biped.death() }
end

---@return exile.Animation
function biped.idle()
  return motion.cycle(8, function(time)
    return {
      hips = { shift = { 0, 0, -0.03 + 0.012 * wave(time) }, turn = { 0, 0, 10 } },
      chest = { turn = { 0, 3 - 1.5 * wave(time - 0.1), -4 } },
      head = { turn = { 0, -3, -6 } },
      cape = { turn = { wave(time), -3 + wave(time - 0.25), 0 } },
      hem = { turn = { 3 * wave(time - 0.2), 3 + 5 * wave(time - 0.45), 0 } },
      hand_right = { shift = { 0, 0, 0.015 * wave(time - 0.2) }, turn = { 0, 2 * wave(time - 0.3), 0 } },
      hand_left = { shift = { 0, 0, 0.015 * wave(time - 0.15) } },
      foot_left = STANCE.foot_left,
      foot_right = STANCE.foot_right,
    }
  end)
end

---@param gait art.Gait
---@return exile.Animation
function biped.walk(gait)
  local haste = gait.lift / biped.RUN.lift
  return motion.cycle(10, function(time)
    local swing, bounce = wave(time + 0.3), wave(2 * time - gait.contact - 0.25)
    local right, left = motion.footfall(gait, time), motion.footfall(gait, time + 0.5)
    right.shift[2], left.shift[2] = -0.06, 0.06
    return {
      hips = { shift = { 0.05 * haste, 0, 0.035 * bounce - 0.05 }, turn = { 0, 0, -9 * swing } },
      chest = { turn = { 0, 14 * haste, 20 * swing } },
      head = { turn = { 0, -12 * haste, -10 * swing } },
      cape = { turn = { 4 * swing, (4 - 4 * bounce) * haste, 0 } },
      hem = { turn = { 9 * wave(time), (24 + 14 * wave(2 * time - 0.3)) * haste, 0 } },
      hand_right = { shift = { -0.14 * swing, 0, 0.06 }, turn = { 0, -6 + 10 * swing, 0 } },
      hand_left = { shift = { 0.12 * swing, 0, 0.06 } },
      foot_right = right,
      foot_left = left,
    }
  end)
end

---@type art.Pose
local STRUCK = {
  hips = { shift = { -0.1, 0, -0.06 } },
  chest = { turn = { 6, -18, 12 } },
  head = { turn = { 0, -18, 10 } },
  cape = { turn = { 0, 16, 0 } },
  hand_right = { shift = { -0.05, 0.1, 0.12 }, turn = { -20, -15, 0 } },
  hand_left = { shift = { 0, -0.08, 0.16 } },
  foot_left = STANCE.foot_left,
  foot_right = STANCE.foot_right,
}

---@return exile.Animation
function biped.hurt()
  return motion.flinch(STRUCK)
end

---Reels, sinks to the knees and falls on its face.
---@return exile.Animation
function biped.death()
  local kneeling = {
    root = { shift = { -0.25, 0, 0 } },
    hips = { shift = { 0, 0, -0.36 } },
    chest = { turn = { -6, 24, 0 } },
    head = { turn = { 0, 30, 0 } },
    hand_right = { shift = { 0, 0.05, -0.12 }, turn = { -30, 20, 0 } },
    hand_left = { shift = { 0, -0.05, -0.12 } },
    foot_right = { shift = { -0.35, 0, 0.04 }, turn = { 0, 60, 0 } },
    foot_left = { shift = { -0.25, 0, 0.04 }, turn = { 0, 60, 0 } },
  }
  local fallen = {
    root = { shift = { -0.85, 0, 0.14 }, turn = { 0, 88, 0 } },

    chest = { turn = { 10, -6, 0 } },
    head = { turn = { 0, -20, 60 } },
    cape = { turn = { 0, -10, 0 } },
    hem = { turn = { 0, -10, 0 } },
    hand_right = { shift = { -0.15, 0.2, 0.6 }, turn = { -40, -45, 0 } },
    hand_left = { shift = { -0.1, -0.3, 0.05 }, turn = { 0, 0, -130 } },
    foot_right = { shift = { 0, 0.16, 0.18 }, turn = { 0, 50, 40 } },
    foot_left = { shift = { 0, -0.06, 0 }, turn = { 0, 60, 0 } },
  }
  local keys = {
    { time = 0, bones = STRUCK },
    { time = 0.42, bones = kneeling },
    { time = 0.95, bones = fallen },
  }
  return { frames = 9, keys = keys }
end

---Makes a bone shrink to nothing as the body falls.
---@param body art.Builder
---@param bone string
function biped.quench_on_death(body, bone)
  local keys = assert(body.model.clips.death.keys)
  keys[#keys].bones[bone] = { scale = 0 }
end

---A pose that stands back on its heels.
---@param pose art.Pose
---@return art.Pose
local function coiled(pose)
  pose.hips = { shift = { -0.08, 0, -0.05 }, turn = { 0, 0, 14 } }
  pose.foot_left, pose.foot_right = STANCE.foot_left, STANCE.foot_right
  return pose
end

---A pose that has stepped into its blow.
---@param pose art.Pose
---@return art.Pose
local function lunging(pose)
  pose.hips = { shift = { 0.15, 0, -0.15 }, turn = { 0, 0, -10 } }
  pose.foot_left = { shift = { 0.42, 0, 0 } }
  pose.foot_right = { shift = { -0.25, 0.04, 0.03 }, turn = { 0, 25, 0 } }
  pose.hem = { turn = { 0, 24, 0 } }
  return pose
end

---A cut from the right shoulder down across the body, with a weapon that points forward and up at rest.
---@return exile.Animation
function biped.slash()
  return motion.strike(
    coiled({
      chest = { turn = { 6, -10, 36 } },
      head = { turn = { 0, 6, -42 } },
      hand_right = { shift = { -0.22, 0.06, 0.68 }, turn = { -10, -90, 0 } },
      hand_left = { shift = { 0.08, 0.05, 0.14 } },
    }),
    lunging({
      chest = { turn = { -4, 16, -14 } },
      head = { turn = { 0, -12, 22 } },
      hand_right = { shift = { 0.36, -0.04, 0.3 }, turn = { 24, 50, 0 } },
      hand_left = { shift = { -0.16, -0.1, 0.05 } },
    }),
    lunging({
      chest = { turn = { -8, 22, -40 } },
      head = { turn = { 0, -14, 40 } },
      hand_right = { shift = { 0.26, -0.3, 0.06 }, turn = { 24, 66, -52 } },
      hand_left = { shift = { -0.24, -0.1, 0.05 } },
    })
  )
end

---Both hands raised overhead and brought down on the ground.
---@return exile.Animation
function biped.slam()
  local down = lunging({
    chest = { turn = { 0, 36, 6 } },
    head = { turn = { 0, -26, 0 } },
    hand_right = { shift = { 0.36, -0.25, 0.25 }, turn = { 26, 60, -8 } },
    hand_left = { shift = { 0.36, 0.2, 0.25 } },
  })
  local raised = coiled({
    chest = { turn = { 0, -22, -6 } },
    head = { turn = { 0, 6, 0 } },
    hand_right = { shift = { -0.1, -0.14, 1.1 }, turn = { 20, -90, 0 } },
    hand_left = { shift = { -0.05, 0.12, 1.1 }, turn = { 0, -130, 0 } },
  })
  return motion.strike(raised, down, down)
end

---Gathers power on high and throws it forward with the right hand.
---@return exile.Animation
function biped.cast()
  local thrown = lunging({
    chest = { turn = { 0, 8, -14 } },
    head = { turn = { 0, -8, 20 } },
    hand_right = { shift = { 0.4, -0.02, 0.42 }, turn = { 0, 22, 6 } },
    hand_left = { shift = { -0.14, -0.18, 0.2 } },
  })
  local gathered = coiled({
    chest = { turn = { 0, -14, 4 } },
    head = { turn = { 0, -12, -16 } },
    hand_right = { shift = { 0, 0.06, 0.8 }, turn = { 0, -32, 0 } },
    hand_left = { shift = { -0.06, -0.24, 0.42 }, turn = { 0, -40, 0 } },
  })
  return motion.strike(gathered, thrown, thrown)
end

---A forward roll.
---@return exile.Animation
function biped.roll()
  local keys = {}
  for frame, pitch in ipairs({ 25, 75, 130, 185, 240, 295, 340, 360 }) do
    local time = (frame - 1) / 7
    local tuck = math.min(1, 0.3 + 1.4 * math.sin(math.pi * time))
    local turn = math.rad(pitch)
    -- The root turns about the feet, so it is shifted to make the body turn about its middle.
    local shift =
      { -0.55 * math.sin(turn), 0, 0.55 - 0.55 * math.cos(turn) - 0.08 * math.sin(math.pi * time) }
    keys[frame] = {
      time = time,
      bones = {
        root = { turn = { 0, pitch, 0 }, shift = shift },
        hips = { shift = { -0.22 * tuck, 0, -0.45 * tuck } },
        chest = { turn = { 0, 62 * tuck, 0 } },
        head = { turn = { 0, 35 * tuck, 0 } },
        cape = { turn = { 0, -8 * tuck, 0 } },
        hem = { turn = { 0, -55 * tuck, 0 } },
        hand_right = { turn = { -60 * tuck, -30 * tuck, 0 } },
        foot_right = { shift = { -0.1, 0, 0.1 * tuck } },
        foot_left = { shift = { 0.1, 0, 0.1 * tuck } },
      },
    }
  end
  return { frames = 8, keys = keys }
end

return biped
