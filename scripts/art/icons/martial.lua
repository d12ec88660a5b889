-- The icons of the melee and bow skills.

local icon = require("art.icons.icon")
local shapes = require("art.icons.shapes")

local define = icon.define
local polar = icon.polar
local place = icon.place
local glowing = icon.glowing
local point = icon.point
local arrow, fletched = shapes.arrow, shapes.fletched

local ORIGIN = { 0, 0, 0 }

local LEAPING = {
  trail = glowing("#e8a020", 0.7),
  white_heat = glowing("#fff0b0", 1),
  plate = { color = "#c0cadc", bump = 0, gloss = 1, metal = 0.4 },
}

define("icon_leap", LEAPING, function(body)
  for streak = 0, 2 do
    local from, to = point(streak * 0.2 - 0.92, -0.9, -0.4), point(-0.5 + streak * 0.12, -streak * 0.2, -0.4)
    body:curve("trail", from, point(-from[2], -0.3 - streak * 0.15, -0.4), to, 0.008, 0.06)
  end
  place(body, point(0.46, -0.82, -0.4), 0, 1, function()
    for ray = -2, 2 do
      body:limb(ray % 2 == 0 and "ember_glow" or "white_heat", ORIGIN, polar(ray * 42, 0.5), 0.1, 0.005)
    end
  end)
  -- A knight in mid-air, with his sword overhead.
  local neck = point(0.3, 0.3)
  local hips = point(0.08, -0.1)
  local hands = point(0.3, 0.8, 0.2)
  for fold = 0, 3 do
    local hem = point(fold * 0.1 - 0.66, 0.46 - fold * 0.11, -0.2)
    body:curve("cloth", point(0.24, 0.38, -0.2), point(-0.14, 0.24 - fold * 0.05, -0.2), hem, 0.09, 0.05)
  end
  body:limb("plate", neck, hips, 0.18, 0.12)
  body:ball("plate", point(0.52, 0.5), 0.14)
  body:box("hollow", point(0.6, 0.49, 0.08), { 0.1, 0.09, 0.025 }).role = "coat"
  body:curve("plate", point(0.28, 0.34, 0.2), point(0.14, 0.56, 0.2), hands, 0.09, 0.06)
  body:blade("edge", point(-0.24, 0.8, 0.2), { 0.03, 0.1, 0.48 }, { -90, 0, 0 })
  body:limb("gold", point(0.2, 0.94, 0.24), point(0.2, 0.66, 0.24), 0.035)
  local legs = { { point(0.5, -0.14), point(0.4, -0.5) }, { point(-0.08, -0.44), point(-0.44, -0.48) } }
  for _, leg in ipairs(legs) do
    body:limb("plate", hips, leg[1], 0.115, 0.09)
    body:limb("plate", leg[1], leg[2], 0.09, 0.06)
  end
  body:limb("gold", point(-0.02, 0.02, 0.1), point(0.22, -0.08, 0.1), 0.04)
end)

define("icon_war_cry", { shout = glowing("#f02818", 0.9) }, function(body)
  body:within({ at = point(0, 0.12), scale = 5 }, function()
    body:ball("bone", { 0, 0, 0.02 }, { 0.09, 0.085, 0.09 })
    body:box("bone", { 0.04, 0, -0.1 }, { 0.04, 0.042, 0.085 }, nil, 0.025).taper = 1.5
    body:box("edge", { 0, 0, 0.1 }, { 0.2, 0.2, 0.06 }).role = "coat"
    body:ball("hollow", { 0.08, 0, -0.105 }, { 0.06, 0.036, 0.055 }).role = "carve"
    body:both_sides(function()
      body:ball("hollow", { 0.08, 0.038, 0.006 }, { 0.035, 0.032, 0.02 }, { 22, 0, 0 }).role = "carve"
    end)
    body:ball("shout", { 0.03, 0, -0.11 }, { 0.012, 0.022, 0.034 })
    body:ring("gold", { 0, 0, 0.045 }, 0.086, 0.01)
    body:both_sides(function()
      body:ball("ember_glow", { 0.062, 0.036, 0.005 }, 0.012)
      body:curve("bone", { 0, 0.07, 0.07 }, { 0, 0.15, 0.08 }, { 0, 0.12, 0.17 }, 0.024, 0.003)
      body:limb("bone", { 0.08, 0.02, -0.055 }, { 0.08, 0.018, -0.092 }, 0.01, 0.002)
      body:limb("bone", { 0.075, 0.014, -0.16 }, { 0.075, 0.014, -0.135 }, 0.008, 0.002)
    end)
  end)
  body:both_sides(function()
    for wave = 0, 1 do
      local out = 0.46 + wave * 0.2
      local half = 0.3 + wave * 0.22
      for way = -1, 1, 2 do
        local crest = out + half * 0.42
        local via = point(crest, way * half * 0.6 - 0.3)
        local tip = point(out, way * half - 0.3)
        body:curve("shout", point(crest, -0.3), via, tip, 0.06, 0.015)
      end
    end
  end)
end)

