-- Walls that a biome mixes in with those of the biome that it is built on, so that its outline is its own.

local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

---Defines models that share an atlas, each seen from one side.
---@param name string
---@param count integer
---@param build fun(body: art.Builder, dice: art.Dice, variant: integer)
local function define(name, count, build)
  terrain.define_variants(name, count, function(dice, variant)
    local body = terrain.builder()
    build(body, dice, variant)
    body.model.atlas = name:gsub("_low$", "")
    return body.model
  end)
end

---Calls `build` for each of the two faces that the camera sees, with x pointing out of it.
---@param body art.Builder
---@param build fun()
local function each_face(body, build)
  for _, heading in ipairs({ 0, 90 }) do
    body:within({ turn = { 0, 0, heading } }, build)
  end
end

define("bookcase", 3, function(body, dice, variant)
  local shelves = variant == 3 and 3 or 4
  local top = 0.2 + shelves * 0.38
  body.model.materials.binding = { color = "#808080", accent = 0.55, gloss = 0.2, vary = 0.9 }
  body:box("shadow", { 0, 0, top / 2 }, { 0.36, 0.36, top / 2 })
  body:box("ashlar", { 0, 0, 0.1 }, { 0.53, 0.53, 0.1 }, nil, 0.02)
  body:box("ashlar", { 0, 0, top + 0.04 }, { 0.53, 0.53, 0.06 }, nil, 0.025)
  body:around(4, function()
    body:box("ashlar", { 0.46, 0.46, top / 2 }, { 0.05, 0.05, top / 2 }, nil, 0.012)
  end)
  each_face(body, function()
    for shelf = 0, shelves - 1 do
      local floor = 0.22 + shelf * 0.38
      body:box("bone", { 0.43, 0, floor - 0.015 }, { 0.08, 0.44, 0.02 })
      for place = -4, 4 do
        local half = dice:between(0.09, 0.145)
        local sort = dice:between(0, 1)
        if sort > 0.14 then
          local at = { dice:between(0.4, 0.43), place * 0.088, floor + half }
          body:box(
            sort > 0.45 and "binding" or "straw",
            at,
            { 0.07, 0.036, half },
            dice:spread(5, 0, 0),
            0.012
          )
        end
      end
    end
  end)
  scenery.rubble(
    body,
    "boulder",
    dice,
    { count = variant * 2, radius = 0.35, size = 0.14, height = top + 0.1 }
  )
end)

define("crypt", 2, function(body, dice, variant)
  body:box("ashlar", { 0, 0, 0.1 }, { 0.54, 0.54, 0.1 }, nil, 0.03)
  body:box("ashlar", { 0, 0, 0.7 }, { 0.44, 0.44, 0.52 })
  each_face(body, function()
    body:box("hollow", { 0.44, 0, 0.52 }, { 0.1, 0.18, 0.3 }).role = "carve"
    body:ball("hollow", { 0.44, 0, 0.82 }, { 0.1, 0.18, 0.24 }).role = "carve"
    scenery.rune(body, "glow", variant, { at = { 0.4, 0, 0.62 }, scale = 0.17 })
    for icicle = -4, 4 do
      local top = { 0.52, icicle * 0.11, 1.2 }
      body:limb("straw", top, add(top, { 0, 0, -dice:between(0.08, 0.32) }), 0.028, 0.003)
    end
  end)
  body:box("ashlar", { 0, 0, 1.25 }, { 0.54, 0.54, 0.05 }, nil, 0.02)
  body:around(4, function()
    body:limb("ashlar", { 0.44, 0.44, 0.2 }, { 0.44, 0.44, 1.2 }, 0.075)
    body:blade("ashlar", { 0.44, 0.44, 1.45 }, { 0.08, 0.08, 0.2 })
  end)
  if variant == 1 then
    body:box("straw", { 0, 0, 1.65 }, { 0.42, 0.42, 0.36 }).taper = 0.06
  else
    body:ball("straw", { 0, 0, 1.3 }, { 0.38, 0.38, 0.36 })
    body:blade("ashlar", { 0, 0, 1.8 }, { 0.07, 0.07, 0.22 })
  end
end)

