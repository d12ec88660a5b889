-- The winged lord of the ruins, in obsidian armour, with a burning greatsword.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local giant = require("art.kit.giant")
local giant_boss = require("art.kit.giant_boss")
local motion = require("art.kit.motion")
local vector = require("art.kit.vector")

local dice = Dice.new(9)
local body = actor.new({
  scale = 1.44,
  detail = 0.66,
  materials = {
    hide = {
      color = "#786670",
      stain = "#443442",
      grain = { 3, 3, 3 },
      bump = 0.12,
      gloss = 0.5,
      blend = 0.04,
    },
    membrane = {
      color = "#942820",
      stain = "#601424",
      grain = { 3, 3, 3 },
      bump = 0.1,
      vary = 0.25,
    },
  },
})
local figure = biped.rig(body, giant.JOINTS, giant.STOMP, giant.GUARD)
giant.body(body, "obsidian", "horn", "gold")
giant.pauldrons(body, "obsidian", "gold")

body:on("hips")
body:ring("gold", { 0.01, 0, 0.87 }, { 0.23, 0.27, 1 }, 0.036)
body:within({ at = { 0, 0, 0.85 } }, function()
  anatomy.tatters(body, "membrane", dice, 0.27, 0.55)
end)
body:within({ at = { 0.27, 0, 0.86 }, scale = 0.7 }, function()
  anatomy.skull(body, "gold")
end)
body:bone("tail", "hips", { -0.15, 0, 0.8 })
body:curve("horn", { -0.15, 0, 0.8 }, { -0.6, 0, 0.1 }, { -0.85, 0.2, 0.35 }, 0.07, 0.012)

body:on("chest")
body:ring("gold", { 0.365, 0, 1.3 }, 0.075, 0.018, { 0, 80, 0 })
body:ball("purple_glow", { 0.36, 0, 1.3 }, 0.058)

body:on("head")
body:within({ at = { 0.33, 0, 1.73 }, turn = { 0, -4, 0 }, scale = 1.5 }, function()
  body:ball("obsidian", { -0.02, 0, 0.02 }, { 0.115, 0.108, 0.115 })
  anatomy.skull(body, "bone", "purple_glow")
  body:ring("gold", { 0, 0, 0.07 }, { 0.11, 0.096, 1 }, 0.016, { 0, 10, 0 })
  body:blade("gold", { 0.1, 0, 0.15 }, { 0.014, 0.03, 0.095 })
  body:both_sides(function()
    body:curve("bone", { 0, 0.07, 0.06 }, { -0.04, 0.34, 0.1 }, { 0.04, 0.18, 0.42 }, 0.052, 0.004)
    body:curve("gold", { 0.03, 0.09, 0.03 }, { 0.07, 0.12, -0.08 }, { 0.15, 0.06, -0.15 }, 0.026, 0.004)
    body:limb("bone", { 0.1, 0.03, -0.07 }, { 0.115, 0.032, -0.16 }, 0.012, 0.003)
  end)
end)

