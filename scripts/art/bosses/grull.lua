-- Foreman Grull: a hunched giant in mine-cart plates and chains, with a lantern over his back and a pick-hammer.

local Dice = require("art.kit.dice")
local Stage = require("art.kit.stage")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, with = vector.add, vector.mix, motion.with

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.08, 0, 0.72 },
  neck = { 0.36, 0, 1.34 },
  shoulder = { 0.14, 0.5, 1.36 },
  elbow = { -0.02, 0.74, 0.98 },
  hand = { 0.34, 0.74, 0.66 },
  hip = { -0.08, 0.22, 0.7 },
  knee = { 0.14, 0.34, 0.42 },
  foot = { -0.06, 0.34, 0.1 },
}

local dice = Dice.new(23)
local body = actor.new({
  scale = 1.36,
  materials = {
    hide = {
      color = "#a8b0ac",
      stain = "#646c70",
      grain = { 4, 4, 4 },
      bump = 0.2,
      gloss = 0.4,
      blend = 0.05,
    },
    plate = {
      color = "#c4602c",
      stain = "#64402c",
      stained = 0.34,
      grain = { 6, 6, 3 },
      bump = 0.15,
      gloss = 0.6,
      metal = 0.3,
    },
    band = { color = "#3c3a40", stain = "#5c3c28", bump = 0.1, gloss = 0.7, metal = 0.4 },
    ore = {
      color = "#484450",
      stain = "#e0a838",
      stained = 0.2,
      grain = { 12, 12, 12 },
      gloss = 0.8,
      vary = 0.3,
    },
  },
})

---@param reach art.Vector
---@param turn art.Vector
---@return table
local function free_hand(reach, turn)
  return { reach = reach, turn = turn, free = { 1, 0, 0 } }
end

local figure = biped.rig(body, JOINTS, { reach = 0.3, lift = 0.15, contact = 0.55, sway = 7 }, {
  hand_right = { reach = { 0.38, 0.34, -0.6 }, turn = { -24, 14, 35 } },
  hand_left = free_hand({ 0.25, -0.28, -0.76 }, { 0, 10, 0 }),
})
local stage = Stage.new(body, figure.guard, function(pose)
  return Stage.two_handed(figure, pose, -0.24)
end)

---A chain that sags towards `via`. Every other link is seen edge on, so a rod does for it.
---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param links integer
local function chain(from, via, to, links)
  local last = from
  for link = 1, links do
    local share = link / links
    local at = mix(mix(from, via, share), mix(via, to, share), share)
    if link % 2 == 0 then
      body:limb("steel", last, at, 0.02)
    else
      body:within({ at = mix(last, at, 0.5), turn = vector.aim(last, at) }, function()
        body:ring("steel", { 0, 0, 0 }, { 0.62 * vector.distance(last, at), 0.04, 1 }, 0.017, { 0, 90, 0 })
      end)
    end
    last = at
  end
end

---A cart's side that faces up, with a riveted band along each end.
---@param place art.Transform
---@param length number
---@param width number
local function plate(place, length, width)
  body:within(place, function()
    body:box("plate", { 0, 0, 0 }, { length, width, 0.025 }, nil, 0.01)
    for edge = -1, 1, 2 do
      body:box("band", { edge * (length - 0.025), 0, 0.012 }, { 0.03, width + 0.008, 0.028 })
      body:both_sides(function()
        body:ball("steel", { edge * (length - 0.025), 0.65 * width, 0.04 }, 0.02)
      end)
    end
  end)
end

---A cart's wheel that lies flat.
---@param place art.Transform Its scale is the radius.
local function wheel(place)
  body:within(place, function()
    body:ring("iron", { 0, 0, 0 }, 0.9, 0.16)
    body:ball("steel", { 0, 0, 0.05 }, 0.26)
    for spoke = 0, 2 do
      body:limb("band", vector.around(60 * spoke, 0.9, 0), vector.around(60 * spoke, -0.9, 0), 0.09)
    end
  end)
end

