-- A hunched summoner under a stag's skull and a cloak of feathers, leaning on a crook hung with bones.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.08, 0, 0.78 },
  neck = { 0.26, 0, 1.24 },
  shoulder = { 0.14, 0.23, 1.2 },
  elbow = { 0.02, 0.4, 0.94 },
  hand = { 0.34, 0.42, 0.9 },
  hip = { -0.08, 0.11, 0.76 },
  knee = { 0.16, 0.19, 0.46 },
  foot = { -0.04, 0.19, 0.06 },
}

local dice = Dice.new(13)
local body = actor.new({
  scale = 0.8,
  materials = {
    skin = { color = "#b0b4a0", stain = "#747c6c", bump = 0.1, gloss = 0.3, blend = 0.04 },
    pelt = { color = "#cc9448", stain = "#7c5430", grain = { 6, 6, 2 }, bump = 0.1, gloss = 0, vary = 0.3 },
    feather = { color = "#24242c", bump = 0, gloss = 0.6, vary = 0.4 },
    driftwood = { color = "#5c4636", bump = 0, gloss = 0.4 },
    down = { color = "#e0dcd0", bump = 0, gloss = 0, vary = 0.25 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.27, lift = 0.12, contact = 0.5, sway = 7 }, {
  hand_right = { reach = { 0.3, 0.6, -0.22 }, turn = { 0, 8, 105 } },
  hand_left = { reach = { 0.45, -0.25, -0.55 }, turn = { 0, 10, 0 } },
})

body:on("hips")
body:ball("feather", JOINTS.hips, { 0.17, 0.19, 0.16 })
body:within({ at = { -0.08, 0, 0.8 } }, function()
  anatomy.ruff(body, "pelt", dice, 0.15, 0.46)
end)

body:on("chest")
body:limb("skin", JOINTS.hips, { 0.12, 0, 1.12 }, 0.11, 0.15)
body:ball("pelt", { -0.01, 0, 1.2 }, { 0.23, 0.22, 0.2 })
body:within({ at = { -0.04, 0, 1.1 }, turn = { 0, -14, 0 } }, function()
  anatomy.ruff(body, "feather", dice, 0.2, 0.4)
end)
body:within({ at = { 0, 0, 1.29 }, turn = { 0, 4, 0 } }, function()
  anatomy.ruff(body, "pelt", dice, 0.19, 0.32)
end)
body:within({ at = { 0.2, 0, 1.33 }, turn = { 0, 48, 0 } }, function()
  anatomy.ruff(body, "down", dice, 0.12, 0.22)
end)

body:on("head")
body:limb("feather", { 0.18, 0, 1.26 }, { 0.36, 0, 1.32 }, 0.1, 0.08)
body:within({ at = { 0.4, 0, 1.35 }, turn = { 0, 16, 0 }, scale = 1.15 }, function()
  anatomy.beast_skull(body, "bone", "green_glow")
end)
body:both_sides(function()
  body:curve("bone", { 0.38, 0.06, 1.42 }, { 0.24, 0.42, 1.62 }, { 0.2, 0.34, 2.08 }, 0.04, 0.01)
  body:curve("bone", { 0.34, 0.15, 1.49 }, { 0.48, 0.16, 1.56 }, { 0.52, 0.13, 1.74 }, 0.028, 0.006)
  body:curve("bone", { 0.28, 0.28, 1.65 }, { 0.38, 0.22, 1.78 }, { 0.38, 0.17, 1.98 }, 0.028, 0.006)
  body:curve("bone", { 0.25, 0.33, 1.74 }, { 0.14, 0.5, 1.76 }, { 0.08, 0.56, 1.96 }, 0.026, 0.006)
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  anatomy.muscled_limb(body, "skin", JOINTS.shoulder, JOINTS.elbow, 0.062)
  body:on("forearm_" .. side)
  anatomy.muscled_limb(body, "skin", JOINTS.elbow, JOINTS.hand, 0.054)
  body:ball("cloth", vector.mix(JOINTS.elbow, JOINTS.hand, 0.75), 0.06).role = "coat"
  body:on("hand_" .. side)
  anatomy.claws(body, "bone", JOINTS.hand, 0.15, 0.6)
  body:on("thigh_" .. side)
  anatomy.muscled_limb(body, "skin", JOINTS.hip, JOINTS.knee, 0.085)
  body:on("shin_" .. side)
  anatomy.muscled_limb(body, "skin", JOINTS.knee, JOINTS.foot, 0.066)
  body:on("foot_" .. side)
  anatomy.claws(body, "bone", JOINTS.foot, 0.19, 0.2)
end)

body:on("hand_right")
body:within({ at = vector.add(JOINTS.hand, { 0.06, 0, 0 }) }, function()
  body:curve("driftwood", { 0, 0, -0.88 }, { 0.05, 0, -0.1 }, { -0.04, 0, 0.6 }, 0.027, 0.034)
  body:curve("driftwood", { -0.04, 0, 0.6 }, { -0.02, 0, 1.02 }, { 0.26, 0, 0.8 }, 0.034, 0.016)
  body:limb("cloth", { 0.22, 0, 0.82 }, { 0.22, 0, 0.66 }, 0.012)
  body:within({ at = { 0.22, 0, 0.58 }, turn = { 0, 0, -40 }, scale = 0.85 }, function()
    anatomy.skull(body, "bone", "green_glow")
  end)
  body:limb("green_glow", { 0.22, 0, 0.5 }, { 0.22, 0, 0.34 }, 0.04, 0.004)
  body:blade("cloth", { -0.09, 0, 0.45 }, { 0.035, 0.02, 0.15 }, { 0, 200, 0 })
end)

-- The spirits wait inside the hump until a cast spreads them.
body:bone("spirits", "chest", { 0, 0, 1.2 })
body:around(6, function()
  body:curve("green_glow", { 0.17, 0, 1.18 }, { 0.18, -0.04, 1.16 }, { 0.15, -0.09, 1.13 }, 0.016, 0.002)
end)

local clips = body.model.clips
local struck_down = biped.lunging({
  chest = { turn = { 0, 12, -18 } },
  head = { turn = { 0, -20, 24 } },
  hand_right = { reach = { 0.9, 0, -0.1 }, turn = { 0, 66, -6 } },
  hand_left = { reach = { -0.3, -0.6, -0.4 } },
})
local drawn_back = biped.coiled({
  chest = { turn = { 0, -20, 20 } },
  head = { turn = { 0, 8, -30 } },
  hand_right = { reach = { 0, 0.6, 0.5 }, turn = { 0, -38, 0 } },
})
clips.attack = biped.release(figure, drawn_back, struck_down)

local bowed = {
  hips = { shift = { -0.04, 0, -0.18 } },
  chest = { turn = { 0, 20, 0 } },
  hand_right = { reach = { 0.55, 0.1, -0.1 } },
  hand_left = { reach = { 0.6, 0.3, -0.3 } },
}
local calling = {
  hips = { shift = { 0.04, 0, 0.02 } },
  chest = { turn = { 0, -34, 0 } },
  head = { turn = { 0, -6, 0 } },
  hand_right = { reach = { 0.25, 0.65, 0.62 }, turn = { 0, 12, 60 } },
  hand_left = { reach = { 0.25, -0.7, 0.6 }, turn = { 0, -75, -40 } },
  spirits = { scale = 4, turn = { 0, 34, 0 } },
}
local fading =
  motion.with(calling, { spirits = { scale = 3, shift = { 0.3, 0, 0.4 }, turn = { 0, 34, 30 } } })
clips.cast = biped.perform(figure, {
  { 0, figure:between({}, bowed, 0.7) },
  { 1, figure:between({}, bowed, 1.1) },
  { 2, calling, impact = true },
  { 3, fading },
  { 4, figure:between({}, bowed, 0.5) },
}, motion.DIAGONALS)
clips.death = biped.death(figure, {
  head = { shift = { -0.04, 0, 0.05 }, turn = { 0, -14, 0 } },
  hand_right = { reach = { 0.2, 0.7, -0.1 }, turn = { -90, 0, -70 } },
})
clips.idle = biped.idle(figure, { seconds = 2.8, breaths = 2, sway = 1.5, look = 10, tilt = -18 })

exile.define.model("carrion_shaman", body.model)
