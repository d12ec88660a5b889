-- The Dreamer: a giant of night and silver that floats asleep among six loose hands and turning rings of brass.

local actor = require("art.kit.actor")
local boss = require("art.kit.boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, wave, with = vector.add, motion.wave, motion.with

local ZERO = { 0, 0, 0 }
local HEART = { 0, 0, 1.5 }
local HALO = { -0.3, 0, 2.36 }

---Where each right hand floats, from the top, and how it is turned. Unturned, its fingers point up and its palm ahead.
local HANDS = {
  { { -0.05, 1, 2.3 }, { -22, 0, 0 } },
  { { 0.2, 1.25, 1.62 }, { -58, 0, -10 } },
  { { 0.55, 0.85, 1.02 }, { -125, -30, -20 } },
}

local body = actor.new({
  scale = 1.27,
  detail = 0.62,
  materials = {
    night = {
      color = "#3448a4",
      stain = "#1c2060",
      grain = { 3, 3, 3 },
      bump = 0.05,
      gloss = 0.7,
      blend = 0.04,
    },
    robe = {
      color = "#28307c",
      stain = "#161844",
      grain = { 5, 5, 2 },
      bump = 0.05,
      gloss = 0.4,
      vary = 0.25,
    },
    silver = {
      color = "#ccd4e8",
      stain = "#94a0c4",
      stained = 0.2,
      bump = 0.02,
      gloss = 0.7,
      metal = 0.35,
      blend = 0.025,
    },
    brass = { color = "#d8a850", stain = "#906830", stained = 0.25, bump = 0.03, gloss = 1, metal = 1 },
    starlight = { color = "#b8ecff", bump = 0, glow = 1 },
  },
})

---A crack that runs through the body from front to back.
---@param points number[][] The y and z of its corners.
---@param width number
local function crack(points, width)
  for index = 2, #points do
    local from, to = { 0, unpack(points[index - 1]) }, { 0, unpack(points[index]) }
    local roll = math.deg(math.atan2(from[2] - to[2], to[3] - from[3]))
    local size = { 0.5, width * (1.2 - 0.8 * index / #points), vector.distance(from, to) / 2 + 0.005 }
    body:box("starlight", vector.mix(from, to, 0.5), size, { roll, 0, 0 }).role = "coat"
  end
end

---A ring that turns within a mount, so that it can be tilted too.
---@param name string
---@param at art.Vector
---@param radius number
local function hoop(name, at, radius)
  body:bone(name .. "_mount", "root", at)
  body:bone(name, name .. "_mount", at)
  body:within({ at = at }, function()
    body:ring("brass", ZERO, radius, 0.028)
    body:around(6, function()
      body:blade("brass", { radius + 0.09, 0, 0 }, { 0.025, 0.055, 0.13 }, { 0, 90, 0 })
      body:ball("starlight", vector.around(30, radius, 0), 0.042)
    end)
  end)
end

body:bone("root", nil, ZERO)
body:bone("chest", "root", HEART)
body:limb("night", { 0, 0, 1.2 }, { 0, 0, 1.6 }, 0.18, 0.24)
body:ball("night", { 0, 0, 1.76 }, { 0.25, 0.4, 0.27 })
body:limb("night", { -0.02, 0, 1.9 }, { 0.02, 0, 2.15 }, 0.14, 0.11)
body:both_sides(function()
  body:ball("night", { 0.15, 0.17, 1.77 }, { 0.12, 0.18, 0.13 })
  body:ball("night", { 0, 0.45, 1.82 }, 0.17)
end)
crack({ { 0, 1.64 }, { 0.12, 1.74 }, { 0.16, 1.86 }, { 0.3, 1.92 } }, 0.022)
crack({ { 0, 1.64 }, { -0.14, 1.68 }, { -0.22, 1.82 }, { -0.38, 1.76 } }, 0.022)
crack({ { 0, 1.64 }, { 0.06, 1.48 }, { -0.05, 1.38 }, { 0.03, 1.24 } }, 0.024)
body:ball("starlight", { 0.23, 0, 1.64 }, { 0.05, 0.07, 0.085 })
body:ring("silver", { 0.02, 0, 1.99 }, { 0.2, 0.24, 1 }, 0.032, { 0, 20, 0 })
body:ring("silver", { 0, 0, 1.2 }, { 0.2, 0.22, 1 }, 0.04)
body:both_sides(function()
  -- The arms end at the shoulders, broken off like a statue's.
  body:ball("starlight", { 0, 0.56, 1.73 }, { 0.11, 0.11, 0.05 }, { 45, 0, 0 })
  body:ball("silver", { 0, 0.46, 1.92 }, { 0.2, 0.22, 0.09 }, { -18, 0, 0 })
  body:curve("silver", { 0, 0.52, 1.92 }, { 0, 0.78, 1.9 }, { 0, 0.8, 2.14 }, 0.07, 0.006)
end)

body:bone("hem", "chest", { 0, 0, 1.2 })
body:limb("starlight", { 0, 0, 1.05 }, { 0, 0, 0.4 }, 0.17, 0.02)
body:around(8, function(fold)
  body:blade("robe", { 0.26, 0, 0.88 }, { 0.06, 0.14, 0.4 }, { 0, 166, 0 })
  body:blade("silver", { 0.31, 0, 1.06 }, { 0.025, 0.05, 0.18 }, { 0, 152, 0 })
  body:within({ turn = { 0, 0, 22 } }, function()
    body:blade("night", { 0.17, 0, 0.5 - 0.1 * (fold % 2) }, { 0.05, 0.075, 0.22 }, { 0, 198, 0 })
  end)
end)

body:bone("head", "chest", { 0, 0, 2.08 })
body:within({ at = { 0.07, 0, 2.34 }, turn = { 0, -10, 0 } }, function()
  body:ball("silver", { 0, 0, 0.03 }, { 0.22, 0.2, 0.25 })
  body:ball("silver", { 0.06, 0, -0.11 }, { 0.15, 0.14, 0.17 })
  crack({ { -0.05, 0.26 }, { -0.12, 0.15 }, { -0.09, 0.09 } }, 0.012)
  crack({ { 0.1, -0.03 }, { 0.08, -0.11 }, { 0.11, -0.2 } }, 0.012)
  body:limb("silver", { 0.205, 0, 0.05 }, { 0.235, 0, -0.07 }, 0.014, 0.024)
  body:curve("robe", { 0.192, -0.045, -0.15 }, { 0.222, 0, -0.168 }, { 0.192, 0.045, -0.15 }, 0.011)
  body:ball("starlight", { 0.2, 0, 0.14 }, { 0.016, 0.022, 0.04 }, { 0, -24, 0 })
  body:ball("robe", { -0.08, 0, 0.07 }, { 0.23, 0.24, 0.26 })
  body:both_sides(function()
    body:curve("robe", { 0.216, 0.04, 0.01 }, { 0.208, 0.095, -0.04 }, { 0.15, 0.15, 0.015 }, 0.012, 0.01)
    body:curve("silver", { 0.208, 0.02, 0.055 }, { 0.19, 0.1, 0.11 }, { 0.13, 0.155, 0.07 }, 0.014)
    body:curve("robe", { 0, 0.17, 0.14 }, { 0, 0.3, -0.05 }, { 0.04, 0.24, -0.36 }, 0.075, 0.03)
    body:curve("robe", { -0.17, 0.08, 0.05 }, { -0.36, 0.14, -0.25 }, { -0.42, 0.12, -0.75 }, 0.13, 0.02)
    body:curve("silver", { 0.06, 0, 0.28 }, { 0.04, 0.32, 0.28 }, { 0, 0.2, 0.62 }, 0.055, 0.005)
  end)
  -- The eyes lie within the head until they are pushed out through the lids.
  body:bone("eyes", "head", ZERO)
  body:both_sides(function()
    body:ball("starlight", { 0.115, 0.09, 0.01 }, { 0.03, 0.055, 0.036 }, { 12, 0, 25 })
  end)
end)

hoop("halo", HALO, 0.56)
hoop("inner", HEART, 0.72)
hoop("outer", HEART, 0.95)

body:both_sides(function(side)
  for index, hand in ipairs(HANDS) do
    local name = index .. "_" .. side
    body:within({ at = hand[1], scale = 1.28 }, function()
      body:bone("hand_" .. name, "root", ZERO)
      body:box("silver", ZERO, { 0.035, 0.1, 0.11 }, nil, 0.03)
      body:limb("night", { 0, 0, -0.13 }, { 0, 0, -0.3 }, 0.07, 0.02)
      body:ring("brass", { 0, 0, -0.14 }, { 0.06, 0.08, 1 }, 0.02)
      body:ball("starlight", ZERO, { 0.045, 0.04, 0.045 })
      body:curve("silver", { 0, -0.07, -0.06 }, { 0.02, -0.18, -0.02 }, { 0.06, -0.19, 0.09 }, 0.034, 0.018)
      body:bone("fingers_" .. name, "hand_" .. name, { 0, 0, 0.09 })
      for finger, length in ipairs({ 0.31, 0.35, 0.32, 0.26 }) do
        local y = (finger - 2.5) * 0.052
        body:curve(
          "silver",
          { 0, y, 0.09 },
          { -0.02, y * 1.3, 0.22 },
          { 0.05, y * 1.45, length },
          0.027,
          0.014
        )
      end
    end)
  end
end)

---@param shift art.Vector Of the body, which the rings follow.
---@param lean number
---@param hands art.Vector[][] The place and turn of each right hand, which the left ones mirror.
---@param grip number Degrees that the fingers are bent.
---@param rings number Their size.
---@param others? art.Pose
---@return art.Pose
local function posed(shift, lean, hands, grip, rings, others)
  local pose = {
    chest = { shift = shift, turn = { 0, lean, 0 } },
    head = { turn = { 5, lean / 2, 0 } },
    hem = { turn = { 0, lean / 3, 0 } },
    halo_mount = { shift = add(shift, { lean / 70, 0, 0 }), turn = { 0, 80 + lean, 0 }, scale = rings },
    inner_mount = { shift = add(shift, { 0, 0, -0.3 }), turn = { -20, 12, 0 }, scale = rings },
    outer_mount = { shift = add(shift, { 0, 0, -0.3 }), turn = { 18, 10, 0 }, scale = rings },
  }
  for index, hand in ipairs(hands) do
    pose["hand_" .. index .. "_right"] =
      { shift = add(hand[1], vector.times(HANDS[index][1], -1)), turn = hand[2] }
    pose["fingers_" .. index .. "_right"] = { turn = { 0, grip, 0 } }
  end
  return boss.mirrored(with(pose, others))
end

---Three hands in a row.
---@param first art.Vector
---@param last art.Vector
---@param turn art.Vector Of the first.
---@param last_turn? art.Vector
---@return art.Vector[][]
local function row(first, last, turn, last_turn)
  last_turn = last_turn or turn
  return {
    { first, turn },
    { vector.mix(first, last, 0.5), vector.mix(turn, last_turn, 0.5) },
    { last, last_turn },
  }
end

local AWAKE = { eyes = { shift = { 0.08, 0, 0.012 } } }
local FANNED = {
  { { 0, 0.95, 2.85 }, { -25, 0, 0 } },
  { { 0.1, 1.6, 2.1 }, { -60, 0, 0 } },
  { { 0.2, 1.55, 1.15 }, { -110, 0, 0 } },
}
local GROUNDED = row({ 1.55, 0.3, 0.18 }, { 0.6, 1.35, 0.12 }, { 0, 82, 5 }, { 0, 82, 55 })
local ready = posed(ZERO, 0, HANDS, 8, 1)
local veiled =
  posed({ 0, 0, -0.15 }, 12, row({ 0.62, 0.16, 2.1 }, { 0.5, 0.24, 1.2 }, { 10, 0, -150 }), 20, 0.8)
local unveiled = posed({ 0, 0, 0.2 }, -12, FANNED, -15, 1.3)
local aloft =
  posed({ -0.15, 0, 0.25 }, -14, row({ 0.2, 0.4, 3.1 }, { 0, 1.25, 2.5 }, { -10, -25, 0 }), 0, 1.1)
local struck = posed(
  { -0.22, 0, 0.05 },
  -16,
  row({ 0.15, 1.1, 2.45 }, { 0.7, 1.1, 0.95 }, { -40, -20, 0 }, { -130, 0, 0 }),
  50,
  0.92
)
local drawn =
  posed({ -0.15, 0, 0.05 }, -8, row({ -0.4, 1.3, 2.2 }, { -0.1, 1.55, 1.1 }, { -70, 0, 20 }), -15, 1)
local clapped =
  posed({ 0.25, 0, -0.15 }, 14, row({ 1.3, 0.1, 1.55 }, { 1.55, 0.1, 0.6 }, { -90, 0, -88 }), 5, 1)

local corpse = posed(
  { 0.3, 0, -1.3 },
  -84,
  row({ -0.9, 1.2, 0.06 }, { 1.1, 1, 0.06 }, { 0, -88, -40 }, { 0, -88, -130 }),
  45,
  1,
  {
    head = { turn = { 0, 0, 32 } },
    hem = { turn = { 12, -4, 0 } },
    halo_mount = { shift = { -0.5, 0, -2.32 } },
    inner_mount = { shift = { 0.5, 0.3, -1.36 }, turn = { 10, 0, 0 } },
    outer_mount = { shift = { 0.1, -0.2, -1.46 } },
  }
)
local failing = posed(
  { 0, 0, -0.45 },
  24,
  row({ 0.6, 0.25, 1.6 }, { 0.9, 1, 0.1 }, { 10, 20, -150 }, { 0, -88, -130 }),
  60,
  0.9
)
local waking = posed({ 0, 0, 0.3 }, -18, FANNED, -25, 1.35, AWAKE)

local clips = {
  attack = motion.perform(motion.strike_moments(drawn, clapped, clapped, ready)),
  cast = motion.perform(motion.strike_moments(veiled, unveiled, unveiled, ready)),
  hurt = motion.perform({ { 0, struck }, { 0.5, motion.between(ready, struck, 1.15) }, { 2, ready } }),
  death = boss.death(motion.perform, {
    { 0, motion.between(ready, struck, 0.6) },
    { 1, struck },
    { 3.4, failing },
    { 4.8, veiled },
    { 6.2, waking },
    { 8.6, motion.between(ready, waking, 1.12) },
    { 11.6, with(corpse, AWAKE), impact = true },
    { 12.3, motion.between(waking, corpse, 0.94) },
    { 13, corpse, impact = true },
    { 14, corpse },
  }),
}
local gestures = boss.gestures(motion.perform, {
  ready = ready,
  hidden = with(veiled, { root = { shift = { 0, 0, -2.7 } } }),
  emerging = with(veiled, { root = { shift = { 0, 0, -1.1 } } }),
  arrived = veiled,
  threat = unveiled,
  raised = aloft,
  slammed = posed({ 0.2, 0, -0.25 }, 20, GROUNDED, 0, 1.15),
  wound = veiled,
  whirling = posed(ZERO, 0, {
    { { -1.35, 0.8, 1.1 }, { -90, 0, 60 } },
    { { 0, 1.6, 1.1 }, { -90, 0, 0 } },
    { { 1.35, 0.8, 1.1 }, { -90, 0, -60 } },
  }, 0, 1.35),
  crouched = veiled,
  flying = aloft,
  curled = veiled,
  roaring = unveiled,
})

---A sixth of a turn brings a ring back on to itself.
---@param sixths number
---@return art.Pose
local function turned(sixths)
  local turn = { turn = { 0, 0, 60 * sixths } }
  return { halo = turn, outer = turn, inner = { turn = { 0, 0, -120 * sixths } } }
end

for _, set in ipairs({ clips, gestures }) do
  for name, clip in pairs(set) do
    boss.stir(clip, function(time)
      return turned(name == "death" and 3 * (1 - (1 - time) ^ 3) or name == "hurt" and 0 or time)
    end)
  end
end
for name, pose in pairs({ idle = ready, walk = posed(ZERO, 9, HANDS, 20, 1) }) do
  -- A key just before the end keeps the rings from being seen to turn back.
  clips[name] = motion.loop(12, 24, function()
    return pose
  end, { 0.9999 })
  boss.stir(clips[name], function(time)
    local drift = with(turned(time), {
      root = { shift = { 0, 0, 0.05 * wave(time) } },
      head = { turn = { 0, 3 * wave(time - 0.2), 0 } },
      hem = { turn = { 4 * wave(time + 0.2), 4 * wave(time - 0.1), 0 } },
      inner_mount = { turn = { 6 * wave(time), 6 * wave(time + 0.25), 0 } },
    })
    for index = 1, #HANDS do
      local swell = wave(time - index * 0.22)
      drift["hand_" .. index .. "_right"] =
        { shift = { 0, 0.04 * swell, 0.06 * swell }, turn = { 6 * swell, 0, 0 } }
      drift["fingers_" .. index .. "_right"] = { turn = { 0, 14 * wave(time - index * 0.22 - 0.2), 0 } }
    end
    return boss.mirrored(drift)
  end)
end
clips.idle.seconds = 3.6
body.model.stride = 4
body.model.clips = clips
body.model.gestures = gestures

exile.define.model("dreamer", body.model)