body:on("hips")
body:ball("leather", { -0.06, 0, 0.72 }, { 0.28, 0.34, 0.2 })
plate({ at = { 0.31, 0, 0.54 }, turn = { 0, 76, 0 } }, 0.18, 0.17)
body:on("chest")
body:ball("hide", { 0.06, 0, 0.94 }, { 0.36, 0.38, 0.3 })
body:ball("hide", { 0.08, 0, 1.28 }, { 0.36, 0.48, 0.32 }, { 0, 30, 0 })
body:limb("hide", { 0.1, 0, 1.44 }, { 0.42, 0, 1.38 }, 0.2, 0.14)
plate({ at = { 0.14, 0, 1.62 }, turn = { 0, 16, 0 } }, 0.17, 0.26)
chain({ 0.3, 0.36, 1.42 }, { 0.66, 0.1, 0.9 }, { 0.16, -0.39, 0.8 }, 9)
chain({ 0.3, -0.36, 1.42 }, { 0.68, -0.1, 0.9 }, { 0.16, 0.39, 0.8 }, 9)
body:within({ at = { -0.3, 0, 1.5 }, turn = { 0, 14, 0 } }, function()
  body:box("plate", { 0, 0, 0 }, { 0.24, 0.32, 0.27 }, nil, 0.015).taper = 1.3
  body:box("band", { 0, 0, 0.27 }, { 0.335, 0.44, 0.035 })
  body:box("hollow", { 0, 0, 0.32 }, { 0.28, 0.385, 0.1 }).role = "carve"
  for lump = 1, 8 do
    local at = vector.around(lump * 137, 0.09 * math.sqrt(lump), 0.38 - 0.014 * lump)
    body:slab("ore", { 0.8 * at[1], 1.25 * at[2], at[3] }, dice:between(0.11, 0.15), dice:tumble(40))
  end
  body:both_sides(function()
    body:limb("band", { -0.25, 0.2, -0.27 }, { -0.32, 0.26, 0.26 }, 0.028)
    wheel({ at = { -0.08, 0.38, -0.22 }, turn = { -90, 0, 0 }, scale = 0.17 })
  end)
end)
body:limb("timber", { -0.42, -0.2, 1.6 }, { -0.5, -0.24, 2.42 }, 0.04, 0.032)
body:curve("band", { -0.5, -0.24, 2.36 }, { -0.42, -0.36, 2.62 }, { -0.24, -0.52, 2.48 }, 0.028, 0.018)
stage:hang(
  "chest",
  { name = "lantern", points = { { -0.24, -0.52, 2.48 }, { -0.24, -0.52, 2 } }, lag = 0.05, flutter = 0.04 },
  function(at)
    body:within({ at = at }, function()
      body:cylinder("band", { 0, 0, -0.08 }, { 0.14, 0.14, 0.05 }).taper = 0.2
      body:cylinder("band", { 0, 0, -0.38 }, { 0.115, 0.115, 0.02 })
      body:around(4, function()
        body:limb("band", { 0.085, 0.085, -0.12 }, { 0.07, 0.07, -0.37 }, 0.013)
      end)
      body:bone("light", "lantern_1", { 0, 0, -0.3 })
      body:ball("gold_glow", { 0, 0, -0.25 }, { 0.1, 0.1, 0.14 })
      body:ball("fire", { 0, 0, -0.2 }, { 0.16, 0.16, 0.22 }).role = "flame"
    end)
  end
)

