-- The landmarks and scenery of the lands that grow: the royal garden, the pale orchard and the fungal deep.

local forms = require("art.props.forms")
local pieces = require("art.props.pieces")
local scenery = require("art.kit.scenery")
local set_piece = require("art.props.set_piece")
local stonework = require("art.props.stonework")
local tree_parts = require("art.props.tree_parts")
local vector = require("art.kit.vector")

local add = vector.add
local around = vector.around

---A fluted bowl of water, with its rim at the level of the origin.
---@param body art.Builder
---@param radius number
---@param drop number How far its streams fall.
local function basin(body, radius, drop)
  forms.turned(
    body,
    "limestone",
    { { radius * 0.3, -radius * 0.45 }, { radius * 0.8, -radius * 0.25 }, { radius, 0 } }
  )
  body:ring("limestone", { 0, 0, 0 }, radius, 0.045)
  body:cylinder("clear_water", { 0, 0, 0.01 }, { radius - 0.04, radius - 0.04, 0.01 })
  body:around(5, function()
    body:ball("gilding", { radius + 0.03, 0, -0.02 }, 0.06)
    body:curve(
      "spray",
      { radius + 0.06, 0, 0 },
      { radius + 0.22, 0, 0 },
      { radius + 0.22, 0, -drop },
      0.022,
      0.012
    )
    body:ring("spray", { radius + 0.22, 0, -drop }, 0.06, 0.012)
  end)
end

set_piece.landmark("rose_fountain", 14, function(body, dice)
  local materials = body.model.materials
  materials.clear_water = { color = "#58a8b0", stain = "#2c6c7c", bump = 0.3, gloss = 1, glow = 0.15 }
  materials.spray = { color = "#d0f0f8", stain = "#78b8d0", grain = { 20, 20, 8 }, gloss = 1, glow = 0.35 }
  stonework.ring(body, "limestone", dice, { count = 14, inner = 0.92, outer = 1.1, top = 0.36 })
  body:ring("limestone", { 0, 0, 0.38 }, 1.02, 0.075)
  body:cylinder("clear_water", { 0, 0, 0.14 }, { 0.95, 0.95, 0.14 })
  forms.turned(
    body,
    "limestone",
    { { 0.34, 0.2 }, { 0.16, 0.5 }, { 0.22, 0.7 }, { 0.13, 1.1 }, { 0.17, 1.4 }, { 0.1, 1.8 } }
  )
  body:within({ at = { 0, 0, 1.2 } }, function()
    basin(body, 0.62, 0.9)
  end)
  body:within({ at = { 0, 0, 1.9 }, turn = { 0, 0, 36 } }, function()
    basin(body, 0.33, 0.68)
  end)
  body:within({ at = { 0, 0, 1.92 }, scale = 1.35 }, function()
    forms.mourner(body, "statuary")
    forms.rose(body, dice, { 0.17, 0, 0.7 }, 0.06)
    body:both_sides(function()
      body:within({ at = { -0.08, 0.04, 0.68 }, scale = 0.52 }, function()
        forms.wing(body, "gilding")
      end)
    end)
  end)
  for _, bearing in ipairs({ 35, 80, 130, 215, 275, 305 }) do
    forms.rambler(
      body,
      dice,
      { around(bearing - 25, 1.2, 0.05), around(bearing, 1.15, 0.75), around(bearing + 25, 1, 0.4) },
      6
    )
  end
  forms.rambler(body, dice, { around(80, 1, 0.4), around(85, 0.6, 0.7), around(70, 0.64, 1.25) }, 5)
  forms.rambler(body, dice, { around(100, 0.62, 1.25), around(60, 0.8, 1.3), around(20, 0.64, 1.2) }, 4)
  forms.rambler(body, dice, { around(-90, 0.6, 1.25), around(-80, 0.25, 1.6), around(-50, 0.3, 2.05) }, 4)
end)

