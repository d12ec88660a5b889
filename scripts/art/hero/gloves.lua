-- The gloves as they are worn.

local arms = require("art.kit.arms")
local outfit = require("art.hero.outfit")
local vector = require("art.kit.vector")

local JOINTS = outfit.JOINTS

---A fist and a flared cuff. It leaves the builder on the forearm.
---@param body art.Builder
---@param side string
---@param material string
---@param trim string
---@param radius number The radius of the cuff's rim.
local function glove(body, side, material, trim, radius)
  body:on("hand_" .. side)
  body:box(material, JOINTS.hand, 0.062, nil, 0.035)
  body:on("forearm_" .. side)
  arms.sleeve(body, material, trim, outfit.forearm(0.3), outfit.forearm(0.92), radius)
end

---@param body art.Builder
---@param material string
---@param length number
local function spikes(body, material, length)
  for _, share in ipairs({ 0.42, 0.72 }) do
    local root = outfit.forearm(share)
    body:limb(material, root, vector.add(root, vector.times({ -0.2, 0.75, 0.65 }, length)), 0.04, 0.004)
  end
end

outfit.define_pair("hero_leather_gloves", function(body, side)
  glove(body, side, "leather", "tan", 0.076)
end)

outfit.define_pair("hero_gauntlets", function(body, side)
  glove(body, side, "iron", "bronze", 0.086)
end)

outfit.define_pair("hero_gilded_gauntlets", function(body, side)
  glove(body, side, "steel", "gold", 0.09)
  body:ball("steel", JOINTS.elbow, 0.08)
end)

outfit.define_pair("hero_spiked_gloves", function(body, side)
  glove(body, side, "black_steel", "steel", 0.086)
  spikes(body, "edge", 0.18)
end)

outfit.define_pair("hero_butchers_grip", function(body, side)
  glove(body, side, "crimson", "red_glow", 0.094)
  spikes(body, "bone", 0.24)
end)
