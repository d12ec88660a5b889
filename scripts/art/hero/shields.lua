-- The shields. Each faces along x.

local arms = require("art.kit.arms")
local outfit = require("art.hero.outfit")

local STRAP = { at = { 0.27, -0.49, 1.05 }, turn = { 0, -8, -28 }, scale = 1.15 }
local FACING = { 0, 90, 0 }

---@param id string
---@param build fun(body: art.Builder)
local function shield(id, build)
  outfit.define_on(id, "hand_left", STRAP, build)
end

shield("hero_shield", arms.shield)

shield("hero_plank_shield", function(body)
  outfit.own_colors(body, { cloth = "crimson" })
  body:cylinder("yew", { 0.01, 0, 0 }, { 0.28, 0.28, 0.022 }, FACING)
  for way = -1, 1, 2 do
    body:box("cloth", { 0.04, 0.15 * way, 0.15 * way }, { 0.025, 0.15, 0.15 }).role = "coat"
  end
  body:ring("iron", { 0.01, 0, 0 }, 0.28, 0.024, FACING)
  body:ball("steel", { 0.03, 0, 0 }, { 0.06, 0.08, 0.08 })
end)

shield("hero_tower_shield", function(body)
  body:box("iron", { 0.01, 0, -0.04 }, { 0.026, 0.19, 0.36 }, nil, 0.02).taper = 1.2
  body:limb("bone", { 0.04, 0, -0.34 }, { 0.04, 0, 0.3 }, 0.02, 0.034)
  for rib = 0, 2 do
    local z, reach = 0.12 - rib * 0.14, 0.19 - rib * 0.02
    body:curve("bone", { 0.04, -reach, z }, { 0.07, 0, z + 0.16 }, { 0.04, reach, z }, 0.02)
  end
end)

shield("hero_buckler", function(body)
  body:ball("steel", { 0.01, 0, 0 }, { 0.055, 0.19, 0.19 })
  body:ring("gold", { 0.01, 0, 0 }, 0.185, 0.02, FACING)
  body:limb("gold", { 0.04, 0, 0 }, { 0.17, 0, 0 }, 0.05, 0.005)
end)

shield("hero_kite_shield", function(body)
  body:blade("edge", { 0, 0, -0.08 }, { 0.03, 0.25, 0.4 }, { 180, 0, 0 })
  body:blade("azure", { 0.02, 0, -0.06 }, { 0.035, 0.205, 0.34 }, { 180, 0, 0 })
  body:limb("orb", { 0.055, 0, 0.22 }, { 0.045, 0, -0.24 }, 0.018, 0.01)
  body:curve("orb", { 0.04, -0.12, 0.2 }, { 0.075, 0, -0.04 }, { 0.04, 0.12, 0.2 }, 0.016)
end)
