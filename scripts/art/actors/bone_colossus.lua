-- A crowned tower of old bones, with cold fire in its ribs and an iron axe.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local giant_boss = require("art.kit.giant_boss")
local skeleton = require("art.kit.skeleton")
local vector = require("art.kit.vector")

local JOINTS = giant.JOINTS

local dice = Dice.new(6)
local body = actor.new({
  scale = 1.54,
  detail = 0.7,
  materials = {
    -- So much pale bone would turn white under the lights of a fight.
    bone = {
      color = "#b8a884",
      stain = "#705a3c",
      stained = 0.38,
      grain = { 6, 6, 6 },
      bump = 0.1,
      gloss = 0.15,
    },
    pall = { color = "#48201e", stain = "#24141a", grain = { 4, 4, 2 }, bump = 0.05, gloss = 0, blend = 0.03 },
    -- Darker than the skull and ribs, which would otherwise be lost among the limbs.
    buried_bone = {
      color = "#8c7a5a",
      stain = "#54442e",
      grain = { 7, 7, 3 },
      bump = 0.15,
      cracks = 0.3,
    },
  },
})
local figure = biped.rig(body, JOINTS, giant.STOMP, giant.GUARD)
skeleton.limbs(body, JOINTS, "buried_bone", 0.058)

body:on("hips")
body:ring("iron", { 0, 0, 0.84 }, { 0.16, 0.24, 1 }, 0.035)
body:within({ at = { 0, 0, 0.83 } }, function()
  anatomy.tatters(body, "rags", dice, 0.19, 0.42)
end)
body:within({ at = { 0.2, 0, 0.82 }, scale = 0.75 }, function()
  anatomy.skull(body, "bone")
end)

body:on("chest")
body:limb("sinew", JOINTS.hips, { 0, 0, 1.2 }, 0.09, 0.12)
body:within({ at = { 0.06, 0, 1.27 }, turn = { 0, 14, 0 }, scale = 1.75 }, function()
  body:ball("sinew", { -0.02, 0, 0.03 }, { 0.1, 0.145, 0.17 })
  body:ball("cyan_glow", { 0.07, 0, -0.01 }, { 0.045, 0.055, 0.065 })
  anatomy.rib_cage(body, "bone")
  for spine = 0, 3 do
    local z = 0.22 - spine * 0.1
    body:curve(
      "horn",
      { -0.1, 0, z },
      { -0.22, 0, z + 0.03 },
      { -0.3, 0, z + 0.18 - spine * 0.04 },
      0.03,
      0.004
    )
  end
end)

-- A torn pall gives the back, which is otherwise all bone, a dark mass.
body:on("chest")
body:ball("pall", { -0.04, 0, 1.53 }, { 0.2, 0.36, 0.17 }, { 0, 14, 0 })
body:on("cape")
for _, strip in ipairs({ { -2, 0.6 }, { -1, 1.05 }, { 0, 0.8 }, { 1, 1.15 }, { 2, 0.72 } }) do
  local across = strip[1]
  local half = strip[2] / 2
  local top = { -0.19 + across * across * 0.016, across * 0.115, 1.56 }
  body:within({ at = top, turn = { across * 3, 7, -across * 12 } }, function()
    body:cylinder("pall", { 0, 0, -half }, { 0.006, 0.028, half }).taper = 4.4
  end)
end

body:both_sides(function(side)
  body:on("chest")
  body:within(
    { at = vector.add(JOINTS.shoulder, { 0, 0, 0.16 }), turn = { 0, 28, 72 }, scale = 1.25 },
    function()
      anatomy.beast_skull(body, "buried_bone")
      body:curve("horn", { -0.03, 0, 0.08 }, { -0.06, 0.1, 0.18 }, { -0.1, 0.04, 0.32 }, 0.04, 0.004)
    end
  )
  body:on("arm_" .. side)
  anatomy.muscled_limb(body, "sinew", vector.add(JOINTS.shoulder, { 0, -0.06, -0.04 }), JOINTS.elbow, 0.105)
  body:on("forearm_" .. side)
  arms.sleeve(
    body,
    "iron",
    "bone",
    vector.mix(JOINTS.elbow, JOINTS.hand, 0.35),
    vector.mix(JOINTS.elbow, JOINTS.hand, 0.85),
    0.125
  )
  body:limb("bone", JOINTS.elbow, vector.add(JOINTS.elbow, { -0.25, 0.1, 0.1 }), 0.06, 0.005)
  body:on("thigh_" .. side)
  anatomy.muscled_limb(body, "sinew", vector.add(JOINTS.hip, { -0.05, -0.02, -0.04 }), JOINTS.knee, 0.115)
  body:on("shin_" .. side)
  arms.sleeve(body, "iron", "bone", vector.mix(JOINTS.knee, JOINTS.foot, 0.45), JOINTS.foot, 0.135)
  body:blade("bone", vector.add(JOINTS.knee, { 0.05, 0, -0.04 }), { 0.05, 0.11, 0.22 }, { 0, 24, 0 })
end)

body:on("head")
body:within({ at = { 0.3, 0, 1.76 }, turn = { 0, -4, 0 }, scale = 2.1 }, function()
  anatomy.skull(body, "bone", "cyan_glow")
  body:ring("gold", { 0, 0, 0.072 }, { 0.1, 0.084, 1 }, 0.017)
  body:around(7, function(point)
    body:blade("gold", { 0.1, 0, 0.13 }, { 0.012, 0.028, point == 7 and 0.11 or 0.075 }, { 0, 12, 0 })
  end)
  body:both_sides(function()
    body:curve("bone", { 0.06, 0.04, -0.1 }, { 0.16, 0.12, -0.15 }, { 0.19, 0.11, -0.02 }, 0.02, 0.003)
  end)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  anatomy.long_bone(body, "bone", { 0, 0, -0.25 }, { 0, 0, 0.95 }, 0.036)
  body:ball("iron", { 0.15, 0, 0.76 }, { 0.32, 0.045, 0.38 })
  body:ball("edge", { 0.53, 0, 0.76 }, { 0.15, 0.2, 0.6 }).role = "coat"
  for _, z in ipairs({ 0.46, 1.06 }) do
    body:ball("iron", { 0, 0, z }, { 0.22, 0.2, 0.21 }).role = "carve"
  end
  body:limb("bone", { 0, 0, 0.3 }, { 0, 0, 1.05 }, 0.04, 0.03)
  body:limb("bone", { -0.05, 0, 0.76 }, { -0.32, 0, 0.7 }, 0.06, 0.005)
end)

local clips = assert(body.model.clips)
clips.attack = biped.slam(figure)
clips.cast = giant.roar(figure)
clips.death = giant_boss.death(figure, skeleton.SCATTERED)
clips.death.headings = giant.OPPOSITE_HEADINGS
clips.idle = biped.idle(figure, giant.HEAVING)
body.model.gestures = giant_boss.gestures(figure)

exile.define.model("bone_colossus", body.model)
