-- The gestures and the death of a boss on two legs, with a weapon that points up from its right hand.

local biped = require("art.kit.biped")
local boss = require("art.kit.boss")
local motion = require("art.kit.motion")

local with = motion.with

local giant_boss = {}

local OVERHEAD = {
  chest = { turn = { 0, -22, -6 } },
  head = { turn = { 0, 10, -4 } },
  hand_right = { reach = { 0.05, 0.05, 0.92 }, turn = { 10, -62, 0 } },
  hand_left = { reach = { 0.2, -0.25, 0.85 }, turn = { 0, -70, 0 } },
}

local HUNCHED = {
  hips = { shift = { -0.08, 0, -0.28 } },
  chest = { turn = { 0, 34, 0 } },
  head = { turn = { 0, 14, 0 } },
  hand_right = { reach = { 0.4, 0.25, -0.55 }, turn = { -20, 62, 30 } },
  hand_left = { reach = { 0.5, 0.15, -0.55 }, turn = { 0, 0, 30 } },
}

local POSES = {
  hidden = with(OVERHEAD, {
    root = { shift = { 0, 0, -2.9 } },
    hand_right = { reach = { 0.1, 0.2, 0.92 }, turn = { -8, 4, 0 } },
  }),
  emerging = {
    root = { shift = { 0, 0, -1.05 } },
    chest = { turn = { 10, 16, -12 } },
    head = { turn = { 0, -20, 0 } },
    hand_right = { reach = { 0.3, 0.4, 0.6 }, turn = { -14, 10, 0 } },
    hand_left = { reach = { 0.7, -0.4, -0.25 }, turn = { 0, 0, -20 } },
  },
  arrived = HUNCHED,
  threat = {
    hips = { shift = { 0.08, 0, -0.12 } },
    chest = { turn = { 0, 4, -16 } },
    head = { turn = { 0, -14, 16 } },
    cape = { turn = { 0, 16, 0 } },
    hand_right = { reach = { 0.9, 0.25, 0.15 }, turn = { 0, 72, 4 } },
    hand_left = { reach = { -0.1, -0.85, -0.1 }, turn = { 0, -20, -55 } },
  },
  raised = with(OVERHEAD, {
    hips = { shift = { -0.1, 0, 0 }, turn = { 0, 0, 12 } },
    foot_left = { shift = { 0.28, -0.06, 0.3 }, turn = { 0, 10, 0 } },
  }),
  slammed = biped.lunging({
    hips = { shift = { 0.18, 0, -0.28 }, turn = { 0, 0, -8 } },
    chest = { turn = { 0, 42, 0 } },
    head = { turn = { 0, -34, 8 } },
    hand_right = { reach = { 0.65, -0.25, -0.65 }, turn = { 0, 100, -8 } },
    hand_left = { reach = { 0.4, -0.1, -0.85 }, turn = { 0, 20, 0 } },
  }),
  wound = {
    hips = { shift = { -0.04, 0, -0.18 }, turn = { 0, 0, 18 } },
    chest = { turn = { 4, 12, 30 } },
    head = { turn = { 0, -8, -46 } },
    hand_right = { reach = { -0.4, 0.75, -0.25 }, turn = { -70, 20, 50 } },
    hand_left = { reach = { 0.7, 0.2, -0.3 }, turn = { 0, 0, 30 } },
  },
  whirling = {
    hips = { shift = { 0, 0, -0.1 } },
    chest = { turn = { 6, 0, -8 } },
    head = { turn = { 0, 0, -24 } },
    cape = { turn = { -14, 38, 0 } },
    hem = { turn = { -10, 24, 0 } },
    hand_right = { reach = { 0.3, 0.9, -0.2 }, turn = { -92, 0, -12 } },
    hand_left = { reach = { -0.1, -0.85, -0.25 }, turn = { 0, 0, -75 } },
    foot_left = { shift = { 0.04, 0.12, 0 } },
    foot_right = { shift = { -0.16, 0.04, 0.16 }, turn = { 0, 35, 20 } },
  },
  crouched = with(HUNCHED, { head = { turn = { 0, -28, 0 } } }),
  flying = with(OVERHEAD, {
    cape = { turn = { 0, 40, 0 } },
    hem = { turn = { 0, 24, 0 } },
    foot_left = { shift = { 0.3, -0.03, 0.36 }, turn = { 0, 20, 0 } },
    foot_right = { shift = { -0.38, 0.04, 0.28 }, turn = { 0, 65, 10 } },
  }),
  curled = HUNCHED,
  roaring = {
    hips = { shift = { 0.08, 0, -0.06 } },
    chest = { turn = { 0, -26, 0 } },
    head = { turn = { 0, -22, 0 } },
    cape = { turn = { 0, 40, 0 } },
    hand_right = { reach = { 0.05, 0.75, 0.55 }, turn = { -22, -6, 0 } },
    hand_left = { reach = { 0.05, -0.85, 0.35 }, turn = { 10, -25, -55 } },
  },
}

