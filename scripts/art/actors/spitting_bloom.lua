-- A rooted, flesh-eating flower: a toothed head in a ruff of petals, on a bending stalk above broad leaves.

local Stalk = require("art.kit.stalk")
local actor = require("art.kit.actor")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local LINK = 0.28
local LEAVES = 6
local POISED = { 6, -26, -22, 24 }
local DRAWN_BACK = { -8, -44, -48, -6 }

local body = actor.new({
  scale = 0.95,
  materials = {
    stem = { color = "#78ac40", stain = "#48782c", grain = { 10, 10, 3 }, bump = 0.15, gloss = 0.5 },
    leaf = { color = "#3c843c", stain = "#245830", grain = { 5, 5, 5 }, bump = 0.1, gloss = 0.6, vary = 0.25 },
    pod = { color = "#c8d078", stain = "#80a044", grain = { 3, 12, 5 }, bump = 0.08, gloss = 0.9 },
    petal = {
      color = "#e03c68",
      stain = "#9c2058",
      grain = { 5, 5, 5 },
      bump = 0.05,
      gloss = 0.3,
      vary = 0.15,
    },
    gum = { color = "#8c1c38", bump = 0.05, gloss = 0.8 },
  },
})

body:bone("root", nil, { 0, 0, 0 })
body:ball("stem", { 0, 0, 0.08 }, { 0.2, 0.2, 0.18 })
body:around(LEAVES, function(leaf)
  body:on("root")
  body:curve("bark", { 0.1, 0.06, 0.08 }, { 0.3, 0.2, 0.12 }, { 0.5, 0.26, -0.02 }, 0.05, 0.02)
  body:bone("leaf_" .. leaf, "root", { 0.1, 0, 0.1 })
  body:within({ at = { 0.1, 0, 0.1 }, turn = { 10, -14 - leaf % 2 * 16, 0 } }, function()
    body:ball("leaf", { 0.32, 0, 0 }, { 0.29, 0.19, 0.028 })
    body:blade("leaf", { 0.6, 0, -0.025 }, { 0.022, 0.13, 0.16 }, { 0, 104, 0 })
    body:curve("stem", { 0, 0, 0 }, { 0.4, 0, 0.06 }, { 0.68, 0, -0.03 }, 0.028, 0.008)
  end)
end)

local stem = Stalk.new(
  body,
  { name = "stem", parent = "root", from = { 0, 0, 0.14 }, length = LINK, pitches = POISED },
  function(link)
    body:limb("stem", { 0, 0, 0 }, { 0, 0, LINK }, 0.11 - 0.01 * link, 0.1 - 0.01 * link)
    for thorn = 1, 2 do
      local z = thorn * 0.11
      body:limb("gum", { 0, 0, z }, vector.around(link * 70 + thorn * 180, 0.2, z + 0.06), 0.045, 0.005)
    end
  end
)

---Half of the head, whose rim lies level about the origin.
---@param up number 1 for the upper half, -1 for the lower.
local function jaw(up)
  body:ball("pod", { 0.27, 0, 0 }, { 0.33, 0.26, up > 0 and 0.21 or 0.16 })
  body:box("sinew", { 0.27, 0, -0.15 * up }, { 0.4, 0.4, 0.15 }).role = "carve"
  body:ball("sinew", { 0.27, 0, 0 }, { 0.27, 0.2, 0.1 }).role = "carve"
  body:ring("gum", { 0.27, 0, 0 }, { 0.315, 0.245, 1 }, 0.028)
  for tooth = up > 0 and -3 or -2.5, 3 do
    local around = math.rad(tooth * 32)
    local x, y = 0.27 + 0.29 * math.cos(around), 0.22 * math.sin(around)
    body:limb("bone", { x, y, 0 }, { x + 0.015, y, -0.14 * up }, 0.032, 0.004)
  end
end

