-- A horned priest in violet robes, with fire on the head of its staff.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.95 },
  neck = { 0.05, 0, 1.5 },
  shoulder = { 0.02, 0.21, 1.42 },
  elbow = { -0.07, 0.34, 1.16 },
  hand = { 0.22, 0.4, 1.08 },
  hip = { 0, 0.09, 0.92 },
  knee = { 0.08, 0.12, 0.5 },
  foot = { 0, 0.13, 0.07 },
}

local body = actor.new({
  scale = 0.82,
  materials = {
    robe = { color = "#8c3070", stain = "#541c4c", grain = { 6, 6, 2 }, bump = 0.08, blend = 0.025 },
    stole = { color = "#eadcc0", stain = "#bca480", grain = { 6, 6, 2 }, bump = 0.05 },
    skin = { color = "#c45038", stain = "#8c2c24", bump = 0.1, gloss = 0.4 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.27, lift = 0.1, contact = 0.5, sway = 3 }, {
  hand_right = { reach = { 0.48, 0.48, -0.42 }, turn = { 0, 8, 60 } },
  hand_left = { reach = { 0.52, -0.35, -0.42 }, turn = { 0, -35, -20 } },
})

-- Each thigh carries half of the skirt, so that it swings with the step.
body:both_sides(function(side)
  body:on("thigh_" .. side)
  for fold = 0, 4 do
    local half = 0.41 + fold % 3 * 0.015
    body:within({ turn = { 0, 0, 18 + fold * 36 } }, function()
      body:cylinder("robe", { 0.15, 0, 1.02 - half }, { 0.075, 0.095, half }, { 0, -10, 0 }).taper = 0.55
    end)
  end
  body:box("gold", { 0, 0, 0.3 }, { 0.4, 0.4, 0.026 }).role = "coat"
  body:box("stole", { 0.235, 0.065, 0.66 }, { 0.012, 0.056, 0.36 }, { 0, -13, 12 }).taper = 0.7
end)
body:on("hips")
body:ring("gold", { 0, 0, 1.02 }, { 0.135, 0.145, 1 }, 0.03)

body:on("chest")
body:limb("robe", { 0, 0, 1.03 }, { 0.02, 0, 1.34 }, 0.115, 0.16)
body:ball("ember_glow", { 0.18, 0, 1.33 }, 0.028)
body:both_sides(function()
  body:curve("stole", { 0.12, 0.04, 1.05 }, { 0.2, 0.08, 1.36 }, { 0.04, 0.13, 1.49 }, 0.03, 0.04)
  body:ball("gold", { 0.01, 0.23, 1.46 }, { 0.125, 0.16, 0.075 }, { -12, 0, 0 })
  body:curve("gold", { 0, 0.28, 1.48 }, { 0, 0.43, 1.48 }, { -0.02, 0.45, 1.66 }, 0.038, 0.004)
  body:sheet("cloth", { -0.13, -0.02, 1.42 }, { -0.02, 0.17, 1.46 }, { -0.17, 0.24, 1.84 })
  body:box("stole", { -0.17, 0.06, 1.16 }, { 0.012, 0.045, 0.28 }, { 4, 3, 0 })
end)

body:on("head")
body:within({ at = { 0.07, 0, 1.65 }, scale = 1.3 }, function()
  body:ball("robe", { -0.03, 0, 0.01 }, { 0.135, 0.125, 0.14 })
  body:ball("hollow", { 0.09, 0, 0 }, { 0.12, 0.105, 0.13 }).role = "carve"
  anatomy.skull(body, "bone", "ember_glow")
  body:both_sides(function()
    body:curve("bone", { 0.02, 0.07, 0.08 }, { 0, 0.24, 0.14 }, { -0.04, 0.14, 0.36 }, 0.04, 0.004)
  end)
end)

body:both_sides(function(side)
  body:on("shin_" .. side)
  body:limb("horn", vector.mix(JOINTS.knee, JOINTS.foot, 0.4), JOINTS.foot, 0.04)
  body:on("foot_" .. side)
  anatomy.claws(body, "horn", JOINTS.foot, 0.2, 0.3)
  body:on("arm_" .. side)
  body:limb("robe", JOINTS.shoulder, JOINTS.elbow, 0.075)
  body:on("forearm_" .. side)
  local cuff = vector.aim(JOINTS.elbow, JOINTS.hand)
  body:cylinder("robe", vector.mix(JOINTS.elbow, JOINTS.hand, 0.4), { 0.06, 0.055, 0.13 }, cuff).taper = 1.7
  body:on("hand_" .. side)
  body:ball("skin", JOINTS.hand, 0.048)
  anatomy.claws(body, "skin", JOINTS.hand, 0.13, 0.5)
end)

body:on("hand_right")
body:within({ at = vector.add(JOINTS.hand, { 0.04, 0, 0 }), turn = { -4, 8, 0 } }, function()
  body:limb("horn", { 0, 0, -0.9 }, { 0, 0, 0.58 }, 0.018, 0.028)
  body:around(3, function()
    body:curve("gold", { 0, 0, 0.55 }, { 0.17, 0, 0.66 }, { 0.07, 0, 0.84 }, 0.022, 0.005)
  end)
  body:bone("flame", "hand_right", { 0, 0, 0.7 })
  body:ball("ember_glow", { 0, 0, 0.7 }, 0.045)
  body:ball("fire", { 0, 0, 0.86 }, { 0.14, 0.14, 0.25 }).role = "flame"
end)

local clips = body.model.clips
clips.idle = biped.idle(figure, { frames = 4, depth = 1.1, sway = 0.4 })
clips.attack = biped.cast(figure)
clips.cast = biped.cast(figure)
clips.death = biped.death(figure, { hand_right = { reach = { 0.2, 0.7, -0.08 }, turn = { -90, 0, -65 } } })
biped.hide_on_death(body, "flame")

exile.define.model("fiend_caster", body.model)
