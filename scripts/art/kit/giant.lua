-- The hulking, muscled body that the brute and the fiend lord share.

local anatomy = require("art.kit.anatomy")
local vector = require("art.kit.vector")

local add, mix = vector.add, vector.mix

local giant = {}

---@type art.BipedJoints
giant.JOINTS = {
  hips = { 0, 0, 0.82 },
  neck = { 0.24, 0, 1.52 },
  shoulder = { 0.07, 0.45, 1.46 },
  elbow = { -0.06, 0.66, 1.1 },
  hand = { 0.28, 0.66, 0.84 },
  hip = { 0, 0.17, 0.8 },
  knee = { 0.16, 0.29, 0.46 },
  foot = { -0.02, 0.3, 0.09 },
}

---Adds flesh of the model's own `hide` material to a body rigged with `giant.JOINTS`.
---@param body art.Builder
---@param armour string
---@param claw string
function giant.body(body, armour, claw)
  local joints = giant.JOINTS
  body:on("hips")
  body:ball("hide", { 0, 0, 0.84 }, { 0.22, 0.27, 0.17 })
  body:on("chest")
  body:ball("hide", { 0.03, 0, 1.02 }, { 0.23, 0.26, 0.27 })
  body:ball("hide", { 0.05, 0, 1.34 }, { 0.3, 0.4, 0.33 }, { 0, 22, 0 })

  body:both_sides(function(side)
    body:on("chest")
    body:ball("hide", { 0.26, 0.17, 1.3 }, { 0.12, 0.18, 0.13 }, { 12, 10, 15 })
    body:ball("hide", { -0.09, 0.16, 1.42 }, { 0.19, 0.2, 0.25 }, { -20, 20, 0 })
    body:limb("hide", { 0.1, 0.06, 1.56 }, joints.shoulder, 0.14, 0.1)
    for row = 0, 1 do
      body:ball("hide", { 0.22, 0.07, 1.1 - row * 0.11 }, { 0.06, 0.075, 0.06 })
    end

    body:on("arm_" .. side)
    body:ball("hide", joints.shoulder, 0.185)
    local upper_arm = vector.aim(joints.shoulder, joints.elbow)
    body:ball("hide", mix(joints.shoulder, joints.elbow, 0.55), { 0.135, 0.145, 0.24 }, upper_arm)
    body:on("forearm_" .. side)
    body:ball("hide", joints.elbow, 0.1)
    body:limb("hide", mix(joints.elbow, joints.hand, 0.28), joints.hand, 0.14, 0.085)
    local forearm = vector.aim(joints.elbow, joints.hand)
    body:cylinder(armour, mix(joints.elbow, joints.hand, 0.66), { 0.14, 0.14, 0.075 }, forearm).taper = 0.85
    body:limb(claw, joints.elbow, add(joints.elbow, { -0.22, 0.12, 0.06 }), 0.06, 0.006)
    body:on("hand_" .. side)
    body:ball("hide", add(joints.hand, { 0.03, 0, -0.02 }), 0.115)
    anatomy.claws(body, claw, add(joints.hand, { 0.08, 0, -0.03 }), 0.18, 1.1)

    body:on("thigh_" .. side)
    body:limb("hide", joints.hip, joints.knee, 0.175, 0.115)
    body:on("shin_" .. side)
    body:limb("hide", mix(joints.knee, joints.foot, 0.2), joints.foot, 0.125, 0.08)
    body:ball(armour, add(joints.knee, { 0.08, 0.01, 0 }), { 0.065, 0.095, 0.12 })
    body:on("foot_" .. side)
    body:ball("hide", { 0.05, 0.31, 0.06 }, { 0.18, 0.12, 0.08 })
    anatomy.claws(body, claw, { 0.15, 0.31, 0.06 }, 0.2, 0.25)
  end)
end

---Layered plates with spikes, on both shoulders.
---@param body art.Builder
---@param armour string
---@param spike string
function giant.pauldrons(body, armour, spike)
  body:on("chest")
  body:both_sides(function()
    body:within({ at = add(giant.JOINTS.shoulder, { 0, 0.03, 0.12 }), turn = { -24, 0, 0 } }, function()
      body:ball(armour, { 0, 0, 0 }, { 0.21, 0.2, 0.1 })
      body:ball(armour, { 0, 0.12, -0.04 }, { 0.17, 0.15, 0.07 }, { -26, 0, 0 })
      body:curve(spike, { 0.07, 0, 0.05 }, { 0.1, 0.08, 0.2 }, { 0.09, -0.02, 0.38 }, 0.052, 0.005)
      body:curve(spike, { -0.08, 0.05, 0.05 }, { -0.12, 0.14, 0.16 }, { -0.16, 0.1, 0.3 }, 0.045, 0.005)
    end)
  end)
end

return giant
