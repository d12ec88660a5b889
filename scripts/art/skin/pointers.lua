-- The mouse's cursors, each with its tip in the middle of the picture, and the arrow that points at things.

local icon = require("art.icons.icon")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")

local point = icon.point
local size = relief.size

---A barbed head 0.8 long, whose tip is the origin and points up.
---@param body art.Builder
---@param rim string
---@param face string
local function arrowhead(body, rim, face)
  local outline = { point(0, 0), point(0.33, -0.82), point(0, -0.66), point(-0.33, -0.82) }
  relief.moulding(body, outline, { { 0, 0 }, { 0.045, 0.025, rim }, { 0.075, 0.015, rim } })
  local inner = { point(0, -0.16), point(0.24, -0.72), point(0, -0.6), point(-0.24, -0.72) }
  relief.peak(body, face, inner, point(0, -0.52, 0.09))
  relief.spike(body, rim, point(0, -0.58, 0.02), point(0, -1.06, 0.02), 0.1)
end

---@param id string
---@param degrees number How far the tail swings to the right of straight down.
---@param build fun(body: art.Builder)
local function cursor(id, degrees, build)
  -- These metals mirror little, so that the side away from the light stays bright on dark ground.
  local materials = {
    gold = { color = "#f4c468", bump = 0, metal = 0.35, gloss = 1 },
    steel = { color = "#dce2ec", bump = 0, metal = 0.35, gloss = 1 },
    blood = { color = "#f02820", bump = 0, gloss = 1, glow = 0.45 },
    azure = { color = "#58a8ff", bump = 0, gloss = 1, glow = 0.25 },
  }
  skin.define(id, 96, function(body)
    icon.place(body, point(0, 0), -degrees, 1, build)
  end, { outline = true, materials = materials })
end

cursor("skin_cursor", 32, function(body)
  arrowhead(body, "gold", "steel")
  relief.jewel(body, "ruby", "gold", point(0, -0.62, 0.1), 0.07)
end)

cursor("skin_cursor_use", 32, function(body)
  arrowhead(body, "steel", "azure")
  relief.jewel(body, "sapphire", "gold", point(0, -0.62, 0.1), 0.115)
end)

cursor("skin_cursor_attack", 45, function(body)
  local outline =
    { point(0, 0), point(0.16, -0.32), point(0.12, -0.86), point(-0.12, -0.86), point(-0.16, -0.32) }
  relief.moulding(body, outline, { { 0, 0 }, { 0.06, 0.02, "blood" } })
  body:blade("steel", point(0, -0.48, 0.02), size(0.095, 0.38, 0.05))
  body:both_sides(function()
    body:curve("gold", point(0, -0.87, 0.05), point(0.22, -0.93, 0.05), point(0.3, -0.74, 0.05), 0.06, 0.02)
  end)
  body:limb("membrane", point(0, -0.9), point(0, -1.16), 0.055)
  body:ball("gold", point(0, -1.2), 0.08)
  body:ball("ruby", point(0, -0.87, 0.1), 0.06)
end)

skin.define("skin_arrow", 64, function(body)
  icon.place(body, point(0, 0), 90, 1, function()
    local outline = { point(0, 0.95), point(0.78, -0.8), point(0, -0.4), point(-0.78, -0.8) }
    relief.moulding(body, outline, { { 0, 0 }, { 0.09, 0.04, "pewter" }, { 0.16, 0.01, "dull_pewter" } })
    local inner = { point(0, 0.6), point(0.5, -0.5), point(0, -0.26), point(-0.5, -0.5) }
    relief.peak(body, "pewter", inner, point(0, -0.05, 0.16))
    relief.spike(body, "pewter", point(0, -0.25, 0.06), point(0, -0.95, 0.03), 0.17)
  end)
end, { outline = true })