set_piece.scenery("rose_arch", function(body, dice)
  body:both_sides(function()
    body:box("limestone", { 0, 0.55, 0.25 }, { 0.15, 0.15, 0.25 }, nil, 0.025)
    body:box("limestone", { 0, 0.55, 0.52 }, { 0.18, 0.18, 0.035 }, nil, 0.015)
    for _, x in ipairs({ -0.1, 0.1 }) do
      body:limb("brass", { x, 0.55, 0.5 }, { x, 0.55, 1.4 }, 0.022)
      body:curve("brass", { x, 0.55, 1.4 }, { x, 0.52, 1.9 }, { x, 0, 2.05 }, 0.022)
    end
    forms.rambler(body, dice, { { 0.2, 0.7, 0.05 }, { 0.15, 0.45, 0.7 }, { 0, 0.58, 1.4 } }, 6)
    forms.rambler(body, dice, { { 0, 0.56, 1.3 }, { 0.05, 0.55, 1.9 }, { 0, 0, 2.05 } }, 7)
  end)
  forms.fallen(body, "rose", dice, 14, 0.7)
end)

set_piece.single("golden_tree", 0, function(body, dice)
  local materials = body.model.materials
  materials.shade = { color = "#50300c", grain = { 13, 13, 13 }, bump = 1.2, rough = 0.09, gloss = 0 }
  materials.leaf = { color = "#d08820", stain = "#98501c", grain = { 3, 3, 3 }, gloss = 0.05, vary = 0.4 }
  materials.sunlit_leaf = { color = "#f4c840", stain = "#d89828", grain = { 3, 3, 3 }, vary = 0.3 }
  local fork = { 0, 0.08, 1.3 }
  tree_parts.buttress(body, "deadwood", dice, 0.16, fork)
  body:curve("deadwood", { 0, 0, 0 }, { 0.08, -0.12, 0.7 }, fork, 0.14, 0.1)
  for clump = 0, 11 do
    local at = around(clump * 137.5, 0.24 * math.sqrt(clump), 2.7 - clump * 0.08)
    body:curve("deadwood", fork, { at[1] * 0.6, at[2] * 0.6, 1.5 }, at, 0.06, 0.02)
    tree_parts.foliage(body, dice, at, { 0.36, 0.36, 0.24 }, 110)
  end
  forms.fallen(body, "leaf", dice, 50, 0.9)
end)

set_piece.scenery("winged_statue", function(body, dice)
  body:box("limestone", { 0, 0, 0.07 }, { 0.36, 0.36, 0.07 }, nil, 0.025)
  body:box("limestone", { 0, 0, 0.32 }, { 0.26, 0.26, 0.2 }, nil, 0.02)
  body:box("limestone", { 0, 0, 0.55 }, { 0.31, 0.31, 0.04 }, nil, 0.02)
  body:within({ at = { 0, 0, 0.58 }, scale = 1.45 }, function()
    forms.mourner(body, "statuary")
    body:both_sides(function()
      body:within({ at = { -0.08, 0.04, 0.66 }, scale = 0.5 }, function()
        forms.wing(body, "statuary")
      end)
    end)
  end)
  scenery.rubble(body, "limestone", dice, { count = 6, inner = 0.42, radius = 0.55, size = 0.08 })
end)

set_piece.single("stone_lantern", 30, function(body, dice)
  body:box("limestone", { 0, 0, 0.06 }, { 0.24, 0.24, 0.06 }, nil, 0.025)
  forms.turned(body, "limestone", { { 0.16, 0.1 }, { 0.08, 0.3 }, { 0.08, 0.62 }, { 0.2, 0.76 } })
  body:box("limestone", { 0, 0, 0.78 }, { 0.2, 0.2, 0.03 }, nil, 0.015)
  body:box("gold_glow", { 0, 0, 0.95 }, { 0.11, 0.11, 0.14 })
  body:box("limestone", { 0, 0, 1.22 }, { 0.24, 0.24, 0.09 }, nil, 0.015).taper = 0.25
  body:ball("limestone", { 0, 0, 1.36 }, { 0.055, 0.055, 0.08 })
  body:around(4, function()
    body:box("limestone", { 0.13, 0.13, 0.96 }, { 0.028, 0.028, 0.17 })
    body:curve("limestone", { 0.1, 0.1, 1.24 }, { 0.24, 0.24, 1.08 }, { 0.29, 0.29, 1.22 }, 0.035, 0.015)
  end)
  pieces.tuft(body, "straw", dice, { 0.2, 0.2, 0 }, 0.25)
end)

