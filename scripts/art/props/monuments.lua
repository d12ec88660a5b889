-- The landmarks of the canyon, the swamp, the forest, the mine and the ruins.

local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local stonework = require("art.props.stonework")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

---A sword that stands 1 tall with its point in the ground, and its flat towards x.
---@param body art.Builder
---@param dice art.Dice
---@param hilt string
local function sword(body, dice, hilt)
  body:box("edge", { 0, 0, 0.35 }, { 0.005, 0.046, 0.39 }).taper = 1.25
  body:box("old_steel", { 0, 0, 0.35 }, { 0.011, 0.033, 0.39 }, nil, 0.008).taper = 1.25
  body:box(hilt, { 0, 0, 0.745 }, { 0.022, 0.04, 0.03 }, nil, 0.01)
  local droop = dice:between(-0.06, 0.03)
  body:both_sides(function()
    local tip = { 0, 0.16, 0.745 + droop }
    body:curve(hilt, { 0, 0.02, 0.745 }, { 0, 0.11, 0.765 }, tip, 0.021, 0.011)
    body:ball(hilt, tip, 0.02)
  end)
  for turn = 0, 6 do
    body:ball("leather", { 0, 0, 0.785 + turn * 0.024 }, { 0.019, 0.021, 0.018 })
  end
  body:ball(hilt, { 0, 0, 0.965 }, { 0.022, 0.036, 0.036 })
end

set_piece.landmark("sword_grave", 14, function(body, dice)
  body.model.materials.old_steel = {
    color = "#98a0ac",
    stain = "#7c4828",
    stained = 0.4,
    grain = { 7, 7, 2.5 },
    bump = 0.2,
    cracks = 0.3,
    gloss = 0.8,
    metal = 0.5,
    vary = 0.25,
  }
  body:slab("rubble", { 0, 0, 0.25 }, { 0.8, 0.85, 0.35 }).taper = 0.55
  scenery.rubble(body, "rubble", dice, { count = 12, inner = 0.25, radius = 0.55, size = 0.28, height = 0.4 })
  scenery.rubble(body, "rubble", dice, { count = 26, inner = 0.65, radius = 1.05, size = 0.26 })
  body:within({ turn = { 3, 0, 0 }, scale = 3.9 }, function()
    sword(body, dice, "gilding")
    body:ball("ember_glow", { 0.02, 0, 0.745 }, { 0.01, 0.016, 0.02 })
    for sign = 1, 5 do
      scenery.rune(body, "ember_glow", sign, { at = { 0.014, 0, 0.72 - sign * 0.075 }, scale = 0.024 })
    end
  end)
  body:within({ at = { 0.04, -0.52, 2.9 } }, function()
    pieces.hanging(body, "drapery", dice, 0.17, 1.15)
  end)
  -- Each is a bearing, a distance, a height and a lean.
  for index, place in ipairs({
    { 105, 0.45, 2.9, 19 },
    { -110, 0.5, 2.6, 24 },
    { 170, 0.5, 2.3, 14 },
    { 60, 0.7, 1.9, 24 },
    { -55, 0.7, 1.7, 16 },
    { 100, 0.85, 1.5, 30 },
    { -95, 0.9, 1.3, 32 },
    { 12, 0.8, 1.2, 12 },
  }) do
    local outward = around(place[1], place[4], 0)
    local turn = { -outward[2], outward[1], dice:between(-20, 20) }
    body:within({ at = around(place[1], place[2], 0.05), turn = turn, scale = place[3] }, function()
      sword(body, dice, index % 3 == 0 and "iron" or "bronze")
    end)
  end
  for skull = 1, 5 do
    local at = around(skull * 34 - 100, 1.02, 0.16 + skull % 2 * 0.12)
    pieces.skull(body, { at = at, turn = add(dice:spread(20, 10, 35), { 0, -20, 0 }), scale = 1.2 })
  end
end)

---A square tiled roof whose corners turn up, with its eaves at the level of the origin.
---@param body art.Builder
---@param dice art.Dice
---@param width number Half of it.
---@param height number
local function swept_roof(body, dice, width, height)
  local ridges = math.floor(width / 0.11)
  body:box("timber", { 0, 0, height * 0.3 }, { width * 0.8, width * 0.8, height * 0.36 }).taper = 0.2
  body:around(4, function()
    for ridge = -ridges, ridges do
      local across = ridge / ridges
      local top = { width * 0.2, across * width * 0.2, height }
      local waist = { width * 0.55, across * width * 0.55, height * 0.1 }
      local eave = { width + dice:between(-0.03, 0.02), across * width, 0.16 * math.abs(across) ^ 3 }
      body:curve("roof_tile", top, waist, eave, 0.04, 0.058)
    end
    local corner = { width * 1.02, width * 1.02, 0.2 }
    body:curve(
      "brass",
      corner,
      add(corner, { 0.12, 0.12, 0.06 }),
      add(corner, { 0.04, 0.04, 0.3 }),
      0.06,
      0.012
    )
    for _ = 1, 6 do
      local top = { width * 0.97, dice:between(-width, width), 0.02 }
      body:limb("greenery", top, add(top, { 0, 0, -dice:between(0.15, 0.55) }), 0.024, 0.005)
    end
  end)
