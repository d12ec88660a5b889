-- Small ornaments: rings, the settings and gems of the passive tree, and the crest of a divider.

local icon = require("art.icons.icon")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")

local point = icon.point
local polar = relief.polar

local HOLE = 0.55

skin.define("skin_ring", 128, function(body)
  relief.moulding(body, relief.polygon(64, 1), {
    { 0, 0 },
    { 0.015, 0.01, "black_iron" },
    { 0.055, 0.04, "gold" },
    { 0.085, 0.04, "bronze" },
    { 0.125, 0.01, "gold" },
    { 0.14, 0, "black_iron" },
  })
end)

---The collar that holds a node's gem.
---@param body art.Builder
---@param radius number
local function collar(body, radius)
  local width = radius - HOLE
  relief.moulding(body, relief.polygon(40, radius), {
    { 0, 0.04 },
    { width * 0.35, 0.04 + width * 0.28, "pewter" },
    { width * 0.6, 0.04 + width * 0.28, "pewter" },
    { width, 0.03, "dull_pewter" },
  })
end

skin.define("skin_node_minor", 64, function(body)
  collar(body, 0.8)
  relief.radial(body, 4, function()
    relief.spike(body, "pewter", point(0, 0.56, 0.12), point(0, 1, 0.06), 0.17)
  end)
end)

skin.define("skin_node_notable", 96, function(body)
  collar(body, 0.7)
  relief.hoop(body, "dull_pewter", 0.76, 0.065, -0.03)
  relief.radial(body, 4, function()
    relief.spike(body, "pewter", point(0, 0.56, 0.11), point(0, 1, 0.06), 0.13)
    body:both_sides(function()
      relief.leaf(body, "pewter", polar(6, 0.72, 0.05), polar(20, 0.96, 0.05), polar(38, 0.8, 0.05), 0.07)
    end)
    relief.spike(body, "pewter", polar(45, 0.7, 0.04), polar(45, 0.98, 0.02), 0.08)
    body:ball("pewter", polar(45, 0.66, 0.1), 0.07)
  end)
end)

skin.define("skin_node_keystone", 128, function(body)
  collar(body, 0.66)
  relief.moulding(body, relief.polygon(8, 0.88), {
    { 0, -0.02 },
    { 0.035, 0.01, "pewter" },
    { 0.06, -0.01, "pewter" },
    { 0.2, -0.02, "dull_pewter" },
  })
  relief.radial(body, 8, function()
    relief.spike(body, "pewter", polar(22.5, 0.72, 0.03), polar(22.5, 0.99, 0), 0.06)
    body:ball("pewter", polar(22.5, 0.69, 0.06), 0.045)
  end)
  relief.radial(body, 4, function()
    body:both_sides(function()
      relief.leaf(body, "pewter", polar(43, 0.66, 0.06), polar(43, 0.94, 0.06), polar(31, 1.06, 0.05), 0.06)
      relief.volute(body, "pewter", polar(2, 0.64, 0.06), polar(11, 0.8, 0.06), 0.075, -70, 1)
    end)
    relief.spike(body, "pewter", polar(45, 0.58, 0.1), polar(45, 1.25, 0.06), 0.1)
    relief.spike(body, "pewter", polar(0, 0.56, 0.1), polar(0, 1, 0.08), 0.085)
  end)
end)

skin.define("skin_gem", 64, function(body)
  body:ball("crystal", point(0, 0), relief.size(1, 1, 0.03))
  relief.radial(body, 8, function()
    local left, right, star = polar(-22.5, 0.5, 0.42), polar(22.5, 0.5, 0.42), polar(0, 0.74, 0.29)
    relief.facet(body, "crystal", point(0, 0, 0.5), left, right)
    relief.facet(body, "crystal", left, right, star)
    relief.facet(body, "crystal", right, star, polar(22.5, 1, 0.02))
    relief.facet(body, "crystal", left, star, polar(-22.5, 1, 0.02))
    body:both_sides(function()
      relief.facet(body, "crystal", star, polar(0, 1, 0.02), polar(22.5, 1, 0.02))
    end)
  end)
end, {
  materials = {
    crystal = { color = "#f0f2f8", bump = 0, vary = 0.25, metal = 0.5, gloss = 1, glow = 0.12 },
  },
})

skin.define("skin_crest", 128, function(body)
  body:both_sides(function()
    relief.spike(body, "bronze", point(0.25, 0), point(1, 0), 0.085)
    for way = -1, 1, 2 do
      relief.leaf(
        body,
        "gold",
        point(0.14, 0, 0.04),
        point(0.36, way * 0.3, 0.04),
        point(0.68, way * 0.17, 0.04),
        0.07
      )
    end
  end)
  icon.place(body, point(0, 0, 0.1), 0, 1, function()
    relief.peak(body, "gold", relief.polygon(4, 0.3), point(0, 0, 0.16))
    relief.jewel(body, "ruby", "old_bronze", point(0, 0, 0.12), 0.115)
  end)
end)
