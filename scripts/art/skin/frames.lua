-- The frames of windows, buttons and slots. Each is cut in thirds: its edges repeat and its centre stretches.

local icon = require("art.icons.icon")
local materials = require("art.skin.materials")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")

local point = icon.point
local size = relief.size

---Adds the metals of a thin rim, without the stains that would repeat along it.
---@param own table<string, exile.Material>
---@return table<string, exile.Material>
local function unstained(own)
  for _, name in ipairs({ "gold", "bronze", "old_bronze", "iron" }) do
    local metal = materials[name]
    own[name] = { color = metal.color, bump = 0, metal = metal.metal, gloss = metal.gloss }
  end
  return own
end

---A point in the upper left corner.
---@param along number From the left edge.
---@param down number From the top edge.
---@param near number
---@return art.Vector
local function corner(along, down, near)
  return point(along - 1, 1 - down, near)
end

---Two strands that twist along the top edge, a whole number of times in each cell.
---@param body art.Builder
local function braid(body)
  local pitch = skin.CELL / 4
  for twist = -4, 4 do
    local x = twist * pitch
    local path = {
      point(x - pitch * 0.72, 0.884, -0.012),
      point(x - pitch * 0.36, 0.862, 0.012),
      point(x + pitch * 0.36, 0.946, 0.012),
      point(x + pitch * 0.72, 0.924, -0.012),
    }
    relief.tendril(body, "braid", path, 0.018, 0.018)
  end
end

---The half of a window's bracket that lies along the top edge.
---@param body art.Builder
local function bracket(body)
  body:box("old_bronze", corner(0.22, 0.098, 0.03), size(0.22, 0.098, 0.04), nil, 0.02)
  relief.spike(body, "bronze", corner(0.4, 0.096, 0.06), corner(0.62, 0.096, 0.05), 0.06)
  body:box("gold", corner(0.43, 0.1, 0.06), size(0.02, 0.1, 0.04), nil, 0.014)
  relief.leaf(
    body,
    "gold",
    corner(0.18, 0.12, 0.08),
    corner(0.3, 0.03, 0.09),
    corner(0.42, 0.11, 0.08),
    0.045
  )
  relief.volute(body, "bronze", corner(0.18, 0.2, 0.05), corner(0.355, 0.255, 0.05), 0.062, -20, 1)
end

skin.define("skin_window", 240, function(body)
  relief.moulding(body, relief.square(), {
    { 0, 0 },
    { 0.012, 0.02, "black_iron" },
    { 0.028, 0.034, "bronze" },
    { 0.046, 0.02, "old_bronze" },
    { 0.052, -0.01, "black_iron" },
    { 0.142, -0.01, "black_iron" },
    { 0.158, 0.012, "bronze" },
    { 0.172, 0.002, "old_bronze" },
    { 0.187, -0.02, "hollow" },
  })
  relief.radial(body, 4, function()
    braid(body)
    body:both_sides(function()
      bracket(body)
    end)
    relief.spike(body, "gold", corner(0.17, 0.17, 0.08), corner(0.4, 0.4, 0.06), 0.055)
    body:box("bronze", corner(0.122, 0.122, 0.07), size(0.122, 0.122, 0.05), nil, 0.028)
    icon.place(body, corner(0.122, 0.122, 0.12), 45, 1, function()
      icon.star(body, "gold", 4, 0.17, 0.075)
    end)
    relief.jewel(body, "ruby", "gold", corner(0.122, 0.122, 0.145), 0.056)
  end)
end, { materials = { braid = { color = "#645a52", bump = 0, metal = 0.5, gloss = 0.5 } } })

skin.define("skin_border", 72, function(body)
  relief.moulding(body, relief.square(), {
    { 0, 0 },
    { 0.04, 0.018, "pewter" },
    { 0.11, 0.018, "pewter" },
    { 0.167, -0.02, "dull_pewter" },
  })
  relief.radial(body, 4, function()
    body:both_sides(function()
      relief.spike(body, "pewter", corner(0.1, 0.115, 0.04), corner(0.6, 0.09, 0.03), 0.105)
    end)
    body:box("pewter", corner(0.16, 0.16, 0.09), { 0.16, 0.16, 0.05 }, icon.FACING).taper = 0.3
  end)
end)

