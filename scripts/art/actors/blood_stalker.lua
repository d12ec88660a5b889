-- A flayed, stooping runner with a faceless mask of bone and scythes for hands.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.12, 0, 0.92 },
  neck = { 0.26, 0, 1.42 },
  shoulder = { 0.16, 0.22, 1.38 },
  elbow = { -0.02, 0.42, 1.14 },
  hand = { 0.32, 0.42, 1.04 },
  hip = { -0.12, 0.12, 0.9 },
  knee = { 0.2, 0.22, 0.6 },
  foot = { -0.14, 0.2, 0.26 },
}

local body = actor.new({
  scale = 0.8,
  -- Low enough that Vashka, at 1.6 times the size, still runs when she is slowed a little.
  run_speed = 2,
  materials = {
    flesh = {
      color = "#a04c44",
      stain = "#58141a",
      grain = { 9, 9, 3 },
      bump = 0.06,
      gloss = 0.8,
      blend = 0.035,
    },
    red_glow = { color = "#ff5838", bump = 0, glow = 1 },
  },
})
local figure = biped.rig(body, JOINTS, biped.RUN, {
  hand_right = { reach = { 0.35, 0.42, -0.3 }, turn = { 0, -14, 18 } },
  hand_left = { reach = { 0.42, -0.42, -0.35 }, turn = { 0, -4, -18 } },
})

body:on("hips")
body:ball("flesh", JOINTS.hips, { 0.13, 0.15, 0.11 })
body:bone("tail", "hips", JOINTS.hips)
body:curve("sinew", JOINTS.hips, { -0.55, 0, 0.6 }, { -0.7, 0.1, 0.95 }, 0.055, 0.012)
body:blade("bone", { -0.74, 0.11, 1.04 }, { 0.045, 0.02, 0.12 }, { 0, -25, 0 })

body:on("chest")
body:limb("sinew", JOINTS.hips, { 0.05, 0, 1.22 }, 0.07, 0.1)
body:within({ at = { 0.09, 0, 1.28 }, turn = { 0, 38, 0 } }, function()
  body:ball("flesh", { 0, 0, 0.02 }, { 0.15, 0.2, 0.23 })
  body:both_sides(function()
    anatomy.muscle(body, "flesh", { -0.05, 0.24, 0.16 }, { -0.04, 0.03, -0.34 }, 0.07)
  end)
  for rib = 0, 2 do
    body:box("bone", { 0.1, 0, 0.02 - rib * 0.07 }, { 0.13, 0.25, 0.013 }, { 0, 15, 0 }).role = "coat"
  end
  for spine = 0, 4 do
    local z, x = 0.2 - spine * 0.12, -0.12 + math.abs(spine - 1) * 0.022
    body:curve(
      "horn",
      { x, 0, z },
      { x - 0.15, 0, z + 0.04 },
      { x - 0.3 + spine * 0.03, 0, z - 0.06 },
      0.036,
      0.004
    )
  end
end)

body:on("head")
body:limb("sinew", { 0.2, 0, 1.4 }, { 0.38, 0, 1.5 }, 0.065, 0.05)
body:within({ at = { 0.43, 0, 1.53 }, turn = { 0, 22, 0 } }, function()
  body:limb("bone", { 0, 0, 0 }, { 0.2, 0, -0.03 }, 0.1, 0.025)
  body:limb("sinew", { -0.02, 0, -0.06 }, { 0.13, 0, -0.16 }, 0.055, 0.02)
  body:both_sides(function()
    body:ball("hollow", { 0.07, 0.065, 0.03 }, { 0.068, 0.048, 0.044 }).role = "coat"
    body:ball("red_glow", { 0.08, 0.056, 0.037 }, { 0.042, 0.026, 0.023 })
    body:curve("bone", { -0.03, 0.05, 0.04 }, { -0.12, 0.13, 0.16 }, { -0.34, 0.13, 0.18 }, 0.045, 0.005)
  end)
end)

