-- A ragged vulture with a bare skull on a raw neck, which flies low and dives talons first.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")
local wingbeat = require("art.kit.wingbeat")

local spread = wingbeat.spread

---@type art.WingedJoints
local JOINTS = {
  body = { 0, 0, 1.05 },
  neck = { 0.24, 0, 1.08 },
  jaw = { 0.66, 0, 1.04 },
  tail = { -0.3, 0, 1.05 },
  legs = { -0.1, 0, 0.95 },
  shoulder = { 0.1, 0.13, 1.13 },
  wrist = { 0.2, 0.62, 1.13 },
}

---@type art.Wingbeat
local BEAT = { seconds = 0.7, stride = 2.4, depth = 30, lying = 0.15 }

local dice = Dice.new(21)
local body = actor.new({
  scale = 0.8,
  materials = {
    plumage = {
      color = "#a06c40",
      stain = "#64402a",
      grain = { 3, 9, 9 },
      bump = 0.1,
      gloss = 0.1,
      vary = 0.3,
    },
    quill = { color = "#585060", stain = "#2c2832", bump = 0, gloss = 0.4, vary = 0.5 },
    down = { color = "#b8ac9c", bump = 0, gloss = 0, vary = 0.25 },
    wattle = { color = "#c8544c", stain = "#842c34", bump = 0.2, gloss = 0.6 },
    beak = { color = "#c89c50", stain = "#a86c24", bump = 0, gloss = 0.7 },
  },
})
wingbeat.rig(body, JOINTS, BEAT)

---A feather that lies level.
---@param material string
---@param from art.Vector
---@param yaw number Where it points; 180 is straight back.
---@param length number
local function feather(material, from, yaw, length)
  local at = vector.add(from, vector.around(yaw, length / 2, 0))
  body:blade(material, at, { 0.022, 0.075, length / 2 }, { 0, 90 + dice:between(-3, 5), yaw })
end

body:on("body")
body:ball("plumage", { 0, 0, 1.06 }, { 0.34, 0.19, 0.19 })
body:ball("quill", { 0.02, 0, 0.9 }, { 0.4, 0.24, 0.15 }).role = "coat"
body:within({ at = { 0.33, 0, 1.1 }, turn = { 0, 84, 0 } }, function()
  body:ball("down", { 0, 0, -0.06 }, { 0.15, 0.15, 0.09 })
  anatomy.ruff(body, "down", dice, 0.13, 0.28)
end)

local SKULL = { at = { 0.68, 0, 1.13 }, turn = { 0, 8, 0 }, scale = 1.3 }
body:on("head")
body:curve("wattle", JOINTS.neck, { 0.5, 0, 0.92 }, { 0.62, 0, 1.1 }, 0.075, 0.055)
body:within(SKULL, function()
  body:ball("bone", { 0, 0, 0 }, { 0.125, 0.095, 0.095 })
  body:limb("bone", { 0.05, 0, 0 }, { 0.17, 0, -0.005 }, 0.065, 0.046)
  body:both_sides(function()
    body:ball("hollow", { 0.06, 0.075, 0.03 }, { 0.052, 0.04, 0.046 }).role = "carve"
    body:ball("hollow", { 0.06, 0.07, 0.03 }, { 0.06, 0.046, 0.052 }).role = "coat"
    body:ball("ember_glow", { 0.06, 0.058, 0.028 }, 0.027)
  end)
  body:curve("beak", { 0.17, 0, 0 }, { 0.34, 0, 0.02 }, { 0.3, 0, -0.15 }, 0.054, 0.006)
end)
body:on("jaw")
body:within(SKULL, function()
  body:limb("bone", { 0, 0, -0.07 }, { 0.24, 0, -0.08 }, 0.04, 0.014)
end)

body:on("tail")
for index = -2, 2 do
  feather("quill", { -0.2, 0, 1.07 }, 180 + index * 14, dice:between(0.48, 0.66))
end

