-- A gaunt boatman in a wide hat, hung with coins and icicles, who fights with a bladed oar from a floating skiff.

local Dice = require("art.kit.dice")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, wave, with = vector.add, vector.mix, motion.wave, motion.with

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.2, 0, 1.26 },
  neck = { -0.08, 0, 1.9 },
  shoulder = { -0.16, 0.22, 1.8 },
  elbow = { -0.3, 0.42, 1.44 },
  hand = { 0.08, 0.46, 1.26 },
  hip = { -0.2, 0.08, 1.24 },
  knee = { -0.1, 0.1, 0.8 },
  foot = { -0.2, 0.1, 0.34 },
}

local dice = Dice.new(53)
local body = actor.new({
  scale = 1.4,
  materials = {
    coat = { color = "#587888", stain = "#304452", grain = { 8, 8, 2 }, bump = 0.2, gloss = 0.1, vary = 0.25 },
    hat = { color = "#a8a490", stain = "#8c8c80", grain = { 4, 4, 4 }, bump = 0.2, gloss = 0.1 },
    hull = { color = "#64544c", stain = "#38302e", grain = { 2, 14, 18 }, bump = 0.4, gloss = 0.2 },
    pale = { color = "#d0dce0", stain = "#8ca0ac", stained = 0.25, bump = 0.05, gloss = 0.3 },
    ice = { color = "#b8e8fc", stain = "#78b4e0", bump = 0, gloss = 1, glow = 0.22 },
    coin = { color = "#ffcc50", bump = 0, gloss = 1, metal = 0.4, glow = 0.12, vary = 0.25 },
    lamp = { color = "#90ffd0", bump = 0, glow = 1 },
    lamp_fire = { color = "#f0fff8", stain = "#20d098" },
  },
})
local figure = biped.rig(body, JOINTS, biped.MARCH, {
  hips = { shift = { 0, 0, -0.03 } },
  chest = { turn = { 0, 6, 10 } },
  head = { turn = { 0, -12, -10 } },
  hand_right = { reach = { 0.4, 0.42, -0.4 }, turn = { -16, 4, 0 } },
  hand_left = { reach = { 0.62, -0.42, -0.45 }, turn = { 0, -20, -20 }, free = { 1, 0, 0 } },
})
body.model.legs, body.model.stride = nil, 3.4
local stage = Stage.new(body, figure.guard, function(pose)
  return Stage.two_handed(figure, pose, -0.36)
end)

---@param at art.Vector
---@param length number
local function icicle(at, length)
  body:limb("ice", at, add(at, { 0, 0, -length }), 0.012 + 0.06 * length, 0.003)
end

---@param at art.Vector
local function coin(at)
  body:cylinder("coin", at, { 0.036, 0.036, 0.007 }, { 0, dice:between(55, 85), dice:between(-50, 50) })
end

body:on("root")
body:ball("hull", { 0, 0, 0.48 }, { 0.92, 0.35, 0.32 })
body:box("hull", { 0, 0, 0.64 }, { 1, 0.5, 0.28 }).role = "carve"
body:curve("hull", { 0.6, 0, 0.26 }, { 1.2, 0, 0.4 }, { 1.02, 0, 1 }, 0.075, 0.045)
body:curve("hull", { 1.02, 0, 1 }, { 0.98, 0, 1.34 }, { 1.3, 0, 1.22 }, 0.045, 0.018)
body:curve("hull", { -0.65, 0, 0.28 }, { -1.1, 0, 0.4 }, { -1.04, 0, 0.92 }, 0.075, 0.012)
body:box("hull", { -0.56, 0, 0.45 }, { 0.07, 0.27, 0.018 })
body:ball("bronze", { 0.42, 0, 0.38 }, { 0.26, 0.19, 0.1 })
for _ = 1, 16 do
  body:cylinder(
    "coin",
    add({ 0.42, 0, 0.47 }, dice:spread(0.2, 0.14, 0.01)),
    { 0.04, 0.04, 0.008 },
    dice:tumble(35)
  )