body:both_sides(function(side)
  body:on("thigh_" .. side)
  anatomy.muscled_limb(body, "flesh", JOINTS.hip, JOINTS.knee, 0.11)
  body:on("shin_" .. side)
  anatomy.muscled_limb(body, "flesh", JOINTS.knee, JOINTS.foot, 0.066)
  body:limb("bone", JOINTS.knee, vector.add(JOINTS.knee, { 0.13, 0.02, 0.08 }), 0.04, 0.005)
  body:on("foot_" .. side)
  body:limb("sinew", JOINTS.foot, { -0.02, 0.2, 0.04 }, 0.036)
  anatomy.claws(body, "bone", { -0.02, 0.2, 0.04 }, 0.17, 0.2)

  body:on("arm_" .. side)
  body:ball("flesh", JOINTS.shoulder, 0.095)
  anatomy.muscled_limb(body, "flesh", JOINTS.shoulder, JOINTS.elbow, 0.076)
  body:limb("horn", JOINTS.shoulder, vector.add(JOINTS.shoulder, { -0.1, 0.13, 0.24 }), 0.05, 0.005)
  body:on("forearm_" .. side)
  anatomy.muscled_limb(body, "flesh", JOINTS.hand, JOINTS.elbow, 0.066)
  body:on("hand_" .. side)
  body:within({ at = JOINTS.hand }, function()
    body:curve("bone", { 0, 0, 0 }, { 0.42, 0.02, 0.22 }, { 0.62, -0.04, -0.28 }, 0.042, 0.004)
    body:curve("bone", { 0, 0, -0.02 }, { 0.36, 0.02, 0.1 }, { 0.6, -0.04, -0.24 }, 0.032, 0.004)
    body:ball("cloth", { 0.62, -0.04, -0.26 }, 0.2).role = "coat"
  end)
end)

---Both scythes, one the mirror of the other.
---@param reach art.Vector
---@param turn art.Vector
---@param pose art.Pose
---@return art.Pose
local function scything(reach, turn, pose)
  return motion.with(pose, {
    hand_right = { reach = reach, turn = turn },
    hand_left = { reach = { reach[1], -reach[2], reach[3] }, turn = { -turn[1], turn[2], -turn[3] } },
  })
end

body.model.clips.cast = biped.cast(figure)
body.model.clips.attack = biped.strike(
  figure,
  scything(
    { 0, 0.6, 0.6 },
    { 0, -68, 45 },
    biped.coiled({ chest = { turn = { 0, -30, -14 } }, head = { turn = { 0, 20, 0 } } })
  ),
  scything(
    { 0.9, 0.15, 0 },
    { -25, -4, -12 },
    biped.lunging({ chest = { turn = { 0, 12, 10 } }, head = { turn = { 0, -22, 0 } } })
  ),
  scything(
    { 0.55, -0.2, -0.6 },
    { -40, 28, -42 },
    biped.lunging({ chest = { turn = { 0, 24, 10 } }, head = { turn = { 0, -16, 0 } } })
  )
)
body.model.clips.death = biped.death(figure, {
  tail = { turn = { 80, -85, 0 } },
  hand_left = { reach = { 0.1, -0.7, -0.08 }, turn = { -90, 0, -120 } },
})

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { seconds = 2.2, breaths = 2, depth = 1.6, sway = 1.6, look = 10, tilt = 18 })
motion.layer(clips.idle, function(time)
  return { tail = { turn = { 0, 5 * motion.wave(2 * time), 20 * motion.wave(time - 0.3) } } }
end)
for _, gait in ipairs({ clips.walk, clips.run }) do
  motion.layer(gait, function(time)
    return { tail = { turn = { 0, 8 + 7 * motion.wave(2 * time - 0.3), 16 * motion.wave(time + 0.1) } } }
  end)
end

exile.define.model("blood_stalker", body.model)
