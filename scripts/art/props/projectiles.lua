-- Missiles. Each points along x and flies at chest height above its origin.

local arms = require("art.kit.arms")
local missile = require("art.props.missile")

local define = missile.define
local flutter = missile.flutter
local TRAILING = missile.TRAILING

define("bone_arrow", { outline = true }, function(body)
  body:within({ at = { -0.5, 0, 0 } }, function()
    arms.arrow(body)
  end)
end)

define("fire_bolt", { clips = flutter() }, function(body)
  body:ball("fire", { -0.04, 0, 0 }, { 0.22, 0.22, 0.28 }, TRAILING).role = "flame"
  body:ball("fire", { -0.3, 0, 0 }, { 0.24, 0.24, 0.58 }, TRAILING).role = "flame"
end)

local SPIRIT = { color = "#58b4dc", bump = 0, gloss = 0.5, glow = 0.6 }

define("spirit_blade", { clips = flutter(), materials = { spirit = SPIRIT } }, function(body)
  body:blade("spirit", { 0.06, 0, 0 }, { 0.03, 0.075, 0.36 }, { 0, 90, 0 })
  body:curve("cyan_glow", { -0.25, -0.15, 0 }, { -0.35, 0, 0 }, { -0.25, 0.15, 0 }, 0.02)
  body:limb("cyan_glow", { -0.3, 0, 0 }, { -0.47, 0, 0 }, 0.016, 0.028)
  body:ball("cyan_fire", { -0.68, 0, 0 }, { 0.12, 0.12, 0.42 }, TRAILING).role = "flame"
end)

local POISON = {
  slime = {
    color = "#9cdc30",
    stain = "#2c7418",
    grain = { 12, 12, 12 },
    blend = 0.07,
    gloss = 1,
    glow = 0.4,
  },
  fumes = { color = "#a4dc48", stain = "#2c7020" },
}

define("poison_glob", { clips = flutter(), materials = POISON }, function(body)
  body:limb("slime", { 0.04, 0, 0 }, { -0.24, 0, 0.02 }, 0.12, 0.025)
  body:ball("slime", { -0.08, 0.07, -0.07 }, 0.05)
  body:ball("slime", { -0.38, 0.04, -0.04 }, 0.035)
  body:ball("slime", { -0.52, -0.04, -0.09 }, 0.022)
  body:ball("fumes", { -0.32, 0, 0.02 }, { 0.17, 0.17, 0.42 }, TRAILING).role = "flame"
end)