end
body:within({ at = { 1.07, 0, 0.6 }, scale = 0.95 }, function()
  anatomy.skull(body, "pale")
end)
body:both_sides(function()
  for stem = -1, 1, 2 do
    for strake = 0, 2 do
      local width, z = 0.325 + 0.016 * strake, 0.38 + 0.06 * strake
      local bend, bow = { 0.74 * stem, width, z }, { (0.92 + 0.04 * strake) * stem, 0.02, z + 0.08 }
      body:curve(strake == 2 and "pale" or "hull", { 0, width, z }, bend, bow, strake == 2 and 0.02 or 0.038)
    end
  end
  for place = -4, 4 do
    local x = 0.18 * place + dice:between(-0.04, 0.04)
    icicle({ x, 0.385 * math.sqrt(1 - x * x), 0.46 }, dice:between(0.14, 0.36))
  end
end)
stage:hang(
  "root",
  { name = "lantern", points = { { 1.3, 0, 1.22 }, { 1.3, 0, 0.8 } }, lag = 0.05, flutter = 0.05 },
  function(at)
    body:within({ at = at }, function()
      body:cylinder("iron", { 0, 0, -0.07 }, { 0.11, 0.11, 0.05 }).taper = 0.15
      body:cylinder("iron", { 0, 0, -0.33 }, { 0.085, 0.085, 0.015 })
      body:around(4, function()
        body:limb("iron", { 0.065, 0.065, -0.11 }, { 0.055, 0.055, -0.32 }, 0.01)
      end)
      icicle({ 0, 0, -0.34 }, 0.16)
      body:bone("light", "lantern_1", { 0, 0, -0.26 })
      body:ball("lamp", { 0, 0, -0.22 }, { 0.075, 0.075, 0.11 })
      body:ball("lamp_fire", { 0, 0, -0.17 }, { 0.13, 0.13, 0.2 }).role = "flame"
    end)
  end
)

body:on("hips")
body:cylinder("coat", { -0.2, 0, 1.1 }, { 0.17, 0.19, 0.2 }).taper = 0.55
body:ring("rope", JOINTS.hips, { 0.11, 0.12, 1 }, 0.022)
for charm = -2, 2 do
  coin(add({ -0.2, 0, 0 }, vector.around(32 * charm, 0.16, 1.17 - 0.06 * (charm % 2))))
end
body:on("chest")
body:limb("coat", JOINTS.hips, { -0.18, 0, 1.68 }, 0.09, 0.15)
body:ball("hollow", { -0.04, 0, 1.56 }, { 0.1, 0.09, 0.22 }).role = "coat"
body:ball("coat", { -0.18, 0, 1.8 }, { 0.17, 0.29, 0.11 })
body:limb("pale", { -0.14, 0, 1.82 }, { -0.03, 0, 1.97 }, 0.035)
for charm = -3, 3 do
  coin({ 0.02 - 0.002 * charm * charm, 0.055 * charm, 1.5 + 0.026 * charm * charm })
end
body:both_sides(function(side)
  body:on("chest")
  for rib = 0, 2 do
    body:curve(
      "pale",
      { -0.08, 0.1, 1.62 - 0.07 * rib },
      { -0.02, 0.07, 1.6 - 0.07 * rib },
      { -0.04, 0.01, 1.57 - 0.07 * rib },
      0.012
    )
  end
  for shard = 1, 3 do
    body:blade(
      "ice",
      { -0.1 - 0.05 * shard, 0.2 + 0.04 * shard, 1.88 },
      { 0.035, 0.035, 0.07 + 0.02 * shard },
      { -22 * shard, -10, 0 }
    )
  end
  for panel, angle in ipairs({ 105, 158 }) do
    local points = {}
    for index, radius in ipairs({ 0.18, 0.27, 0.36 }) do
      points[index] = add({ -0.15 - 0.04 * index, 0, 0 }, vector.around(angle, radius, 2.38 - 0.58 * index))
    end
    stage:hang(
      "chest",
      { name = side .. panel, points = points, lag = 0.07, flutter = 0.022 },
      function(from, to, link)
        local size, turn =
          { 0.025, 0.09 + 0.03 * link, vector.distance(from, to) / 2 + 0.02 }, vector.aim(from, to)
        body[link == 1 and "box" or "blade"](body, "coat", mix(from, to, 0.5), size, turn).taper = 1.5
      end
    )
  end
  body:on("thigh_" .. side)
  body:limb("coat", JOINTS.hip, JOINTS.knee, 0.08, 0.11)
  body:on("shin_" .. side)
  body:limb("coat", JOINTS.knee, add(JOINTS.foot, { 0, 0, 0.1 }), 0.105, 0.13)
  body:on("arm_" .. side)
  body:limb("coat", JOINTS.shoulder, JOINTS.elbow, 0.065, 0.05)
  body:on("forearm_" .. side)
  anatomy.long_bone(body, "pale", JOINTS.elbow, JOINTS.hand, 0.02)
  body:within({ at = JOINTS.elbow, turn = vector.aim(JOINTS.elbow, JOINTS.hand) }, function()
    body:cylinder("coat", { 0.01, 0, 0.11 }, { 0.055, 0.05, 0.13 }).taper = 1.7
    body:blade("coat", { 0.2, 0, 0.16 }, { 0.07, 0.03, 0.16 }, { 0, 90, 0 })
  end)
  body:on("hand_" .. side)
  anatomy.claws(body, "pale", add(JOINTS.hand, { -0.03, 0, 0 }), 0.17, 0.5)
end)

