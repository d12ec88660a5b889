-- A stooped corpse with a candle on its helmet, a pick in its hand and a keg of powder on its back.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, with = vector.add, vector.mix, motion.with

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.06, 0, 0.82 },
  neck = { 0.26, 0, 1.33 },
  shoulder = { 0.13, 0.28, 1.27 },
  elbow = { 0.02, 0.43, 0.99 },
  hand = { 0.28, 0.46, 0.78 },
  hip = { -0.06, 0.13, 0.8 },
  knee = { 0.13, 0.2, 0.46 },
  foot = { -0.04, 0.21, 0.09 },
}

local dice = Dice.new(26)
local body = actor.new({
  scale = 0.86,
  materials = {
    flesh = { color = "#a8b4a0", stain = "#6c7470", bump = 0.15, gloss = 0.3, blend = 0.035 },
    pallor = { color = "#c4ccb0", stain = "#8c9480", bump = 0.1, gloss = 0.3 },
    drill = { color = "#4c5c74", stain = "#303c50", grain = { 6, 6, 3 }, bump = 0.2, gloss = 0, vary = 0.2 },
    brass = { color = "#d0a040", stain = "#7c5c2c", stained = 0.3, bump = 0.08, gloss = 0.8, metal = 0.5 },
    stave = { color = "#b84c2c", stain = "#74301c", grain = { 18, 2, 18 }, bump = 0.3, gloss = 0.2 },
    haft = { color = "#94704a", stain = "#60482e", bump = 0.05, gloss = 0.3 },
    wax = { color = "#fff0c8", bump = 0, gloss = 0.3, glow = 0.25 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.27, lift = 0.1, contact = 0.5, sway = 9 }, {
  chest = { turn = { 4, 2, -4 } },
  head = { turn = { -8, -6, -4 } },
  hand_right = { reach = { 0.3, 0.38, -0.68 }, turn = { -20, 12, 30 } },
  hand_left = { reach = { 0.25, -0.22, -0.88 }, turn = { 0, 30, 0 } },
})

body:on("hips")
body:ball("drill", JOINTS.hips, { 0.16, 0.21, 0.15 })
body:ring("leather", { -0.04, 0, 0.89 }, { 0.15, 0.19, 1 }, 0.035, { 0, 14, 0 })
body:within({ at = { -0.05, 0, 0.86 } }, function()
  anatomy.tatters(body, "leather", dice, 0.18, 0.24)
end)

body:on("chest")
body:limb("flesh", JOINTS.hips, { 0.06, 0, 1.12 }, 0.12, 0.15)
body:ball("flesh", { 0.09, 0, 1.21 }, { 0.18, 0.25, 0.19 }, { 0, 30, 0 })
body:ball("sinew", { 0.22, 0, 1.06 }, { 0.12, 0.13, 0.13 }).role = "coat"
body:both_sides(function()
  body:curve("leather", { -0.1, 0.17, 1.34 }, { 0.44, 0.22, 1.5 }, { 0.08, 0.13, 0.9 }, 0.03)
  for rib = 0, 1 do
    local x, z = 0.245 - rib * 0.04, 1.11 - rib * 0.07
    body:limb("bone", { x, 0.02, z }, { x - 0.05, 0.12, z }, 0.018)
  end
end)

-- The keg lies across the shoulders, so that both ends show from the front.
body:bone("keg", "chest", { -0.24, 0, 1.38 })
body:within({ at = { -0.24, 0, 1.38 }, turn = { 8, 0, 0 } }, function()
  body:both_sides(function()
    body:cylinder("stave", { 0, 0.19, 0 }, { 0.3, 0.3, 0.19 }, { -90, 0, 0 }).taper = 0.8
    body:cylinder("haft", { 0, 0.375, 0 }, { 0.21, 0.21, 0.015 }, { -90, 0, 0 })
    body:ring("iron", { 0, 0.14, 0 }, 0.275, 0.026, { 90, 0, 0 })
    body:ring("iron", { 0, 0.36, 0 }, 0.235, 0.028, { 90, 0, 0 })
    for _, lean in ipairs({ -0.1, 0.1 }) do
      body:limb("hollow", { lean, 0.385, -0.1 }, { -lean, 0.385, 0.1 }, 0.024)
    end
  end)
  body:curve("rope", { -0.1, 0, 0.26 }, { -0.16, 0, 0.5 }, { -0.3, 0.08, 0.42 }, 0.02)
end)

body:on("head")
body:limb("flesh", { 0.16, 0, 1.28 }, { 0.34, 0, 1.37 }, 0.075)
body:within({ at = { 0.4, 0, 1.4 }, turn = { 0, -10, 0 }, scale = 1.4 }, function()
  anatomy.skull(body, "pallor", "gold_glow")
  body:limb("flesh", { 0.02, 0, -0.1 }, { 0.07, 0.01, -0.17 }, 0.045, 0.032)
  body:within({ at = { -0.02, 0, 0.075 }, turn = { 0, -14, 0 } }, function()
    body:ball("brass", { 0, 0, 0.015 }, { 0.12, 0.115, 0.09 })
    body:ball("brass", { -0.015, 0, 0 }, { 0.165, 0.175, 0.02 })
  end)
  body:within({ at = { 0.03, 0, 0.15 }, turn = { 0, 12, 0 } }, function()
    body:ball("wax", { 0, 0, 0.01 }, { 0.055, 0.055, 0.025 })
    body:cylinder("wax", { 0, 0, 0.07 }, { 0.034, 0.034, 0.075 })
    body:bone("candle", "head", { 0, 0, 0.15 })
    body:ball("gold_glow", { 0, 0, 0.18 }, { 0.022, 0.022, 0.04 })
    body:ball("fire", { 0, 0, 0.25 }, { 0.065, 0.065, 0.13 }).role = "flame"
  end)
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  anatomy.muscled_limb(body, "flesh", JOINTS.shoulder, JOINTS.elbow, 0.082)
  body:limb("drill", JOINTS.shoulder, mix(JOINTS.shoulder, JOINTS.elbow, 0.35), 0.105, 0.09)
  body:on("forearm_" .. side)
  anatomy.muscled_limb(body, "flesh", JOINTS.elbow, JOINTS.hand, 0.07)
  body:on("hand_" .. side)
  body:ball("flesh", JOINTS.hand, 0.062)
  anatomy.claws(body, "flesh", JOINTS.hand, 0.15, 0.7)
  body:on("thigh_" .. side)
  body:limb("drill", JOINTS.hip, JOINTS.knee, 0.11, 0.085)
  body:on("shin_" .. side)
  body:limb("flesh", JOINTS.knee, JOINTS.foot, 0.055, 0.045)
  body:limb("leather", mix(JOINTS.knee, JOINTS.foot, 0.55), JOINTS.foot, 0.08, 0.07)
  body:on("foot_" .. side)
  body:box("leather", add(JOINTS.foot, { 0.06, 0, -0.035 }), { 0.15, 0.075, 0.055 }, nil, 0.04)
end)

body:on("hand_right")
body:within({ at = add(JOINTS.hand, { 0.04, 0, 0 }) }, function()
  body:limb("haft", { 0, 0, -0.22 }, { 0, 0, 0.82 }, 0.03, 0.038)
  body:box("iron", { 0, 0, 0.74 }, { 0.07, 0.055, 0.07 }, nil, 0.015)
  body:curve("steel", { 0, 0, 0.75 }, { 0.28, 0, 0.76 }, { 0.47, 0, 0.56 }, 0.06, 0.008)
  body:curve("steel", { 0, 0, 0.75 }, { -0.22, 0, 0.76 }, { -0.38, 0, 0.62 }, 0.06, 0.012)
end)

body:within({ at = { JOINTS.hand[1] + 0.1, -JOINTS.hand[2], JOINTS.hand[3] - 0.06 } }, function()
  body:bone("charge", "hand_left", { 0, 0, 0 })
  body:ball("iron", { 0, 0, 0 }, 0.13)
  body:ball("ember_glow", { 0.16, 0, 0.02 }, 0.05)
end)

local clips = assert(body.model.clips)
local hewing = biped.lunging({
  chest = { turn = { 0, 20, -14 } },
  head = { turn = { 0, -22, 18 } },
  hand_right = { reach = { 0.8, -0.1, -0.4 }, turn = { 0, 88, -8 } },
  hand_left = { reach = { -0.3, -0.5, -0.6 } },
})
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 8, -24, 16 } },
    head = { turn = { 0, 14, -28 } },
    hand_right = { reach = { 0.05, 0.5, 0.78 }, turn = { -12, -42, 0 } },
    hand_left = { reach = { 0.65, -0.3, -0.3 } },
  }),
  hewing,
  with(hewing, {
    chest = { turn = { 0, 30, -20 } },
    keg = { shift = { 0, 0, 0.06 } },
    hand_right = { reach = { 0.66, -0.15, -0.6 }, turn = { 0, 98, -8 } },
  })
)

