-- A thick, armoured worm that rears out of a mound of earth and opens a flower of jaws.

local Dice = require("art.kit.dice")
local Stalk = require("art.kit.stalk")
local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local scenery = require("art.kit.scenery")
local vector = require("art.kit.vector")

local LINK = 0.3
local JAWS = 5
local REARED = { -6, -24, -20, 6, 42 }
local UPRIGHT = { 0, 0, 0, 0, 0 }
local COILED = { -14, -42, -44, -14, 30 }
local AXES = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }

local dice = Dice.new(21)
local body = actor.new({
  scale = 0.95,
  stride = 1.8,
  materials = {
    plate = { color = "#70889c", stain = "#40506c", grain = { 4, 4, 4 }, bump = 0.1, gloss = 0.8 },
    belly = { color = "#e4c09c", stain = "#c08c78", bump = 0.08, gloss = 0.6 },
    gum = { color = "#d03c4c", stain = "#8c1c34", bump = 0.1, gloss = 0.9 },
    earth = { color = "#7c5c3c", stain = "#4c3624", bump = 0.6, rough = 0.04, blend = 0.08, gloss = 0 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("mound", "root", { 0, 0, 0 })
body:ball("earth", { 0, 0, -0.04 }, { 0.62, 0.62, 0.17 })
body:around(8, function()
  local size = { dice:between(0.14, 0.2), 0.14, 0.05 }
  body:slab("rubble", { 0.42, 0, 0.13 }, size, { dice:between(-15, 15), dice:between(25, 50), 0 })
end)
body:bone("clods", "mound", { 0, 0, 0 })
scenery.rubble(body, "rubble", dice, { count = 10, inner = 0.52, radius = 0.7, size = 0.08 })

body:bone("worm", "root", { 0, 0, 0 })
body:limb("belly", { 0.08, 0, -0.8 }, { 0.08, 0, -0.1 }, 0.25)
local neck = Stalk.new(
  body,
  { name = "neck", parent = "worm", from = { 0.08, 0, -0.08 }, length = LINK, pitches = REARED },
  function(link)
    local girth = 0.29 - 0.012 * link
    body:limb("sinew", { 0, 0, 0 }, { 0, 0, LINK }, girth * 0.82)
    body:ball("belly", { 0.05, 0, 0.07 }, { girth * 0.86, girth * 0.84, 0.11 })
    body:ball("belly", { 0.05, 0, 0.22 }, { girth * 0.86, girth * 0.84, 0.11 })
    body:cylinder("plate", { -0.06, 0, 0.16 }, { girth, girth * 1.14, 0.15 }).taper = 0.8
    body:curve("bone", { -girth, 0, 0.16 }, { -girth - 0.2, 0, 0.14 }, { -girth - 0.26, 0, 0 }, 0.07, 0.008)
    body:both_sides(function()
      body:limb("bone", { -0.03, girth * 0.9, 0.12 }, { 0, girth + 0.16, 0.02 }, 0.055, 0.006)
    end)
  end
)

body:bone("head", neck.last, neck.tip)
body:within({ at = neck.tip }, function()
  body:ball("plate", { 0.04, 0, 0 }, { 0.27, 0.28, 0.28 })
  body:ball("sinew", { 0.33, 0, 0 }, 0.19).role = "carve"
  body:ring("gum", { 0.24, 0, 0 }, 0.17, 0.05, { 0, 90, 0 })
  body:bone("venom", "head", { 0.1, 0, 0 })
  body:ball("green_glow", { 0.17, 0, 0 }, 0.105)
  for jaw = 1, JAWS do
    body:within({ turn = { 360 * jaw / JAWS, 0, 0 } }, function()
      body:within({ at = { 0.2, 0, 0.19 }, turn = { 0, 44, 0 } }, function()
        body:bone("jaw_" .. jaw, "head", { 0, 0, 0 })
        body:ball("plate", { -0.03, 0, 0.15 }, { 0.06, 0.145, 0.24 })
        body:ball("gum", { 0.015, 0, 0.14 }, { 0.045, 0.115, 0.2 })
        body:curve("bone", { -0.02, 0, 0.32 }, { -0.01, 0, 0.5 }, { 0.13, 0, 0.54 }, 0.055, 0.006)
        body:both_sides(function()
          body:limb("bone", { 0.03, 0.075, 0.11 }, { 0.15, 0.06, 0.09 }, 0.025, 0.004)
          body:limb("bone", { 0.03, 0.06, 0.23 }, { 0.14, 0.05, 0.22 }, 0.025, 0.004)
        end)
      end)
    end)
  end
end)

---@param pitches number[] Those of the neck.
---@param nod number Degrees that the mouth points below level.
---@param gape number Degrees that the jaws open beyond their rest.
---@param rise? number How far the worm is out of its hole beyond its rest.
---@param roll? number Degrees that each link bends to the left.
---@return art.Pose
local function posed(pitches, nod, gape, rise, roll)
  local pose, tipped = neck:bent(pitches, roll)
  pose.worm = { shift = { 0, 0, rise or 0 } }
  pose.head = { turn = { 0, nod - tipped, 0 } }
  for jaw = 1, JAWS do
    -- Each jaw has a hinge of its own, so it is rolled to the top, opened there and rolled back.
    local around = 360 * jaw / JAWS
    local opened = vector.turned(vector.turned(AXES, { around, 0, 0 }), { 0, -gape, 0 })
    pose["jaw_" .. jaw] = { turn = vector.turn_of(vector.turned(opened, { -around, 0, 0 })) }
  end
  return pose
end

---@param pose art.Pose
---@param heave number How far the mound is raised.
---@param thrown? number How high its loose stones fly.
---@return art.Pose
local function with_earth(pose, heave, thrown)
  pose.mound = { shift = { 0, 0, heave } }
  pose.clods = { shift = { 0, 0, thrown or 0 }, scale = 1 + 0.5 * (thrown or 0) }
  return pose
end

local buried = with_earth(posed(UPRIGHT, -90, -55, -2.5), -0.45)
local fallen = posed({ 14, 58, 96, 100, 92 }, 8, -24, 0)
fallen.worm = { turn = { 0, 0, -25 } }
fallen.venom = { scale = 0 }

body.model.clips = {
  idle = motion.loop(6, 24, function(time)
    local gape = 6 * motion.wave(2 * time) - 38 * motion.pulse(time, 0.75, 0.25)
    local pitches = neck:rippled(time, 6)
    return posed(pitches, -6, gape, 0.025 * motion.wave(2 * time), 3 * motion.wave(time + 0.3))
  end),
  walk = motion.loop(8, 16, function(time)
    local pitches = neck:rippled(time, 15, { -14, -12, 8, 34, 60 })
    local pose = posed(pitches, 4, -22, -0.2 + 0.08 * motion.wave(time), 2 * motion.wave(time + 0.3))
    return with_earth(pose, 0.025 * motion.wave(2 * time), 0.05 + 0.06 * motion.wave(2 * time - 0.2))
  end),
  attack = motion.strike(
    posed(COILED, -18, 28, 0.14),
    posed({ 10, 26, 50, 78, 104 }, 34, -20, 0.1),
    posed({ 12, 32, 58, 86, 110 }, 42, -48, 0.04)
  ),
  cast = motion.strike(
    motion.with(posed(COILED, -40, -48, -0.1), { head = { turn = { 0, -28, 0 }, scale = 1.2 } }),
    posed({ 0, 2, 16, 40, 66 }, -12, 34, 0.12),
    posed({ 0, -4, 8, 34, 62 }, -4, 24, 0.06)
  ),
  hurt = motion.flinch(posed(COILED, -34, 26, -0.08, 5)),
  death = motion.perform({
    { 0, posed(COILED, -40, 30, 0.05, 6) },
    { 1, posed({ 0, -8, -14, -14, 0 }, -70, 36, 0.22, -7) },
    { 2, posed({ 6, 16, 28, 34, 36 }, -40, 10, 0.12, -3) },
    { 3, fallen, impact = true },
    { 3.8, motion.between({}, fallen, 0.88) },
    { 5, fallen },
  }, motion.DIAGONALS),
}
body.model.clips.idle.seconds = 2.6
body.model.clips.death.seconds = 0.9

body.model.gestures = {
  burrow = motion.perform({
    { 0, posed(REARED, -15, -10, 0.08) },
    { 1, with_earth(posed({ 0, -6, -6, 0, 10 }, -65, -48, 0.2), 0.03) },
    { 2.4, with_earth(posed(UPRIGHT, -90, -55, -1), 0.04, 0.3) },
    { 4, buried, impact = true },
    { 8, buried },
  }),
  emerge = motion.perform({
    { 0, buried },
    { 1, with_earth(posed(UPRIGHT, -90, -55, -2.5), -0.1) },
    { 2, with_earth(posed(UPRIGHT, -90, -55, -2.4), -0.03, 0.1) },
    { 3, with_earth(posed(UPRIGHT, -90, -55, -2.1), 0.03) },
    { 4, with_earth(posed(UPRIGHT, -80, 25, 0.3), 0.06, 0.7), impact = true },
    { 5, with_earth(posed({ -4, -10, -8, 2, 16 }, -50, 36, 0.42), 0.02, 0.95) },
    { 6.6, with_earth(posed({ -4, -16, -8, 20, 54 }, 10, 10, -0.06), 0), impact = true },
    { 8, {} },
  }),
}

exile.define.model("tunnel_worm", body.model)
