-- The hero's clips.

local archery = require("art.actors.hero_clips.archery")
local biped = require("art.kit.biped")
local later_melee = require("art.actors.hero_clips.later_melee")
local later_spells = require("art.actors.hero_clips.later_spells")
local melee = require("art.actors.hero_clips.melee")
local motion = require("art.kit.motion")
local outfit = require("art.hero.outfit")
local spells = require("art.actors.hero_clips.spells")

local TAILS = outfit.TAILS

---Swings the cloak's tails. Only `run` depends on the time; in other clips they follow the pose.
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
    if clip == "run" then
      pitch = 4 + 22 * motion.wave(2 * key.time - 0.4 - tail * 0.13)
    end
    pose["tail_" .. tail] = { turn = { 0, pitch, 0 } }
  end
end

---@param body art.Builder
---@param figure art.Figure
return function(body, figure)
  archery.rig(body, figure.joints.hand)

  local clips = assert(body.model.clips)
  clips.idle = biped.idle(
    figure,
    { frames = 12, seconds = 4.4, breaths = 2, depth = 1.5, sway = 1.2, look = 13, tilt = 3 }
  )
  clips.attack = melee.attack(figure)
  clips.cast = biped.cast(figure)
  clips.dodge = biped.roll(figure)
  clips.death = biped.death(figure, { hand_left = { reach = { 0.1, -0.85, -0.1 }, turn = { 28, -86, 0 } } })
  -- The player watches the hero, and would see him turn to flinch.
  clips.hurt.headings = nil
  body.model.gestures = {
    slam = melee.slam(figure),
    spin = melee.spin(figure),
    thrust = melee.thrust(figure),
    leap = melee.leap(figure),
    throw = spells.throw(figure),
    summon = spells.summon(figure),
  }
  local shots = archery.shots(figure)
  for _, gestures in ipairs({ shots, later_melee(figure), later_spells(figure) }) do
    for name, clip in pairs(gestures) do
      body.model.gestures[name] = clip
    end
  end

  for _, named in ipairs({ clips, body.model.gestures }) do
    for name, clip in pairs(named) do
      for _, key in ipairs(clip.keys) do
        flutter(name, key)
        if not shots[name] then
          key.bones.arrow = { scale = 0 }
        end
      end
    end
  end
end
