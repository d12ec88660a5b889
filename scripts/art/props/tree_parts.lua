-- Trunks, stumps and foliage that trees and their remains share.

local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

local tree_parts = {}

---Roots that crawl from the origin and twist up into a trunk.
---@param body art.Builder
---@param wood string
---@param dice art.Dice
---@param radius number The radius of the trunk.
---@param top art.Vector Where they have merged.
function tree_parts.buttress(body, wood, dice, radius, top)
  for root = 1, 6 do
    local angle = root * 60 + dice:between(-18, 18)
    local reach = radius * dice:between(3, 4.4)
    local knee = around(angle, radius * 1.5, radius * 0.35)
    local merged = add(top, around(angle + 110, radius * 0.4, 0))
    body:curve(wood, knee, around(angle + 25, radius * 0.4, top[3] * 0.25), merged, radius * 0.42)
    local bend = around(angle + dice:between(-28, 28), reach * 0.7, radius * 0.4)
    body:curve(wood, knee, bend, around(angle + dice:between(-14, 14), reach, -0.02), radius * 0.4, 0.012)
  end
end

---A hollow stump with a splintered rim, highest at the back so that the hollow shows.
---@param body art.Builder
---@param wood string
---@param dice art.Dice
---@param radius number
---@param height number
function tree_parts.stump(body, wood, dice, radius, height)
  tree_parts.buttress(body, wood, dice, radius * 0.8, { 0, 0, height * 0.4 })
  for splinter = 1, 14 do
    local angle = splinter * 360 / 14
    local top = height * (dice:between(0.68, 0.9) - 0.22 * math.cos(math.rad(angle - 30)))
    local waist = around(angle + 8, radius * 0.86, top * 0.7)
    body:limb(wood, around(angle, radius * 0.9, 0), waist, radius * 0.26, radius * 0.2)
    body:limb(wood, waist, around(angle + 12, radius * 1.05, top), radius * 0.2, 0.008)
  end
  body:ball("hollow", { 0, 0, height * 0.42 }, { radius * 0.62, radius * 0.62, height * 0.1 })
end

---A dark mass under small drooping leaves, which are palest on top. The model must have the materials
---`shade`, `leaf` and `sunlit_leaf`.
---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param size art.Vector
---@param leaves integer
function tree_parts.foliage(body, dice, at, size, leaves)
  body:ball("shade", at, vector.times(size, 0.74))
  for leaf = 1, leaves do
    local rise = 1 - 1.5 * leaf / leaves
    local angle = leaf * 137.5 + dice:between(-20, 20)
    local way = vector.times(around(angle, math.sqrt(1 - rise * rise), rise), dice:between(0.78, 1.22))
    local place = add(at, { way[1] * size[1], way[2] * size[2], way[3] * size[3] })
    local turn = add({ 0, 50 - rise * 40, angle }, dice:spread(35, 25, 45))
    local length = dice:between(0.045, 0.08)
    local material = rise > dice:between(0.35, 1.3) and "sunlit_leaf" or "leaf"
    body:ball(material, place, { length, length * 0.45, 0.012 }, turn)
  end
end

return tree_parts
