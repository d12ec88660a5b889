-- A fat scarab with a forked horn, whose bone-white shell opens on a glowing back.

local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local wave = motion.wave

local HEIGHT = 0.32
local SCALE = 0.62
local GAIT = { reach = 0.2, lift = 0.12, contact = 0.35 }

---The top, knee and tip of each right leg.
local LEGS = {
  { { 0.22, 0.16, 0.24 }, { 0.36, 0.42, 0.34 }, { 0.5, 0.48, 0.02 } },
  { { 0.02, 0.2, 0.22 }, { 0.04, 0.5, 0.32 }, { 0.02, 0.61, 0.02 } },
  { { -0.18, 0.2, 0.22 }, { -0.3, 0.48, 0.32 }, { -0.48, 0.54, 0.02 } },
}

local body = actor.new({
  scale = SCALE,
  stride = motion.stride(GAIT, SCALE),
  materials = {
    shell = {
      color = "#f0e6cc",
      stain = "#bca47c",
      stained = 0.25,
      grain = { 2, 12, 8 },
      bump = 0.1,
      gloss = 0.7,
    },
    groove = { color = "#8c7454", bump = 0, gloss = 0.2 },
    chitin = { color = "#3c3238", bump = 0.05, gloss = 0.8 },
    lapis = { color = "#3c5878", stain = "#283450", bump = 0.03, gloss = 1, metal = 0.4 },
    amber = { color = "#ffa428", stain = "#d85810", grain = { 14, 2, 2 }, bump = 0, glow = 0.7 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:bone("body", "root", { 0, 0, HEIGHT })
body:ball("chitin", { -0.08, 0, 0.25 }, { 0.44, 0.32, 0.15 })
for band = -2, 1 do
  body:box("lapis", { band * 0.14 - 0.02, 0, 0.12 }, { 0.045, 0.22, 0.08 }).role = "coat"
end
body:ball("amber", { -0.17, 0, 0.38 }, { 0.37, 0.28, 0.27 })
body:ball("lapis", { 0.24, 0, 0.38 }, { 0.2, 0.29, 0.21 })

body:bone("head", "body", { 0.36, 0, 0.3 })
body:ball("chitin", { 0.46, 0, 0.28 }, { 0.14, 0.17, 0.12 })
body:curve("shell", { 0.5, 0, 0.32 }, { 0.84, 0, 0.36 }, { 0.8, 0, 0.76 }, 0.095, 0.042)

body:both_sides(function(side)
  body:on("head")
  body:curve("shell", { 0.8, 0, 0.74 }, { 0.79, 0.11, 0.8 }, { 0.72, 0.12, 0.94 }, 0.042, 0.008)
  body:ball("ember_glow", { 0.52, 0.135, 0.33 }, 0.052)
  body:curve("lapis", { 0.52, 0.1, 0.21 }, { 0.7, 0.2, 0.17 }, { 0.74, 0.06, 0.14 }, 0.04, 0.008)
  body:on("body")
  body:limb("lapis", { 0.27, 0.2, 0.45 }, { 0.46, 0.3, 0.54 }, 0.06, 0.008)

  body:bone("case_" .. side, "body", { 0.14, 0.04, 0.54 })
  body:ball("shell", { -0.18, 0.04, 0.37 }, { 0.44, 0.38, 0.34 })
  body:box("chitin", { -0.18, -0.28, 0.37 }, { 0.6, 0.31, 0.5 }).role = "carve"
  body:box("chitin", { -0.18, 0.2, 0.05 }, { 0.6, 0.4, 0.19 }).role = "carve"
  for rib = 1, 3 do
    body:within({ at = { -0.18, 0.03, 0.37 }, turn = { 4 - rib * 27, 0, 0 } }, function()
      body:box("groove", { 0, 0, 0.3 }, { 0.5, 0.016, 0.2 }).role = "coat"
    end)
  end
  body:limb("shell", { -0.02, 0.24, 0.54 }, { -0.14, 0.42, 0.7 }, 0.07, 0.008)

  for index, points in ipairs(LEGS) do
    local leg = index .. "_" .. side
    local top, knee, tip = points[1], points[2], points[3]
    body:bone("upper_" .. leg, "body", top)
    body:limb("chitin", top, knee, 0.055, 0.045)
    body:bone("lower_" .. leg, "upper_" .. leg, knee)
    body:limb("chitin", knee, tip, 0.04, 0.016)
    body:limb("lapis", knee, vector.mix(knee, tip, 0.55), 0.058, 0.036)
    body:bone("tip_" .. leg, "lower_" .. leg, tip, "root")
  end
end)

---@param body_pose exile.BonePose
---@param nod number Degrees that the horn is lowered.
---@param open number From 0, a shut shell, to 1.
---@param place? fun(index: integer, outward: number): exile.BonePose Gives each leg's tip a pose.
---@return art.Pose
local function posed(body_pose, nod, open, place)
  local pose = { body = body_pose, head = { turn = { 0, nod, 0 } } }
  for side, outward in pairs({ right = 1, left = -1 }) do
    pose["case_" .. side] = { turn = { 26 * open * outward, 22 * open, -34 * open * outward } }
    for index in ipairs(LEGS) do
      pose["tip_" .. index .. "_" .. side] = place and place(index, outward)
    end
  end
  return pose
end

local struck = posed({ shift = { -0.14, 0, 0.06 }, turn = { 12, -16, 10 } }, -14, 0.7)
local curled = posed({}, 34, 0.25, function(index, outward)
  return { shift = { (index - 2) * 0.2, -0.32 * outward, -0.1 } }
end)

body.model.clips = {
  -- It tosses its horn, and later rattles its shell.
  idle = motion.loop(8, 32, function(time)
    local stance = { shift = { 0, 0, 0.012 * wave(2 * time) }, turn = { 0, 0, 5 * motion.glance(time) } }
    local rattle = motion.pulse(time, 0.7, 0.35) * (0.35 + 0.12 * wave(8 * time))
    return posed(stance, 4 - 16 * motion.pulse(time, 0.25, 0.25), rattle)
  end),
  -- Three legs at a time are on the ground.
  walk = motion.walk(6, GAIT, { 0, 0.5 }, function(time)
    local waddle =
      { shift = { 0, 0, 0.015 * wave(2 * time) }, turn = { 4 * wave(time + 0.2), 0, 4 * wave(time) } }
    return posed(waddle, 8 + 3 * wave(2 * time), 0.04, function(index, outward)
      return motion.footfall(GAIT, time + index / 2 + outward / 4 + 0.25)
    end)
  end),
  attack = motion.strike(
    posed({ shift = { -0.16, 0, -0.02 }, turn = { 0, 10, 0 } }, 30, 1),
    posed({ shift = { 0.3, 0, 0.06 }, turn = { 0, -4, 0 } }, 14, 0.6),
    posed({ shift = { 0.22, 0, 0.12 }, turn = { 0, -22, 0 } }, -20, 0.1)
  ),
  cast = motion.strike(
    posed({ shift = { 0, 0, -0.05 } }, 20, 0),
    posed({ shift = { -0.06, 0, 0.14 }, turn = { 0, -24, 0 } }, -24, 1),
    posed({ shift = { -0.04, 0, 0.08 }, turn = { 0, -14, 0 } }, -12, 0.8)
  ),
  hurt = motion.flinch(struck),
  death = motion.fall_over(struck, { height = HEIGHT, lying = 0.32, roll = 166, limp = curled }),
}
body.model.clips.idle.seconds = 2.2

exile.define.model("dust_beetle", body.model)
