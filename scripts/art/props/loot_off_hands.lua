-- Shields, quivers, foci and the rune of a support, as they lie on the ground.

local anatomy = require("art.kit.anatomy")
local loot_model = require("art.props.loot_model")

local FACING = { 0, 90, 0 }

---@return table<string, exile.Material>
local function materials()
  return {
    plate = { color = "#a4aec0", bump = 0.05, gloss = 1, metal = 0.5 },
    ash = { color = "#a06c38", stain = "#6c4424", grain = { 4, 30, 4 }, bump = 0.2, gloss = 0.3 },
    azure = { color = "#38609c", bump = 0.05, gloss = 0.5 },
    hide = { color = "#a86c3c", stain = "#74482c", bump = 0.2, gloss = 0.3 },
    violet = { color = "#68347c", bump = 0.2, gloss = 0.3 },
    plume = { color = "#d84830", bump = 0, gloss = 0 },
    orb = { color = "#58c0ff", stain = "#d0f4ff", grain = { 14, 14, 14 }, bump = 0, gloss = 1, glow = 0.6 },
    rune = { color = "#7fe0d0", glow = 1 },
  }
end

loot_model.propped("loot_shield", materials(), 0.25, 0, function(body)
  body:cylinder("ash", { 0, 0, 0 }, { 0.9, 0.9, 0.06 }, FACING)
  body:ring("plate", { 0.03, 0, 0 }, 0.9, 0.08, FACING)
  body:ball("plate", { 0.06, 0, 0 }, { 0.2, 0.26, 0.26 })
  for stud = 1, 8 do
    body:ball(
      "gold",
      { 0.08, math.sin(stud * math.pi / 4) * 0.62, math.cos(stud * math.pi / 4) * 0.62 },
      0.07
    )
  end
end)

loot_model.propped("loot_kite_shield", materials(), 0.27, 0, function(body)
  body:both_sides(function()
    body:sheet("azure", { 0.15, 0, 0.9 }, { 0, 0.7, 0.7 }, { 0.15, 0, -1 })
    body:sheet("azure", { 0, 0.7, 0.7 }, { 0, 0.55, -0.25 }, { 0.15, 0, -1 })
    body:limb("plate", { 0.15, 0, 0.9 }, { 0, 0.7, 0.7 }, 0.07)
    body:curve("plate", { 0, 0.7, 0.7 }, { 0, 0.75, -0.4 }, { 0.15, 0, -1 }, 0.07)
    body:limb("gold", { 0.18, 0, 0.3 }, { 0.08, 0.45, 0.3 }, 0.07)
  end)
  body:limb("gold", { 0.18, 0, 0.7 }, { 0.18, 0, -0.6 }, 0.07)
end)

loot_model.propped("loot_tower_shield", materials(), 0.28, 0, function(body)
  body:box("plate", { 0, 0, 0 }, { 0.07, 0.56, 0.95 }, nil, 0.06).taper = 1.15
  for _, z in ipairs({ -0.7, 0, 0.7 }) do
    body:box("gold", { 0.07, 0, z }, { 0.03, 0.6 + z * 0.05, 0.07 }, nil, 0.02)
  end
  body:box("orb", { 0.1, 0, 0 }, { 0.06, 0.17, 0.17 }, { 45, 0, 0 }, 0.03)
end)

loot_model.propped("loot_quiver", materials(), 0.3, 35, function(body)
  body:cylinder("hide", { 0, 0, -0.3 }, { 0.2, 0.22, 0.65 }).taper = 1.35
  body:ring("gold", { 0, 0, 0.33 }, 0.29, 0.055)
  body:ring("gold", { 0, 0, -0.9 }, 0.22, 0.055)
  body:curve("leather", { 0, 0.26, 0.2 }, { 0, 0.85, -0.3 }, { 0, 0.2, -0.75 }, 0.045)
  for arrow = -1, 1 do
    local nock = { 0, arrow * 0.28, 1.05 - math.abs(arrow) * 0.12 }
    body:limb("bone", { 0, arrow * 0.1, 0.3 }, nock, 0.03)
    body:limb("plume", { 0, arrow * 0.21, 0.66 }, nock, 0.04, 0.1)
  end
end)

loot_model.define("loot_fetish", materials(), function(body)
  body:limb("ash", { 0, 0.04, 0 }, { 0, 0, 0.26 }, 0.022)
  body:within({ at = { 0, 0, 0.3 }, turn = { 0, -8, 12 }, scale = 1.25 }, function()
    anatomy.skull(body, "bone", "cyan_glow")
  end)
  body:both_sides(function()
    body:curve("plume", { 0, 0.02, 0.17 }, { 0, 0.16, 0.18 }, { 0, 0.15, 0.02 }, 0.012, 0.03)
  end)
end)

loot_model.propped("loot_orb", materials(), 0.2, 0, function(body)
  body:ball("orb", { 0, 0, 0.25 }, 0.62)
  body:cylinder("gold", { 0, 0, -0.75 }, { 0.5, 0.5, 0.2 }).taper = 0.3
  body:around(4, function()
    body:curve("gold", { 0.1, 0.1, -0.55 }, { 0.62, 0.62, -0.35 }, { 0.42, 0.42, 0.45 }, 0.09, 0.03)
  end)
end)

loot_model.propped("loot_grimoire", materials(), 0.22, 12, function(body)
  body:box("parchment", { -0.08, -0.04, 0 }, { 0.14, 0.64, 0.8 })
  body:box("violet", { 0.1, 0, 0 }, { 0.05, 0.64, 0.88 }, nil, 0.04)
  body:limb("violet", { -0.03, 0.62, -0.8 }, { -0.03, 0.62, 0.8 }, 0.17)
  body:ring("gold", { 0.16, -0.04, 0.05 }, 0.34, 0.05, FACING)
  body:ball("purple_glow", { 0.15, -0.04, 0.05 }, { 0.08, 0.16, 0.16 })
  for way = -1, 1, 2 do
    body:box("gold", { 0.13, -0.52, way * 0.76 }, { 0.05, 0.14, 0.14 })
  end
end)

loot_model.propped("loot_support_rune", materials(), 0.18, 8, function(body)
  body:box("dark_stone", { 0, 0, 0 }, { 0.18, 0.66, 0.9 }, nil, 0.18).taper = 0.85
  body:limb("rune", { 0.2, 0.2, -0.6 }, { 0.2, 0.2, 0.6 }, 0.07)
  body:limb("rune", { 0.2, 0.2, 0.6 }, { 0.2, -0.3, 0.2 }, 0.07)
  body:limb("rune", { 0.2, -0.3, 0.2 }, { 0.2, 0.2, -0.1 }, 0.07)
  body:limb("rune", { 0.2, 0.2, -0.1 }, { 0.2, -0.3, -0.6 }, 0.07)
end)
