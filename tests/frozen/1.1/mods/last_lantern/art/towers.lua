-- The towers and their shots. A tower has an attack clip, so it is an actor, and turns to its aim.

local kit = exile.import("model_kit")

---@param id string
---@param kick table How its top moves as it strikes.
---@param build_top fun(body: table)
local function define_tower(id, kick, build_top)
  local keys = { { time = 0 }, { time = 0.4 }, { time = 0.55, bones = { top = kick } }, { time = 1 } }
  local body = kit.body({ icon = {}, clips = { attack = { frames = 7, keys = keys } } })
  body:bone("foot", nil, { 0, 0, 0 })
  body:cylinder("stone", { 0, 0, 0.4 }, { 0.44, 0.44, 0.4 }).taper = 0.75
  body:ring("bronze", { 0, 0, 0.8 }, { 0.34, 0.34, 1 }, 0.05)
  body:bone("top", "foot", { 0, 0, 0.9 })
  build_top(body)
  exile.define.model(id, body.model)
end

define_tower("ballista", { shift = { -0.18, 0, 0 } }, function(body)
  body:box("timber", { 0.05, 0, 1 }, { 0.55, 0.07, 0.07 })
  body:both_sides(function()
    body:curve("steel", { 0.42, 0, 1.03 }, { 0.42, 0.45, 1.03 }, { 0.1, 0.66, 1.03 }, 0.055, 0.02)
    body:limb("rope", { 0.1, 0.66, 1.03 }, { -0.35, 0, 1.08 }, 0.012)
  end)
end)

define_tower("cairn", { scale = 1.3 }, function(body)
  body:blade("cyan_glow", { 0, 0, 1.35 }, { 0.16, 0.16, 0.55 })
  body:around(5, function()
    body:blade("steel", { 0.24, 0, 1.08 }, { 0.07, 0.07, 0.3 }, { 0, 22, 0 })
  end)
end)

define_tower("mortar", { shift = { -0.08, 0, -0.14 } }, function(body)
  body:limb("iron", { -0.1, 0, 1.02 }, { 0.24, 0, 1.42 }, 0.3, 0.24)
  body:ball("ember_glow", { 0.38, 0, 1.6 }, 0.17).role = "carve"
end)

local bolt = kit.body({ shadow = false })
bolt:limb("gold_glow", { -0.3, 0, 0.9 }, { 0.25, 0, 0.9 }, 0.015, 0.045)
exile.define.model("bolt", bolt.model)
