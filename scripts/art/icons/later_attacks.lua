-- The icons of the melee and bow skills that are learnt beside the first five.

local Dice = require("art.kit.dice")
local icon = require("art.icons.icon")
local shapes = require("art.icons.shapes")

local define, glowing = icon.define, icon.glowing
local place, point, polar = icon.place, icon.point, icon.polar

local ORIGIN = { 0, 0, 0 }
local BLADE = { color = "#b8c4d8", stain = "#78808c", bump = 0.05, gloss = 1, metal = 0.5 }
local ROCK = { color = "#a89478", stain = "#5c4c3c", grain = { 4, 4, 4 }, rough = 0.03, vary = 0.3 }

define("icon_whirling_cleave", { blade = BLADE, wind = glowing("#68a8e8", 0.7) }, function(body)
  for arm = 0, 2 do
    place(body, point(0, 0, -0.4), arm * 120, 1, function()
      body:curve("wind", polar(-20, 0.55), polar(35, 1.25), polar(95, 0.82), 0.01, 0.13)
    end)
  end
  place(body, ORIGIN, 40, 0.9, function()
    shapes.sword(body, "blade", "gold", "wind")
  end)
end)

define("icon_seismic_rift", { rock = ROCK, crack = glowing("#e8a040", 0.8) }, function(body)
  shapes.bolt(
    body,
    "crack",
    { { 0.9, -0.3, -0.4 }, { 0.3, -0.62, -0.4 }, { -0.1, -0.55, -0.4 }, { -0.95, -0.9, -0.4 } },
    0.17
  )
  for spike = 1, 4 do
    local half = 0.1 + spike * 0.14
    local at = point(spike * 0.42 - 1.12, spike * 0.13 - 0.9 + half, -spike * 0.05)
    body:blade("rock", at, { 0.16, 0.1 + spike * 0.04, half }, { 12, 0, 20 })
  end
end)

define("icon_onrush", { blade = BLADE, wake = glowing("#f0c820", 0.7) }, function(body)
  for chevron = 0, 2 do
    for way = -1, 1, 2 do
      local x = chevron * 0.42 - 0.85
      body:limb("wake", point(x + 0.55, 0, -0.4), point(x, way * (0.45 + chevron * 0.16), -0.4), 0.11, 0.02)
    end
  end
  place(body, ORIGIN, 90, 1, function()
    shapes.sword(body, "blade", "gold", "wake")
  end)
end)

local MOLTEN = shapes.burning()
MOLTEN.blade = BLADE

define("icon_molten_ground", MOLTEN, function(body)
  body:ball("embers", point(0, -0.62, -0.5), { 0.1, 0.95, 0.33 })
  body:ball("ember_glow", point(0, -0.62, -0.3), { 0.1, 0.68, 0.2 })
  body:both_sides(function()
    place(body, point(0.55, -0.15, -0.2), 12, 0.5, function()
      shapes.flame(body, "ember_glow")
    end)
  end)
  place(body, point(0, 0.1), 180, 0.88, function()
    shapes.sword(body, "blade", "iron", "white_heat")
  end)
end)

define("icon_blade_nova", { amethyst = glowing("#a880ff", 0.4), core = glowing("#f0e8ff", 1) }, function(body)
  for blade = 1, 8 do
    place(body, polar(blade * 45, 0.62), blade * 45 + 18, 0.4, function()
      shapes.sword(body, "amethyst", "amethyst", "core")
    end)
  end
  body:ring("core", ORIGIN, 0.14, 0.05, icon.FACING)
end)

define("icon_headsman", { blade = BLADE, gore = glowing("#d01820", 0.5) }, function(body)
  body:curve("gore", polar(-70, 0.85), polar(-5, 1.5), polar(70, 0.9), 0.01, 0.12)
  place(body, point(-0.1, -0.1, 0.3), 22, 1, function()
    body:limb("timber", point(0, -0.9), point(0, 0.75), 0.07)
    body:box("iron", point(0.3, 0.35), { 0.05, 0.4, 0.3 }, { -90, 0, 0 }).taper = 0.35
    body:ball("blade", point(0.58, 0.35), { 0.06, 0.16, 0.54 })
    body:blade("iron", point(-0.2, 0.35), { 0.05, 0.12, 0.22 }, { -90, 0, 0 })
  end)
end)

local ANCIENT =
  { relic = { color = "#e0b858", bump = 0, gloss = 1, metal = 0.5 }, aura = glowing("#c07818", 0.6) }

