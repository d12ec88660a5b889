-- A broad heap of rock on stumps of legs, with boulders for fists and veins of glowing crystal.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, with = vector.add, vector.mix, motion.with

---@type art.BipedJoints
local JOINTS = {
  hips = { -0.06, 0, 0.68 },
  neck = { 0.32, 0, 1.32 },
  shoulder = { 0.04, 0.58, 1.36 },
  elbow = { -0.12, 0.82, 0.98 },
  hand = { 0.22, 0.86, 0.6 },
  hip = { -0.06, 0.24, 0.66 },
  knee = { 0.1, 0.32, 0.4 },
  foot = { -0.05, 0.33, 0.12 },
}

local dice = Dice.new(27)
local body = actor.new({
  scale = 0.94,
  materials = {
    rock = {
      color = "#9c9084",
      stain = "#6c6058",
      grain = { 3, 3, 6 },
      bump = 0.3,
      rough = 0.015,
      gloss = 0.1,
      vary = 0.25,
    },
    slag = { color = "#504c58", stain = "#34303c", bump = 0.3, rough = 0.015, gloss = 0.3, vary = 0.2 },
    ore = {
      color = "#b87840",
      stain = "#7c6858",
      stained = 0.4,
      bump = 0.3,
      rough = 0.015,
      gloss = 0.6,
      metal = 0.3,
      vary = 0.2,
    },
    crystal = { color = "#58a8ff", stain = "#3868e8", bump = 0, gloss = 1, glow = 0.55, vary = 0.3 },
    vein = { color = "#68c8ff", bump = 0, glow = 1 },
  },
})
local figure = biped.rig(body, JOINTS, { reach = 0.27, lift = 0.14, contact = 0.5, sway = 8 }, {
  hand_right = { reach = { 0.25, 0.3, -0.72 } },
  hand_left = { reach = { 0.25, -0.3, -0.72 } },
})

---A stone that is set a little askew.
---@param material string
---@param at art.Vector
---@param size art.Size
---@param turn? art.Vector
local function stone(material, at, size, turn)
  body:slab(material, at, size, add(turn or { 0, 0, 0 }, dice:spread(9, 9, 14))).taper = 0.8
end

---A crooked seam of light round the stones that the bone has so far.
---@param at art.Vector
---@param reach number From `at` to beyond their surface.
---@param turn art.Vector The seam lies across the y axis of this turn.
local function vein(at, reach, turn)
  body:within({ at = at, turn = turn, scale = reach }, function()
    for leg = -1, 1 do
      local lean = leg == 0 and 28 or -28
      body:box("vein", { 0, 0, leg * 0.5 }, { 1, 0.02 / reach, 0.3 }, { lean, 0, 0 }).role = "coat"
    end
  end)
end

---A tall crystal between two short ones.
---@param at art.Vector
---@param length number
---@param turn art.Vector
local function cluster(at, length, turn)
  body:within({ at = at, turn = turn, scale = length }, function()
    for shard = -1, 1 do
      body:within(
        { turn = { shard * 36, shard * shard * 14, 0 }, scale = shard == 0 and 1 or 0.68 },
        function()
          body:blade("crystal", { 0, 0, 0.45 }, { 0.2, 0.2, 0.55 }, { 0, 0, dice:between(0, 90) })
        end
      )
    end
  end)
end

body:on("hips")
stone("slag", JOINTS.hips, { 0.27, 0.34, 0.18 })

body:on("chest")
stone("slag", { 0, 0, 0.95 }, { 0.3, 0.36, 0.2 })
stone("rock", { -0.14, 0, 1.42 }, { 0.38, 0.42, 0.33 }, { 0, 16, 0 })
body:both_sides(function()
  stone("rock", { 0.2, 0.25, 1.14 }, { 0.2, 0.24, 0.21 }, { 14, 16, 0 })
  stone("rock", { -0.28, 0.24, 1.1 }, { 0.2, 0.23, 0.22 })
end)
vein({ -0.1, 0.12, 1.35 }, 0.62, { 8, 0, 14 })
vein({ -0.05, -0.24, 1.2 }, 0.56, { -20, 20, -8 })
body:bone("crystals", "chest", { -0.15, 0, 1.5 })
cluster({ -0.2, -0.14, 1.64 }, 0.62, { 14, -14, 0 })
cluster({ -0.42, 0.16, 1.44 }, 0.42, { -20, -52, 0 })

