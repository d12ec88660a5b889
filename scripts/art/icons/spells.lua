-- The icons of spells, of the mana flask and of the way home.

local Dice = require("art.kit.dice")
local flask = require("art.props.flask")
local icon = require("art.icons.icon")
local shapes = require("art.icons.shapes")

local define = icon.define
local polar = icon.polar
local place = icon.place
local glowing = icon.glowing
local point = icon.point
local burning, flame = shapes.burning, shapes.flame

local ORIGIN = { 0, 0, 0 }

define("icon_ember", burning(), function(body)
  for layer, heat in ipairs({ "embers", "ember_glow", "white_heat" }) do
    place(body, point(0, 0.1 - layer * 0.13, layer * 0.4 - 0.8), 0, 1.3 - layer * 0.29, function()
      flame(body, heat)
    end)
  end
end)

define("icon_meteor", burning(), function(body)
  place(body, point(-0.34, -0.34), 45, 1, function()
    body:ball("embers", point(0, 0, -0.6), { 0.1, 0.56, 0.56 })
    body:ball("ember_glow", point(0, 0, -0.4), { 0.1, 0.5, 0.5 })
    for streak = -2, 2 do
      local right = streak * 0.2
      local length = 1.7 - math.abs(streak) * 0.3 - streak % 2 * 0.15
      body:limb("embers", point(right, 0, -0.7), point(right * 1.1, length, -0.7), 0.17, 0.005)
      body:limb("ember_glow", point(right, 0, -0.45), point(right, length * 0.75, -0.45), 0.11, 0.005)
    end
    body:limb("white_heat", point(0, 0.2, -0.3), point(0, 1, -0.3), 0.14, 0.005)
    local dice = Dice.new(7)
    body:ball("white_heat", ORIGIN, 0.34)
    body:slab("rock", point(0, 0, 0.3), 0.21, dice:tumble(50))
    for lump = 1, 6 do
      body:slab("rock", polar(lump * 60, 0.29), dice:between(0.16, 0.2), dice:tumble(50))
    end
  end)
end)

local STORM = {
  bolt = { color = "#ffd028", stain = "#fff4a0", grain = { 2, 3, 1 }, bump = 0, gloss = 0, glow = 0.6 },
  fork = glowing("#9868ff", 0.9),
}

define("icon_lightning", STORM, function(body)
  body:sheet("bolt", point(0.02, 0.92), point(0.58, 0.92), point(-0.48, -0.12))
  body:sheet("bolt", point(0.58, 0.92), point(0.02, 0.08), point(-0.48, -0.12))
  body:sheet("bolt", point(-0.48, -0.12), point(0.12, -0.12), point(0.02, 0.24))
  body:sheet("bolt", point(0, 0.24), point(0.54, 0.24), point(-0.42, -0.96))
  for way = -1, 1, 2 do
    local from = point(0.2 * way, -0.1 * way, -0.3)
    for step, bend in ipairs({ { 0.56, -0.16 }, { 0.5, -0.42 }, { 0.86, -0.72 } }) do
      local to = point(bend[1] * way, bend[2] * way, -0.3)
      body:limb("fork", from, to, 0.075 - step * 0.012, 0.075 - step * 0.022)
      from = to
    end
  end
end)

local FROZEN = {
  ice = { color = "#d0f0ff", bump = 0, gloss = 1, glow = 0.2 },
  deep_ice = { color = "#4890f0", bump = 0, gloss = 1, glow = 0.4 },
}

define("icon_frost_nova", FROZEN, function(body)
  body:ring("deep_ice", point(0, 0, -0.3), 0.66, 0.035, icon.FACING)
  for arm = 1, 6 do
    place(body, ORIGIN, arm * 60, 1, function()
      body:blade("ice", point(0, 0.54), { 0.08, 0.085, 0.44 })
      body:both_sides(function()
        body:limb("ice", point(0, 0.46), point(0.22, 0.7), 0.055, 0.012)
      end)
      body:blade("deep_ice", polar(30, 0.3), { 0.06, 0.09, 0.22 }, { 30, 0, 0 })
    end)
  end
  body:ball("ice", ORIGIN, 0.16)
end)

