-- An empty, hooded habit with a light inside, which drifts along and swings a burning censer on a chain.

local actor = require("art.kit.actor")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

---@type art.BipedJoints
local JOINTS = motion.with(biped.HUMAN, {
  neck = { 0.06, 0, 1.48 },
  shoulder = { 0.02, 0.24, 1.38 },
  elbow = { -0.04, 0.38, 1.1 },
  hand = { 0.3, 0.44, 1.06 },
})
local CHAIN = 0.62
local HELD = { 0.45, 0.76, 0.08 }

local body = actor.new({
  scale = 0.86,
  materials = {
    habit = { color = "#948c80", stain = "#605854", grain = { 6, 6, 2 }, bump = 0.08, blend = 0.02 },
    cowl = { color = "#9c4830", stain = "#642820", grain = { 6, 6, 2 }, bump = 0.08, blend = 0.03 },
    soul = { color = "#ffd878", bump = 0, glow = 1 },
  },
})
-- The rig lends its arms. Its legs carry nothing, and no clip steps with them.
local figure = biped.rig(body, JOINTS, biped.MARCH, {
  chest = { turn = { 0, 8, -4 } },
  head = { turn = { 0, -14, -4 } },
  hand_right = { reach = HELD },
  hand_left = { reach = { 0.5, -0.32, -0.5 } },
})
body.model.legs = nil

body:bone("skirt", "hips", JOINTS.hips)
body:around(9, function(fold)
  body:cylinder("habit", { 0.15, 0, 0.72 }, { 0.1, 0.105, 0.3 }, { 0, -13, 0 }).taper = 0.55
  body:blade("habit", { 0.255, 0, 0.34 }, { 0.05, 0.11, 0.17 + fold % 3 * 0.04 }, { 0, 164, 0 })
end)
body:box("cowl", { 0.255, 0, 0.72 }, { 0.012, 0.1, 0.3 }, { 0, -17, 0 }).taper = 0.75
body:ring("gold", { 0.29, 0, 0.66 }, 0.055, 0.014, { 0, 73, 0 })
body:on("hips")
body:ring("rope", { 0, 0, 1 }, { 0.165, 0.175, 1 }, 0.032)
body:curve("rope", { 0.12, -0.13, 1 }, { 0.2, -0.2, 0.85 }, { 0.22, -0.22, 0.62 }, 0.022, 0.03)

body:on("chest")
body:limb("habit", { 0, 0, 1.03 }, { 0.01, 0, 1.3 }, 0.15, 0.2)
body:ball("hollow", { 0.2, 0, 1.17 }, { 0.12, 0.075, 0.14 }).role = "carve"
body:ball("cowl", { 0, 0, 1.42 }, { 0.22, 0.33, 0.12 })
body:around(10, function(point)
  if point < 10 then
    local out = 0.22 + 0.11 * math.abs(math.sin(math.pi * point / 5))
    body:blade("cowl", { out, 0, 1.32 }, { 0.03, 0.11, 0.15 }, { 0, 150, 0 })
  end
end)
body:bone("heart", "chest", { 0.1, 0, 1.17 })
body:ball("soul", { 0.11, 0, 1.17 }, { 0.04, 0.036, 0.085 })

body:on("head")
body:within({ at = { 0.1, 0, 1.68 } }, function()
  body:ball("cowl", { 0, 0, -0.02 }, { 0.25, 0.24, 0.24 })
  body:limb("cowl", { 0, 0, 0.1 }, { 0.22, 0, 0.19 }, 0.13, 0.04)
  body:limb("cowl", { -0.1, 0, 0.02 }, { -0.36, 0, -0.24 }, 0.17, 0.04)
  body:ball("hollow", { 0.18, 0, -0.03 }, { 0.23, 0.18, 0.19 }).role = "carve"
  body:bone("light", "head", { 0.08, 0, -0.04 })
  body:ball("soul", { 0.08, 0, -0.06 }, 0.075)
  body:ball("gold_fire", { 0.11, 0, 0.03 }, { 0.09, 0.09, 0.16 }).role = "flame"
end)

body:both_sides(function(side)
  body:on("arm_" .. side)
  body:limb("habit", JOINTS.shoulder, JOINTS.elbow, 0.085, 0.09)
  body:on("forearm_" .. side)
  body:within({ at = JOINTS.elbow, turn = vector.aim(JOINTS.elbow, JOINTS.hand) }, function()
    body:cylinder("habit", { 0.02, 0, 0.16 }, { 0.09, 0.075, 0.16 }).taper = 1.7
    body:blade("habit", { 0.2, 0, 0.23 }, { 0.1, 0.04, 0.17 }, { 0, 90, 0 })
    body:box("cowl", { 0, 0, 0.32 }, { 0.4, 0.2, 0.04 }).role = "coat"
    body:ball("hollow", { 0.02, 0, 0.34 }, { 0.12, 0.095, 0.12 }).role = "carve"
    body:ball("soul", { 0.01, 0, 0.27 }, 0.04)
  end)
end)

-- The chain hangs from the hand, so the turn of the hand is the swing of the censer.
body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  for link = 0, 4 do
    body:ring("steel", { 0, 0, -0.03 - link * 0.09 }, { 0.055, 0.028, 1 }, 0.014, { 0, 90, link * 90 })
  end
  body:within({ at = { 0, 0, -CHAIN } }, function()
    body:ball("gold", { 0, 0, -0.07 }, { 0.16, 0.16, 0.11 })
    body:cylinder("gold", { 0, 0, 0.13 }, { 0.15, 0.15, 0.06 }).taper = 0.2
    body:around(6, function()
      body:limb("iron", { 0.14, 0, -0.04 }, { 0.125, 0, 0.08 }, 0.02)
      body:limb("gold", { 0.13, 0, -0.06 }, { 0.25, 0, -0.07 }, 0.035, 0.005)
    end)
    body:bone("embers", "hand_right", { 0, 0, 0 })
    body:ball("ember_glow", { 0, 0, 0.02 }, 0.12)
    body:ball("fire", { 0, 0, 0.18 }, { 0.2, 0.2, 0.3 }).role = "flame"
  end)