body:both_sides(function(side)
  body:on("legs")
  body:limb("plumage", { -0.1, 0.1, 0.98 }, { -0.1, 0.12, 0.78 }, 0.09, 0.045)
  body:limb("beak", { -0.1, 0.12, 0.78 }, { -0.04, 0.13, 0.62 }, 0.028)
  anatomy.claws(body, "bone", { -0.04, 0.13, 0.62 }, 0.15, 0.8)

  body:on("wing_" .. side)
  body:limb("plumage", JOINTS.shoulder, JOINTS.wrist, 0.075, 0.052)
  body:ball("plumage", { 0.04, 0.37, 1.14 }, { 0.15, 0.3, 0.04 }, { 0, 0, -10 })
  for index = 1, 5 do
    local from = vector.mix(JOINTS.shoulder, JOINTS.wrist, index / 5)
    feather("quill", from, 184 - index * 4, dice:between(0.5, 0.7))
    feather("plumage", vector.add(from, { 0, -0.04, 0.03 }), 180 - index * 4, dice:between(0.32, 0.42))
  end

  body:on("pinion_" .. side)
  body:curve("plumage", JOINTS.wrist, { 0.25, 0.8, 1.13 }, { 0.2, 1, 1.13 }, 0.055, 0.02)
  for index = 1, 6 do
    local from = vector.add(JOINTS.wrist, { 0.01, index * 0.04, 0 })
    feather("quill", from, 167 - index * 13, dice:between(0.56, 0.74))
    if index % 2 == 1 then
      feather("down", vector.add(from, { 0, 0, 0.03 }), 162 - index * 13, 0.36)
    end
  end
end)

local hover = wingbeat.flying(BEAT, 0, 0)
local reared = spread(50, 10, -8, {
  body = { shift = { -0.24, 0, 0.2 }, turn = { 0, -40, 0 } },
  head = { turn = { 0, 6, 0 } },
  jaw = { turn = { 0, 40, 0 } },
})
local pecking = spread(-12, -24, 10, {
  body = { shift = { 0.3, 0, -0.14 }, turn = { 0, 14, 0 } },
  head = { shift = { 0.08, 0, 0 }, turn = { 0, 6, 0 } },
  jaw = { turn = { 0, 26, 0 } },
  tail = { turn = { 0, 20, 0 } },
})
local tearing = spread(-20, -26, -8, {
  body = { shift = { 0.2, 0, -0.12 }, turn = { 8, 0, 0 } },
  head = { turn = { 30, 26, 18 } },
})
body.model.clips.attack = motion.perform(motion.strike_moments(reared, pecking, tearing, hover))
body.model.clips.cast = motion.perform(motion.strike_moments(tearing, reared, reared, hover))

local climbing = spread(-22, -28, -6, { body = { shift = { -0.24, 0, 0.62 }, turn = { 0, -18, 0 } } })
local stooping = spread(24, -18, 42, {
  body = { shift = { -0.05, 0, 0.36 }, turn = { 0, 42, 0 } },
  head = { turn = { 0, -14, 0 } },
  legs = { turn = { 0, 60, 0 } },
})
local seizing = spread(46, 12, -20, {
  body = { shift = { 0.24, 0, -0.56 }, turn = { 0, -42, 0 } },
  head = { turn = { 0, 56, 0 } },
  jaw = { turn = { 0, 42, 0 } },
  legs = { turn = { 0, -26, 0 }, scale = 1.25 },
  tail = { turn = { 0, 30, 0 } },
})
body.model.gestures = {
  leap = motion.perform({
    { 0, motion.between(hover, reared, 0.5) },
    { 1, reared },
    { 2, climbing },
    { 3, stooping },
    { 4, seizing, impact = true },
    { 5, motion.with(seizing, spread(20, 20, -12, { legs = {} })) },
    { 6.5, wingbeat.flying(BEAT, 12, 0.65) },
    { 8, hover },
  }),
}

exile.define.model("carrion_vulture", body.model)
