-- The weapons and the shield that the hero is seen to carry.

local actor = require("art.kit.actor")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")

-- Twisted a little, so that no heading sees a blade quite edge-on.
local GRIP = { at = biped.HUMAN.hand, turn = { 0, 0, -18 } }

---@param id string
---@param bone string
---@param placing art.Placing
---@param build fun(body: art.Builder)
local function attachment(id, bone, placing, build)
  local body = actor.new({
    worn_by = "hero",
    scale = 0.88,
    materials = {
      -- Hardly a mirror, so that the blade stays bright when it faces the ground.
      edge = { color = "#e8eef8", bump = 0, gloss = 1, metal = 0.2 },
      night_steel = { color = "#28324c", bump = 0, gloss = 0.8, metal = 0.4 },
    },
  })
  body:on(bone)
  body:within(placing, function()
    build(body)
  end)
  exile.define.model(id, body.model)
end

attachment("hero_sword", "hand_right", GRIP, function(body)
  body:blade("edge", { 0, 0, 0.6 }, { 0.074, 0.046, 0.51 })
  body:box("steel", { 0, 0, 0.45 }, { 0.014, 0.06, 0.34 }).role = "coat"
  arms.hilt(body)
end)

attachment("hero_relic_blade", "hand_right", GRIP, function(body)
  body:blade("edge", { 0, 0, 0.73 }, { 0.11, 0.042, 0.62 })
  body:box("night_steel", { 0, 0, 0.6 }, { 0.056, 0.06, 0.48 }).role = "coat"
  for rune = 0, 4 do
    local z, lean = 0.32 + rune * 0.16, rune % 2 == 0 and 50 or -50
    body:box("cyan_glow", { 0, 0, z }, { 0.013, 0.06, 0.058 }).role = "coat"
    body:box("cyan_glow", { 0, 0, z + 0.01 }, { 0.012, 0.06, 0.052 }, { 0, lean, 0 }).role = "coat"
  end
  for _, way in ipairs({ 1, -1 }) do
    body:curve("gold", { 0, 0, 0.11 }, { 0.2 * way, 0, 0.06 }, { 0.23 * way, 0, 0.28 }, 0.042, 0.008)
  end
  body:ball("cyan_glow", { 0, 0, 0.13 }, { 0.034, 0.056, 0.04 })
  body:limb("leather", { 0, 0, 0.06 }, { 0, 0, -0.15 }, 0.024)
  body:blade("gold", { 0, 0, -0.2 }, { 0.045, 0.035, 0.06 }, { 180, 0, 0 })
end)

attachment(
  "hero_shield",
  "hand_left",
  { at = { 0.27, -0.49, 1.05 }, turn = { 0, -8, -28 }, scale = 1.15 },
  arms.shield
)
