-- A tall, thin woman of birch bark, crowned with branches, who weeps red sap.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local vector = require("art.kit.vector")

local add = vector.add

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 1.14 },
  neck = { 0.04, 0, 1.76 },
  shoulder = { 0, 0.2, 1.66 },
  elbow = { -0.1, 0.32, 1.3 },
  hand = { 0.12, 0.42, 0.98 },
  hip = { 0, 0.09, 1.1 },
  knee = { 0.11, 0.11, 0.62 },
  foot = { -0.02, 0.12, 0.09 },
}

local dice = Dice.new(25)
local body = actor.new({
  scale = 0.84,
  materials = {
    birch = {
      color = "#e4dccc",
      stain = "#6c6058",
      stained = 0.24,
      grain = { 4, 4, 18 },
      bump = 0.15,
      gloss = 0.2,
      blend = 0.035,
    },
    face = { color = "#f0e8dc", bump = 0, gloss = 0.3, blend = 0.03 },
    twig = { color = "#b4a490", stain = "#74645a", bump = 0.1, gloss = 0.2 },
    peel = {
      color = "#a09484",
      stain = "#544840",
      grain = { 14, 14, 2 },
      bump = 0.3,
      gloss = 0.1,
      vary = 0.35,
    },
    hair = { color = "#6c2828", stain = "#40181c", bump = 0.2, gloss = 0.2, vary = 0.3 },
    leaf = { color = "#c83828", stain = "#902020", bump = 0, gloss = 0.3, vary = 0.4 },
    sap = { color = "#ff2028", bump = 0, gloss = 1, glow = 0.8 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.34, lift = 0.13, contact = 0.5, sway = 5 }, {
  hips = { shift = { 0, 0.03, -0.02 }, turn = { 4, 0, 6 } },
  chest = { turn = { -8, 0, -4 } },
  head = { turn = { 9, -6, -2 } },
  hand_right = { reach = { 0.2, 0.42, -0.8 }, turn = { 14, -14, 0 } },
  hand_left = { reach = { 0.25, -0.42, -0.76 }, turn = { -14, -14, 0 } },
})

body:on("hips")
body:ball("birch", { 0, 0, 1.12 }, { 0.115, 0.16, 0.14 })
-- The skirt of peeling bark is open at the front, where the legs swing.
for strip = 0, 8 do
  body:within({ turn = { 0, 0, 56 + strip * 31 } }, function()
    local half = dice:between(0.3, 0.38) + 0.035 * (4 - math.abs(strip - 4))
    body:blade("peel", { 0.13 + half * 0.24, 0, 1.18 - half }, { 0.025, 0.085, half }, { 0, 166, 0 })
    body:blade("leaf", { 0.17, 0, 1.1 }, { 0.02, 0.055, 0.12 }, { dice:between(-20, 20), 146, 0 })
  end)
end

body:on("chest")
body:limb("birch", { 0, 0, 1.2 }, { 0, 0, 1.38 }, 0.085, 0.07)
body:ball("birch", { 0.01, 0, 1.54 }, { 0.105, 0.15, 0.17 })
body:limb("birch", { 0, 0, 1.66 }, { 0.05, 0, 1.86 }, 0.05, 0.04)
body:both_sides(function()
  body:ball("birch", { 0.09, 0.07, 1.54 }, 0.064)
  body:limb("birch", { 0, 0.03, 1.67 }, JOINTS.shoulder, 0.05, 0.055)
  body:curve("twig", JOINTS.shoulder, { -0.02, 0.34, 1.68 }, { -0.05, 0.37, 1.86 }, 0.04, 0.007)
end)
body:curve("sap", { 0.09, 0, 1.66 }, { 0.15, 0.01, 1.5 }, { 0.07, -0.01, 1.3 }, 0.024, 0.01)

body:on("head")
body:within({ at = { 0.07, 0, 1.94 }, turn = { 0, -8, 0 }, scale = 1.35 }, function()
  body:ball("face", { 0, 0, 0.01 }, { 0.09, 0.085, 0.105 })
  body:limb("face", { 0.015, 0, -0.03 }, { 0.05, 0, -0.105 }, 0.06, 0.022)
  body:ball("hollow", { 0.085, 0, -0.072 }, { 0.03, 0.016, 0.02 }).role = "coat"
  body:both_sides(function()
    body:ball("hollow", { 0.08, 0.04, 0.018 }, { 0.036, 0.034, 0.024 }, { -20, 0, 0 }).role = "coat"
    body:ball("sap", { 0.074, 0.04, 0.014 }, 0.016)
    body:curve("sap", { 0.076, 0.042, 0.005 }, { 0.08, 0.05, -0.05 }, { 0.058, 0.04, -0.15 }, 0.012, 0.009)
  end)
  body:ball("hair", { -0.035, 0, 0.035 }, { 0.095, 0.103, 0.105 })
end)

---A branch of the crown, with a fork and a leaf at each end.
---@param turn art.Vector
---@param length number
local function bough(turn, length)
  body:within({ at = { 0.03, 0, 2.02 }, turn = turn, scale = length }, function()
    body:curve("twig", { 0, 0, 0 }, { 0, 0.16, 0.5 }, { 0, -0.08, 1 }, 0.065, 0.018)
    local fork = { dice:between(-0.25, 0.25), 0.28, 0.78 }
    body:curve("twig", { 0, 0.07, 0.42 }, { 0, 0.26, 0.54 }, fork, 0.04, 0.014)
    for _, tip in ipairs({ fork, { 0, -0.08, 1 } }) do
      body:ball("leaf", tip, { 0.04, 0.075, 0.14 }, dice:spread(50, 40, 50))
    end
  end)
end

body:both_sides(function()
  bough({ -16, -28, 0 }, 0.68)
  bough({ -44, 16, -22 }, 0.62)
  bough({ -72, -10, 20 }, 0.58)
end)

body:on("cape")
for lock = -2, 2 do
  local tip = { -0.2, lock * 0.085, 1.2 + 0.1 * math.abs(lock) }
  body:curve("hair", { -0.03, lock * 0.045, 1.95 }, { -0.2, lock * 0.075, 1.74 }, tip, 0.05, 0.012)
end

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("birch", JOINTS.shoulder, JOINTS.elbow, 0.05, 0.036)
  body:on("forearm_" .. side)
  body:limb("birch", JOINTS.elbow, JOINTS.hand, 0.036, 0.05)
  body:limb("twig", JOINTS.elbow, add(JOINTS.elbow, { -0.14, 0.08, 0.1 }), 0.03, 0.006)
  body:on("hand_" .. side)
  for finger = -1, 1 do
    local knuckle = add(JOINTS.hand, { 0.08 + finger * 0.1, 0.1, -0.16 })
    body:curve("twig", JOINTS.hand, knuckle, add(knuckle, { finger * 0.04, -0.08, -0.26 }), 0.036, 0.008)
  end
  body:ball("leaf", add(JOINTS.hand, { 0.08, 0, -0.4 }), { 0.3, 0.2, 0.2 }).role = "coat"
  body:on("thigh_" .. side)
  body:limb("birch", JOINTS.hip, JOINTS.knee, 0.085, 0.046)
  body:on("shin_" .. side)
  body:limb("birch", JOINTS.knee, JOINTS.foot, 0.044, 0.056)
  body:on("foot_" .. side)
  anatomy.claws(body, "twig", JOINTS.foot, 0.22, 0.35)
  body:limb("twig", JOINTS.foot, add(JOINTS.foot, { -0.16, 0.04, -0.08 }), 0.04, 0.008)
end)

local clips = assert(body.model.clips)
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 8, -14, 36 } },
    head = { turn = { 0, 8, -44 } },
    hand_right = { reach = { -0.3, 0.6, 0.6 }, turn = { 20, -170, 0 } },
  }),
  biped.lunging({
    chest = { turn = { -4, 16, -14 } },
    head = { turn = { 0, -14, 20 } },
    hand_right = { reach = { 0.95, 0.05, -0.15 }, turn = { 0, -80, 0 } },
    hand_left = { reach = { -0.4, -0.5, -0.6 }, turn = { -20, 30, 0 } },
  }),
  biped.lunging({
    chest = { turn = { -8, 24, -40 } },
    head = { turn = { 0, -16, 36 } },
    hand_right = { reach = { 0.5, -0.5, -0.6 }, turn = { 0, -40, -60 } },
    hand_left = { reach = { -0.55, -0.4, -0.5 }, turn = { -20, 50, 0 } },
  })
)