end

set_piece.landmark("drowned_shrine", 24, function(body, dice)
  body.model.materials.roof_tile = {
    color = "#98563c",
    stain = "#44582c",
    stained = 0.48,
    grain = { 3, 3, 3 },
    bump = 0.5,
    cracks = 0.5,
    vary = 0.3,
  }
  body:cylinder("pond", { 0, 0, 0 }, { 1.15, 1.15, 0.015 })
  body:within({ at = { 0, 0.08, -0.05 }, turn = { 6, -4, 0 } }, function()
    body:box("mossy_stone", { 0, 0, 0.05 }, { 0.76, 0.76, 0.14 }, nil, 0.04)
    body:box("mossy_stone", { 0, 0, 0.26 }, { 0.62, 0.62, 0.1 }, nil, 0.04)
    body:box("mossy_stone", { -0.42, 0, 1 }, { 0.07, 0.48, 0.7 })
    body:around(4, function()
      body:limb("mossy_stone", { 0.48, 0.48, 0.3 }, { 0.46, 0.46, 1.85 }, 0.1, 0.085)
      body:box("timber", { 0.48, 0, 1.75 }, { 0.06, 0.62, 0.06 })
    end)
    body:within({ at = { 0.2, 0, 0.35 }, scale = 1.1 }, function()
      forms.mourner(body, "statuary")
      body:ball("green_glow", { 0.2, 0, 0.66 }, 0.085)
      body:ring("green_glow", { -0.1, 0, 0.85 }, 0.22, 0.015, { 0, 90, 0 })
    end)
    body:within({ at = { 0, 0, 1.85 } }, function()
      swept_roof(body, dice, 0.76, 0.55)
    end)
    body:box("mossy_stone", { 0, 0, 2.45 }, { 0.28, 0.28, 0.3 })
    body:within({ at = { 0, 0, 2.75 } }, function()
      swept_roof(body, dice, 0.48, 0.42)
      forms.turned(body, "brass", { { 0.12, 0.4 }, { 0.05, 0.52 }, { 0.1, 0.6 }, { 0.01, 0.9 } })
    end)
    body:both_sides(function()
      pieces.lantern(body, "green_glow", { 0.76, 0.72, 1.95 })
    end)
  end)
  for _ = 1, 6 do
    local foot = around(dice:between(-130, -50), 1.1, -0.03)
    body:curve(
      "swamp_wood",
      { dice:between(-0.3, 0.4), -0.62, 1.75 },
      add(dice:spread(0.4, 0.15, 0), { 0, -0.55, 0.5 }),
      foot,
      0.04,
      0.06
    )
  end
  body:around(13, function(index)
    body:ball("moss", { 1.12, 0, 0 }, { 0.12, dice:between(0.15, 0.3), 0.07 })
    body:cylinder("greenery", { dice:between(0.88, 1), 0.2, 0.02 }, { 0.09, 0.09, 0.006 })
    if index % 4 == 2 then
      pieces.tuft(body, "greenery", dice, { 1.05, 0, 0 }, 0.55)
    end
  end)
end)

