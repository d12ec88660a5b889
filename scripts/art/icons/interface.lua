-- The icons on the buttons that open panels: tarnished metal and old leather, quieter than the skills' icons.

local heads = require("art.skin.heads")
local icon = require("art.icons.icon")

local place = icon.place
local point = icon.point

local FACING = icon.FACING
local ORIGIN = { 0, 0, 0 }
---The pixels of an icon that is never shown large.
local SMALL = 64

---@param color string
---@param stain string
---@param metal number
---@return exile.Material
local function weathered(color, stain, metal)
  return {
    color = color,
    stain = stain,
    stained = 0.42,
    grain = { 4, 4, 4 },
    bump = 0.35,
    gloss = 0.2 + metal * 0.6,
    metal = metal,
  }
end

---@param id string
---@param build fun(body: art.Builder)
---@param pixels? integer
local function define(id, build, pixels)
  icon.define(id, {
    brass = weathered("#c0a068", "#6c5430", 0.7),
    plate = weathered("#8c8478", "#48403a", 0.7),
    hide = weathered("#54402e", "#2c2018", 0),
    flap = weathered("#745a3e", "#40301e", 0),
    cover = weathered("#58302a", "#2c1816", 0),
    vellum = weathered("#ac9a74", "#6c5838", 0),
    ink = { color = "#281a12", gloss = 0 },
    seal = { color = "#701c18", bump = 0.2, gloss = 0.5 },
  }, build, pixels)
end

define("icon_bag", function(body)
  body:within({ turn = { 0, 6, 14 } }, function()
    body:curve("hide", point(-0.4, 0.45), point(0, 1.2), point(0.4, 0.45), 0.07)
    body:box("hide", point(0, -0.2), { 0.32, 0.76, 0.64 }, nil, 0.16).taper = 0.88
    body:box("flap", point(0, 0.2, 0.06), { 0.35, 0.74, 0.33 }, nil, 0.1)
    body:both_sides(function()
      body:box("ink", point(0.38, -0.06, 0.36), { 0.07, 0.085, 0.52 }, nil, 0.03)
      body:ring("brass", point(0.38, -0.14, 0.45), 0.13, 0.04, FACING)
      body:box("flap", point(0.76, -0.4), { 0.2, 0.12, 0.26 }, nil, 0.09)
    end)
  end)
end)

define("icon_tree", function(body)
  ---@param from art.Vector
  ---@param to art.Vector
  local function branch(from, to)
    body:limb("plate", from, to, 0.04)
    body:ball("seal", to, 0.12)
    body:ring("brass", to, 0.15, 0.04, FACING)
  end
  branch(ORIGIN, point(0, -0.76))
  body:both_sides(function()
    branch(ORIGIN, point(0.5, 0.68))
    branch(point(0.5, 0.68), point(0.76, 0.04))
    branch(point(0, -0.76), point(0.58, -0.52))
  end)
  place(body, point(0, 0.04, 0.3), 0, 1, function()
    icon.star(body, "brass", 4, 0.58, 0.17)
    place(body, ORIGIN, 45, 0.55, function()
      icon.star(body, "brass", 4, 0.58, 0.2)
    end)
  end)
end)

define("icon_book", function(body)
  body:within({ turn = { -8, 14, 24 } }, function()
    body:box("vellum", ORIGIN, { 0.16, 0.57, 0.72 })
    for way = -1, 1, 2 do
      body:box("cover", point(0, 0, way * 0.18), { 0.04, 0.62, 0.78 }, nil, 0.03)
    end
    body:cylinder("cover", point(-0.58, 0), { 0.22, 0.12, 0.78 })
    for way = -1, 1, 2 do
      body:box("brass", point(0.62, way * 0.78, 0.22), { 0.08, 0.2, 0.2 }, { 45, 0, 0 }).role = "coat"
      body:box("brass", point(-0.58, way * 0.48), { 0.3, 0.16, 0.05 }).role = "coat"
    end
    body:ring("brass", point(0.02, 0, 0.23), 0.3, 0.04, FACING)
    place(body, point(0.02, 0, 0.23), 0, 1, function()
      icon.star(body, "brass", 4, 0.52, 0.15)
    end)
    body:ball("seal", point(0.02, 0, 0.26), 0.12)
    body:box("brass", point(0.58, 0), { 0.24, 0.08, 0.09 }, nil, 0.03)
  end)
end)

