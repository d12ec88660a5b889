-- The emblem of the title screen: a winged seal, broken by a sword. The game's name is written across its lower half.

local Dice = require("art.kit.dice")
local heads = require("art.skin.heads")
local icon = require("art.icons.icon")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")
local vector = require("art.kit.vector")

local point = icon.point
local polar = relief.polar
local size = relief.size

local MIDDLE = point(0, -0.1)
local BLOCKS = 20
---How far the blocks that have broken loose are thrown outwards, by their place clockwise from the top.
local THROWN = { [2] = 0.035, [3] = 0.075, [-3] = 0.03 }

---@type number[][][] Each is a few strokes, from x and y to x and y.
local RUNES = {
  { { -0.8, 1, 0, -1 }, { 0, -1, 0.8, 1 }, { 0, 0.3, 0, 0.9 } },
  { { -0.6, -1, -0.6, 1 }, { -0.6, 1, 0.7, 0.3 }, { 0.1, -0.1, 0.6, -0.9 } },
  { { -0.8, 0.9, 0.8, 0.9 }, { -0.4, 0.9, -0.7, -1 }, { 0.3, 0.9, 0.5, -0.3 } },
  { { 0.5, 1, -0.7, 0 }, { -0.7, 0, 0.5, -1 }, { 0.2, 0, 0.8, 0 } },
  { { 0, -1, 0, 1 }, { -0.8, 0.6, 0.8, -0.1 }, { 0, -1, 0.7, -0.6 } },
}

---@param body art.Builder
local function wing(body)
  local root, bend, wrist = point(0.3, 0.22, -0.3), point(0.42, 0.6, -0.3), point(0.68, 0.66, -0.3)
  local lowest, widest, highest = point(0.72, -0.06), point(1.1, 0.2), point(0.98, 0.9)
  for row, reach in ipairs({ 1, 0.55 }) do
    for feather = 0, 7 do
      local share = feather / 7
      local from =
        vector.add(relief.along(root, bend, wrist, share * 0.85), { row * 0.05 + share * 0.04, 0, 0 })
      local tip = relief.along(lowest, widest, highest, share)
      local to = vector.mix(from, { from[1], tip[2], tip[3] }, reach)
      local via = vector.add(vector.mix(from, to, 0.55), point(0.03 * reach, -0.07 * reach))
      relief.leaf(body, row == 1 and "feather" or "bronze", from, via, to, 0.062 - row * 0.008)
    end
  end
  local edge =
    { point(0.3, 0.25, -0.12), point(0.38, 0.58, -0.12), point(0.72, 0.62, -0.12), point(0.9, 0.86, -0.12) }
  relief.tendril(body, "gold", edge, 0.028, 0.004)
end