body:on("head")
body:within({ at = { 0.54, 0, 1.4 }, turn = { 0, -12, 0 }, scale = 1.25 }, function()
  body:ball("hide", { 0, 0, 0 }, { 0.14, 0.14, 0.15 })
  body:box("hollow", { 0.12, 0, 0.02 }, { 0.1, 0.125, 0.055 }).role = "coat"
  body:ball("iron", { -0.01, 0, 0.1 }, { 0.15, 0.15, 0.1 })
  body:limb("iron", { 0, 0, 0.16 }, { 0.02, 0, 0.32 }, 0.04, 0.004)
  -- His muzzle is a stove's grate.
  body:ball("hollow", { 0.06, 0, -0.12 }, { 0.09, 0.1, 0.07 })
  body:box("band", { 0.06, 0, -0.21 }, { 0.12, 0.12, 0.035 }, nil, 0.02).taper = 1.2
  for bar = -2, 2 do
    local x = 0.185 - 0.016 * bar * bar
    body:limb("band", { x, 0.05 * bar, -0.2 }, { x, 0.056 * bar, -0.04 }, 0.02, 0.012)
  end
  body:both_sides(function()
    body:box("iron", { 0.05, 0.095, 0.085 }, { 0.13, 0.1, 0.014 }, { 16, -6, 0 }, 0.01)
    body:curve("bone", { 0.08, 0.12, -0.16 }, { 0.2, 0.27, -0.14 }, { 0.22, 0.22, 0.06 }, 0.04, 0.004)
  end)
  body:bone("embers", "head", { 0, 0, 0 })
  body:ball("ember_glow", { 0.08, 0, -0.12 }, { 0.09, 0.105, 0.07 })
  body:both_sides(function()
    body:ball("ember_glow", { 0.125, 0.06, 0.022 }, { 0.02, 0.034, 0.014 }, { 20, 0, 0 })
  end)
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  anatomy.muscled_limb(body, "hide", JOINTS.shoulder, JOINTS.elbow, 0.19)
  plate({ at = add(JOINTS.shoulder, { 0, 0.06, 0.17 }), turn = { -24, 6, 0 } }, 0.24, 0.2)
  if side == "left" then
    wheel({ at = add(JOINTS.shoulder, { 0.03, 0.27, 0.04 }), turn = { -62, 0, -20 }, scale = 0.24 })
  else
    plate({ at = add(JOINTS.shoulder, { 0, 0.26, -0.02 }), turn = { -58, 6, 0 } }, 0.2, 0.14)
  end
  body:on("forearm_" .. side)
  anatomy.muscled_limb(body, "hide", JOINTS.elbow, JOINTS.hand, 0.17)
  body:within(
    { at = mix(JOINTS.elbow, JOINTS.hand, 0.62), turn = vector.aim(JOINTS.hand, JOINTS.elbow) },
    function()
      body:box("plate", { 0, 0, 0 }, { 0.12, 0.12, 0.12 }, nil, 0.02).taper = 1.25
      body:box("band", { 0, 0, 0.11 }, { 0.16, 0.16, 0.025 })
    end
  )
  body:on("hand_" .. side)
  body:box("hide", JOINTS.hand, { 0.11, 0.1, 0.11 }, nil, 0.06)
  for finger = -1, 1 do
    body:limb(
      "hide",
      add(JOINTS.hand, { 0.1, 0.05, 0.07 * finger }),
      add(JOINTS.hand, { 0.1, -0.07, 0.07 * finger }),
      0.038
    )
  end
  body:on("thigh_" .. side)
  body:limb("leather", JOINTS.hip, JOINTS.knee, 0.19, 0.14)
  body:on("shin_" .. side)
  body:limb("leather", JOINTS.knee, JOINTS.foot, 0.13, 0.11)
  body:box("plate", add(JOINTS.knee, { 0.08, 0, -0.05 }), { 0.06, 0.11, 0.14 }, { 0, 20, 0 }, 0.02).taper =
    1.2
  body:on("foot_" .. side)
  body:box("band", { 0.03, 0.34, 0.075 }, { 0.21, 0.135, 0.075 }, nil, 0.04).taper = 0.85
  body:ball("iron", { 0.17, 0.34, 0.07 }, { 0.11, 0.13, 0.09 })
  local shackle = { { -0.02, 0.4, 0.76 }, { -0.06, 0.54, 0.5 }, { -0.14, 0.6, 0.24 } }
  stage:hang(
    "hips",
    { name = "chain_" .. side, points = shackle, lag = 0.07, flutter = 0.01 },
    function(from, to)
      chain(from, mix(from, to, 0.5), to, 3)
    end
  )
end)

body:bone("hammer", "hand_right", JOINTS.hand)
body:within({ at = JOINTS.hand }, function()
  body:limb("timber", { 0, 0, -0.38 }, { 0, 0, 1.12 }, 0.042, 0.05)
  body:limb("band", { 0, 0, 0.66 }, { 0, 0, 0.9 }, 0.058)
  body:box("band", { 0, 0, 0.98 }, { 0.11, 0.11, 0.13 }, nil, 0.02)
  body:box("iron", { 0.2, 0, 0.98 }, { 0.13, 0.13, 0.13 }, { 0, 90, 0 }, 0.02).taper = 1.3
  body:box("steel", { 0.35, 0, 0.98 }, { 0.035, 0.18, 0.18 }, nil, 0.025)
  body:curve("steel", { -0.1, 0, 1 }, { -0.45, 0, 1.02 }, { -0.7, 0, 0.76 }, 0.1, 0.008)
end)

---@param shift art.Vector Of the hips.
---@param chest art.Vector Its turn, which the head takes back in part.
---@param reach art.Vector Of the hand that holds the hammer.
---@param turn art.Vector Of the hammer.
---@param left? art.Vector The reach of the left hand, which otherwise holds the hammer too.
---@return art.Pose
local function posed(shift, chest, reach, turn, left)
  return {
    hips = { shift = shift },
    chest = { turn = chest },
    head = { turn = { 0, chest[2] > 0 and -0.6 * chest[2] or 0.5 * chest[2], -0.6 * chest[3] } },
    hand_right = { reach = reach, turn = turn },
    hand_left = left and free_hand(left, { 0, -40 - 60 * left[3], 0 }) or { reach = { 0.6, 0.2, 0 } },
    foot_left = shift[1] > 0.1 and { shift = { 0.42, -0.04, 0 } } or nil,
  }
end

