-- A bent witch with hair of pond weed, a crooked staff, and a basket of glowing toadstools on her back.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.1, 0, 0.72 },
  neck = { 0.3, 0, 1.16 },
  shoulder = { 0.16, 0.23, 1.12 },
  elbow = { 0.04, 0.42, 0.88 },
  hand = { 0.38, 0.45, 0.84 },
  hip = { -0.1, 0.11, 0.7 },
  knee = { 0.08, 0.16, 0.42 },
  foot = { -0.04, 0.17, 0.06 },
}

local dice = Dice.new(23)
local body = actor.new({
  scale = 0.86,
  materials = {
    skin = { color = "#c4c498", stain = "#8c9470", bump = 0.1, gloss = 0.4, blend = 0.025 },
    robe = { color = "#6c4878", stain = "#40304c", grain = { 8, 8, 2 }, bump = 0.3, gloss = 0, vary = 0.2 },
    weed = {
      color = "#489058",
      stain = "#285838",
      grain = { 12, 12, 3 },
      bump = 0.1,
      gloss = 0.7,
      vary = 0.45,
    },
    wicker = {
      color = "#c09850",
      stain = "#7c5830",
      grain = { 22, 22, 4 },
      bump = 0.4,
      gloss = 0.1,
      vary = 0.25,
    },
    driftwood = { color = "#74583c", stain = "#483424", bump = 0.2, gloss = 0.3 },
    toadstool = { color = "#b8e838", stain = "#68a820", bump = 0, gloss = 0.6, glow = 0.5 },
    witch_fire = { color = "#f4ffc0", stain = "#68c818" },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.25, lift = 0.1, contact = 0.5, sway = 8 }, {
  hand_right = { reach = { 0.45, 0.5, -0.25 }, turn = { -5, 4, 60 } },
  hand_left = { reach = { 0.55, -0.35, -0.4 }, turn = { 0, 10, 0 } },
})

body:on("hips")
body:cylinder("robe", { -0.08, 0, 0.54 }, { 0.31, 0.31, 0.22 }).taper = 0.6
body:within({ at = { -0.08, 0, 0.44 } }, function()
  anatomy.ruff(body, "robe", dice, 0.22, 0.34)
end)
body:ring("rope", { -0.08, 0, 0.74 }, 0.2, 0.028)

body:on("chest")
body:limb("robe", JOINTS.hips, { 0.08, 0, 1.06 }, 0.18, 0.23)
body:both_sides(function()
  body:curve("rope", { -0.12, 0.14, 1.24 }, { 0.34, 0.24, 1.36 }, { 0.2, 0.17, 0.9 }, 0.024)
end)

body:bone("basket", "chest", { -0.2, 0, 1 })
body:within({ at = { -0.33, 0, 0.92 }, turn = { 0, 14, 0 } }, function()
  body:cylinder("driftwood", { 0, 0, 0.3 }, { 0.17, 0.2, 0.3 }).taper = 1.5
  for course = 0, 6 do
    local radius = 0.17 + course * 0.016
    body:ring("wicker", { 0, 0, 0.03 + course * 0.095 }, { radius, radius * 1.16, 1 }, 0.044)
  end
  for _, cap in ipairs({ { -0.08, 0.14, 0.92, 0.15 }, { 0.06, -0.02, 0.78, 0.1 }, { -0.12, -0.1, 0.8, 0.09 } }) do
    body:limb("bone", { cap[1] / 2, cap[2] / 2, 0.6 }, { cap[1], cap[2], cap[3] }, 0.034)
    body:ball(
      "toadstool",
      { cap[1], cap[2], cap[3] },
      { cap[4], cap[4], cap[4] / 2 },
      { -120 * cap[2], -10, 0 }
    )
  end
  anatomy.long_bone(body, "bone", { 0.02, -0.14, 0.58 }, { 0.02, -0.32, 0.92 }, 0.028)
end)

local FACE = { at = { 0.43, 0, 1.22 }, turn = { 0, -12, 0 }, scale = 1.4 }
body:on("head")
body:limb("skin", { 0.2, 0, 1.12 }, FACE.at, 0.07)
body:within(FACE, function()
  body:ball("skin", { 0, 0, 0 }, { 0.105, 0.095, 0.115 })
  body:curve("skin", { 0.03, 0, -0.07 }, { 0.08, 0, -0.17 }, { 0.14, 0, -0.16 }, 0.055, 0.018)
  body:ball("hollow", { 0.1, 0, -0.082 }, { 0.05, 0.06, 0.022 }).role = "coat"
  body:curve("skin", { 0.09, 0, 0.015 }, { 0.2, 0, 0.02 }, { 0.215, 0, -0.07 }, 0.026, 0.011)
  body:both_sides(function()
    body:ball("hollow", { 0.088, 0.05, 0.025 }, { 0.04, 0.038, 0.03 }, { 20, 0, 0 }).role = "coat"
    body:ball("green_glow", { 0.085, 0.048, 0.024 }, 0.019)
    body:ball("weed", { -0.03, 0.04, 0.065 }, { 0.11, 0.08, 0.07 }, { -30, -14, 0 })
  end)
end)

body:bone("hair", "head", { 0.4, 0, 1.32 })
body:both_sides(function()
  for lock = 0, 4 do
    local yaw = 72 + lock * 20
    local bulge = vector.add(vector.around(yaw, 0.27, 0.06), { 0.41, 0, 1.22 })
    local middle = vector.add(vector.around(yaw, 0.19, -0.22), { 0.43, 0, 1.22 })
    local tip =
      vector.add(middle, { dice:between(-0.04, 0.08), dice:between(-0.03, 0.08), -dice:between(0.3, 0.56) })
    body:curve("weed", { 0.42 - lock * 0.02, 0.04, 1.35 }, bulge, middle, 0.04, 0.046)
    if lock < 3 then
      body:curve("weed", middle, vector.add(middle, { 0, -0.05, -0.2 }), tip, 0.046, 0.01)
    end
  end
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("robe", JOINTS.shoulder, JOINTS.elbow, 0.085, 0.075)
  body:on("forearm_" .. side)
  body:limb("skin", JOINTS.elbow, JOINTS.hand, 0.045, 0.032)
  body:blade("robe", vector.add(JOINTS.elbow, { 0.04, 0, -0.12 }), { 0.1, 0.04, 0.19 }, { 180, 0, 0 })
  body:on("hand_" .. side)
  body:ball("skin", JOINTS.hand, 0.052)
  anatomy.claws(body, "skin", JOINTS.hand, side == "left" and 0.22 or 0.13, 0.6)
  body:on("thigh_" .. side)
  body:limb("robe", JOINTS.hip, JOINTS.knee, 0.1)
  body:on("shin_" .. side)
  body:limb("skin", JOINTS.knee, JOINTS.foot, 0.05, 0.036)
  body:on("foot_" .. side)
  anatomy.claws(body, "skin", JOINTS.foot, 0.2, 0.2)
end)

local STAFF = {
  { 0, 0, -0.9 },
  { -0.05, 0, -0.45 },
  { 0.02, 0, 0.1 },
  { -0.1, 0, 0.36 },
  { 0.12, 0, 0.56 },
  { 0, 0, 0.76 },
}

body:on("hand_right")
body:within({ at = vector.add(JOINTS.hand, { 0.05, 0, 0 }) }, function()
  for knot = 2, #STAFF do
    body:limb("driftwood", STAFF[knot - 1], STAFF[knot], 0.02 + knot * 0.004, 0.027 + knot * 0.004)
  end
  body:within({ at = STAFF[#STAFF] }, function()
    body:around(3, function()
      body:curve("driftwood", { 0, 0, 0 }, { 0.22, 0, 0.1 }, { 0.08, 0, 0.3 }, 0.034, 0.008)
    end)
    body:bone("light", "hand_right", { 0, 0, 0.13 })
    body:ball("green_glow", { 0, 0, 0.13 }, 0.065)
    body:ball("witch_fire", { 0, 0, 0.24 }, { 0.1, 0.1, 0.2 }).role = "flame"
  end)
end)

local clips = assert(body.model.clips)
local raking = biped.lunging({
  chest = { turn = { 0, 10, 22 } },
  head = { turn = { 0, -14, -12 } },
  hand_right = { reach = { 0.1, 0.65, -0.2 }, turn = { -10, 0, 60 } },
  hand_left = { reach = { 0.95, -0.05, -0.05 }, turn = { 0, -15, 10 } },
})
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { -8, -18, -44 } },
    head = { turn = { 0, 12, 26 } },
    hand_left = { reach = { -0.1, -0.6, 0.7 }, turn = { 0, -70, 0 } },
  }),
  raking,
  motion.with(raking, {
    chest = { turn = { 6, 18, 40 } },
    hair = { turn = { 14, -16, 0 } },
    hand_left = { reach = { 0.55, 0.4, -0.6 }, turn = { 0, 40, 50 } },
  })
)
local hexing = biped.lunging({
  chest = { turn = { 0, 2, -10 } },
  head = { turn = { 0, -12, 18 } },
  hair = { turn = { 0, 20, 0 } },
  light = { scale = 2 },
  hand_right = { reach = { 0.85, 0.25, 0.1 }, turn = { 0, 48, 0 } },
  hand_left = { reach = { 0.3, -0.85, 0.2 }, turn = { 0, -50, -40 } },
})
clips.cast = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 0, -28, 0 } },
    head = { turn = { 0, 4, -14 } },
    hair = { turn = { 0, 16, 0 } },
    light = { scale = 1.5 },
    hand_right = { reach = { 0.25, 0.5, 0.75 }, turn = { 0, -16, 20 } },
    hand_left = { reach = { 0.35, -0.6, 0.6 }, turn = { 0, -70, -20 } },
  }),
  hexing,
  motion.with(hexing, { light = { scale = 0.8 }, hair = { turn = { 0, -16, 0 } } })
)
clips.death = biped.death(figure, {
  basket = { shift = { 0.16, -0.4, -0.1 }, turn = { 50, 0, 0 } },
  head = { turn = { 0, -50, 60 } },
  hand_right = { reach = { 0.2, 0.7, -0.1 }, turn = { -90, 0, -70 } },
})
biped.hide_on_death(body, "light")
clips.idle = biped.idle(figure, { seconds = 2.6, breaths = 2, sway = 1.5, look = 12, tilt = 16 })
for _, clip in ipairs({ clips.idle, clips.walk }) do
  motion.layer(clip, function(time)
    return {
      hair = { turn = { 6 * motion.wave(time - 0.2), 4 * motion.wave(2 * time), 0 } },
      basket = { turn = { 4 * motion.wave(time - 0.3), 2 * motion.wave(2 * time - 0.2), 0 } },
    }
  end)
end

exile.define.model("bog_hag", body.model)
