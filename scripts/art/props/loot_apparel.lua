-- Gloves, boots, a belt and an amulet, as they lie on the ground.

local loot_model = require("art.props.loot_model")
local vector = require("art.kit.vector")

local FACING = { 0, 90, 0 }

---@return table<string, exile.Material>
local function materials()
  return {
    hide = { color = "#b87c44", stain = "#84502c", bump = 0.2, blend = 0.012, gloss = 0.35 },
    cuff = { color = "#c8a878", stain = "#8c6c44", bump = 0.3, gloss = 0.1 },
    plate = { color = "#b0bacc", bump = 0.05, gloss = 1, metal = 0.5 },
    ruby = { color = "#e01c34", bump = 0, gloss = 1, glow = 0.3 },
  }
end

---A gauntlet with its fingers up and its thumb to the right.
---@param body art.Builder
local function gauntlet(body)
  body:box("hide", { 0, 0, 0.08 }, { 0.1, 0.26, 0.28 }, nil, 0.09).taper = 1.15
  for finger, length in ipairs({ 0.44, 0.52, 0.46, 0.32 }) do
    local y = (finger - 2.5) * 0.155
    body:limb("hide", { 0, y, 0.34 }, { 0.04, y * 1.35, 0.36 + length }, 0.072, 0.058)
    body:ball("plate", { 0.09, y, 0.34 }, 0.07)
  end
  body:curve("hide", { 0, -0.18, -0.06 }, { 0, -0.42, 0.04 }, { 0.04, -0.5, 0.3 }, 0.095, 0.065)
  body:box("plate", { 0.1, 0, 0.06 }, { 0.035, 0.17, 0.16 }, nil, 0.03).taper = 1.3
  body:cylinder("cuff", { 0, 0, -0.5 }, { 0.2, 0.36, 0.28 }).taper = 0.64
  body:ring("gold", { 0, 0, -0.24 }, { 0.14, 0.24, 1 }, 0.04)
  body:ring("leather", { 0, 0, -0.77 }, { 0.2, 0.36, 1 }, 0.04)
end

loot_model.propped("loot_gloves", materials(), 0.24, 0, function(body)
  body:both_sides(function(side)
    body:within({ at = { side == "left" and 0.25 or -0.1, 0.42, 0 }, turn = { -16, 0, 0 } }, function()
      gauntlet(body)
    end)
  end)
end)

---A boot that stands on the origin with its toe along x.
---@param body art.Builder
local function boot(body)
  body:cylinder("hide", { 0, 0, 0.76 }, { 0.21, 0.2, 0.5 }).taper = 1.3
  body:limb("hide", { -0.02, 0, 0.28 }, { 0.56, 0, 0.19 }, 0.23, 0.14)
  body:ball("plate", { 0.54, 0, 0.18 }, { 0.22, 0.17, 0.16 })
  body:box("leather", { 0.24, 0, 0.05 }, { 0.5, 0.19, 0.05 }, nil, 0.04)
  body:cylinder("cuff", { 0, 0, 1.28 }, { 0.3, 0.29, 0.15 }).taper = 1.15
  body:ball("hollow", { 0, 0, 1.45 }, { 0.27, 0.26, 0.14 }).role = "carve"
  for _, z in ipairs({ 0.56, 0.86 }) do
    body:cylinder("leather", { 0, 0, z }, { 0.2 + z * 0.09, 0.19 + z * 0.09, 0.05 })
    body:box("gold", { 0.1, 0.18 + z * 0.07, z }, { 0.07, 0.03, 0.07 }, { 0, 0, -25 }, 0.015)
  end
end

loot_model.define("loot_boots", materials(), function(body)
  for _, at in ipairs({ { -0.09, -0.06, 0 }, { 0.06, 0.09, 0 } }) do
    body:within({ at = at, turn = { 0, 0, -58 }, scale = 0.25 }, function()
      boot(body)
    end)
  end
end)

loot_model.define("loot_belt", materials(), function(body)
  body:within({ at = { 0, 0, 0.17 }, turn = { 12, 14, 0 }, scale = 0.22 }, function()
    body:cylinder("hide", { 0, 0, 0 }, { 0.85, 1, 0.24 })
    body:cylinder("leather", { 0, 0, 0 }, { 0.76, 0.91, 0.4 }).role = "carve"
    for _, degrees in ipairs({ -68, -48, 30, 48, 68 }) do
      local at = vector.around(degrees, 1, 0)
      body:ball("plate", { at[1] * 0.85, at[2], 0 }, 0.07)
    end
    body:box("hide", { 0.86, -0.44, -0.3 }, { 0.035, 0.12, 0.36 }, { -16, 0, -22 }, 0.03)
    body:ball("gold", { 0.84, -0.53, -0.66 }, { 0.05, 0.13, 0.11 })
    body:ball("gold", { 0.88, 0, 0 }, { 0.07, 0.32, 0.3 })
    body:ring("gold", { 0.9, 0, 0 }, { 0.3, 0.32, 1 }, 0.05, FACING)
    body:ball("ruby", { 0.94, 0, 0 }, { 0.08, 0.13, 0.13 })
  end)
end)

loot_model.propped("loot_amulet", materials(), 0.22, 0, function(body)
  for link = 0, 17 do
    local turn = math.rad(link * 20 + 10)
    local width = 0.6 - math.cos(turn) * 0.14
    body:ball("gold", { 0, math.sin(turn) * width, 0.48 - math.cos(turn) * 0.5 }, link % 2 * 0.02 + 0.07)
  end
  body:within({ at = { 0.08, 0, -0.42 } }, function()
    for ray = 1, 8 do
      body:within({ turn = { ray * 45, 0, 0 } }, function()
        body:blade("gold", { 0, 0, 0.34 }, { 0.05, 0.11, 0.24 - ray % 2 * 0.1 })
      end)
    end
    body:ring("gold", { 0.04, 0, 0 }, 0.28, 0.06, FACING)
    body:ball("ruby", { 0.04, 0, 0 }, { 0.16, 0.25, 0.25 })
  end)
end)
