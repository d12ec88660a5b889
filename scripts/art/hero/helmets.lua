-- The helmets as they are worn. Each takes the place of the hair.

local garments = require("art.hero.garments")
local outfit = require("art.hero.outfit")

---@param id string
---@param build fun(body: art.Builder)
local function helmet(id, build)
  outfit.define_on(id, "head", outfit.HEAD, build)
end

---A helm that hides the whole face.
---@param body art.Builder
---@param plate string
---@param slit string
local function closed_helm(body, plate, slit)
  body:limb(plate, { 0, 0, -0.05 }, { 0, 0, 0.035 }, 0.106, 0.118)
  body:limb(plate, { 0.06, 0, -0.01 }, { 0.095, 0, -0.1 }, 0.072, 0.036)
  body:box("gold", { 0, 0, 0.055 }, { 0.14, 0.14, 0.011 }).role = "coat"
  body:box(slit, { 0.11, 0, 0.014 }, { 0.07, 0.08, 0.015 }).role = "coat"
  body:box("hollow", { 0.14, 0, -0.055 }, { 0.05, 0.013, 0.055 }).role = "coat"
end

helmet("hero_hood", function(body)
  garments.hood(body, "sacking", "sacking")
  body:curve("sacking", { -0.08, 0, 0.06 }, { -0.19, 0.02, 0.03 }, { -0.19, 0.04, -0.14 }, 0.07, 0.015)
end)

helmet("hero_iron_helm", function(body)
  body:ball("iron", { -0.008, 0, 0.062 }, { 0.118, 0.104, 0.105 })
  body:ring("bronze", { -0.005, 0, 0.048 }, { 0.116, 0.102, 1 }, 0.014)
  body:box("iron", { 0.116, 0, 0.01 }, { 0.008, 0.012, 0.045 })
  body:cylinder("mail", { -0.05, 0, -0.04 }, { 0.105, 0.125, 0.085 }).taper = 0.8
  body:both_sides(function()
    body:curve("bone", { 0, 0.085, 0.09 }, { 0, 0.22, 0.09 }, { 0.05, 0.19, 0.24 }, 0.032, 0.005)
  end)
end)

helmet("hero_seers_cowl", function(body)
  garments.hood(body, "azure", "gold")
  body:limb("azure", { -0.07, 0, 0.04 }, { -0.17, 0, -0.14 }, 0.09, 0.04)
  body:ball("gold", { 0.062, 0, -0.015 }, { 0.056, 0.07, 0.1 })
  body:box("cyan_glow", { 0.11, 0, 0.01 }, { 0.04, 0.052, 0.009 }).role = "coat"
  for ray = -1, 1 do
    body:limb("gold", { 0.04, ray * 0.06, 0.12 }, { 0.03, ray * 0.15, 0.29 - ray * ray * 0.07 }, 0.022, 0.004)
  end
  body:ball("cyan_glow", { 0.12, 0, 0.112 }, { 0.02, 0.022, 0.03 })
end)

helmet("hero_great_helm", function(body)
  closed_helm(body, "steel", "hollow")
  body:ball("gold", { -0.005, 0, 0.09 }, { 0.126, 0.016, 0.095 })
  for strand = -1, 1 do
    local tip = { -0.27, strand * 0.05, -0.03 + math.abs(strand) * 0.09 }
    body:curve("crimson", { -0.01, 0, 0.17 }, { -0.22, strand * 0.02, 0.27 }, tip, 0.03, 0.012)
  end
end)

helmet("hero_last_breath", function(body)
  closed_helm(body, "black_steel", "cyan_glow")
  body:around(6, function()
    body:limb("gold", { 0.105, 0, 0.065 }, { 0.145, 0, 0.25 }, 0.028, 0.004)
  end)
end)