-- The left hand takes a charge from the keg and lobs it overarm.
local thrown = biped.lunging({
  chest = { turn = { 0, 8, 30 } },
  head = { turn = { 0, -14, -18 } },
  hand_left = { reach = { 0.85, -0.1, 0.45 }, turn = { 0, -30, 0 } },
  hand_right = { reach = { -0.1, 0.5, -0.6 }, turn = { -40, 30, 10 } },
})
clips.cast = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { -8, -22, -40 } },
    head = { turn = { 0, 10, 24 } },
    hand_left = { reach = { -0.3, -0.55, 0.7 }, turn = { 0, -120, 0 } },
  }),
  thrown,
  with(thrown, {
    chest = { turn = { 4, 22, 42 } },
    hand_left = { reach = { 0.7, 0.25, -0.55 }, turn = { 0, 40, 20 } },
  })
)
clips.death = biped.death(figure, {
  keg = { shift = { 0.24, -0.66, -0.3 }, turn = { 60, 0, 0 } },
  hand_right = { reach = { 0.3, 0.7, -0.1 }, turn = { -90, 0, -50 } },
})
biped.hide_on_death(body, "candle")
clips.idle = biped.idle(figure, { seconds = 2.4, depth = 1.6, sway = 1.6, look = 10, tilt = 14 })

-- The charge shows only until it is thrown.
for name, clip in pairs(clips) do
  motion.layer(clip, function(time)
    return { charge = { scale = name == "cast" and time > 0.1 and time < 0.49 and 1 or 0 } }
  end)
end

exile.define.model("dead_miner", body.model)
