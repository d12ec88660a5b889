-- Walls of bedded rock, and the mine's walls of rock with ore in it.

local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local vector = require("art.kit.vector")

---Every cliff has the same beds, so that they run on from tile to tile.
local BEDS = { 0.4, 0.22, 0.44, 0.2, 0.32, 0.2 }
local BED_COUNTS = { 5, 4, 6, 5 }

---@param body art.Builder
---@param dice art.Dice
---@param variant integer
local function cliff(body, dice, variant)
  local first = dice:between(0, 360)
  for column = 1, 3 do
    local heading = first + column * 120
    local floor = 0
    local beds = BED_COUNTS[variant] - (column == 1 and 0 or math.floor(dice:between(0, 2)))
    local middle = vector.around(heading, 0.27, 0)
    for bed = 1, beds do
      local half = BEDS[bed] / 2
      local width = dice:between(0.41, 0.52) * (1.12 - 0.14 * floor)
      local at = vector.add(vector.add(middle, { 0, 0, floor + half }), dice:spread(0.045, 0.045, 0.012))
      local turn = vector.add(dice:spread(3.5, 3.5, 18), { 0, 0, heading })
      body:slab("rock", at, { width, width, half * 1.02 }, turn)
      floor = floor + BEDS[bed]
    end
    body:within({ at = middle }, function()
      scenery.rubble(
        body,
        "boulder",
        dice,
        { count = (variant + column) % 3, radius = 0.24, size = 0.21, height = floor }
      )
    end)
  end
  scenery.rubble(body, "boulder", dice, { count = 9, inner = 0.62, radius = 0.82, size = 0.17 })
end

---@param body art.Builder
---@param dice art.Dice
local function outcrop(body, dice)
  local first = dice:between(0, 360)
  for block = 1, 4 do
    local width = dice:between(0.3, 0.42)
    local half = dice:between(0.1, 0.15)
    body:within({ at = vector.around(first + block * 90, 0.33, 0), turn = dice:tumble(9) }, function()
      body:slab("rock", { 0, 0, half * 0.8 }, { width * 1.1, width, half })
      if block % 2 == 0 then
        local at = vector.add(dice:spread(0.07, 0.07, 0), { 0, 0, half * 1.8 + 0.08 })
        body:slab("rock", at, { width * 0.9, width * 0.75, 0.09 }, dice:tumble(7))
      end
    end)
  end
  scenery.rubble(body, "boulder", dice, { count = 7, inner = 0.55, radius = 0.75, size = 0.13 })
end

---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param heading number
local function crystals(body, dice, at, heading)
  for _ = 1, 4 do
    body:within({ at = at, turn = vector.add(dice:spread(35, 25, 0), { 0, 42, heading }) }, function()
      local half = dice:between(0.09, 0.18)
      body:blade("trim", { 0, 0, half * 0.8 }, { half * 0.36, half * 0.36, half })
    end)
  end
end

---@return art.Builder
local function seamed_rock()
  local body = terrain.builder()
  body.model.materials.rock = {
    color = "#7c7c7c",
    stain = "#606060",
    stained = 0.1,
    stain_accent = 0.5,
    grain = { 3.5, 3.5, 7 },
    rough = 0.05,
    bump = 0.6,
    cracks = 0.6,
    gloss = 0.35,
    vary = 0.35,
  }
  return body
end

terrain.define_walls("rock", function(dice, variant)
  local body = terrain.builder()
  cliff(body, dice, variant)
  return body.model
end, function(dice)
  local body = terrain.builder()
  outcrop(body, dice)
  return body.model
end)

terrain.define_walls("ore", function(dice, variant)
  local body = seamed_rock()
  local first = dice:between(0, 360)
  for column = 1, 5 do
    local top = column == 1 and 1.65 or dice:between(0.9, 1.6)
    local middle = vector.around(first + column * 90, column == 1 and 0 or 0.34, 0)
    local split = top * dice:between(0.35, 0.65)
    body:slab("rock", { middle[1], middle[2], split / 2 }, { 0.42, 0.42, split / 2 }, dice:tumble(5)).taper =
      0.9
    local upper = { middle[1], middle[2], (top + split) / 2 - 0.03 }
    body:slab("rock", upper, { 0.37, 0.37, (top - split) / 2 + 0.03 }, dice:tumble(9)).taper = 0.82
  end
  for _ = 1, variant % 3 do
    local heading = dice:between(-20, 110)
    crystals(body, dice, vector.around(heading, 0.58, dice:between(0.1, 0.8)), heading)
  end
  scenery.rubble(body, "boulder", dice, { count = 9, inner = 0.6, radius = 0.8, size = 0.15 })
  return body.model
end, function(dice, variant)
  local body = seamed_rock()
  outcrop(body, dice)
  if variant == 1 then
    crystals(body, dice, { 0.1, 0.1, 0.33 }, 200)
  end
  return body.model
end)
