-- A towering vestment that floats with nothing in it but light, and carries a crozier and a great bronze bell.

local Dice = require("art.kit.dice")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, wave, with = vector.add, vector.mix, motion.wave, motion.with

---@type art.BipedJoints
local JOINTS = with(biped.HUMAN, {
  hips = { 0, 0, 1.1 },
  neck = { 0.04, 0, 1.62 },
  shoulder = { 0, 0.3, 1.52 },
  elbow = { -0.08, 0.5, 1.2 },
  hand = { 0.3, 0.62, 1.2 },
})

local dice = Dice.new(41)
local body = actor.new({
  scale = 1.39,
  materials = {
    alb = { color = "#d4d0c8", stain = "#747078", grain = { 7, 7, 2 }, bump = 0.1, gloss = 0, vary = 0.15 },
    cope = { color = "#54346c", stain = "#282038", grain = { 6, 6, 2 }, bump = 0.1, gloss = 0.2, vary = 0.15 },
    bell = {
      color = "#a87440",
      stain = "#447c68",
      stained = 0.34,
      grain = { 7, 7, 3 },
      gloss = 1,
      metal = 0.8,
    },
    void = { color = "#0c1028", gloss = 0, glow = 0.2 },
    light = { color = "#c4e0ff", bump = 0, glow = 1 },
  },
})
local figure = biped.rig(body, JOINTS, biped.MARCH, {
  hips = {},
  chest = { turn = { 0, 4, 0 } },
  head = { turn = { 0, -4, 0 } },
  hand_right = { reach = { 0.45, 0.5, -0.35 }, turn = { -5, 3, 0 } },
  hand_left = { reach = { 0.4, -0.68, -0.2 } },
})
body.model.legs, body.model.stride = nil, 2.6
local stage = Stage.new(body, figure.guard, function(pose)
  return figure:pose(pose)
end)

body:bone("skirt", "hips", JOINTS.hips)
body:cylinder("alb", { 0, 0, 0.9 }, { 0.27, 0.3, 0.28 }).taper = 0.6
body:box("cope", { 0.23, 0, 0.86 }, { 0.012, 0.09, 0.3 }, { 0, -12, 0 }).taper = 0.8
body:box("gold", { 0.245, 0, 0.86 }, { 0.012, 0.018, 0.2 }, { 0, -12, 0 })
body:box("gold", { 0.23, 0, 0.93 }, { 0.014, 0.07, 0.018 }, { 0, -12, 0 })
for fold = 1, 8 do
  local angle = 45 * fold - 22
  local points = { vector.around(angle, 0.23, 0.7), vector.around(angle, 0.33, dice:between(0.08, 0.22)) }
  body:on("skirt")
  body:limb("alb", vector.around(angle, 0.14, 1.15), points[1], 0.035, 0.075)
  stage:hang(
    "skirt",
    { name = "rag" .. fold, points = points, lag = 0.13, flutter = 0.05 },
    function(from, to)
      body:blade(
        "alb",
        mix(from, to, 0.5),
        { 0.05, 0.125, vector.distance(from, to) / 2 },
        vector.aim(from, to)
      )
    end
  )
end

body:on("chest")
body:cylinder("alb", { 0, 0, 1.32 }, { 0.17, 0.19, 0.22 }).taper = 1.25
body:ball("cope", { -0.02, 0, 1.52 }, { 0.24, 0.42, 0.15 })
body:ball("void", { 0.16, 0, 1.36 }, { 0.2, 0.125, 0.24 }).role = "carve"
body:ring("rope", { 0, 0, 1.11 }, { 0.18, 0.2, 1 }, 0.022)
body:ring("gold", { -0.2, 0, 1.92 }, 0.33, 0.018, { 0, 80, 0 })
for ray = -3, 3 do
  body:within({ at = { -0.2, 0, 1.92 }, turn = { 36 * ray, -10, 0 } }, function()
    body:blade("gold", { 0, 0, 0.4 }, { 0.012, 0.028, 0.09 })
  end)
