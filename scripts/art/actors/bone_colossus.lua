-- A tower of old bones with cold fire in its ribs and an axe made from a shoulder blade.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local skeleton = require("art.kit.skeleton")
local vector = require("art.kit.vector")

local JOINTS = giant.JOINTS

local dice = Dice.new(6)
local body = Builder.new({
  outline = true,
  scale = 1.6,
  -- Darker than the skull and ribs, which would otherwise be lost among the limbs.
  materials = {
    buried_bone = { color = "#a08c6c", stain = "#54432f", grain = { 11, 11, 7 }, bump = 0.4, cracks = 0.5 },
  },
})
biped.rig(body, JOINTS, biped.MARCH)
skeleton.limbs(body, JOINTS, "buried_bone", 0.058)

body:on("hips")
body:ring("iron", { 0, 0, 0.84 }, { 0.16, 0.24, 1 }, 0.035)
body:within({ at = { 0, 0, 0.83 } }, function()
  anatomy.tatters(body, "rags", dice, 0.19, 0.42)
end)
body:within({ at = { 0.2, 0, 0.82 }, scale = 0.75 }, function()
  anatomy.skull(body, "old_bone")
end)

body:on("chest")
body:limb("sinew", JOINTS.hips, { 0, 0, 1.2 }, 0.09, 0.12)
body:within({ at = { 0.06, 0, 1.27 }, turn = { 0, 14, 0 }, scale = 1.75 }, function()
  body:ball("sinew", { -0.02, 0, 0.03 }, { 0.1, 0.145, 0.17 })
  body:ball("cyan_glow", { 0.07, 0, -0.01 }, { 0.05, 0.07, 0.08 })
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

body:both_sides(function(side)
  body:on("chest")
  body:within(
    { at = vector.add(JOINTS.shoulder, { 0, 0.02, 0.1 }), turn = { 0, 0, 40 }, scale = 1.5 },
    function()
      anatomy.skull(body, "old_bone")
      body:curve("horn", { -0.03, 0, 0.08 }, { -0.06, 0.1, 0.18 }, { -0.1, 0.04, 0.32 }, 0.04, 0.004)
    end
  )
  body:on("arm_" .. side)
  body:limb("sinew", vector.add(JOINTS.shoulder, { 0, -0.06, -0.04 }), JOINTS.elbow, 0.1, 0.05)
  body:on("forearm_" .. side)
  local forearm = vector.aim(JOINTS.elbow, JOINTS.hand)
  body:cylinder("iron", vector.mix(JOINTS.elbow, JOINTS.hand, 0.6), { 0.105, 0.105, 0.08 }, forearm)
  body:limb("bone", JOINTS.elbow, vector.add(JOINTS.elbow, { -0.25, 0.1, 0.1 }), 0.06, 0.005)
  body:on("thigh_" .. side)
  body:limb("sinew", vector.add(JOINTS.hip, { -0.05, -0.02, -0.04 }), JOINTS.knee, 0.11, 0.05)
  body:on("shin_" .. side)
  body:blade("old_bone", vector.add(JOINTS.knee, { 0.05, 0, -0.04 }), { 0.05, 0.11, 0.22 }, { 0, 24, 0 })
end)

body:on("head")
body:within({ at = { 0.28, 0, 1.72 }, turn = { 0, 20, 0 }, scale = 1.45 }, function()
  anatomy.beast_skull(body, "bone", "cyan_glow")
  anatomy.beast_jaw(body, "bone")
  body:both_sides(function()
    body:curve("horn", { -0.02, 0.08, 0.02 }, { -0.06, 0.4, 0.04 }, { 0.12, 0.28, 0.3 }, 0.045, 0.004)
  end)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand, turn = { -34, 16, 0 } }, function()
  anatomy.long_bone(body, "old_bone", { 0, 0, -0.25 }, { 0, 0, 0.95 }, 0.036)
  body:ball("iron", { 0.12, 0, 0.76 }, { 0.24, 0.03, 0.3 })
  body:ball("edge", { 0.42, 0, 0.76 }, { 0.15, 0.2, 0.6 }).role = "coat"
  for _, z in ipairs({ 0.5, 1.02 }) do
    body:ball("iron", { 0, 0, z }, { 0.17, 0.2, 0.17 }).role = "carve"
  end
  body:limb("old_bone", { 0, 0, 0.3 }, { 0, 0, 1.05 }, 0.04, 0.03)
  body:limb("bone", { -0.05, 0, 0.76 }, { -0.32, 0, 0.7 }, 0.06, 0.005)
end)

body.model.clips.attack = biped.slam()
body.model.clips.cast = biped.cast()

exile.define.model("bone_colossus", body.model)
