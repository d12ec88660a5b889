-- A bloated, blue sailor, hung with nets and weed, who carries a long barbed harpoon.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.76 },
  neck = { 0.14, 0, 1.46 },
  shoulder = { 0.04, 0.35, 1.36 },
  elbow = { -0.06, 0.54, 1.06 },
  hand = { 0.24, 0.58, 0.9 },
  hip = { 0, 0.16, 0.74 },
  knee = { 0.13, 0.23, 0.42 },
  foot = { -0.01, 0.24, 0.08 },
}

local dice = Dice.new(33)
local body = actor.new({
  scale = 0.88,
  materials = {
    skin = {
      color = "#78a4bc",
      stain = "#4c5c8c",
      grain = { 4, 4, 4 },
      bump = 0.1,
      gloss = 0.9,
      blend = 0.05,
    },
    serge = { color = "#344060", stain = "#222840", bump = 0.1, gloss = 0.3 },
    linen = { color = "#d8d4c0", stain = "#94a088", bump = 0.1 },
    net = { color = "#c8a868", stain = "#8c7444", bump = 0.1, gloss = 0 },
    weed = { color = "#4c8c38", stain = "#28542c", bump = 0.2, gloss = 0.8, vary = 0.3 },
    cork = { color = "#dc6c34", stain = "#9c4424", bump = 0.1 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.26, lift = 0.1, contact = 0.5, sway = 9 }, {
  head = { turn = { 10, -8, -4 } },
  hand_right = { reach = { 0.42, 0.45, -0.5 }, turn = { -16, 0, 0 } },
  hand_left = { reach = { 0.15, -0.35, -0.85 }, turn = { 0, 40, 0 } },
})

---A strand of weed that hangs from a point.
---@param at art.Vector
---@param length number
local function weed(at, length)
  local via = vector.add(at, { dice:between(-0.06, 0.06), dice:between(-0.07, 0.07), -length / 2 })
  body:curve("weed", at, via, vector.add(at, { 0, 0, -length }), 0.042, 0.012)
end

body:on("hips")
body:ball("serge", { 0, 0, 0.74 }, { 0.25, 0.29, 0.16 })

body:on("chest")
body:ball("skin", { 0.1, 0, 0.99 }, { 0.36, 0.35, 0.3 })
body:ball("skin", { 0.03, 0, 1.28 }, { 0.26, 0.35, 0.22 })
body:box("linen", { 0, 0, 1.34 }, { 0.5, 0.5, 0.2 }, { 0, -14, 0 }).role = "coat"
for stripe = 0, 2 do
  body:box("cloth", { 0, 0, 1.17 + stripe * 0.11 }, { 0.5, 0.5, 0.026 }, { 0, -14, 0 }).role = "coat"
end
body:ball("serge", { 0.46, 0, 0.97 }, 0.028).role = "coat"
weed({ 0.3, 0.2, 1.3 }, 0.3)
weed({ 0.05, 0.38, 0.95 }, 0.42)

---A knot of the net, which falls from the left shoulder and fans out round that side.
---@param column number
---@param row number
---@return art.Vector
local function knot(column, row)
  local radius = ({ 0.3, 0.39, 0.44, 0.45, 0.46 })[row + 1]
  local at = vector.around(-88 + (column - 2) * (30 + row * 3), radius, 1.44 - row * 0.23)
  return vector.add(at, { 0.05, 0, 0 })
end

for row = 0, 3 do
  for column = row % 2 / 2, 4 do
    body:limb("net", knot(column, row), knot(column - 0.5, row + 1), 0.016)
    body:limb("net", knot(column, row), knot(column + 0.5, row + 1), 0.016)
  end
end
for column = 0, 4 do
  body:ball("cork", knot(column, 4), { 0.055, 0.055, 0.07 })
end

body:on("head")
body:within({ at = { 0.22, 0, 1.6 }, scale = 1.2 }, function()
  body:ball("skin", { 0, 0, 0.01 }, { 0.14, 0.135, 0.14 })
  body:ball("skin", { 0.03, 0, -0.12 }, { 0.13, 0.14, 0.11 })
  body:box("hollow", { 0.15, 0, -0.11 }, { 0.07, 0.075, 0.045 }, { 10, 0, 0 }, 0.025).role = "carve"
  for tooth = -1, 1 do
    body:limb("bone", { 0.135, tooth * 0.042, -0.06 }, { 0.14, tooth * 0.042, -0.105 }, 0.016, 0.008)
  end
  body:both_sides(function()
    body:ball("hollow", { 0.12, 0.06, 0.015 }, { 0.06, 0.058, 0.042 }, { 18, 0, 0 }).role = "coat"
    body:ball("cyan_glow", { 0.128, 0.06, 0.006 }, { 0.026, 0.032, 0.024 })
    body:limb("skin", { 0.14, 0.015, 0.035 }, { 0.1, 0.105, 0.065 }, 0.02)
    weed({ -0.02, 0.15, 0.06 }, 0.3)
  end)
  -- The hat is pushed back, or its brim would hide the face from above.
  body:within({ at = { -0.04, 0, 0.13 }, turn = { 0, -20, 0 } }, function()
    body:ball("serge", { 0, 0, 0.02 }, { 0.14, 0.14, 0.11 })
    body:around(3, function()
      local from, to = vector.around(0, 0.27, 0), vector.around(120, 0.27, 0)
      body:sheet("serge", from, to, { 0, 0, 0 })
      body:curve("serge", from, vector.around(60, 0.13, 0.07), to, 0.036)
      body:curve(
        "net",
        vector.add(from, { 0, 0, 0.025 }),
        vector.around(60, 0.14, 0.14),
        vector.add(to, { 0, 0, 0.025 }),
        0.015
      )
    end)
  end)
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("skin", JOINTS.shoulder, JOINTS.elbow, 0.13, 0.09)
  body:on("forearm_" .. side)
  body:limb("skin", JOINTS.elbow, JOINTS.hand, 0.105, 0.08)
  weed(vector.mix(JOINTS.elbow, JOINTS.hand, 0.4), 0.38)
  body:on("hand_" .. side)
  body:ball("skin", JOINTS.hand, { 0.12, 0.095, 0.1 })
  body:on("thigh_" .. side)
  body:limb("serge", JOINTS.hip, JOINTS.knee, 0.16, 0.13)
  body:on("shin_" .. side)
  body:limb("skin", JOINTS.knee, JOINTS.foot, 0.105, 0.08)
  body:on("foot_" .. side)
  body:ball("skin", { 0.07, 0.24, 0.055 }, { 0.17, 0.1, 0.065 })
end)

body:bone("harpoon", "hand_right", JOINTS.hand)
body:within({ at = vector.add(JOINTS.hand, { 0.03, 0, 0 }) }, function()
  body:limb("timber", { 0, 0, -0.85 }, { 0, 0, 0.62 }, 0.034)
  body:limb("net", { 0, 0, 0.46 }, { 0, 0, 0.6 }, 0.05)
  body:limb("steel", { 0, 0, 0.6 }, { 0, 0, 1.35 }, 0.028)
  body:within({ at = { 0, 0, -0.06 }, turn = { 0, 0, -20 }, scale = 1.22 }, function()
    body:blade("edge", { 0, 0, 1.2 }, { 0.035, 0.09, 0.19 })
    body:both_sides(function()
      body:limb("edge", { 0, 0.02, 1.16 }, { 0, 0.17, 0.92 }, 0.04, 0.006)
      body:limb("edge", { 0, 0, 0.92 }, { 0, 0.13, 0.73 }, 0.032, 0.006)
    end)
  end)
  weed({ 0.04, 0.02, 0.6 }, 0.3)
end)

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { seconds = 3.2, depth = 1.4, sway = 2, look = 8, tilt = 14 })
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 0, -6, 34 } },
    head = { turn = { 0, 0, -40 } },
    hand_right = { reach = { -0.5, 0.45, -0.4 }, turn = { 0, 82, -8 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 14, -20 } },
    head = { turn = { 0, -12, 24 } },
    hand_right = { reach = { 0.85, 0.05, -0.3 }, turn = { 0, 92, -10 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 20, -26 } },
    head = { turn = { 0, -14, 28 } },
    hand_right = { reach = { 0.88, 0, -0.36 }, turn = { 0, 97, -12 } },
  })
)
clips.cast = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 6, -18, 38 } },
    head = { turn = { 0, 10, -46 } },
    hand_right = { reach = { -0.55, 0.4, 0.6 }, turn = { 0, 74, -4 } },
    hand_left = { reach = { 0.85, -0.1, 0.1 } },
  }),
  biped.lunging({
    chest = { turn = { 0, 14, -18 } },
    head = { turn = { 0, -12, 22 } },
    hand_right = { reach = { 0.85, 0.1, 0.35 }, turn = { 0, 88, -4 } },
  }),
  biped.lunging({
    chest = { turn = { -6, 30, -34 } },
    head = { turn = { 0, -22, 34 } },
    hand_right = { reach = { 0.6, -0.2, -0.65 }, turn = { 0, 70, 0 } },
  })
)
-- The hand is empty while the thrown harpoon flies.
motion.layer(clips.cast, function(time)
  return { harpoon = { scale = time > 0.51 and time < 0.94 and 0 or 1 } }
end)
clips.death = biped.death(figure, {
  root = { shift = { -0.8, 0, 0.24 }, turn = { 0, 90, 0 } },
  hand_right = { reach = { 0.3, 0.75, -0.25 }, turn = { -90, 0, -70 } },
})
clips.death.seconds = 0.9

exile.define.model("drowned_one", body.model)
