-- The shapes of carved ornament: mouldings, leaves, scrolls and cut gems. Points come from `icon.point`.

local icon = require("art.icons.icon")
local skin = require("art.skin.skin")
local vector = require("art.kit.vector")

local point = icon.point

local relief = {}

local ORIGIN = { 0, 0, 0 }
---Half the thickness that the painter gives a sheet.
local SHEET = 0.006 / skin.MAGNIFIED

---@class art.Step One line along a moulding.
---@field [1] number How far it lies inside the outline.
---@field [2] number How near it is to the viewer.
---@field [3]? string The material from the step before.

---Half extents as the viewer sees them.
---@param wide number
---@param tall number
---@param deep number
---@return art.Vector
function relief.size(wide, tall, deep)
  return { deep, wide, tall }
end

---@param degrees number Clockwise from straight up.
---@param distance number
---@param near number
---@return art.Vector
function relief.polar(degrees, distance, near)
  return vector.add(icon.polar(degrees, distance), { near, 0, 0 })
end

---A triangle whose front passes through its corners, so that neighbours meet in a clean crease.
---@param body art.Builder
---@param material string
---@param a art.Vector
---@param b art.Vector
---@param c art.Vector
function relief.facet(body, material, a, b, c)
  local u, v = vector.add(b, vector.times(a, -1)), vector.add(c, vector.times(a, -1))
  local normal = { u[2] * v[3] - u[3] * v[2], u[3] * v[1] - u[1] * v[3], u[1] * v[2] - u[2] * v[1] }
  if vector.distance(normal, ORIGIN) > 1e-7 then
    local sunk = vector.times(vector.unit(normal), normal[1] > 0 and -SHEET or SHEET)
    body:sheet(material, vector.add(a, sunk), vector.add(b, sunk), vector.add(c, sunk))
  end
end