define("icon_ancestral_warrior", ANCIENT, function(body)
  place(body, point(0, 0, -0.6), 0, 1, function()
    icon.star(body, "aura", 12, 1, 0.2)
  end)
  body:ball("relic", point(0, 0.15), { 0.36, 0.42, 0.45 })
  body:box("relic", point(0, -0.3), { 0.3, 0.28, 0.34 }, nil, 0.1).taper = 1.45
  body:box("hollow", point(0, -0.3, 0.3), { 0.12, 0.06, 0.36 }).role = "coat"
  body:both_sides(function()
    body:ball("hollow", point(0.17, 0.04, 0.33), { 0.14, 0.17, 0.09 }, { -12, 0, 0 }).role = "coat"
    body:ball("cyan_glow", point(0.16, 0.04, 0.36), 0.05)
    body:curve("bone", point(0.36, 0.3), point(0.9, 0.4), point(0.66, 0.92), 0.12, 0.01)
  end)
end)

define("icon_barrage", shapes.fletched("#f0ece0", "#a8a090"), function(body)
  for row = -1, 1 do
    place(body, point(-0.22 * row, row * 0.52), 90, 0.75, shapes.arrow)
    body:limb(
      "aura",
      point(-0.3, row * 0.52 - 0.24, -0.3),
      point(-0.95, row * 0.52 - 0.24, -0.3),
      0.035,
      0.005
    )
  end
end)

define("icon_adder_volley", shapes.fletched("#287820", "#70d838"), function(body)
  place(body, ORIGIN, 45, 1.2, function()
    shapes.arrow(body)
    for coil = 0, 2 do
      local z, way = coil * 0.36 - 0.7, coil % 2 * 2 - 1
      body:curve(
        "aura",
        point(0, z, way * 0.15),
        point(way * 0.66, z + 0.18),
        point(0, z + 0.36, -way * 0.15),
        0.05 + coil * 0.02,
        0.07 + coil * 0.02
      )
    end
    body:ball("aura", point(0.26, 0.46, 0.2), { 0.1, 0.24, 0.13 }, { -25, 0, 0 })
    body:ball("red_glow", point(0.3, 0.52, 0.3), 0.04)
  end)
end)

define("icon_hunting_hound", { pad = glowing("#88d068", 0.25) }, function(body)
  body:ball("pad", point(0, -0.36), { 0.15, 0.36, 0.38 })
  body:both_sides(function()
    body:ball("pad", point(0.27, -0.58), { 0.15, 0.27, 0.24 })
    for _, toe in ipairs({ { 0.24, 0.38, 8 }, { 0.64, 0, 28 } }) do
      place(body, point(toe[1], toe[2]), toe[3], 1, function()
        body:ball("pad", ORIGIN, { 0.13, 0.18, 0.27 })
        body:limb("bone", point(0, 0.32), point(0, 0.58), 0.07, 0.005)
      end)
    end
  end)
end)

define("icon_storm_arrow", shapes.fletched("#8068f0", "#ffe040"), function(body)
  place(body, point(-0.15, -0.15), 45, 1.05, shapes.arrow)
  for way = -1, 1, 2 do
    place(body, point(0.42, 0.42, -0.3), 45 + way * 95, 1, function()
      shapes.bolt(
        body,
        "aura",
        { { 0, 0 }, { 0.2 * way, 0.42 }, { -0.06 * way, 0.55 }, { 0.3 * way, 1.25 } },
        0.11
      )
    end)
  end
end)

local SLEET = { ice = glowing("#c8ecff", 0.25), streak = glowing("#4890f0", 0.6) }

define("icon_hail", SLEET, function(body)
  local dice = Dice.new(9)
  for _, stone in ipairs({
    { -0.5, -0.1, 0.25 },
    { 0.1, -0.58, 0.32 },
    { 0.55, 0.15, 0.22 },
    { -0.1, 0.42, 0.16 },
  }) do
    local x, y, radius = unpack(stone)
    body:limb(
      "streak",
      point(x, y, -0.4),
      point(x + radius * 1.2, y + radius * 3.2, -0.4),
      radius * 0.8,
      0.005
    )
    body:slab("ice", point(x, y), radius * 0.85, dice:tumble(60))
  end
end)

define("icon_heartpiercer", shapes.fletched("#f0ece0", "#d81830"), function(body)
  body:both_sides(function()
    body:limb("aura", point(0.3, 0.24, -0.45), point(0, -0.62, -0.45), 0.38, 0.05)
  end)
  place(body, point(0, 0, 0.1), 62, 1.1, shapes.arrow)
end)

define("icon_razor_trap", { blade = BLADE }, function(body)
  body:ring("iron", ORIGIN, 0.5, 0.1, icon.FACING)
  body:ball("red_glow", ORIGIN, 0.17)
  for tooth = 1, 8 do
    place(body, ORIGIN, tooth * 45, 1, function()
      body:blade("blade", point(0.12, 0.72), { 0.05, 0.14, 0.28 }, { 32, 0, 0 })
      if tooth % 2 == 0 then
        body:limb("iron", ORIGIN, point(0, 0.5), 0.05)
      end
    end)
  end
end)
