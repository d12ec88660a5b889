-- The swords, axes and maul as they are held. Each points up from its grip, and cuts towards x.

local arms = require("art.kit.arms")
local outfit = require("art.hero.outfit")

-- Twisted a little, so that no heading sees a blade quite edge-on.
local GRIP = { at = outfit.JOINTS.hand, turn = { 0, 0, -18 } }

---@param id string
---@param build fun(body: art.Builder)
local function weapon(id, build)
  outfit.define_on(id, "hand_right", GRIP, build)
end

---The blade of an axe, which flares from the haft.
---@param body art.Builder
---@param way 1|-1 The side of the haft that it is on.
---@param plate string
---@param edge string
local function axe_bit(body, way, plate, edge)
  body:box(plate, { 0.14 * way, 0, 0.7 }, { 0.19, 0.026, 0.12 }, { 0, -90 * way, 0 }).taper = 0.3
  body:ball(edge, { 0.26 * way, 0, 0.7 }, { 0.07, 0.03, 0.23 })
end

weapon("hero_sword", function(body)
  body:blade("edge", { 0, 0, 0.6 }, { 0.074, 0.046, 0.51 })
  body:box("steel", { 0, 0, 0.45 }, { 0.014, 0.06, 0.34 }).role = "coat"
  arms.hilt(body)
end)

weapon("hero_war_axe", function(body)
  body:limb("yew", { 0, 0, -0.18 }, { 0, 0, 0.84 }, 0.028, 0.032)
  axe_bit(body, 1, "steel", "edge")
  body:limb("steel", { 0.02, 0, 0.7 }, { -0.19, 0, 0.68 }, 0.06, 0.008)
  body:ball("iron", { 0, 0, -0.19 }, 0.042)
end)

weapon("hero_gravewind", function(body)
  body:limb("bone", { 0, 0, -0.2 }, { 0, 0, 0.8 }, 0.03, 0.036)
  axe_bit(body, 1, "black_steel", "green_glow")
  axe_bit(body, -1, "black_steel", "green_glow")
  body:limb("bone", { 0, 0, 0.72 }, { 0, 0, 1.05 }, 0.065, 0.006)
end)

weapon("hero_bone_maul", function(body)
  body:limb("leather", { 0, 0, -0.2 }, { 0, 0, 0.7 }, 0.03, 0.04)
  body:limb("bone", { -0.12, 0, 0.76 }, { 0.12, 0, 0.76 }, 0.125, 0.14)
  body:ring("iron", { 0, 0, 0.76 }, 0.132, 0.03, { 0, 90, 0 })
  for _, tip in ipairs({ { 0.4, 0, 0.76 }, { -0.37, 0, 0.76 }, { 0, 0, 1.05 } }) do
    body:limb("horn", { tip[1] * 0.5, 0, 0.76 + (tip[3] - 0.76) * 0.4 }, tip, 0.07, 0.006)
  end
end)

weapon("hero_sabre", function(body)
  body:blade("edge", { 0.015, 0, 0.38 }, { 0.048, 0.03, 0.34 }, { 0, 3, 0 })
  body:blade("edge", { -0.005, 0, 0.66 }, { 0.062, 0.03, 0.22 }, { 0, -10, 0 })
  body:blade("edge", { -0.085, 0, 0.89 }, { 0.066, 0.03, 0.2 }, { 0, -28, 0 })
  body:ball("gold", { 0, 0, 0.07 }, { 0.1, 0.06, 0.022 })
  body:curve("gold", { 0.09, 0, 0.07 }, { 0.17, 0, -0.08 }, { 0, 0, -0.12 }, 0.018)
  body:limb("crimson", { 0, 0, 0.06 }, { 0, 0, -0.12 }, 0.024)
end)

weapon("hero_runeblade", function(body)
  body:blade("steel", { 0, 0, 0.66 }, { 0.105, 0.046, 0.58 })
  body:box("orb", { 0, 0, 0.56 }, { 0.024, 0.06, 0.42 }).role = "coat"
  body:curve("edge", { -0.2, 0, 0.2 }, { 0, 0, -0.02 }, { 0.2, 0, 0.2 }, 0.03)
  body:limb("soot", { 0, 0, 0.06 }, { 0, 0, -0.14 }, 0.022)
  body:ball("orb", { 0, 0, -0.16 }, 0.036)
end)
