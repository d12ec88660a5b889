-- A massive, high-shouldered boar with sickle tusks and a ridge of red thorns.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")
local vector = require("art.kit.vector")

local add, with = vector.add, motion.with

---@type art.QuadrupedJoints
local JOINTS = {
  body = { 0, 0, 0.66 },
  neck = { 0.42, 0, 0.72 },
  jaw = { 0.6, 0, 0.52 },
  tail = { -0.68, 0, 0.7 },
  legs = {
    front = { { 0.26, 0.23, 0.62 }, { 0.13, 0.26, 0.35 }, { 0.26, 0.25, 0.1 } },
    hind = { { -0.47, 0.17, 0.62 }, { -0.32, 0.22, 0.36 }, { -0.52, 0.21, 0.13 } },
  },
}

---The root of each thorn on the spine, as x and z, and its length.
local RIDGE = {
  { 0.42, 1.02, 0.3 },
  { 0.27, 1.1, 0.48 },
  { 0.1, 1.1, 0.54 },
  { -0.08, 1.04, 0.46 },
  { -0.26, 0.92, 0.38 },
  { -0.42, 0.87, 0.29 },
  { -0.56, 0.82, 0.2 },
}

local dice = Dice.new(24)
local body = actor.new({
  scale = 1.05,
  materials = {
    hide = {
      color = "#8c7460",
      stain = "#584438",
      grain = { 3, 12, 8 },
      bump = 0.35,
      gloss = 0.15,
      blend = 0.07,
    },
    bristle = {
      color = "#403438",
      stain = "#282024",
      grain = { 3, 14, 8 },
      bump = 0.3,
      gloss = 0.2,
      vary = 0.3,
    },
    thorn = { color = "#c82c2c", stain = "#781420", stained = 0.4, bump = 0.05, gloss = 0.7, vary = 0.25 },
    snout = { color = "#c88878", bump = 0.1, gloss = 0.7 },
  },
})
quadruped.rig(
  body,
  JOINTS,
  quadruped.GALLOP,
  { seconds = 3, breaths = 3, look = 9, sniff = 18, gape = 10, wags = 4 }
)

body:on("body")
body:ball("hide", { 0.16, 0, 0.76 }, { 0.42, 0.35, 0.41 })
body:limb("hide", { -0.05, 0, 0.68 }, { -0.44, 0, 0.66 }, 0.3, 0.24)
body:ball("bristle", { 0.05, 0, 1.1 }, { 0.85, 0.27, 0.32 }, { 0, -16, 0 }).role = "coat"
for index, thorn in ipairs(RIDGE) do
  body:within(
    { at = { thorn[1], 0, thorn[2] }, turn = { 0, 14 - index * 6, 0 }, scale = thorn[3] },
    function()
      body:curve("thorn", { 0, 0, 0 }, { 0.08, 0, 0.6 }, { -0.3, 0, 1 }, 0.19, 0.015)
      body:both_sides(function()
        local tip = { -0.4, dice:between(0.7, 0.85), 0.36 }
        body:curve("thorn", { -0.1, 0.28, -0.14 }, { -0.08, 0.6, 0.16 }, tip, 0.15, 0.012)
      end)
    end
  )
end
body:both_sides(function()
  for tuft = 0, 4 do
    body:within({ at = { 0.34, 0, 0.74 }, turn = { -36 - tuft * 24, 0, 0 } }, function()
      body:blade("bristle", { -0.04, 0, 0.36 }, { 0.04, 0.1, dice:between(0.15, 0.21) }, { 0, -58, 0 })
    end)
  end
end)

body:on("tail")
body:curve("hide", JOINTS.tail, { -0.86, 0, 0.76 }, { -0.86, 0, 0.54 }, 0.03, 0.02)
body:blade("bristle", { -0.86, 0, 0.46 }, { 0.05, 0.05, 0.11 }, { 180, 0, 0 })

local FACE = { at = { 0.62, 0, 0.7 }, turn = { 0, 16, 0 }, scale = 1.1 }
body:on("head")
body:within(FACE, function()
  body:ball("hide", { 0, 0, 0 }, { 0.24, 0.21, 0.22 })
  body:limb("hide", { 0.1, 0, -0.01 }, { 0.36, 0, -0.03 }, 0.14, 0.085)
  body:cylinder("snout", { 0.44, 0, -0.02 }, { 0.085, 0.105, 0.03 }, { 0, 72, 0 })
  body:ball("bristle", { 0, 0, 0.2 }, { 0.26, 0.07, 0.12 }).role = "coat"
  body:both_sides(function()
    body:ball("hollow", { 0.47, 0.042, -0.01 }, { 0.04, 0.026, 0.036 }).role = "coat"
    body:ball("hollow", { 0.17, 0.125, 0.1 }, { 0.075, 0.06, 0.055 }).role = "coat"
    body:ball("ember_glow", { 0.17, 0.122, 0.1 }, { 0.04, 0.03, 0.028 })
    body:limb("bristle", { 0.22, 0.07, 0.125 }, { 0.1, 0.16, 0.16 }, 0.024, 0.03)
    body:blade("hide", { -0.04, 0.23, 0.22 }, { 0.035, 0.08, 0.14 }, { -44, -14, 0 })
    body:curve("bone", { 0.26, 0.09, -0.08 }, { 0.5, 0.4, -0.12 }, { 0.5, 0.26, 0.3 }, 0.06, 0.008)
    body:curve("bone", { 0.17, 0.13, -0.07 }, { 0.22, 0.3, -0.06 }, { 0.18, 0.3, 0.1 }, 0.036, 0.006)
  end)
end)
body:on("jaw")
body:within(FACE, function()
  body:limb("bristle", { 0.02, 0, -0.15 }, { 0.33, 0, -0.13 }, 0.1, 0.045)
end)

