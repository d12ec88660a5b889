-- Openings that come and go: map portals, the way home and the way to a secret chamber. Each faces along x.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local motion = require("art.kit.motion")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local stonework = require("art.props.stonework")
local vector = require("art.kit.vector")

---Turns a portal part of the way to the viewer, so that its swirl is not seen as a sliver.
local OPEN_TO_VIEW = { turn = { 0, 0, 24 } }

---@return art.Builder
local function swirling()
  return Builder.new({ headings = { 0 }, clips = { idle = { frames = 8, seconds = 0.9 } } })
end

---The stone ring in which a map portal stands.
---@param body art.Builder
---@param inlay string
local function socket(body, inlay)
  stonework.ring(body, "dark_stone", Dice.new(3), { count = 9, inner = 0.23, outer = 0.38, top = 0.08 })
  body:cylinder("obsidian", { 0, 0, 0.02 }, { 0.25, 0.25, 0.02 })
  body:ring(inlay, { 0, 0, 0.05 }, 0.19, 0.012)
  body:both_sides(function()
    body:curve("obsidian", { 0, 0.3, 0.06 }, { 0, 0.5, 0.25 }, { 0, 0.41, 0.62 }, 0.06, 0.005)
    body:ring("bronze", { 0, 0.375, 0.17 }, 0.055, 0.016, { -35, 0, 0 })
  end)
end

---@return exile.ModelFields
local function spent_socket()
  local body = Builder.new({ headings = { 0 } })
  body:within(OPEN_TO_VIEW, function()
    socket(body, "bronze")
  end)
  return body.model
end

---@return exile.ModelFields
local function map_portal()
  local body = swirling()
  body:within(OPEN_TO_VIEW, function()
    socket(body, "purple_glow")
    body:ball("purple_fire", { 0, 0, 0.78 }, { 0.02, 0.38, 0.68 }).role = "swirl"
  end)
  return body.model
end

---@return exile.ModelFields
local function home_portal()
  local body = swirling()
  body.model.shadow = false
  body:ring("cyan_glow", { 0, 0, 0.01 }, 0.46, 0.007)
  body:around(9, function(sign)
    scenery.rune(body, "cyan_glow", sign, { at = { 0.36, 0, 0.01 }, turn = { 0, 90, 0 }, scale = 0.055 })
  end)
  body:within(OPEN_TO_VIEW, function()
    body:ball("blue_fire", { 0, 0, 0.86 }, { 0.02, 0.48, 0.8 }).role = "swirl"
  end)
  return body.model
end

---Two swirls, one within the other, that hold a broken ring of stones in the air.
---@return exile.ModelFields
local function secret_vortex()
  local dice = Dice.new(91)
  local body = swirling()
  local eye = { 0, 0, 1.02 }
  local shards = 9
  scenery.rubble(body, "dark_stone", dice, { count = 14, inner = 0.3, radius = 0.62, size = 0.13 })
  body:within(OPEN_TO_VIEW, function()
    body:both_sides(function(side)
      local glow = side == "left" and "cyan_glow" or "purple_glow"
      pieces.crystals(body, "obsidian", dice, { at = { 0, 0.52, 0 }, turn = { -20, 0, 0 }, scale = 0.55 })
      pieces.crystals(body, glow, dice, { at = { 0.24, 0.4, 0 }, scale = 0.22 })
    end)
    body:ball("purple_fire", eye, { 0.02, 0.74, 0.78 }).role = "swirl"
    body:ball("cyan_fire", vector.add(eye, { 0.03, 0, 0 }), { 0.02, 0.4, 0.43 }, { 60, 0, 0 }).role = "swirl"
    for shard = 1, shards do
      body:within({ at = eye, turn = { (shard - 5) * 30, 0, 0 } }, function()
        local size = dice:between(0.06, 0.11)
        local at = { 0, 0, dice:between(0.8, 0.92) }
        body:bone("shard_" .. shard, nil, at)
        body:slab("dark_stone", at, { size, size * 1.2, size }, dice:tumble(40)).taper = 0.6
        body:ball(shard % 2 == 0 and "cyan_glow" or "purple_glow", { 0.05, 0.2, at[3] - 0.04 }, 0.018)
      end)
    end
  end)
  body.model.clips.idle.keys = motion.cycle(8, function(time)
    local pose = {}
    for shard = 1, shards do
      pose["shard_" .. shard] = { shift = { 0, 0, 0.018 * motion.wave(time + shard * 0.3) } }
    end
    return pose
  end).keys
  return body.model
end

exile.define.model("map_portal", map_portal())
exile.define.model("spent_socket", spent_socket())
exile.define.model("home_portal", home_portal())
exile.define.model("secret_vortex", secret_vortex())
