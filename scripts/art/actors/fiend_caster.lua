-- A horned priest in violet robes, with fire on the head of its staff.

local Builder = require("art.kit.builder")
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

local body = Builder.new({
  outline = true,
  scale = 0.84,
  materials = {
    robe = {
      color = "#74306c",
      stain = "#3c1a3e",
      grain = { 10, 10, 2.5 },
      bump = 0.4,
      gloss = 0.1,
      vary = 0.2,
    },
    skin = { color = "#b4483c", stain = "#6c2424", bump = 0.4, gloss = 0.4 },
  },
})
biped.rig(body, JOINTS, biped.MARCH)

body:on("hips")
body:around(9, function(fold)
  local hem = 0.42 + fold % 3 * 0.015
  body:cylinder("robe", { 0.15, 0, 1.02 - hem }, { 0.075, 0.1, hem }, { 0, -10, 0 }).taper = 0.55
end)
body:box("gold", { 0, 0, 0.29 }, { 0.4, 0.4, 0.018 }).role = "coat"
body:ring("gold", { 0, 0, 1.02 }, { 0.125, 0.135, 1 }, 0.026)
body:box("cloth", { 0.225, 0, 0.64 }, { 0.01, 0.065, 0.38 }, { 0, -13, 0 }).taper = 0.7

body:on("chest")
body:limb("robe", { 0, 0, 1.03 }, { 0.02, 0, 1.34 }, 0.115, 0.16)
body:ball("ember_glow", { 0.18, 0, 1.33 }, 0.028)
body:both_sides(function()
  body:limb("gold", { 0.17, 0, 1.33 }, { 0.08, 0.13, 1.47 }, 0.014)
  body:ball("obsidian", { 0.01, 0.22, 1.46 }, { 0.12, 0.15, 0.06 }, { -12, 0, 0 })
  body:curve("gold", { 0, 0.26, 1.48 }, { 0, 0.4, 1.48 }, { -0.02, 0.42, 1.64 }, 0.034, 0.004)
  body:sheet("cloth", { -0.13, -0.02, 1.42 }, { -0.02, 0.17, 1.46 }, { -0.17, 0.22, 1.82 })
end)

body:on("head")
body:within({ at = { 0.07, 0, 1.64 }, scale = 1.1 }, function()
  body:ball("robe", { -0.03, 0, 0.01 }, { 0.135, 0.125, 0.14 })
  body:ball("hollow", { 0.09, 0, 0 }, { 0.12, 0.105, 0.13 }).role = "carve"
  anatomy.skull(body, "bone", "ember_glow")
  body:both_sides(function()
    body:curve("skin", { 0.02, 0.07, 0.08 }, { 0, 0.24, 0.14 }, { -0.04, 0.14, 0.36 }, 0.04, 0.004)
  end)
end)

body:both_sides(function(side)
  body:on("shin_" .. side)
  body:limb("horn", vector.mix(JOINTS.knee, JOINTS.foot, 0.4), JOINTS.foot, 0.04)
  body:on("foot_" .. side)
  anatomy.claws(body, "horn", JOINTS.foot, 0.2, 0.3)
  body:on("arm_" .. side)
  body:limb("robe", JOINTS.shoulder, JOINTS.elbow, 0.065)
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

biped.quench_on_death(body, "flame")
body.model.clips.attack = biped.cast()
body.model.clips.cast = biped.cast()

exile.define.model("fiend_caster", body.model)