local crouched = posed(
  { -0.06, 0, -0.24 },
  { 0, 24, 0 },
  { 0.4, 0.3, -0.5 },
  { -30, 50, 0 },
  { 0.4, 0, -0.7 }
)
local hoisted = posed({ -0.1, 0, 0 }, { 0, -24, 0 }, { 0.25, -0.2, 0.8 }, { -28, -40, 0 })
local smashed = posed({ 0.2, 0, -0.18 }, { 0, 26, 0 }, { 0.6, -0.42, -0.5 }, { 0, 98, 0 })
local bellowing = posed({ 0.04, 0, 0 }, { 0, -24, 0 }, { 0.2, 0.6, 0.6 }, { -20, 0, 0 }, { 0.2, -0.75, 0.4 })
local wound = posed({ -0.1, 0, -0.1 }, { 0, -4, 42 }, { -0.3, 0.7, -0.1 }, { -60, 0, 40 }, { 0.7, 0.1, -0.3 })
local reeling = posed(
  { -0.16, 0, -0.05 },
  { 8, -22, 16 },
  { 0.2, 0.7, -0.3 },
  { -45, -10, 0 },
  { 0.5, -0.4, 0.1 }
)
local KNEELING = { foot_right = { shift = { -0.4, 0.05, 0.08 }, turn = { 0, 70, 0 } } }

local clips = assert(body.model.clips)
body.model.clips = {
  idle = stage:trailed(
    biped.idle(figure, { frames = 8, seconds = 3.4, depth = 2.2, sway = 1.3, look = 16 }),
    0
  ),
  walk = stage:trailed(clips.walk, body.model.stride),
  attack = stage:strike(
    wound,
    posed({ 0.2, 0, -0.14 }, { 0, 14, -16 }, { 0.85, -0.1, -0.35 }, { -92, 0, -85 }, { -0.1, -0.6, -0.5 }),
    posed({ 0.2, 0, -0.18 }, { 0, 18, -44 }, { 0.55, -0.6, -0.4 }, { -100, 0, -145 }, { -0.5, -0.4, -0.5 })
  ),
  cast = stage:strike(
    posed({ -0.1, 0, -0.04 }, { 0, -14, -28 }, { 0.4, 0.3, -0.6 }, { -26, 30, 0 }, { -0.3, -0.4, 0.7 }),
    posed({ 0.16, 0, -0.1 }, { 0, 12, 24 }, { 0, 0.5, -0.6 }, { -36, 10, 0 }, { 0.95, 0, 0.1 }),
    posed({ 0.16, 0, -0.14 }, { 0, 18, 30 }, { -0.1, 0.5, -0.6 }, { -40, 10, 0 }, { 0.85, 0.2, -0.3 })
  ),
  hurt = stage:hurt(reeling),
  death = stage:death(
    reeling,
    with(
      posed({ -0.1, 0, -0.32 }, { -6, 26, 0 }, { 0.5, 0.3, -0.6 }, { -30, 80, 0 }, { 0.3, -0.2, -0.85 }),
      KNEELING
    ),
    with(
      posed({ -0.06, 0, -0.22 }, { 6, -18, 10 }, { 0.1, 0.4, -0.8 }, { -30, 80, 0 }, { 0.6, -0.2, 0.7 }),
      KNEELING
    ),
    with(posed({ 0.05, 0, -0.44 }, { 10, 20, 0 }, { 0.3, 0.7, -0.25 }, { -60, 80, 0 }, { 0.6, -0.6, -0.1 }), {
      hips = { shift = { 0.05, 0, -0.44 }, turn = { 0, 52, 0 } },
      head = { turn = { 20, -50, 20 } },
      light = { scale = 0 },
      embers = { scale = 0 },
      foot_right = { shift = { -0.68, 0.1, 0.08 }, turn = { 0, 110, 0 } },
      foot_left = { shift = { -0.66, -0.1, 0.08 }, turn = { 0, 110, 0 } },
    }),
    {
      { bone = "hammer", from = 0.3, to = 0.44, at = { 0.1, 1.35, 0.1 }, turn = { -90, 0, -60 } },
      { bone = "lantern_1", from = 0.76, to = 0.9, at = { 1.7, -0.5, 0.12 }, turn = { 0, -88, 40 } },
    }
  ),
}
body.model.gestures = {
  entrance = stage:entrance(crouched, hoisted, smashed, bellowing, { -2.9, -1.2, -0.5 }),
  slam = stage:strike(hoisted, smashed, with(smashed, { chest = { turn = { 0, 32, 0 } } })),
  spin = stage:spin(
    wound,
    posed({ -0.06, 0, -0.08 }, { 0, -10, 0 }, { 0.78, -0.3, -0.35 }, { -90, 0, -75 }),
    0.08
  ),
  leap = stage:leap(
    crouched,
    with(hoisted, {
      foot_left = { shift = { 0.25, 0, 0.25 } },
      foot_right = { shift = { -0.3, 0, 0.2 }, turn = { 0, 50, 0 } },
    }),
    smashed,
    0.7
  ),
  roar = stage:roar(crouched, bellowing),
}

exile.define.model("grull", body.model)
