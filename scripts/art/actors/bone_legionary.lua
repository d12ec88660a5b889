-- A skeleton of the line, under a fan of red horsehair, with a long pike and a tower shield.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local skeleton = require("art.kit.skeleton")
local vector = require("art.kit.vector")

local JOINTS = biped.HUMAN

local body = actor.new({
  scale = 0.86,
  materials = {
    paint = {
      color = "#b83428",
      stain = "#7c241c",
      stained = 0.3,
      grain = { 5, 5, 2 },
      bump = 0.05,
      gloss = 0.3,
    },
    crest = { color = "#dc3c28", bump = 0.1, gloss = 0, vary = 0.3 },
    ash = { color = "#8c6c48", stain = "#60482e", grain = { 8, 8, 2 }, bump = 0.05, gloss = 0.3 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.3, lift = 0.18, contact = 0.5, sway = 2 }, {
  hips = { shift = { 0, 0, -0.06 }, turn = { 0, 0, 12 } },
  chest = { turn = { 0, 6, 4 } },
  head = { turn = { 0, -10, -16 } },
  hand_right = { reach = { 0.15, 0.4, -0.5 }, turn = { -5, 6, 0 } },
  hand_left = { reach = { 0.45, 0.12, -0.62 }, turn = { 0, 0, 0 } },
})
skeleton.limbs(body, JOINTS, "bone", 0.038)

body:on("hips")
body:cylinder("paint", { 0, 0, 0.86 }, { 0.2, 0.24, 0.13 }).taper = 0.72
body:ring("leather", { 0, 0, 1 }, { 0.14, 0.175, 1 }, 0.035)
body:around(8, function()
  body:box("leather", { 0.215, 0, 0.82 }, { 0.012, 0.04, 0.17 }, { 0, -16, 0 })
end)

body:on("chest")
body:limb("hollow", JOINTS.hips, { 0, 0, 1.32 }, 0.08, 0.125)
body:within({ at = { 0.01, 0, 1.28 }, scale = 1.08 }, function()
  anatomy.rib_cage(body, "bone")
end)
body:ring("paint", { 0.02, 0, 1.52 }, { 0.11, 0.13, 1 }, 0.05)
body:both_sides(function(side)
  body:on("chest")
  for band = 0, 2 do
    local at = { 0, 0.21 + band * 0.07, 1.54 - band * band * 0.026 }
    body:ball("iron", at, { 0.17 - band * 0.015, 0.075, 0.055 }, { -14 - band * 20, 0, 0 })
  end
  body:on("shin_" .. side)
  body:limb(
    "iron",
    vector.add(JOINTS.knee, { 0.03, 0, 0 }),
    vector.add(JOINTS.foot, { 0.03, 0, 0.1 }),
    0.07,
    0.045
  )
end)

body:on("head")
body:within({ at = { 0.06, 0, 1.72 }, scale = 1.4 }, function()
  anatomy.skull(body, "bone", "ember_glow")
  body:ball("steel", { -0.02, 0, 0.075 }, { 0.122, 0.11, 0.085 }, { 0, -16, 0 })
  body:ring("gold", { -0.005, 0, 0.06 }, { 0.118, 0.108, 1 }, 0.013, { 0, -18, 0 })
  body:ball("steel", { -0.1, 0, -0.02 }, { 0.1, 0.135, 0.028 }, { 0, -30, 0 })
  body:both_sides(function()
    body:box("steel", { 0.02, 0.098, -0.035 }, { 0.028, 0.01, 0.07 }, { -6, -10, 0 }, 0.008).taper = 1.6
  end)
  -- The crest runs from ear to ear, so that it is widest from the front.
  body:within({ at = { -0.03, 0, 0.09 }, turn = { 0, -10, 0 } }, function()
    for tuft = -4, 4 do
      body:within({ turn = { tuft * 17, 0, 0 } }, function()
        body:box("crest", { 0, 0, 0.18 }, { 0.02, 0.018, 0.085 }, nil, 0.01).taper = 2.1
      end)
    end
    body:ring("gold", { 0, 0, 0 }, 0.1, 0.024, { 0, 90, 0 })
  end)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  body:limb("ash", { 0, 0, -0.85 }, { 0, 0, 1.55 }, 0.03)
  body:limb("iron", { 0, 0, -0.8 }, { 0, 0, -1.02 }, 0.042, 0.01)
  body:limb("gold", { 0, 0, 1.42 }, { 0, 0, 1.58 }, 0.05, 0.034)
  body:blade("edge", { 0, 0, 1.8 }, { 0.04, 0.075, 0.26 })
end)

local WIDTH, HEIGHT = 0.4, 0.64

body:on("hand_left")
body:within({ at = { 0.25, -0.4, 0.92 }, turn = { 0, -5, -6 } }, function()
  body:cylinder("paint", { -0.12, 0, 0 }, { 0.26, 0.47, HEIGHT })
  body:cylinder("ash", { -0.19, 0, 0 }, { 0.26, 0.47, HEIGHT + 0.1 }).role = "carve"
  body:box("ash", { -0.3, 0, 0 }, { 0.3, 0.6, HEIGHT + 0.1 }).role = "carve"
  body:ball("steel", { 0.14, 0, 0 }, { 0.08, 0.11, 0.11 })
  body:ring("gold", { 0.14, 0, 0 }, 0.125, 0.022, { 0, 90, 0 })
  for _, up in ipairs({ 1, -1 }) do
    local z = up * HEIGHT
    body:curve("gold", { 0, -WIDTH, z }, { 0.25, 0, z }, { 0, WIDTH, z }, 0.032)
    body:blade("bone", { 0.135, 0, up * 0.35 }, { 0.02, 0.045, 0.2 }, { 90 - up * 90, 0, 0 })
    body:both_sides(function()
      body:curve(
        "bone",
        { 0.13, 0.1, up * 0.12 },
        { 0.1, 0.3, up * 0.16 },
        { 0.09, 0.27, up * 0.48 },
        0.03,
        0.01
      )
    end)
  end
  body:both_sides(function()
    body:limb("gold", { 0, WIDTH, -HEIGHT }, { 0, WIDTH, HEIGHT }, 0.032)
  end)
end)

-- The shield stays square to the foe through the whole thrust.
local thrust = biped.lunging({
  chest = { turn = { 0, 14, -18 } },
  head = { turn = { 0, -16, 28 } },
  hand_right = { reach = { 0.92, 0.1, -0.25 }, turn = { 0, 91, -6 } },
  hand_left = { reach = { 0.6, -0.15, -0.35 }, turn = { 0, 0, -14 } },
})
local drawn_back = biped.coiled({
  chest = { turn = { 0, -2, 26 } },
  head = { turn = { 0, 0, -42 } },
  hand_right = { reach = { -0.62, 0.4, -0.3 }, turn = { 0, 84, -4 } },
  hand_left = { reach = { 0.55, 0.05, -0.5 } },
})
local spent = motion.with(thrust, { hand_right = { reach = { 0.78, 0.1, -0.4 }, turn = { 0, 95, -6 } } })

local clips = body.model.clips
clips.cast = biped.cast(figure)
clips.attack = biped.strike(figure, drawn_back, thrust, spent)
clips.death = biped.death(
  figure,
  motion.with(skeleton.SCATTERED, {
    hand_right = { reach = { -0.2, 0.6, -0.1 }, turn = { 0, 90, 14 } },
    hand_left = { reach = { -0.3, -0.8, -0.12 }, turn = { 0, -88, 16 } },
  })
)
clips.idle = biped.idle(figure, { seconds = 3, depth = 0.7, sway = 0.6, look = 10 })

exile.define.model("bone_legionary", body.model)
