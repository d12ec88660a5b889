-- A drowned soul that burns in a floating lantern of reeds, and trails tendrils of light.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local wave, with = motion.wave, motion.with

local REEDS, TENDRILS = 6, 5
local CORE = { 0, 0, 1.22 }
local FOOT = { 0, 0, 0.86 }

local dice = Dice.new(22)
local body = actor.new({
  scale = 0.8,
  stride = 2.6,
  materials = {
    reed = { color = "#b09c54", stain = "#686430", grain = { 9, 9, 4 }, bump = 0.1, gloss = 0.2, vary = 0.3 },
    bulrush = { color = "#7c4828", stain = "#4c2c1c", bump = 0.2, gloss = 0 },
    leaf = { color = "#588044", bump = 0, gloss = 0.3, vary = 0.35 },
    soul = { color = "#b0ffe0", stain = "#58e8c0", bump = 0, glow = 1 },
    trail = { color = "#38b8a0", stain = "#207880", bump = 0, glow = 0.5 },
    soul_fire = { color = "#e8fff4", stain = "#18c8a0" },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("cage", "root", CORE)
body:ball("bulrush", FOOT, { 0.14, 0.14, 0.08 })
body:ring("rope", { 0, 0, 0.89 }, 0.15, 0.035)
body:around(6, function()
  body:blade("leaf", { 0.25, 0, 0.83 }, { 0.018, 0.055, 0.17 }, { 0, dice:between(104, 130), 0 })
end)

body:bone("core", "cage", CORE)
body:ball("soul", CORE, { 0.21, 0.21, 0.23 })
body:both_sides(function()
  body:ball("hollow", { 0.17, 0.085, 1.31 }, { 0.08, 0.07, 0.03 }, { 32, 0, 0 }).role = "coat"
end)
body:ball("hollow", { 0.2, 0, 1.15 }, { 0.07, 0.034, 0.085 }).role = "coat"
body:ball("soul_fire", { -0.03, 0, 1.56 }, { 0.17, 0.17, 0.32 }).role = "flame"

---Where a reed stands round the cage. None is straight ahead, where it would hide the face.
---@param index integer
---@return number degrees
local function bearing(index)
  return 40 + (index - 1) * 280 / (REEDS - 1)
end

for index = 1, REEDS do
  body:within({ turn = { 0, 0, bearing(index) } }, function()
    local tip = { dice:between(0.2, 0.3), 0, dice:between(1.86, 2.02) }
    body:bone("reed_" .. index, "cage", { 0.1, 0, 0.88 })
    body:curve("reed", { 0.1, 0, 0.88 }, { 0.62, 0, 1.16 }, { 0.12, 0, 1.62 }, 0.034, 0.026)
    body:curve("reed", { 0.12, 0, 1.62 }, { 0.06, 0, 1.7 }, tip, 0.026, 0.012)
    body:limb("bulrush", vector.mix({ 0.06, 0, 1.7 }, tip, 0.55), tip, 0.04)
    body:blade("leaf", { 0.42, 0, 1.3 }, { 0.014, 0.04, 0.15 }, { 0, 32, 0 })
  end)
end

body:around(TENDRILS, function(index)
  local knee, tip = { 0.16, 0, 0.54 }, { dice:between(0.16, 0.3), 0.05, dice:between(0.1, 0.26) }
  body:bone("tendril_" .. index, "cage", { 0.07, 0, 0.84 })
  body:curve("trail", { 0.07, 0, 0.84 }, { 0.2, 0.04, 0.7 }, knee, 0.042, 0.03)
  body:bone("end_" .. index, "tendril_" .. index, knee)
  body:curve("trail", knee, { 0.08, -0.05, 0.36 }, tip, 0.03, 0.012)
  body:ball("soul", tip, 0.026)
end)

---@param cage exile.BonePose
---@param open number Degrees that the reeds lean outwards.
---@param blaze number The scale of the core.
---@param trail number Degrees that the tendrils stream back.
---@param time? number Sends a ripple down the tendrils.
---@return art.Pose
local function posed(cage, open, blaze, trail, time)
  local pose = { cage = cage, core = { scale = blaze } }
  for index = 1, REEDS do
    local upright = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }
    local leaning = vector.turned(upright, { 0, open, bearing(index) })
    pose["reed_" .. index] = { turn = vector.turn_of(vector.turned(leaning, { 0, 0, -bearing(index) })) }
  end
  for index = 1, TENDRILS do
    local phase = (time or 0) + index * 0.37
    pose["tendril_" .. index] = { turn = { 12 * wave(phase), trail + 10 * wave(phase + 0.25), 0 } }
    pose["end_" .. index] = { turn = { 24 * wave(phase - 0.2), trail / 2 + 20 * wave(phase + 0.05), 0 } }
  end
  return pose
end

---A pose with the light gone out of the core and the tendrils.
---@param pose art.Pose
---@return art.Pose
local function quenched(pose)
  local dark = { core = { scale = 0 } }
  for index = 1, TENDRILS do
    dark["tendril_" .. index] = { scale = 0 }
  end
  return with(pose, dark)
end

local rest = posed({}, 0, 1, 6)
local struck = posed({ shift = { -0.2, 0, 0.06 }, turn = { 14, -28, 0 } }, 10, 0.7, -26)
local fallen = quenched(posed({ shift = { -0.1, 0, -0.94 }, turn = { 76, 0, 40 } }, 8, 0, 0))

body.model.clips = {
  idle = motion.loop(10, 20, function(time)
    local drift = { shift = { 0, 0, 0.06 * wave(time) }, turn = { 5 * wave(time + 0.3), 0, 8 * wave(time) } }
    return posed(drift, 1.5 + 1.5 * wave(2 * time), 1 + 0.06 * wave(2 * time), 6, time)
  end),
  walk = motion.loop(8, 16, function(time)
    local drift =
      { shift = { 0, 0.05 * wave(time + 0.25), 0.05 * wave(time) }, turn = { 6 * wave(time), 14, 0 } }
    return posed(drift, 0, 1, 32, 2 * time)
  end),
  -- It swings like a bell, so that the tendrils lash forward.
  attack = motion.perform(
    motion.strike_moments(
      posed({ shift = { -0.24, 0, 0.12 }, turn = { 0, 26, 0 } }, -3, 0.85, 46, 0.3),
      posed({ shift = { 0.34, 0, -0.1 }, turn = { 0, -36, 0 } }, 10, 1.2, -44, 0.6),
      posed({ shift = { 0.28, 0, -0.04 }, turn = { 0, -44, 0 } }, 4, 1, -62, 0.9),
      rest
    )
  ),
  cast = motion.perform(
    motion.strike_moments(
      posed({ shift = { -0.12, 0, -0.16 }, turn = { 0, -10, -50 } }, -7, 0.6, 0, 0.3),
      posed({ shift = { 0.1, 0, 0.2 }, turn = { 0, 12, 0 } }, 42, 1.5, 24, 0.6),
      posed({ shift = { -0.06, 0, 0.22 }, turn = { 0, -6, 10 } }, 34, 1.15, -10, 0.9),
      rest
    )
  ),
  hurt = motion.flinch(struck),
  death = motion.perform({
    { 0, struck },
    { 1, posed({ shift = { -0.16, 0, 0.16 }, turn = { 0, -14, 0 } }, 34, 1.6, 0, 0.4) },
    { 2, quenched(posed({ shift = { -0.14, 0, 0 }, turn = { 20, 0, 10 } }, 20, 0, 0)) },
    { 10 / 3, fallen, impact = true },
    { 4, with(fallen, { cage = { shift = { -0.1, 0, -0.84 }, turn = { 90, 0, 34 } } }) },
    { 5, fallen },
  }, motion.DIAGONALS),
}
body.model.clips.idle.seconds = 1.8

exile.define.model("marsh_wisp", body.model)
