-- Weapons as they lie on the ground. They are stouter than life, so that they read in a small cell.

local anatomy = require("art.kit.anatomy")
local loot_model = require("art.props.loot_model")

local SIZE = 0.36
local LEAN = 45
local FACING = { 0, 90, 0 }

---@return table<string, exile.Material>
local function materials()
  return {
    -- Only slightly metallic, since a mirror would turn as dark as the cell behind it.
    plate = { color = "#98a4b8", stain = "#646c7c", bump = 0.05, gloss = 1, metal = 0.45 },
    ash = { color = "#b07c44", stain = "#744824", grain = { 24, 24, 8 }, bump = 0.2, gloss = 0.3 },
    ebony = { color = "#806878", stain = "#504050", grain = { 24, 24, 8 }, bump = 0.3, gloss = 0.7 },
    binding = { color = "#a83028", bump = 0.1, gloss = 0.2, vary = 0.3 },
    string = { color = "#e8e0c8", bump = 0, gloss = 0 },
    orb = { color = "#48b8ff", stain = "#d0f4ff", grain = { 14, 14, 14 }, bump = 0, gloss = 1, glow = 0.7 },
  }
end

---Turns of thong about an upright shaft.
---@param body art.Builder
---@param material string
---@param from number
---@param to number
---@param radius number
local function wrap(body, material, from, to, radius)
  for z = from, to, 0.07 do
    body:ring(material, { 0, 0, z }, radius, 0.034, { 12, 0, 0 })
  end
end

loot_model.propped("loot_sword", materials(), SIZE, LEAN, function(body)
  body:blade("edge", { 0, 0, 0.3 }, { 0.05, 0.145, 0.78 })
  body:box("plate", { 0, 0, 0.05 }, { 0.1, 0.035, 0.52 }).role = "coat"
  body:both_sides(function()
    body:box("plate", { 0, 0.17, -0.49 }, { 0.055, 0.045, 0.18 }, { -90, 0, 0 }, 0.02).taper = 1.5
  end)
  body:box("plate", { 0, 0, -0.48 }, 0.08, { 45, 0, 0 }, 0.02)
  wrap(body, "ash", -0.86, -0.56, 0.035)
  body:cylinder("plate", { 0, 0, -0.96 }, { 0.11, 0.11, 0.05 }, FACING)
end)

loot_model.propped("loot_axe", materials(), SIZE * 0.9, LEAN, function(body)
  body:ball("plate", { 0, 0.2, 0.5 }, { 0.07, 0.52, 0.56 })
  body:ball("edge", { 0, 0.78, 0.5 }, { 0.2, 0.2, 0.9 }).role = "coat"
  body:cylinder("plate", { 0, 0.08, 1.04 }, { 0.38, 0.38, 0.3 }, FACING).role = "carve"
  body:cylinder("plate", { 0, 0.06, 0.04 }, { 0.36, 0.33, 0.3 }, FACING).role = "carve"
  body:box("plate", { 0, -0.3, 0.5 }, { 0.3, 0.26, 0.7 }).role = "carve"
  body:blade("plate", { 0, -0.24, 0.53 }, { 0.06, 0.11, 0.22 }, { 90, 0, 0 })
  body:limb("ash", { 0, 0, -0.98 }, { 0, 0, 0.82 }, 0.062, 0.068)
  body:box("plate", { 0, 0, 0.53 }, { 0.09, 0.1, 0.17 }, nil, 0.03)
  body:ball("gold", { 0.09, 0, 0.53 }, 0.05)
  wrap(body, "binding", -0.86, -0.48, 0.05)
  body:ball("plate", { 0, 0, -0.98 }, 0.095)
end)

loot_model.propped("loot_mace", materials(), SIZE * 0.9, LEAN, function(body)
  body:limb("ash", { 0, 0, -0.9 }, { 0, 0, 0.4 }, 0.065)
  body:cylinder("plate", { 0, 0, 0.16 }, { 0.085, 0.085, 0.16 }).taper = 1.4
  body:ring("gold", { 0, 0, 0 }, 0.08, 0.035)
  wrap(body, "leather", -0.84, -0.44, 0.055)
  body:ball("gold", { 0, 0, -0.95 }, 0.11)
  body:within({ at = { 0, 0, 0.56 } }, function()
    body:ball("plate", { 0, 0, 0 }, 0.31)
    body:cylinder("edge", { 0, 0, 0.44 }, { 0.1, 0.1, 0.16 }).taper = 0
    for ring, pitch in ipairs({ 45, 90, 132 }) do
      body:around(6, function()
        body:within({ turn = { 0, pitch, ring * 30 } }, function()
          body:cylinder("edge", { 0, 0, 0.4 }, { 0.09, 0.09, 0.13 }).taper = 0
        end)
      end)
    end
  end)
end)

