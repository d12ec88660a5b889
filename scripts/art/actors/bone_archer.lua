-- A hooded skeleton with a horn bow and a quiver.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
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
local body = Builder.new({
  outline = true,
  scale = 0.8,
  materials = {
    hood = { color = "#35565c", stain = "#1c2c32", grain = { 10, 10, 4 }, bump = 0.5, vary = 0.25 },
  },
})
biped.rig(body, JOINTS, biped.MARCH)
skeleton.limbs(body, JOINTS, "bone", 0.028)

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
body:ball("hood", { -0.04, 0, 1.49 }, { 0.14, 0.22, 0.07 })
body:ball("iron", { 0.02, -0.25, 1.48 }, { 0.11, 0.11, 0.065 }, { 28, 0, 0 })
body:within({ at = { -0.2, 0.03, 1.28 }, turn = { -22, -8, 0 } }, function()
  body:cylinder("leather", { 0, 0, 0 }, { 0.055, 0.06, 0.25 }).taper = 1.25
  for arrow = -1, 1 do
    body:limb("bone", { 0, arrow * 0.03, 0.2 }, { 0, arrow * 0.06, 0.4 }, 0.01)
    body:ball("cloth", { 0, arrow * 0.06, 0.42 }, { 0.025, 0.022, 0.06 })
  end
end)

body:on("head")
body:within({ at = { 0.07, 0, 1.66 }, turn = { 0, -8, 0 }, scale = 1.2 }, function()
  body:limb("hood", { -0.02, 0, 0.015 }, { -0.24, 0, 0.04 }, 0.145, 0.02)
  body:ball("hollow", { 0.11, 0, -0.02 }, { 0.11, 0.11, 0.125 }).role = "carve"
  anatomy.skull(body, "bone", "cyan_glow")
end)

body:on("hand_left")
body:within({ at = { 0.24, -0.33, 1.02 } }, function()
  for _, up in ipairs({ 1, -1 }) do
    body:curve("timber", { 0, 0, 0 }, { 0.04, 0, 0.34 * up }, { -0.18, 0, 0.56 * up }, 0.032, 0.018)
    body:limb("bone", { -0.18, 0, 0.56 * up }, { -0.12, 0, 0.7 * up }, 0.022, 0.004)
  end
  body:limb("parchment", { -0.18, 0, 0.56 }, { -0.18, 0, -0.56 }, 0.004)
end)
body:bone("arrow", "hand_left", { 0.24, -0.33, 1.05 })
body:within({ at = { -0.18, -0.31, 1.05 }, scale = 0.85 }, function()
  arms.arrow(body)
end)

---Side-on, with the bow held out.
---@param draw number How far back the right hand is.
---@param arrow exile.BonePose
---@return art.Pose
local function aiming(draw, arrow)
  return {
    hips = { shift = { 0, 0, -0.05 }, turn = { 0, 0, 30 } },
    chest = { turn = { 0, 0, 30 } },
    head = { turn = { 0, 0, -55 } },
    hand_left = { shift = { 0.18, -0.25, 0.42 }, turn = { 0, 0, -60 } },
    hand_right = { shift = { 0.05 - draw * 0.5, -0.55 + draw, 0.44 } },
    foot_left = { shift = { 0.22, 0.04, 0 } },
    foot_right = { shift = { -0.2, 0, 0 } },
    arrow = arrow,
  }
end

local LOOSED = { scale = 0 }
body.model.clips.attack =
  motion.strike(aiming(0.25, { shift = { -0.14, 0, 0 } }), aiming(0.45, LOOSED), aiming(0.4, LOOSED))

exile.define.model("bone_archer", body.model)
