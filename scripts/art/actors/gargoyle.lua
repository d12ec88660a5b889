-- A squat beast of stone with horns and a bat's wings, which goes on all fours and leaps.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")
local vector = require("art.kit.vector")

---@type art.QuadrupedJoints
local JOINTS = {
  body = { 0, 0, 0.58 },
  neck = { 0.3, 0, 0.78 },
  jaw = { 0.46, 0, 0.72 },
  tail = { -0.44, 0, 0.46 },
  legs = {
    front = { { 0.2, 0.27, 0.7 }, { 0.04, 0.42, 0.4 }, { 0.3, 0.36, 0.08 } },
    hind = { { -0.34, 0.16, 0.48 }, { -0.08, 0.33, 0.36 }, { -0.38, 0.28, 0.08 } },
  },
}
local WING_ROOT = { 0.02, 0.13, 0.88 }
local WING_WRIST = { -0.08, 0.5, 1.56 }
local WING_TIPS = { { -0.2, 1.1, 1.28 }, { -0.26, 0.9, 0.84 }, { -0.3, 0.54, 0.72 }, { -0.26, 0.1, 0.66 } }

local body = actor.new({
  scale = 0.9,
  materials = {
    granite = {
      color = "#9ca4a8",
      stain = "#5c6c68",
      stained = 0.3,
      grain = { 5, 5, 5 },
      bump = 0.25,
      cracks = 0.5,
      gloss = 0.15,
      blend = 0.025,
    },
    slate = {
      color = "#68749c",
      stain = "#485070",
      grain = { 4, 4, 4 },
      bump = 0.2,
      cracks = 0.4,
      vary = 0.3,
    },
    marble = { color = "#e4e0d4", stain = "#a8a498", bump = 0.1, gloss = 0.3 },
  },
})
quadruped.rig(body, JOINTS, quadruped.CRAWL)

body:on("body")
body:ball("granite", { 0.12, 0, 0.68 }, { 0.27, 0.28, 0.26 })
body:limb("granite", { 0, 0, 0.62 }, { -0.34, 0, 0.48 }, 0.19, 0.16)
for spine = 0, 3 do
  local at = { 0.08 - spine * 0.15, 0, 0.97 - spine * 0.09 }
  body:blade("marble", at, { 0.07, 0.04, 0.11 }, { 0, -30, 0 })
end

body:on("tail")
body:curve("granite", JOINTS.tail, { -0.9, 0, 0.2 }, { -0.92, 0, 0.6 }, 0.07, 0.025)
body:blade("slate", { -0.92, 0, 0.7 }, { 0.04, 0.1, 0.14 })

local HEAD = { at = { 0.48, 0, 0.84 }, turn = { 0, -6, 0 }, scale = 1.15 }
body:on("head")
body:within(HEAD, function()
  body:ball("granite", { -0.02, 0, 0 }, { 0.17, 0.17, 0.14 })
  body:box("granite", { 0.15, 0, -0.04 }, { 0.09, 0.105, 0.045 }, nil, 0.03)
  body:ball("slate", { 0.225, 0, 0.005 }, { 0.035, 0.055, 0.03 })
  body:both_sides(function()
    body:ball("hollow", { 0.12, 0.08, 0.045 }, { 0.06, 0.06, 0.045 }).role = "coat"
    body:ball("red_glow", { 0.125, 0.08, 0.045 }, { 0.03, 0.042, 0.028 }, { 20, 0, 0 })
    body:limb("slate", { 0.15, 0.02, 0.07 }, { 0.07, 0.14, 0.125 }, 0.024, 0.03)
    body:curve("marble", { -0.02, 0.1, 0.1 }, { -0.08, 0.36, 0.16 }, { 0.08, 0.25, 0.4 }, 0.062, 0.008)
    body:blade("granite", { -0.06, 0.23, 0 }, { 0.05, 0.02, 0.11 }, { -85, 0, 20 })
    body:limb("marble", { 0.21, 0.05, -0.07 }, { 0.22, 0.05, -0.15 }, 0.02, 0.004)
  end)
end)
body:on("jaw")
body:within(HEAD, function()
  body:box("granite", { 0.1, 0, -0.18 }, { 0.14, 0.11, 0.035 }, { 0, 12, 0 }, 0.03)
  body:ball("red_glow", { 0.08, 0, -0.13 }, { 0.11, 0.08, 0.03 })
  body:both_sides(function()
    body:limb("marble", { 0.2, 0.095, -0.18 }, { 0.26, 0.13, -0.04 }, 0.028, 0.005)
  end)
end)