define("arcade", 2, function(body, _, variant)
  local materials = body.model.materials
  materials.marble = { color = "#949494", stain = "#787878", stained = 0.3, cracks = 0.25, gloss = 0.4 }
  materials.gilt = { color = "#989898", accent = 1, bump = 0.1, gloss = 0.6, vary = 0.15 }
  body:box("marble", { 0, 0, 0.12 }, { 0.53, 0.53, 0.12 }, nil, 0.02)
  body:box("marble", { 0, 0, 0.8 }, { 0.4, 0.4, 0.6 })
  body:box("gilt", { 0, 0, 1.36 }, { 0.5, 0.5, 0.045 })
  body:box("marble", { 0, 0, 1.47 }, { 0.53, 0.53, 0.07 }, nil, 0.02)
  body:around(4, function()
    body:cylinder("marble", { 0.41, 0.41, 0.8 }, { 0.095, 0.095, 0.56 })
    body:ring("gilt", { 0.41, 0.41, 0.28 }, 0.1, 0.03)
    body:cylinder("gilt", { 0.41, 0.41, 1.25 }, { 0.095, 0.095, 0.07 }).taper = 1.4
  end)
  each_face(body, function()
    body:ring("gilt", { 0.41, 0, 0.85 }, { 0.28, 0.18, 1 }, 0.025, { 0, 90, 0 })
    scenery.gem(body, "gilt", { 0.41, 0, 0.85 }, 0.14)
  end)
  if variant == 2 then
    body:ball("gilt", { 0, 0, 1.56 }, { 0.36, 0.36, 0.34 })
    body:limb("gilt", { 0, 0, 1.85 }, { 0, 0, 2.15 }, 0.05, 0.005)
  end
end)

---Toadstools that crowd on a mound, the tallest in the middle.
---@param body art.Builder
---@param dice art.Dice
---@param height number
local function toadstools(body, dice, height)
  body.model.materials.cap =
    { color = "#909090", stain = "#585858", bump = 0.5, blend = 0.08, gloss = 0.5, vary = 0.4 }
  body.model.materials.mould = { color = "#484848", grain = { 9, 9, 9 }, bump = 1.2, rough = 0.08, gloss = 0 }
  body:ball("mould", { 0, 0, 0 }, { 0.62, 0.62, height * 0.4 })
  local first = dice:between(0, 360)
  for index = 0, 6 do
    local size = index == 0 and 0.3 + height * 0.14 or dice:between(0.17, 0.24 + height * 0.07)
    local top = around(
      first + index * 60,
      index == 0 and 0.1 or 0.45,
      height * (index == 0 and 1 or dice:between(0.25, 0.8))
    )
    body:curve(
      "bone",
      { top[1] * 0.7, top[2] * 0.7, 0 },
      vector.times(top, 0.6),
      top,
      size * 0.32,
      size * 0.2
    )
    body:within({ at = top, turn = dice:tumble(14), scale = size }, function()
      body:ball("glow", { 0, 0, -0.08 }, { 0.96, 0.96, 0.12 })
      body:ball("cap", { 0, 0, 0.06 }, { 1, 1, 0.2 })
      body:ball("cap", { 0, 0, 0.2 }, { 0.66, 0.66, 0.42 })
      for wart = 1, 7 do
        local distance = 0.3 * math.sqrt(wart)
        body:ball(
          "glow",
          around(wart * 137.5, distance, 0.64 - 0.65 * distance ^ 2),
          dice:between(0.04, 0.085)
        )
      end
    end)
  end
end

define("fungi", 3, function(body, dice, variant)
  toadstools(body, dice, 1.1 + variant * 0.2)
end)
define("fungi_low", 2, function(body, dice)
  toadstools(body, dice, 0.36)
end)

define("glass_crag", 2, function(body, dice, variant)
  body.model.materials.glass =
    { color = "#b0b0b0", stain = "#707070", accent = 1, grain = { 3, 3, 1 }, bump = 0, gloss = 1, vary = 0.4 }
  body:slab("rock", { 0, 0, 0.25 }, { 0.62, 0.62, 0.28 }, dice:tumble(4))
  body:slab("rock", { -0.08, -0.08, 0.65 }, { 0.48, 0.48, 0.18 }, dice:tumble(6))
  for index = 0, 6 do
    local half = index == 0 and 0.8 + variant * 0.12 or dice:between(0.45, 0.75)
    local turn = { 0, index == 0 and 5 or dice:between(10, 26), index * 60 }
    body:within({ at = around(index * 60, index == 0 and 0 or 0.22, 0.2), turn = turn }, function()
      body:blade("glass", { 0, 0, half }, { half * 0.27, half * 0.27, half }, dice:tumble(0))
    end)
  end
  scenery.rubble(body, "boulder", dice, { count = 8, inner = 0.6, radius = 0.8, size = 0.15 })
end)