local GHOSTLY = {
  spirit = { color = "#c8e8e0", stain = "#488888", grain = { 4, 4, 4 }, blend = 0.06, cracks = 0.4 },
  fang = glowing("#f0fffc", 0.3),
  wisp = glowing("#18a890", 0.8),
}

-- In profile, since a muzzle seen from the front is lost.
define("icon_hounds", GHOSTLY, function(body)
  body:ball("spirit", point(-0.2, 0.16), { 0.28, 0.42, 0.36 })
  body:limb("spirit", point(0.05, 0.14), point(0.78, 0.06), 0.23, 0.13)
  body:cylinder("spirit", point(-0.4, 0.66, 0.12), { 0.1, 0.19, 0.3 }, { -20, 0, 0 }).taper = 0
  body:curve("spirit", point(-0.36, -0.1), point(-0.3, -0.46), point(0.58, -0.66), 0.12, 0.06)
  body:ball("hollow", point(0.02, 0.22, 0.26), { 0.18, 0.23, 0.15 }, { 22, 0, 0 }).role = "carve"
  body:ball("hollow", point(0.84, 0.15, 0.06), { 0.14, 0.17, 0.07 }, { 25, 0, 0 }).role = "carve"
  body:limb("spirit", point(-0.2, 0.42, 0.2), point(0.26, 0.27, 0.2), 0.07, 0.04)
  body:curve("spirit", point(-0.46, 0.08, 0.22), point(-0.16, -0.14, 0.4), point(0.28, 0.04, 0.2), 0.06, 0.04)
  body:ball("cyan_glow", point(0.03, 0.2, 0.17), 0.075)
  for tooth, length in ipairs({ 0.14, 0.16, 0.16, 0.32 }) do
    local right = tooth * 0.17 + 0.04
    body:limb("fang", point(right, -0.04, 0.1), point(right, -0.06 - length, 0.1), 0.06, 0.006)
    local root = -0.36 - tooth * 0.06
    body:limb("fang", point(right - 0.18, root, 0.08), point(right - 0.12, root + 0.17, 0.08), 0.05, 0.006)
  end
  for wisp = 0, 3 do
    local up = 0.16 - wisp * 0.27
    local tip = point(-0.94, up + 0.34 - wisp * 0.04, -0.4)
    local bend = point(-0.72, up + 0.06, -0.4)
    body:curve("wisp", point(-0.3, up, -0.4), point(-0.6, up - 0.16, -0.4), bend, 0.17, 0.08)
    body:curve("wisp", bend, point(-0.76, up + 0.22, -0.4), tip, 0.08, 0.004)
  end
end)

---@type exile.Material
local MANA = { color = "#2c68ff", stain = "#1428a8", grain = { 9, 9, 9 }, bump = 0, gloss = 1, glow = 0.35 }

define("icon_mana_draught", {}, function(body)
  place(body, { 0, -0.16, -0.9 }, -12, 4.05, function()
    flask.build(body, MANA)
  end)
end)

local PORTAL =
  { depths = { color = "#083c70", bump = 0, gloss = 0, glow = 0.15 }, core = glowing("#e8ffff", 1) }

define("icon_recall", PORTAL, function(body)
  local dice = Dice.new(5)
  body:ball("depths", point(0, 0, -0.3), { 0.05, 0.6, 0.78 })
  body:ring("cyan_glow", ORIGIN, { 0.72, 0.54, 1 }, 0.04, icon.FACING)
  for arm = 0, 3 do
    local function along(degrees, distance)
      local at = polar(arm * 90 + degrees, distance)
      return { 0, at[2] * 0.75, at[3] }
    end
    body:curve("cyan_glow", ORIGIN, along(0, 0.58), along(75, 0.68), 0.065, 0.015)
  end
  body:ball("core", point(0, 0, 0.1), { 0.05, 0.11, 0.14 })
  for stone = 1, 12 do
    local at = polar(stone * 30, 0.84)
    local turn = { stone * 30 + dice:between(-8, 8), 0, 0 }
    body:box("stone", { 0, at[2] * 0.8, at[3] }, { 0.1, 0.17, 0.1 }, turn, 0.03)
  end
end)
