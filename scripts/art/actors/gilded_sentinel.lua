-- A tall, slender suit of white and gold armour with a halo, small metal wings and a halberd.

local actor = require("art.kit.actor")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 1.08 },
  neck = { 0.02, 0, 1.68 },
  shoulder = { 0, 0.25, 1.56 },
  elbow = { -0.09, 0.36, 1.26 },
  hand = { 0.21, 0.4, 1.12 },
  hip = { 0, 0.1, 1.05 },
  knee = { 0.1, 0.14, 0.6 },
  foot = { -0.01, 0.15, 0.08 },
}
local WING_ROOT = { -0.16, 0.08, 1.52 }

local body = actor.new({
  scale = 0.98,
  materials = {
    enamel = { color = "#f0ece4", stain = "#c4c4cc", stained = 0.2, bump = 0.02, gloss = 1, metal = 0.25 },
    mail = { color = "#383c54", bump = 0.2, gloss = 0.5, metal = 0.4 },
    tabard = { color = "#3454a4", stain = "#243874", grain = { 6, 6, 2 }, bump = 0.05 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.36, lift = 0.17, contact = 0.5, sway = 2 }, {
  hand_right = { reach = { 0.42, 0.48, -0.5 }, turn = { -12, 0, 0 } },
  hand_left = { reach = { 0.15, -0.25, -0.88 }, turn = { 0, 40, 0 } },
})

body:on("hips")
body:ball("mail", JOINTS.hips, { 0.11, 0.14, 0.12 })
body:ring("gold", { 0, 0, 1.14 }, { 0.105, 0.125, 1 }, 0.03)
body:box("tabard", { 0.17, 0, 0.84 }, { 0.012, 0.055, 0.29 }, { 0, -10, 0 }).taper = 1.4
body:box("tabard", { -0.17, 0, 0.8 }, { 0.012, 0.13, 0.34 }, { 0, 10, 0 }).taper = 0.7

body:on("chest")
body:limb("mail", { 0, 0, 1.14 }, { 0.01, 0, 1.68 }, 0.085, 0.06)
body:limb("enamel", { 0.01, 0, 1.26 }, { 0.02, 0, 1.46 }, 0.09, 0.15)
body:ball("enamel", { 0.02, 0, 1.49 }, { 0.16, 0.21, 0.14 })
body:ring("gold", { 0.01, 0, 1.63 }, { 0.09, 0.1, 1 }, 0.026)
body:both_sides(function()
  body:curve("gold", { 0.115, 0, 1.27 }, { 0.22, 0.06, 1.44 }, { 0.1, 0.16, 1.56 }, 0.02)
end)
body:ball("cyan_glow", { 0.175, 0, 1.49 }, { 0.025, 0.035, 0.05 })

body:on("head")
body:within({ at = { 0.03, 0, 1.82 }, scale = 1.1 }, function()
  body:ball("enamel", { 0, 0, 0 }, { 0.115, 0.1, 0.145 })
  body:limb("enamel", { 0.03, 0, -0.04 }, { 0.09, 0, -0.14 }, 0.07, 0.02)
  body:box("hollow", { 0.09, 0, 0.01 }, { 0.06, 0.12, 0.032 }).role = "coat"
  body:box("cyan_glow", { 0.095, 0, 0.01 }, { 0.024, 0.062, 0.014 })
  body:box("cyan_glow", { 0.11, 0, -0.035 }, { 0.014, 0.012, 0.05 })
  body:blade("gold", { 0.04, 0, 0.17 }, { 0.08, 0.025, 0.12 })
  body:bone("halo", "head", { -0.12, 0, 0.1 })
  body:ring("gold_glow", { -0.14, 0, 0.12 }, 0.26, 0.022, { 0, 70, 0 })
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("mail", JOINTS.shoulder, JOINTS.elbow, 0.05)
  body:ball("enamel", { 0, 0.28, 1.6 }, { 0.125, 0.135, 0.09 }, { -20, 0, 0 })
  body:ring("gold", { 0, 0.275, 1.575 }, { 0.12, 0.13, 1 }, 0.02, { -20, 0, 0 })
  body:ball("enamel", { -0.02, 0.32, 1.48 }, { 0.085, 0.07, 0.1 })
  body:on("forearm_" .. side)
  arms.sleeve(body, "enamel", "gold", JOINTS.elbow, JOINTS.hand, 0.07)
  body:on("hand_" .. side)
  body:ball("gold", JOINTS.hand, { 0.07, 0.055, 0.06 })
  body:on("thigh_" .. side)
  body:limb("mail", JOINTS.hip, JOINTS.knee, 0.075, 0.05)
  body:ball("enamel", { 0.04, 0.15, 0.92 }, { 0.11, 0.085, 0.22 }, { 10, -10, 0 })
  body:blade("gold", { 0, 0.2, 0.98 }, { 0.1, 0.03, 0.17 }, { -158, 0, 0 })
  body:on("shin_" .. side)
  arms.sleeve(body, "enamel", "gold", vector.mix(JOINTS.knee, JOINTS.foot, 0.1), JOINTS.foot, 0.075)
  body:blade("gold", { 0.15, 0.14, 0.64 }, { 0.04, 0.06, 0.11 }, { 0, 12, 0 })
  body:on("foot_" .. side)
  body:limb("gold", { -0.02, 0.15, 0.06 }, { 0.22, 0.15, 0.02 }, 0.06, 0.018)

  body:bone("wing_" .. side, "chest", WING_ROOT)
  body:within({ at = WING_ROOT, turn = { 0, 0, 24 } }, function()
    body:curve("gold", { 0, 0, 0 }, { 0, 0.2, 0.02 }, { 0, 0.3, 0.26 }, 0.04, 0.03)
    for feather = 0, 4 do
      local at = { 0, 0.3 - feather * 0.04, 0.24 - feather * 0.06 }
      body:within({ at = at, turn = { -36 - feather * 24, 0, 0 } }, function()
        local half = 0.24 - feather * 0.02
        body:blade(feather % 2 == 0 and "gold" or "enamel", { 0, 0, half * 0.9 }, { 0.02, 0.06, half })
      end)
    end
  end)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  -- The blade is turned outwards, so that it shows from the front as well as from the side.
  body:within({ at = { 0, 0, 0.86 }, turn = { 0, 0, 62 }, scale = 1.2 }, function()
    body:ball("gold", { 0.1, 0, 0 }, { 0.26, 0.03, 0.27 })
    body:ball("enamel", { 0.42, 0, 0 }, { 0.2, 0.1, 0.5 }).role = "coat"
    for _, z in ipairs({ -0.24, 0.24 }) do
      body:ball("gold", { 0, 0, z }, { 0.19, 0.2, 0.18 }).role = "carve"
    end
    body:curve("enamel", { -0.08, 0, 0 }, { -0.2, 0, 0.02 }, { -0.25, 0, -0.1 }, 0.045, 0.006)
  end)
  body:limb("mail", { 0, 0, -0.95 }, { 0, 0, 0.6 }, 0.025)
  body:limb("gold", { 0, 0, 0.58 }, { 0, 0, 1.14 }, 0.036)
  body:limb("gold", { 0, 0, -0.85 }, { 0, 0, -1.05 }, 0.04, 0.008)
  body:blade("enamel", { 0, 0, 1.32 }, { 0.04, 0.055, 0.22 })
end)

---@param lift number Degrees that the wings rise.
---@param pose? art.Pose The rest of the body.
---@return art.Pose
local function wings(lift, pose)
  return motion.with({ wing_right = { turn = { lift, 0, 0 } }, wing_left = { turn = { -lift, 0, 0 } } }, pose)
end

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { seconds = 3.4, depth = 0.8, sway = 0.5, look = 20 })
motion.layer(clips.idle, function(time)
  return wings(7 * motion.wave(time), { halo = { shift = { 0, 0, 0.02 * motion.wave(time - 0.2) } } })
end)
motion.layer(clips.walk, function(time)
  return wings(6 * motion.wave(2 * time))
end)
local wind_up, blow, follow_through = biped.slash_poses()
clips.attack = biped.strike(figure, wings(16, wind_up), wings(-14, blow), wings(-20, follow_through))
clips.cast = biped.release(
  figure,
  wings(-26, {
    hips = { shift = { -0.04, 0, -0.14 } },
    chest = { turn = { 0, 14, 10 } },
    head = { turn = { 0, 18, 0 } },
    halo = { scale = 0.75 },
    hand_right = { reach = { 0.55, 0.1, -0.4 } },
    hand_left = { reach = { 0.4, 0.3, -0.2 } },
  }),
  wings(24, {
    chest = { turn = { 0, -10, 10 } },
    head = { turn = { 0, -10, -10 } },
    halo = { scale = 1.6 },
    hand_right = { reach = { 0.3, 0.45, 0.7 }, turn = { -6, 10, 0 } },
    hand_left = { reach = { 0.92, -0.15, 0.1 }, turn = { 0, -50, 0 } },
  })
)
clips.death = biped.death(figure, {
  hand_right = { reach = { 0.1, 0.75, -0.05 }, turn = { -90, 0, -75 } },
  wing_right = { turn = { -10, 0, -30 } },
  wing_left = { turn = { 10, 0, 30 } },
})
clips.death.seconds = 0.9
biped.hide_on_death(body, "halo")

local raised = biped.coiled({
  chest = { turn = { 0, -20, 6 } },
  hand_right = { reach = { 0.1, 0, 0.9 }, turn = { 0, -50, 0 } },
  hand_left = { reach = { 0.3, 0.45, 0.7 } },
})
local down = biped.lunging({
  chest = { turn = { 0, 32, 0 } },
  head = { turn = { 0, -26, 8 } },
  hand_right = { reach = { 0.65, -0.2, -0.6 }, turn = { 12, 108, -6 } },
  hand_left = { reach = { 0.3, 0.45, -0.55 } },
})
local sunk = motion.with(down, {
  hips = { shift = { 0.2, 0, -0.25 }, turn = { 0, 0, -10 } },
  hand_right = { reach = { 0.62, -0.2, -0.6 }, turn = { 12, 103, -6 } },
})
body.model.gestures = { slam = biped.strike(figure, wings(26, raised), wings(-16, down), wings(-24, sunk)) }

exile.define.model("gilded_sentinel", body.model)