---@param body art.Builder
---@param place integer Clockwise from the top.
local function block(body, place)
  local degrees = place * 360 / BLOCKS
  local is_behind_name = math.abs(degrees) > 75 and math.abs(degrees) < 135
  local thrown = THROWN[place] or 0
  local rim = is_behind_name and "black_iron" or "bronze"
  body:within({ at = polar(degrees, thrown, 0), turn = { degrees + thrown * 20, 0, 0 } }, function()
    body:box(is_behind_name and "dark_stone" or "stone", point(0, 0.56), size(0.074, 0.075, 0.05), nil, 0.012).taper =
      1.3
    relief.hoop(body, rim, 0.64, 0.017, 0.04, -8.6, 8.6)
    relief.hoop(body, rim, 0.48, 0.012, 0.05, -8.6, 8.6)
    for _, stroke in ipairs(is_behind_name and {} or RUNES[place % #RUNES + 1]) do
      local from, to =
        point(stroke[1] * 0.036, 0.56 + stroke[2] * 0.04, 0.06),
        point(stroke[3] * 0.036, 0.56 + stroke[4] * 0.04, 0.06)
      body:limb("ember", from, to, 0.0055)
    end
  end)
end

---Fissures that spread upwards from where the sword goes in.
---@param body art.Builder
local function cracks(body)
  local dice = Dice.new(5)
  for _, degrees in ipairs({ -74, -48, -22, 26, 50, 76 }) do
    local from = point(0, 0.12, 0.005)
    for step = 1, 5 do
      local to = vector.add(
        point(0, 0.12),
        polar(degrees + dice:between(-22, 22) / step ^ 0.6, step * (0.07 + math.abs(degrees) * 0.0002), 0.005)
      )
      body:limb("ember", from, to, 0.013 - step * 0.002, 0.011 - step * 0.002)
      from = to
    end
  end
end

---@param body art.Builder
local function sword(body)
  -- The blade goes into the seal above the name and comes out beneath it.
  skin.layer(body)
  body:blade("blade", point(0, -0.195, 0.1), size(0.078, 0.8, 0.045), { 180, 0, 0 })
  body:box("hollow", point(0, -0.265), size(0.2, 0.285, 0.4)).role = "carve"
  body:limb("ember", point(0, 0.06, 0.145), point(0, 0.46, 0.145), 0.009, 0.003)
  for _, height in ipairs({ 0.02, -0.555 }) do
    body:curve(
      "ember",
      point(-0.1, height + 0.01, 0.1),
      point(0, height - 0.015, 0.2),
      point(0.1, height + 0.01, 0.1),
      0.009
    )
  end
  body:limb("membrane", point(0, 0.64, 0.16), point(0, 0.88, 0.16), 0.03)
  for wrap = 0, 4 do
    body:ring("bronze", point(0, 0.74 + wrap * 0.03, 0.16), 0.03, 0.006, { 14, 0, 0 })
  end
  relief.spike(body, "gold", point(0, 0.86, 0.19), point(0, 1, 0.19), 0.062)
  relief.jewel(body, "ruby", "gold", point(0, 0.91, 0.23), 0.022)
  body:both_sides(function()
    heads.horn(body, "gold", point(0.06, 0.63, 0.2), point(0.34, 0.54, 0.2), point(0.33, 0.84, 0.2), 0.042)
    relief.leaf(
      body,
      "bronze",
      point(0.03, 0.58, 0.19),
      point(0.16, 0.58, 0.19),
      point(0.2, 0.42, 0.19),
      0.034
    )
  end)
  skin.layer(body)
  icon.place(body, point(0, 0.61, 0.24), 0, 0.115, function()
    heads.skull(body, "bone")
    body:both_sides(function()
      body:ball("ember", point(0.32, -0.03, 0.5), 0.09)
    end)
  end)
end

---@param body art.Builder
local function chain(body)
  local from, via, to = point(0.24, -0.68, 0.1), point(0.42, -0.98, 0.1), point(0.76, -0.7, 0.1)
  local links = 7
  for link = 0, links do
    local share = link / links
    local heading = vector.add(vector.mix(via, to, share), vector.times(vector.mix(from, via, share), -1))
    skin.layer(body)
    icon.place(
      body,
      relief.along(from, via, to, share),
      math.deg(math.atan2(-heading[2], heading[3])),
      1,
      function()
        body:within({ turn = { 0, 0, link % 2 * 70 } }, function()
          body:ring("chain", point(0, 0), { 0.054, 0.032, 1 }, 0.012, icon.FACING)
        end)
        if link == links then
          body:ball("ember", point(0.012, 0.055), 0.028).role = "carve"
        end
      end
    )
  end
end

skin.define("skin_logo", 448, function(body)
  body:both_sides(function()
    wing(body)
  end)
  icon.place(body, MIDDLE, 0, 1, function()
    body:cylinder("dark_stone", point(0, 0, -0.03), { 0.52, 0.52, 0.03 }, icon.FACING)
    cracks(body)
    for place = 1 - BLOCKS / 2, BLOCKS / 2 do
      block(body, place)
    end
  end)
  sword(body)
  body:both_sides(function()
    chain(body)
  end)
end, {
  materials = {
    dark_stone = { color = "#201b1d", bump = 0, gloss = 0 },
    blade = { color = "#84888f", bump = 0, metal = 0.7, gloss = 1 },
    chain = { color = "#747070", bump = 0, metal = 0.7, gloss = 0.8 },
  },
})
