-- Walls that grow: the swamp's thickets and the forest's crowded trunks. Leaves take the edge colour.

local scenery = require("art.kit.scenery")
local terrain = require("art.kit.terrain")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

---A dark ball under sprays of leaves, which hide how little is there.
---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param radius number
---@param leaf_length number
local function bush(body, dice, at, radius, leaf_length)
  body:ball("shadow", at, { radius * 0.7, radius * 0.7, radius * 0.5 })
  for spray = 1, 12 do
    local rise = 1 - spray / 10
    local offset = around(spray * 137, radius * 0.85 * math.sqrt(1 - rise * rise), radius * 0.7 * rise)
    scenery.spray(body, "leaf", dice, add(at, offset), 7, leaf_length)
  end
end

---@param body art.Builder
---@param dice art.Dice
---@param count integer
---@param height number
local function stilt_roots(body, dice, count, height)
  body:around(count, function()
    local top = height * dice:between(0.6, 1)
    local reach = dice:between(0.55, 0.78)
    local from = add(dice:spread(0.15, 0.25, 0), { 0.1, 0, top })
    local to = { reach, dice:between(-0.25, 0.25), -0.02 }
    body:curve("bark", from, { reach * 0.9, 0, top * 0.9 }, to, dice:between(0.05, 0.085), 0.03)
  end)
end

terrain.define_walls("thicket", function(dice)
  local body = terrain.builder()
  body:cylinder("shadow", { 0, 0, 0.5 }, { 0.5, 0.5, 0.5 }).taper = 0.6
  stilt_roots(body, dice, 14, 0.95)
  local first = dice:between(0, 360)
  for crown = 1, 4 do
    local at = around(first + crown * 90, 0.32, dice:between(0.95, 1.45))
    body:curve("bark", { 0, 0, 0.3 }, around(first + crown * 90 + 50, 0.5, 0.7), at, 0.1, 0.06)
    bush(body, dice, at, dice:between(0.32, 0.42), 0.22)
  end
  for _ = 1, 6 do
    local top = around(dice:between(-45, 135), 0.6, 1)
    body:limb("leaf", top, add(top, { 0, 0, -dice:between(0.3, 0.7) }), 0.022, 0.006)
  end
  scenery.spray(body, "leaf", dice, around(dice:between(0, 90), 0.62, 0.1), 9, 0.3)
  return body.model
end, function(dice)
  local body = terrain.builder()
  stilt_roots(body, dice, 8, 0.34)
  local first = dice:between(0, 360)
  for clump = 1, 3 do
    bush(body, dice, around(first + clump * 120, 0.28, dice:between(0.08, 0.2)), 0.34, 0.21)
  end
  return body.model
end)

---A ridged trunk, snapped off at the top.
---@param body art.Builder
---@param dice art.Dice
---@param radius number
---@param height number
local function bole(body, dice, radius, height)
  local lean = dice:spread(0.08 * height, 0.08 * height, 0)
  local twist = dice:between(-35, 35) * height
  body:limb("shadow", { 0, 0, 0 }, add(lean, { 0, 0, height * 0.75 - radius }), radius * 0.9, radius * 0.65)
  for ridge = 1, 7 do
    local heading = ridge * 360 / 7
    local top = add(lean, around(heading + twist, radius * 0.62, height * dice:between(0.8, 1)))
    local waist = around(heading + twist / 2, radius * 0.5, height * 0.3)
    body:curve("bark", around(heading, radius * 0.9, 0), waist, top, radius * 0.46, radius * 0.26)
    body:blade("bark", top, { radius * 0.28, radius * 0.28, radius * 0.7 }, dice:tumble(8))
  end
  scenery.roots(body, "bark", dice, radius * 0.62)
end

terrain.define_walls("trunk", function(dice, variant)
  local body = terrain.builder()
  local first = dice:between(0, 360)
  for tree = 1, 3 do
    local height = tree == 1 and 1.6 or dice:between(0.9, 1.5)
    body:within({ at = around(first + tree * 120, 0.3, 0) }, function()
      bole(body, dice, tree == 1 and 0.33 or 0.25, height)
      local way = vector.unit(around(first + tree * 120, 1, 0.9))
      local bough = { from = { 0, 0, height * 0.6 }, way = way, length = 0.42, radius = 0.08, forks = 1 }
      scenery.branch(body, "bark", dice, bough, function(tip)
        scenery.spray(body, "leaf", dice, tip, 7, 0.17)
      end)
      if (variant + tree) % 3 ~= 0 then
        bush(body, dice, { 0, 0, height * 0.95 }, 0.28, 0.2)
      end
    end)
  end
  return body.model
end, function(dice)
  local body = terrain.builder()
  local first = dice:between(0, 360)
  for stump = 1, 2 do
    body:within({ at = around(first + stump * 120, 0.3, 0) }, function()
      bole(body, dice, dice:between(0.22, 0.3), dice:between(0.22, 0.36))
    end)
  end
  bush(body, dice, around(first, 0.28, 0.08), 0.32, 0.17)
  body:limb("bark", around(first + 60, 0.55, 0.08), around(first - 100, 0.55, 0.12), 0.1, 0.08)
  return body.model
end)