body:bone("head", stem.last, stem.tip)
body:within({ at = stem.tip }, function()
  body:ball("stem", { 0, 0, 0 }, { 0.13, 0.17, 0.17 })
  body:bone("venom", "head", { 0.1, 0, 0 })
  body:ball("green_glow", { 0.24, 0, -0.01 }, { 0.15, 0.11, 0.085 })
  body:bone("ruff", "head", { 0, 0, 0 })
  for petal = 1, 9 do
    body:within({ turn = { petal * 40, 0, 0 } }, function()
      body:within({ turn = { 0, 10 - petal % 2 * 14, 0 } }, function()
        body:ball("petal", { 0, 0, 0.33 }, { 0.026, 0.135, 0.22 })
        body:blade("petal", { 0, 0, 0.54 }, { 0.02, 0.085, 0.12 })
      end)
    end)
  end
  body:bone("upper_jaw", "head", { 0.04, 0, 0 })
  body:within({ at = { 0.04, 0, 0.01 }, turn = { 0, -28, 0 } }, function()
    jaw(1)
    for _, y in ipairs({ -0.12, 0, 0.12 }) do
      body:box("gum", { 0.27, y, 0.14 }, { 0.4, 0.016, 0.1 }, { 0, 0, -150 * y }).role = "coat"
    end
    for thorn = 0, 2 do
      local x, z = 0.26 + thorn * 0.13, 0.19 - 0.025 * thorn * thorn
      body:limb("gum", { x, 0, z }, { x - 0.02, 0, z + 0.15 }, 0.04, 0.005)
    end
  end)
  body:bone("lower_jaw", "head", { 0.04, 0, 0 })
  body:within({ at = { 0.04, 0, -0.01 }, turn = { 0, 18, 0 } }, function()
    jaw(-1)
  end)
end)

---@param pitches number[] Those of the stem.
---@param nod number Degrees that the mouth points below level.
---@param gape number Degrees that each jaw opens beyond its rest; -21 shuts them.
---@param lift number Degrees that the leaves rise.
---@param roll? number Degrees that each link bends to the left.
---@return art.Pose
local function posed(pitches, nod, gape, lift, roll)
  local pose, tipped = stem:bent(pitches, roll)
  pose.head = { turn = { 0, nod - tipped, 0 } }
  pose.upper_jaw = { turn = { 0, -gape, 0 } }
  pose.lower_jaw = { turn = { 0, gape, 0 } }
  pose.ruff = { scale = 1 + gape / 140 }
  for leaf = 1, LEAVES do
    local hinge = vector.around(360 * leaf / LEAVES - 90, lift, 0)
    pose["leaf_" .. leaf] = { turn = hinge }
  end
  return pose
end

local swollen = posed(DRAWN_BACK, -36, -20, 16)
swollen.head.scale = 1.22
local wilted = posed({ 30, 74, 104, 104 }, 0, -8, -14)
wilted.head.turn[1] = 50
wilted.venom = { scale = 0 }
wilted.ruff = { scale = 0.7 }

local idle = motion.loop(8, 24, function(time)
  local gape = 4 * motion.wave(2 * time) - 20 * motion.pulse(time, 0.75, 0.2)
  local pose =
    posed(stem:rippled(time, 8), -8, gape, 4 * motion.wave(time - 0.2), 3 * motion.wave(time + 0.3))
  pose.head.turn[3] = 12 * motion.glance(time)
  return pose
end)
idle.seconds = 2.6

body.model.clips = {
  idle = idle,
  walk = { frames = idle.frames, keys = idle.keys },
  attack = motion.strike(
    posed(DRAWN_BACK, -20, 20, 12),
    posed({ 24, 42, 62, 86 }, 18, -12, -8),
    posed({ 26, 48, 70, 94 }, 26, -20, -5)
  ),
  cast = motion.strike(swollen, posed({ 10, 10, 22, 50 }, -14, 22, -8), posed({ 8, 0, 10, 44 }, -6, 12, -4)),
  hurt = motion.flinch(posed(DRAWN_BACK, -30, 14, 16, 6)),
  death = motion.perform({
    { 0, posed(DRAWN_BACK, -36, 18, 16, 6) },
    { 1, posed({ 0, -6, -10, -4 }, -66, 26, 26, -6) },
    { 2, posed({ 12, 22, 40, 60 }, -16, 6, 6, -3) },
    { 3, wilted, impact = true },
    { 3.8, motion.between({}, wilted, 0.9) },
    { 5, wilted },
  }, motion.DIAGONALS),
}
body.model.clips.death.seconds = 0.9

exile.define.model("spitting_bloom", body.model)
