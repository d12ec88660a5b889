-- The boots as they are worn.

local arms = require("art.kit.arms")
local outfit = require("art.hero.outfit")
local vector = require("art.kit.vector")

local JOINTS = outfit.JOINTS

---A foot and a shaft. It leaves the builder on the shin.
---@param body art.Builder
---@param side string
---@param material string
---@param trim string
---@param top number Where the shaft ends, from 0 at the knee to 1 at the ankle.
local function boot(body, side, material, trim, top)
  body:on("foot_" .. side)
  body:ball(material, { 0.065, 0.215, 0.048 }, { 0.16, 0.078, 0.072 })
  body:on("shin_" .. side)
  arms.sleeve(body, material, trim, outfit.shin(top), outfit.shin(1.05), 0.098 - top * 0.025)
end

---@param body art.Builder
---@param material string
local function knee_cap(body, material)
  body:ball(material, vector.add(JOINTS.knee, { 0.04, 0, 0.005 }), { 0.075, 0.086, 0.088 })
end

---A fin that sweeps back from the ankle.
---@param body art.Builder
---@param material string
local function wing(body, material)
  body:blade(material, { -0.06, 0.3, 0.28 }, { 0.05, 0.014, 0.14 }, { -14, -38, 0 })
end

outfit.define_pair("hero_trail_boots", function(body, side)
  boot(body, side, "leather", "tan", 0.26)
end)

outfit.define_pair("hero_greaves", function(body, side)
  boot(body, side, "iron", "bronze", 0.22)
  knee_cap(body, "iron")
end)

outfit.define_pair("hero_gilded_greaves", function(body, side)
  boot(body, side, "steel", "gold", 0.22)
  knee_cap(body, "steel")
  body:ball("gold", vector.add(JOINTS.knee, { 0.105, 0.005, 0.01 }), 0.026)
end)

outfit.define_pair("hero_strider_boots", function(body, side)
  boot(body, side, "azure", "gold", 0.05)
  wing(body, "gold")
end)

outfit.define_pair("hero_emberstep", function(body, side)
  boot(body, side, "black_steel", "ember_glow", 0.22)
  knee_cap(body, "black_steel")
  wing(body, "ember_glow")
end)
