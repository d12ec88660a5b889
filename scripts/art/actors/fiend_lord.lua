-- The winged lord of the ruins, in obsidian armour, with a burning greatsword.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local vector = require("art.kit.vector")

local dice = Dice.new(9)
local body = Builder.new({
  outline = true,
  scale = 1.5,
  materials = {
    hide = {
      color = "#7a5c7c",
      stain = "#3c2844",
      grain = { 9, 9, 9 },
      bump = 0.45,
      cracks = 0.4,
      gloss = 0.5,
    },
    membrane = {
      color = "#782844",
      stain = "#3c1428",
      grain = { 5, 5, 5 },
      bump = 0.5,
      cracks = 0.5,
      vary = 0.2,
    },
  },
})
biped.rig(body, giant.JOINTS, biped.MARCH)
giant.body(body, "obsidian", "bone")
giant.pauldrons(body, "obsidian", "gold")

body:on("hips")
body:ring("gold", { 0.01, 0, 0.87 }, { 0.23, 0.27, 1 }, 0.036)
body:within({ at = { 0, 0, 0.85 } }, function()
  anatomy.tatters(body, "membrane", dice, 0.27, 0.55)
end)
body:within({ at = { 0.27, 0, 0.86 }, scale = 0.7 }, function()
  anatomy.skull(body, "gold")
end)
body:curve("hide", { -0.15, 0, 0.8 }, { -0.6, 0, 0.1 }, { -1, 0.2, 0.4 }, 0.09, 0.012)

body:on("chest")
body:ring("gold", { 0.365, 0, 1.3 }, 0.075, 0.018, { 0, 80, 0 })
body:ball("purple_glow", { 0.36, 0, 1.3 }, 0.058)

body:on("head")
body:within({ at = { 0.3, 0, 1.7 }, scale = 1.4 }, function()
  anatomy.skull(body, "bone", "purple_glow")
  body:both_sides(function()
    body:curve("horn", { 0, 0.07, 0.06 }, { -0.04, 0.34, 0.08 }, { 0.06, 0.22, 0.38 }, 0.05, 0.004)
    body:limb("gold", { 0.06, 0.04, 0.08 }, { 0.09, 0.06, 0.19 }, 0.02, 0.003)
    body:limb("bone", { 0.09, 0.035, -0.07 }, { 0.11, 0.04, -0.17 }, 0.014, 0.003)
  end)
  body:bone("flame", "head", { 0, 0, 0.08 })
  body:ball("purple_fire", { -0.03, 0, 0.22 }, { 0.1, 0.1, 0.18 }).role = "flame"
end)

local WING_ROOT, WING_WRIST = { -0.22, 0.14, 1.5 }, { -0.42, 0.66, 2.12 }
local WING_TIPS = { { -0.5, 1.35, 1.7 }, { -0.58, 1.1, 1.2 }, { -0.52, 0.7, 0.95 }, { -0.26, 0.16, 1.1 } }
body:on("cape")
body:both_sides(function()
  body:curve("hide", WING_ROOT, { -0.4, 0.45, 1.6 }, WING_WRIST, 0.065, 0.04)
  body:limb("bone", WING_WRIST, vector.add(WING_WRIST, { 0.08, -0.06, 0.2 }), 0.04, 0.005)
  body:sheet("membrane", WING_WRIST, WING_TIPS[#WING_TIPS], WING_ROOT)
  for finger = 1, #WING_TIPS - 1 do
    local tip, next_tip = WING_TIPS[finger], WING_TIPS[finger + 1]
    local scallop = vector.mix(vector.mix(tip, next_tip, 0.5), WING_WRIST, 0.2)
    body:limb("horn", WING_WRIST, tip, 0.03, 0.008)
    body:sheet("membrane", WING_WRIST, tip, scallop)
    body:sheet("membrane", WING_WRIST, scallop, next_tip)
  end
end)

body:on("hand_right")
body:within({ at = giant.JOINTS.hand, turn = { -34, 16, 0 } }, function()
  body:blade("obsidian", { 0, 0, 0.72 }, { 0.11, 0.03, 0.58 })
  body:box("purple_glow", { 0, 0, 0.62 }, { 0.016, 0.04, 0.44 }).role = "coat"
  body:curve("gold", { -0.22, 0, 0.24 }, { 0, 0, 0.04 }, { 0.22, 0, 0.24 }, 0.03)
  body:limb("gold", { 0, 0, 0.1 }, { 0, 0, -0.22 }, 0.025, 0.04)
end)

biped.quench_on_death(body, "flame")
body.model.clips.attack = biped.slash()
body.model.clips.cast = biped.cast()

exile.define.model("fiend_lord", body.model)