loot_model.propped("loot_bow", materials(), SIZE, LEAN, function(body)
  for way = -1, 1, 2 do
    local bend = { 0, -0.14, 0.86 * way }
    body:curve("ash", { 0, 0.3, 0 }, { 0, 0.32, 0.52 * way }, bend, 0.078, 0.048)
    body:curve("bone", bend, { 0, -0.22, 0.94 * way }, { 0, -0.15, 1.06 * way }, 0.05, 0.025)
  end
  body:limb("string", { 0, -0.19, -0.92 }, { 0, -0.19, 0.92 }, 0.018)
  body:within({ at = { 0, 0.3, 0 } }, function()
    wrap(body, "binding", -0.14, 0.15, 0.065)
  end)
end)

loot_model.propped("loot_war_bow", materials(), SIZE * 1.1, LEAN, function(body)
  for way = -1, 1, 2 do
    local swell = { 0, 0.26, 0.44 * way }
    local bend = { 0, -0.14, 0.8 * way }
    body:curve("ebony", { 0, 0.18, 0 }, { 0, 0.34, 0.26 * way }, swell, 0.07, 0.09)
    body:curve("binding", swell, { 0, 0.16, 0.64 * way }, bend, 0.085, 0.055)
    body:curve("gold", bend, { 0, -0.28, 0.92 * way }, { 0, -0.02, 1.1 * way }, 0.062, 0.02)
    body:ball("gold", swell, 0.105)
    body:curve("edge", swell, { 0, 0.46, 0.5 * way }, { 0, 0.46, 0.76 * way }, 0.07, 0.008)
    body:limb("string", { 0, -0.19, 0.86 * way }, { 0, -0.48, 0 }, 0.018)
    body:sheet("binding", { 0.1, -0.2, 0 }, { 0.1, -0.58, 0.13 * way }, { 0.1, -0.48, 0 })
  end
  body:limb("ash", { 0.1, -0.5, 0 }, { 0.1, 0.55, 0 }, 0.03)
  body:blade("edge", { 0.1, 0.66, 0 }, { 0.04, 0.11, 0.2 }, { -90, 0, 0 })
end)

loot_model.propped("loot_staff", materials(), SIZE * 1.1, LEAN, function(body)
  body:limb("ebony", { 0, 0, -0.95 }, { 0, 0, 0.42 }, 0.05, 0.07)
  wrap(body, "gold", -0.2, 0.02, 0.048)
  body:cylinder("gold", { 0, 0, -0.95 }, { 0.025, 0.025, 0.11 }).taper = 3
  body:ball("gold", { 0, 0, 0.4 }, { 0.11, 0.12, 0.08 })
  body:both_sides(function()
    body:curve("ebony", { 0, 0, 0.4 }, { 0, 0.52, 0.6 }, { 0, 0.14, 1.06 }, 0.075, 0.018)
    body:limb("gold", { 0, 0.18, 0.5 }, { 0, 0.38, 0.42 }, 0.05, 0.008)
  end)
  body:ball("orb", { 0, 0, 0.72 }, 0.19)
end)

loot_model.propped("loot_crook", materials(), SIZE * 1.1, LEAN, function(body)
  anatomy.long_bone(body, "bone", { 0, 0, -0.98 }, { 0, 0.03, -0.3 }, 0.045)
  wrap(body, "binding", -0.36, -0.14, 0.06)
  for joint = 0, 4 do
    body:ball("bone", { 0, 0, -0.06 + joint * 0.1 }, { 0.08, 0.09, 0.055 })
  end
  local crown = { 0, -0.04, 0.98 }
  body:curve("bone", { 0, 0, 0.36 }, { 0, 0.52, 0.84 }, crown, 0.07, 0.075)
  body:curve("bone", crown, { 0, -0.5, 1 }, { 0, -0.44, 0.52 }, 0.075, 0.015)
  body:limb("bone", { 0, 0.22, 0.66 }, { 0, 0.46, 0.66 }, 0.055, 0.008)
  body:limb("bone", { 0, 0.19, 0.86 }, { 0, 0.35, 1.05 }, 0.055, 0.008)
  body:ball("green_glow", { 0, -0.09, 0.7 }, 0.125)
end)
