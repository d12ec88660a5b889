-- A hooded skeleton with a horn bow and a quiver.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local skeleton = require("art.kit.skeleton")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.93 },
  neck = { 0.04, 0, 1.52 },
  shoulder = { 0.02, 0.22, 1.44 },
  elbow = { -0.08, 0.32, 1.16 },
  hand = { 0.2, 0.33, 1.02 },
  hip = { 0, 0.1, 0.9 },
  knee = { 0.1, 0.15, 0.5 },
  foot = { -0.02, 0.16, 0.07 },
}

local dice = Dice.new(3)
local body = actor.new({
  scale = 0.82,
  materials = {
    lacquer = { color = "#b05428", bump = 0, gloss = 1 },
    string = { color = "#f0e8d0", bump = 0, gloss = 0 },
    hood = { color = "#4878a8", stain = "#30507c", grain = { 5, 5, 2 }, bump = 0.04, vary = 0.12 },
  },
})
local figure = biped.rig(body, JOINTS, biped.MARCH, {
  chest = { turn = { 0, 8, -4 } },
  hand_left = { reach = { 0.55, -0.25, -0.58 }, turn = { 26, 18, -22 } },
})
skeleton.limbs(body, JOINTS, "bone", 0.035)

body:on("hips")
body:ring("leather", { 0, 0, 0.97 }, { 0.11, 0.15, 1 }, 0.028, { 8, 0, 0 })
body:within({ at = { 0, 0, 0.96 } }, function()
  anatomy.tatters(body, "hood", dice, 0.13, 0.34)
end)

body:on("chest")
body:ball("hollow", { 0.02, 0, 1.3 }, { 0.1, 0.125, 0.17 })
body:within({ at = { 0.02, 0, 1.29 } }, function()
  anatomy.rib_cage(body, "bone")
end)
body:ball("hood", { -0.04, 0, 1.49 }, { 0.14, 0.23, 0.07 })
for strip = -2, 2 do
  local half = dice:between(0.24, 0.36)
  body:blade("hood", { -0.19, strip * 0.085, 1.5 - half }, { 0.014, 0.07, half }, { 180 + strip * 5, 9, 0 })
end
body:ball("steel", { 0.02, -0.25, 1.48 }, { 0.11, 0.11, 0.065 }, { 28, 0, 0 })
body:within({ at = { -0.25, 0.03, 1.3 }, turn = { -22, -8, 0 } }, function()
  body:cylinder("leather", { 0, 0, 0 }, { 0.055, 0.06, 0.25 }).taper = 1.25
  for arrow = -1, 1 do
    body:limb("bone", { 0, arrow * 0.03, 0.2 }, { 0, arrow * 0.06, 0.4 }, 0.014)
    body:ball("cloth", { 0, arrow * 0.06, 0.42 }, { 0.025, 0.022, 0.06 })
  end
end)

body:on("head")
body:within({ at = { 0.07, 0, 1.66 }, turn = { 0, -8, 0 }, scale = 1.3 }, function()
  body:limb("hood", { -0.02, 0, 0.015 }, { -0.24, 0, 0.04 }, 0.145, 0.02)
  body:ball("hollow", { 0.11, 0, -0.02 }, { 0.11, 0.11, 0.125 }).role = "carve"
  anatomy.skull(body, "bone", "cyan_glow")
end)

body:on("hand_left")
body:within({ at = { 0.24, -0.33, 1.02 } }, function()
  for _, up in ipairs({ 1, -1 }) do
    body:curve("lacquer", { 0, 0, 0 }, { 0.08, 0, 0.34 * up }, { -0.18, 0, 0.56 * up }, 0.04, 0.023)
    body:limb("leather", { 0, 0, 0 }, { 0.012, 0, 0.1 * up }, 0.042)
    body:limb("bone", { -0.18, 0, 0.56 * up }, { -0.12, 0, 0.7 * up }, 0.025, 0.009)
  end
  for half, z in ipairs({ 0.56, -0.56 }) do
    body:bone("string_" .. half, "hand_left", { -0.18, 0, z })
    body:limb("string", { -0.18, 0, z }, { -0.18, 0, 0 }, 0.012)
  end
end)
body:bone("arrow", "hand_left", { 0.24, -0.33, 1.05 })
body:within({ at = { -0.18, -0.31, 1.05 }, scale = 0.85 }, function()
  arms.arrow(body)
end)

---Side-on, with the bow held out.
---@param string_hand art.Vector The reach of the right hand.
---@param lean number Degrees backwards.
---@param arrow exile.BonePose
---@return art.Pose
local function aiming(string_hand, lean, arrow)
  return {
    hips = { shift = { -0.004 * lean, 0, -0.07 }, turn = { 0, 0, 35 } },
    chest = { turn = { -lean, 0, 30 } },
    head = { turn = { 0, 0, -60 } },
    hand_left = { reach = { 0.92, 0.15, 0.08 }, turn = { 10, -lean / 2, 0 } },
    hand_right = { reach = string_hand },
    foot_left = { shift = { 0.24, 0.02, 0 } },
    foot_right = figure.guard.foot_right,
    arrow = arrow,
  }
end

local LOOSED = { scale = 0 }
local nocked = aiming({ 0.92, -0.2, 0.05 }, 0, {})
local drawn = aiming({ 0.3, 0, 0.14 }, 10, { shift = { -0.24, 0, 0 } })
drawn.string_1 = { turn = { 0, 23, 0 }, scale = 1.09 }
drawn.string_2 = { turn = { 0, -23, 0 }, scale = 1.09 }
local loosed = aiming({ -0.4, 0.45, -0.05 }, -4, LOOSED)
local recoiled = aiming({ -0.48, 0.5, -0.1 }, -7, LOOSED)
local lowered = motion.with(figure:between(loosed, {}, 0.65), { arrow = LOOSED })
-- The string is held until just before the frame on which the arrow flies.
body.model.clips.cast = biped.cast(figure)
body.model.clips.attack = biped.perform(figure, {
  { 0, nocked },
  { 1.2, figure:between(nocked, drawn, 0.88) },
  { 8 / 3, drawn },
  { 3, aiming({ 0.22, 0.2, 0.12 }, 4, LOOSED), impact = true },
  { 4, recoiled },
  { 5, loosed },
  { 6, lowered },
})
body.model.clips.death = biped.death(figure, skeleton.SCATTERED)
body.model.clips.idle = biped.idle(figure, { seconds = 2.8, depth = 0.7, look = 18, tilt = 8 })

exile.define.model("bone_archer", body.model)