body:on("head")
stone("slag", { 0.38, 0, 1.41 }, { 0.17, 0.18, 0.15 })
body:slab("rock", { 0.46, 0, 1.28 }, { 0.15, 0.17, 0.06 }, { 0, 8, 0 })
body:both_sides(function()
  body:slab("rock", { 0.41, 0.11, 1.55 }, { 0.16, 0.13, 0.055 }, { 22, -6, 0 }).taper = 0.7
  body:ball("vein", { 0.53, 0.08, 1.44 }, { 0.04, 0.052, 0.034 }, { 18, 0, 0 })
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  stone("rock", add(JOINTS.shoulder, { 0, 0.04, 0.08 }), { 0.28, 0.27, 0.22 }, { -22, 0, 0 })
  vein(add(JOINTS.shoulder, { 0, 0.04, 0.08 }), 0.4, { 0, 70, 70 })
  stone(
    "slag",
    mix(JOINTS.shoulder, JOINTS.elbow, 0.7),
    { 0.15, 0.15, 0.22 },
    vector.aim(JOINTS.elbow, JOINTS.shoulder)
  )
  if side == "right" then
    cluster(add(JOINTS.shoulder, { 0, 0.1, 0.22 }), 0.38, { -30, 0, 0 })
  end
  body:on("forearm_" .. side)
  stone(
    "rock",
    mix(JOINTS.elbow, JOINTS.hand, 0.45),
    { 0.22, 0.22, 0.26 },
    vector.aim(JOINTS.hand, JOINTS.elbow)
  )
  body:on("hand_" .. side)
  body:within({ at = add(JOINTS.hand, { 0.08, 0, -0.12 }) }, function()
    stone("ore", { 0, 0, 0 }, { 0.29, 0.28, 0.25 })
    vein({ 0, 0, 0 }, 0.4, { 0, 50, 20 })
    for knuckle = -1, 1 do
      stone("ore", { 0.25, knuckle * 0.17, -0.11 }, { 0.11, 0.085, 0.14 })
    end
    stone("ore", { 0.08, -0.28, -0.04 }, { 0.13, 0.08, 0.1 })
  end)
  body:on("thigh_" .. side)
  stone("slag", mix(JOINTS.hip, JOINTS.knee, 0.5), { 0.17, 0.16, 0.2 }, vector.aim(JOINTS.knee, JOINTS.hip))
  body:on("shin_" .. side)
  stone("rock", mix(JOINTS.knee, JOINTS.foot, 0.35), { 0.18, 0.18, 0.17 })
  body:on("foot_" .. side)
  body:slab("rock", add(JOINTS.foot, { 0.06, 0, -0.03 }), { 0.26, 0.2, 0.1 }).taper = 0.8
end)

local clips = assert(body.model.clips)
local punching = {
  hips = { shift = { 0.16, 0, -0.1 }, turn = { 0, 0, -10 } },
  chest = { turn = { 0, 12, -24 } },
  head = { turn = { 0, -10, 24 } },
  foot_left = { shift = { 0.36, -0.03, 0 } },
  hand_right = { reach = { 0.88, -0.2, -0.25 }, turn = { 0, -60, -14 } },
  hand_left = { reach = { -0.2, -0.35, -0.6 } },
}
clips.cast = biped.cast(figure)
clips.attack = biped.strike(
  figure,
  biped.coiled({
    chest = { turn = { 10, -8, 28 } },
    head = { turn = { 0, 4, -30 } },
    hand_right = { reach = { -0.35, 0.6, 0 }, turn = { 30, -60, 20 } },
    hand_left = { reach = { 0.5, -0.1, -0.55 } },
  }),
  punching,
  with(punching, {
    chest = { turn = { -4, 18, -38 } },
    hand_right = { reach = { 0.68, -0.45, -0.42 }, turn = { 0, -40, -40 } },
  })
)

---Adds both fists to a pose, the left as a mirror of the right.
---@param reach art.Vector
---@param pitch number
---@param pose art.Pose
---@return art.Pose
local function fists(reach, pitch, pose)
  return with(pose, {
    hand_right = { reach = reach, turn = { 0, pitch, 0 } },
    hand_left = { reach = { reach[1], -reach[2], reach[3] }, turn = { 0, pitch, 0 } },
  })
end

body.model.gestures = {
  slam = biped.strike(
    figure,
    fists(
      { 0.05, -0.12, 0.85 },
      -150,
      { hips = { shift = { -0.1, 0, 0 } }, chest = { turn = { 0, -22, 0 } } }
    ),
    fists({ 0.7, -0.22, -0.55 }, -30, {
      hips = { shift = { 0.12, 0, -0.16 } },
      chest = { turn = { 0, 36, 0 } },
      head = { turn = { 0, -26, 0 } },
    }),
    fists({ 0.66, -0.22, -0.42 }, -26, {
      hips = { shift = { 0.12, 0, -0.22 } },
      chest = { turn = { 0, 42, 0 } },
      head = { turn = { 0, -20, 0 } },
    })
  ),
}

local jolted = fists({ 0.35, 0.45, -0.55 }, -20, {
  hips = { shift = { -0.1, 0, -0.05 } },
  chest = { turn = { 5, -14, 8 } },
  head = { turn = { 0, -12, 12 } },
})
clips.hurt = biped.perform(figure, {
  { 0, figure:between({}, jolted, 0.9) },
  { 0.25, figure:between({}, jolted, 1.15) },
  { 1, figure:between({}, jolted, 0.3) },
}, motion.DIAGONALS)

-- It slumps where it stands, and its head rolls clear of the heap.
local heap = {
  hips = { shift = { -0.3, 0, -0.56 } },
  chest = { shift = { 0, 0, -0.14 }, turn = { 8, 58, 0 } },
  head = { shift = { 0.16, 0.14, 0.42 }, turn = { 50, 20, 30 } },
  crystals = { scale = 0.7 },
  hand_right = { reach = { 0.2, 0.8, 0.05 }, turn = { 60, 0, 30 } },
  hand_left = { reach = { -0.3, -0.7, 0.12 }, turn = { -70, 0, -60 } },
  foot_right = { shift = { -0.6, 0.2, 0 }, turn = { 0, 20, 70 } },
  foot_left = { shift = { -0.55, -0.25, 0 }, turn = { 0, 20, -50 } },
}
clips.death = biped.perform(figure, {
  { 0, jolted },
  { 1, figure:between({}, jolted, 1.3) },
  {
    2,
    fists({ 0.2, 0.4, -0.6 }, 0, { hips = { shift = { -0.1, 0, -0.24 } }, chest = { turn = { -6, 14, 0 } } }),
  },
  { 10 / 3, with(heap, { head = {} }), impact = true },
  { 4, figure:between({}, heap, 0.9) },
  { 5, heap },
}, motion.DIAGONALS)
clips.death.seconds = 0.9
clips.idle = biped.idle(figure, { seconds = 3.6, depth = 1.6, sway = 0.9, look = 12 })

exile.define.model("ore_golem", body.model)
