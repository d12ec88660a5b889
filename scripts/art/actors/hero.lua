-- The hero: a knight in plate with a red cloak, a sword and a shield.

local Builder = require("art.kit.builder")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local vector = require("art.kit.vector")

local mix = vector.mix

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.95 },
  neck = { 0.03, 0, 1.54 },
  shoulder = { 0.01, 0.25, 1.43 },
  elbow = { -0.08, 0.37, 1.18 },
  hand = { 0.17, 0.41, 1.04 },
  hip = { 0, 0.105, 0.93 },
  knee = { 0.09, 0.16, 0.52 },
  foot = { -0.01, 0.18, 0.09 },
}

local body = Builder.new({ outline = true, scale = 0.86 })
biped.rig(body, JOINTS, biped.RUN)

body:on("hips")
body:ball("iron", { 0, 0, 0.94 }, { 0.14, 0.17, 0.13 })
body:cylinder("leather", { 0.005, 0, 1.02 }, { 0.15, 0.18, 0.036 })
body:ball("gold", { 0.15, 0, 1.02 }, { 0.03, 0.05, 0.045 })
body:box("cloth", { 0.18, 0, 0.77 }, { 0.012, 0.07, 0.23 }, { 0, -9, 0 }).taper = 1.25
body:box("gold", { 0.21, 0, 0.565 }, { 0.04, 0.09, 0.014 }).role = "coat"

body:on("chest")
body:limb("leather", { 0, 0, 1 }, { 0.02, 0, 1.3 }, 0.125, 0.14)
body:within({ at = { 0.03, 0, 1.33 } }, function()
  arms.cuirass(body)
end)
body:ring("cloth", { 0, 0, 1.52 }, { 0.115, 0.115, 1 }, 0.048, { 0, 14, 0 })

body:on("head")
body:within({ at = { 0.05, 0, 1.67 } }, function()
  body:limb("steel", { 0, 0, -0.05 }, { 0, 0, 0.035 }, 0.1, 0.112)
  body:limb("steel", { 0.06, 0, -0.01 }, { 0.095, 0, -0.1 }, 0.068, 0.03)
  body:box("hollow", { 0.11, 0, 0.018 }, { 0.07, 0.09, 0.017 }).role = "carve"
  body:box("hollow", { 0.14, 0, -0.035 }, { 0.05, 0.014, 0.06 }).role = "carve"
  body:ball("gold", { -0.005, 0, 0.08 }, { 0.125, 0.016, 0.1 })
  for strand = -1, 1 do
    local tip = { -0.33, strand * 0.045, -0.06 + math.abs(strand) * 0.07 }
    body:curve("cloth", { -0.02, 0, 0.17 }, { -0.22, strand * 0.02, 0.3 }, tip, 0.036, 0.012)
  end
end)

-- The cloak is folds that fan out from the shoulders, in two lengths so that it can billow.

for fold = -3, 3 do
  local depth = fold % 2 * 0.03 - fold * fold * 0.009
  local top = { -0.14 - depth * 0.4, fold * 0.045, 1.52 }
  local middle = { -0.27 - depth * 0.7, fold * 0.068, 1.02 }
  local hem = { -0.33 - depth, fold * 0.088, 0.44 + fold % 3 * 0.04 }
  body:on("cape")
  body:limb("cloth", top, middle, 0.034, 0.042)
  body:on("hem")
  local flare = { fold * 2, 7 + depth * 30, 0 }
  body:cylinder("cloth", mix(middle, hem, 0.5), { 0.028, 0.062, 0.3 }, flare).taper = 0.75
end
body:box("gold", { -0.3, 0, 0.6 }, { 0.2, 0.4, 0.012 }).role = "coat"

body:both_sides(function(side)
  body:on("thigh_" .. side)
  body:limb("iron", JOINTS.hip, JOINTS.knee, 0.098, 0.066)
  body:ball("steel", { 0.025, 0.165, 0.84 }, { 0.115, 0.085, 0.17 }, { 14, -8, 0 })
  body:on("shin_" .. side)
  body:ball("steel", vector.add(JOINTS.knee, { 0.025, 0, 0 }), 0.074)
  body:limb("steel", mix(JOINTS.knee, JOINTS.foot, 0.33), JOINTS.foot, 0.078, 0.052)
  body:on("foot_" .. side)
  body:ball("iron", { 0.06, 0.195, 0.05 }, { 0.145, 0.068, 0.06 }, { 0, 0, 12 })

  body:on("chest")
  body:within({ at = JOINTS.shoulder }, function()
    arms.pauldron(body)
  end)
  body:on("arm_" .. side)
  body:limb("leather", JOINTS.shoulder, JOINTS.elbow, 0.07, 0.055)
  body:on("forearm_" .. side)
  body:ball("steel", JOINTS.elbow, 0.064)
  body:limb("steel", mix(JOINTS.elbow, JOINTS.hand, 0.35), JOINTS.hand, 0.068, 0.046)
  body:on("hand_" .. side)
  body:ball("iron", JOINTS.hand, 0.06)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand, turn = { -34, 16, 0 } }, function()
  body:within({ turn = { 0, 0, 25 } }, function()
    arms.sword(body)
  end)
end)
body:on("hand_left")
body:within({ at = { 0.25, -0.43, 1.08 }, turn = { 0, -10, -28 } }, function()
  arms.shield(body)
end)

body.model.clips.attack = biped.slash()
body.model.clips.cast = biped.cast()
body.model.clips.dodge = biped.roll()

exile.define.model("hero", body.model)
