-- The icons of the spells that are learnt beside the first five.

local anatomy = require("art.kit.anatomy")
local icon = require("art.icons.icon")
local shapes = require("art.icons.shapes")

local define, glowing = icon.define, icon.glowing
local place, point = icon.place, icon.point

local ORIGIN = { 0, 0, 0 }

---@return table<string, exile.Material>
local function frozen()
  return { ice = glowing("#d0f0ff", 0.2), deep_ice = glowing("#4890f0", 0.4) }
end

define("icon_frost_lance", frozen(), function(body)
  place(body, ORIGIN, 45, 1, function()
    body:blade("ice", point(0, 0.3), { 0.16, 0.2, 0.95 })
    body:both_sides(function()
      body:blade("deep_ice", point(0.24, -0.55), { 0.08, 0.11, 0.5 }, { 165, 0, 0 })
      body:blade("ice", point(0.45, -0.1), { 0.05, 0.06, 0.16 })
    end)
  end)
end)

define("icon_sparks", { spark = glowing("#ffd838", 0.7), core = glowing("#fffce0", 1) }, function(body)
  for index, spark in ipairs({ { -0.42, 0.42, 0.52 }, { 0.48, 0.15, 0.46 }, { -0.15, -0.52, 0.42 } }) do
    place(body, point(spark[1], spark[2]), index * 25, spark[3], function()
      icon.star(body, "spark", 7, 1, 0.24)
      body:ball("core", point(0, 0, 0.2), 0.28)
    end)
  end
end)

local THUNDER =
  { cloud = { color = "#605880", bump = 0.2, blend = 0.1, gloss = 0 }, bolt = glowing("#e0d0ff", 0.9) }

define("icon_thunderbolt", THUNDER, function(body)
  for puff = -2, 2 do
    body:ball(
      "cloud",
      point(puff * 0.33, 0.6 - math.abs(puff) * 0.06 + puff % 2 * 0.08),
      0.3 - math.abs(puff) * 0.035
    )
  end
  shapes.bolt(
    body,
    "bolt",
    { { 0.15, 0.45, 0.2 }, { -0.2, -0.05, 0.2 }, { 0.2, -0.15, 0.2 }, { -0.05, -0.8, 0.2 } },
    0.15
  )
  body:ring("purple_glow", point(-0.05, -0.8), 0.55, 0.04, { 0, 14, 0 })
end)

define("icon_glacier", frozen(), function(body)
  for peak = -2, 2 do
    local half = 0.88 - math.abs(peak) * 0.2
    place(body, point(peak * 0.26, -0.85, peak % 2 * 0.3), peak * 13, 1, function()
      body:blade(peak % 2 == 0 and "ice" or "deep_ice", point(0, half), { 0.2, 0.25, half }, { 0, 0, 25 })
    end)
  end
end)

define("icon_meteor_shower", shapes.burning(), function(body)
  for _, star in ipairs({ { -0.6, 0.05, 0.22 }, { -0.05, -0.6, 0.3 }, { 0.5, -0.2, 0.17 }, { 0, 0.38, 0.15 } }) do
    local x, y, radius = unpack(star)
    body:limb(
      "embers",
      point(x, y, -0.5),
      point(x + radius * 2.8, y + radius * 3.4, -0.5),
      radius * 1.15,
      0.005
    )
    body:limb(
      "ember_glow",
      point(x, y, -0.2),
      point(x + radius * 1.6, y + radius * 2, -0.2),
      radius * 0.8,
      0.005
    )
    body:ball("white_heat", point(x, y), radius * 0.65)
  end
end)

define("icon_flame_torrent", shapes.burning(), function(body)
  for layer, heat in ipairs({ "embers", "ember_glow", "white_heat" }) do
    local length = 2.25 - layer * 0.42
    for tongue = -2, 2 do
      place(body, point(-0.88, -0.3, layer * 0.3 - 0.6), 70 + tongue * (14 - layer * 2), 1, function()
        local reach = length - tongue % 2 * 0.2
        body:limb(heat, ORIGIN, point(0, reach * 0.68), 0.02, 0.2 - layer * 0.035)
        body:curve(
          heat,
          point(0, reach * 0.68),
          point(0.05, reach * 0.88),
          point(-0.12, reach),
          0.2 - layer * 0.035,
          0.005
        )
      end)
    end
  end
end)

define("icon_grave_hex", { hex = glowing("#a050f0", 0.7) }, function(body)
  body:ring("hex", point(0, 0, -0.5), 0.88, 0.04, icon.FACING)
  for thorn = 1, 9 do
    local from, to = icon.polar(thorn * 40, 0.88), icon.polar(thorn * 40 + 22, 0.5)
    body:limb("hex", { -0.5, from[2], from[3] }, { -0.5, to[2], to[3] }, 0.08, 0.005)
  end
  body:within({ at = point(0, 0.04), scale = 4.2 }, function()
    anatomy.skull(body, "bone", "purple_glow")
  end)
end)
