-- Fires that light a zone.

local Builder = require("art.kit.builder")
local Dice = require("art.kit.dice")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local vector = require("art.kit.vector")

---@return art.Builder
local function builder()
  return Builder.new({
    headings = { 0 },
    clips = { idle = { frames = 8, seconds = 0.8 } },
    materials = {
      charred = { color = "#2c221e", stain = "#120e0e", grain = { 18, 18, 18 }, bump = 1, rough = 0.015 },
    },
  })
end

---A tall flame among lesser tongues, on a bed of coals.
---@param body art.Builder
---@param dice art.Dice
---@param fire string
---@param coal string
---@param transform art.Transform
local function blaze(body, dice, fire, coal, transform)
  body:within(transform, function()
    body:around(11, function(lump)
      body:ball(lump % 2 == 0 and "charred" or coal, { dice:between(0.04, 0.18), 0, 0 }, 0.05)
    end)
    body:around(3, function()
      body:ball(fire, { 0.11, 0, 0.24 }, { 0.19, 0.19, 0.36 }).role = "flame"
    end)
    body:ball(fire, { 0, 0, 0.44 }, { 0.29, 0.29, 0.6 }).role = "flame"
  end)
end

---@return exile.ModelFields
local function brazier()
  local dice = Dice.new(1)
  local body = builder()
  body:around(3, function()
    body:curve("iron", { 0.27, 0, 0.03 }, { -0.08, 0, 0.42 }, { 0.14, 0, 0.78 }, 0.032, 0.026)
    body:curve("iron", { 0.27, 0, 0.03 }, { 0.39, 0, 0 }, { 0.34, 0, 0.12 }, 0.028, 0.01)
  end)
  body:ring("bronze", { 0, 0, 0.44 }, 0.075, 0.024)
  body:cylinder("iron", { 0, 0, 0.78 }, { 0.11, 0.11, 0.055 }).taper = 1.9
  body:ring("iron", { 0, 0, 0.93 }, 0.235, 0.014)
  body:around(9, function()
    body:curve("iron", { 0.19, 0, 0.8 }, { 0.22, 0, 0.95 }, { 0.28, 0, 1.04 }, 0.022, 0.005)
  end)
  blaze(body, dice, "fire", "ember_glow", { at = { 0, 0, 0.86 }, scale = 0.9 })
  return body.model
end

---@return exile.ModelFields
local function spirit_brazier()
  local dice = Dice.new(4)
  local body = builder()
  body:box("dark_stone", { 0, 0, 0.07 }, { 0.26, 0.26, 0.07 }, nil, 0.03)
  body:box("dark_stone", { 0, 0, 0.42 }, { 0.16, 0.16, 0.3 }, nil, 0.03).taper = 0.7
  body:cylinder("obsidian", { 0, 0, 0.77 }, { 0.14, 0.14, 0.08 }).taper = 2
  body:ring("bronze", { 0, 0, 0.85 }, 0.275, 0.02)
  body:around(4, function()
    pieces.skull(body, { at = { 0.13, 0, 0.52 }, scale = 0.8 }, "purple_glow")
    body:curve("obsidian", { 0.22, 0, 0.76 }, { 0.44, 0, 0.9 }, { 0.3, 0, 1.2 }, 0.042, 0.004)
  end)
  blaze(body, dice, "purple_fire", "purple_glow", { at = { 0, 0, 0.87 }, scale = 0.95 })
  return body.model
end

---@return exile.ModelFields
local function campfire()
  local dice = Dice.new(6)
  local body = builder()
  body:ball("charred", { 0, 0, 0 }, { 0.4, 0.4, 0.035 })
  body:around(11, function()
    local size = dice:between(0.09, 0.13)
    body:slab("rubble", { 0.43, 0, 0.05 }, { size, size * 1.15, size * 0.75 }, dice:tumble(16)).taper = 0.75
  end)
  body:around(6, function()
    local foot = { 0.32, dice:between(-0.06, 0.06), 0.05 }
    local top = { 0.03, 0.04, dice:between(0.24, 0.36) }
    body:limb("bark", foot, vector.mix(foot, top, 0.3), 0.05)
    body:limb("charred", vector.mix(foot, top, 0.3), top, 0.048, 0.03)
  end)
  blaze(body, dice, "fire", "ember_glow", { at = { 0, 0, 0.07 }, scale = 1.2 })
  scenery.rubble(body, "charred", dice, { count = 6, inner = 0.52, radius = 0.62, size = 0.04 })
  return body.model
end

exile.define.model("brazier", brazier())
exile.define.model("spirit_brazier", spirit_brazier())
exile.define.model("campfire", campfire())
