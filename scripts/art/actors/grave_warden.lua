-- A dead guardsman in green bronze, with a spear, who shelters behind the lid of his coffin.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local skeleton = require("art.kit.skeleton")
local vector = require("art.kit.vector")

local mix = vector.mix

local JOINTS = biped.HUMAN

local dice = Dice.new(11)
local body = actor.new({
  scale = 0.82,
  materials = {
    patina = {
      color = "#70a892",
      stain = "#486858",
      stained = 0.25,
      grain = { 5, 5, 3 },
      bump = 0.02,
      gloss = 1,
      metal = 0.8,
    },
    bronze = { color = "#e8bc6c", bump = 0, gloss = 1, metal = 0.8 },
    timber = { color = "#74563a", stain = "#54402a", grain = { 8, 8, 2 }, bump = 0.05, gloss = 0.3 },
    shroud = { color = "#8c8470", stain = "#5c5648", grain = { 6, 6, 2 }, bump = 0.1, gloss = 0, vary = 0.25 },
    lid = { color = "#283438", stain = "#3c4c4c", grain = { 3, 14, 2 }, bump = 0.1, gloss = 0.3 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.29, lift = 0.13, contact = 0.5, sway = 5 }, {
  chest = { turn = { 0, 7, 6 } },
  head = { turn = { 0, -9, -14 } },
  hand_right = { reach = { 0.2, 0.42, -0.45 }, turn = { -7, 0, 15 } },
  hand_left = { reach = { 0.5, 0.12, -0.55 }, turn = { 0, 0, 14 } },
})
skeleton.limbs(body, JOINTS, "bone", 0.036)

body:on("hips")
body:ring("bronze", { 0, 0, 0.99 }, { 0.14, 0.18, 1 }, 0.034)
body:within({ at = { 0, 0, 0.98 } }, function()
  anatomy.tatters(body, "shroud", dice, 0.17, 0.42)
end)

body:on("chest")
body:limb("hollow", JOINTS.hips, { 0, 0, 1.3 }, 0.09, 0.13)
body:within({ at = { 0.01, 0, 1.17 }, scale = 0.92 }, function()
  anatomy.rib_cage(body, "bone")
end)
body:ball("patina", { 0.01, 0, 1.36 }, { 0.21, 0.25, 0.2 })
body:box("bronze", { 0.2, 0, 1.36 }, { 0.1, 0.016, 0.2 }).role = "coat"
body:ring("bronze", { 0.02, 0, 1.55 }, 0.115, 0.026)

body:both_sides(function(side)
  body:on("chest")
  for plate = 0, 1 do
    local at = vector.add(JOINTS.shoulder, { 0, 0.02 + plate * 0.08, 0.09 - plate * 0.09 })
    body:ball("patina", at, { 0.165 - plate * 0.025, 0.15, 0.075 }, { -22 - plate * 26, 0, 0 })
  end
  body:limb("bronze", { 0, 0.31, 1.54 }, { -0.02, 0.39, 1.76 }, 0.045, 0.008)
  body:on("forearm_" .. side)
  arms.sleeve(
    body,
    "patina",
    "bronze",
    mix(JOINTS.elbow, JOINTS.hand, 0.3),
    mix(JOINTS.elbow, JOINTS.hand, 0.9),
    0.08
  )
  body:on("shin_" .. side)
  arms.sleeve(body, "patina", "bronze", mix(JOINTS.knee, JOINTS.foot, 0.1), JOINTS.foot, 0.095)
end)

body:on("head")
body:within({ at = { 0.06, 0, 1.69 }, scale = 1.3 }, function()
  anatomy.skull(body, "bone", "cyan_glow")
  body:ball("patina", { -0.01, 0, 0.085 }, { 0.125, 0.11, 0.085 }, { 0, -10, 0 })
  body:ring("bronze", { 0.005, 0, 0.07 }, { 0.125, 0.112, 1 }, 0.014, { 0, -10, 0 })
  body:ball("bronze", { -0.03, 0, 0.15 }, { 0.13, 0.022, 0.085 }, { 0, -10, 0 })
  body:both_sides(function()
    body:curve("bronze", { -0.01, 0.1, 0.08 }, { -0.02, 0.19, 0.12 }, { -0.05, 0.18, 0.27 }, 0.03, 0.007)
    body:blade("patina", { 0.04, 0.095, -0.03 }, { 0.045, 0.012, 0.09 }, { 172, -12, 0 })
  end)
  body:ball("patina", { -0.05, 0, -0.01 }, { 0.1, 0.118, 0.12 })
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  body:limb("timber", { 0, 0, -0.75 }, { 0, 0, 0.9 }, 0.027)
  body:blade("edge", { 0, 0, 1.1 }, { 0.065, 0.035, 0.22 })
  body:curve("bronze", { -0.12, 0, 0.96 }, { 0, 0, 0.8 }, { 0.12, 0, 0.96 }, 0.02)
  body:sheet("cloth", { 0, 0, 0.84 }, { 0, 0, 0.6 }, { -0.2, 0.16, 0.48 })
end)

-- The right half of the lid's outline. Its rim and cross are round, because a flat strip catches no highlight.
local RIM = {
  { 0.02, 0, -0.59 },
  { 0.02, 0.195, -0.59 },
  { 0.03, 0.32, 0.28 },
  { 0.02, 0.195, 0.57 },
  { 0.02, 0, 0.57 },
}

body:on("hand_left")
body:within({ at = { 0.31, -0.43, 0.88 }, turn = { 0, -5, -18 } }, function()
  body:box("lid", { 0, 0, -0.15 }, { 0.027, 0.195, 0.44 }).taper = 1.65
  body:box("lid", { 0, 0, 0.425 }, { 0.044, 0.32, 0.145 }).taper = 0.6
  body:both_sides(function()
    for corner = 2, #RIM do
      body:limb("bronze", RIM[corner - 1], RIM[corner], 0.032)
    end
  end)
  body:limb("bronze", { 0.03, 0, -0.46 }, { 0.04, 0, 0.07 }, 0.032)
  body:limb("bronze", { 0.04, -0.14, -0.06 }, { 0.04, 0.14, -0.06 }, 0.032)
  body:within({ at = { 0.025, 0, 0.27 }, turn = { 0, -10, 0 }, scale = 1.3 }, function()
    anatomy.skull(body, "bone", "cyan_glow")
  end)
  body:box("lid", { -0.15, 0, 0.27 }, { 0.11, 0.16, 0.2 }).role = "carve"
end)

local thrust = biped.lunging({
  chest = { turn = { 0, 14, -30 } },
  head = { turn = { 0, -14, 38 } },
  hand_right = { reach = { 0.92, -0.05, 0 }, turn = { 0, 98, -4 } },
  hand_left = { reach = { 0.3, -0.5, -0.4 }, turn = { 0, 0, -30 } },
})
local clips = body.model.clips
clips.cast = biped.cast(figure)
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 4, -8, 30 } },
    head = { turn = { 0, 4, -44 } },
    hand_right = { reach = { -0.4, 0.5, 0.3 }, turn = { 0, 92, -6 } },
    hand_left = { reach = { 0.6, 0.1, -0.4 }, turn = { 0, 0, 14 } },
  }),
  thrust,
  motion.with(thrust, { hand_right = { reach = { 0.7, 0, -0.25 }, turn = { 0, 102, -4 } } })
)
clips.death = biped.death(
  figure,
  motion.with(skeleton.SCATTERED, {
    hand_right = { reach = { 0.2, 0.6, -0.1 }, turn = { -90, 0, -75 } },
    hand_left = { reach = { -0.1, -0.8, -0.15 }, turn = { 18, -85, 0 } },
  })
)
clips.idle = biped.idle(figure, { seconds = 3.2, depth = 0.6, sway = 0.7, look = 14 })

exile.define.model("grave_warden", body.model)
