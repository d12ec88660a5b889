-- Pieces that many props and terrain models have: rubble, branches, runes and sparks.

local vector = require("art.kit.vector")

local add = vector.add
local times = vector.times

local scenery = {}

---@class art.RubbleSpread
---@field count integer
---@field radius number The greatest distance from the origin.
---@field inner? number The least distance from the origin.
---@field size number The size of the largest stone.
---@field height? number

---Loose stones about the origin.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param spread art.RubbleSpread
function scenery.rubble(body, material, dice, spread)
  for _ = 1, spread.count do
    local size = spread.size * dice:between(0.35, 1)
    local distance = dice:between(spread.inner or 0, spread.radius)
    local at = vector.around(dice:between(0, 360), distance, (spread.height or 0) + size * 0.3)
    body:slab(material, at, { size * 1.15, size, size * 0.7 }, dice:tumble(24)).taper = 0.8
  end
end

---@class art.Branch
---@field from art.Vector
---@field way art.Vector Of length 1.
---@field length number
---@field radius number
---@field forks integer How many more times it divides.

---A crooked branch and all that grow from it.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param branch art.Branch
---@param at_tip? fun(tip: art.Vector)
function scenery.branch(body, material, dice, branch, at_tip)
  local to = add(branch.from, times(branch.way, branch.length))
  local bend = branch.length * 0.28
  local via = add(vector.mix(branch.from, to, 0.5), dice:spread(bend, bend, bend * 0.5))
  body:curve(
    material,
    branch.from,
    via,
    to,
    branch.radius,
    branch.radius * (branch.forks > 0 and 0.64 or 0.3)
  )
  if branch.forks == 0 then
    if at_tip then
      at_tip(to)
    end
    return
  end
  local count = 2 + branch.forks % 2
  local first = dice:between(0, 360)
  for fork = 1, count do
    local outward = vector.around(first + fork * 360 / count, dice:between(0.55, 1.05), 0.1)
    scenery.branch(body, material, dice, {
      from = to,
      way = vector.unit(add(branch.way, outward)),
      length = branch.length * dice:between(0.58, 0.82),
      radius = branch.radius * 0.6,
      forks = branch.forks - 1,
    }, at_tip)
  end
end

---Roots that flare from a trunk of this radius at the origin.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param radius number
function scenery.roots(body, material, dice, radius)
  body:around(5, function()
    local tip = { radius * dice:between(2.4, 3.6), radius * dice:between(-1, 1), 0 }
    body:curve(
      material,
      { radius * 0.4, 0, radius * 2.2 },
      { radius * 1.1, 0, 0 },
      tip,
      radius * 0.6,
      radius * 0.12
    )
  end)
end

---Pointed leaves that spring from one place.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param at art.Vector
---@param count integer
---@param length number
function scenery.spray(body, material, dice, at, count, length)
  local first = dice:between(0, 360)
  for leaf = 1, count do
    body:within(
      { at = at, turn = { dice:between(-20, 20), dice:between(50, 120), first + leaf * 137 } },
      function()
        local half = length * dice:between(0.35, 0.55)
        body:ball(material, { 0, 0, half * 1.1 }, { half * 0.12, half * 0.42, half })
      end
    )
  end
end

---Each rune is a list of strokes, given as y and z at one end and then at the other.
local RUNES = {
  { { 0, -1, 0, 1 }, { -0.6, 0.7, 0.6, 0.7 }, { -0.4, 0.1, 0.4, 0.1 }, { 0, -1, 0.55, -0.55 } },
  { { 0, 1, 0.7, 0 }, { 0.7, 0, 0, -1 }, { 0, -1, -0.7, 0 }, { -0.7, 0, 0, 1 }, { 0, 0.25, 0, -0.25 } },
  { { 0.55, 1, -0.55, 1 }, { -0.55, 1, 0.55, -1 }, { 0.55, 1, -0.55, -1 } },
  { { 0.5, 1, 0.5, -1 }, { 0.5, 0.6, -0.5, 0.6 }, { -0.5, 0.6, -0.5, -0.3 }, { 0, -0.1, 0, -0.7 } },
}

---A sign that faces along x.
---@param body art.Builder
---@param material string
---@param index integer Chooses the sign.
---@param transform art.Transform Its scale is half the sign's height.
function scenery.rune(body, material, index, transform)
  body:within(transform, function()
    for _, stroke in ipairs(RUNES[index % #RUNES + 1]) do
      body:limb(material, { 0, stroke[1], stroke[2] }, { 0, stroke[3], stroke[4] }, 0.11)
    end
  end)
end

---A long crystal with a point at each end.
---@param body art.Builder
---@param material string
---@param at art.Vector
---@param length number From the middle to a point.
function scenery.gem(body, material, at, length)
  for _, up in ipairs({ 1, -1 }) do
    local size = { length * 0.45, length * 0.45, length / 2 }
    body:blade(material, add(at, { 0, 0, up * length / 2 }), size, { 90 - up * 90, 0, 0 })
  end
end

return scenery
