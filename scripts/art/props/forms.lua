-- Shapes that the set pieces of several lands are made from.

local pieces = require("art.props.pieces")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

local forms = {}

---Calls `build` at the middle of a line, with z along it.
---@param body art.Builder
---@param from art.Vector
---@param to art.Vector
---@param build fun(half: number) It is given half the line's length.
function forms.spanning(body, from, to, build)
  body:within({ at = vector.mix(from, to, 0.5), turn = vector.aim(from, to) }, function()
    build(vector.distance(from, to) / 2)
  end)
end

---A squared beam or a plank.
---@param body art.Builder
---@param material string
---@param from art.Vector
---@param to art.Vector
---@param depth number Half of its upright side.
---@param width? number Half of its level side, if that differs.
function forms.beam(body, material, from, to, depth, width)
  forms.spanning(body, from, to, function(half)
    body:box(material, { 0, 0, 0 }, { depth, width or depth, half + 0.015 }, nil, 0.012)
  end)
end

---A shape that is round about z, as if turned on a lathe.
---@param body art.Builder
---@param material string
---@param profile number[][] Each is a radius and a height, from the foot up.
function forms.turned(body, material, profile)
  for index = 2, #profile do
    local low, high = profile[index - 1], profile[index]
    local half = (high[2] - low[2]) / 2
    body:cylinder(material, { 0, 0, low[2] + half }, { low[1], low[1], half + 0.004 }).taper = high[1]
      / low[1]
  end
end

---A chain whose links are as large as their number makes them.
---@param body art.Builder
---@param material string
---@param path art.Vector[] As for `pieces.along`.
---@param links integer
function forms.chain(body, material, path, links)
  for link = 1, links do
    forms.spanning(
      body,
      pieces.along(path, (link - 1) / links),
      pieces.along(path, link / links),
      function(half)
        body:ring(
          material,
          { 0, 0, 0 },
          { half * 0.65, half * 1.2, 1 },
          half * 0.27,
          { 90, 0, link * 90 + 30 }
        )
      end
    )
  end
end

---A jagged line through these points, such as a crack.
---@param body art.Builder
---@param material string
---@param bends art.Vector[]
---@param radius number At its start; it narrows from there.
function forms.zigzag(body, material, bends, radius)
  for bend = 2, #bends do
    local narrowing = radius * 0.8 / #bends
    body:limb(
      material,
      bends[bend - 1],
      bends[bend],
      radius - narrowing * (bend - 2),
      radius - narrowing * bend
    )
  end
end

---Icicles that hang from a line.
---@param body art.Builder
---@param dice art.Dice
---@param from art.Vector
---@param to art.Vector
---@param length number That of the longest.
function forms.icicles(body, dice, from, to, length)
  local count = math.ceil(vector.distance(from, to) / 0.09)
  for icicle = 0, count do
    local top = vector.mix(from, to, icicle / count)
    body:limb("ice", top, add(top, { 0, 0, -length * dice:between(0.5, 1) ^ 2 }), 0.03, 0.003)
  end
end

---Low heaps in a circle about the origin, which seat a model in its ground.
---@param body art.Builder
---@param material string It must blend, or the heaps stay apart.
---@param dice art.Dice
---@param radius number
function forms.drifts(body, material, dice, radius)
  body:around(8, function()
    local size = radius * dice:between(0.3, 0.46)
    body:ball(material, { radius * 0.62, 0, -0.02 }, { size, size * 1.2, size * 0.38 }, dice:tumble(8))
  end)
end

---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param size number
function forms.rose(body, dice, at, size)
  body:within({ at = at, turn = dice:tumble(35), scale = size }, function()
    body:ball("rose", { 0, 0, 0.3 }, 0.55)
    body:ring("rose", { 0, 0, 0 }, 0.7, 0.36)
  end)
end

---A leafy stem in flower.
---@param body art.Builder
---@param dice art.Dice
---@param path art.Vector[] As for `pieces.along`.
---@param roses integer
function forms.rambler(body, dice, path, roses)
  body:curve("bark", path[1], path[2], path[3], 0.022, 0.012)
  for leaf = 1, roses * 9 do
    local at = add(pieces.along(path, leaf / roses / 9), dice:spread(0.1, 0.1, 0.08))
    body:ball("greenery", at, { 0.07, 0.04, 0.012 }, dice:tumble(45))
  end
  for rose = 1, roses do
    local at =
      add(pieces.along(path, (rose - 0.3) / roses), add(dice:spread(0.08, 0.08, 0.04), { 0.04, 0, 0.07 }))
    forms.rose(body, dice, at, dice:between(0.05, 0.075))
  end
end