---Gives a model the materials of a white tree in flower.
---@param body art.Builder
local function add_blossom_materials(body)
  local materials = body.model.materials
  materials.ghost_wood = {
    color = "#e4e0dc",
    stain = "#8c8894",
    stained = 0.33,
    grain = { 14, 14, 2.5 },
    bump = 0.8,
    blend = 0.04,
  }
  materials.blossom =
    { color = "#f8b4cc", stain = "#d8709c", grain = { 4, 4, 4 }, gloss = 0, glow = 0.12, vary = 0.25 }
  materials.white_blossom = { color = "#fce4ec", gloss = 0, glow = 0.15, vary = 0.15 }
end

---A cloud of petals.
---@param body art.Builder
---@param dice art.Dice
---@param at art.Vector
---@param radius number
---@param petals integer
local function blossom(body, dice, at, radius, petals)
  for _ = 1, petals do
    local offset = vector.times(vector.unit(dice:spread(1, 1, 1)), radius * dice:between(0.3, 1))
    offset[3] = offset[3] * 0.55
    local size = dice:between(0.035, 0.062)
    local material = offset[3] > radius * 0.22 and "white_blossom" or "blossom"
    body:ball(material, add(at, offset), { size, size, size * 0.45 }, dice:tumble(50))
  end
end

set_piece.landmark("pale_tree", 0, function(body, dice)
  add_blossom_materials(body)
  body.model.materials.ghost_fruit = { color = "#d8f4ff", glow = 1 }
  tree_parts.buttress(body, "ghost_wood", dice, 0.28, { 0, 0.1, 1.1 })
  -- Two stems part and cross again, and frame the light between them.
  body:both_sides(function()
    body:curve("ghost_wood", { 0, 0.05, 0.5 }, { 0.1, 0.75, 1.4 }, { 0, -0.1, 2.2 }, 0.2, 0.13)
  end)
  scenery.gem(body, "ghost_fruit", { 0.15, 0, 1.5 }, 0.2)
  for bough = 0, 5 do
    local way = bough == 0 and { 0, 0, 1 } or vector.unit(around(bough * 62 - 6, 1, 0.5 + bough % 2 * 0.3))
    local branch = { from = { 0, 0, 2.15 }, way = way, length = 0.8, radius = 0.11, forks = 2 }
    scenery.branch(body, "ghost_wood", dice, branch, function(tip)
      blossom(body, dice, tip, 0.36, 49)
    end)
  end
  for _, bearing in ipairs({ 40, 75, 105, -45, -80, -110 }) do
    local fruit = around(bearing, dice:between(0.8, 1.2), dice:between(1.6, 2.1))
    body:limb("ghost_wood", { fruit[1], fruit[2], 2.7 }, fruit, 0.007)
    body:ball("ghost_fruit", fruit, { 0.055, 0.055, 0.07 })
  end
  forms.fallen(body, "blossom", dice, 80, 1.2)
end)

set_piece.scenery("blossom_tree", function(body, dice)
  add_blossom_materials(body)
  local fork = { -0.05, 0.08, 1.15 }
  tree_parts.buttress(body, "ghost_wood", dice, 0.12, { 0.1, -0.06, 0.55 })
  body:curve("ghost_wood", { 0.1, -0.06, 0.5 }, { 0.2, -0.15, 0.85 }, fork, 0.1, 0.08)
  for bough = 0, 3 do
    local way = bough == 0 and { 0, 0, 1 } or vector.unit(around(bough * 120, 1, 0.8))
    local branch = { from = fork, way = way, length = 0.52, radius = 0.065, forks = 2 }
    scenery.branch(body, "ghost_wood", dice, branch, function(tip)
      blossom(body, dice, tip, 0.2, 22)
    end)
  end
  forms.fallen(body, "blossom", dice, 30, 0.8)
end)

