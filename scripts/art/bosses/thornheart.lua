-- The captain of the palace guard: a giant knight whose armour the rose briars have burst, baring his heart.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local boss = require("art.kit.boss")
local giant = require("art.kit.giant")
local giant_boss = require("art.kit.giant_boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix = vector.add, vector.mix

---@type art.BipedJoints
local JOINTS = {
  hips = { 0, 0, 0.92 },
  neck = { 0.06, 0, 1.64 },
  shoulder = { 0, 0.42, 1.52 },
  elbow = { -0.1, 0.58, 1.17 },
  hand = { 0.22, 0.6, 0.98 },
  hip = { 0, 0.16, 0.9 },
  knee = { 0.13, 0.25, 0.52 },
  foot = { -0.01, 0.27, 0.1 },
}
local HEART = { 0.17, 0, 1.34 }

local dice = Dice.new(21)
local body = actor.new({
  scale = 1.42,
  detail = 0.66,
  materials = {
    plate = {
      color = "#508c6c",
      stain = "#64683c",
      grain = { 5, 5, 4 },
      bump = 0.05,
      gloss = 0.8,
      metal = 0.6,
    },
    trim = { color = "#d0a458", stain = "#84703c", stained = 0.25, bump = 0.03, gloss = 1, metal = 0.8 },
    briar = { color = "#54402c", stain = "#2c301a", grain = { 9, 9, 9 }, bump = 0.4, gloss = 0.3 },
    thorn = { color = "#e0b890", bump = 0, gloss = 0.5 },
    rose = { color = "#d01c38", stain = "#800c24", grain = { 14, 14, 14 }, bump = 0.1, vary = 0.3 },
    cloak = { color = "#ccc0a4", stain = "#80745c", grain = { 4, 4, 2 }, bump = 0.05, gloss = 0, vary = 0.2 },
    heart = { color = "#ff3428", stain = "#c80818", grain = { 14, 14, 14 }, blend = 0.03, glow = 1 },
  },
})
local figure = biped.rig(body, JOINTS, giant.STOMP, {
  hand_right = { reach = { 0.25, 0.4, -0.62 }, turn = { -24, 4, 0 } },
  hand_left = { reach = { 0.42, -0.3, -0.62 }, turn = { 0, -4, -24 } },
})

---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param radius number
---@param thorns integer
local function briar(from, via, to, radius, thorns)
  body:curve("briar", from, via, to, radius, radius * 0.2)
  for thorn = 1, thorns do
    local share = (thorn + 0.4) / (thorns + 1)
    local before, after = mix(from, via, share), mix(via, to, share)
    body:within({ at = mix(before, after, share), turn = vector.aim(before, after) }, function()
      body:limb(
        "thorn",
        { 0, 0, 0 },
        vector.around(thorn * 150, 0.07 + radius * 1.3, 0.04),
        radius * 0.55,
        0.003
      )
    end)
  end
end

---@param at art.Vector
---@param turn art.Vector It opens upwards unless turned.
---@param size number
local function rose(at, turn, size)
  body:within({ at = at, turn = turn, scale = size }, function()
    body:ring("rose", { 0, 0, 0.42 }, 0.3, 0.2)
    body:around(4, function()
      body:ball("rose", { 0.52, 0, 0.15 }, { 0.55, 0.62, 0.22 }, { 16, -32, 0 })
    end)
  end)
end

body:on("hips")
body:cylinder("plate", { 0, 0, 0.9 }, { 0.23, 0.28, 0.12 }).taper = 0.72
body:ring("trim", { 0, 0, 0.98 }, { 0.19, 0.23, 1 }, 0.032)
body:box("cloak", { 0.25, 0, 0.64 }, { 0.008, 0.05, 0.3 }, { 0, -6, 0 }).taper = 2.2

body:on("chest")
body:limb("briar", JOINTS.hips, { 0, 0, 1.2 }, 0.15, 0.18)
body:ball("plate", { 0.02, 0, 1.36 }, { 0.27, 0.36, 0.31 })
body:ball("hollow", { 0.26, 0, 1.34 }, { 0.22, 0.21, 0.21 }).role = "carve"
body:ring("trim", { 0.04, 0, 1.63 }, { 0.17, 0.19, 1 }, 0.035, { 0, 10, 0 })
-- The breastplate is peeled back like the petals of a flower.
body:within({ at = { 0.22, 0, 1.34 }, turn = { 0, 90, 0 } }, function()
  body:around(7, function()
    body:blade("trim", { 0.22, 0, 0.04 }, { 0.02, 0.07, dice:between(0.09, 0.13) }, { 0, 50, 0 })
  end)
end)
body:both_sides(function()
  briar({ 0.12, 0.1, 1.2 }, { 0.42, 0.25, 0.98 }, { 0.02, 0.3, 0.92 }, 0.04, 2)
end)
body:bone("heart", "chest", HEART)
body:both_sides(function()
  body:limb("heart", add(HEART, { 0.02, 0.05, 0.05 }), add(HEART, { 0.07, 0, -0.11 }), 0.082, 0.025)
end)

body:both_sides(function(side)
  local lean = side == "left" and 0.1 or 0
  body:bone("briars_" .. side, "chest", { -0.2, 0.1, 1.45 })
  briar({ -0.15, 0.1, 1.4 }, { -0.45, 0.85, 1.9 }, { -0.22, 0.16 + lean, 2.38 - lean }, 0.07, 6)
  briar({ -0.15, 0.1, 1.35 }, { -0.5, 0.65, 2.1 + lean }, { -0.3, 1, 1.9 + 2 * lean }, 0.06, 4)
  briar({ -0.15, 0.08, 1.3 }, { -0.7, 0.3, 1.7 }, { -0.65, 0.5, 1.15 + lean }, 0.05, 3)
  rose({ -0.26, 0.46, 2.1 - lean }, { -10, 45, 0 }, 0.12)

  body:on("arm_" .. side)
  body:limb("briar", JOINTS.shoulder, JOINTS.elbow, 0.11, 0.085)
  body:within({ at = add(JOINTS.shoulder, { 0, 0.03, 0.07 }), turn = { -26, 0, 0 } }, function()
    body:ball("plate", { 0, 0, 0 }, { 0.22, 0.2, 0.14 })
    body:ring("trim", { 0, 0, -0.02 }, { 0.215, 0.195, 1 }, 0.022)
    body:ball("plate", { 0, 0.08, -0.11 }, { 0.18, 0.16, 0.09 }, { -20, 0, 0 })
    body:blade("trim", { 0, -0.08, 0.16 }, { 0.16, 0.025, 0.13 }, { 10, 0, 0 })
    briar({ 0.2, -0.05, 0 }, { 0.05, 0.1, 0.3 }, { -0.2, 0.14, 0 }, 0.04, 3)
  end)
  body:on("forearm_" .. side)
  body:ball("trim", JOINTS.elbow, 0.1)
  arms.sleeve(body, "plate", "trim", mix(JOINTS.elbow, JOINTS.hand, 0.2), JOINTS.hand, 0.125)
  body:on("hand_" .. side)
  body:box("plate", JOINTS.hand, 0.085, nil, 0.04)

  body:on("thigh_" .. side)
  body:limb("briar", JOINTS.hip, JOINTS.knee, 0.13, 0.09)
  body:ball(
    "plate",
    add(mix(JOINTS.hip, JOINTS.knee, 0.4), { 0.03, 0.05, 0 }),
    { 0.14, 0.13, 0.21 },
    { 16, -16, 0 }
  )
  body:on("shin_" .. side)
  arms.sleeve(body, "plate", "trim", mix(JOINTS.knee, JOINTS.foot, 0.12), JOINTS.foot, 0.135)
  body:blade("trim", add(JOINTS.knee, { 0.1, 0.01, 0.04 }), { 0.05, 0.1, 0.15 }, { 0, 14, 0 })
  briar({ 0.14, 0.14, 0.42 }, { 0.26, 0.5, 0.3 }, { -0.08, 0.37, 0.14 }, 0.035, 2)
  body:on("foot_" .. side)
  body:limb("plate", { -0.03, 0.27, 0.08 }, { 0.27, 0.3, 0.03 }, 0.11, 0.035)
end)

body:on("cape")
for strip, half in ipairs({ 0.48, 0.64, 0.54, 0.66, 0.44 }) do
  local across = strip - 3
  local top = { -0.26 + across * across * 0.018, across * 0.12, 1.52 }
  body:within({ at = top, turn = { across * 4, 7, -across * 12 } }, function()
    body:cylinder("cloak", { 0, 0, -half }, { 0.008, 0.05, half }).taper = 2.2
  end)
end

body:on("head")
body:within({ at = { 0.1, 0, 1.8 }, turn = { 0, 2, 0 } }, function()
  body:cylinder("plate", { 0, 0, 0 }, { 0.165, 0.145, 0.15 }).taper = 0.88
  body:ball("plate", { 0, 0, 0.14 }, { 0.145, 0.128, 0.09 })
  body:box("hollow", { 0.14, 0, -0.07 }, { 0.06, 0.024, 0.09 }).role = "coat"
  body:both_sides(function()
    body:box("hollow", { 0.13, 0.06, 0.025 }, { 0.08, 0.07, 0.03 }, { 16, 0, 0 }).role = "coat"
    body:ball("red_glow", { 0.138, 0.058, 0.024 }, { 0.018, 0.04, 0.016 }, { 16, 0, 20 })
    body:limb("trim", { 0.165, 0, 0.04 }, { 0.07, 0.15, 0.12 }, 0.018)
  end)
  body:ring("briar", { 0, 0, 0.15 }, { 0.135, 0.12, 1 }, 0.032)
  body:around(7, function()
    body:limb("thorn", { 0.12, 0, 0.16 }, { 0.17, 0, dice:between(0.3, 0.38) }, 0.026, 0.003)
  end)
end)

body:on("hand_left")
body:within({ at = { 0.34, -0.62, 0.9 } }, function()
  body:box("trim", { 0, 0, 0 }, { 0.018, 0.23, 0.56 }, nil, 0.012).taper = 1.3
  body:cylinder("plate", { 0.028, 0, 0 }, { 0.05, 0.205, 0.52 }).taper = 1.3
  body:box("cloak", { 0.1, 0, 0 }, { 0.045, 0.06, 0.6 }).role = "coat"
  for point = -1, 1 do
    body:blade("trim", { 0, point * 0.25, 0.62 }, { 0.03, 0.06, 0.17 - 0.04 * point * point })
  end
  briar({ 0.03, -0.24, -0.5 }, { 0.2, 0.4, -0.25 }, { 0.08, 0, 0.15 }, 0.04, 3)
  briar({ 0.08, 0, 0.1 }, { 0.16, -0.35, 0.25 }, { 0.03, -0.3, 0.55 }, 0.036, 2)
  rose({ 0.1, 0, 0.16 }, { 0, 90, 0 }, 0.15)
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  body:limb("trim", { 0, 0, -0.4 }, { 0, 0, 0.1 }, 0.045, 0.03)
  body:cylinder("trim", { 0, 0, 0.19 }, { 0.18, 0.18, 0.09 }).taper = 0.4
  body:limb("plate", { 0, 0, 0.25 }, { 0, 0, 1.35 }, 0.075, 0.03)
  body:blade("edge", { 0, 0, 1.42 }, { 0.06, 0.06, 0.22 })
  for coil = 0, 4 do
    local z, girth, angle = 0.28 + coil * 0.2, 0.085 - coil * 0.009, coil * 150
    local via = vector.around(angle + 75, girth * 2.1, z + 0.1)
    briar(vector.around(angle, girth, z), via, vector.around(angle + 150, girth, z + 0.2), 0.04, 2)
  end
end)

---@param degrees number How far the briars on his back are spread.
---@param heart number Its size.
---@return art.Pose
local function bristling(degrees, heart)
  return boss.mirrored({ briars_right = { turn = { -degrees, 0, -degrees } }, heart = { scale = heart } })
end

---@param lean number
---@return art.Pose
local function thrust(lean)
  return biped.lunging({
    chest = { turn = { -4, lean, -16 - lean } },
    head = { turn = { 0, -lean, 24 + lean } },
    hand_right = { reach = { 0.95, -0.15, -0.25 }, turn = { 0, 100, -6 } },
    hand_left = { reach = { -0.1, -0.55, -0.5 }, turn = { 0, 0, -70 } },
  })
end

local drawn = biped.coiled({
  chest = { turn = { 0, -6, 32 } },
  head = { turn = { 0, 6, -46 } },
  hand_right = { reach = { -0.55, 0.35, -0.3 }, turn = { 0, 86, -4 } },
  hand_left = { reach = { 0.7, 0, -0.45 }, turn = { 0, 0, 10 } },
})
local shield_aloft = { reach = { 0.35, -0.25, 0.85 }, turn = { 0, -16, -10 } }
local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, { frames = 8, seconds = 3.2, depth = 1.5, look = 14 })
clips.attack = biped.strike(figure, drawn, thrust(12), thrust(18))
clips.cast = giant.roar(figure)
clips.death =
  giant_boss.death(figure, { hand_left = { reach = { 0.1, -0.85, -0.2 }, turn = { 0, -88, -40 } } })
local gestures = giant_boss.gestures(figure, {
  raised = { hand_left = shield_aloft },
  flying = { hand_left = shield_aloft },
  slammed = { hand_left = { reach = { 0.7, -0.1, -0.45 }, turn = { 0, -4, -8 } } },
  roaring = bristling(20, 1.4),
  threat = bristling(14, 1.25),
  curled = bristling(-12, 0.8),
})
body.model.gestures = gestures
for _, clip in ipairs({ clips.idle, clips.walk }) do
  boss.stir(clip, function(time)
    return bristling(3 * motion.wave(time - 0.2), 1 + 0.22 * motion.pulse(2 * time, 0.25, 0.5))
  end)
end
local flare = motion.curve({ 0, 0.3, 0.6, 0.85, 1 }, { 0.5, 0, 1, -1, -1 })
boss.stir(clips.death, function(time)
  return bristling(math.abs(flare(time)) * 22, 1 + flare(time) * (flare(time) > 0 and 0.5 or 1))
end)

exile.define.model("thornheart", body.model)
