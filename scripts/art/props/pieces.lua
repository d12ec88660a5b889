-- Small things that dress many props: candles, chains, skulls, cloth and growth.

local anatomy = require("art.kit.anatomy")
local vector = require("art.kit.vector")

local add = vector.add
local mix = vector.mix

local pieces = {}

---The point a share of the way along a curve given as its start, the point it bends towards and its end.
---@param path art.Vector[]
---@param share number
---@return art.Vector
function pieces.along(path, share)
  return mix(mix(path[1], path[2], share), mix(path[2], path[3], share), share)
end

---Three lit candles of unequal height in a pool of wax.
---@param body art.Builder
---@param at art.Vector
function pieces.candles(body, at)
  body:ball("wax", at, { 0.08, 0.08, 0.018 })
  for index, height in ipairs({ 0.17, 0.11, 0.07 }) do
    local foot = add(at, vector.around(100 + index * 125, 0.05, 0))
    body:limb("wax", foot, add(foot, { 0, 0, height }), 0.024, 0.02)
    body:ball("gold_glow", add(foot, { 0, 0, height + 0.05 }), { 0.013, 0.013, 0.03 })
  end
end

---A lantern 0.3 tall that hangs from a point.
---@param body art.Builder
---@param glow string
---@param hook art.Vector
function pieces.lantern(body, glow, hook)
  body:within({ at = add(hook, { 0, 0, -0.2 }) }, function()
    body:ring("iron", { 0, 0, 0.17 }, 0.03, 0.007, { 90, 0, 90 })
    body:cylinder("iron", { 0, 0, 0.11 }, { 0.085, 0.085, 0.03 }).taper = 0.25
    body:ball(glow, { 0, 0, 0 }, { 0.05, 0.05, 0.08 })
    body:cylinder("iron", { 0, 0, -0.09 }, { 0.065, 0.065, 0.012 })
    body:around(5, function()
      body:curve("iron", { 0.055, 0, -0.09 }, { 0.085, 0, 0 }, { 0.065, 0, 0.09 }, 0.007)
    end)
  end)
end

---@param body art.Builder
---@param path art.Vector[] As for `along`.
---@param links integer
function pieces.chain(body, path, links)
  for link = 1, links do
    local from, to = pieces.along(path, (link - 1) / links), pieces.along(path, link / links)
    body:within({ at = mix(from, to, 0.5), turn = vector.aim(from, to) }, function()
      body:ring("iron", { 0, 0, 0 }, { 0.024, 0.045, 1 }, 0.01, { 90, 0, link * 90 })
    end)
  end
end

---@param body art.Builder
---@param transform art.Transform
---@param eye? string
function pieces.skull(body, transform, eye)
  body:within(transform, function()
    anatomy.skull(body, "bone", eye)
  end)
end

---Long bones dropped about the origin.
---@param body art.Builder
---@param dice art.Dice
---@param count integer
---@param radius number
function pieces.bones(body, dice, count, radius)
  for _ = 1, count do
    local at = vector.around(dice:between(-40, 150), radius * dice:between(0.75, 1), 0.025)
    anatomy.long_bone(body, "bone", at, add(at, vector.around(dice:between(0, 360), 0.24, 0.01)), 0.016)
  end
end

---Torn cloth that hangs in folds from a line along y through the origin.
---@param body art.Builder
---@param material string It must blend, or the folds stay apart.
---@param dice art.Dice
---@param width number
---@param length number
function pieces.hanging(body, material, dice, width, length)
  local folds = math.floor(width / 0.04)
  for fold = 0, folds do
    local across = fold / folds - 0.5
    local y = across * width
    local ripple = 0.035 * math.sin(fold * 1.3)
    local drop = length * (dice:between(0.82, 1) - math.abs(across) * 0.35)
    local shoulder = { ripple, y, -drop * 0.8 }
    body:limb(material, { 0, y, 0 }, shoulder, 0.022)
    body:limb(material, shoulder, { ripple * 1.5, y + dice:between(-0.02, 0.02), -drop }, 0.022, 0.004)
  end
end

---A tuft of grass or reeds.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param at art.Vector
---@param height number
function pieces.tuft(body, material, dice, at, height)
  for _ = 1, 12 do
    local lean = dice:spread(height * 0.6, height * 0.6, 0)
    local rise = height * dice:between(0.5, 1)
    local foot = add(at, vector.times(lean, 0.2))
    body:curve(material, foot, add(foot, { 0, 0, rise }), add(add(at, lean), { 0, 0, rise }), 0.011, 0.003)
  end
end

---Crystals that fan out from one place, the longest in the middle.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param transform art.Transform Its scale is the length of the longest.
function pieces.crystals(body, material, dice, transform)
  body:within(transform, function()
    for index = 0, 6 do
      local half = index == 0 and 0.5 or dice:between(0.2, 0.38)
      local lean = index == 0 and 4 or dice:between(22, 50)
      body:within({ turn = { 0, lean, index * 60 + dice:between(-18, 18) } }, function()
        local width = 0.04 + half * 0.17
        body:blade(material, { 0, 0, half }, { width, width, half }, { 0, 0, dice:between(0, 90) })
      end)
    end
  end)
end

return pieces
