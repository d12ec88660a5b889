-- A cave scorpion whose shell has grown into plates of copper ore.

local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local HEIGHT = 0.3
local SCALE = 0.78
local GAIT = { reach = 0.26, lift = 0.13, contact = 0.4 }

---The top, knee and tip of each right leg.
local LEGS = {
  { { 0.14, 0.16, 0.3 }, { 0.26, 0.46, 0.52 }, { 0.38, 0.68, 0.01 } },
  { { 0, 0.18, 0.3 }, { -0.04, 0.52, 0.54 }, { -0.08, 0.76, 0.01 } },
  { { -0.14, 0.16, 0.3 }, { -0.34, 0.44, 0.52 }, { -0.54, 0.62, 0.01 } },
}
local TAIL =
  { { -0.4, 0, 0.34 }, { -0.64, 0, 0.52 }, { -0.68, 0, 0.8 }, { -0.52, 0, 1.02 }, { -0.27, 0, 1.08 } }

local body = actor.new({
  scale = SCALE,
  stride = motion.stride(GAIT, SCALE),
  materials = {
    chitin = { color = "#30303a", bump = 0.05, gloss = 0.8 },
    copper = {
      color = "#d8824c",
      stain = "#448878",
      stained = 0.14,
      bump = 0.04,
      gloss = 1,
      metal = 0.8,
      vary = 0.15,
    },
    crystal = { color = "#38d8b0", bump = 0, gloss = 1, glow = 0.4 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("body", "root", { 0, 0, HEIGHT })
body:ball("chitin", { -0.02, 0, 0.29 }, { 0.44, 0.21, 0.13 })
for band = -2, 2 do
  body:box("bone", { band * 0.12, 0, 0.17 }, { 0.04, 0.13, 0.06 }).role = "coat"
end
for plate, width in ipairs({ 0.2, 0.25, 0.24, 0.18 }) do
  body:slab("copper", { 0.36 - plate * 0.16, 0, 0.39 }, { 0.11, width, 0.055 }, { 0, 14, 0 }).taper = 0.72
end
for _, at in ipairs({ { 0.04, 0.09, 0.5 }, { -0.1, -0.08, 0.53 }, { -0.2, 0.07, 0.49 } }) do
  body:blade("crystal", at, { 0.045, 0.04, 0.12 }, { -240 * at[2], -18, 0 })
end
body:ball("chitin", { 0.38, 0, 0.31 }, { 0.13, 0.14, 0.09 })

body:both_sides(function(side)
  body:on("body")
  body:ball("crystal", { 0.47, 0.05, 0.36 }, 0.028)
  body:ball("crystal", { 0.42, 0.11, 0.36 }, 0.02)
  body:curve("bone", { 0.47, 0.06, 0.28 }, { 0.6, 0.1, 0.27 }, { 0.61, 0.02, 0.2 }, 0.028, 0.004)

  body:bone("claw_" .. side, "body", { 0.3, 0.14, 0.3 })
  body:curve("chitin", { 0.3, 0.14, 0.3 }, { 0.42, 0.42, 0.36 }, { 0.58, 0.34, 0.3 }, 0.045)
  body:slab("copper", { 0.64, 0.33, 0.3 }, { 0.14, 0.1, 0.07 }, { 0, 0, -12 }).taper = 0.75
  body:curve("copper", { 0.72, 0.36, 0.3 }, { 0.92, 0.38, 0.3 }, { 0.98, 0.22, 0.27 }, 0.055, 0.006)
  body:curve("bone", { 0.7, 0.26, 0.29 }, { 0.8, 0.16, 0.28 }, { 0.9, 0.17, 0.27 }, 0.036, 0.005)

  for index, points in ipairs(LEGS) do
    local leg = index .. "_" .. side
    local top = points[1]
    local knee = points[2]
    local tip = points[3]
    body:bone("upper_" .. leg, "body", top)
    body:limb("chitin", top, knee, 0.048, 0.036)
    body:bone("lower_" .. leg, "upper_" .. leg, knee)
    body:limb("chitin", knee, tip, 0.036, 0.012)
    body:limb("copper", knee, vector.mix(knee, tip, 0.62), 0.054, 0.024)
    body:bone("tip_" .. leg, "lower_" .. leg, tip, "root")
  end
end)

for joint = 1, #TAIL - 1 do
  local from = TAIL[joint]
  local to = TAIL[joint + 1]
  local girth = 0.115 - joint * 0.011
  body:bone("tail_" .. joint, joint == 1 and "body" or "tail_" .. joint - 1, from)
  body:limb("chitin", from, to, girth * 0.7)
  local size = { girth, girth, vector.distance(from, to) * 0.4 }
  body:slab("copper", vector.mix(from, to, 0.5), size, vector.aim(from, to)).taper = 1.2
end
body:ball("crystal", { -0.2, 0, 1.07 }, { 0.1, 0.075, 0.075 })
body:curve("bone", { -0.14, 0, 1.07 }, { 0.02, 0, 1.05 }, { 0.06, 0, 0.88 }, 0.042, 0.004)

---The tail stretches when it is thrown far forward, so that the sting lands ahead of the face.
---@param body_pose exile.BonePose The pose of the body.
---@param curl number Degrees that each joint of the tail bends forward.
---@param claws art.Vector The turn of the right claw.
---@param swing? number Degrees that the tail leans sideways.
---@return art.Pose
local function posed(body_pose, curl, claws, swing)
  return {
    body = body_pose,
    tail_1 = { turn = { swing or 0, curl * 2, 0 }, scale = 1 + math.max(0, curl - 10) / 60 },
    tail_2 = { turn = { 0, curl, 0 } },
    tail_3 = { turn = { 0, -curl * 0.5, 0 } },
    tail_4 = { turn = { 0, -curl * 1.1, 0 } },
    claw_right = { turn = claws },
    claw_left = { turn = { -claws[1], claws[2], -claws[3] } },
  }
end

---Calls `place` for each leg, to give its tip a pose.
---@param pose art.Pose
---@param place fun(index: integer, outward: number): exile.BonePose
---@return art.Pose
local function with_legs(pose, place)
  for index in ipairs(LEGS) do
    pose["tip_" .. index .. "_right"] = place(index, 1)
    pose["tip_" .. index .. "_left"] = place(index, -1)
  end
  return pose
end

local struck = posed({ shift = { -0.14, 0, 0.05 }, turn = { 12, -18, 10 } }, -10, { 0, -30, 30 }, 20)
local limp = with_legs(posed({}, -20, { 0, 10, 30 }, 78), function(index, outward)
  return { shift = { (index - 2) * 0.16, -0.4 * outward, -0.08 } }
end)

body.model.clips = {
  -- The sting sways, and each claw snaps in its turn.
  idle = motion.loop(6, 24, function(time)
    local breath = motion.wave(2 * time)
    local stance =
      { shift = { 0, 0.015 * motion.wave(time), 0.012 * breath }, turn = { 0, 0, 4 * motion.glance(time) } }
    local pose = posed(stance, 3 * motion.wave(2 * time - 0.15), { 0, -4, 0 }, 9 * motion.wave(time - 0.2))
    for side, peak in pairs({ right = 1 / 3, left = 5 / 6 }) do
      local raised = motion.pulse(time, peak, 0.25)
      local spread = (3 * breath + 14 * raised) * (side == "right" and 1 or -1)
      pose["claw_" .. side] = { turn = { 0, -4 - 12 * raised, spread } }
    end
    return pose
  end),
  -- Three legs at a time are on the ground: the middle one of a side, and the others across from it.
  walk = motion.walk(6, GAIT, { 0, 0.5 }, function(time)
    local sway = motion.wave(time)
    local pose = posed({ turn = { 0, 0, 4 * sway } }, -4, { 0, -8, 6 * motion.wave(time + 0.25) }, 6 * sway)
    return with_legs(pose, function(index, outward)
      return motion.footfall(GAIT, time + index / 2 + outward / 4 + 0.25)
    end)
  end),
  attack = motion.strike(
    posed({ shift = { -0.14, 0, 0.03 }, turn = { 0, -14, 0 } }, -10, { 0, -24, 30 }),
    posed({ shift = { 0.24, 0, 0.04 }, turn = { 0, 14, 0 } }, 26, { 0, -20, -12 }),
    posed({ shift = { 0.18, 0, -0.02 }, turn = { 0, 10, 0 } }, 22, { 0, -12, -18 })
  ),
  cast = motion.strike(
    posed({ shift = { 0, 0, -0.05 } }, -14, { 0, 4, -10 }),
    posed({ shift = { -0.06, 0, 0.1 }, turn = { 0, -20, 0 } }, 18, { 0, -44, 40 }),
    posed({ shift = { -0.04, 0, 0.06 }, turn = { 0, -12, 0 } }, 12, { 0, -30, 30 })
  ),
  hurt = motion.flinch(struck),
  death = motion.fall_over(struck, { height = HEIGHT, lying = 0.17, roll = 176, limp = limp }),
}
body.model.clips.idle.seconds = 2.4

exile.define.model("cave_skitterer", body.model)