---Facets that rise from a closed outline to one point.
---@param body art.Builder
---@param material string
---@param outline art.Vector[]
---@param apex art.Vector
function relief.peak(body, material, outline, apex)
  for index, corner in ipairs(outline) do
    relief.facet(body, material, corner, outline[index % #outline + 1], apex)
  end
end

---The clockwise outline of a regular polygon, with a corner at the top.
---@param sides integer
---@param radius number
---@return art.Vector[]
function relief.polygon(sides, radius)
  local outline = {}
  for corner = 1, sides do
    outline[corner] = icon.polar(corner * 360 / sides, radius)
  end
  return outline
end

---The clockwise outline of the whole picture.
---@param cut? number How much of each corner is cut off.
---@return art.Vector[]
function relief.square(cut)
  if not cut then
    return { point(-1, 1), point(1, 1), point(1, -1), point(-1, -1) }
  end
  local short = 1 - cut
  return {
    point(-1, short),
    point(-short, 1),
    point(short, 1),
    point(1, short),
    point(1, -short),
    point(short, -1),
    point(-short, -1),
    point(-1, -short),
  }
end

---@param outline art.Vector[]
---@param index integer
---@param step art.Step
---@return art.Vector
local function mitre(outline, index, step)
  local before, at, after = outline[(index - 2) % #outline + 1], outline[index], outline[index % #outline + 1]
  local a = vector.unit({ 0, before[3] - at[3], at[2] - before[2] })
  local b = vector.unit({ 0, at[3] - after[3], after[2] - at[2] })
  local inwards = vector.times(vector.add(a, b), step[1] / (1 + a[2] * b[2] + a[3] * b[3]))
  return vector.add(vector.add(at, inwards), { step[2], 0, 0 })
end

---Runs a profile round a clockwise outline, mitred at every corner.
---@param body art.Builder
---@param outline art.Vector[]
---@param profile art.Step[]
function relief.moulding(body, outline, profile)
  for index = 1, #outline do
    local following = index % #outline + 1
    for step = 2, #profile do
      local outer, inner = profile[step - 1], profile[step]
      local material = assert(inner[3])
      local first, last = mitre(outline, index, outer), mitre(outline, following, inner)
      relief.facet(body, material, first, mitre(outline, following, outer), last)
      relief.facet(body, material, first, last, mitre(outline, index, inner))
    end
  end
end

---A wire along part of a circle. A `ring` would show its twenty sides at these sizes.
---@param body art.Builder
---@param material string
---@param radius number
---@param tube number
---@param near number
---@param from? number Degrees clockwise from straight up; the whole circle if nil.
---@param to? number
function relief.hoop(body, material, radius, tube, near, from, to)
  from, to = from or 0, to or 360
  local count = math.ceil((to - from) / 30)
  local sweep = (to - from) / count
  for arc = 1, count do
    local start = from + (arc - 1) * sweep
    local via = relief.polar(start + sweep / 2, radius / math.cos(math.rad(sweep / 2)), near)
    body:curve(
      material,
      relief.polar(start, radius, near),
      via,
      relief.polar(start + sweep, radius, near),
      tube
    )
  end
end

---A smooth rod from the first point to the last, which bends towards those between.
---@param body art.Builder
---@param material string
---@param path art.Vector[] Three or more.
---@param radius number
---@param tip number
function relief.tendril(body, material, path, radius, tip)
  local count = #path - 2
  ---@param bend integer
  ---@return number
  local function girth(bend)
    return radius + (tip - radius) * (bend / count) ^ 1.3
  end
  for bend = 1, count do
    local from = bend == 1 and path[1] or vector.mix(path[bend], path[bend + 1], 0.5)
    local to = bend == count and path[#path] or vector.mix(path[bend + 1], path[bend + 2], 0.5)
    body:curve(material, from, path[bend + 1], to, girth(bend - 1), girth(bend))
  end
end

---A stem that winds in to a bead.
---@param body art.Builder
---@param material string
---@param root art.Vector
---@param eye art.Vector
---@param radius number
---@param start number The degrees about the eye at which the stem joins the coil.
---@param way integer 1 winds clockwise, and -1 the other way.
function relief.volute(body, material, root, eye, radius, start, way)
  local path = { root }
  for turn = 0, 6 do
    table.insert(path, vector.add(eye, icon.polar(start + way * turn * 60, radius * (1.15 - turn * 0.14))))
  end
  relief.tendril(body, material, path, radius * 0.3, radius * 0.18)
  body:ball(material, eye, radius * 0.4)
end

---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param share number
---@return art.Vector
function relief.along(from, via, to, share)
  return vector.mix(vector.mix(from, via, share), vector.mix(via, to, share), share)
end

---A pointed, curving leaf or feather with a sharp spine.
---@param body art.Builder
---@param material string
---@param from art.Vector
---@param via art.Vector
---@param to art.Vector
---@param width number Half that of its widest part.
function relief.leaf(body, material, from, via, to, width)
  local last
  local swell = { 0.3, 0.8, 1, 0.8, 0.42, 0 }
  for index, share in ipairs(swell) do
    local progress = (index - 1) / (#swell - 1)
    local at = relief.along(from, via, to, progress)
    local behind, ahead = vector.mix(from, via, progress), vector.mix(via, to, progress)
    local across = vector.unit({ 0, behind[3] - ahead[3], ahead[2] - behind[2] })
    local rib = {
      vector.add(at, vector.times(across, width * share)),
      vector.add(at, { width * share * 0.6, 0, 0 }),
      vector.add(at, vector.times(across, -width * share)),
    }
    for side = 1, last and 2 or 0 do
      relief.facet(body, material, last[side], last[side + 1], rib[side])
      relief.facet(body, material, last[side + 1], rib[side], rib[side + 1])
    end
    last = rib
  end
end

---A four-sided point, widest a third of the way along.
---@param body art.Builder
---@param material string
---@param from art.Vector
---@param to art.Vector
---@param width number Half that of its widest part.
function relief.spike(body, material, from, to, width)
  local waist = vector.mix(from, to, 1 / 3)
  local across = vector.times(vector.unit({ 0, from[3] - to[3], to[2] - from[2] }), width)
  local outline = { from, vector.add(waist, across), to, vector.add(waist, vector.times(across, -1)) }
  relief.peak(body, material, outline, vector.add(waist, { width * 0.65, 0, 0 }))
end

---A domed stone in a collar.
---@param body art.Builder
---@param stone string
---@param collar string
---@param at art.Vector
---@param radius number
function relief.jewel(body, stone, collar, at, radius)
  body:ring(collar, at, radius * 1.15, radius * 0.24, icon.FACING)
  body:ball(stone, at, relief.size(radius, radius, radius * 0.75))
end

---Calls `build` several times, turned evenly about the middle of the picture.
---@param body art.Builder
---@param count integer
---@param build fun(index: integer)
function relief.radial(body, count, build)
  for index = 1, count do
    body:within({ turn = { index * 360 / count, 0, 0 } }, function()
      build(index)
    end)
  end
end

return relief