define("icon_arrow", fletched("#e04030", "#88c8a0"), function(body)
  place(body, ORIGIN, 45, 1.24, function()
    arrow(body)
    body:both_sides(function()
      body:limb("aura", { 0, 0.24, 0.34 }, { 0, 0.34, -0.4 }, 0.03, 0.004)
    end)
  end)
end)

define("icon_volley", fletched("#58d848", "#58d848"), function(body)
  for way = -1, 1 do
    place(body, point(-0.8, -0.8, -math.abs(way) * 0.2), 45 + way * 27, 1, function()
      place(body, point(0, way == 0 and 1.22 or 1.04), 0, way == 0 and 0.98 or 0.82, arrow)
    end)
  end
  body:curve("aura", point(-0.82, 0.5, -0.5), point(0.4, 0.4, -0.5), point(0.5, -0.82, -0.5), 0.04)
end)

define("icon_arrow_rain", fletched("#58b0ff", "#3878f0"), function(body)
  body:ring("aura", point(0, -0.66, -0.6), 0.8, 0.05, { 0, 12, 0 })
  for index, height in ipairs({ 0.3, -0.08, 0.28, -0.02 }) do
    place(body, point(index * 0.45 - 1.12, height, 0.4), 170, 0.68, arrow)
  end
end)

define("icon_blast_arrow", fletched("#ffc040", "#c84000"), function(body)
  place(body, point(0.24, 0.24, -0.6), 8, 1, function()
    icon.star(body, "aura", 9, 0.76, 0.3)
    place(body, point(0, 0, 0.2), 20, 1, function()
      icon.star(body, "ember_glow", 9, 0.5, 0.2)
    end)
  end)
  place(body, point(-0.22, -0.22, 0.2), 45, 0.9, arrow)
  -- A bright head would be lost in the blast.
  body:ball("obsidian", point(0.26, 0.26, 0.2), 0.34).role = "coat"
end)

local FOCUSED = {
  white = { color = "#f0e8d8", bump = 0, gloss = 0.6 },
  iris = { color = "#40d860", stain = "#108048", grain = { 9, 9, 9 }, bump = 0, gloss = 1, glow = 0.4 },
  sight = glowing("#38c860", 0.7),
}

define("icon_focus", FOCUSED, function(body)
  body:ring("sight", point(0, 0, -0.3), 0.72, 0.04, icon.FACING)
  body:ball("white", ORIGIN, { 0.1, 0.68, 0.36 })
  body:ball("iris", point(0, 0, 0.08), { 0.08, 0.32, 0.32 })
  body:ball("hollow", point(0, 0, 0.15), { 0.04, 0.12, 0.2 })
  body:ball("white", point(-0.12, 0.13, 0.2), 0.05)
  for way = -1, 1, 2 do
    body:curve("gold", point(-0.9, 0, 0.1), point(0, way * 0.78, 0.1), point(0.9, 0, 0.1), 0.06)
    body:limb("sight", point(0, way * 0.88), point(0, way * 0.52), 0.075, 0.015)
  end
end)
