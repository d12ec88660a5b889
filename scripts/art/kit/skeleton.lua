-- The bare limbs that the walking dead share.

local anatomy = require("art.kit.anatomy")
local vector = require("art.kit.vector")

local skeleton = {}

---Adds a pelvis, arms and legs to a body that has the biped's bones.
---@param body art.Builder
---@param joints art.BipedJoints
---@param bone string
---@param radius number The radius of the upper arm.
function skeleton.limbs(body, joints, bone, radius)
  body:both_sides(function(side)
    body:on("hips")
    body:ball(bone, vector.add(joints.hip, { 0, -0.02, 0.06 }), { 0.09, 0.05 + radius, 0.07 }, { 30, 0, 0 })
    body:on("thigh_" .. side)
    anatomy.long_bone(body, bone, joints.hip, joints.knee, radius * 1.15)
    body:on("shin_" .. side)
    anatomy.long_bone(body, bone, joints.knee, joints.foot, radius)
    body:on("foot_" .. side)
    anatomy.claws(body, bone, vector.add(joints.foot, { 0, 0, -0.02 }), 0.12 + radius * 2.6, 0.2)
    body:on("arm_" .. side)
    anatomy.long_bone(body, bone, joints.shoulder, joints.elbow, radius)
    body:on("forearm_" .. side)
    anatomy.long_bone(body, bone, joints.elbow, joints.hand, radius * 0.9)
    body:on("hand_" .. side)
    anatomy.claws(body, bone, joints.hand, radius * 4, 0.7)
  end)
end

---What `biped.death` needs for the joints to part and the skull to roll away.
---@type art.Pose
skeleton.SCATTERED = {
  head = { shift = { -0.02, 0.22, 0.26 }, turn = { 20, 0, 140 } },
  chest = { shift = { 0, 0.04, 0.07 }, turn = { -14, 0, 0 } },
  thigh_left = { shift = { 0, -0.14, -0.04 }, turn = { 0, 0, -70 } },
  thigh_right = { shift = { 0, 0.08, 0 }, turn = { 0, 0, 80 } },
}

return skeleton