body:on("head")
body:within({ at = { 0.02, 0, 1.98 }, turn = { 0, -8, 0 }, scale = 1.25 }, function()
  anatomy.skull(body, "pale", "lamp")
  for whisker = -2, 2 do
    icicle({ 0.09 - 0.008 * whisker * whisker, 0.024 * whisker, -0.11 }, 0.2 - 0.05 * math.abs(whisker))
  end
end)
body:bone("hat", "head", { -0.02, 0, 2.1 })
body:within({ at = { -0.02, 0, 2.1 }, turn = { 0, -15, 0 } }, function()
  body:cylinder("hat", { 0, 0, 0.06 }, { 0.48, 0.54, 0.06 }).taper = 0.3
  body:ball("hat", { 0.3, -0.42, 0 }, { 0.1, 0.035, 0.2 }, { 0, 0, -55 }).role = "carve"
  body:cylinder("hat", { 0, 0, 0.21 }, { 0.15, 0.17, 0.1 }).taper = 0.05
  body:ring("coin", { 0, 0, 0.125 }, { 0.15, 0.17, 1 }, 0.012)
  for charm = 1, 15 do
    local at = vector.around(22 + 19.75 * charm, 0.45, 0)
    at[2] = 1.12 * at[2]
    if charm % 2 == 0 then
      body:limb("rope", at, add(at, { 0, 0, -0.12 }), 0.005)
      coin(add(at, { 0, 0, -0.14 }))
    else
      icicle(at, dice:between(0.12, 0.26))
    end
  end
end)

body:bone("oar", "hand_right", JOINTS.hand)
body:within({ at = JOINTS.hand, turn = { 0, 0, 80 } }, function()
  body:ball("edge", { 0.03, 0, 0.92 }, { 0.19, 0.018, 0.44 })
  body:cylinder("edge", { -0.14, 0, 1.26 }, { 0.17, 0.2, 0.1 }, { 90, 0, 0 }).role = "carve"
  body:box("hull", { -0.01, 0, 0.74 }, { 0.035, 0.024, 0.3 }, nil, 0.01).taper = 3
  body:curve("edge", { 0.1, 0, 0.64 }, { 0.22, 0, 0.58 }, { 0.22, 0, 0.4 }, 0.035, 0.004)
  body:limb("hull", { 0, 0, -0.95 }, { 0, 0, 0.5 }, 0.024, 0.028)
  body:limb("coin", { 0, 0, 0.38 }, { 0, 0, 0.44 }, 0.04)
  body:limb("ice", { 0, 0, -0.92 }, { 0, 0, -1.1 }, 0.036, 0.004)
end)

---@param skiff number[] Its surge forward, its rise, its pitch and its roll.
---@param stoop number How far the hips sink.
---@param chest art.Vector Its turn, which the head takes back in part.
---@param reach art.Vector Of the right hand.
---@param turn art.Vector Of the oar.
---@param left? art.Vector The reach of the left hand, which otherwise holds the oar too.
---@return art.Pose
local function posed(skiff, stoop, chest, reach, turn, left)
  return {
    root = { shift = { skiff[1], 0, skiff[2] }, turn = { skiff[4] or 0, skiff[3], 0 } },
    hips = { shift = { 0, 0, -0.03 - stoop } },
    chest = { turn = chest },
    head = { turn = { 0, -12 - 0.5 * math.max(chest[2], 0), -0.7 * chest[3] } },
    hand_right = { reach = reach, turn = turn },
    hand_left = {
      reach = left or { 0.6, 0.2, -0.3 },
      turn = { 0, -20, -20 },
      free = { left and 1 or 0, 0, 0 },
    },
  }
end

local REACH, BEGGING = figure.guard.hand_right.reach, figure.guard.hand_left.reach
local bowed = with(posed({ 0, -0.08, 3 }, 0.3, { 0, 34, 0 }, { 0.5, 0, -0.2 }, { 8, 10, 0 }), { head = {} })
local hoisted = posed({ -0.15, 0.14, -16 }, 0, { 0, -6, 10 }, { 0.15, -0.05, 0.85 }, { -25, -50, 0 })
local chopped = posed({ 0.3, -0.02, 8 }, 0.25, { 0, 30, -10 }, { 0.75, 0, -0.5 }, { 0, 122, 14 })
local calling =
  with(posed({ 0, 0.2, -10 }, 0, { 0, -10, 0 }, { 0.2, 0.6, 0.7 }, { -20, 0, 0 }, { 0.3, -0.8, 0.4 }), {
    light = { scale = 1.9 },
  })
