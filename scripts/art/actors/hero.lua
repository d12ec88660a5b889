-- The hero: a knight in plate with a red cloak. What he carries is in `hero_gear`.

local actor = require("art.kit.actor")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add = vector.add
local mix = vector.mix

local JOINTS = biped.HUMAN

local body = actor.new({
  scale = 0.88,
  materials = {
    cloak = {
      color = "#901c1c",
      stain = "#5c1216",
      grain = { 5, 5, 2 },
      bump = 0.05,
      gloss = 0,
      blend = 0.04,
    },
    -- He stands in the full light of his own torch, which turns paler steel white.
    steel = { color = "#7c8698", stain = "#4c505c", stained = 0.3, bump = 0.02, gloss = 1, metal = 1 },
    mail = { color = "#30323c", bump = 0.1, gloss = 0.5, metal = 0.6, blend = 0.04 },
  },
})
local figure = biped.rig(body, JOINTS, biped.RUN, {
  -- Held low, the blade points along the line of sight only when it is behind him anyway.
  hand_right = { reach = { 0.2, 0.36, -0.76 }, turn = { 0, 110, 34 } },
  hand_left = { reach = { 0.42, -0.22, -0.55 } },
})

body:on("hips")
body:ball("mail", { 0, 0, 0.92 }, { 0.165, 0.21, 0.15 })
body:cylinder("leather", { 0.005, 0, 1.02 }, { 0.175, 0.21, 0.04 })
body:ball("gold", { 0.18, 0, 1.02 }, { 0.03, 0.06, 0.052 })
body:box("cloak", { 0.21, 0, 0.76 }, { 0.012, 0.075, 0.24 }, { 0, -9, 0 }).taper = 1.25
body:box("gold", { 0.24, 0, 0.555 }, { 0.04, 0.09, 0.014 }).role = "coat"

body:on("chest")
body:limb("mail", { 0, 0, 1.05 }, { 0.01, 0, 1.36 }, 0.15, 0.18)
body:within({ at = { 0.025, 0, 1.335 }, scale = 1.16 }, function()
  arms.cuirass(body)
end)
body:ring("cloak", { 0, 0, 1.555 }, { 0.125, 0.135, 1 }, 0.044, { 0, 14, 0 })

body:on("head")
body:within({ at = { 0.05, 0, 1.715 }, scale = 1.15 }, function()
  body:limb("steel", { 0, 0, -0.05 }, { 0, 0, 0.035 }, 0.1, 0.112)
  body:limb("steel", { 0.06, 0, -0.01 }, { 0.095, 0, -0.1 }, 0.068, 0.03)
  body:box("gold", { 0, 0, 0.05 }, { 0.14, 0.14, 0.011 }).role = "coat"
  body:box("hollow", { 0.11, 0, 0.014 }, { 0.07, 0.09, 0.018 }).role = "carve"
  body:box("hollow", { 0.14, 0, -0.035 }, { 0.05, 0.015, 0.06 }).role = "carve"
  body:ball("gold", { -0.005, 0, 0.085 }, { 0.122, 0.016, 0.095 })
  for strand = -1, 1 do
    local tip = { -0.27, strand * 0.05, -0.03 + math.abs(strand) * 0.09 }
    body:curve("cloak", { -0.01, 0, 0.17 }, { -0.22, strand * 0.02, 0.27 }, tip, 0.026, 0.01)
  end
end)

-- The cloak is folds that fan out from the shoulders, in three lengths so that it can billow. The last is
-- split into tails, which ripple one after another.
local TAILS = 3
for tail = 1, TAILS do
  body:bone("tail_" .. tail, "hem", { -0.3, (tail - 2) * 0.2, 0.78 })
end
for fold = -3, 3 do
  local depth = fold % 2 * 0.045 - fold * fold * 0.012
  local top = { -0.16 - depth * 0.4, fold * 0.056, 1.53 }
  local middle = { -0.28 - depth * 0.7, fold * 0.078, 1.02 }
  local low = { -0.32 - depth * 0.9, fold * 0.092, 0.77 }
  local hem = { -0.34 - depth, fold * 0.104, 0.42 + fold % 3 * 0.04 }
  ---@param from art.Vector
  ---@param to art.Vector
  ---@param width number
  local function length(from, to, width)
    local size = { 0.024, width, (from[3] - to[3]) * 0.58 }
    body:cylinder("cloak", mix(from, to, 0.5), size, { fold * 2.5, 6 + depth * 30, -fold * 9 }).taper = 0.88
  end
  body:on("cape")
  body:curve("cloak", top, add(mix(top, middle, 0.4), { -0.05, 0, 0 }), middle, 0.03, 0.036)
  body:on("hem")
  length(middle, low, 0.06)
  body:on("tail_" .. math.floor((fold + 3) * TAILS / 7) + 1)
  length(low, hem, 0.068)
