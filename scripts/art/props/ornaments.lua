-- What stands behind a unique item's model. Each is drawn upright within 1 of the origin, as an icon is, in the
-- materials `light` and `trim`.

local Dice = require("art.kit.dice")
local icon = require("art.icons.icon")

local point, polar, place = icon.point, icon.polar, icon.place
local ORIGIN = { 0, 0, 0 }

---Calls `build` so many times, turned evenly about the middle.
---@param body art.Builder
---@param count integer
---@param build fun(index: integer)
local function radial(body, count, build)
  for index = 1, count do
    place(body, ORIGIN, (index - 0.5) * 360 / count, 1, function()
      build(index)
    end)
  end
end

---@type table<string, fun(body: art.Builder)>
return {
  bolts = function(body)
    radial(body, 4, function()
      local bends = { point(0, 0.3), point(0.2, 0.62), point(-0.08, 0.7), point(0.1, 1.15) }
      for bend = 2, #bends do
        body:limb("light", bends[bend - 1], bends[bend], 0.08 - bend * 0.012, 0.08 - bend * 0.018)
      end
    end)
  end,
  crescent = function(body)
    for way = -1, 1, 2 do
      body:curve(
        "light",
        polar(-45, 0.82),
        polar(-45 + way * 52, 1.36),
        polar(-45 + way * 118, 0.84),
        0.15,
        0.01
      )
    end
  end,
  crystals = function(body)
    radial(body, 9, function(index)
      body:blade("light", point(0, 0.66), { 0.08, 0.11, 0.22 + index % 3 * 0.09 })
    end)
  end,
  drops = function(body)
    for index, at in ipairs({ { -0.75, 0.5 }, { -0.4, 0.75 }, { 0.8, -0.1 }, { 0.5, -0.7 }, { -0.85, -0.15 } }) do
      local radius = 0.1 + index % 2 * 0.04
      body:limb("light", point(at[1], at[2]), point(at[1], at[2] + 2.4 * radius), radius, 0.005)
    end
  end,
  flames = function(body)
    for tongue = -2, 2 do
      local x, top = tongue * 0.36, 1.05 - math.abs(tongue) * 0.22
      body:curve("light", point(x * 0.7, -0.2), point(x * 1.4 - 0.15, 0.3), point(x * 1.15, top), 0.17, 0.005)
    end
  end,
  horns = function(body)
    body:both_sides(function()
      body:curve("trim", point(0.3, 0.25), point(1.3, 0.2), point(0.72, 1.05), 0.19, 0.01)
    end)
  end,
  knives = function(body)
    radial(body, 8, function()
      body:blade("light", point(0, 0.84), { 0.03, 0.07, 0.24 })
      body:limb("trim", point(-0.1, 0.6), point(0.1, 0.6), 0.035)
    end)
  end,
  rays = function(body)
    radial(body, 14, function(index)
      body:limb("light", point(0, 0.45), point(0, 0.92 + index % 2 * 0.2), 0.06, 0.005)
    end)
  end,
  rings = function(body)
    body:ring("light", ORIGIN, 0.88, 0.04, icon.FACING)
    body:ring("trim", ORIGIN, 0.68, 0.03, icon.FACING)
    radial(body, 4, function()
      body:ball("light", point(0, 0.88), 0.1)
    end)
  end,
  stones = function(body)
    local dice = Dice.new(4)
    radial(body, 7, function()
      local at = point(0, dice:between(0.78, 0.95))
      body:slab("rubble", at, dice:between(0.1, 0.16), dice:tumble(60))
      body:limb("light", point(0, 0.35), at, 0.01, 0.05)
    end)
  end,
  thorns = function(body)
    body:ring("light", ORIGIN, 0.8, 0.05, icon.FACING)
    radial(body, 12, function(index)
      body:limb("trim", point(0, 0.8), point(0.14, index % 2 == 0 and 1.08 or 0.55), 0.07, 0.005)
    end)
  end,
  web = function(body)
    radial(body, 7, function()
      body:limb("light", ORIGIN, point(0, 1.05), 0.02)
      for _, distance in ipairs({ 0.55, 0.9 }) do
        body:curve("light", point(0, distance), polar(25.7, distance * 0.72), polar(51.4, distance), 0.018)
      end
    end)
  end,
  wings = function(body)
    body:both_sides(function()
      for feather = 0, 3 do
        local tip = point(1.1 - feather * 0.07, 0.85 - feather * 0.36)
        body:curve(
          feather % 2 == 0 and "light" or "trim",
          point(0.15, 0),
          point(0.6, 0.5 - feather * 0.2),
          tip,
          0.13,
          0.02
        )
      end
    end)
  end,
  wisps = function(body)
    radial(body, 3, function()
      body:ball("light", point(0, 0.85), 0.13)
      body:curve("light", point(0, 0.85), point(0.62, 0.95), point(0.8, 0.15), 0.1, 0.005)
    end)
  end,
}