end
body:both_sides(function(side)
  body:on("chest")
  body:curve("gold", { 0.08, 0.14, 1.65 }, { 0.3, 0.18, 1.5 }, { 0.17, 0.08, 1.12 }, 0.032, 0.022)
  body:curve("gold", { 0.19, 0.17, 1.54 }, { 0.12, 0.44, 1.5 }, { -0.04, 0.52, 1.64 }, 0.025, 0.01)
  body:blade("cope", { -0.02, 0.38, 1.58 }, { 0.17, 0.05, 0.17 }, { -68, 0, 0 })
  for bar = 0, 2 do
    local z = 1.46 - 0.09 * bar
    body:curve(
      "gold",
      { 0.21, 0.14, z + 0.02 },
      { 0.25, 0.09, z + 0.01 },
      { 0.23, 0.04, z - 0.03 },
      0.012,
      0.004
    )
  end
  for panel, angle in ipairs({ 98, 132, 164 }) do
    local points = {}
    for index, radius in ipairs({ 0.24, 0.44, 0.6 }) do
      points[index] = vector.around(angle, radius * (1.3 - 0.13 * panel), 2.08 - 0.58 * index)
    end
    stage:hang(
      "chest",
      { name = side .. panel, points = points, lag = 0.07, flutter = 0.018 },
      function(from, to, link)
        body:within({ at = mix(from, to, 0.5), turn = vector.aim(from, to) }, function()
          local half = vector.distance(from, to) / 2 + 0.02
          body:box("cope", { 0, 0, 0 }, { 0.02, 0.06 + 0.05 * link, half }, nil, 0.012).taper = 1.7
            - 0.2 * link
          if link == 2 then
            body:box("gold", { 0, 0, half - 0.06 }, { 0.06, 0.25, 0.028 }).role = "coat"
            body:blade("cope", { 0, 0, half + 0.09 }, { 0.02, 0.16, 0.11 })
          end
        end)
      end
    )
  end
  body:on("arm_" .. side)
  body:limb("cope", JOINTS.shoulder, JOINTS.elbow, 0.11, 0.09)
  body:on("forearm_" .. side)
  body:within({ at = JOINTS.elbow, turn = vector.aim(JOINTS.elbow, JOINTS.hand) }, function()
    body:cylinder("alb", { 0.02, 0, 0.15 }, { 0.08, 0.07, 0.17 }).taper = 2
    body:blade("alb", { 0.24, 0, 0.22 }, { 0.1, 0.05, 0.2 }, { 0, 90, 0 })
    body:box("gold", { 0, 0, 0.3 }, { 0.2, 0.2, 0.025 }).role = "coat"
    body:ball("void", { 0.02, 0, 0.33 }, { 0.13, 0.11, 0.15 }).role = "carve"
  end)
  body:bone("fingers_" .. side, "hand_" .. side, JOINTS.hand)
  anatomy.claws(body, "light", add(JOINTS.hand, { -0.07, 0, 0.03 }), 0.18, 0.7)
end)
body:bone("soul", "chest", { 0.08, 0, 1.36 })
body:ball("light", { 0.07, 0, 1.34 }, { 0.07, 0.07, 0.12 })
body:ball("blue_fire", { 0.16, 0, 1.42 }, { 0.13, 0.13, 0.24 }).role = "flame"
body:bone("wake", "skirt", { 0, 0, 0.6 })
body:ball("blue_fire", { 0, 0, 0.36 }, { 0.26, 0.26, 0.36 }, { 180, 0, 0 }).role = "flame"

body:on("head")
body:ball("alb", { 0.05, 0, 1.75 }, { 0.18, 0.19, 0.2 })
body:ball("void", { 0.17, 0, 1.75 }, { 0.18, 0.14, 0.155 }).role = "carve"
body:bone("gaze", "head", { 0.1, 0, 1.73 })
body:ball("light", { 0.08, 0, 1.72 }, { 0.03, 0.025, 0.07 })
body:ball("blue_fire", { 0.13, 0, 1.75 }, { 0.07, 0.07, 0.13 }).role = "flame"
body:bone("mitre", "head", { 0.04, 0, 1.9 })
body:within({ at = { 0.04, 0, 1.9 }, turn = { 0, -6, 0 } }, function()
  body:cylinder("alb", { 0, 0, 0.08 }, { 0.13, 0.14, 0.09 }).taper = 1.25
  for peak = -1, 1, 2 do
    body:blade("alb", { 0.06 * peak, 0, 0.35 }, { 0.11, 0.19, 0.19 }, { 0, 5 * peak, 0 })
  end
  body:box("gold", { 0, 0, 0.25 }, { 0.25, 0.026, 0.32 }).role = "coat"
  body:box("gold", { 0, 0, 0.2 }, { 0.25, 0.11, 0.022 }).role = "coat"
  body:ring("gold", { 0, 0, 0.01 }, { 0.135, 0.145, 1 }, 0.026)
end)