end
for tail = 1, TAILS do
  body:on("tail_" .. tail)
  body:box("gold", { -0.3, 0, 0.56 }, { 0.2, 0.45, 0.012 }).role = "coat"
end

body:both_sides(function(side)
  body:on("thigh_" .. side)
  body:limb("mail", JOINTS.hip, JOINTS.knee, 0.118, 0.08)
  arms.sleeve(
    body,
    "steel",
    "steel",
    mix(JOINTS.hip, JOINTS.knee, 0.42),
    mix(JOINTS.hip, JOINTS.knee, 0.88),
    0.122
  )
  body:within({ at = { 0.02, 0.155, 0.89 }, turn = { 16, -8, 0 } }, function()
    body:cylinder("steel", { 0, 0, 0 }, { 0.15, 0.12, 0.095 }).taper = 0.76
    body:ring("gold", { 0, 0, -0.09 }, { 0.146, 0.116, 1 }, 0.012)
  end)
  body:on("shin_" .. side)
  body:limb("mail", JOINTS.knee, JOINTS.foot, 0.078, 0.055)
  body:ball("steel", add(JOINTS.knee, { 0.04, 0, 0.005 }), { 0.075, 0.086, 0.088 })
  body:ball("gold", add(JOINTS.knee, { 0.105, 0.005, 0.01 }), 0.024)
  arms.sleeve(body, "steel", "steel", mix(JOINTS.knee, JOINTS.foot, 0.26), JOINTS.foot, 0.102)
  body:on("foot_" .. side)
  body:ball("steel", { 0.07, 0.215, 0.045 }, { 0.165, 0.082, 0.07 })
  body:box("leather", { 0.05, 0.215, 0.015 }, { 0.135, 0.075, 0.02 }, nil, 0.015)

  body:on("chest")
  body:ball("gold", { 0.15, 0.13, 1.5 }, 0.032)
  body:within({ at = JOINTS.shoulder, scale = 1.22 }, function()
    arms.pauldron(body)
  end)
  body:on("arm_" .. side)
  body:limb("mail", JOINTS.shoulder, JOINTS.elbow, 0.092, 0.07)
  body:on("forearm_" .. side)
  body:ball("steel", JOINTS.elbow, 0.076)
  arms.sleeve(
    body,
    "steel",
    "gold",
    mix(JOINTS.elbow, JOINTS.hand, 0.3),
    mix(JOINTS.elbow, JOINTS.hand, 0.9),
    0.088
  )
  body:on("hand_" .. side)
  body:box("iron", JOINTS.hand, 0.062, nil, 0.035)
end)

local clips = assert(body.model.clips)
clips.attack = biped.slash(figure)
clips.cast = biped.cast(figure)
clips.dodge = biped.roll(figure)
-- He strikes too quickly to hold the wind-up, so that frame shows the blade on its way.
clips.attack.keys[3].bones = figure:pose({
  hips = { shift = { 0.06, 0, -0.09 }, turn = { 0, 0, 2 } },
  chest = { turn = { 4, 2, 14 } },
  head = { turn = { 0, -2, -14 } },
  hand_right = { reach = { 0.5, 0.55, 0.5 }, turn = { -42, 6, 0 } },
  foot_left = { shift = { 0.38, -0.03, 0.09 }, turn = { 0, -12, 0 } },
})
clips.death = biped.death(figure, { hand_left = { reach = { 0.1, -0.85, -0.1 }, turn = { 28, -86, 0 } } })
-- The player watches the hero, and would see him turn to flinch.
clips.hurt.headings = nil
clips.idle = biped.idle(figure, motion.SMOOTH_BREATHS)

---Swings the cloak's tails. Only `walk` depends on the time; in other clips equal poses must stay equal, to be stored
---once.
---@param clip string
---@param key exile.Keyframe
local function flutter(clip, key)
  local pose = assert(key.bones)
  local lift = 0
  for _, bone in ipairs({ "chest", "cape", "hem" }) do
    local turn = pose[bone] and pose[bone].turn
    lift = lift + (turn and turn[2] or 0)
  end
  for tail = 1, TAILS do
    local pitch = -0.7 * math.max(lift, 0) + 7 * motion.wave(lift / 24 + tail / TAILS)
    if clip == "walk" then
      pitch = 4 + 22 * motion.wave(2 * key.time - 0.4 - tail * 0.13)
    end
    pose["tail_" .. tail] = { turn = { 0, pitch, 0 } }
  end
end

for name, clip in pairs(clips) do
  for _, key in ipairs(clip.keys) do
    flutter(name, key)
  end
end

exile.define.model("hero", body.model)
