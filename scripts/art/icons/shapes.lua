-- The things that several icons show. Each points up, and is about 2 long around the origin.

local icon = require("art.icons.icon")

local point = icon.point

local shapes = {}

---A broad sword that points up, 1.9 long about the origin.
---@param body art.Builder
---@param blade string
---@param hilt string
---@param inlay string
function shapes.sword(body, blade, hilt, inlay)
  body:blade(blade, { 0, 0, 0.25 }, { 0.08, 0.16, 0.7 })
  body:both_sides(function()
    body:curve(hilt, { 0, 0, -0.48 }, { 0, 0.24, -0.53 }, { 0, 0.34, -0.34 }, 0.075, 0.03)
  end)
  body:limb(inlay, { 0.07, 0, -0.48 }, { 0.07, 0, 0.45 }, 0.045, 0.012)
  body:limb(hilt, { 0, 0, -0.5 }, { 0, 0, -0.8 }, 0.05)
  body:ball(hilt, { 0, 0, -0.86 }, 0.09)
end

---@param feather string The colour of the fletching.
---@param aura string The colour of the light about the arrows.
---@return table<string, exile.Material>
function shapes.fletched(feather, aura)
  return {
    shaft = { color = "#d8a460", bump = 0, gloss = 0.3 },
    feather = { color = feather, bump = 0, gloss = 0, glow = 0.25 },
    aura = { color = aura, bump = 0, gloss = 0, glow = 0.5 },
  }
end

---An arrow that points up, 2 long about the origin.
---@param body art.Builder
function shapes.arrow(body)
  body:limb("shaft", { 0, 0, -0.9 }, { 0, 0, 0.6 }, 0.06)
  body:cylinder("edge", { 0, 0, 0.74 }, { 0.09, 0.23, 0.26 }).taper = 0
  body:both_sides(function()
    body:sheet("feather", { 0, 0, -0.36 }, { 0, 0.2, -0.58 }, { 0, 0, -0.84 })
    body:sheet("feather", { 0, 0.2, -1 }, { 0, 0.2, -0.58 }, { 0, 0, -0.84 })
  end)
end

---@return table<string, exile.Material>
function shapes.burning()
  return {
    embers = icon.glowing("#d02410", 0.8),
    white_heat = icon.glowing("#ffe890", 1),
    rock = { color = "#98705c", stain = "#543428", grain = { 4, 4, 4 }, rough = 0.03, vary = 0.4 },
  }
end

---A drop of flame that licks upward, 1.8 tall about the origin.
---@param body art.Builder
---@param heat string
function shapes.flame(body, heat)
  body:ball(heat, point(0, -0.42), { 0.2, 0.52, 0.46 })
  body:curve(heat, point(0, -0.3, -0.2), point(-0.26, 0.36, -0.2), point(0.16, 0.92, -0.2), 0.4, 0.005)
  body:curve(heat, point(0.28, -0.45), point(0.62, -0.1), point(0.48, 0.44), 0.24, 0.005)
  body:curve(heat, point(-0.3, -0.45), point(-0.64, -0.2), point(-0.58, 0.22), 0.22, 0.005)
end

---A jagged line through points, each given as right and up, which thins towards its end.
---@param body art.Builder
---@param material string
---@param bends number[][]
---@param radius number
function shapes.bolt(body, material, bends, radius)
  for bend = 2, #bends do
    local thick, thin = 1 - (bend - 2) / #bends, 1 - (bend - 1) / #bends
    body:limb(
      material,
      point(unpack(bends[bend - 1])),
      point(unpack(bends[bend])),
      radius * thick,
      radius * thin
    )
  end
end

return shapes
