-- A wide, barnacled crab that holds one enormous claw before it like a shield.

local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local scuttler = require("art.kit.scuttler")
local vector = require("art.kit.vector")

local HEIGHT = 0.42
local SCALE = 0.88
local GAIT = { reach = 0.2, lift = 0.12, contact = 0.45 }

---@type art.JointedLegs
local LEGS = {
  { { 0.06, 0.4, 0.36 }, { 0.12, 0.78, 0.54 }, { 0.18, 0.98, 0.01 } },
  { { -0.1, 0.38, 0.36 }, { -0.2, 0.76, 0.54 }, { -0.26, 0.96, 0.01 } },
  { { -0.22, 0.28, 0.36 }, { -0.48, 0.56, 0.52 }, { -0.64, 0.7, 0.01 } },
}

---Where each barnacle sits on the shell, and its radius.
local BARNACLES = {
  { { -0.12, -0.22, 0.63 }, 0.1 },
  { { 0.03, -0.32, 0.6 }, 0.07 },
  { { -0.2, -0.07, 0.63 }, 0.07 },
  { { -0.14, 0.3, 0.6 }, 0.08 },
  { { -0.16, -0.38, 0.56 }, 0.06 },
}

local body = actor.new({
  scale = SCALE,
  stride = motion.stride(GAIT, SCALE),
  materials = {
    shell = {
      color = "#3c8488",
      stain = "#24505c",
      grain = { 5, 5, 5 },
      bump = 0.2,
      gloss = 0.8,
      blend = 0.03,
    },
    claw = {
      color = "#e05c34",
      stain = "#a43024",
      grain = { 5, 5, 5 },
      bump = 0.2,
      gloss = 0.8,
      blend = 0.02,
    },
    barnacle = { color = "#c4c0a8", stain = "#848870", grain = { 20, 20, 4 }, bump = 0.4, vary = 0.2 },
  },
})

---@param at art.Vector
---@param radius number
---@param turn art.Vector
local function barnacle(at, radius, turn)
  body:within({ at = at, turn = turn, scale = radius }, function()
    body:cylinder("barnacle", { 0, 0, 0.4 }, { 1.1, 1.1, 0.85 }).taper = 0.42
    body:ball("stone", { 0, 0, 1.3 }, 0.34).role = "carve"
  end)
end

scuttler.rig(body, { 0, 0, HEIGHT }, LEGS, function(top, knee)
  body:limb("shell", top, knee, 0.06, 0.07)
end, function(knee, tip)
  local via = vector.add(vector.mix(knee, tip, 0.4), vector.times({ tip[1], tip[2], 0 }, 0.09))
  body:curve("claw", knee, via, tip, 0.07, 0.012)
end)

body:ball("bone", { 0, 0, 0.35 }, { 0.33, 0.44, 0.13 })
body:ball("shell", { -0.02, 0, 0.48 }, { 0.38, 0.54, 0.17 })
body:ball("shell", { 0, 0, 0.56 }, { 0.24, 0.2, 0.12 })
body:both_sides(function(side)
  body:on("body")
  for spike = 0, 3 do
    local yaw = math.rad(38 + spike * 22)
    local rim = { 0.36 * math.cos(yaw) - 0.02, 0.51 * math.sin(yaw), 0.5 }
    local reach = spike == 2 and 1.5 or 1.28
    body:limb("shell", rim, { rim[1] * reach, rim[2] * reach, 0.58 }, 0.06, 0.008)
  end
  body:limb("bone", { 0.33, 0.07, 0.42 }, { 0.4, 0.03, 0.3 }, 0.045, 0.015)
  body:bone("eye_" .. side, "body", { 0.26, 0.1, 0.56 })
  body:limb("claw", { 0.26, 0.1, 0.56 }, { 0.28, 0.13, 0.82 }, 0.03, 0.024)
  body:ball("gold_glow", { 0.285, 0.135, 0.85 }, 0.052)
end)
body:on("body")
for _, each in ipairs(BARNACLES) do
  barnacle(each[1], each[2], { -60 * each[1][2], 50 * each[1][1], 0 })
end

