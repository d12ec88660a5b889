-- Skulls, ribs, muscles and claws that several creatures and props share. Each faces along x from the origin.

local vector = require("art.kit.vector")

local anatomy = {}

---A long, horned skull without its jaw, about 0.45 from end to end.
---@param body art.Builder
---@param bone string
---@param eye? string
function anatomy.beast_skull(body, bone, eye)
  body:ball(bone, { 0, 0, 0 }, { 0.13, 0.105, 0.09 })
  body:limb(bone, { 0.06, 0, 0 }, { 0.29, 0, -0.025 }, 0.07, 0.038)
  body:both_sides(function()
    body:ball("hollow", { 0.1, 0.072, 0.028 }, { 0.05, 0.042, 0.04 }).role = "carve"
    body:ball("hollow", { 0.28, 0.018, 0.012 }, { 0.045, 0.012, 0.022 }).role = "carve"
  end)
  body:both_sides(function()
    body:curve(bone, { 0.16, 0.025, 0.045 }, { 0.1, 0.06, 0.095 }, { 0.03, 0.1, 0.055 }, 0.016, 0.022)
    body:curve(bone, { -0.03, 0.08, -0.03 }, { 0.06, 0.15, -0.04 }, { 0.18, 0.05, -0.03 }, 0.02, 0.015)
    body:curve(bone, { -0.04, 0.07, 0.05 }, { -0.1, 0.17, 0.09 }, { -0.22, 0.13, 0.2 }, 0.034, 0.004)
    for tooth = 0, 2 do
      local x, y = 0.285 - tooth * 0.055, 0.028 + tooth * 0.01
      body:limb(bone, { x, y, -0.04 }, { x, y, -0.12 + tooth * 0.018 }, 0.014, 0.003)
    end
    if eye then
      body:ball("hollow", { 0.11, 0.066, 0.03 }, { 0.056, 0.044, 0.042 }).role = "coat"
      body:ball(eye, { 0.102, 0.066, 0.03 }, 0.027)
    end
  end)
end

---The jaw of `beast_skull`, which hinges at (0, 0, -0.06).
---@param body art.Builder
---@param bone string
function anatomy.beast_jaw(body, bone)
  body:both_sides(function()
    body:limb(bone, { -0.02, 0.07, -0.07 }, { 0.25, 0.018, -0.15 }, 0.03, 0.017)
    body:limb(bone, { 0.16, 0.036, -0.125 }, { 0.175, 0.04, -0.075 }, 0.011, 0.003)
    body:limb(bone, { 0.24, 0.02, -0.15 }, { 0.26, 0.022, -0.09 }, 0.012, 0.003)
  end)
end

---A human skull of radius 0.11.
---@param body art.Builder
---@param bone string
---@param eye? string
function anatomy.skull(body, bone, eye)
  body:ball(bone, { 0, 0, 0.02 }, { 0.115, 0.092, 0.095 })
  body:box(bone, { 0.06, 0, -0.072 }, { 0.044, 0.04, 0.056 }, nil, 0.02).taper = 1.3
  body:ball("hollow", { 0.115, 0, -0.032 }, { 0.03, 0.011, 0.02 }).role = "coat"
  body:box("hollow", { 0.09, 0, -0.086 }, { 0.05, 0.07, 0.013 }).role = "coat"
  body:both_sides(function()
    body:ball("hollow", { 0.1, 0.043, 0.006 }, { 0.04, 0.035, 0.026 }, { 20, 0, 0 }).role = "carve"
    body:ball("hollow", { 0.06, 0.075, -0.07 }, { 0.03, 0.03, 0.026 }).role = "carve"
  end)
  body:both_sides(function()
    body:limb(bone, { 0.108, 0.012, 0.022 }, { 0.07, 0.072, 0.048 }, 0.013, 0.015)
    body:limb(bone, { 0.092, 0.04, -0.036 }, { 0.045, 0.08, -0.018 }, 0.012, 0.016)
    for _, y in ipairs({ 0.011, 0.032 }) do
      body:limb(bone, { 0.108 - y * 0.2, y, -0.066 }, { 0.108 - y * 0.2, y, -0.09 }, 0.008, 0.005)
    end
    if eye then
      -- A dark rim keeps a pale eye apart from pale bone.
      body:ball("hollow", { 0.095, 0.043, 0.003 }, { 0.036, 0.036, 0.03 }).role = "coat"
      body:ball(eye, { 0.088, 0.041, 0.005 }, { 0.019, 0.022, 0.019 })
    end
  end)