end)

-- The heap that the habit falls into waits underground.
body:bone("heap", "root", { 0, 0, -0.25 })
body:around(8, function(fold)
  body:ball("habit", { 0.24, 0, -0.25 }, { 0.24 + fold % 3 * 0.04, 0.17, 0.08 }, { 14, 10, 20 })
end)

---@param time number
---@param lean number Degrees that it leans into its way.
---@param swing number Degrees that the censer swings each way.
---@return art.Pose
local function drifting(time, lean, swing)
  local bob, pull = motion.wave(time - 0.2), motion.wave(time)
  return figure:pose({
    hips = { shift = { 0, 0, 0.035 * bob }, turn = { 0, lean, 4 * pull } },
    head = figure:nudged("head", { 0, 0, 0 }, { 4 * bob, -lean, -7 * pull }),
    skirt = { turn = { 4 * motion.wave(time - 0.35), lean + 4 * motion.wave(2 * time), 8 * bob } },
    hand_right = {
      reach = vector.add(HELD, { 0.12 * motion.wave(time + 0.1), 0, 0 }),
      turn = { 6, lean - swing * pull, 0 },
    },
    hand_left = figure:nudged("hand_left", { -0.08 * pull - lean / 50, 0, 0.04 * bob }),
  })
end

---@param yaw number Where the censer flies, in degrees to the right.
---@param raised number Degrees that it stands out from the vertical.
---@param forward number How far the habit is carried forward.
---@return art.Pose
local function whirling(yaw, raised, forward)
  return {
    hips = { shift = { forward, 0, 0 }, turn = { 0, 40 * forward, yaw * 0.15 } },
    chest = { turn = { 0, 4, yaw * 0.3 } },
    head = { turn = { 0, -10, -yaw * 0.35 } },
    skirt = { turn = { 0, 50 * forward, -yaw * 0.2 } },
    hand_right = { reach = vector.around(yaw * 0.8, 0.92, (raised - 85) / 110), turn = { 0, -raised, yaw } },
  }
end

---@param share number From 0, afloat, to 1, a heap of cloth.
---@return art.Pose
local function emptied(share)
  local out = { scale = 0 }
  local pose = figure:between({}, {
    hips = { shift = { -0.1, 0, -1.04 } },
    chest = { turn = { 8, 48, 0 } },
    head = { turn = { 40, 20, 20 } },
    hand_right = { reach = { 0.4, 0.7, -0.16 }, turn = { 0, -92, 30 } },
    hand_left = { reach = { 0.3, -0.85, -0.2 } },
    heap = { shift = { 0, 0, 0.27 } },
  }, share)
  return motion.with(pose, { light = out, heart = out, embers = { scale = 1 - share } })
end

local clips = assert(body.model.clips)
clips.idle = motion.loop(8, 16, function(time)
  return drifting(time, 0, 26)
end)
clips.idle.seconds = 2
clips.walk = motion.loop(8, 16, function(time)
  return drifting(time, 10, 34)
end)
body.model.stride = 2.6
clips.attack = biped.strike(figure, whirling(140, 70, -0.12), whirling(0, 78, 0.24), whirling(-70, 60, 0.2))
clips.cast = biped.strike(figure, {
  hips = { shift = { -0.1, 0, 0.08 } },
  chest = { turn = { 0, -6, 24 } },
  hand_right = { reach = { -0.55, 0.55, -0.1 }, turn = { 10, 85, 0 } },
  hand_left = { reach = { 0.8, -0.2, 0 } },
}, {
  hips = { shift = { 0.12, 0, 0.16 } },
  chest = { turn = { 0, -10, -16 } },
  skirt = { turn = { 0, 16, 0 } },
  light = { scale = 1.25 },
  embers = { scale = 1.7, turn = { 0, 110, 0 } },
  hand_right = { reach = { 0.85, 0.2, 0.35 }, turn = { 0, -110, 0 } },
  hand_left = { reach = { 0, -0.9, 0.1 } },
}, {
  hips = { shift = { 0.1, 0, 0.12 } },
  chest = { turn = { 0, -14, -18 } },
  embers = { scale = 1.2, turn = { 0, 130, 0 } },
  hand_right = { reach = { 0.7, 0.2, 0.55 }, turn = { 0, -132, 0 } },
  hand_left = { reach = { -0.1, -0.85, 0 } },
})
clips.death = biped.perform(figure, {
  { 0, { chest = { turn = { 0, -16, 0 } }, light = { scale = 1.2 } } },
  {
    1,
    {
      hips = { shift = { -0.08, 0, 0.16 } },
      chest = { turn = { 0, -22, 0 } },
      light = { scale = 2.2 },
      hand_right = { reach = { 0.1, 0.85, 0.35 }, turn = { 30, -20, 0 } },
      hand_left = { reach = { 0.1, -0.85, 0.35 } },
    },
  },
  { 2, emptied(0.2) },
  { 3.6, emptied(0.96), impact = true },
  { 5, emptied(1) },
}, motion.DIAGONALS)
clips.death.seconds = 0.9

exile.define.model("hollow_monk", body.model)
