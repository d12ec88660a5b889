-- Missiles. Each points along x and flies at chest height above its origin.

local Builder = require("art.kit.builder")
local arms = require("art.kit.arms")

local HEIGHT = 0.8

---Turns a flame, which rises along its z, to trail behind.
local TRAILING = { 0, -90, 0 }

---@return exile.ModelFields
local function bone_arrow()
  local body = Builder.new({ outline = true })
  body:within({ at = { -0.5, 0, HEIGHT } }, function()
    arms.arrow(body)
  end)
  return body.model
end

---@return exile.ModelFields
local function fire_bolt()
  local body = Builder.new({ clips = { idle = { frames = 6 } } })
  body:ball("fire", { -0.04, 0, HEIGHT }, { 0.22, 0.22, 0.28 }, TRAILING).role = "flame"
  body:ball("fire", { -0.3, 0, HEIGHT }, { 0.24, 0.24, 0.58 }, TRAILING).role = "flame"
  return body.model
end

---@return exile.ModelFields
local function spirit_blade()
  local body = Builder.new({
    clips = { idle = { frames = 6 } },
    materials = { spirit = { color = "#9ceaff", bump = 0, gloss = 1, glow = 0.75 } },
  })
  body:within({ at = { -0.3, 0, HEIGHT } }, function()
    body:blade("spirit", { 0.36, 0, 0 }, { 0.03, 0.075, 0.36 }, { 0, 90, 0 })
    body:curve("cyan_glow", { 0.05, -0.15, 0 }, { -0.05, 0, 0 }, { 0.05, 0.15, 0 }, 0.02)
    body:limb("cyan_glow", { 0, 0, 0 }, { -0.17, 0, 0 }, 0.016, 0.028)
    body:ball("cyan_fire", { -0.42, 0, 0 }, { 0.12, 0.12, 0.42 }, TRAILING).role = "flame"
  end)
  return body.model
end

exile.define.model("bone_arrow", bone_arrow())
exile.define.model("fire_bolt", fire_bolt())
exile.define.model("spirit_blade", spirit_blade())