local WING_ROOT = { -0.22, 0.14, 1.5 }
local WING_WRIST = { -0.42, 0.66, 2.12 }
local WING_TIPS = { { -0.5, 1.35, 1.7 }, { -0.58, 1.1, 1.2 }, { -0.52, 0.7, 0.95 }, { -0.26, 0.16, 1.1 } }
body:both_sides(function(side)
  body:bone("wing_" .. side, "chest", WING_ROOT)
  body:curve("horn", WING_ROOT, { -0.4, 0.45, 1.6 }, WING_WRIST, 0.055, 0.032)
  body:limb("bone", WING_WRIST, vector.add(WING_WRIST, { 0.08, -0.06, 0.2 }), 0.04, 0.005)
  body:sheet("membrane", WING_WRIST, WING_TIPS[#WING_TIPS], WING_ROOT)
  for finger = 1, #WING_TIPS - 1 do
    local tip = WING_TIPS[finger]
    local next_tip = WING_TIPS[finger + 1]
    local scallop = vector.mix(vector.mix(tip, next_tip, 0.5), WING_WRIST, 0.2)
    body:limb("horn", WING_WRIST, tip, 0.03, 0.008)
    body:sheet("membrane", WING_WRIST, tip, scallop)
    body:sheet("membrane", WING_WRIST, scallop, next_tip)
  end
end)

body:on("hand_right")
body:within({ at = giant.JOINTS.hand }, function()
  body:blade("purple_glow", { 0, 0, 0.72 }, { 0.115, 0.03, 0.6 })
  body:blade("obsidian", { 0, 0, 0.66 }, { 0.1, 0.05, 0.58 })
  body:curve("gold", { -0.22, 0, 0.24 }, { 0, 0, 0.04 }, { 0.22, 0, 0.24 }, 0.03)
  body:limb("gold", { 0, 0, 0.1 }, { 0, 0, -0.22 }, 0.025, 0.04)
end)

---@param beat number From -1, folded back, to 1, raised and spread.
---@return art.Pose
local function wings(beat)
  local lift, sweep = 14 * beat, 6 - 16 * beat
  return { wing_right = { turn = { lift, 0, sweep } }, wing_left = { turn = { -lift, 0, -sweep } } }
end

---Gives the wings a part in a clip that plays once.
---@param clip exile.Animation
---@param beats number[] One for each frame, as for `wings`.
---@param last? art.Pose The pose of the last frames, which have no beat.
local function beat_wings(clip, beats, last)
  local moments = {}
  for frame = 1, clip.frames do
    moments[frame] = { frame - 1, beats[frame] and wings(beats[frame]) or last }
  end
  local track = motion.track(moments)
  motion.layer(clip, function(time)
    return track(time * (clip.frames - 1))
  end)
end

local clips = assert(body.model.clips)
clips.idle = biped.idle(figure, giant.HEAVING)
clips.attack = biped.strike(figure, biped.slash_poses())
clips.cast = giant.roar(figure)
clips.death = giant_boss.death(figure)
clips.death.headings = giant.OPPOSITE_HEADINGS
motion.layer(clips.idle, function(time)
  local tail = { turn = { 0, 0, 10 * motion.wave(time) } }
  return motion.with(wings(-0.1 + 0.3 * motion.wave(time - 0.4)), { tail = tail })
end)
motion.layer(clips.walk, function(time)
  local tail = { turn = { 0, 4 * motion.wave(2 * time), 16 * motion.wave(time + 0.1) } }
  return motion.with(wings(-0.4 - 0.22 * motion.wave(2 * time - 0.07)), { tail = tail })
end)
beat_wings(clips.attack, { 0.4, 0.9, 1.1, -0.6, -1.1, -0.9, -0.4 })
beat_wings(clips.cast, { -0.4, -1.2, 1.3, 1.1, 0 })
beat_wings(clips.hurt, { 0.8, 0.3 })
beat_wings(clips.death, { 0.8, 1.3, 0, -0.6, -1.2, -1.2, 1.2, -0.6, 1.4, 0.2, -0.8, 0.4, 0.6 }, {
  wing_right = { turn = { -12, 14, -34 } },
  wing_left = { turn = { 0, 14, 30 } },
  tail = { turn = { 0, -55, 0 } },
})

-- He drops from the sky, where the other giants climb out of the ground.
local gestures = giant_boss.gestures(figure, {
  hidden = { root = { shift = { -0.8, 0, 5.5 } } },
  emerging = { root = { shift = { -0.5, 0, 3.4 } } },
})
beat_wings(gestures.entrance, { 1.6, 1.6, 1.2, -0.8, 1.4, 1.8, -1.2, -1.4, 0.6, 1.5, 1.4, 1, 0 })
beat_wings(gestures.slam, { 0, 0.8, 1.3, 1.4, -1, -1.3, -1, -0.6, -0.2 })
beat_wings(gestures.spin, { -0.2, -1, -0.6, 0.6, 0.8, 0.8, 0.5, 0.1, -0.1 })
beat_wings(gestures.leap, { 0.6, 1.6, -1.4, 1.6, -1, -1.3, -1, -0.6, -0.2 })
beat_wings(gestures.roar, { -0.2, -0.9, -1.3, -1.4, 1.5, 1.2, 1.6, 1, 0 })
body.model.gestures = gestures

exile.define.model("fiend_lord", body.model)
