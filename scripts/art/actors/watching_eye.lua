-- A great eye that floats in a rayed ring of gold and trails its nerves.

local Stalk = require("art.kit.stalk")
local actor = require("art.kit.actor")
local motion = require("art.kit.motion")

local MIDDLE = { 0, 0, 1.32 }
local LINK = 0.27
local HANGING = { 176, 186, 174 }

---Where each nerve leaves the eye, and the degrees that it first leans from upright.
local NERVES = {
  { { 0.1, 0.1, 1.06 }, 164 },
  { { 0.1, -0.12, 1.08 }, 170 },
  { { -0.06, 0.22, 1.12 }, 184 },
  { { -0.06, -0.22, 1.12 }, 190 },
  { { -0.12, 0, 1.02 }, 196 },
}

local body = actor.new({
  scale = 0.95,
  stride = 2.4,
  materials = {
    white = { color = "#f4ece0", stain = "#e0b0a8", stained = 0.2, bump = 0, gloss = 1 },
    lid = { color = "#8c3c5c", stain = "#5c2444", bump = 0.15, gloss = 0.6 },
    nerve = { color = "#cc4c58", stain = "#8c2c44", bump = 0.1, gloss = 0.8 },
    iris = { color = "#30c8f0", stain = "#1878d0", grain = { 14, 14, 14 }, bump = 0, gloss = 1, glow = 0.8 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("body", "root", MIDDLE)
body:ball("lid", { -0.04, 0, 1.08 }, { 0.21, 0.25, 0.13 })

-- The eye looks a little upwards, so that the player sees the whole iris.
body:within({ at = MIDDLE, turn = { 0, -12, 0 } }, function()
  body:bone("eye", "body", { 0, 0, 0 })
  body:ball("white", { 0, 0, 0 }, 0.34)
  body:ball("hollow", { 0.3, 0, 0 }, 0.2).role = "coat"
  body:ball("iris", { 0.29, 0, 0 }, { 0.065, 0.175, 0.175 })
  body:bone("pupil", "eye", { 0.35, 0, 0 })
  body:ball("hollow", { 0.335, 0, 0 }, { 0.035, 0.045, 0.125 })

  for _, lid in ipairs({ { "upper_lid", 1 }, { "lower_lid", -1 } }) do
    body:bone(lid[1], "body", { 0, 0, 0 })
    body:within({ turn = { 0, -48 * lid[2], 0 } }, function()
      body:ball("lid", { 0, 0, 0 }, 0.375)
      body:box("lid", { 0, 0, -0.25 * lid[2] }, { 0.5, 0.5, 0.25 }).role = "carve"
      body:ring("nerve", { 0, 0, 0 }, 0.36, 0.028)
    end)
  end
  body:on("body")
  body:ball("lid", { -0.08, 0, 0 }, { 0.32, 0.35, 0.35 })
  -- A star of gold marks its back, where the eye does not show.
  body:within({ turn = { 0, -90, 0 } }, function()
    body:ball("iris", { 0, 0, 0.39 }, 0.07)
    body:around(5, function()
      body:curve("gold", { 0.05, 0, 0.4 }, { 0.24, 0, 0.39 }, { 0.33, 0, 0.2 }, 0.04, 0.012)
    end)
  end)

  body:within({ turn = { 0, 90, 0 } }, function()
    body:bone("frame", "body", { 0, 0, 0 })
    body:ring("gold", { 0, 0, 0 }, 0.53, 0.048)
    body:around(12, function(ray)
      local half = ray % 3 == 0 and 0.17 or 0.09
      if ray < 12 then
        body:blade("gold", { 0.54 + half, 0, 0 }, { 0.035, 0.065, half }, { 0, 90, 0 })
      end
      if ray % 3 == 0 then
        body:ball("gold", { 0.53, 0, 0 }, 0.08)
        body:ball("iris", { 0.53, 0, 0.055 }, 0.042)
      end
    end)
  end)
end)

local nerves = {}
for index, nerve in ipairs(NERVES) do
  local pitches = { nerve[2], HANGING[2], HANGING[3] }
  local shape =
    { name = "nerve_" .. index, parent = "body", from = nerve[1], length = LINK, pitches = pitches }
  nerves[index] = Stalk.new(body, shape, function(link)
    local radius, aside = 0.07 - 0.015 * link, (link + index) % 2 * 0.1 - 0.05
    body:curve("nerve", { 0, 0, 0 }, { 0, aside, LINK / 2 }, { 0, 0, LINK }, radius, radius - 0.015)
    if link == #pitches then
      body:ball("white", { 0, 0, LINK }, { 0.03, 0.03, 0.05 })
    end
  end)
end

---@class art.Stare
---@field shift? art.Vector
---@field pitch? number Degrees that the whole leans forward.
---@field shut? number From 0, open, to 1; less than 0 is wide.
---@field trail? number Degrees that the nerves swing back.
---@field spread? number Degrees that they fan out.
---@field ring? number The scale of the ring.
---@field pupil? number The scale of the pupil.

---@param stare art.Stare
---@param time? number The phase of the ripple in the nerves.
---@return art.Pose
local function posed(stare, time)
  local shut, trail = 48 * (stare.shut or 0), stare.trail or 0
  local pose = {
    body = { shift = stare.shift, turn = { 0, stare.pitch or 0, 0 } },
    upper_lid = { turn = { 0, shut, 0 } },
    lower_lid = { turn = { 0, -shut, 0 } },
    frame = { scale = stare.ring },
    pupil = { scale = stare.pupil },
  }
  for index, nerve in ipairs(nerves) do
    local about = { NERVES[index][2] + trail * 0.7, HANGING[2] + trail, HANGING[3] + trail * 1.2 }
    local fan = NERVES[index][1][2] / 0.22 * (stare.spread or 7)
    pose = motion.with(pose, (nerve:bent(nerve:rippled((time or 0) + index * 0.37, 16, about), fan)))
  end
  return pose
end

local struck = posed({ shift = { -0.2, 0, 0.05 }, pitch = -22, shut = 0.85, trail = -30, ring = 0.9 })
local dropped =
  motion.with(posed({ shift = { 0, 0, -1.02 }, pitch = -62, shut = 1, trail = -18, spread = 16 }), {
    frame = { shift = { -0.24, 0, -0.13 }, turn = { 0, -14, 0 } },
  })

body.model.clips = {
  idle = motion.loop(8, 32, function(time)
    local bob = { 0, 0, 0.05 * motion.wave(time) }
    local pose = posed({ shift = bob, shut = motion.pulse(time, 0.56, 0.12) }, 2 * time)
    pose.eye = { turn = { 0, 0, 20 * motion.glance(time) } }
    pose.frame = { turn = { 8 * motion.wave(time - 0.2), 0, 0 } }
    return pose
  end),
  walk = motion.loop(8, 16, function(time)
    local bob = { 0, 0, 0.04 * motion.wave(time) }
    local pose = posed({ shift = bob, pitch = 8, shut = 0.15, trail = 24 + 8 * motion.wave(time) }, time)
    pose.frame = { turn = { 6 * motion.wave(time - 0.2), 0, 0 } }
    return pose
  end),
  attack = motion.strike(
    posed({ shift = { -0.2, 0, 0.1 }, pitch = 16, shut = 0.5, trail = 50 }),
    posed({ shift = { 0.4, 0, -0.12 }, pitch = -24, shut = -0.2, trail = -70, spread = 3 }),
    posed({ shift = { 0.36, 0, -0.08 }, pitch = -30, trail = -88, spread = 12 })
  ),
  -- It narrows to take aim, and the shot throws it back.
  cast = motion.strike(
    posed({ shift = { 0.08, 0, 0.08 }, pitch = 12, shut = 0.68, ring = 0.82, spread = -4, pupil = 0.6 }),
    posed({ shift = { -0.1, 0, 0.06 }, pitch = 8, shut = -0.45, ring = 1.28, spread = 30, pupil = 0.2 }),
    posed({ shift = { -0.3, 0, 0.1 }, pitch = -10, shut = -0.2, ring = 1.12, spread = 18, trail = -34 })
  ),
  hurt = motion.flinch(struck),
  death = motion.perform({
    { 0, struck },
    { 1, posed({ shift = { -0.14, 0, 0.14 }, pitch = -30, shut = -0.4, spread = 30, ring = 1.15 }) },
    { 3, dropped, impact = true },
    { 3.8, motion.between({}, dropped, 0.86) },
    { 5, dropped },
  }, motion.DIAGONALS),
}
body.model.clips.idle.seconds = 3.2
body.model.clips.death.seconds = 0.8

exile.define.model("watching_eye", body.model)
