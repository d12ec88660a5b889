-- A fanged bat with tall ears, burning eyes and wide, blood-red wings.

local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")
local wingbeat = require("art.kit.wingbeat")

local spread = wingbeat.spread

---@type art.WingedJoints
local JOINTS = {
  body = { 0, 0, 1.4 },
  neck = { 0.16, 0, 1.44 },
  jaw = { 0.28, 0, 1.42 },
  tail = { -0.24, 0, 1.39 },
  legs = { -0.22, 0, 1.36 },
  shoulder = { 0.08, 0.1, 1.45 },
  wrist = { 0.3, 0.6, 1.45 },
}

---The ends of the fingers, from the leading one back. The last lies on the wrist's hinge, so the skin never parts.
local FINGERS = { { 0.16, 1.42, 1.43 }, { -0.28, 1.1, 1.41 }, { -0.44, 0.6, 1.45 } }
local FLANK = { -0.34, 0.08, 1.42 }

---@type art.Wingbeat
local BEAT = { seconds = 0.36, stride = 1.5, depth = 36, lying = 0.12 }

local body = actor.new({
  scale = 0.64,
  materials = {
    fur = {
      color = "#6c5868",
      stain = "#3c3040",
      grain = { 5, 12, 12 },
      bump = 0.3,
      gloss = 0.1,
      blend = 0.04,
    },
    mane = { color = "#c4b0a8", bump = 0, gloss = 0, vary = 0.3 },
    membrane = {
      color = "#b42834",
      stain = "#701828",
      grain = { 3, 3, 3 },
      bump = 0.05,
      gloss = 0.3,
      vary = 0.2,
    },
    finger = { color = "#402c38", bump = 0, gloss = 0.5 },
    snout = { color = "#e08c8c", bump = 0, gloss = 0.5 },
    eye = { color = "#ffd848", bump = 0, glow = 1 },
  },
})
wingbeat.rig(body, JOINTS, BEAT)

---The skin between two bones that spring from the wrist, with a scalloped edge.
---@param first art.Vector
---@param second art.Vector
local function web(first, second)
  local from = first
  for step, slack in ipairs({ 0.22, 0.22, 0 }) do
    local to = vector.mix(vector.mix(first, second, step / 3), JOINTS.wrist, slack)
    body:sheet("membrane", JOINTS.wrist, from, to)
    from = to
  end
end

body:on("body")
body:limb("fur", { 0.06, 0, 1.41 }, { -0.24, 0, 1.38 }, 0.17, 0.09)
body:within({ at = { 0.16, 0, 1.43 }, turn = { 0, 85, 0 } }, function()
  body:around(8, function()
    body:blade("mane", { 0.17, 0, -0.08 }, { 0.04, 0.08, 0.13 }, { 0, 144, 0 })
  end)
end)

local FACE = { at = { 0.3, 0, 1.5 }, turn = { 0, -12, 0 }, scale = 1.25 }
body:on("head")
body:within(FACE, function()
  body:ball("fur", { 0, 0, 0 }, { 0.125, 0.135, 0.115 })
  body:ball("fur", { 0.11, 0, -0.025 }, { 0.07, 0.075, 0.045 })
  body:blade("snout", { 0.17, 0, 0.015 }, { 0.022, 0.036, 0.055 })
  body:both_sides(function()
    body:ball("hollow", { 0.1, 0.068, 0.045 }, { 0.05, 0.058, 0.045 }).role = "coat"
    body:ball("eye", { 0.098, 0.066, 0.045 }, { 0.028, 0.04, 0.026 }, { 25, 0, 25 })
    body:limb("bone", { 0.145, 0.042, -0.05 }, { 0.16, 0.04, -0.17 }, 0.02, 0.005)
    body:within({ at = { -0.02, 0.08, 0.05 }, turn = { -26, -6, 14 } }, function()
      body:blade("fur", { 0, 0, 0.15 }, { 0.04, 0.085, 0.19 })
      body:ball("snout", { 0.04, 0, 0.14 }, { 0.04, 0.045, 0.12 }).role = "coat"
    end)
  end)
end)
body:on("jaw")
body:within(FACE, function()
  body:ball("membrane", { 0.07, 0, -0.09 }, { 0.085, 0.055, 0.028 })
end)

body:on("tail")
body:limb("finger", JOINTS.tail, { -0.6, 0, 1.39 }, 0.03, 0.008)

body:both_sides(function(side)
  body:on("tail")
  body:sheet("membrane", { -0.2, 0, 1.39 }, { -0.36, 0.15, 1.38 }, { -0.54, 0, 1.39 })
  body:on("legs")
  body:limb("finger", { -0.2, 0.07, 1.35 }, { -0.3, 0.14, 1.18 }, 0.04, 0.022)
  anatomy.claws(body, "bone", { -0.3, 0.14, 1.18 }, 0.11, 0.9)

  body:on("wing_" .. side)
  body:curve("fur", JOINTS.shoulder, { 0.08, 0.36, 1.46 }, JOINTS.wrist, 0.06, 0.036)
  body:sheet("membrane", JOINTS.shoulder, JOINTS.wrist, FLANK)
  web(FINGERS[3], FLANK)

  body:on("pinion_" .. side)
  body:curve("bone", JOINTS.wrist, { 0.46, 0.62, 1.47 }, { 0.48, 0.52, 1.44 }, 0.036, 0.006)
  for index, tip in ipairs(FINGERS) do
    body:limb("finger", JOINTS.wrist, tip, 0.03, 0.012)
    if index > 1 then
      web(FINGERS[index - 1], tip)
    end
  end
end)

local reared = spread(54, 14, 4, {
  body = { shift = { -0.34, 0, 0.24 }, turn = { 0, -52, 0 } },
  head = { turn = { 0, 28, 0 } },
  jaw = { turn = { 0, 40, 0 } },
})
local biting = spread(6, -10, 32, {
  body = { shift = { 0.66, 0, -0.3 }, turn = { 0, 16, 0 } },
  head = { turn = { 0, -22, 0 }, scale = 1.15 },
  jaw = { turn = { 0, 52, 0 } },
})
local clinging = spread(-24, -36, -22, {
  body = { shift = { 0.54, 0, -0.26 }, turn = { 10, -24, 0 } },
  head = { turn = { 18, 40, 0 } },
  legs = { turn = { 0, -50, 0 } },
})
body.model.clips.attack =
  motion.perform(motion.strike_moments(reared, biting, clinging, wingbeat.flying(BEAT, 0, 0)))
body.model.clips.cast = motion.perform(
  motion.strike_moments(motion.between({}, clinging, 0.4), reared, reared, wingbeat.flying(BEAT, 0, 0))
)

exile.define.model("blood_bat", body.model)