local wound = posed({ -0.12, 0.04, -4, -6 }, 0.1, { 0, -6, 55 }, { -0.3, 0.6, 0.1 }, { -65, 0, 45 })
local reeling = posed(
  { -0.18, 0.05, -8, 10 },
  0.06,
  { 8, -20, 16 },
  { 0.2, 0.7, -0.1 },
  { -32, -14, 0 },
  { 0.4, -0.6, 0.2 }
)

body.model.clips = {
  idle = stage:loop(3.6, function(time)
    local skiff = { 0, 0.04 * wave(time), 2 * wave(time + 0.25), 3 * wave(time - 0.1) }
    local chest = { -4 * wave(time - 0.15), 6 + 2 * wave(2 * time), 10 + 8 * motion.glance(time) }
    return posed(
      skiff,
      0,
      chest,
      REACH,
      { -16, 4, 0 },
      add(BEGGING, vector.times({ 0.25, 0.2, 0.35 }, motion.pulse(time, 0.6, 0.5)))
    )
  end),
  -- He rows with the blade down, and the skiff surges after each stroke.
  walk = stage:loop(1.4, function(time)
    local stroke, dip = wave(time + 0.25), wave(time)
    local skiff = { -0.05 * stroke, 0.02 * dip, -3 - 2 * dip, -2 * dip }
    local reach = { 0.2 + 0.3 * stroke, 0.3, -0.55 - 0.08 * dip }
    return posed(
      skiff,
      0.06,
      { 0, 14 + 8 * stroke, 26 - 14 * stroke },
      reach,
      { -28 + 8 * dip, 190 - 30 * stroke, 0 }
    )
  end, body.model.stride),
  attack = stage:strike(
    wound,
    posed({ 0.3, 0, 3, 4 }, 0.18, { 0, 20, -5 }, { 0.88, 0, -0.35 }, { -102, 0, -85 }),
    posed({ 0.34, 0, 4, 9 }, 0.22, { 0, 24, -45 }, { 0.55, -0.6, -0.4 }, { -108, 0, -150 })
  ),
  cast = stage:strike(
    posed({ -0.1, 0.06, -5 }, 0.04, { 0, -8, -25 }, REACH, { -16, 4, 0 }, { 0.1, -0.4, 0.4 }),
    with(
      posed({ 0.12, 0, 3 }, 0.1, { 0, 18, 30 }, REACH, { -24, 0, 0 }, { 0.96, 0, 0.1 }),
      { light = { scale = 2 } }
    ),
    with(
      posed({ 0.14, 0, 4 }, 0.14, { 0, 22, 36 }, REACH, { -28, 0, 0 }, { 0.9, -0.3, 0 }),
      { light = { scale = 1.6 } }
    )
  ),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    posed({ 0, -0.14, 6, -14 }, 0.42, { 0, 38, 0 }, { 0.4, 0.4, -0.3 }, { -14, 14, 0 }, { 0.3, -0.3, -0.8 }),
    posed({ 0, -0.12, -16, 6 }, 0.2, { 0, 4, 20 }, { 0.1, 0.5, -0.7 }, { -40, 30, 0 }, { 0.8, 0, 0.5 }),
    with(
      posed({ 0, -0.28, -7, 20 }, 0.66, { 0, 88, 0 }, { 0.3, 0.6, -0.3 }, { -60, 60, 0 }, { 0.7, -0.5, -0.2 }),
      {
        head = { turn = { 0, 0, 50 } },
        light = { scale = 0 },
      }
    ),
    {
      { bone = "oar", from = 0.34, to = 0.5, at = { 0, 0.85, 0.04 }, turn = { 0, 90, 12 } },
      { bone = "hat", from = 0.68, to = 0.88, at = { 0, -1.05, 0.06 }, turn = { 6, 12, 0 } },
    }
  ),
}
body.model.gestures = {
  entrance = stage:entrance(
    with(bowed, { root = { shift = { -0.5, 0, 0 }, turn = { 0, -50, 0 } } }),
    with(bowed, { root = { shift = { -0.2, 0, 0.2 }, turn = { 0, -32, 0 } } }),
    bowed,
    calling,
    { -2.7, -0.9, -0.1 }
  ),
  slam = stage:strike(hoisted, chopped, with(chopped, { chest = { turn = { 0, 38, -10 } } })),
  spin = stage:spin(
    wound,
    posed({ 0, 0, -4, 10 }, 0.16, { 0, 6, 30 }, { 0.4, 0.7, -0.35 }, { -98, 0, -20 }),
    0.1
  ),
  leap = stage:leap(bowed, with(hoisted, { root = { turn = { 0, -24, 0 } } }), chopped, 0.8),
  roar = stage:roar(bowed, calling),
}

exile.define.model("ferryman", body.model)