---@param id string
---@param face exile.Material
---@param rim string
---@param shade string The material of the rim's inner slope.
local function button(id, face, rim, shade)
  skin.define(id, 96, function(body)
    relief.moulding(body, relief.square(0.2), {
      { 0, 0 },
      { 0.04, 0.01, "hollow" },
      { 0.085, 0.04, rim },
      { 0.13, 0.04, rim },
      { 0.18, 0, shade },
      { 0.215, -0.01, "hollow" },
      { 0.36, 0.05, "face" },
    })
    body:box("face", point(0, 0, 0), size(0.645, 0.645, 0.05))
    relief.radial(body, 4, function()
      local cap = {
        corner(0.02, 0.02, 0.05),
        corner(0.46, 0.1, 0.05),
        corner(0.27, 0.27, 0.05),
        corner(0.1, 0.46, 0.05),
      }
      relief.peak(body, rim, cap, corner(0.17, 0.17, 0.12))
      body:ball(rim, corner(0.175, 0.175, 0.1), 0.075)
    end)
  end, { materials = unstained({ face = face }) })
end

button("skin_button", { color = "#262326", bump = 0, metal = 0.6, gloss = 0.5 }, "bronze", "old_bronze")
button("skin_button_lit", { color = "#541214", bump = 0, metal = 0.5, gloss = 0.6 }, "gold", "bronze")

skin.define("skin_slot", 72, function(body)
  relief.moulding(body, relief.square(), {
    { 0, 0 },
    { 0.035, 0.02, "black_iron" },
    { 0.095, 0.03, "iron" },
    { 0.165, -0.02, "iron" },
    { 0.2, -0.05, "hollow" },
  })
  relief.radial(body, 4, function()
    local gusset = { corner(0.03, 0.03, 0.035), corner(0.36, 0.08, 0.035), corner(0.08, 0.36, 0.035) }
    relief.peak(body, "old_bronze", gusset, corner(0.14, 0.14, 0.06))
  end)
end, { materials = unstained({}) })

---The whole of a title banner, two cells tall.
---@param body art.Builder
local function plaque(body)
  local top = skin.CELL
  local outline = {
    point(-0.84, 0),
    point(-0.46, top),
    point(0.46, top),
    point(0.84, 0),
    point(0.46, -top),
    point(-0.46, -top),
  }
  relief.moulding(body, outline, {
    { 0, 0 },
    { 0.025, 0.01, "hollow" },
    { 0.06, 0.04, "gold" },
    { 0.095, 0.02, "bronze" },
    { 0.135, 0.01, "black_iron" },
    { 0.16, 0.02, "old_bronze" },
    { 0.185, -0.01, "hollow" },
  })
  body:box("field", point(0, 0, -0.03), size(0.46, 0.6, 0.02))
  body:both_sides(function()
    relief.facet(body, "field", point(0.45, 0.6, -0.012), point(0.8, 0, -0.012), point(0.45, -0.6, -0.012))
    for way = -1, 1, 2 do
      relief.leaf(
        body,
        "bronze",
        point(0.66, way * 0.1, 0.05),
        point(0.66, way * 0.46, 0.06),
        point(0.95, way * 0.56, 0.05),
        0.085
      )
      relief.leaf(
        body,
        "gold",
        point(0.7, way * 0.08, 0.08),
        point(0.66, way * 0.48, 0.08),
        point(0.38, way * 0.64, 0.06),
        0.075
      )
    end
    relief.spike(body, "gold", point(0.58, 0, 0.1), point(1, 0, 0.08), 0.2)
    relief.jewel(body, "ruby", "gold", point(0.69, 0, 0.22), 0.095)
  end)
end

skin.define("skin_plaque", 192, function(body)
  -- The middle row is never shown, so the top and the bottom row each come from a banner of their own.
  for way = -1, 1, 2 do
    skin.layer(body)
    icon.place(body, point(0, way * skin.CELL / 2), 0, 1, plaque)
    body:box("hollow", point(0, -way * 0.8), size(1.2, 1, 1)).role = "carve"
  end
end, { materials = unstained({ field = { color = "#1e1416", bump = 0, gloss = 0.1 } }) })
