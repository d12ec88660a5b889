-- The icons of buffs and ailments. They are shown small, so each is one bold shape in a colour of its own.

local icon = require("art.icons.icon")
local relief = require("art.skin.relief")

local place = icon.place
local point = icon.point
local size = relief.size

local FACING = icon.FACING
local ORIGIN = { 0, 0, 0 }

---@param id string
---@param colors table<string, string> Its materials, all smooth. `dark` is always there.
---@param build fun(body: art.Builder)
local function define(id, colors, build)
  local materials = { dark = { color = "#140c0c", bump = 0, gloss = 0 } }
  for name, color in pairs(colors) do
    materials[name] = { color = color, bump = 0, gloss = 0.8, metal = 0.65 }
  end
  icon.define(id, materials, build, 56)
end

---@param body art.Builder
---@param material string
---@param at art.Vector
---@param radius number
local function drop(body, material, at, radius)
  place(body, at, 0, radius, function()
    body:limb(material, ORIGIN, point(0, 2), 1, 0.03)
  end)
end

---@param body art.Builder
---@param rim string
---@param face string
local function shield(body, rim, face)
  local outline = {
    point(0, 0.92),
    point(0.74, 0.7),
    point(0.68, -0.2),
    point(0, -0.94),
    point(-0.68, -0.2),
    point(-0.74, 0.7),
  }
  relief.peak(body, face, outline, point(0, 0.1, 0.28))
  for index, corner in ipairs(outline) do
    body:limb(rim, corner, outline[index % #outline + 1], 0.07)
  end
end

define("icon_bleeding", { blood = "#b81420" }, function(body)
  drop(body, "blood", point(-0.22, -0.34), 0.58)
  drop(body, "blood", point(0.62, 0.3), 0.28)
end)

define("icon_burning", { fringe = "#f04810", flame = "#ffa020", core = "#fff0a0" }, function(body)
  for layer, material in ipairs({ "fringe", "flame", "core" }) do
    place(body, point(0, -0.3 - layer * 0.08, layer * 0.4), 0, 1.3 - layer * 0.3, function()
      body:curve(material, ORIGIN, point(-0.2, 0.8), point(0.16, 1.32), 0.54, 0.02)
      body:curve(material, point(0.16, -0.06), point(0.66, 0.24), point(0.62, 0.86), 0.4, 0.02)
      body:curve(material, point(-0.18, -0.08), point(-0.62, 0.14), point(-0.68, 0.66), 0.36, 0.02)
    end)
  end
end)

define("icon_chilled", { ice = "#98dcff" }, function(body)
  relief.radial(body, 6, function()
    body:limb("ice", ORIGIN, point(0, 0.9), 0.11, 0.06)
    body:both_sides(function()
      body:limb("ice", point(0, 0.48), point(0.24, 0.72), 0.07, 0.05)
    end)
  end)
end)

define("icon_poisoned", { venom = "#68b028" }, function(body)
  drop(body, "venom", point(0, -0.32), 0.63)
  body:both_sides(function()
    body:ball("dark", point(0.25, -0.22, 0.55), size(0.19, 0.14, 0.3), { -25, 0, 0 }).role = "coat"
    body:box("dark", point(0.11, -0.66, 0.5), size(0.05, 0.12, 0.3)).role = "coat"
  end)
  body:ball("venom", point(0.66, 0.46), 0.16)
  body:ball("venom", point(-0.6, 0.62), 0.12)
end)

define("icon_shocked", { spark = "#f8d858" }, function(body)
  for half = 0, 1 do
    place(body, ORIGIN, half * 180, 1, function()
      relief.peak(
        body,
        "spark",
        { point(0.4, 1), point(0.08, -0.18), point(-0.66, -0.18) },
        point(-0.12, 0.1, 0.12)
      )
    end)
  end
end)

define("icon_exposed", { rim = "#b0a8a0", face = "#985030" }, function(body)
  shield(body, "rim", "face")
  local crack = { point(0.2, 1), point(-0.16, 0.42), point(0.2, 0), point(-0.1, -0.5) }
  for bend = 2, #crack do
    local from, to = crack[bend - 1], crack[bend]
    local degrees = math.deg(math.atan2(to[2] - from[2], from[3] - to[3]))
    local middle = { 0, (from[2] + to[2]) / 2, (from[3] + to[3]) / 2 }
    body:box("dark", middle, size(0.19 - bend * 0.03, 0.36, 0.6), { degrees, 0, 0 }).role = "carve"
  end
end)

define("icon_might", { blade = "#c0c4d0", hilt = "#c89848" }, function(body)
  for way = -1, 1, 2 do
    place(body, point(0, 0, way * 0.1), way * 43, 1, function()
      body:blade("blade", point(0, 0.36), size(0.19, 0.86, 0.09))
      body:limb("hilt", point(-0.32, -0.54), point(0.32, -0.54), 0.09)
      body:limb("hilt", point(0, -0.54), point(0, -1.04), 0.08, 0.12)
    end)
  end
end)

define("icon_fortune", { coin = "#d0a450", clover = "#307838" }, function(body)
  body:cylinder("coin", ORIGIN, { 0.84, 0.84, 0.06 }, FACING)
  body:ring("coin", point(0, 0, 0.06), 0.82, 0.09, FACING)
  relief.radial(body, 4, function()
    body:limb("clover", point(0.05, 0.05, 0.06), point(0.27, 0.27, 0.02), 0.04, 0.23)
  end)
end)

define("icon_stone", { rim = "#c0a068", face = "#788090" }, function(body)
  shield(body, "rim", "face")
  body:ball("rim", point(0, 0.1, 0.22), 0.2)
end)

define("icon_haste", { feather = "#80d0b0" }, function(body)
  for feather = 0, 3 do
    local root = point(-0.66 + feather * 0.03, -0.3 - feather * 0.12, -feather * 0.12)
    local via = point(-0.5 + feather * 0.1, 0.5 - feather * 0.42, root[1])
    body:curve(
      "feather",
      root,
      via,
      point(0.9 - feather * feather * 0.07, 0.86 - feather * 0.52, root[1]),
      0.25,
      0.04
    )
  end
end)

define("icon_sanctuary", { halo = "#d0a450", light = "#fff4d0" }, function(body)
  body:ring("halo", ORIGIN, 0.66, 0.1, FACING)
  place(body, point(0, 0, 0.2), 0, 1, function()
    icon.star(body, "light", 4, 1, 0.28)
  end)
end)

define("icon_eye", { white = "#e8e0d8", iris = "#8848c8", lid = "#c8a058" }, function(body)
  body:ball("white", ORIGIN, size(0.82, 0.46, 0.2))
  body:ball("iris", point(0, 0, 0.12), size(0.4, 0.42, 0.18))
  body:ball("dark", point(0, 0, 0.3), size(0.13, 0.28, 0.2)).role = "coat"
  for way = -1, 1, 2 do
    body:curve("lid", point(-0.9, 0, 0.1), point(0, way * 1.04, 0.1), point(0.9, 0, 0.1), 0.08)
  end
end)

define("icon_rage", { hide = "#b8281c", horn = "#e8d0a0", eye = "#fff070" }, function(body)
  body:limb("hide", point(0, 0), point(0, -0.6, 0.2), 0.58, 0.32)
  body:ball("dark", point(0, -0.54, 0.5), size(0.28, 0.16, 0.3)).role = "coat"
  body:both_sides(function()
    body:curve("horn", point(0.4, 0.26), point(0.96, 0.4), point(0.7, 0.94), 0.19, 0.02)
    body:ball("eye", point(0.26, -0.06, 0.5), size(0.18, 0.1, 0.1), { -25, 0, 0 })
    body:limb("dark", point(0.06, -0.04, 0.62), point(0.46, 0.18, 0.5), 0.055)
    body:limb("horn", point(0.14, -0.42, 0.56), point(0.12, -0.64, 0.56), 0.06, 0.02)
  end)
end)

define("icon_hourglass", { frame = "#b08850", glass = "#88b0c8", sand = "#ffdc80" }, function(body)
  for way = -1, 1, 2 do
    body:limb("glass", point(0, way * 0.46), point(0, way * 0.04), 0.37, 0.08)
  end
  body:box("sand", point(0, 0.2), size(0.5, 0.2, 0.5)).role = "coat"
  body:box("sand", point(0, -0.66), size(0.5, 0.16, 0.5)).role = "coat"
  for way = -1, 1, 2 do
    body:box("frame", point(0, way * 0.82), size(0.68, 0.11, 0.4), nil, 0.05)
    body:limb("frame", point(way * 0.56, -0.8), point(way * 0.56, 0.8), 0.06)
  end
end)