---A clipped hedge, with some leaves turned to the edge colour.
---@param body art.Builder
---@param dice art.Dice
---@param height number
local function hedge(body, dice, height)
  local materials = body.model.materials
  materials.twigs = { color = "#505050", grain = { 14, 14, 14 }, bump = 1.2, rough = 0.06, gloss = 0 }
  materials.green_leaf = { color = "#909090", stain = "#686868", gloss = 0.2, vary = 0.6 }
  body:box("twigs", { 0, 0, height / 2 }, { 0.48, 0.48, height / 2 }, nil, 0.12)
  ---@param at art.Vector
  local function leaf(at)
    local material = dice:between(0, 1) < 0.12 and "leaf" or "green_leaf"
    body:ball(material, add(at, dice:spread(0.03, 0.03, 0.03)), { 0.07, 0.042, 0.014 }, dice:tumble(50))
  end
  for _ = 1, 190 do
    leaf(add(dice:spread(0.47, 0.47, 0), { 0, 0, height }))
  end
  each_face(body, function()
    for _ = 1, 190 * height do
      leaf({ 0.49, dice:between(-0.48, 0.48), dice:between(0.04, height) })
    end
  end)
end

define("hedge", 2, function(body, dice)
  hedge(body, dice, 1.15)
end)
define("hedge_low", 2, function(body, dice)
  hedge(body, dice, 0.42)
end)

define("round_tree", 2, function(body, dice, variant)
  local materials = body.model.materials
  materials.shade =
    { color = "#383838", accent = 0.7, grain = { 13, 13, 13 }, bump = 1.2, rough = 0.08, gloss = 0 }
  materials.sunlit_leaf = { color = "#989898", accent = 0.95, gloss = 0.1, vary = 0.5 }
  materials.leaf = { color = "#787878", accent = 0.75, gloss = 0.1, vary = 0.6 }
  hedge(body, dice, 0.5)
  local first = dice:between(0, 360)
  for clump = 0, 4 do
    local at = around(
      first + clump * 90,
      clump == 0 and 0 or 0.36,
      clump == 0 and 1.6 + variant * 0.12 or dice:between(1.15, 1.45)
    )
    body:curve("shadow", { 0, 0, 0.3 }, { 0, 0, 1 }, at, 0.1, 0.04)
    tree_parts.foliage(body, dice, at, { 0.4, 0.4, 0.3 }, 150)
  end
end)

define("fir", 2, function(body, dice, variant)
  body.model.materials.snow = { color = "#989898", accent = 1, bump = 0.2, blend = 0.05, gloss = 0 }
  body.model.materials.needles =
    { color = "#505050", grain = { 22, 22, 22 }, bump = 1, rough = 0.03, vary = 0.4 }
  local height = 1.5 + variant * 0.25
  body:cylinder("shadow", { 0, 0, height / 2 }, { 0.45, 0.45, height / 2 }).taper = 0.05
  for bough = 0, 54 do
    local share = bough / 55
    local length = (0.8 - share * 0.68) * dice:between(0.85, 1.1)
    body:within({ at = { 0, 0, 0.45 + share * (height - 0.4) }, turn = { 0, 28, bough * 137.5 } }, function()
      body:ball("snow", { length * 0.64, 0, 0.045 }, { length * 0.3, length * 0.14, 0.035 })
      for twig = -2, 2 do
        local tip = { length * (1.08 - math.abs(twig) * 0.13), twig * length * 0.15, -0.02 }
        body:limb("needles", { length * 0.3, 0, 0 }, tip, 0.05, 0.012)
      end
    end)
  end
end)

define("smokestack", 2, function(body, dice, variant)
  body.model.materials.plate =
    { color = "#888888", stain = "#505050", bump = 0.3, gloss = 0.6, metal = 0.4, vary = 0.3 }
  body:box("plate", { 0, 0, 0.55 }, { 0.48, 0.48, 0.55 }, nil, 0.04)
  body:box("plate", { 0, 0, 1.1 }, { 0.53, 0.53, 0.06 }, nil, 0.02)
  each_face(body, function()
    body:box("glow", { 0.48, 0, 0.48 }, { 0.008, 0.26, 0.22 })
    for bar = -2, 2 do
      body:box("shadow", { 0.5, bar * 0.125, 0.48 }, { 0.02, 0.026, 0.26 })
      body:ball("straw", { 0.49, bar * 0.19, 0.92 }, 0.03)
    end
  end)
  local top = 1.3 + variant * 0.35
  body:cylinder("plate", { 0, 0, top / 2 }, { 0.34, 0.34, top / 2 }).taper = 0.7
  body:ring("plate", { 0, 0, top }, 0.25, 0.05)
  body:cylinder("glow", { 0, 0, top }, { 0.21, 0.21, 0.01 })
  scenery.rubble(body, "boulder", dice, { count = 8, inner = 0.6, radius = 0.78, size = 0.14 })
end)
