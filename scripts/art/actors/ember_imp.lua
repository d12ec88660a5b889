-- A small, pot-bellied imp with horns, a flame for hair and a forked tail.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.68 },
  neck = { 0.1, 0, 1.22 },
  shoulder = { 0.04, 0.24, 1.14 },
  elbow = { -0.08, 0.48, 0.92 },
  hand = { 0.22, 0.56, 0.78 },
  hip = { 0, 0.16, 0.66 },
  knee = { 0.22, 0.28, 0.42 },
  foot = { -0.04, 0.24, 0.08 },
}
local FORK = { -0.82, 0.2, 1.12 }

local body = actor.new({
  scale = 0.52,
  materials = {
    skin = {
      color = "#dc4830",
      stain = "#a02824",
      grain = { 3, 3, 3 },
      bump = 0.06,
      gloss = 0.6,
      blend = 0.04,
    },
    paunch = {
      color = "#f8b060",
      stain = "#e8803c",
      grain = { 3, 3, 8 },
      bump = 0.05,
      gloss = 0.6,
      glow = 0.15,
    },
    soot = { color = "#60444c", stain = "#382430", bump = 0.1, gloss = 0.7 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.38, lift = 0.26, contact = 0.34, sway = 7 }, {
  chest = { turn = { 0, 6, -4 } },
  head = { turn = { 0, -16, -4 } },
  hand_right = { reach = { 0.45, 0.6, -0.3 }, turn = { 0, -10, 20 } },
  hand_left = { reach = { 0.45, -0.6, -0.3 }, turn = { 0, -10, -20 } },
})

body:on("hips")
body:ball("skin", { -0.03, 0, 0.68 }, { 0.2, 0.23, 0.15 })
body:bone("tail", "hips", { -0.16, 0, 0.66 })
body:curve("skin", { -0.16, 0, 0.66 }, { -0.95, 0.05, 0.36 }, FORK, 0.07, 0.04)
body:within({ at = FORK, turn = { -10, 10, 40 } }, function()
  body:both_sides(function()
    body:blade("paunch", { 0, 0.1, 0.16 }, { 0.045, 0.075, 0.24 }, { -30, 0, 0 })
  end)
end)

body:on("chest")
body:ball("skin", { 0.1, 0, 0.82 }, { 0.33, 0.31, 0.29 })
body:ball("skin", { 0.04, 0, 1.1 }, { 0.17, 0.24, 0.15 })
body:ball("paunch", { 0.36, 0, 0.83 }, { 0.2, 0.23, 0.24 }).role = "coat"
body:ball("soot", { 0.43, 0, 0.8 }, 0.03).role = "coat"
for spine = 0, 2 do
  local z = 1.16 - spine * 0.15
  body:limb("soot", { -0.08 - spine * 0.04, 0, z }, { -0.3 - spine * 0.04, 0, z + 0.1 }, 0.06, 0.008)
end

body:on("head")
body:within({ at = { 0.16, 0, 1.46 } }, function()
  body:ball("skin", { 0, 0, 0 }, { 0.26, 0.3, 0.24 })
  body:limb("skin", { 0.08, 0, -0.1 }, { 0.2, 0, -0.24 }, 0.14, 0.04)
  body:ball("hollow", { 0.25, 0, -0.09 }, { 0.13, 0.2, 0.058 }).role = "carve"
  body:limb("skin", { 0.23, 0, 0.04 }, { 0.36, 0, 0.01 }, 0.045, 0.015)
  body:both_sides(function()
    body:ball("hollow", { 0.21, 0.125, 0.07 }, { 0.1, 0.115, 0.075 }, { 24, 0, 0 }).role = "coat"
    body:ball("gold_glow", { 0.205, 0.125, 0.07 }, { 0.045, 0.075, 0.045 }, { 24, 0, 20 })
    body:curve("bone", { 0.06, 0.18, 0.15 }, { 0.08, 0.46, 0.24 }, { 0.1, 0.36, 0.56 }, 0.085, 0.01)
    body:blade("skin", { -0.04, 0.43, 0.02 }, { 0.035, 0.11, 0.22 }, { -80, 0, 12 })
    body:limb("bone", { 0.235, 0.05, -0.04 }, { 0.245, 0.05, -0.12 }, 0.028, 0.006)
    body:limb("bone", { 0.19, 0.14, -0.04 }, { 0.2, 0.14, -0.14 }, 0.03, 0.006)
  end)
  body:bone("hair", "head", { -0.02, 0, 0.18 })
  body:ball("ember_glow", { -0.03, 0, 0.18 }, { 0.17, 0.15, 0.1 })
  body:ball("fire", { -0.06, 0, 0.5 }, { 0.3, 0.3, 0.5 }, { 0, -8, 0 }).role = "flame"
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("skin", JOINTS.shoulder, JOINTS.elbow, 0.075, 0.05)
  body:on("forearm_" .. side)
  body:limb("skin", JOINTS.elbow, JOINTS.hand, 0.055, 0.07)
  body:on("hand_" .. side)
  body:ball("skin", JOINTS.hand, 0.09)
  anatomy.claws(body, "soot", JOINTS.hand, 0.28, 0.5)
  body:on("thigh_" .. side)
  body:limb("skin", JOINTS.hip, JOINTS.knee, 0.125, 0.07)
  body:on("shin_" .. side)
  body:limb("soot", JOINTS.knee, JOINTS.foot, 0.07, 0.05)
  body:on("foot_" .. side)
  anatomy.claws(body, "soot", JOINTS.foot, 0.28, 0.22)
end)

-- The ball of fire waits inside the belly, since a bone shows unless a pose hides it.
body:bone("ember", "chest", { 0.1, 0, 0.82 })
body:ball("ember_glow", { 0.1, 0, 0.82 }, 0.16)

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { seconds = 1.4, breaths = 2, depth = 2, sway = 2, look = 18, tilt = 16 })
for _, clip in ipairs({ clips.idle, clips.walk }) do
  motion.layer(clip, function(time)
    return { tail = { turn = { 10 * motion.wave(time - 0.15), 0, 24 * motion.wave(time) } } }
  end)
end
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 0, -18, 24 } },
    hand_right = { reach = { -0.2, 0.7, 0.6 }, turn = { 0, -80, 0 } },
    tail = { turn = { 0, -20, 0 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 20, -20 } },
    head = { turn = { 0, -26, 18 } },
    hand_right = { reach = { 0.95, 0.1, 0 }, turn = { 0, -10, 0 } },
    tail = { turn = { 0, 25, 20 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 28, -40 } },
    head = { turn = { 0, -26, 30 } },
    hand_right = { reach = { 0.6, -0.45, -0.5 }, turn = { 0, 30, -50 } },
    tail = { turn = { 0, 30, 35 } },
  })
)
clips.cast = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 0, -22, 0 } },
    hair = { scale = 1.5 },
    ember = { shift = { 0.48, 0, 0.3 }, scale = 1.2 },
    hand_right = { reach = { 0.6, 0.1, 0.25 }, turn = { 0, -40, -30 } },
    hand_left = { reach = { 0.6, -0.1, 0.25 }, turn = { 0, -40, 30 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 16, 0 } },
    head = { turn = { 0, -26, 8 } },
    hair = { scale = 1.2 },
    ember = { shift = { 0.75, 0, 0.5 }, scale = 1.4 },
    hand_right = { reach = { 0.95, 0, 0.05 }, turn = { 0, -50, 0 } },
    hand_left = { reach = { 0.95, 0, 0.05 }, turn = { 0, -50, 0 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 24, 0 } },
    head = { turn = { 0, -28, 8 } },
    hair = { scale = 0.8 },
    hand_right = { reach = { 0.7, 0.55, -0.2 } },
    hand_left = { reach = { 0.7, -0.55, -0.2 } },
  })
)
for _, key in ipairs(assert(clips.cast.keys)) do
  if key.time > 0.51 then
    key.bones.ember = { scale = 0 }
  end
end
clips.death = biped.death(figure, {
  root = { shift = { -0.8, 0, 0.24 }, turn = { 0, 90, 0 } },
  tail = { turn = { 80, -108, 0 } },
})
biped.hide_on_death(body, "hair")

exile.define.model("ember_imp", body.model)
