-- The ways out of a zone: portals, gates, the map device and the waypoint. Each faces along x.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local motion = require("art.kit.motion")
local scenery = require("art.kit.scenery")

---The stone ring in which a map portal stands.
---@param inlay string
---@return art.Builder
local function socket(inlay)
  local body = Builder.new()
  body:cylinder("dark_stone", { 0, 0, 0.03 }, { 0.33, 0.36, 0.03 }).taper = 0.92
  body:cylinder("hollow", { 0, 0, 0.07 }, { 0.2, 0.22, 0.04 }).role = "carve"
  body:ring(inlay, { 0, 0, 0.055 }, { 0.21, 0.23, 1 }, 0.012)
  body:both_sides(function()
    body:curve("obsidian", { 0, 0.26, 0.05 }, { 0, 0.42, 0.15 }, { 0, 0.38, 0.42 }, 0.055, 0.006)
  end)
  return body
end

---@return exile.ModelFields
local function map_portal()
  local body = socket("purple_glow")
  body:ball("purple_fire", { 0, 0, 0.76 }, { 0.02, 0.34, 0.66 }).role = "swirl"
  body.model.clips = scenery.flicker()
  return body.model
end

---@return exile.ModelFields
local function home_portal()
  local body = Builder.new({ clips = scenery.flicker() })
  body:ring("cyan_glow", { 0, 0, 0.01 }, { 0.3, 0.36, 1 }, 0.008)
  body:ball("blue_fire", { 0, 0, 0.82 }, { 0.02, 0.44, 0.76 }).role = "swirl"
  return body.model
end

---An arch of wedges on two piers, filled with a swirl.
---@param stone string
---@param glow string
---@param fire string
---@return art.Builder
local function gate(stone, glow, fire)
  local body = Builder.new({ clips = scenery.flicker(), ragged = 0.015 })
  body:box(stone, { 0, 0, 0.04 }, { 0.42, 0.86, 0.04 }, nil, 0.02)
  body:box(stone, { 0, 0, 0.11 }, { 0.27, 0.56, 0.035 }, nil, 0.02)
  body:both_sides(function(side)
    body:box(stone, { 0, 0.66, 0.19 }, { 0.21, 0.19, 0.12 }, nil, 0.03)
    for course = 1, 3 do
      local z = 0.14 + course * 0.33
      body:box(stone, { 0, 0.65, z }, { 0.15, 0.135, 0.165 }, { 0, 0, course * 4 - 8 }, 0.03)
      scenery.rune(body, glow, course + #side, { at = { 0.155, 0.65, z }, scale = 0.095 })
    end
    body:box(stone, { 0, 0.65, 1.34 }, { 0.19, 0.18, 0.045 }, nil, 0.02)
  end)
  for wedge = -3, 3 do
    body:within({ at = { 0, 0, 1.36 }, turn = { wedge * 25, 0, 0 } }, function()
      local size = wedge == 0 and { 0.19, 0.115, 0.2 } or { 0.15, 0.115, 0.13 }
      body:box(stone, { 0, 0, 0.65 }, size, nil, 0.025).taper = 1.3
    end)
  end
  scenery.gem(body, glow, { 0.23, 0, 2.02 }, 0.13)
  body:ball(fire, { 0, 0, 1.02 }, { 0.02, 0.58, 0.93 }).role = "swirl"
  return body
end

---@return exile.ModelFields
local function quest_gate()
  local body = gate("stone", "gold_glow", "gold_fire")
  for _, roll in ipairs({ -62, -40, -19, 0, 19, 40, 62 }) do
    body:within({ at = { -0.05, 0, 1.36 }, turn = { roll, 0, 0 } }, function()
      body:blade("gold", { 0, 0, 0.95 - math.abs(roll) * 0.002 }, { 0.03, 0.07, 0.26 })
    end)
  end
  return body.model
end

---@return exile.ModelFields
local function map_device()
  local body = Builder.new()
  body:cylinder("dark_stone", { 0, 0, 0.05 }, { 0.6, 0.6, 0.05 })
  body:cylinder("stone", { 0, 0, 0.15 }, { 0.48, 0.48, 0.05 })
  body:ring("purple_glow", { 0, 0, 0.2 }, 0.38, 0.008)
  body:cylinder("dark_stone", { 0, 0, 0.34 }, { 0.27, 0.27, 0.14 }).taper = 0.6
  body:cylinder("gold", { 0, 0, 0.52 }, { 0.18, 0.18, 0.05 }).taper = 1.7
  body:around(6, function()
    body:curve("gold", { 0.53, 0, 0.08 }, { 0.56, 0, 0.3 }, { 0.42, 0, 0.44 }, 0.045, 0.008)
  end)
  local heart = { 0, 0, 0.92 }
  body:bone("outer", nil, heart)
  body:ring("gold", heart, 0.32, 0.02, { 90, 0, 0 })
  body:bone("inner", nil, heart)
  body:ring("gold", heart, 0.24, 0.016, { 0, 0, 0 })
  body:on(nil)
  body:ball("purple_glow", heart, 0.11)
  -- Half a turn brings a ring back onto itself.
  body.model.clips = {
    idle = motion.cycle(16, function(time)
      return { outer = { turn = { 0, 0, 50 + 180 * time } }, inner = { turn = { 180 * time, 25, 0 } } }
    end),
  }
  return body.model
end

---@return exile.ModelFields
local function waypoint()
  local body = Builder.new({ ragged = 0.012 })
  body:cylinder("stone", { 0, 0, 0.04 }, { 0.5, 0.5, 0.04 })
  body:box("dark_stone", { 0, 0, 0.17 }, { 0.28, 0.28, 0.1 }, { 0, 0, 45 }, 0.03).taper = 0.85
  scenery.rubble(body, "stone", Dice.new(2), { count = 7, inner = 0.45, radius = 0.6, size = 0.08 })
  body:within({ turn = { 0, 0, 45 } }, function()
    body:box("dark_stone", { 0, 0, 0.85 }, { 0.19, 0.19, 0.6 }, nil, 0.015).taper = 0.6
    body:box("gold", { 0, 0, 1.47 }, { 0.135, 0.135, 0.025 })
    body:around(4, function(face)
      body:curve("gold", { 0.1, 0.1, 1.47 }, { 0.2, 0.2, 1.58 }, { 0.13, 0.13, 1.76 }, 0.025, 0.004)
      for row = 1, 3 do
        local at = { 0.196 - row * 0.02, 0, 0.24 + row * 0.31 }
        scenery.rune(body, "cyan_glow", face + row, { at = at, turn = { 0, -4, 0 }, scale = 0.095 })
      end
    end)
  end)
  body:bone("beacon", nil, { 0, 0, 1.85 })
  scenery.gem(body, "cyan_glow", { 0, 0, 1.85 }, 0.24)
  body:ball("cyan_fire", { 0, 0, 2.06 }, { 0.2, 0.2, 0.36 }).role = "flame"
  body.model.clips = {
    idle = motion.cycle(10, function(time)
      return { beacon = { shift = { 0, 0, 0.03 * motion.wave(time) } } }
    end),
  }
  return body.model
end

exile.define.model("map_portal", map_portal())
exile.define.model("spent_socket", socket("iron").model)
exile.define.model("home_portal", home_portal())
exile.define.model("world_gate", gate("dark_stone", "cyan_glow", "cyan_fire").model)
exile.define.model("quest_gate", quest_gate())
exile.define.model("map_device", map_device())
exile.define.model("waypoint", waypoint())
