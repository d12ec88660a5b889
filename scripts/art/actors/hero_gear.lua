-- The sword and the shield that the hero is seen to carry.

local actor = require("art.kit.actor")
local arms = require("art.kit.arms")
local biped = require("art.kit.biped")

-- Twisted a little, so that no heading sees a blade quite edge-on.
local GRIP = { at = biped.HUMAN.hand, turn = { 0, 0, -18 } }

---@param id string
---@param bone string
---@param transform art.Transform
---@param build fun(body: art.Builder)
local function attachment(id, bone, transform, build)
  local body = actor.new({
    worn_by = "hero",
    scale = 0.88,
    detail = 0.8,
    materials = {
      -- Only slightly metallic, so that the blade stays bright when it faces the ground.
      edge = { color = "#b8c2d2", bump = 0, gloss = 1, metal = 0.2 },
    },
  })
  body:on(bone)
  body:within(transform, function()
    build(body)
  end)
  exile.define.model(id, body.model)
end

attachment("hero_sword", "hand_right", GRIP, function(body)
  body:blade("edge", { 0, 0, 0.6 }, { 0.074, 0.046, 0.51 })
  body:box("steel", { 0, 0, 0.45 }, { 0.014, 0.06, 0.34 }).role = "coat"
  arms.hilt(body)
end)

attachment(
  "hero_shield",
  "hand_left",
  { at = { 0.27, -0.49, 1.05 }, turn = { 0, -8, -28 }, scale = 1.15 },
  arms.shield
)