body:bone("crozier", "hand_right", JOINTS.hand)
body:within({ at = JOINTS.hand, turn = { 0, 0, 60 } }, function()
  body:limb("horn", { 0, 0, -0.8 }, { 0, 0, 0.7 }, 0.022, 0.026)
  body:blade("gold", { 0, 0, -0.88 }, { 0.035, 0.035, 0.1 }, { 180, 0, 0 })
  body:ball("gold", { 0, 0, 0.62 }, { 0.06, 0.06, 0.045 })
  local last = { 0, 0, 0.62 }
  for step = 0, 12 do
    local angle, radius = math.rad(38 * step), 0.2 - 0.011 * step
    local outward = { -math.cos(angle), 0, math.sin(angle) }
    local at = add({ 0.17, 0, 0.92 }, vector.times(outward, radius))
    body:limb("gold", last, at, 0.036 - 0.001 * step)
    if step < 6 then
      body:limb("gold", at, add(at, vector.times(outward, 0.1)), 0.024, 0.004)
    end
    last = at
  end
  body:ball("light", { 0.17, 0, 0.92 }, 0.04)
end)
local HANDLE = { JOINTS.hand[1], -JOINTS.hand[2], JOINTS.hand[3] }
body:bone("bell", "hand_left", HANDLE)
body:within({ at = HANDLE }, function()
  body:ball("bell", { 0, 0, -0.25 }, { 0.17, 0.17, 0.13 })
  body:cylinder("bell", { 0, 0, -0.38 }, { 0.21, 0.21, 0.13 }).taper = 0.8
  body:cylinder("bell", { 0, 0, -0.56 }, { 0.3, 0.3, 0.06 }).taper = 0.69
  body:ball("hollow", { 0, 0, -0.64 }, { 0.25, 0.25, 0.16 }).role = "carve"
  body:ring("bell", { 0, 0, -0.61 }, 0.29, 0.026)
  body:ring("gold", { 0, 0, -0.3 }, 0.178, 0.014)
  body:ring("gold", { 0, 0, -0.48 }, 0.208, 0.014)
  body:ring("bell", { 0, 0, -0.06 }, 0.07, 0.022, { 0, 90, 0 })
  body:ball("light", { 0, 0, -0.62 }, 0.07)
end)

---@param shift art.Vector Of the whole vestment.
---@param chest art.Vector Its turn, which the skirt shares in part.
---@param crozier art.Vector[] The reach of the right hand, and the turn of the crozier.
---@param bell art.Vector[] The reach of the left hand, and the turn of the bell.
---@param light? number The size of the lights within.
---@return art.Pose
local function posed(shift, chest, crozier, bell, light)
  return {
    hips = { shift = shift, turn = vector.times(chest, 0.4) },
    chest = { turn = vector.times(chest, 0.6) },
    head = { turn = { 0, 0.2 * chest[2], -0.5 * chest[3] } },
    hand_right = { reach = crozier[1], turn = crozier[2] },
    hand_left = { reach = bell[1], turn = bell[2] },
    soul = { scale = light },
    gaze = { scale = light },
    wake = { scale = light and math.min(light, 1.2) },
  }
end

local STAFF = { { 0.45, 0.5, -0.35 }, { -5, 3, 0 } }
local BELL = { { 0.4, -0.68, -0.2 }, { 0, 0, 0 } }
local folded = posed(
  { 0, 0, -0.14 },
  { 0, 28, 0 },
  { { 0.5, -0.1, -0.2 }, { 14, 10, 0 } },
  { { 0.55, 0, -0.4 } },
  0.5
)
local exalted = posed(
  { 0, 0, 0.3 },
  { 0, -18, 0 },
  { { 0.1, 0.8, 0.5 }, { -24, 0, 0 } },
  { { 0.1, -0.8, 0.5 }, { -50, 0, 0 } },
  1.7
)
local hoisted = posed({ -0.1, 0, 0.24 }, { 0, -20, -14 }, STAFF, { { 0.1, -0.2, 0.94 }, { 0, -150, 0 } }, 1.3)
local tolled = posed(
  { 0.25, 0, -0.2 },
  { 0, 34, 22 },
  { { 0, 0.7, -0.2 }, { -24, 0, 0 } },
  { { 0.68, 0.1, -0.68 } },
  1.4
)
local wound = posed(
  { -0.12, 0, 0.08 },
  { 0, -12, 40 },
  { { -0.2, 0.6, 0.55 }, { -20, -50, 0 } },
  { { 0.6, -0.3, -0.3 }, { 0, -25, 0 } }
)
local reeling = posed(
  { -0.2, 0, 0.06 },
  { 10, -26, 14 },
  { { 0.3, 0.75, 0 }, { -28, -14, 0 } },
  { { 0.4, -0.7, 0.1 }, { -20, -35, 0 } },
  1.4
)