---A fluted column that stands on the origin.
---@param body art.Builder
---@param stone string
---@param trim string
---@param height number
function forms.column(body, stone, trim, height)
  body:box(stone, { 0, 0, 0.08 }, { 0.27, 0.27, 0.08 }, nil, 0.02)
  body:ring(trim, { 0, 0, 0.2 }, 0.19, 0.045)
  body:cylinder(stone, { 0, 0, height / 2 }, { 0.15, 0.15, height / 2 - 0.05 })
  body:around(10, function()
    body:limb(stone, { 0.145, 0, 0.2 }, { 0.125, 0, height - 0.25 }, 0.04)
    body:curve(
      trim,
      { 0.14, 0, height - 0.32 },
      { 0.15, 0, height - 0.1 },
      { 0.25, 0, height - 0.1 },
      0.04,
      0.02
    )
  end)
  body:box(stone, { 0, 0, height - 0.04 }, { 0.24, 0.24, 0.04 }, nil, 0.015)
end

---The right wing of a bird, raised from a shoulder at the origin and about 1 tall.
---@param body art.Builder
---@param material string
function forms.wing(body, material)
  local arm = { { 0, 0, 0 }, { -0.08, 0.42, 0.1 }, { -0.05, 0.36, 0.7 } }
  body:curve(material, arm[1], arm[2], arm[3], 0.07, 0.04)
  for feather = 0, 9 do
    local share = feather / 9
    local root = pieces.along(arm, 0.15 + share * 0.85)
    local angle = math.rad(-85 + share * 140)
    local way = { -0.1, math.cos(angle), math.sin(angle) }
    forms.spanning(body, root, add(root, vector.times(way, 0.4 + share * 0.14)), function(half)
      body:ball(material, { 0, 0, 0 }, { 0.06, 0.022, half * 1.1 })
    end)
  end
end

---A hooded figure 1 tall on the origin, with its hands joined.
---@param body art.Builder
---@param material string It must blend, or the folds stay apart.
function forms.mourner(body, material)
  body:limb(material, { 0, 0, 0.1 }, { 0, 0, 0.6 }, 0.125, 0.075)
  body:around(11, function(fold)
    body:curve(
      material,
      { 0.06, 0, 0.6 },
      { 0.1, 0.02, 0.3 },
      { 0.14 + fold % 2 * 0.03, 0.04, 0.02 },
      0.018,
      0.03
    )
  end)
  body:ball(material, { 0, 0, 0.7 }, { 0.085, 0.115, 0.12 })
  body:ball(material, { 0.015, 0, 0.89 }, { 0.085, 0.078, 0.1 }, { 0, 18, 0 })
  body:ball("hollow", { 0.085, 0, 0.87 }, { 0.05, 0.048, 0.066 }).role = "carve"
  body:ball(material, { 0.045, 0, 0.868 }, { 0.038, 0.034, 0.048 })
  body:both_sides(function()
    body:limb(material, { 0, 0.11, 0.76 }, { 0.04, 0.14, 0.59 }, 0.042)
    body:limb(material, { 0.04, 0.14, 0.59 }, { 0.14, 0.015, 0.66 }, 0.042, 0.022)
    body:limb(material, { 0.08, 0.1, 0.58 }, { 0.08, 0.1, 0.4 }, 0.04, 0.012)
  end)
end

local BINDINGS = {
  red_binding = { color = "#7c3428", stain = "#44201c", gloss = 0.25, vary = 0.4 },
  teal_binding = { color = "#2c6468", stain = "#18343c", gloss = 0.25, vary = 0.4 },
  tan_binding = { color = "#8c6c3c", stain = "#4c3820", gloss = 0.25, vary = 0.4 },
}
local BINDING_ORDER = { "red_binding", "teal_binding", "tan_binding" }

---Books that lie one on another.
---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param count integer Each is 0.09 thick.
function forms.books(body, dice, at, count)
  for book = 1, count do
    local binding = BINDING_ORDER[(book + count) % 3 + 1]
    body.model.materials[binding] = BINDINGS[binding]
    local middle = add(add(at, dice:spread(0.03, 0.03, 0)), { 0, 0, book * 0.09 - 0.045 })
    body:within({ at = middle, turn = dice:tumble(2) }, function()
      local width = dice:between(0.12, 0.16)
      body:box("parchment", { 0, 0, 0 }, { width - 0.012, width * 1.3 - 0.012, 0.032 })
      body:box(binding, { -width, 0, 0 }, { 0.014, width * 1.3, 0.044 })
      for side = -1, 1, 2 do
        body:box(binding, { 0, 0, side * 0.036 }, { width, width * 1.3, 0.009 })
      end
    end)
  end
end

---Leaves or petals that have fallen about the origin.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param count integer
---@param radius number
function forms.fallen(body, material, dice, count, radius)
  for _ = 1, count do
    local at = around(dice:between(0, 360), radius * dice:between(0.35, 1), 0.012)
    body:ball(material, at, { 0.055, 0.032, 0.01 }, dice:tumble(12))
  end
end

return forms