---Gives a model the materials of the deep's fungi.
---@param body art.Builder
local function add_fungus_materials(body)
  local materials = body.model.materials
  materials.stalk = { color = "#b8b0d8", stain = "#5c5490", grain = { 16, 16, 2 }, bump = 0.8, blend = 0.06 }
  materials.cap = {
    color = "#7848b0",
    stain = "#30246c",
    grain = { 4, 4, 4 },
    bump = 0.5,
    blend = 0.1,
    rough = 0.015,
    gloss = 0.6,
    cracks = 0.4,
  }
  materials.gills = { color = "#70e0ff", stain = "#5880ff", glow = 0.9 }
  materials.warts = { color = "#ffa8f8", stain = "#e060f0", glow = 0.85 }
  materials.mould = { color = "#443c78", stain = "#28204c", bump = 1, blend = 0.08, rough = 0.035, gloss = 0 }
end

---A fungus 1 tall. Its cap tips back from x, so that the gills show.
---@param body art.Builder
---@param dice art.Dice
---@param threads integer How many hang from its rim.
local function fungus(body, dice, threads)
  body:curve("stalk", { 0, 0, 0 }, { 0.08, 0.07, 0.4 }, { -0.02, 0, 0.82 }, 0.085, 0.05)
  body:ball("stalk", { 0, 0, 0.03 }, { 0.12, 0.12, 0.1 })
  body:cylinder("stalk", { 0.035, 0.035, 0.5 }, { 0.115, 0.115, 0.035 }).taper = 0.5
  local cap = { at = { -0.02, 0, 0.8 }, turn = { 5, -16, 0 } }
  body:within(cap, function()
    body:ball("cap", { 0, 0, 0.03 }, { 0.38, 0.38, 0.06 })
    body:ball("cap", { 0, 0, 0.07 }, { 0.26, 0.26, 0.13 })
    body:around(threads > 0 and 36 or 14, function()
      body:curve("gills", { 0.05, 0, -0.1 }, { 0.16, 0, -0.02 }, { 0.36, 0, -0.012 }, 0.008, 0.016)
    end)
    for wart = 1, 22 do
      local distance = 0.072 * math.sqrt(wart)
      local size = dice:between(0.012, 0.028)
      body:ball(
        "warts",
        around(wart * 137.5, distance, 0.205 - 1.3 * distance ^ 2),
        { size, size, size * 0.6 }
      )
    end
  end)
  local cap_axes = vector.turned({ { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } }, cap.turn)
  for thread = 1, threads do
    local top = add(cap.at, vector.along(cap_axes, around(thread * 360 / threads, 0.35, 0)))
    local drop = add(top, { 0, 0, -dice:between(0.08, 0.32) })
    body:limb("gills", top, drop, 0.003)
    body:ball("gills", drop, { 0.009, 0.009, 0.014 })
  end
end

set_piece.landmark("mother_cap", 8, function(body, dice)
  add_fungus_materials(body)
  forms.drifts(body, "mould", dice, 1.1)
  tree_parts.buttress(body, "stalk", dice, 0.3, { 0.1, 0.1, 1.3 })
  body:within({ scale = 3.7 }, function()
    fungus(body, dice, 22)
  end)
  for _, child in ipairs({ { 75, 1.3 }, { -70, 1 }, { -115, 1.6 }, { 30, 0.6 }, { -25, 0.45 }, { 110, 0.7 } }) do
    local lean = around(child[1], 12, 0)
    body:within(
      { at = around(child[1], 0.8, 0), turn = { -lean[2], lean[1], 0 }, scale = child[2] },
      function()
        fungus(body, dice, 0)
      end
    )
  end
end)

set_piece.single("giant_fungus", -12, function(body, dice)
  add_fungus_materials(body)
  forms.drifts(body, "mould", dice, 0.55)
  body:within({ turn = { -6, 0, 0 }, scale = 2.1 }, function()
    fungus(body, dice, 9)
  end)
  body:within({ at = { 0.15, -0.25, 0 }, turn = { 18, 0, 0 }, scale = 1 }, function()
    fungus(body, dice, 0)
  end)
  body:within({ at = { 0.3, 0.25, 0 }, turn = { -14, 10, 0 }, scale = 0.5 }, function()
    fungus(body, dice, 0)
  end)
end)
