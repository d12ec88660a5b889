-- The hulking, muscled body that the brute and the bosses share.

local anatomy = require("art.kit.anatomy")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add = vector.add
local mix = vector.mix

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

---@type art.Gait
giant.STOMP = { reach = 0.33, lift = 0.19, contact = 0.5, sway = 6 }

---A boss at rest: slow, heaving breaths and a sweeping gaze.
---@type art.Manner
giant.HEAVING = { seconds = 3.2, depth = 2, sway = 1.1, look = 14 }

---The only headings in which a boss's death is baked, since it is seen once.
giant.OPPOSITE_HEADINGS = { 0, 4 }

---The weapon leans out to the side, where the body does not hide it.
---@type art.Pose
giant.GUARD = {
  hand_right = { reach = { 0.3, 0.38, -0.62 }, turn = { -24, -4, 4 } },
  hand_left = { reach = { 0.28, -0.3, -0.74 }, turn = { 0, 15, 10 } },
}

---@param body art.Builder
local function torso(body)
  body:on("hips")
  body:ball("hide", { -0.01, 0, 0.83 }, { 0.18, 0.22, 0.15 })
  body:on("chest")
  body:ball("hide", { 0.03, 0, 1.02 }, { 0.185, 0.2, 0.26 })
  body:ball("hide", { 0.05, 0, 1.33 }, { 0.25, 0.32, 0.28 }, { 0, 22, 0 })
  body:limb("hide", { 0.06, 0, 1.5 }, { 0.28, 0, 1.58 }, 0.14, 0.1)
  body:both_sides(function()
    body:ball("hide", { 0.245, 0.17, 1.33 }, { 0.11, 0.18, 0.125 }, { 16, 4, 14 })
    body:ball("hide", { -0.13, 0.15, 1.42 }, { 0.13, 0.15, 0.19 }, { -20, 20, 0 })
    anatomy.muscle(body, "hide", { -0.02, 0.4, 1.46 }, { -0.06, 0.08, 0.92 }, 0.125)
    anatomy.muscle(body, "hide", { 0.04, -0.02, 1.66 }, { 0.06, 0.46, 1.48 }, 0.1)
    anatomy.muscle(body, "hide", { -0.19, 0.06, 1.35 }, { -0.12, 0.05, 0.82 }, 0.06)
    for row = 0, 2 do
      body:ball("hide", { 0.215 - row * 0.018, 0.066, 1.155 - row * 0.1 }, { 0.05, 0.062, 0.046 })
    end
  end)
end

---Adds flesh of the model's own `hide` material to a body rigged with `giant.JOINTS`.
---@param body art.Builder
---@param armour string
---@param claw string
---@param trim? string
function giant.body(body, armour, claw, trim)
  local joints = giant.JOINTS
  torso(body)
  body:both_sides(function(side)
    body:on("arm_" .. side)
    anatomy.muscle(
      body,
      "hide",
      add(joints.shoulder, { 0, -0.08, 0.16 }),
      mix(joints.shoulder, joints.elbow, 0.55),
      0.16
    )
    anatomy.muscled_limb(body, "hide", mix(joints.shoulder, joints.elbow, 0.2), joints.elbow, 0.14)
    body:on("forearm_" .. side)
    anatomy.muscled_limb(body, "hide", joints.elbow, joints.hand, 0.135)
    arms.sleeve(
      body,
      armour,
      trim or armour,
      mix(joints.elbow, joints.hand, 0.55),
      mix(joints.elbow, joints.hand, 0.86),
      0.135
    )
    body:limb(claw, joints.elbow, add(joints.elbow, { -0.22, 0.1, 0.04 }), 0.055, 0.006)
    body:on("hand_" .. side)
    body:box("hide", add(joints.hand, { 0.03, 0, -0.01 }), { 0.09, 0.09, 0.08 }, nil, 0.05)
    anatomy.claws(body, claw, add(joints.hand, { 0.09, 0, -0.01 }), 0.16, 1)

    body:on("thigh_" .. side)
    anatomy.muscled_limb(body, "hide", joints.hip, joints.knee, 0.17)
    body:on("shin_" .. side)
    anatomy.muscled_limb(body, "hide", joints.knee, joints.foot, 0.125)
    body:blade(armour, add(joints.knee, { 0.08, 0.01, -0.01 }), { 0.05, 0.095, 0.15 }, { 0, 16, 0 })
    body:on("foot_" .. side)
    body:ball("hide", { 0.05, 0.31, 0.05 }, { 0.17, 0.115, 0.075 })
    anatomy.claws(body, claw, { 0.15, 0.31, 0.06 }, 0.19, 0.25)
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
      body:ball(armour, { 0, 0, 0 }, { 0.2, 0.19, 0.1 })
      body:ring(spike, { 0, 0, -0.005 }, { 0.195, 0.185, 1 }, 0.021)
      body:ball(armour, { 0, 0.12, -0.05 }, { 0.17, 0.14, 0.06 }, { -28, 0, 0 })
      body:curve(spike, { 0.07, 0, 0.05 }, { 0.1, 0.08, 0.2 }, { 0.09, -0.02, 0.38 }, 0.052, 0.005)
      body:curve(spike, { -0.08, 0.05, 0.05 }, { -0.12, 0.14, 0.16 }, { -0.16, 0.1, 0.3 }, 0.045, 0.005)
    end)
  end)
end

---A cast: it curls over its gathered power, then throws its arms wide and bellows at the sky.
---@param figure art.Figure
---@return exile.Animation
function giant.roar(figure)
  local curled = {
    hips = { shift = { -0.06, 0, -0.2 } },
    chest = { turn = { 0, 30, 0 } },
    head = { turn = { 0, 12, 0 } },
    hand_right = { reach = { 0.5, -0.1, -0.5 }, turn = { 0, 60, 40 } },
    hand_left = { reach = { 0.5, 0.3, -0.45 }, turn = { 0, 0, 50 } },
  }
  local roaring = {
    hips = { shift = { 0.06, 0, -0.02 } },
    chest = { turn = { 0, -22, 0 } },
    head = { turn = { 0, -26, 0 } },
    hand_right = { reach = { 0.15, 0.72, 0.45 }, turn = { -14, 0, 0 } },
    hand_left = { reach = { 0.15, -0.72, 0.45 }, turn = { 0, -70, -50 } },
  }
  return biped.release(figure, curled, roaring, motion.DIAGONALS)
end

return giant