set_piece.landmark("weeping_tree", 10, function(body, dice)
  local materials = body.model.materials
  materials.pale_wood =
    { color = "#988880", stain = "#442828", grain = { 13, 13, 1.6 }, bump = 1, blend = 0.07, rough = 0.02 }
  materials.leaf = { color = "#942428", stain = "#481018", grain = { 2, 2, 2 }, gloss = 0.1, vary = 0.5 }
  tree_parts.buttress(body, "pale_wood", dice, 0.31, { -0.1, 0, 2 })
  body:limb("pale_wood", { 0, 0, 0.2 }, { 0.05, 0, 1.9 }, 0.42, 0.35)
  body:limb("pale_wood", { 0.38, 0, 1.62 }, { 0.48, 0, 1.3 }, 0.04, 0.065)
  body:ball("hollow", { 0.44, 0, 0.9 }, { 0.2, 0.12, 0.22 }).role = "carve"
  body:both_sides(function()
    body:ball("hollow", { 0.37, 0.19, 1.5 }, { 0.2, 0.135, 0.125 }, { -22, 0, 0 }).role = "carve"
    body:limb("pale_wood", { 0.37, 0.06, 1.76 }, { 0.26, 0.34, 1.62 }, 0.055)
    body:ball("red_glow", { 0.25, 0.16, 1.45 }, 0.055)
    body:curve("blood", { 0.34, 0.2, 1.36 }, { 0.37, 0.27, 1 }, { 0.44, 0.2, 0.7 }, 0.04, 0.025)
    body:curve("blood", { 0.44, 0.2, 0.7 }, { 0.5, 0.2, 0.1 }, { 0.75, 0.12, 0 }, 0.03, 0.05)
  end)
  body:ball("blood", { 0.8, 0, 0 }, { 0.32, 0.45, 0.025 })
  for bough = 1, 11 do
    local bearing = bough * 137.5
    local reach = bough > 8 and 0.55 or dice:between(1.05, 1.3)
    local top = bough > 8 and 3.55 or dice:between(2.9, 3.25)
    local path =
      { around(bearing, 0.15, 1.9), around(bearing, reach * 0.4, top + 0.1), around(bearing, reach, top) }
    body:curve("pale_wood", path[1], path[2], path[3], 0.15, 0.025)
    -- The strands in front are short, so that the face shows.
    local length = math.cos(math.rad(bearing)) > 0.6 and 0.65 or bough > 8 and 0.9 or 1.9
    for _ = 1, 9 do
      local from = pieces.along(path, dice:between(0.6, 1))
      local out = add(from, add(around(bearing, 0.15, 0.2), dice:spread(0.3, 0.3, 0)))
      local strand = { from, out, add(out, { 0, 0, -length * dice:between(0.6, 1) }) }
      for leaf = 1, 17 do
        local at = add(pieces.along(strand, (leaf / 17) ^ 0.75), dice:spread(0.035, 0.035, 0))
        body:ball("leaf", at, { 0.016, 0.042, 0.085 }, dice:tumble(leaf < 5 and 80 or 22))
      end
    end
  end
  forms.fallen(body, "leaf", dice, 50, 1.2)
end)

set_piece.landmark("great_winch", 28, function(body, dice)
  local axle = { 0, 0, 2.65 }
  body:cylinder("hollow", { 0.2, 0, 0.02 }, { 0.7, 0.7, 0.03 })
  body:within({ at = { 0.2, 0, 0 } }, function()
    stonework.ring(body, "stone", dice, { count = 13, inner = 0.6, outer = 0.84, top = 0.24 })
  end)
  for _, x in ipairs({ -0.3, 0.3 }) do
    body:both_sides(function()
      forms.beam(body, "timber", { x * 1.7, 0.92, 0 }, { x * 0.8, 0.1, 2.7 }, 0.085)
      body:box("stone", { x * 1.7, 0.92, 0.1 }, { 0.19, 0.19, 0.14 }, nil, 0.03)
      forms.beam(body, "black_iron", { x * 1.42, 0.665, 0.84 }, { x * 1.38, 0.625, 0.97 }, 0.1)
    end)
    forms.beam(body, "planks", { x * 1.3, -0.7, 1.62 }, { x * 1.3, 0.7, 1.62 }, 0.07)
    body:box("black_iron", { x * 0.8, 0, 2.65 }, { 0.1, 0.2, 0.15 }, nil, 0.03)
  end
  body:within({ at = axle, turn = { 0, 90, 0 } }, function()
    body:cylinder("bronze", { 0, 0, 0 }, { 0.09, 0.09, 0.42 })
    body:ring("black_iron", { 0, 0, 0.06 }, 0.88, 0.035)
    body:ring("bronze", { 0, 0, 0.04 }, 0.4, 0.035)
    body:around(20, function(index)
      body:box("planks", { 0.8, 0, 0 }, { 0.085, 0.135, 0.07 }, nil, 0.012)
      body:box("black_iron", { 0.94, 0, 0 }, { 0.07, 0.05, 0.05 }, nil, 0.012)
      if index % 2 == 0 then
        body:box("timber", { 0.42, 0, 0 }, { 0.36, 0.04, 0.04 })
        body:ball("steel", { 0.78, 0, 0.07 }, 0.028)
      end
    end)
  end)
  forms.chain(body, "iron", { { 0, -0.95, 2.6 }, { 0, -1.02, 1.5 }, { 0, -1.08, 0.3 } }, 16)
  forms.chain(body, "iron", { { 0.4, 0, 2.6 }, { 0.5, 0, 2 }, { 0.5, 0, 1.4 } }, 8)
  body:within({ at = { 0.5, 0, 0.55 }, turn = { 6, 0, 0 } }, function()
    forms.turned(body, "planks", { { 0.24, 0 }, { 0.33, 0.42 } })
    body:ring("black_iron", { 0, 0, 0.08 }, 0.26, 0.025)
    body:ring("black_iron", { 0, 0, 0.41 }, 0.33, 0.03)
    body:both_sides(function()
      body:curve("black_iron", { 0, 0.33, 0.4 }, { 0, 0.33, 0.85 }, { 0, 0, 0.87 }, 0.022)
    end)
    scenery.rubble(body, "dark_stone", dice, { count = 9, radius = 0.22, size = 0.12, height = 0.42 })
    pieces.crystals(body, "cyan_glow", dice, { at = { 0.05, 0, 0.42 }, scale = 0.36 })
  end)
  body:both_sides(function()
    body:within({ at = { 0.46, 0.68, 1.56 }, scale = 1.3 }, function()
      pieces.lantern(body, "ember_glow", { 0, 0, 0 })
    end)
  end)
  scenery.rubble(body, "rubble", dice, { count = 16, inner = 0.95, radius = 1.15, size = 0.15 })
end)