---@param figure art.Figure
---@return art.Performer
function giant_boss.performer(figure)
  return function(moments)
    return biped.perform(figure, moments)
  end
end

---@param figure art.Figure
---@param own? table<string, art.Pose> Bones that differ from the usual, in poses named as in `art.BossPoses`.
---@return table<string, exile.Animation>
function giant_boss.gestures(figure, own)
  local poses = { ready = figure.guard }
  for name, pose in pairs(POSES) do
    poses[name] = with(pose, own and own[name])
  end
  return boss.gestures(giant_boss.performer(figure), poses)
end

---It staggers back, drops to one knee, reaches for the sky as it tries to rise, and falls on its face.
---@param figure art.Figure
---@param corpse? art.Pose Bones that come to rest in another way.
---@return exile.Animation
function giant_boss.death(figure, corpse)
  local height = figure.joints.hips[3]
  local struck = {
    hips = { shift = { -0.16, 0, -0.06 }, turn = { 0, -6, 8 } },
    chest = { turn = { 8, -28, 14 } },
    head = { turn = { 0, -26, 18 } },
    cape = { turn = { 0, 34, 0 } },
    hand_right = { reach = { 0.3, 0.75, 0.1 }, turn = { -40, -12, 0 } },
    hand_left = { reach = { 0.3, -0.75, 0.15 }, turn = { 8, -24, -35 } },
    foot_right = { shift = { -0.3, 0.05, 0.14 }, turn = { 0, 25, 20 } },
  }
  local staggered = {
    hips = { shift = { -0.28, 0.06, -0.14 }, turn = { 0, 0, -10 } },
    chest = { turn = { -12, 14, -16 } },
    head = { turn = { -10, 16, -14 } },
    hand_right = { reach = { 0.2, 0.5, -0.7 }, turn = { -55, 30, 0 } },
    hand_left = { reach = { 0.5, 0.2, -0.35 }, turn = { 0, 0, 25 } },
    foot_right = { shift = { -0.55, 0.05, 0 }, turn = { 0, 0, 20 } },
  }
  local kneeling = {
    hips = { shift = { -0.22, 0, -0.46 * height } },
    chest = { turn = { 4, 30, 0 } },
    head = { turn = { 0, 26, 0 } },
    hand_right = { reach = { 0.35, 0.3, -0.75 }, turn = { -35, 88, 10 } },
    hand_left = { reach = { 0.45, -0.2, -0.6 }, turn = { 0, 0, -15 } },
    foot_right = { shift = { -0.58, 0.05, 0.06 }, turn = { 0, 60, 0 } },
  }
  local straining = with(kneeling, {
    hips = { shift = { -0.18, 0, -0.24 * height } },
    chest = { turn = { -8, -18, 10 } },
    head = { turn = { 0, -30, -10 } },
    cape = { turn = { 0, 22, 0 } },
    hand_right = { reach = { 0.3, 0.45, -0.8 }, turn = { -35, 100, 10 } },
    hand_left = { reach = { 0.45, -0.3, 0.8 }, turn = { 0, -50, -15 } },
  })
  local fallen = with({
    root = { shift = { -0.75, 0, 0.22 }, turn = { 0, 90, 0 } },
    hips = {},
    chest = { turn = { 8, -10, 0 } },
    head = { turn = { 0, -26, 65 } },
    cape = { turn = { 0, -8, 0 } },
    hem = { turn = { 8, -14, 0 } },
    hand_right = { reach = { 0.45, 0.7, -0.1 }, turn = { -90, 0, -20 } },
    hand_left = { reach = { -0.3, -0.8, -0.12 }, turn = { 90, 0, -100 } },
    thigh_right = { turn = { 0, 0, 75 } },
    thigh_left = { turn = { 0, 0, -60 } },
    foot_right = { shift = { 0.04, 0.12, 0.14 }, turn = { 0, 30, 80 } },
    foot_left = { shift = { 0.04, -0.08, 0 }, turn = { 0, 40, -70 } },
  }, corpse)
  local spent = with(kneeling, { chest = { turn = { 0, 12, 0 } } })
  return boss.death(giant_boss.performer(figure), {
    { 0, figure:between({}, struck, 0.6) },
    { 0.8, struck },
    { 2.4, staggered },
    { 4, kneeling, impact = true },
    { 5, figure:between({}, kneeling, 1.03) },
    { 7, figure:between(kneeling, straining, 0.9) },
    { 8.4, straining },
    { 9.8, spent },
    { 12, fallen, impact = true },
    { 12.6, figure:between(spent, fallen, 0.94) },
    { 13.3, fallen, impact = true },
    { 14, fallen },
  })
end

return giant_boss
