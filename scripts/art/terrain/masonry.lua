-- Ruined walls of dressed stone. They fill their tile squarely, so a row is one wall.

local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local vector = require("art.kit.vector")

local COURSE = 0.24

---Where one course is cut along x and along y. Alternating two patterns gives the bond.
local BONDS = {
  { x = { -0.51, -0.17, 0.2, 0.51 }, y = { -0.51, 0, 0.51 } },
  { x = { -0.51, 0, 0.51 }, y = { -0.51, -0.2, 0.17, 0.51 } },
}

---Lays whole courses, then broken ones in which ever more blocks are missing.
---@param body art.Builder
---@param dice art.Dice
---@param whole integer
---@param broken integer
local function lay(body, dice, whole, broken)
  local slope = dice:spread(1, 1, 0)
  for course = 1, whole + broken do
    local bond = BONDS[course % 2 + 1]
    for column = 2, #bond.x do
      for row = 2, #bond.y do
        local x, y = (bond.x[column] + bond.x[column - 1]) / 2, (bond.y[row] + bond.y[row - 1]) / 2
        local standing = whole + broken * (0.45 + 1.6 * (x * slope[1] + y * slope[2]))
        if course <= math.max(whole, standing) then
          local size = { bond.x[column] - x, bond.y[row] - y, COURSE / 2 }
          local at = vector.add({ x, y, (course - 0.5) * COURSE }, dice:spread(0.018, 0.018, 0.004))
          local shaken = course >= whole and 3.5 or 1
          body:box("ashlar", at, size, dice:spread(shaken, shaken, shaken * 2), dice:between(0.02, 0.045))
        end
      end
    end
  end
end

---A buttress on each face that the camera sees.
---@param body art.Builder
---@param sign integer
local function pilasters(body, sign)
  for _, heading in ipairs({ 0, 90 }) do
    body:within({ turn = { 0, 0, heading } }, function()
      body:box("ashlar", { 0.54, 0, 0.13 }, { 0.11, 0.22, 0.13 }, nil, 0.03)
      body:box("ashlar", { 0.53, 0, 0.7 }, { 0.07, 0.17, 0.46 }, nil, 0.02)
      body:box("ashlar", { 0.54, 0, 1.2 }, { 0.1, 0.21, 0.05 }, nil, 0.02)
      body:blade("ashlar", { 0.54, 0, 1.45 }, { 0.1, 0.13, 0.22 })
      scenery.rune(body, "glow", sign + heading / 90, { at = { 0.605, 0, 0.75 }, scale = 0.15 })
    end)
  end
end

terrain.define_walls("masonry", function(dice, variant)
  local body = terrain.builder()
  lay(body, dice, 5, 2 + variant % 2)
  if variant == 3 then
    pilasters(body, variant)
    body.model.headings = { 0 }
  elseif variant == 4 then
    scenery.rubble(body, "boulder", dice, { count = 4, radius = 0.35, size = 0.13, height = 5.4 * COURSE })
  end
  scenery.rubble(body, "boulder", dice, { count = 8, inner = 0.6, radius = 0.78, size = 0.11 })
  return body.model
end, function(dice)
  local body = terrain.builder()
  lay(body, dice, 1, 2)
  scenery.rubble(body, "boulder", dice, { count = 3, radius = 0.4, size = 0.12, height = COURSE })
  scenery.rubble(body, "boulder", dice, { count = 6, inner = 0.6, radius = 0.75, size = 0.11 })
  return body.model
end)
