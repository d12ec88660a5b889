-- Faces for the skin's sculpture. Each looks at the viewer, and is about 1 from its middle to its crown.

local icon = require("art.icons.icon")
local relief = require("art.skin.relief")

local point = icon.point
local size = relief.size

local heads = {}

---Its hollows cut whatever else is on the same bone.
---@param body art.Builder
---@param bone string
function heads.skull(body, bone)
  body:ball(bone, point(0, 0.22), size(0.8, 0.76, 0.8))
  body:ball(bone, point(0, -0.4, 0.36), size(0.44, 0.36, 0.44))
  body:both_sides(function()
    body:limb(bone, point(0.66, -0.14, 0.3), point(0.44, -0.3, 0.58), 0.15, 0.13)
    body:limb(bone, point(0.1, 0.2, 0.72), point(0.56, 0.32, 0.5), 0.12)
  end)
  body:both_sides(function()
    body:ball("hollow", point(0.34, -0.02, 0.72), size(0.26, 0.2, 0.4), { -16, 0, 0 }).role = "carve"
    body:ball("hollow", point(0.045, -0.36, 0.8), size(0.075, 0.15, 0.25), { -16, 0, 0 }).role = "carve"
  end)
  body:ball("hollow", point(0, -0.74, 0.36), size(0.38, 0.17, 0.3))
  body:both_sides(function()
    for tooth = 0, 2 do
      local x, near = 0.07 + tooth * 0.125, 0.72 - tooth * tooth * 0.035
      body:limb("tooth", point(x, -0.62, near), point(x, -0.82 + tooth * 0.02, near), 0.066, 0.052)
    end
  end)
end

---A snarling fiend without its horns.
---@param body art.Builder
---@param flesh string
function heads.demon(body, flesh)
  body:ball(flesh, point(0, 0.3), size(0.72, 0.68, 0.7))
  body:ball(flesh, point(0, -0.3, 0.25), size(0.5, 0.5, 0.55))
  body:limb(flesh, point(0, -1, 0.5), point(0, -1.4, 0.55), 0.22, 0.04)
  body:both_sides(function()
    body:curve(flesh, point(0.56, -0.1, 0.1), point(0.56, -0.75, 0.3), point(0.1, -1.02, 0.5), 0.17, 0.14)
    body:ball("hollow", point(0.33, 0.1, 0.68), size(0.27, 0.17, 0.28), { -24, 0, 0 }).role = "carve"
  end)
  body:ball("hollow", point(0, -0.62, 0.7), size(0.42, 0.27, 0.55)).role = "carve"
  body:ball("hollow", point(0, -0.65, 0.15), size(0.45, 0.35, 0.15))
  body:limb(flesh, point(0, 0.2, 0.68), point(0, -0.18, 0.92), 0.08, 0.13)
  body:both_sides(function()
    body:curve(flesh, point(0.08, 0.16, 0.78), point(0.4, 0.36, 0.76), point(0.76, 0.5, 0.36), 0.13, 0.07)
    body:limb(flesh, point(0.4, -0.16, 0.62), point(0.8, 0.06, 0.28), 0.13, 0.06)
    body:curve(flesh, point(0.08, -0.32, 0.84), point(0.38, -0.26, 0.76), point(0.46, -0.6, 0.55), 0.09, 0.07)
    body:ball("ember", point(0.33, 0.08, 0.6), size(0.18, 0.075, 0.1), { -24, 0, 0 })
    relief.leaf(body, "horn", point(0.6, 0), point(1, 0.05), point(1.35, 0.45), 0.2)
    body:limb("tooth", point(0.28, -0.4, 0.76), point(0.24, -0.82, 0.8), 0.08, 0.015)
    body:limb("tooth", point(0.09, -0.42, 0.82), point(0.08, -0.6, 0.84), 0.055, 0.015)
    body:limb("tooth", point(0.12, -0.92, 0.64), point(0.12, -0.74, 0.7), 0.055, 0.015)
  end)
end

---A ridged horn along one bend.
---@param body art.Builder
---@param material string
---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param radius number
function heads.horn(body, material, from, via, to, radius)
  body:curve(material, from, via, to, radius * 0.92, radius * 0.06)
  for ridge = 0, 7 do
    local share = ridge * 0.08
    local girth = radius * (1 - share ^ 1.5)
    local start, finish = relief.along(from, via, to, share), relief.along(from, via, to, share + 0.07)
    body:limb(material, start, finish, girth * 1.1, girth * 0.75)
  end
end

return heads
