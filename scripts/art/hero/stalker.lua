-- The Stalker: a peaked hood, a short beard, a narrow green cloak and a quiver.

local garments = require("art.hero.garments")
local outfit = require("art.hero.outfit")

local COLORS = { cloth = "forest" }

outfit.define_on("stalker_head", "head", outfit.HEAD, function(body)
  outfit.own_colors(body, COLORS)
  garments.hood(body, "cloth", "cloth")
  body:curve("cloth", { -0.07, 0, 0.08 }, { -0.2, 0, 0.11 }, { -0.28, 0, -0.02 }, 0.075, 0.008)
  body:ball("hair", { 0.04, 0, -0.075 }, { 0.082, 0.078, 0.058 })
end)

outfit.define("stalker_mantle", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:cylinder("cloth", { -0.01, 0, 1.53 }, { 0.2, 0.27, 0.07 }, { 0, 8, 0 }).taper = 0.45
  body:ball("gold", { 0.18, 0, 1.48 }, 0.03)
  garments.cloak(body, "cloth", 0.8, 0.25)
  body:on("cape")
  outfit.tube(body, "tan", { -0.38, -0.1, 1.12 }, { -0.27, 0.2, 1.66 }, 0.05, 0.072)
  for arrow = -1, 1 do
    local nock = { -0.24 + math.abs(arrow) * 0.03, 0.3 + arrow * 0.055, 1.86 - arrow * 0.03 }
    body:limb(arrow == 0 and "crimson" or "string", { -0.27, 0.2 + arrow * 0.02, 1.65 }, nock, 0.01, 0.028)
  end
end)

outfit.define("stalker_body", function(body)
  outfit.own_colors(body, COLORS)
  body:on("chest")
  body:ball("soot", { 0.02, 0, 1.335 }, { 0.165, 0.21, 0.2 })
  body:limb("soot", { 0, 0, 1.08 }, { 0.01, 0, 1.25 }, 0.135, 0.15)
  body:ring("tan", { 0.02, 0, 1.31 }, { 0.168, 0.235, 1 }, 0.022, { 48, 0, 0 })
  body:on("hips")
  body:blade("cloth", { 0.17, 0, 0.82 }, { 0.02, 0.1, 0.2 }, { 0, 170, 0 })
  body:box("tan", { 0.07, 0.2, 0.96 }, { 0.055, 0.035, 0.06 }, nil, 0.02)
  body:limb("bone", { 0.16, -0.16, 1.08 }, { 0.02, -0.25, 0.82 }, 0.024, 0.012)
end)
