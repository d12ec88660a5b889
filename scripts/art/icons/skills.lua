-- The icons on the skill bar. Each is drawn upright within 1 of the origin, y being to the left.

local Dice = require("art.kit.dice")
local flask = require("art.props.flask")
local icon = require("art.icons.icon")
local shapes = require("art.icons.shapes")

local define = icon.define
local polar = icon.polar
local glowing = icon.glowing

local CLEAVING = {
  white_heat = glowing("#ffe090", 1),
  embers = glowing("#b81410", 0.8),
  blade = { color = "#b8c4d8", stain = "#78808c", bump = 0.05, gloss = 1, metal = 0.5 },
}

define("icon_cleave", CLEAVING, function(body)
  body:within({ at = { -0.3, 0.55, -0.68 } }, function()
    for band, heat in ipairs({ "embers", "embers", "red_glow", "ember_glow", "white_heat" }) do
      local radius = 0.6 + band * 0.16
      local start = 34 - band * 9
      local middle = polar((start + 70) / 2, radius / math.cos(math.rad(70 - start) / 2))
      body:curve(heat, polar(start, radius), middle, polar(70, radius), 0.012, 0.105)
    end
  end)
  body:within({ at = { 0.2, 0, -0.46 }, turn = { 72, 0, 0 } }, function()
    shapes.sword(body, "blade", "gold", "ember_glow")
  end)
end)

local SPECTRAL = {
  spirit = { color = "#58c0f0", stain = "#2060c8", grain = { 4, 4, 2 }, bump = 0, gloss = 1, glow = 0.3 },
  hilt = glowing("#2858c0", 0.3),
  core = glowing("#e8ffff", 1),
}

define("icon_spirit_blades", SPECTRAL, function(body)
  body:ring("cyan_glow", { -0.4, 0, -0.02 }, 0.66, 0.03, { 0, 90, 0 })
  for way = -1, 1 do
    local is_middle = way == 0
    local at = { is_middle and 0.3 or 0, -way * 0.52, is_middle and 0 or -0.08 }
    body:within({ at = at, turn = { way * 24, 0, 0 }, scale = is_middle and 0.98 or 0.76 }, function()
      shapes.sword(body, "spirit", "hilt", "core")
    end)
  end
end)

local SHATTERED = {
  lava = glowing("#d83410", 0.9),
  rock = { color = "#645040", stain = "#34261c", grain = { 4, 4, 4 }, rough = 0.03, vary = 0.3 },
}

define("icon_earthshatter", SHATTERED, function(body)
  local dice = Dice.new(3)
  for ray = -3, 3 do
    body:within({ at = { -0.4, 0, -0.72 }, turn = { ray * 19, 0, 0 } }, function()
      local half = 0.82 - math.abs(ray) * 0.09 - ray % 2 * 0.1
      body:cylinder(ray % 2 == 0 and "ember_glow" or "lava", { 0, 0, half }, { 0.05, 0.22, half }).taper = 0
    end)
  end
  for spike = -2, 2 do
    body:within(
      { at = { 0.2 - math.abs(spike) * 0.1, -spike * 0.2, -0.78 }, turn = { spike * 21, 0, 0 } },
      function()
        local half = 0.58 - math.abs(spike) * 0.13
        body:blade("rock", { 0, 0, half }, { 0.2, 0.2 - math.abs(spike) * 0.02, half }, { 0, 0, 20 })
      end
    )
  end
  for stone = -3, 3 do
    body:slab("rock", { 0.4, stone * 0.24, -0.78 }, dice:between(0.1, 0.15), dice:tumble(40))
  end
  body:both_sides(function()
    body:slab("rock", { 0, 0.62, 0.5 }, 0.11, dice:tumble(60))
  end)
end)

define("icon_draught", {}, function(body)
  body:within({ at = { 0, 0.16, -0.9 }, turn = { 12, 0, 0 }, scale = 4.05 }, function()
    flask.build(body)
  end)
end)

local WINGED = {
  feather = { color = "#b0ffd8", stain = "#30c888", grain = { 2, 2, 2 }, bump = 0, glow = 0.4, vary = 0.25 },
  wake = glowing("#28c880", 1),
  hide = { color = "#946038", stain = "#5c3820", grain = { 3, 3, 3 }, bump = 0.1, blend = 0.15, gloss = 0.4 },
}

define("icon_dodge", WINGED, function(body)
  body:within({ at = { 0, -0.16, -0.02 }, turn = { 18, 0, 0 } }, function()
    body:limb("hide", { 0, 0, 0.42 }, { 0, 0.04, -0.42 }, 0.26, 0.19)
    body:limb("hide", { 0, 0.06, -0.48 }, { 0, -0.66, -0.54 }, 0.2, 0.11)
    body:ball("steel", { 0, -0.66, -0.5 }, { 0.4, 0.26, 0.3 }).role = "coat"
    body:cylinder("steel", { 0, 0, 0.54 }, { 0.29, 0.29, 0.14 }).taper = 1.2
    body:ring("gold", { 0, 0, 0.4 }, 0.28, 0.04)
    body:ring("gold", { 0, 0.03, -0.22 }, 0.225, 0.04)
    body:box("leather", { 0, -0.24, -0.68 }, { 0.2, 0.52, 0.04 }, nil, 0.03)
    for feather = 1, 5 do
      body:within({ at = { 0.36, 0.08, -0.16 }, turn = { -22 - feather * 17, 0, 0 } }, function()
        local half = 0.68 - feather * 0.07
        body:ball("feather", { feather * 0.02, 0, half }, { 0.04, 0.1, half })
      end)
    end
    body:ball("gold", { 0.48, 0.08, -0.16 }, 0.11)
  end)
  body:limb("wake", { -0.3, 0.2, -0.62 }, { -0.3, 0.9, -0.62 }, 0.05, 0.008)
  body:limb("wake", { -0.3, -0.05, -0.82 }, { -0.3, 0.66, -0.82 }, 0.05, 0.008)
end)