---@param time number
---@param lean number Degrees that it bends forward.
---@return art.Pose
local function drifting(time, lean)
  local crozier = { add(STAFF[1], { 0, 0, 0.04 * wave(time - 0.15) }), { -5, 3 + lean / 2, 0 } }
  local bell = { add(BELL[1], { 0.06 * wave(time), 0, 0 }), { 0, lean - 14 * wave(time - 0.15), 0 } }
  local chest = { 2 * wave(time + 0.2), lean, 6 * motion.glance(time) }
  return posed({ 0, 0, 0.05 * wave(time) }, chest, crozier, bell, 1 + 0.1 * wave(2 * time))
end

body.model.clips = {
  idle = stage:loop(3.2, function(time)
    return drifting(time, 3)
  end),
  walk = stage:loop(1.2, function(time)
    return drifting(time, 16)
  end, body.model.stride),
  attack = stage:strike(
    wound,
    posed(
      { 0.3, 0, -0.06 },
      { 0, 22, -18 },
      { { 0.92, 0, -0.25 }, { 0, 98, 0 } },
      { { 0, -0.8, -0.2 }, { 0, 35, 0 } }
    ),
    posed(
      { 0.32, 0, -0.1 },
      { 0, 28, -36 },
      { { 0.7, -0.35, -0.5 }, { 0, 112, -35 } },
      { { -0.3, -0.75, -0.2 }, { 0, 50, 0 } }
    )
  ),
  cast = stage:strike(
    posed({ -0.08, 0, 0.1 }, { 0, -8, -24 }, STAFF, { { -0.2, -0.8, 0.2 }, { 0, 60, 0 } }, 0.7),
    posed({ 0.14, 0, 0.14 }, { 0, 4, 20 }, STAFF, { { 0.8, -0.25, 0.4 }, { 0, -80, 0 } }, 1.6),
    posed({ 0.12, 0, 0.16 }, { 0, -4, 24 }, STAFF, { { 0.65, -0.25, 0.6 }, { 0, -115, 0 } }, 1.4)
  ),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    posed(
      { 0, 0, -0.4 },
      { -12, 34, 0 },
      { { 0.5, 0.4, -0.2 }, { -10, 14, 0 } },
      { { 0.3, -0.6, -0.6 } },
      0.4
    ),
    with(exalted, { soul = { scale = 2.4 }, gaze = { scale = 2.2 } }),
    with(posed({ -0.2, 0, -1.1 }, { 0, 0, 0 }, { { 0.4, 0.8, -0.1 } }, { { 0.1, -0.9, -0.1 } }, 0), {
      chest = { turn = { 6, 76, 0 } },
      head = { turn = { 20, 20, 0 }, scale = 0.8 },
      fingers_right = { scale = 0 },
      fingers_left = { scale = 0 },
      skirt = { shift = { -0.1, 0, 0.05 }, turn = { 0, 84, 0 }, scale = 0.85 },
    }),
    {
      { bone = "bell", from = 0.2, to = 0.32, at = { 0.1, -1, 0.14 }, turn = { -10, -76, -40 } },
      { bone = "crozier", from = 0.6, to = 0.78, at = { 0.3, 0.9, 0.04 }, turn = { -90, -60, -70 } },
      { bone = "mitre", from = 0.68, to = 0.88, at = { 0.85, 0.1, 0.13 }, turn = { 0, 88, -30 } },
    }
  ),
}
body.model.gestures = {
  entrance = stage:entrance(
    folded,
    folded,
    with(folded, { hips = { shift = { 0, 0, 0.1 } } }),
    exalted,
    { -2.7, -1.3, -0.6 }
  ),
  slam = stage:strike(
    hoisted,
    tolled,
    with(tolled, { soul = { scale = 1.8 }, head = { turn = { 0, 18, 0 } } })
  ),
  spin = stage:spin(
    wound,
    posed(
      { 0, 0, 0 },
      { 0, 0, -10 },
      { { 0.1, 0.92, -0.2 }, { -84, 0, 0 } },
      { { 0, -0.95, -0.1 }, { -80, 0, 0 } },
      1.3
    ),
    0.15
  ),
  leap = stage:leap(folded, hoisted, tolled, 0.7),
  roar = stage:roar(folded, exalted),
}

exile.define.model("hollow_abbot", body.model)
