-- A long-legged spider whose swollen abdomen is marked with a skull.

local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local scuttler = require("art.kit.scuttler")
local vector = require("art.kit.vector")

local HEIGHT = 0.48
local SCALE = 0.84
local GAIT = { reach = 0.27, lift = 0.17, contact = 0.42 }
local WAIST = { -0.08, 0, 0.52 }

---@type art.JointedLegs
local LEGS = {
  { { 0.26, 0.1, 0.48 }, { 0.62, 0.42, 0.98 }, { 1.02, 0.52, 0.01 } },
  { { 0.18, 0.15, 0.48 }, { 0.34, 0.66, 1 }, { 0.48, 1.06, 0.01 } },
  { { 0.08, 0.15, 0.48 }, { -0.08, 0.7, 0.98 }, { -0.24, 1.1, 0.01 } },
  { { 0, 0.12, 0.48 }, { -0.42, 0.6, 0.94 }, { -0.9, 0.82, 0.01 } },
}

local body = actor.new({
  scale = SCALE,
  stride = motion.stride(GAIT, SCALE),
  materials = {
    chitin = { color = "#686078", stain = "#3c3448", grain = { 5, 5, 5 }, bump = 0.08, gloss = 0.8 },
    marking = { color = "#f0e8d0", stain = "#c8bc9c", stained = 0.2, bump = 0.04, gloss = 0.5 },
  },
})

scuttler.rig(body, { 0.1, 0, HEIGHT }, LEGS, function(top, knee)
  body:limb("chitin", top, knee, 0.05, 0.038)
end, function(knee, tip)
  local ankle = vector.add(vector.mix(knee, tip, 0.5), vector.times({ tip[1], tip[2], 0 }, 0.09))
  body:limb("marking", knee, vector.mix(knee, ankle, 0.25), 0.052, 0.04)
  body:limb("chitin", knee, ankle, 0.04, 0.032)
  body:ball("marking", ankle, 0.04)
  body:limb("chitin", ankle, tip, 0.032, 0.008)
end)

body:ball("chitin", { 0.14, 0, HEIGHT }, { 0.25, 0.19, 0.14 })
body:ball("chitin", { 0.38, 0, 0.51 }, { 0.16, 0.16, 0.13 })
body:both_sides(function(side)
  body:on("body")
  body:ball("red_glow", { 0.51, 0.055, 0.56 }, 0.045)
  body:ball("red_glow", { 0.45, 0.125, 0.58 }, 0.03)
  body:ball("red_glow", { 0.43, 0.05, 0.63 }, 0.026)
  body:bone("fang_" .. side, "body", { 0.48, 0.07, 0.46 })
  body:limb("chitin", { 0.48, 0.07, 0.46 }, { 0.57, 0.09, 0.42 }, 0.06, 0.055)
  body:curve("marking", { 0.58, 0.09, 0.42 }, { 0.7, 0.12, 0.34 }, { 0.62, 0.04, 0.2 }, 0.045, 0.006)
end)

body:bone("abdomen", "body", WAIST)
body:ball("chitin", { -0.42, 0, 0.76 }, { 0.44, 0.38, 0.38 })
-- The skull faces up and forward, so that it is upright when the spider comes at the player.
body:within({ at = { -0.42, 0, 0.76 }, turn = { 0, -58, 0 } }, function()
  body:ball("marking", { 0.36, 0, 0.07 }, { 0.26, 0.27, 0.23 }).role = "coat"
  body:box("marking", { 0.36, 0, -0.18 }, { 0.2, 0.14, 0.11 }).role = "coat"
  body:ball("hollow", { 0.38, 0, -0.095 }, { 0.2, 0.035, 0.05 }).role = "coat"
  body:both_sides(function()
    body:ball("hollow", { 0.38, 0.115, 0.03 }, { 0.2, 0.085, 0.07 }, { 24, 0, 0 }).role = "coat"
    body:box("hollow", { 0.36, 0.047, -0.25 }, { 0.2, 0.015, 0.06 }).role = "coat"
  end)
end)
body:both_sides(function()
  body:limb("marking", { -0.8, 0.06, 0.72 }, { -0.98, 0.04, 0.7 }, 0.06, 0.015)
  body:limb("chitin", { -0.62, 0.24, 0.96 }, { -0.76, 0.36, 1.12 }, 0.06, 0.008)
end)