end

---A spindle of flesh, which melts into its neighbours if the material blends.
---@param body art.Builder
---@param flesh string
---@param from art.Vector
---@param to art.Vector
---@param radius number
function anatomy.muscle(body, flesh, from, to, radius)
  local size = { radius, radius, vector.distance(from, to) / 2 }
  body:ball(flesh, vector.mix(from, to, 0.5), size, vector.aim(from, to))
end

---A narrow core with a muscle either side of it, both swelling nearer to `from`.
---@param body art.Builder
---@param flesh string
---@param from art.Vector
---@param to art.Vector
---@param girth number
function anatomy.muscled_limb(body, flesh, from, to, girth)
  local length = vector.distance(from, to)
  body:limb(flesh, from, to, girth * 0.66, girth * 0.52)
  body:within({ at = from, turn = vector.aim(from, to) }, function()
    body:ball(
      flesh,
      { girth * 0.34, girth * 0.12, length * 0.46 },
      { girth * 0.7, girth * 0.78, length * 0.4 }
    )
    body:ball(
      flesh,
      { -girth * 0.36, -girth * 0.1, length * 0.33 },
      { girth * 0.72, girth * 0.8, length * 0.42 }
    )
  end)
end

---A shaft with a knuckle at each end.
---@param body art.Builder
---@param bone string
---@param from art.Vector
---@param to art.Vector
---@param radius number
function anatomy.long_bone(body, bone, from, to, radius)
  body:limb(bone, from, to, radius)
  body:limb(bone, from, vector.mix(from, to, 0.25), radius * 1.7, radius * 0.9)
  body:limb(bone, to, vector.mix(from, to, 0.8), radius * 1.55, radius * 0.9)
end

---An upright rib cage about the origin, 0.4 wide and 0.4 tall.
---@param body art.Builder
---@param bone string
function anatomy.rib_cage(body, bone)
  body:limb(bone, { 0.15, 0, 0.13 }, { 0.16, 0, -0.04 }, 0.028, 0.016)
  body:curve(bone, { -0.07, 0, 0.26 }, { -0.17, 0, 0.05 }, { -0.05, 0, -0.36 }, 0.032)
  body:both_sides(function()
    body:limb(bone, { 0.13, 0.02, 0.15 }, { 0, 0.22, 0.19 }, 0.02)
    body:ball(bone, { -0.11, 0.11, 0.1 }, { 0.025, 0.07, 0.09 }, { 0, 0, -25 })
    for rib, width in ipairs({ 0.3, 0.36, 0.36, 0.3 }) do
      local z = 0.21 - rib * 0.08
      body:curve(
        bone,
        { -0.11, 0, z + 0.03 },
        { 0.03, width, z },
        { 0.15, rib * 0.012, z - 0.03 },
        0.022,
        0.018
      )
    end
  end)
end

---Three hooked claws that reach forward and down from a point.
---@param body art.Builder
---@param material string
---@param at art.Vector
---@param length number
---@param droop number How far the tips hang, as a share of the length.
function anatomy.claws(body, material, at, length, droop)
  body:within({ at = at, scale = length }, function()
    for claw = -1, 1 do
      body:curve(
        material,
        { 0, claw * 0.25, 0 },
        { 0.7, claw * 0.4, 0.1 },
        { 1, claw * 0.45, -droop },
        0.17,
        0.03
      )
    end
  end)
end

---Torn strips that hang from a level circle about the origin.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param radius number
---@param length number
function anatomy.tatters(body, material, dice, radius, length)
  body:around(10, function()
    local half = length * dice:between(0.35, 0.55)
    local at = { radius + half * 0.2, 0, -half }
    body:box(material, at, { 0.006, radius * 0.16, half }, { 0, -12, dice:between(-15, 15) }).taper = 2.2
  end)
end

---A ruff of pointed tufts or feathers that hang from a level circle about the origin.
---@param body art.Builder
---@param material string
---@param dice art.Dice
---@param radius number
---@param length number
function anatomy.ruff(body, material, dice, radius, length)
  body:around(math.floor(7 + radius * 20), function()
    local half = length * dice:between(0.4, 0.6)
    local turn = { dice:between(-10, 10), dice:between(138, 156), 0 }
    body:blade(material, { radius + half * 0.45, 0, -half * 0.8 }, { 0.022, 0.075, half }, turn)
  end)
end

return anatomy
