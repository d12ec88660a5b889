-- The Miser: a mound of molten gold and coins, with eight thin arms, a tiny crowned head and a strongbox for a belly.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local boss = require("art.kit.boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, wave, with = vector.add, motion.wave, motion.with

local ZERO = { 0, 0, 0 }

---The shoulder, elbow and hand of each right arm, from the top. He hauls himself along with the last.
local ARMS = {
  { { -0.15, 0.3, 1.62 }, { -0.35, 0.85, 1.95 }, { 0.1, 0.68, 2.3 } },
  { { -0.05, 0.45, 1.45 }, { -0.25, 1.15, 1.45 }, { 0.25, 1.25, 1.85 } },
  { { 0.1, 0.52, 1.3 }, { 0.2, 1.2, 1.05 }, { 0.75, 0.95, 1.25 } },
  { { 0, 0.65, 0.85 }, { 0.1, 1.35, 0.8 }, { 0.5, 1.15, 0.12 } },
}

---@type art.Gait
local HAUL = { reach = 0.36, lift = 0.25, contact = 0.55 }

local dice = Dice.new(33)
local body = actor.new({
  scale = 1.22,
  detail = 0.66,
  materials = {
    fat = {
      color = "#dca030",
      stain = "#a06018",
      grain = { 4, 4, 2 },
      bump = 0.12,
      gloss = 1,
      metal = 0.7,
      blend = 0.05,
    },
    coin = { color = "#ffdc78", bump = 0, gloss = 1, metal = 0.5, vary = 0.35 },
    molten = { color = "#ffb030", stain = "#ff6810", bump = 0, glow = 0.9 },
    skin = { color = "#a8a488", stain = "#605c4c", bump = 0.15, gloss = 0.3 },
    velvet = {
      color = "#78183c",
      stain = "#440c28",
      grain = { 4, 4, 2 },
      bump = 0.1,
      gloss = 0.1,
      vary = 0.15,
    },
    ermine = { color = "#e8e0d4", stain = "#28201c", stained = 0.22, grain = { 14, 14, 14 }, gloss = 0 },
    oak = { color = "#4c2c1c", stain = "#28160e", grain = { 16, 2, 16 }, bump = 0.3, gloss = 0.2 },
  },
})

---Coins that are stuck in a ball of fat, on a spiral that spreads them evenly.
---@param at art.Vector
---@param size art.Vector
---@param count integer
local function coins(at, size, count)
  for coin = 1, count do
    local rise = 0.8 * coin / count - 0.1
    local out = vector.around(coin * 137.5, math.sqrt(1 - rise * rise), rise)
    local place = add(at, { out[1] * size[1], out[2] * size[2], out[3] * size[3] })
    body:cylinder("coin", place, { 0.07, 0.07, 0.014 }, add(vector.aim(ZERO, out), dice:spread(25, 25, 0)))
  end
end

body:bone("root", nil, ZERO)
body:bone("pool", "root", ZERO)
body:around(7, function()
  body:ball("fat", { dice:between(0.55, 0.72), 0, 0 }, { 0.36, 0.36, dice:between(0.08, 0.16) })
  for _ = 1, 3 do
    body:cylinder(
      "coin",
      add({ 0.92, 0, 0.08 }, dice:spread(0.1, 0.3, 0.02)),
      { 0.07, 0.07, 0.014 },
      dice:tumble(28)
    )
  end
end)

body:bone("belly", "root", { 0, 0, 0.1 })
body:ball("fat", { -0.05, 0, 0.36 }, { 0.82, 0.9, 0.34 })
body:ball("fat", { 0, 0, 0.76 }, { 0.76, 0.82, 0.42 })
body:ring("molten", { -0.03, 0, 0.55 }, { 0.68, 0.74, 1 }, 0.04)
coins({ 0, 0, 0.76 }, { 0.77, 0.83, 0.43 }, 22)
coins({ -0.05, 0, 0.34 }, { 0.83, 0.91, 0.3 }, 14)
for _, angle in ipairs({ 44, 66, 105, 150, 200, 250, 290, 314 }) do
  local lip = vector.around(angle, 0.88, dice:between(0.08, 0.3))
  body:curve("molten", vector.around(angle, 0.74, 0.55), vector.around(angle, 0.92, 0.5), lip, 0.02, 0.04)
end

body:bone("box", "belly", { 0.6, 0, 0.6 })
body:within({ at = { 0.68, 0, 0.55 }, turn = { 0, 14, 0 } }, function()
  body:box("oak", ZERO, { 0.3, 0.42, 0.19 }, nil, 0.02)
  body:box("hollow", { 0, 0, 0.2 }, { 0.25, 0.37, 0.1 }).role = "carve"
  body:ball("molten", { 0, 0, 0.11 }, { 0.25, 0.37, 0.08 })
  for _ = 1, 7 do
    body:cylinder(
      "coin",
      add({ 0.06, 0, 0.19 }, dice:spread(0.13, 0.27, 0)),
      { 0.06, 0.06, 0.012 },
      dice:tumble(35)
    )
  end
  body:box("steel", { 0.3, 0, 0.03 }, { 0.025, 0.08, 0.1 }, nil, 0.015)
  body:limb("hollow", { 0.315, 0, 0.06 }, { 0.32, 0, -0.02 }, 0.026, 0.012)
  body:both_sides(function()
    body:box("iron", { 0.29, 0.3, 0 }, { 0.025, 0.045, 0.195 })
    body:box("iron", { 0.05, 0.42, 0.15 }, { 0.27, 0.02, 0.04 })
    for _, at in ipairs({ { 0.27, 0.08 }, { 0.27, 0.23 }, { 0.26, 0.38 }, { 0.1, 0.39 } }) do
      body:limb("bone", { at[1], at[2], 0.18 }, { at[1] + 0.02, at[2], 0.34 }, 0.042, 0.004)
    end
  end)
  body:bone("lid", "box", { -0.14, 0, 0.26 })
  body:within({ at = { -0.14, 0, 0.26 }, turn = { 0, -68, 0 } }, function()
    body:box("oak", { 0.22, 0, 0.04 }, { 0.25, 0.42, 0.06 }, nil, 0.04)
    body:box("velvet", { 0.22, 0, -0.02 }, { 0.2, 0.36, 0.01 })
    body:box("iron", { 0.46, 0, 0.03 }, { 0.025, 0.43, 0.06 }, nil, 0.01)
    body:both_sides(function()
      body:box("iron", { 0.22, 0.3, 0.07 }, { 0.255, 0.045, 0.045 }, nil, 0.02)
      for _, at in ipairs({ { 0.43, 0.07 }, { 0.43, 0.21 }, { 0.42, 0.36 }, { 0.24, 0.39 } }) do
        body:limb("bone", { at[1], at[2], 0 }, { at[1] - 0.07, at[2], -0.19 }, 0.042, 0.004)
      end
    end)
  end)
end)

body:bone("chest", "belly", { 0, 0, 0.95 })
body:ball("fat", { -0.05, 0, 1.16 }, { 0.58, 0.68, 0.27 })
body:ball("fat", { -0.05, 0, 1.45 }, { 0.42, 0.52, 0.3 })
coins({ -0.05, 0, 1.16 }, { 0.59, 0.69, 0.28 }, 12)
body:ball("fat", { 0.04, 0, 1.4 }, { 0.47, 0.58, 0.13 }, { 0, 10, 0 })
for link = -4, 4 do
  body:ball(
    link == 0 and "red_glow" or "oak",
    vector.around(link * 11, 0.5 - 0.025 * math.abs(link), 1.43 + link * link * 0.01),
    link == 0 and 0.07 or 0.04
  )
end
body:ring("ermine", { -0.06, 0, 1.68 }, { 0.3, 0.38, 1 }, 0.1, { 0, 16, 0 })
for fold = -3, 3 do
  body:within({ turn = { 0, 0, 180 + fold * 19 } }, function()
    body:ball("velvet", { 0.6, 0, 1.24 }, { 0.09, 0.17, 0.58 }, { 0, -27, 0 })
  end)
end
body:ball("fat", { 0.1, 0, 1.72 }, { 0.24, 0.25, 0.1 })
body:ball("fat", { 0.12, 0, 1.81 }, { 0.17, 0.18, 0.07 })

body:bone("head", "chest", { 0.1, 0, 1.82 })
body:within({ at = { 0.15, 0, 1.96 }, turn = { 0, -8, 0 }, scale = 1.25 }, function()
  anatomy.skull(body, "skin", "green_glow")
  body:curve("skin", { 0.1, 0, 0 }, { 0.18, 0, 0 }, { 0.17, 0, -0.06 }, 0.018, 0.006)
  body:bone("crown", "head", { 0, 0, 0.09 })
  body:within({ at = { -0.01, 0, 0.1 }, turn = { 10, -6, 0 } }, function()
    body:ball("velvet", { 0, 0, 0.03 }, 0.08)
    body:ring("coin", ZERO, 0.09, 0.02)
    body:around(6, function()
      body:blade("coin", { 0.105, 0, 0.08 }, { 0.012, 0.034, 0.09 }, { 0, 16, 0 })
    end)
  end)
end)

body:both_sides(function(side)
  for index, arm in ipairs(ARMS) do
    local name = index .. "_" .. side
    body:bone("arm_" .. name, index == #ARMS and "belly" or "chest", arm[1])
    body:limb("skin", arm[1], arm[2], 0.07, 0.035)
    body:bone("forearm_" .. name, "arm_" .. name, arm[2])
    body:limb("skin", arm[2], arm[3], 0.052, 0.028)
    body:ring("coin", vector.mix(arm[2], arm[3], 0.8), 0.05, 0.022, vector.aim(arm[2], arm[3]))
    body:bone("hand_" .. name, "forearm_" .. name, arm[3], index == #ARMS and "root" or "chest")
    body:ball("skin", arm[3], { 0.08, 0.075, 0.04 })
    anatomy.claws(body, "skin", add(arm[3], { 0.03, 0, 0 }), 0.26, 0.45)
  end
  body:on("hand_3_" .. side)
  body:within({ at = add(ARMS[3][3], { 0.14, 0, -0.05 }) }, function()
    if side == "left" then
      body:limb("leather", ZERO, { 0, 0, -0.26 }, 0.035, 0.16)
      body:ring("coin", { 0, 0, -0.05 }, 0.055, 0.018)
    else
      body:ring("steel", { 0, 0, -0.05 }, 0.09, 0.024, { 0, 90, 0 })
      body:limb("steel", { 0, 0, -0.14 }, { 0, 0, -0.58 }, 0.026)
      body:box("steel", { 0, 0.07, -0.5 }, { 0.016, 0.07, 0.06 })
    end
  end)
end)

---@param lean number Degrees that he bends forward.
---@param lid number Degrees that the lid is shut.
---@param hands art.Vector[] The shifts of the right hands, which the left ones mirror.
---@param others? art.Pose
---@return art.Pose
local function posed(lean, lid, hands, others)
  local pose = {
    belly = { turn = { 0, lean * 0.35, 0 } },
    chest = { turn = { 0, lean * 0.65, 0 } },
    head = { turn = { 0, -math.max(lean, 0) * 0.7, 0 } },
    lid = { turn = { 0, lid, 0 } },
  }
  for index, shift in ipairs(hands) do
    pose["hand_" .. index .. "_right"] = { shift = shift, turn = { 0, -35 * shift[3], 0 } }
  end
  return boss.mirrored(with(pose, others))
end

---Each arm gropes in its own time.
---@param time number
---@param lean number
---@return art.Pose
local function groping(time, lean)
  local pose = posed(lean + 2 * wave(time), 8 + 14 * wave(2 * time), {})
  pose.belly.scale = 1 + 0.018 * wave(time - 0.2)
  pose.head = { turn = { 8 * wave(time + 0.3), -lean, 28 * motion.glance(time) } }
  for index = 1, 3 do
    for side, offset in pairs({ right = 0, left = 0.43 }) do
      local phase = time + index * 0.31 + offset
      pose["hand_" .. index .. "_" .. side] = {
        shift = { 0.12 * wave(phase), 0, 0.08 * wave(phase + 0.25) },
        turn = { 0, 18 * wave(2 * phase), 0 },
      }
    end
  end
  return pose
end

local FLUNG = { { -0.2, 0.35, 0.2 }, { -0.3, 0.4, 0.1 }, { -0.45, 0.7, 0.1 } }
local ALOFT = { { -0.1, -0.25, 0.35 }, { -0.15, -0.4, 0.55 }, { -0.4, -0.05, 0.9 }, { -0.1, 0.1, 1.3 } }
local GRASPING = { { 0.75, -0.35, -0.45 }, { 0.8, -0.7, -0.35 }, { 0.5, -0.45, -0.2 } }
local HOARDING = { { 0.45, -0.5, -0.5 }, { 0.4, -0.9, -0.45 }, { 0.2, -0.65, -0.25 } }
local POUNDING = { { 0.85, -0.4, -0.95 }, { 0.85, -0.6, -0.9 }, { 0.3, 0, -0.45 }, { 0.4, -0.1, 0 } }
local LIMP = { { 0.5, 0.4, -0.75 }, { 0.1, 0.35, -0.45 }, { 0.4, 0.3, 0.1 }, { 0.1, 0.3, 0 } }

local gaping = posed(-18, -14, FLUNG)
local snatching = posed(22, 58, GRASPING, { box = { shift = { 0.28, 0, 0.1 } } })
local hoarding = posed(14, 58, HOARDING)
local spewing =
  posed(-26, -16, FLUNG, { box = { shift = { 0.15, 0, 0 }, scale = 1.15 }, pool = { scale = 1.15 } })
local struck = posed(-16, 40, { { 0.2, 0, -0.2 }, { 0.1, -0.2, 0.2 }, { -0.2, 0.2, 0.2 } })

---@param depth number How far he has run into the pool.
---@param pool number Its size.
---@param pose art.Pose
---@return art.Pose
local function melted(depth, pool, pose)
  return with(pose, {
    belly = { shift = { 0, 0, -depth * 0.62 } },
    chest = { shift = { 0, 0, -depth * 0.38 }, turn = pose.chest.turn },
    box = { shift = { depth * 0.25, 0, math.max(depth * 0.62 - 0.35, 0) } },
    pool = { scale = pool },
  })
end

local corpse = melted(
  1.3,
  1.45,
  posed(0, 0, LIMP, {
    head = { shift = { 0, 0, -0.06 }, turn = { 30, -50, 0 } },
    crown = { shift = { 0, 0.2, 0.12 }, turn = { -70, 0, 0 } },
  })
)
local clips = {
  idle = motion.loop(8, 24, function(time)
    return groping(time, 0)
  end),
  attack = motion.strike(gaping, snatching, posed(26, 52, HOARDING, { box = snatching.box })),
  cast = motion.strike(hoarding, gaping, spewing),
  hurt = motion.flinch(struck),
  death = boss.death(motion.perform, {
    { 0, struck },
    { 1, spewing },
    { 3, melted(0.1, 1.1, posed(24, 10, POUNDING)) },
    { 4.4, melted(0.2, 1.15, hoarding) },
    { 5.6, melted(0.3, 1.2, posed(20, 0, GRASPING)) },
    { 7, melted(0.4, 1.25, hoarding) },
    { 8.6, melted(0.45, 1.3, posed(-24, -14, ALOFT)) },
    { 10.4, melted(0.95, 1.4, posed(-14, 30, ALOFT)) },
    { 12.4, corpse, impact = true },
    { 13, with(corpse, { lid = { turn = { 0, 18, 0 } } }) },
    { 14, corpse },
  }),
}
clips.idle.seconds = 3
body.model.clips = clips
motion.add_gaits(body.model, HAUL, function(gait)
  return motion.walk(8, gait, { 0, 0.5 }, function(time)
    return with(groping(time, 8), {
      belly = { shift = { 0.05 * wave(2 * time), 0, 0 }, turn = { 4 * wave(time), 3, 6 * wave(time - 0.25) } },
      pool = { scale = 1 + 0.04 * wave(2 * time - 0.2) },
      hand_4_right = motion.footfall(gait, time),
      hand_4_left = motion.footfall(gait, time + 0.5),
    })
  end)
end)
body.model.gestures = boss.gestures(motion.perform, {
  ready = {},
  hidden = posed(0, 58, ALOFT, {
    belly = { shift = { 0, 0, -2.7 } },
    pool = { scale = 0.3 },
    hand_4_right = { shift = { 0, -0.6, -2.2 } },
  }),
  emerging = posed(
    0,
    58,
    ALOFT,
    { belly = { shift = { 0, 0, -1.2 } }, pool = { scale = 1.25 }, hand_4_right = {} }
  ),
  arrived = hoarding,
  threat = posed(10, -20, FLUNG, { box = spewing.box }),
  raised = posed(-24, -10, ALOFT),
  slammed = posed(36, 58, POUNDING, { pool = { scale = 1.2 } }),
  wound = with(hoarding, { chest = { turn = { 0, 8, 35 } } }),
  whirling = posed(0, 0, { { -0.3, 0.8, -0.6 }, { 0, 0.5, -0.55 }, { 0.1, 0.6, -0.3 }, { -0.4, 0.8, 0.5 } }),
  crouched = melted(0.25, 1.15, hoarding),
  flying = posed(-14, -10, ALOFT, { pool = { shift = { 0, 0, 0.12 }, scale = 0.6 } }),
  curled = hoarding,
  roaring = spewing,
})

exile.define.model("gilded_miser", body.model)