---@param stance exile.BonePose The pose of the body.
---@param curl number Degrees that the abdomen rises.
---@param bare number Degrees that the fangs are bared.
---@param forelegs? art.Vector The shift of the right foreleg's tip.
---@return art.Pose
local function posed(stance, curl, bare, forelegs)
  return {
    body = stance,
    abdomen = { turn = { 0, curl, 0 } },
    fang_right = { turn = { bare / 2, -bare, 0 } },
    fang_left = { turn = { -bare / 2, -bare, 0 } },
    tip_1_right = forelegs and { shift = forelegs },
    tip_1_left = forelegs and { shift = { forelegs[1], -forelegs[2], forelegs[3] } },
  }
end

---The abdomen swings over the back, so that its spinnerets point forward.
---@param curl number
---@param swell number The scale of the abdomen.
---@param forward number
---@return art.Pose
local function spinning(curl, swell, forward)
  local pose = posed({ shift = { forward, 0, -0.06 }, turn = { 0, curl / 6, 0 } }, curl, 20)
  pose.abdomen = { shift = { 0, 0, curl / 500 }, turn = { 0, curl, 0 }, scale = swell }
  return pose
end

local struck = posed({ shift = { -0.16, 0, 0.04 }, turn = { 10, -16, 10 } }, 14, 40, { -0.2, 0, 0.4 })
local limp = motion.with(posed({}, -30, 30), scuttler.splayed(LEGS, 0.24, -0.12))

body.model.clips = {
  -- A foreleg feels the air, and then the other.
  idle = motion.loop(6, 24, function(time)
    local stance = { shift = { 0, 0.02 * motion.wave(time), 0.025 * motion.wave(2 * time) } }
    local pose = posed(stance, 4 * motion.wave(2 * time - 0.2), 10 + 10 * motion.wave(3 * time))
    pose.tip_1_right = { shift = { 0, 0, 0.32 * motion.pulse(time, 0.3, 0.3) } }
    pose.tip_1_left = { shift = { 0, 0, 0.32 * motion.pulse(time, 0.75, 0.3) } }
    return pose
  end),
  walk = scuttler.walk(LEGS, GAIT, function(time)
    local stance = { shift = { 0, 0, 0.015 * motion.wave(2 * time) }, turn = { 0, 0, 3 * motion.wave(time) } }
    local pose = posed(stance, 0, 10)
    pose.abdomen = { turn = { 0, 3 * motion.wave(2 * time - 0.2), -7 * motion.wave(time - 0.1) } }
    return pose
  end),
  attack = motion.strike(
    posed({ shift = { -0.16, 0, 0.14 }, turn = { 0, -30, 0 } }, 20, 55, { -0.3, 0.1, 1.25 }),
    posed({ shift = { 0.34, 0, -0.04 }, turn = { 0, 10, 0 } }, 6, 10, { 0.35, -0.25, 0.05 }),
    posed({ shift = { 0.3, 0, -0.1 }, turn = { 0, 14, 0 } }, 12, -16, { 0.35, -0.25, 0.03 })
  ),
  cast = motion.strike(spinning(45, 1.16, -0.14), spinning(92, 1.04, 0.08), spinning(82, 0.96, -0.04)),
  hurt = motion.flinch(struck),
  death = motion.fall_over(struck, { height = HEIGHT, lying = 0.24, roll = 172, limp = limp }),
}
body.model.clips.idle.seconds = 2.6

exile.define.model("grave_spider", body.model)
