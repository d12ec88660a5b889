-- The map device and the waypoint.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local motion = require("art.kit.motion")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local stonework = require("art.props.stonework")
local vector = require("art.kit.vector")

local HEART = { 0, 0, 1.3 }

---The first portal stands this many degrees from the world's x.
local PORTAL_BEARING = 15

---Steps, with a channel of light towards each of the six portals. It stops short of their sockets.
---@param body art.Builder
local function dais(body)
  local dice = Dice.new(11)
  stonework.ring(body, "dark_stone", dice, { count = 18, inner = 0.74, outer = 1.04, top = 0.05 })
  stonework.ring(body, "dark_stone", dice, { count = 12, inner = 0.5, outer = 0.74, top = 0.16 })
  body:cylinder("obsidian", { 0, 0, 0.12 }, { 0.54, 0.54, 0.12 })
  body:ring("bronze", { 0, 0, 0.24 }, 0.53, 0.024)
  body:ring("purple_glow", { 0, 0, 0.24 }, 0.42, 0.009)
  body:around(6, function(sign)
    body:box("bronze", { 0.92, 0, 0.045 }, { 0.17, 0.04, 0.02 })
    body:limb("purple_glow", { 0.77, 0, 0.066 }, { 1.07, 0, 0.066 }, 0.012)
    scenery.rune(body, "purple_glow", sign, { at = { 0.64, 0, 0.17 }, turn = { 0, 90, 0 }, scale = 0.06 })
  end)
end

---A basin between three great claws.
---@param body art.Builder
local function cradle(body)
  body:cylinder("dark_stone", { 0, 0, 0.42 }, { 0.3, 0.3, 0.19 }).taper = 0.55
  body:cylinder("bronze", { 0, 0, 0.66 }, { 0.17, 0.17, 0.07 }).taper = 2.1
  body:ring("gold", { 0, 0, 0.73 }, 0.35, 0.025)
  body:ball("purple_fire", { 0, 0, 0.745 }, { 0.02, 0.33, 0.33 }, { 0, -90, 0 }).role = "swirl"
  body:around(3, function()
    local path = { { -0.5, 0, 0.2 }, { -1, 0, 1.15 }, { -0.36, 0, 1.95 } }
    body:curve("obsidian", path[1], path[2], path[3], 0.11, 0.008)
    for band = 1, 3 do
      local at = pieces.along(path, band * 0.17)
      local ahead = pieces.along(path, band * 0.17 + 0.02)
      body:ring("gold", at, 0.113 - band * 0.012, 0.02, vector.aim(at, ahead))
      body:limb("gold", at, vector.add(at, { -0.22, 0, 0.14 }), 0.04, 0.004)
    end
    pieces.skull(body, { at = { 0.23, 0, 0.42 }, scale = 0.85 }, "purple_glow")
  end)
end

---A studded hoop about the heart, on a bone of its own.
---@param body art.Builder
---@param name string
---@param radius number
local function hoop(body, name, radius)
  body:bone(name .. "_mount", nil, HEART)
  body:bone(name, name .. "_mount", HEART)
  body:within({ at = HEART }, function()
    body:ring("gold", { 0, 0, 0 }, radius, 0.02)
    body:around(6, function()
      body:blade("gold", { radius + 0.04, 0, 0 }, { 0.02, 0.035, 0.06 }, { 0, 90, 0 })
    end)
  end)
end

---@return exile.ModelFields
local function map_device()
  local orb = { color = "#e8a8ff", stain = "#8424e0", stained = 0.55, grain = { 11, 11, 11 }, glow = 1 }
  local body = Builder.new({ headings = { 0 }, materials = { orb = orb } })
  body:within({ turn = { 0, 0, PORTAL_BEARING } }, function()
    dais(body)
  end)
  body:within({ turn = { 0, 0, 45 } }, function()
    cradle(body)
  end)
  body:ball("orb", HEART, 0.21)
  body:limb("purple_glow", { 0, 0, 0.75 }, HEART, 0.008, 0.03)
  hoop(body, "outer", 0.43)
  hoop(body, "inner", 0.31)
  -- A sixth of a turn brings a hoop back onto itself.
  body.model.clips = {
    idle = motion.cycle(8, function(time)
      return {
        outer_mount = { turn = { 28, -10, 0 } },
        outer = { turn = { 0, 0, 60 * time } },
        inner_mount = { turn = { -32, 8, 0 } },
        inner = { turn = { 0, 0, -60 * time } },
      }
    end),
  }
  body.model.clips.idle.seconds = 0.9
  return body.model
end

---@return exile.ModelFields
local function waypoint()
  local dice = Dice.new(2)
  local body = Builder.new({ headings = { 0 } })
  stonework.ring(body, "stone", dice, { count = 11, inner = 0.32, outer = 0.58, top = 0.08 })
  body:box("dark_stone", { 0, 0, 0.16 }, { 0.32, 0.32, 0.16 }, nil, 0.04).taper = 0.85
  scenery.rubble(body, "stone", dice, { count = 7, inner = 0.58, radius = 0.7, size = 0.08 })
  body:box("dark_stone", { 0, 0, 0.98 }, { 0.21, 0.21, 0.68 }, nil, 0.02).taper = 0.6
  body:box("bronze", { 0, 0, 0.36 }, { 0.225, 0.225, 0.035 }, nil, 0.012)
  body:box("bronze", { 0, 0, 1.66 }, { 0.14, 0.14, 0.035 }, nil, 0.012).taper = 1.2
  body:around(4, function(face)
    body:curve("bronze", { 0.12, 0.12, 1.66 }, { 0.25, 0.25, 1.82 }, { 0.14, 0.14, 2.06 }, 0.03, 0.004)
    body:curve("dark_stone", { 0.3, 0.3, 0.05 }, { 0.38, 0.38, 0.3 }, { 0.3, 0.3, 0.55 }, 0.07, 0.015)
    for row = 1, 3 do
      local at = { 0.214 - row * 0.021, 0, 0.3 + row * 0.35 }
      scenery.rune(body, "cyan_glow", face + row, { at = at, turn = { 0, -3.5, 0 }, scale = 0.1 })
    end
  end)
  body:bone("beacon", nil, { 0, 0, 2.05 })
  scenery.gem(body, "cyan_glow", { 0, 0, 2.05 }, 0.26)
  body:ball("cyan_fire", { 0, 0, 2.28 }, { 0.22, 0.22, 0.4 }).role = "flame"
  body.model.clips = {
    idle = motion.cycle(8, function(time)
      return { beacon = { shift = { 0, 0, 0.02 * motion.wave(time) }, turn = { 0, 0, 90 * time } } }
    end),
  }
  body.model.clips.idle.seconds = 1
  return body.model
end

exile.define.model("map_device", map_device())
exile.define.model("waypoint", waypoint())
