-- A quiver at the hip, and the foci that hover over the right shoulder.

local anatomy = require("art.kit.anatomy")
local outfit = require("art.hero.outfit")

local HOVERING = { at = { -0.08, 0.5, 1.85 } }

outfit.define_on("hero_quiver", "hips", { at = { -0.12, 0.24, 0.86 }, turn = { -8, -32, 0 } }, function(body)
  outfit.tube(body, "tan", { 0, 0, -0.26 }, { 0, 0, 0.2 }, 0.05, 0.07)
  body:ring("gold", { 0, 0, 0.2 }, 0.07, 0.016)
  for arrow = -1, 1 do
    body:limb("gold", { arrow * 0.02, 0, 0.2 }, { arrow * 0.06, 0, 0.4 }, 0.01, 0.026)
  end
end)

outfit.define_on("hero_fetish", "chest", HOVERING, function(body)
  body:within({ scale = 0.8 }, function()
    anatomy.skull(body, "bone", "cyan_glow")
  end)
end)

outfit.define_on("hero_orb", "chest", HOVERING, function(body)
  body:ball("orb", { 0, 0, 0 }, 0.075)
  body:ring("gold", { 0, 0, 0 }, 0.11, 0.012, { 25, 15, 0 })
end)

outfit.define_on("hero_grimoire", "chest", HOVERING, function(body)
  body:both_sides(function()
    body:box("violet", { 0, 0.075, 0 }, { 0.11, 0.08, 0.01 }, { 22, 0, 0 })
    body:box("parchment", { 0, 0.066, 0.018 }, { 0.095, 0.068, 0.012 }, { 22, 0, 0 })
  end)
  body:ball("purple_glow", { 0, 0, 0.09 }, 0.028)
end)
