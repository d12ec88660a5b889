-- Small models that are scattered over the ground. A biome gives each sort its colours.

local anatomy = require("art.kit.anatomy")
local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

---Defines two models of that name, each seen from three sides.
---@param name string
---@param build fun(body: art.Builder, dice: art.Dice, variant: integer)
local function define(name, build)
  terrain.define_variants(name, 2, function(dice, variant)
    local body = terrain.builder()
    build(body, dice, variant)
    body.model.atlas = "scatter"
    body.model.headings = { 0, 3, 5 }
    return body.model
  end)
end

---@param body art.Builder
---@param dice art.Dice
---@param count integer
---@param height number
---@param droop number How far out the tips hang.
local function blades(body, dice, count, height, droop)
  for _ = 1, count do
    local heading = dice:between(0, 360)
    local lean = dice:between(0.15, 1)
    local tall = height * dice:between(0.5, 1)
    local foot = around(heading, 0.09 * lean, 0)
    local tip = around(heading, droop * lean + 0.05, tall * (1.1 - 0.5 * lean))
    body:curve("straw", foot, add(foot, { 0, 0, tall * 0.8 }), tip, 0.013, 0.003)
  end
end

define("tuft", function(body, dice, variant)
  blades(body, dice, 16 + 18 * variant, 0.16 + 0.13 * variant, 0.14 + 0.09 * variant)
end)

define("reeds", function(body, dice, variant)
  blades(body, dice, 18, 0.6, 0.24)
  for _ = 1, 2 + variant do
    local top = add(dice:spread(0.14, 0.14, 0.1), { 0, 0, 0.62 })
    body:limb("straw", dice:spread(0.06, 0.06, 0), top, 0.008)
    body:limb("bark", vector.times(top, 0.84), top, 0.022)
  end
end)

define("fern", function(body, dice, variant)
  body:around(5 + variant, function()
    local length = dice:between(0.24, 0.34) + 0.04 * variant
    for pair = 1, 6 do
      local share = pair / 7
      local at = { length * share, 0, length * share * (1.9 - 1.5 * share) }
      for side = -1, 1, 2 do
        local tip = add(at, { 0.04, side * 0.12 * (1.1 - share), -0.015 })
        body:sheet("straw", at, tip, add(at, { length / 6, 0, 0 }))
      end
    end
  end)
end)

define("stones", function(body, dice, variant)
  scenery.rubble(body, "boulder", dice, { count = variant, radius = 0.12, size = 0.07 + 0.04 * variant })
  scenery.rubble(body, "boulder", dice, { count = 6, inner = 0.12, radius = 0.36, size = 0.045 })
end)

define("remains", function(body, dice, variant)
  for _ = 1, 3 do
    local middle = add(dice:spread(0.22, 0.22, 0), { 0, 0, 0.02 })
    local half = around(dice:between(0, 360), 0.11, 0)
    anatomy.long_bone(body, "bone", add(middle, half), add(middle, vector.times(half, -1)), 0.013)
  end
  if variant == 2 then
    body:within({ at = { 0, 0, 0.05 }, turn = { 15, -10, 40 }, scale = 0.8 }, function()
      anatomy.skull(body, "bone")
    end)
  end
end)

define("toadstools", function(body, dice, variant)
  for _ = 1, 2 + 2 * variant do
    local foot = dice:spread(0.15, 0.15, 0)
    local size = dice:between(0.035, 0.075)
    local top = add(foot, add(dice:spread(0.03, 0.03, 0), { 0, 0, size * 2 }))
    body:limb("bone", foot, top, size * 0.3, size * 0.22)
    body:ball("trim", top, { size, size, size * 0.45 }, dice:tumble(14))
  end
end)

define("shards", function(body, dice, variant)
  for _ = 1, 2 + 2 * variant do
    local half = dice:between(0.05, 0.12)
    body:blade(
      "trim",
      add(dice:spread(0.1, 0.1, 0), { 0, 0, half * 0.6 }),
      { half * 0.35, half * 0.35, half },
      dice:tumble(32)
    )
  end
  scenery.rubble(body, "boulder", dice, { count = 4, radius = 0.2, size = 0.06 })
end)

define("lilies", function(body, dice, variant)
  for _ = 1, 1 + 2 * variant do
    local at = add(dice:spread(0.24, 0.24, 0), { 0, 0, 0.005 })
    local size = dice:between(0.07, 0.13)
    body:cylinder("straw", at, { size, size, 0.004 })
  end
  if variant == 2 then
    body:around(6, function()
      body:blade("trim", { 0.03, 0, 0.04 }, { 0.02, 0.02, 0.04 }, { 0, 40, 0 })
    end)
  end
end)

define("sigil", function(body, dice, variant)
  for sign = 1, variant do
    local at = { 0, (sign - (variant + 1) / 2) * 0.3, 0.004 }
    scenery.rune(
      body,
      "trim",
      variant * 2 + sign,
      { at = at, turn = { 0, -90, dice:between(-20, 20) }, scale = 0.15 }
    )
  end
end)

define("twigs", function(body, dice)
  local bough = { from = { -0.25, 0, 0.02 }, way = { 1, 0, 0.05 }, length = 0.26, radius = 0.022, forks = 2 }
  scenery.branch(body, "bark", dice, bough)
end)

define("flowers", function(body, dice, variant)
  for _ = 1, 2 + 2 * variant do
    local top = add(dice:spread(0.17, 0.17, 0.05), { 0, 0, 0.12 + 0.05 * variant })
    body:limb("straw", { top[1] * 0.4, top[2] * 0.4, 0 }, top, 0.008)
    scenery.spray(body, "straw", dice, vector.times(top, 0.55), 5, 0.13)
    body:ball("bloom", top, { 0.048, 0.048, 0.036 }, dice:tumble(25))
  end
end)

define("petals", function(body, dice, variant)
  for _ = 1, 8 + 10 * variant do
    local at = around(dice:between(0, 360), dice:between(0, 0.5), 0.012)
    body:ball("straw", at, { 0.045, 0.028, 0.006 }, dice:tumble(14))
  end
end)

define("pages", function(body, dice, variant)
  for _ = 1, 1 + variant do
    body:box("straw", add(dice:spread(0.26, 0.26, 0), { 0, 0, 0.012 }), { 0.075, 0.1, 0.003 }, dice:tumble(7))
  end
  if variant == 2 then
    body:box("straw", { 0, 0, 0.03 }, { 0.09, 0.12, 0.025 })
    body:box("bloom", { 0, 0, 0.06 }, { 0.1, 0.13, 0.008 })
  end
end)
