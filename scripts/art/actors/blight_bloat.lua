-- A waddling bag of rot, hung with glowing sacs, that swells until it bursts.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.48 },
  neck = { 0.2, 0, 1.2 },
  shoulder = { 0.06, 0.34, 1.12 },
  elbow = { 0, 0.6, 0.94 },
  hand = { 0.2, 0.66, 0.72 },
  hip = { 0, 0.22, 0.5 },
  knee = { 0.14, 0.31, 0.29 },
  foot = { 0, 0.3, 0.07 },
}
local BELLY = { 0.05, 0, 0.74 }

---Where each sac sits on the belly, as a pitch and a yaw, and its radius.
local SACS = {
  { -48, 175, 0.22 },
  { -30, 118, 0.17 },
  { -26, -128, 0.19 },
  { 4, 165, 0.14 },
  { -62, -110, 0.13 },
  { -66, 100, 0.11 },
  { -4, 42, 0.14 },
  { 16, 66, 0.085 },
  { 2, -46, 0.11 },
  { -18, -30, 0.07 },
}

local dice = Dice.new(12)
local body = actor.new({
  scale = 0.84,
  materials = {
    blubber = {
      color = "#c0b08c",
      stain = "#84686c",
      grain = { 4, 4, 4 },
      bump = 0.08,
      gloss = 0.7,
      blend = 0.07,
    },
    sore = { color = "#6c2c38", bump = 0.1, gloss = 0.7 },
    sac = {
      color = "#c8cc38",
      stain = "#74941c",
      grain = { 7, 7, 7 },
      bump = 0.1,
      cracks = 0.7,
      gloss = 1,
      glow = 0.32,
    },
    miasma = { color = "#f4ffb0", stain = "#6cac18" },
    bile = { color = "#8cb020", bump = 0, gloss = 1, glow = 0.2, blend = 0.03 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.2, lift = 0.12, contact = 0.5, sway = 10 })

body:bone("belly", "chest", BELLY)
body:ball("blubber", BELLY, { 0.45, 0.45, 0.38 })
body:ball("blubber", { 0.16, 0, 0.52 }, { 0.34, 0.38, 0.16 })
body:curve("sore", { 0.44, 0, 0.93 }, { 0.6, 0.03, 0.72 }, { 0.48, 0, 0.5 }, 0.018)
for stitch = -1, 1 do
  local x, z = 0.53 - 0.016 * stitch * stitch, 0.72 + stitch * 0.1
  body:limb("horn", { x - 0.01, -0.05, z }, { x - 0.01, 0.07, z + 0.02 }, 0.012)
end
for _, sac in ipairs(SACS) do
  body:within({ at = BELLY, turn = { 0, sac[1], sac[2] } }, function()
    body:ball("sore", { 0.41, 0, 0 }, { sac[3] * 0.7, sac[3] * 1.14, sac[3] * 1.14 })
    body:ball("sac", { 0.41 + sac[3] * 0.4, 0, 0 }, { sac[3] * 1.1, sac[3] * 0.88, sac[3] }, dice:tumble(30))
  end)
end

body:on("chest")
body:limb("blubber", JOINTS.hips, { 0.06, 0, 1 }, 0.25, 0.22)
body:ball("blubber", { 0.08, 0, 1.09 }, { 0.24, 0.33, 0.17 })

body:on("head")
body:within({ at = { 0.28, 0, 1.28 }, turn = { 0, -8, 0 } }, function()
  body:ball("blubber", { 0, 0, 0.02 }, { 0.14, 0.135, 0.13 })
  body:ball("blubber", { 0.03, 0, -0.11 }, { 0.16, 0.18, 0.09 })
  body:ball("hollow", { 0.16, 0, -0.07 }, { 0.09, 0.1, 0.055 }).role = "carve"
  body:both_sides(function()
    body:ball("hollow", { 0.125, 0.06, 0.05 }, { 0.048, 0.05, 0.042 }, { 20, 0, 0 }).role = "carve"
  end)
  body:both_sides(function()
    body:ball("green_glow", { 0.108, 0.055, 0.05 }, 0.024)
    body:limb("bone", { 0.155, 0.06, -0.13 }, { 0.18, 0.07, -0.04 }, 0.02, 0.004)
  end)
  body:curve("bile", { 0.12, 0, -0.1 }, { 0.22, 0, -0.1 }, { 0.2, 0.01, -0.26 }, 0.026, 0.016)
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("blubber", JOINTS.shoulder, JOINTS.elbow, 0.11, 0.06)
  body:on("forearm_" .. side)
  anatomy.muscled_limb(body, "blubber", JOINTS.elbow, JOINTS.hand, 0.075)
  body:on("hand_" .. side)
  anatomy.claws(body, "sore", JOINTS.hand, 0.16, 0.9)
  body:on("thigh_" .. side)
  body:limb("blubber", JOINTS.hip, JOINTS.knee, 0.16, 0.11)
  body:on("shin_" .. side)
  body:limb("blubber", JOINTS.knee, JOINTS.foot, 0.1, 0.08)
  body:on("foot_" .. side)
  body:ball("blubber", { 0.05, 0.3, 0.04 }, { 0.14, 0.1, 0.06 })
  anatomy.claws(body, "horn", { 0.12, 0.3, 0.04 }, 0.13, 0.2)
end)

-- A bone shows unless a pose hides it, so the spray waits inside the belly and the pool underground.
body:bone("spray", "chest", BELLY)
for gout = 1, 18 do
  body:within({ at = BELLY, turn = { 0, dice:between(-60, 20), gout * 137.5 } }, function()
    local reach = dice:between(0.15, 0.22)
    body:curve("sac", { 0.04, 0, 0 }, { reach * 0.6, 0, 0.04 }, { reach, 0, 0 }, 0.014, 0.004)
    body:ball("sac", { reach + dice:between(0.02, 0.05), 0, -0.025 }, dice:between(0.007, 0.016))
  end)
end
body:bone("gas", "spray", BELLY)
body:ball("miasma", { 0.05, 0, 0.8 }, 0.2).role = "flame"
body:bone("pool", "root", { 0, 0, -0.1 })
body:around(7, function()
  body:ball("bile", { dice:between(0.25, 0.5), 0, -0.1 }, { dice:between(0.2, 0.34), 0.2, 0.025 })
end)

---@param size number The scale of the belly.
---@param spray? number How far the spray has flown.
---@return art.Pose
local function swollen(size, spray)
  local strain = size - 1
  return {
    hips = { shift = { 0, 0, -0.04 - 0.1 * math.abs(strain) } },
    chest = { turn = { 0, -30 * strain, 0 } },
    head = { shift = { 0, 0, 0.3 * math.max(0, strain) }, turn = { 0, -60 * strain, 0 } },
    belly = { scale = size, shift = { 0.1 * strain, 0, 0.2 * strain } },
    spray = { scale = spray or 0 },
    hand_right = { reach = { 0.2, 0.85, 2 * strain - 0.4 }, turn = { 0, -100 * strain, 30 } },
    hand_left = { reach = { 0.2, -0.85, 2 * strain - 0.4 }, turn = { 0, -100 * strain, -30 } },
  }
end

local burst = motion.with(swollen(1.3, 4), { belly = { scale = 0.55 } })
local spent =
  motion.with(swollen(0.68), { spray = { scale = 4, shift = { 0, 0, -0.72 } }, gas = { scale = 0 } })
local drained = motion.with(spent, { spray = { scale = 0, shift = { 0, 0, -0.72 } } })

local clips = assert(body.model.clips)
-- A burst looks much the same from every side.
clips.cast = biped.cast(figure)
clips.attack = biped.perform(figure, {
  { 0, swollen(1.12) },
  { 2 / 3, swollen(1.3) },
  { 4 / 3, swollen(1.24) },
  { 2, swollen(1.42) },
  { 7 / 3, swollen(1.48) },
  { 3, burst, impact = true },
  { 4, spent },
  { 13 / 3, drained },
  { 5, motion.with(swollen(0.74), { spray = drained.spray, gas = drained.gas }) },
  { 6, swollen(0.9) },
}, motion.DIAGONALS)

---@param share number From 0, standing, to 1, a skin in a pool.
---@return art.Pose
local function melted(share)
  return figure:between(swollen(0.7), {
    hips = { shift = { -0.2, 0, -0.47 } },
    chest = { turn = { 0, 82, 0 } },
    head = { shift = { -0.2, 0, 0 }, turn = { 0, -60, 40 } },
    belly = { scale = 0.62 },
    spray = { scale = 0 },
    hand_right = { reach = { 0.4, 0.85, 0.05 }, turn = { 0, -20, 50 } },
    hand_left = { reach = { -0.1, -0.9, 0.05 }, turn = { 0, -20, -90 } },
    foot_right = { shift = { -0.55, 0.1, 0 }, turn = { 0, 0, 100 } },
    foot_left = { shift = { -0.5, -0.1, 0 }, turn = { 0, 0, -100 } },
  }, share)
end

local dying = {
  { 0, swollen(1.28) },
  { 1 / 3, swollen(1.4) },
  { 1, burst, impact = true },
  { 2, spent },
  { 7 / 3, drained },
}
for step, share in ipairs({ 0.4, 0.85, 1 }) do
  local pool = { shift = { 0, 0, 0.105 }, scale = 1.15 * share }
  table.insert(dying, { 2 + step, motion.with(melted(share), { pool = pool }) })
end
clips.death = biped.perform(figure, dying, motion.DIAGONALS)

clips.idle = biped.idle(figure, { seconds = 2.8, breaths = 2, sway = 1.6, look = 8, tilt = 14 })
motion.layer(clips.idle, function(time)
  return { belly = { scale = 1.03 + 0.03 * motion.wave(2 * time - 0.3) } }
end)
motion.layer(clips.walk, function(time)
  return { belly = { shift = { 0, 0.02 * motion.wave(time - 0.2), 0.025 * motion.wave(2 * time + 0.55) } } }
end)

exile.define.model("blight_bloat", body.model)