body:bone("great_arm", "body", { 0.18, 0.38, 0.4 })
body:limb("claw", { 0.18, 0.38, 0.4 }, { 0.42, 0.7, 0.4 }, 0.09, 0.12)
body:bone("great_claw", "great_arm", { 0.42, 0.7, 0.4 })
-- The claw stands on its edge, with its broad face forward and its pincers towards the left.
body:within({ at = { 0.66, 0.52, 0.52 }, turn = { 0, -18, 18 }, scale = 1.06 }, function()
  body:ball("claw", { 0, 0, 0 }, { 0.13, 0.36, 0.46 })
  body:ring("shell", { 0, 0.01, 0 }, { 0.45, 0.35, 1 }, 0.045, { 0, 90, 0 })
  body:limb("bone", { 0.08, 0, 0 }, { 0.3, 0, 0 }, 0.09, 0.01)
  body:ball("claw", { 0, -0.36, -0.17 }, { 0.1, 0.28, 0.14 }, { 4, 0, 0 })
  body:curve("bone", { 0, -0.52, -0.19 }, { 0, -0.72, -0.2 }, { 0, -0.78, -0.02 }, 0.085, 0.012)
  for tooth = 0, 1 do
    body:limb("bone", { 0.02, -0.4 - tooth * 0.12, -0.08 }, { 0.02, -0.41 - tooth * 0.12, 0.03 }, 0.04, 0.008)
  end
  for spike = 0, 4 do
    body:within({ turn = { 14 - spike * 28, 0, 0 } }, function()
      body:limb("bone", { 0, 0, 0.44 - 0.025 * spike }, { 0, 0, 0.63 - 0.025 * spike }, 0.055, 0.008)
    end)
  end
  barnacle({ 0.08, 0.17, -0.2 }, 0.08, { 0, 90, 20 })
  barnacle({ 0.09, 0.04, -0.29 }, 0.06, { 0, 100, 0 })
  barnacle({ 0.08, 0.24, -0.07 }, 0.055, { 0, 85, 25 })
  body:bone("pincer", "great_claw", { 0, -0.22, 0.16 })
  body:ball("claw", { 0, -0.38, 0.22 }, { 0.09, 0.24, 0.115 }, { -6, 0, 0 })
  body:curve("bone", { 0, -0.52, 0.24 }, { 0, -0.7, 0.24 }, { 0, -0.72, 0.06 }, 0.075, 0.012)
end)

body:bone("small_claw", "body", { 0.2, -0.36, 0.4 })
body:curve("claw", { 0.2, -0.36, 0.4 }, { 0.34, -0.66, 0.4 }, { 0.48, -0.6, 0.38 }, 0.05)
body:ball("claw", { 0.55, -0.57, 0.38 }, { 0.13, 0.085, 0.09 }, { 0, 0, 24 })
body:curve("bone", { 0.62, -0.54, 0.42 }, { 0.74, -0.49, 0.48 }, { 0.8, -0.46, 0.39 }, 0.04, 0.006)
body:limb("bone", { 0.62, -0.54, 0.34 }, { 0.77, -0.47, 0.33 }, 0.036, 0.006)

---@param shell exile.BonePose
---@param arm art.Vector The turn of the great arm.
---@param wrist number Degrees that the great claw swings outwards.
---@param gape number Degrees that its pincer opens.
---@return art.Pose
local function posed(shell, arm, wrist, gape)
  return {
    body = shell,
    great_arm = { turn = arm },
    great_claw = { turn = { 0, 0, wrist } },
    pincer = { turn = { -gape, 0, 0 } },
    small_claw = { turn = { 0, arm[2] / 2, -arm[3] } },
  }
end

local struck = posed({ shift = { -0.14, 0, -0.05 }, turn = { 6, -12, 8 } }, { 0, -14, -14 }, -8, 20)
local limp = motion.with(posed({}, { 0, 20, 30 }, 30, 24), scuttler.splayed(LEGS, 0.5, -0.06))
limp.great_claw = { turn = { 0, -70, 30 } }

body.model.clips = {
  idle = motion.loop(6, 24, function(time)
    local breath, snap = motion.wave(2 * time), motion.pulse(time, 0.35, 0.3)
    local shell =
      { shift = { 0, 0.025 * motion.wave(time), 0.014 * breath }, turn = { 2 * motion.wave(time), 0, 0 } }
    local pose = posed(shell, { 0, -2 * breath - 5 * snap, 0 }, 0, 24 * snap)
    pose.small_claw = { turn = { 0, 8 * breath, 24 * motion.pulse(time, 0.8, 0.3) } }
    pose.eye_right = { turn = { 14 * motion.glance(time), 0, 0 } }
    pose.eye_left = { turn = { 14 * motion.glance(time - 0.15), 0, 0 } }
    return pose
  end),
  walk = scuttler.walk(LEGS, GAIT, function(time)
    local sway = motion.wave(time)
    local shell = { shift = { 0, 0, 0.012 * motion.wave(2 * time) }, turn = { 3 * sway, 0, 3 * sway } }
    return posed(shell, { 0, -7, -3 * motion.wave(time - 0.15) }, 0, 4)
  end),
  attack = motion.strike(
    posed({ shift = { -0.12, 0, 0.06 }, turn = { 10, -14, 16 } }, { 16, -46, 16 }, 45, 36),
    posed({ shift = { 0.22, 0, -0.02 }, turn = { -3, 4, -20 } }, { 0, -2, -14 }, 82, -10),
    posed({ shift = { 0.18, 0, -0.06 }, turn = { -3, 5, -26 } }, { 0, -4, -18 }, 66, -10)
  ),
  cast = motion.strike(
    posed({ shift = { 0, 0, -0.08 } }, { 0, 8, 10 }, 20, 0),
    posed({ shift = { -0.06, 0, 0.12 }, turn = { 0, -20, 0 } }, { 10, -60, 0 }, 10, 40),
    posed({ shift = { -0.04, 0, 0.07 }, turn = { 0, -12, 0 } }, { 6, -44, 0 }, 10, 0)
  ),
  hurt = motion.flinch(struck),
  death = motion.fall_over(struck, { height = HEIGHT, lying = 0.2, roll = 176, limp = limp }),
}
body.model.clips.idle.seconds = 2.6

exile.define.model("river_crab", body.model)