define("icon_scroll", function(body)
  place(body, ORIGIN, 8, 1, function()
    body:box("vellum", ORIGIN, { 0.02, 0.54, 0.7 })
    for line, half in ipairs({ 0.38, 0.3, 0.38, 0.16 }) do
      body:box("ink", point(half - 0.38, 0.56 - line * 0.2), { 0.1, half, 0.035 }).role = "coat"
    end
    for way = -1, 1, 2 do
      body:cylinder("vellum", point(0, way * 0.68, 0.1), { 0.16, 0.16, 0.6 }, { 90, 0, 0 })
      body:limb("brass", point(-0.74, way * 0.68, 0.1), point(0.74, way * 0.68, 0.1), 0.08)
      body:box("seal", point(0.3 + way * 0.1, -0.62, 0.3), { 0.01, 0.065, 0.2 }, { -way * 18, 0, 0 })
    end
    body:cylinder("seal", point(0.3, -0.34, 0.32), { 0.2, 0.2, 0.04 }, FACING)
    body:ring("brass", point(0.3, -0.34, 0.36), 0.1, 0.025, FACING)
  end)
end)

define("icon_cog", function(body)
  body:within({ turn = { 0, -12, 14 } }, function()
    body:cylinder("plate", ORIGIN, { 0.66, 0.66, 0.12 }, FACING)
    for tooth = 1, 8 do
      place(body, ORIGIN, tooth * 45, 1, function()
        body:box("plate", point(0, 0.74), { 0.13, 0.19, 0.18 }, nil, 0.04).taper = 0.68
      end)
    end
    body:cylinder("iron", ORIGIN, { 0.26, 0.26, 0.4 }, FACING).role = "carve"
    body:ring("brass", point(0, 0, 0.12), 0.31, 0.06, FACING)
    body:ring("plate", point(0, 0, 0.11), 0.57, 0.045, FACING)
  end)
end)

define("icon_lock", function(body)
  body:ring("plate", point(0, 0.36), { 0.5, 0.42, 1 }, 0.11, FACING)
  body:box("brass", point(0, -0.36), { 0.24, 0.68, 0.52 }, nil, 0.12)
  body:ball("ink", point(0, -0.24, 0.24), 0.17).role = "coat"
  body:box("ink", point(0, -0.5, 0.24), { 0.1, 0.12, 0.18 }).role = "coat"
end, SMALL)

define("icon_search", function(body)
  place(body, point(-0.24, 0.24), -45, 1, function()
    body:ball("ink", ORIGIN, { 0.06, 0.54, 0.54 })
    body:curve("vellum", point(-0.24, 0.24, 0.08), point(0, 0.46, 0.08), point(0.24, 0.24, 0.08), 0.05)
    body:ring("brass", ORIGIN, 0.57, 0.11, FACING)
    body:limb("brass", point(0, -0.6), point(0, -1.4), 0.1, 0.15)
  end)
end, SMALL)

define("icon_filter", function(body)
  body:within({ turn = { 0, 14, 0 } }, function()
    body:cylinder("brass", point(0, 0.2), { 0.8, 0.8, 0.44 }, { 180, 0, 0 }).taper = 0.18
    body:ball("ink", point(0, 0.7), { 0.7, 0.7, 0.3 }).role = "carve"
    body:ring("brass", point(0, 0.62), 0.79, 0.07)
    body:limb("brass", point(0, -0.2), point(0, -0.82), 0.18, 0.12)
    body:ring("plate", point(0, -0.22), 0.19, 0.06)
  end)
end, SMALL)

define("icon_hero", function(body)
  body:within({ turn = { 0, 4, 12 } }, function()
    body:ball("plate", point(0, 0.22), { 0.62, 0.62, 0.62 })
    body:cylinder("plate", point(0, -0.32), { 0.66, 0.68, 0.54 }).taper = 0.91
    body:box("ink", point(0, -0.52, 0.6), { 0.3, 0.11, 0.5 }).role = "coat"
    body:both_sides(function()
      body:box("ink", point(0.25, -0.04, 0.6), { 0.3, 0.25, 0.1 }, { -10, 0, 0 }).role = "coat"
    end)
    body:ring("brass", point(0, 0.22), 0.61, 0.06)
    body:curve("brass", point(0, -0.16, 0.68), point(0, 0.9, 0.76), point(0, 0.86), 0.06, 0.1)
    body:both_sides(function()
      body:curve("vellum", point(0.56, 0.3), point(0.98, 0.4), point(0.84, 0.92), 0.14, 0.02)
    end)
  end)
end)

icon.define("icon_skull", {
  bone = weathered("#c4b494", "#98845c", 0),
  tooth = { color = "#d0c4a4", bump = 0 },
}, function(body)
  place(body, point(0, -0.04), 0, 1, function()
    heads.skull(body, "bone")
  end)
end, SMALL)