body:both_sides(function(side)
  for _, pair in ipairs({ "front", "hind" }) do
    local leg = pair .. "_" .. side
    local points = JOINTS.legs[pair]
    local top, knee, ankle = points[1], points[2], points[3]
    body:on("upper_" .. leg)
    body:limb("hide", top, knee, 0.17, 0.09)
    body:on("lower_" .. leg)
    body:limb("hide", knee, ankle, 0.085, 0.058)
    body:on("paw_" .. leg)
    for _, y in ipairs({ -0.03, 0.03 }) do
      body:limb(
        "bristle",
        add(ankle, { 0, y / 2, 0 }),
        { ankle[1] + 0.06, ankle[2] + y * 1.3, 0.03 },
        0.058,
        0.04
      )
    end
  end
end)

local lowered = {
  body = { shift = { -0.18, 0, -0.1 }, turn = { 0, 9, -6 } },
  head = { turn = { -14, 8, -16 } },
  tail = { turn = { 0, 50, 0 } },
}
local goring = {
  body = { shift = { 0.24, 0, 0.02 }, turn = { 0, -8, 4 } },
  head = { turn = { 14, -18, 8 } },
  jaw = { turn = { 0, 22, 0 } },
  paw_front_right = { shift = { 0.4, 0, 0.16 }, turn = { 0, 30, 0 } },
  paw_front_left = { shift = { 0.3, 0, 0 } },
}
local tossing = with(goring, {
  body = { shift = { 0.18, 0, 0.04 }, turn = { 5, -12, 8 } },
  head = { turn = { 28, -38, 18 } },
})

---The head is down and the legs are at full stretch.
local bounding = {
  body = { shift = { 0.1, 0, 0.06 }, turn = { 0, 3, 0 } },
  head = { turn = { 0, 16, 0 } },
  tail = { turn = { 0, 80, 0 } },
  paw_front_right = { shift = { 0.52, 0, 0.28 }, turn = { 0, -40, 0 } },
  paw_front_left = { shift = { 0.44, 0, 0.2 }, turn = { 0, -30, 0 } },
  paw_hind_right = { shift = { -0.26, 0, 0.24 }, turn = { 0, 70, 0 } },
  paw_hind_left = { shift = { -0.2, 0, 0.16 }, turn = { 0, 60, 0 } },
}
local crouched = with(lowered, {
  body = { shift = { -0.22, 0, -0.15 }, turn = { 0, 10, 0 } },
  head = { turn = { 0, 2, 0 } },
})
body.model.gestures = {
  -- A forefoot rakes the ground before the charge.
  leap = motion.perform({
    { 0, motion.between({}, crouched, 0.3) },
    { 2 / 3, with(lowered, { paw_front_right = { shift = { 0.14, 0, 0.16 } } }) },
    { 4 / 3, with(crouched, { paw_front_right = { shift = { -0.4, 0, 0.04 }, turn = { 0, 50, 0 } } }) },
    { 2, crouched },
    { 3, bounding },
    { 4, goring, impact = true },
    { 5, tossing },
    {
      6.5,
      { body = { shift = { 0.1, 0, -0.1 }, turn = { 0, 5, 0 } }, paw_front_left = goring.paw_front_left },
    },
    { 8, {} },
  }),
}

local clips = assert(body.model.clips)
clips.attack = motion.strike(lowered, goring, tossing)
clips.death = motion.fall_over(quadruped.STRUCK, {
  height = JOINTS.body[3],
  lying = 0.3,
  roll = 80,
  limp = {
    head = { turn = { -18, 4, -8 } },
    jaw = { turn = { 0, 20, 0 } },
    paw_front_right = { shift = { 0.2, -0.2, 0.06 } },
    paw_front_left = { shift = { -0.1, 0.04, 0.05 } },
    paw_hind_right = { shift = { -0.18, -0.2, 0.04 } },
    paw_hind_left = { shift = { 0.14, 0.04, 0.04 } },
  },
})
clips.death.seconds = 0.8

exile.define.model("thorn_boar", body.model)
