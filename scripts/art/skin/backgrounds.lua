-- What text is written on: dark stone and parchment.

local Dice = require("art.kit.dice")
local icon = require("art.icons.icon")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")
local vector = require("art.kit.vector")

local point = icon.point
local size = relief.size

local SLATE =
  { color = "#1b181a", stain = "#181517", grain = { 3.4, 3.4, 3.4 }, bump = 0.14, cracks = 0.1, gloss = 0 }

skin.define("skin_stone", 256, function(body)
  body:box("slate", point(0, 0), size(1.3, 1.3, 0.02))
end, { materials = { slate = SLATE } })

local CLEAN, SCORCHED = { 208, 194, 164 }, { 104, 78, 52 }
local SHADES = 12
---How far in from the edge the parchment is darkened.
local MARGIN = 0.46

---@param shade number From 0 where it is clean to `SHADES` at the edge.
---@return string
local function tan(shade)
  local color = vector.mix(CLEAN, SCORCHED, math.min(1, shade / SHADES) ^ 2)
  return string.format("#%02x%02x%02x", math.floor(color[1]), math.floor(color[2]), math.floor(color[3]))
end

local PAPERS = {}
for shade = 0, SHADES do
  -- The stain is the next shade, which breaks up the steps between them.
  PAPERS["paper" .. shade] =
    { color = tan(shade), stain = tan(shade * 1.2), grain = { 2, 2, 2 }, bump = 0, gloss = 0 }
end

---Bites out of the top edge, the same in each cell so that the edge repeats.
---@param body art.Builder
---@param seed integer
local function fray(body, seed)
  for cell = -1, 1 do
    local dice = Dice.new(seed)
    for bite = 1, 5 do
      local at = point((cell + (bite - 3 + dice:between(-0.4, 0.4)) / 5) * skin.CELL, 1.01)
      local reach = size(dice:between(0.05, 0.12), dice:between(0.015, 0.05), 0.5)
      body:ball("paper" .. SHADES, at, reach, { dice:between(-14, 14), 0, 0 }).role = "carve"
    end
  end
end

skin.define("skin_scroll", 192, function(body)
  body:box("paper" .. SHADES, point(0, 0), size(1, 1, 0.01))
  for shade = SHADES - 1, 0, -1 do
    local inset = 0.03 + MARGIN * (1 - shade / SHADES) ^ 1.6
    body:box("paper" .. shade, point(0, 0), size(1 - inset, 1 - inset, 1), nil, 0.1 + inset * 0.4).role =
      "coat"
  end
  relief.radial(body, 4, function(side)
    fray(body, side)
    body:slab("paper" .. SHADES, point(-1, 1), { 0.11, 0.11, 0.3 }, icon.FACING).role = "carve"
    local tear = body:blade(
      "paper" .. SHADES,
      point(0.5 + side * 0.06, 1),
      size(0.035, 0.13, 0.04),
      { 160 + side * 9, 0, 0 }
    )
    tear.role = "carve"
  end)
end, { materials = PAPERS })
