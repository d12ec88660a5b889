-- Helpers that define icons. Each is drawn upright within 1 of the origin, y being to the left.

local Builder = require("art.kit.builder")

local icon = {}

---An icon is built above the ground, which would hide its lower half.
local MIDDLE = { 0, 0, 2 }

---@param id string
---@param materials table<string, exile.Material>
---@param build fun(body: art.Builder)
---@param pixels? integer The side of the picture; 96 if nil.
function icon.define(id, materials, build, pixels)
  local body = Builder.new({
    atlas = "icons",
    headings = {},
    shadow = false,
    outline = true,
    icon = { at = MIDDLE, radius = 1, turn = 0, pitch = 5, pixels = pixels or 96 },
    materials = materials,
  })
  body:within({ at = MIDDLE }, function()
    build(body)
  end)
  exile.define.model(id, body.model)
end

---@param color string
---@param glow number
---@return exile.Material
function icon.glowing(color, glow)
  return { color = color, bump = 0, gloss = 1, glow = glow }
end

---A point at a distance from the origin, so many degrees clockwise from straight up.
---@param degrees number
---@param distance number
---@return art.Vector
function icon.polar(degrees, distance)
  return { 0, -math.sin(math.rad(degrees)) * distance, math.cos(math.rad(degrees)) * distance }
end

---A point as the viewer sees it.
---@param right number
---@param up number
---@param near? number
---@return art.Vector
function icon.point(right, up, near)
  return { near or 0, -right, up }
end

---Calls `build` about a point, turned so many degrees clockwise.
---@param body art.Builder
---@param at art.Vector
---@param degrees number
---@param scale number
---@param build fun(body: art.Builder)
function icon.place(body, at, degrees, scale, build)
  body:within({ at = at, turn = { degrees, 0, 0 }, scale = scale }, function()
    build(body)
  end)
end

---Flat points that radiate evenly from the origin, the first straight up.
---@param body art.Builder
---@param material string
---@param count integer
---@param length number
---@param width number Half that of a point, at its root.
function icon.star(body, material, count, length, width)
  for point = 1, count do
    body:within({ turn = { point * 360 / count, 0, 0 } }, function()
      body:cylinder(material, { 0, 0, length / 2 }, { width * 0.4, width, length / 2 }).taper = 0
    end)
  end
end

---The turn that makes a ring or a cylinder face the viewer.
icon.FACING = { 0, 90, 0 }

return icon