body:both_sides(function(side)
  for pair, girth in ipairs({ 0.14, 0.125 }) do
    local name = pair == 1 and "front" or "hind"
    local leg, points = name .. "_" .. side, JOINTS.legs[name]
    body:on("upper_" .. leg)
    body:ball("granite", points[1], girth * 1.1)
    anatomy.muscled_limb(body, "granite", points[1], points[2], girth)
    body:on("lower_" .. leg)
    body:limb("granite", points[2], points[3], girth * 0.72, girth * 0.55)
    body:on("paw_" .. leg)
    body:ball("slate", points[3], { 0.11, 0.1, 0.075 })
    anatomy.claws(body, "marble", vector.add(points[3], { 0.04, 0, 0 }), 0.2, 0.35)
  end

  body:bone("wing_" .. side, "body", WING_ROOT)
  body:curve("granite", WING_ROOT, { -0.1, 0.4, 1 }, WING_WRIST, 0.07, 0.045)
  body:limb("marble", WING_WRIST, vector.add(WING_WRIST, { 0.12, -0.04, 0.15 }), 0.045, 0.005)
  body:sheet("slate", WING_WRIST, WING_TIPS[#WING_TIPS], WING_ROOT)
  for finger = 1, #WING_TIPS - 1 do
    local tip, next_tip = WING_TIPS[finger], WING_TIPS[finger + 1]
    local scallop = vector.mix(vector.mix(tip, next_tip, 0.5), WING_WRIST, 0.25)
    body:limb("granite", WING_WRIST, tip, 0.038, 0.012)
    body:sheet("slate", WING_WRIST, tip, scallop)
    body:sheet("slate", WING_WRIST, scallop, next_tip)
  end
end)

---@param beat number From -1, beaten down, to 1, raised.
---@param pose? art.Pose The rest of the body.
---@return art.Pose
local function wings(beat, pose)
  local lift, sweep = 30 * beat - 4, 16 + 10 * beat
  local turns = { wing_right = { turn = { lift, 0, sweep } }, wing_left = { turn = { -lift, 0, -sweep } } }
  return motion.with(turns, pose)
end

---@param front art.Vector The shift of the right forepaw.
---@param hind art.Vector That of the right hind paw.
---@param pose art.Pose
---@return art.Pose
local function with_paws(front, hind, pose)
  for pair, shift in pairs({ front = front, hind = hind }) do
    pose["paw_" .. pair .. "_right"] = { shift = shift }
    pose["paw_" .. pair .. "_left"] = { shift = { shift[1], -shift[2], shift[3] } }
  end
  return pose
end

local clips = assert(body.model.clips)
motion.layer(clips.idle, function(time)
  return wings(0.12 * motion.wave(time) - 0.6 * motion.pulse(time, 0.75, 0.4))
end)
motion.layer(clips.walk, function(time)
  return wings(0.25 + 0.2 * motion.wave(2 * time))
end)
clips.hurt = motion.flinch(wings(0.8, quadruped.STRUCK))
clips.attack = motion.strike(
  wings(0.8, {
    body = { shift = { -0.12, 0, 0.08 }, turn = { 12, -26, 18 } },
    head = { turn = { 0, 16, -14 } },
    jaw = { turn = { 0, 26, 0 } },
    paw_front_right = { shift = { -0.2, 0.3, 1.05 }, turn = { 0, -70, 0 } },
    paw_front_left = { shift = { 0, 0, 0.2 } },
  }),
  wings(-0.9, {
    body = { shift = { 0.2, 0, 0 }, turn = { -4, -2, -14 } },
    jaw = { turn = { 0, 30, 0 } },
    paw_front_right = { shift = { 0.75, -0.2, 0.35 }, turn = { 0, -10, -20 } },
  }),
  wings(-0.6, {
    body = { shift = { 0.18, 0, -0.08 }, turn = { -10, 8, -22 } },
    paw_front_right = { shift = { 0.5, -0.45, 0.02 }, turn = { 0, 0, -50 } },
  })
)

-- A statue breaks where flesh would slump: the head and the wings come off as it lands.
local collapsed = with_paws({ 0.25, 0.25, 0 }, { -0.2, 0.2, 0 }, {
  body = { shift = { 0, 0, -0.4 }, turn = { 0, 12, 0 } },
  tail = { turn = { 60, -35, 0 } },
})
local broken = motion.with(collapsed, {
  head = { shift = { 0.32, 0.2, -0.02 }, turn = { 65, -20, 25 } },
  jaw = { turn = { 0, 22, 0 } },
  wing_right = { shift = { 0, 0.2, -0.34 }, turn = { -10, -66, -20 } },
  wing_left = { shift = { -0.1, -0.24, -0.34 }, turn = { 10, -66, 10 } },
})
clips.death = motion.perform({
  { 0, wings(0.7, quadruped.STRUCK) },
  { 1, wings(1, motion.between({}, quadruped.STRUCK, 1.3)) },
  { 2.3, wings(0, collapsed), impact = true },
  { 3, motion.with(motion.between(collapsed, broken, 0.55), { body = { shift = { 0, 0, -0.34 } } }) },
  { 4, broken, impact = true },
  { 5, broken },
}, motion.DIAGONALS)

local crouched =
  { body = { shift = { -0.14, 0, -0.2 }, turn = { 0, 8, 0 } }, head = { turn = { 0, -18, 0 } } }
local soaring = with_paws({ 0.25, 0.05, 0.65 }, { -0.25, 0, 0 }, {
  body = { turn = { 0, -28, 0 } },
  head = { turn = { 0, 24, 0 } },
  jaw = { turn = { 0, 28, 0 } },
})
local diving = with_paws({ 0.45, 0, 0.2 }, { -0.2, 0, 0.4 }, {
  body = { turn = { 0, 12, 0 } },
  jaw = { turn = { 0, 32, 0 } },
})
local landed = with_paws(
  { 0.2, 0.08, 0 },
  { 0, 0, 0 },
  { body = { shift = { 0.1, 0, -0.22 }, turn = { 0, 14, 0 } } }
)
local leap = motion.perform({
  { 0, wings(0.4, motion.between({}, crouched, 0.5)) },
  { 1, wings(0.9, crouched) },
  { 2, wings(-1.3, soaring) },
  { 3, wings(0.8, diving) },
  { 4, wings(-0.5, landed), impact = true },
  { 5, wings(-1.1, motion.between({}, landed, 1.15)) },
  { 8, wings(0) },
})
motion.layer(leap, function(time)
  local flown = math.min(math.max((8 * time - 1) / 3, 0), 1)
  return { root = { shift = { 0, 0, 3.4 * flown * (1 - flown) } } }
end)
body.model.gestures = { leap = leap }

exile.define.model("gargoyle", body.model)
