-- The Huntsman: a stag-bodied centaur with a deer's skull, antlers hung with trophies, a mantle of pelts and a spear.

local Dice = require("art.kit.dice")
local Figure = require("art.kit.figure")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local boss = require("art.kit.boss")
local giant_boss = require("art.kit.giant_boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local add, mix, wave, with = vector.add, vector.mix, motion.wave, motion.with

local ZERO = { 0, 0, 0 }

---The hips are the stag's, which it rears about. The legs here are the hind ones.
---@type art.BipedJoints
local JOINTS = {
  hips = { -0.55, 0, 0.92 },
  neck = { 0.44, 0, 1.78 },
  shoulder = { 0.36, 0.33, 1.66 },
  elbow = { 0.24, 0.5, 1.36 },
  hand = { 0.55, 0.54, 1.2 },
  hip = { -0.58, 0.17, 0.92 },
  knee = { -0.8, 0.21, 0.48 },
  foot = { -0.64, 0.22, 0.1 },
}
local LEGS = {
  front = { { 0.3, 0.2, 0.9 }, { 0.46, 0.26, 0.5 }, { 0.32, 0.27, 0.1 } },
  hind = { JOINTS.hip, JOINTS.knee, JOINTS.foot },
}
local LANDINGS = { front_right = 0, hind_left = 0.06, front_left = 0.5, hind_right = 0.56 }

local dice = Dice.new(44)
local body = actor.new({
  scale = 1.26,
  detail = 0.66,
  materials = {
    hide = {
      color = "#94582c",
      stain = "#54301c",
      grain = { 3, 5, 5 },
      bump = 0.2,
      gloss = 0.25,
      blend = 0.05,
    },
    skin = { color = "#7c6c58", stain = "#484034", bump = 0.15, gloss = 0.4, blend = 0.035 },
    pelt = { color = "#8c949c", stain = "#484c58", grain = { 12, 12, 4 }, bump = 0.4, gloss = 0, vary = 0.4 },
    mane = { color = "#40302c", stain = "#241a18", bump = 0.3, gloss = 0, vary = 0.4 },
    antler = { color = "#d4bc90", stain = "#84643c", stained = 0.3, bump = 0.15, gloss = 0.3 },
  },
})
body:bone("root", nil, ZERO)
body:bone("hips", "root", JOINTS.hips)
body:ball("hide", { -0.52, 0, 0.97 }, { 0.32, 0.29, 0.27 })
body:limb("hide", { -0.45, 0, 0.98 }, { 0.1, 0, 0.94 }, 0.23, 0.29)
body:ball("hide", { 0.26, 0, 0.97 }, { 0.3, 0.31, 0.33 })
body:blade("pelt", { -0.86, 0, 1.14 }, { 0.05, 0.08, 0.16 }, { 0, -50, 0 })
body:box("cloth", { -0.2, 0, 1.08 }, { 0.19, 0.4, 0.26 }).role = "coat"
body:within({ at = { 0.36, 0, 1.2 }, turn = { 0, -8, 0 } }, function()
  anatomy.ruff(body, "mane", dice, 0.19, 0.42)
  body:ring("leather", { 0, 0, 0.02 }, { 0.17, 0.2, 1 }, 0.04)
end)
-- The arrows of those who hunted him.
for _, tip in ipairs({ { -0.75, 0.3, 1.55 }, { -0.5, -0.36, 1.6 }, { -0.9, -0.14, 1.48 } }) do
  body:limb("timber", { -0.48, 0, 1 }, tip, 0.014)
  body:blade("cloth", tip, { 0.04, 0.04, 0.09 }, vector.aim(tip, { -0.48, 0, 1 }))
end

body:bone("chest", "hips", { 0.34, 0, 1.15 })
body:limb("skin", { 0.34, 0, 1.15 }, { 0.37, 0, 1.45 }, 0.15, 0.17)
body:ball("skin", { 0.38, 0, 1.56 }, { 0.2, 0.28, 0.2 })
body:limb("mane", { 0.36, 0, 1.7 }, { 0.48, 0, 1.9 }, 0.14, 0.1)
body:both_sides(function()
  body:ball("skin", { 0.51, 0.12, 1.55 }, { 0.08, 0.13, 0.1 })
  for rib = 0, 2 do
    local z = 1.44 - rib * 0.07
    body:curve(
      "green_glow",
      { 0.535 - rib * 0.012, 0.03, z },
      { 0.53, 0.13, z },
      { 0.43, 0.165, z + 0.04 },
      0.011
    )
  end
  body:ball("pelt", { 0.32, 0.28, 1.74 }, { 0.2, 0.22, 0.12 }, { -18, 0, 0 })
  body:within({ at = { 0.31, 0.32, 1.8 }, turn = { -8, 0, 0 } }, function()
    body:around(10, function()
      body:blade(
        "pelt",
        { 0.21, 0, -0.08 },
        { 0.03, 0.08, dice:between(0.14, 0.2) },
        { 0, dice:between(115, 140), 0 }
      )
    end)
  end)
end)
body:bone("cape", "chest", { 0.2, 0, 1.72 })
for row = 0, 1 do
  for across = -2, 2 do
    local at =
      { 0.12 - row * 0.17 + across * across * 0.015, across * (0.11 + row * 0.02), 1.58 - row * 0.22 }
    body:blade("pelt", at, { 0.05, 0.12, 0.3 }, { -across * 8, 208 + row * 8, 0 })
  end
end
body:bone("hem", "cape", { 0, 0, 1.4 })

body:bone("head", "chest", JOINTS.neck)
body:within({ at = { 0.55, 0, 1.96 }, turn = { 0, 30, 0 }, scale = 1.4 }, function()
  anatomy.beast_skull(body, "bone", "green_glow")
  anatomy.beast_jaw(body, "bone")
end)
body:both_sides(function(side)
  local beam = { { 0.52, 0.07, 2.04 }, { 0.32, 0.95, 2.08 }, { 0.36, 0.86, 2.72 } }
  local function along(share)
    return mix(mix(beam[1], beam[2], share), mix(beam[2], beam[3], share), share)
  end
  body:on("head")
  body:curve("antler", beam[1], beam[2], beam[3], 0.058, 0.012)
  for _, tine in ipairs({
    { 0.08, { 0.3, 0.04, 0.2 } },
    { 0.18, { 0.06, -0.14, 0.46 } },
    { 0.32, { 0.14, -0.12, 0.52 } },
    { 0.5, { 0.16, -0.12, 0.44 } },
    { 0.4, { -0.3, 0.06, 0.3 } },
    { 0.58, { 0.04, 0.34, 0.16 } },
    { 0.76, { -0.06, 0.24, 0.22 } },
  }) do
    local from, way = along(tine[1]), tine[2]
    body:curve(
      "antler",
      from,
      add(from, { way[1] * 0.9, way[2] * 0.3, way[3] * 0.4 }),
      add(from, way),
      0.034,
      0.005
    )
  end
  body:limb("cloth", along(0.36), add(along(0.36), { 0, 0.02, -0.24 }), 0.04, 0.008)
  local knot = add(along(0.58), { 0.02, 0.06, 0 })
  body:bone("trophy_" .. side, "head", knot)
  body:within({ at = knot }, function()
    body:limb("cloth", ZERO, { 0, 0, -0.3 }, 0.014)
    body:within({ at = { 0, 0, -0.36 }, turn = { 0, side == "left" and 70 or 0, 0 }, scale = 0.8 }, function()
      anatomy[side == "left" and "beast_skull" or "skull"](body, "bone")
    end)
  end)
  body:limb("cloth", add(knot, { 0, 0.15, 0.03 }), add(knot, { 0, 0.15, -0.14 }), 0.012)
  body:cylinder("gold", add(knot, { 0, 0.15, -0.18 }), { 0.055, 0.055, 0.055 }).taper = 0.4

  body:bone("arm_" .. side, "chest", JOINTS.shoulder)
  anatomy.muscled_limb(body, "skin", JOINTS.shoulder, JOINTS.elbow, 0.105)
  body:bone("forearm_" .. side, "arm_" .. side, JOINTS.elbow)
  anatomy.muscled_limb(body, "skin", JOINTS.elbow, JOINTS.hand, 0.085)
  body:limb("leather", mix(JOINTS.elbow, JOINTS.hand, 0.55), mix(JOINTS.elbow, JOINTS.hand, 0.8), 0.08, 0.066)
  body:bone("hand_" .. side, "forearm_" .. side, JOINTS.hand, "chest")
  body:ball("skin", JOINTS.hand, 0.07)
  anatomy.claws(body, "horn", JOINTS.hand, side == "left" and 0.22 or 0.12, 0.7)

  for _, pair in ipairs({ "front", "hind" }) do
    local leg, name = LEGS[pair], pair .. "_" .. side
    body:bone("upper_" .. name, "hips", leg[1])
    body:limb("hide", leg[1], leg[2], 0.1, 0.05)
    anatomy.muscle(
      body,
      "hide",
      add(leg[1], { 0.04, 0, 0.2 }),
      mix(leg[1], leg[2], 0.75),
      pair == "hind" and 0.16 or 0.125
    )
    body:bone("lower_" .. name, "upper_" .. name, leg[2])
    body:limb("mane", leg[2], leg[3], 0.058, 0.04)
    body:bone("hoof_" .. name, "lower_" .. name, leg[3], "root")
    body:cylinder("pelt", add(leg[3], { 0, 0, 0.05 }), { 0.08, 0.075, 0.07 }).taper = 0.55
    body:cylinder("horn", add(leg[3], { 0.02, 0, -0.055 }), { 0.09, 0.075, 0.045 }).taper = 0.75
  end
end)

body:on("hand_right")
body:within({ at = JOINTS.hand }, function()
  body:limb("timber", { 0, 0, -0.85 }, { 0, 0, 0.9 }, 0.026, 0.034)
  body:blade("green_glow", { 0, 0, 1.2 }, { 0.115, 0.02, 0.38 }, { 0, 0, 60 })
  body:blade("edge", { 0, 0, 1.15 }, { 0.09, 0.045, 0.34 }, { 0, 0, 60 })
  body:limb("cloth", { 0, 0, 0.6 }, { 0, 0, 0.8 }, 0.042)
  body:both_sides(function()
    body:curve("antler", { 0, 0, 0.8 }, { 0, 0.2, 0.8 }, { 0, 0.18, 1 }, 0.032, 0.005)
    body:curve("cloth", { 0, 0, 0.76 }, { -0.1, 0.1, 0.66 }, { -0.12, 0.08, 0.4 }, 0.028, 0.008)
  end)
end)

local figure = Figure.new(JOINTS, {
  hips = { shift = { 0, 0, -0.02 } },
  hand_right = { reach = { 0.35, 0.45, -0.6 }, turn = { -30, 8, 0 } },
  hand_left = { reach = { 0.3, -0.4, -0.7 }, turn = { 0, 20, 0 } },
  hoof_front_left = { shift = { 0.12, 0, 0 } },
  hoof_hind_right = { shift = { -0.1, 0, 0 } },
})
local perform = giant_boss.performer(figure)

---@param pose art.Pose
---@return art.Pose
local function rearing(pose)
  return with({
    hips = { shift = { 0, 0, -0.1 }, turn = { 0, -40, 0 } },
    chest = { turn = { 0, 24, 0 } },
    hoof_front_right = { shift = { 0.25, 0, 0.95 }, turn = { 0, 60, 0 } },
    hoof_front_left = { shift = { 0.1, 0, 0.7 }, turn = { 0, 80, 0 } },
  }, pose)
end

---@param lean number
---@return art.Pose
local function thrust(lean)
  return {
    hips = { shift = { 0.22, 0, -0.08 }, turn = { 0, 4, 0 } },
    chest = { turn = { 0, lean, -28 } },
    head = { turn = { 0, -lean, 24 } },
    hand_right = { reach = { 0.9, -0.1, -0.35 }, turn = { 0, 112, -8 } },
    hand_left = { reach = { -0.5, -0.6, -0.3 } },
    hoof_front_left = { shift = { 0.45, 0, 0 } },
  }
end

local SPEAR_ALOFT = { reach = { 0.1, 0.55, 0.8 }, turn = { -25, 8, 0 } }
local aiming = {
  hips = { shift = { -0.14, 0, -0.05 }, turn = { 0, -6, 0 } },
  chest = { turn = { 0, -8, 36 } },
  head = { turn = { 0, 8, -34 } },
  hand_right = { reach = { -0.55, 0.55, 0.25 }, turn = { 0, 100, -6 } },
  hand_left = { reach = { 0.9, -0.1, 0 } },
  hoof_front_left = { shift = { 0.14, 0, 0.28 }, turn = { 0, 60, 0 } },
}
local bowed = {
  hips = { shift = { -0.1, 0, -0.14 }, turn = { 0, 8, 0 } },
  chest = { turn = { 0, 22, 0 } },
  head = { turn = { 0, 24, 0 } },
  hand_right = { reach = { 0, 0.5, -0.6 }, turn = { -20, 70, 10 } },
}
local calling = {
  chest = { turn = { 0, -16, 0 } },
  head = { turn = { 0, -34, 0 } },
  hand_right = SPEAR_ALOFT,
  hand_left = { reach = { 0.3, -0.85, 0.3 }, turn = { 0, -50, -40 } },
}
local bellowing = rearing(with(calling, { chest = { turn = { 0, 16, 0 } } }))
local poised = rearing({
  hand_right = { reach = { 0.1, 0.5, 0.75 }, turn = { 0, 115, 0 } },
  hand_left = calling.hand_left,
})
local struck = {
  hips = { shift = { -0.14, 0, -0.04 }, turn = { 5, -8, 0 } },
  chest = { turn = { 8, -16, 14 } },
  head = { turn = { 8, -18, 16 } },
  hoof_front_left = aiming.hoof_front_left,
}
local kneeling = with(bowed, {
  hips = { shift = { 0, 0, -0.12 }, turn = { 0, 22, 0 } },
  chest = { turn = { 6, 0, 0 } },
  hand_right = { reach = { 0.3, 0.6, -0.6 }, turn = { -30, 80, 0 } },
  hoof_front_right = { shift = { -0.3, 0, 0 }, turn = { 0, 90, 0 } },
  hoof_front_left = { shift = { -0.25, 0, 0 }, turn = { 0, 90, 0 } },
})
local straining = with(
  kneeling,
  with(calling, {
    hips = { shift = { 0, 0, -0.2 }, turn = { -5, 2, 0 } },
    hand_right = kneeling.hand_right,
    hoof_front_left = { shift = { 0.3, 0, 0 } },
  })
)
local sunk = with(kneeling, { hips = { shift = { 0, 0, -0.52 } }, chest = { turn = { 10, 14, 0 } } })
local corpse = {
  root = { shift = { 0, 0.85, 0.14 }, turn = { 82, 0, 0 } },
  chest = { turn = { 4, 28, 10 } },
  head = { turn = { -20, -10, 70 } },
  hand_right = { reach = { 0.7, 0.1, -0.65 }, turn = { 0, 96, 20 } },
  hand_left = { reach = { 0.7, -0.5, 0.05 } },
  hoof_front_right = { shift = { 0.25, -0.25, 0.1 } },
  hoof_front_left = { shift = { -0.1, 0.14, 0.15 }, turn = { 0, 50, 0 } },
  hoof_hind_right = { shift = { -0.25, -0.25, 0.05 } },
  hoof_hind_left = { shift = { 0.15, 0.14, 0.1 } },
}

local clips = {
  idle = biped.idle(figure, { frames = 8, seconds = 3.4, depth = 1.6, look = 16, tilt = 6 }),
  attack = biped.strike(figure, aiming, thrust(14), thrust(20)),
  cast = biped.release(figure, bowed, calling),
  hurt = perform({ { 0, struck }, { 0.5, figure:between({}, struck, 1.15) }, { 2, {} } }),
  death = boss.death(perform, {
    { 0, struck },
    { 1.8, bellowing },
    { 2.6, figure:between({}, bellowing, 1.05) },
    { 4.4, kneeling, impact = true },
    { 5.4, figure:between({}, kneeling, 1.06) },
    { 7, straining },
    { 8.2, figure:between(kneeling, straining, 1.08) },
    { 9.6, sunk, impact = true },
    { 12, corpse, impact = true },
    { 12.6, figure:between(sunk, corpse, 0.93) },
    { 13.3, corpse, impact = true },
    { 14, corpse },
  }),
}
body.model.clips = clips
motion.add_gaits(body.model, { reach = 0.36, lift = 0.26, contact = 0.42 }, function(gait)
  return motion.walk(8, gait, LANDINGS, function(time)
    local pose = {
      hips = { shift = { 0, 0, -0.09 + 0.025 * wave(2 * time - 0.2) }, turn = { 2 * wave(time), 0, 0 } },
      chest = { turn = { 0, 8 + 2 * wave(2 * time - 0.35), 6 * wave(time) } },
      head = { turn = { 0, -6, -5 * wave(time) } },
      cape = { turn = { 0, 6 + 4 * wave(2 * time - 0.5), 0 } },
      hand_right = figure:nudged("hand_right", { 0.1 * wave(time), 0, 0 }, { 0, 30, 0 }),
    }
    for leg, landing in pairs(LANDINGS) do
      pose["hoof_" .. leg] = motion.footfall(gait, time - landing)
    end
    return figure:pose(pose)
  end)
end)
for _, clip in ipairs({ clips.idle, clips.walk }) do
  boss.stir(clip, function(time)
    return boss.mirrored({ trophy_right = { turn = { 5 * wave(time), 14 * wave(2 * time + 0.3), 0 } } })
  end)
end
body.model.gestures = boss.gestures(perform, {
  ready = figure.guard,
  hidden = rearing({ root = { shift = { 0, 0, -3 } } }),
  emerging = rearing({ root = { shift = { 0, 0, -1.3 } }, hand_right = SPEAR_ALOFT }),
  arrived = bowed,
  threat = poised,
  raised = poised,
  slammed = with(thrust(24), {
    hips = { shift = { 0.16, 0, -0.1 }, turn = { 0, 10, 0 } },
    hand_right = { reach = { 0.8, -0.1, -0.4 }, turn = { 0, 130, -8 } },
    hoof_front_right = { shift = { 0.4, 0.06, 0 } },
  }),
  wound = with(aiming, { hand_right = { reach = { -0.5, 0.7, -0.3 }, turn = { -85, 0, 50 } } }),
  whirling = with(rearing({ hand_left = calling.hand_left }), {
    hips = { shift = { 0.2, 0, -0.1 }, turn = { 0, -24, 0 } },
    hand_right = { reach = { 0.3, 0.85, -0.4 }, turn = { -108, 0, -12 } },
  }),
  crouched = with(bowed, { hips = { shift = { -0.15, 0, -0.28 } } }),
  flying = with(poised, {
    hips = { turn = { 0, -20, 0 } },
    hoof_front_right = { shift = { 0.4, 0, 0.7 }, turn = { 0, 60, 0 } },
    hoof_hind_right = { shift = { -0.55, 0, 0.25 }, turn = { 0, 70, 0 } },
    hoof_hind_left = { shift = { -0.45, 0, 0.2 }, turn = { 0, 70, 0 } },
  }),
  curled = bowed,
  roaring = bellowing,
})

exile.define.model("antlered_king", body.model)
