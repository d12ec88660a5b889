-- The hero's clips.

local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local outfit = require("art.hero.outfit")

local TAILS = outfit.TAILS

---Swings the cloak's tails. Only `walk` depends on the time; in other clips they follow the pose.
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

---@param body art.Builder
---@param figure art.Figure
return function(body, figure)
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

  for name, clip in pairs(clips) do
    for _, key in ipairs(clip.keys) do
      flutter(name, key)
    end
  end
end