set_piece.landmark("fallen_bell", 16, function(body, dice)
  body.model.materials.bell_metal = {
    color = "#9c7848",
    stain = "#40584c",
    stained = 0.42,
    grain = { 4, 4, 1.5 },
    bump = 0.15,
    cracks = 0.35,
    gloss = 0.8,
    metal = 0.8,
  }
  body:within({ at = { 0.2, 0.05, 0.22 }, turn = { 17, -14, 0 } }, function()
    forms.turned(
      body,
      "bell_metal",
      { { 0.92, 0 }, { 0.78, 0.18 }, { 0.66, 0.45 }, { 0.58, 0.85 }, { 0.53, 1.4 } }
    )
    body:ball("bell_metal", { 0, 0, 1.4 }, { 0.53, 0.53, 0.36 })
    for _, band in ipairs({
      { 0.91, 0.02, 0.06 },
      { 0.67, 0.44, 0.025 },
      { 0.57, 0.95, 0.025 },
      { 0.54, 1.36, 0.03 },
    }) do
      body:ring("bronze", { 0, 0, band[2] }, band[1], band[3])
    end
    local notch = body:box("hollow", { 0.8, -0.3, 0.16 }, { 0.3, 0.22, 0.26 }, { 0, 0, -20 })
    notch.taper = 0.1
    notch.role = "carve"
    local crack = { { 0.7, -0.27, 0.25 }, { 0.62, -0.2, 0.52 }, { 0.53, -0.3, 0.7 }, { 0.56, -0.14, 0.92 } }
    forms.zigzag(body, "purple_glow", crack, 0.04)
    body:around(11, function(sign)
      scenery.rune(body, "purple_glow", sign, { at = { 0.555, 0, 1.15 }, turn = { 0, -5, 0 }, scale = 0.11 })
      body:ball("bronze", { 0.755, 0, 0.25 }, 0.04)
    end)
    body:ring("bronze", { 0, 0, 1.86 }, 0.19, 0.065, { 0, 90, 0 })
    forms.beam(body, "timber", { 0, -0.6, 2.02 }, { 0, 0.45, 1.95 }, 0.09)
  end)
  body:within({ at = { -0.55, 0.72, 0 } }, function()
    stonework.pier(body, "dark_stone", dice, { courses = 8, width = 0.2 })
  end)
  body:within({ at = { -0.55, 0, 2.7 } }, function()
    stonework.haunch(body, "dark_stone", dice, 0.72, 5)
  end)
  body:within({ at = { -0.55, -0.8, 0 } }, function()
    stonework.pier(body, "dark_stone", dice, { courses = 4, width = 0.2 })
  end)
  forms.chain(body, "iron", { { -0.5, 0.05, 3.35 }, { -0.5, 0.05, 2.9 }, { -0.45, 0, 2.55 } }, 6)
  scenery.rubble(body, "dark_stone", dice, { count = 30, inner = 0.7, radius = 1.15, size = 0.22 })
  body:box("dark_stone", { 0.55, 0.7, 0.16 }, { 0.26, 0.2, 0.2 }, { 10, 8, 30 }, 0.03)
end)