-- She sobs into her hands, then flings them wide and wails.
local sobbing = {
  hips = { shift = { -0.08, 0, -0.14 } },
  chest = { turn = { 0, 24, 0 } },
  head = { turn = { 0, 22, 0 } },
  hand_right = { reach = { 0.42, -0.1, -0.25 }, turn = { 0, -160, 0 } },
  hand_left = { reach = { 0.42, 0.1, -0.25 }, turn = { 0, -160, 0 } },
}
local wailing = {
  hips = { shift = { 0.08, 0, -0.02 } },
  chest = { turn = { 0, -18, 0 } },
  head = { turn = { 0, -16, 0 } },
  cape = { turn = { 0, 26, 0 } },
  hand_right = { reach = { 0.2, 0.8, 0.5 }, turn = { 0, -130, 70 } },
  hand_left = { reach = { 0.2, -0.8, 0.5 }, turn = { 0, -130, -70 } },
}
clips.cast = biped.strike(figure, sobbing, wailing, figure:between(sobbing, wailing, 1.05))
clips.death = biped.death(figure, {
  head = { turn = { 0, -8, 20 } },
  hand_right = { reach = { 0.5, 0.7, -0.05 }, turn = { 0, -90, 30 } },
  hand_left = { reach = { -0.5, -0.7, -0.05 }, turn = { 0, -90, -140 } },
})
clips.death.seconds = 0.9
clips.idle = biped.idle(figure, { seconds = 3.6, breaths = 2, depth = 1.2, sway = 2, look = 8, tilt = -16 })

exile.define.model("weeping_dryad", body.model)
