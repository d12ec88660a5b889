-- The statues that hold the globes of life and mana, which the interface draws behind them.

local anatomy = require("art.kit.anatomy")
local heads = require("art.skin.heads")
local icon = require("art.icons.icon")
local relief = require("art.skin.relief")
local skin = require("art.skin.skin")
local vector = require("art.kit.vector")

local point = icon.point
local polar = relief.polar
local size = relief.size

local HOLE = 0.55
local RIM = 0.65

---The ring and its plinth. They empty the hole of whatever has been built so far.
---@param body art.Builder
---@param stone string
---@param outwards integer -1 if the edge of the screen is to the left, else 1.
local function mount(body, stone, outwards)
  body:box("stone", point(outwards * 0.1, -0.69, -0.05), size(0.85, 0.06, 0.1), nil, 0.02)
  body:box("stone", point(0, -0.56, -0.1), size(0.66, 0.08, 0.08), nil, 0.02)
  body:box("bronze", point(outwards * 0.1, -0.635, -0.05), size(0.83, 0.014, 0.11), nil, 0.01)
  body:cylinder("hollow", point(0, 0), { HOLE + 0.03, HOLE + 0.03, 1 }, icon.FACING).role = "carve"
  relief.moulding(body, relief.polygon(48, RIM), { { 0, 0.08 }, { RIM - HOLE - 0.01, 0.08, "iron" } })
  relief.hoop(body, "bronze", RIM - 0.008, 0.014, 0.09)
  relief.hoop(body, "gold", HOLE + 0.018, 0.018, 0.09)
  relief.radial(body, 20, function()
    body:ball("bronze", polar(0, 0.607, 0.085), 0.015)
  end)
  body:both_sides(function()
    relief.leaf(
      body,
      "bronze",
      point(0.03, -0.66, 0.12),
      point(0.2, -0.7, 0.13),
      point(0.34, -0.54, 0.12),
      0.04
    )
  end)
  relief.spike(body, "gold", point(0, -0.72, 0.14), point(0, -0.48, 0.14), 0.075)
  relief.jewel(body, stone, "gold", point(0, -0.635, 0.19), 0.036)
end

---Four fingers that reach up from a wrist at the origin.
---@param body art.Builder
---@param flesh string
---@param nail string
---@param girth number
local function hand(body, flesh, nail, girth)
  body:ball(flesh, point(0, 0.04), size(girth * 2.7, 0.065, 0.035))
  for finger = -1.5, 1.5 do
    local reach = 1 - math.abs(finger) * 0.1
    local knuckle = point(finger * girth * 2.2, 0.11 * reach, 0.04)
    local joint = point(finger * girth * 3, 0.18 * reach, 0.04)
    body:limb(flesh, point(finger * girth, 0.02, 0.01), knuckle, girth, girth * 1.05)
    body:limb(flesh, knuckle, joint, girth * 0.95, girth * 0.85)
    local tip = point(finger * girth * 2.8, 0.28 * reach, 0)
    body:curve(nail, joint, point(finger * girth * 3.3, 0.24 * reach, 0.04), tip, girth * 0.8, 0.003)
  end
end

---A bat's wing that arches over the globe.
---@param body art.Builder
local function leathery_wing(body)
  local root, wrist = point(-0.3, 0.55, -0.14), point(-0.02, 0.91, -0.1)
  local tips = { point(0.73, 0.44, -0.1), point(0.48, 0.42, -0.1), point(0.24, 0.52, -0.1), root }
  local bends =
    { point(0.52, 0.95, -0.1), point(0.36, 0.8, -0.1), point(0.18, 0.76, -0.1), point(-0.2, 0.72, -0.12) }
  for finger, tip in ipairs(tips) do
    body:curve("demon", wrist, bends[finger], tip, 0.022, finger == #tips and 0.045 or 0.006)
    for step = 0, finger < #tips and 5 or -1 do
      ---@param rib integer
      ---@param share number
      ---@return art.Vector
      local function on(rib, share)
        return vector.add(relief.along(wrist, bends[rib], tips[rib], share), { -0.005, 0, 0 })
      end
      local near, far = step / 6, (step + 1) / 6
      for rib = finger, finger + 1 do
        local sag = { -0.03, 0, 0 }
        local inner = vector.add(vector.mix(on(finger, near * 0.85), on(finger + 1, near * 0.85), 0.5), sag)
        local outer = vector.add(vector.mix(on(finger, far * 0.85), on(finger + 1, far * 0.85), 0.5), sag)
        relief.facet(body, "membrane", on(rib, near), on(rib, far), outer)
        relief.facet(body, "membrane", on(rib, near), outer, inner)
      end
    end
  end
  body:ball("demon", wrist, 0.036)
  body:curve("bronze", wrist, point(-0.04, 0.98, -0.08), point(-0.14, 0.98, -0.08), 0.024, 0.003)
end

---@param body art.Builder
---@param at art.Vector
---@param turn art.Vector
---@param scale number
local function skull(body, at, turn, scale)
  skin.layer(body)
  body:within({ at = at, turn = turn, scale = scale }, function()
    heads.skull(body, "bone")
  end)
end

skin.define("skin_life_holder", 320, function(body)
  leathery_wing(body)
  body:ball("demon", point(-0.52, 0.36, -0.12), size(0.24, 0.26, 0.14))
  anatomy.muscle(body, "demon", point(-0.66, 0.3, -0.12), point(-0.62, -0.55, -0.12), 0.13)
  mount(body, "ruby", -1)

  local shoulder, elbow, wrist = point(-0.7, 0.3, 0.08), point(-0.79, -0.1, 0.12), point(-0.62, -0.22, 0.2)
  body:ball("demon", shoulder, size(0.125, 0.135, 0.12))
  anatomy.muscled_limb(body, "demon", shoulder, elbow, 0.09)
  body:limb("demon", elbow, wrist, 0.062, 0.045)
  body:limb("bronze", elbow, point(-0.84, -0.3, 0.12), 0.035, 0.004)
  for plate = 2, 0, -1 do
    local at = point(-0.7 - plate * 0.022, 0.36 - plate * 0.07, 0.15 - plate * 0.012)
    body:within({ at = at, turn = { -24, 0, 0 }, scale = 1 - plate * 0.09 }, function()
      body:ball("iron", point(0, 0), size(0.135, 0.085, 0.1))
      body:curve("gold", point(-0.125, -0.02, 0.03), point(0, -0.12, 0.13), point(0.125, -0.02, 0.03), 0.011)
    end)
  end
  body:curve(
    "bronze",
    point(-0.74, 0.38, 0.17),
    point(-0.84, 0.44, 0.2),
    point(-0.84, 0.58, 0.2),
    0.036,
    0.003
  )
  icon.place(body, wrist, 88, 1, function()
    body:ring("gold", point(0, -0.02), 0.052, 0.014)
    hand(body, "demon", "tooth", 0.024)
  end)
  icon.place(body, polar(32, 0.71, 0.12), 218, 0.95, function()
    hand(body, "demon", "tooth", 0.024)
  end)

  local tail =
    { polar(140, 0.68, 0.02), point(0.72, -0.56, 0.1), point(0.72, -0.32, 0.12), point(0.6, -0.2, 0.14) }
  table.insert(tail, point(0.67, -0.04, 0.14))
  relief.tendril(body, "demon", tail, 0.048, 0.014)
  relief.spike(body, "bronze", point(0.66, -0.08, 0.15), point(0.71, 0.14, 0.15), 0.05)

  skin.layer(body)
  body:within({ at = point(-0.47, 0.6, 0.2), turn = { -6, 8, -16 }, scale = 0.185 }, function()
    heads.demon(body, "demon")
    body:both_sides(function()
      heads.horn(body, "bronze", point(0.42, 0.66, 0.2), point(1.75, 1.05, 0.2), point(1.05, 2.02, 0.3), 0.28)
      body:limb("bronze", point(0.16, 0.75, 0.45), point(0.22, 1.25, 0.5), 0.11, 0.015)
    end)
  end)

  skull(body, point(-0.75, -0.43, 0.04), { -14, 0, 14 }, 0.115)
  skull(body, point(-0.76, -0.61, 0.14), { -8, 0, 10 }, 0.11)
  skull(body, point(-0.55, -0.56, 0.2), { 8, 0, -14 }, 0.15)
  skull(body, point(0.5, -0.6, 0.18), { -10, 0, 12 }, 0.115)
end)

---A bird's wing that lies along the top of the globe, from the right.
---@param body art.Builder
local function feathered_wing(body)
  local root, bend, wrist = point(0.42, 0.6, -0.1), point(0.26, 1, -0.1), point(-0.06, 0.92, -0.1)
  local tip_from, tip_via, tip_to = point(0, 0.5, 0), point(-0.7, 0.1, 0), point(-0.74, 0.66, 0)
  for row, reach in ipairs({ 1, 0.6, 0.3 }) do
    for feather = 0, 9 do
      local share = feather / 9
      local lift = { row * 0.035 + feather * 0.004 - 0.06, 0, 0 }
      local from = vector.add(relief.along(root, bend, wrist, 0.2 + share * 0.8), lift)
      local tip = relief.along(tip_from, tip_via, tip_to, share)
      local to = vector.mix(from, { from[1], tip[2], tip[3] }, reach)
      local via = vector.add(vector.mix(from, to, 0.5), point(-0.05 * reach, 0.09 * reach))
      relief.leaf(body, "feather", from, via, to, 0.05 - row * 0.005)
    end
  end
  local lift = { 0.1, 0, 0 }
  body:curve("bronze", vector.add(root, lift), vector.add(bend, lift), vector.add(wrist, lift), 0.036, 0.014)
end

---A pointed cowl about a skull.
---@param body art.Builder
local function hooded_head(body)
  body:ball("robe", point(0, 0), size(0.92, 1.1, 0.9))
  body:limb("robe", point(0, 0.4, 0), point(0, 1.3, 0.3), 0.6, 0.1)
  body:ball("hollow", point(0, -0.15, 0.75), size(0.66, 0.95, 0.9)).role = "carve"
  body:both_sides(function()
    local hem = { point(0, 0.95, 0.8), point(0.5, 0.55, 0.78), point(0.92, -0.4, 0.55), point(0, -1.25, 0.6) }
    relief.tendril(body, "robe", hem, 0.13, 0.15)
    body:curve("robe", point(0.1, 1.15, 0.25), point(1, 0.5, 0.2), point(1.1, -1, 0.1), 0.1, 0.2)
    local trim =
      { point(0, 0.8, 0.92), point(0.42, 0.45, 0.9), point(0.8, -0.4, 0.68), point(0, -1.15, 0.74) }
    relief.tendril(body, "gold", trim, 0.05, 0.05)
  end)
  skin.layer(body)
  icon.place(body, point(0, -0.14, 0.22), 0, 0.62, function()
    heads.skull(body, "marble")
    body:both_sides(function()
      body:ball("soul", point(0.33, -0.02, 0.52), size(0.14, 0.09, 0.1), { -16, 0, 0 })
    end)
  end)
end

---A snake that rears beside the globe's left.
---@param body art.Builder
local function serpent(body)
  local path = {
    point(-0.65, -0.06, 0.16),
    point(-0.76, -0.16, 0.14),
    point(-0.54, -0.34, 0.16),
    point(-0.76, -0.56, 0.16),
    point(-0.56, -0.72, 0.16),
    point(-0.34, -0.58, 0.16),
    point(-0.5, -0.44, 0.13),
    point(-0.58, -0.56, 0.1),
  }
  relief.tendril(
    body,
    "scales",
    { path[1], path[2], path[3], vector.mix(path[3], path[4], 0.5) },
    0.03,
    0.048
  )
  relief.tendril(body, "scales", { vector.mix(path[3], path[4], 0.5), unpack(path, 4) }, 0.048, 0.012)
  icon.place(body, path[1], 50, 1, function()
    body:ball("scales", point(0, 0.03), size(0.052, 0.06, 0.04))
    body:limb("scales", point(0, 0.04), point(0, 0.12), 0.04, 0.02)
    body:both_sides(function()
      body:ball("soul", point(0.026, 0.065, 0.03), size(0.008, 0.016, 0.01), { -20, 0, 0 })
    end)
  end)
end

skin.define("skin_mana_holder", 320, function(body)
  feathered_wing(body)
  body:ball("robe", point(0.56, 0.36, -0.08), size(0.26, 0.2, 0.16), { 25, 0, 0 })
  for fold = 0, 6 do
    local near = 0.02 - fold % 2 * 0.04
    local from, to =
      point(0.6 + fold * 0.025, 0.25, near - 0.05), point(0.42 + fold * 0.06, -0.6, near + 0.05)
    body:curve("robe", from, point(0.68 + fold * 0.018, -0.3, near), to, 0.03, 0.045)
  end
  mount(body, "sapphire", 1)

  local shoulder, elbow, wrist = point(0.7, 0.32, 0.08), point(0.77, 0, 0.12), point(0.62, -0.08, 0.2)
  body:limb("robe", shoulder, elbow, 0.095, 0.07)
  body:limb("robe", elbow, vector.mix(elbow, wrist, 0.6), 0.07, 0.065)
  for fold = 0, 3 do
    local from = point(0.65 + fold * 0.045, -0.08 + fold * 0.02, 0.19 - fold * 0.02)
    body:curve(
      "robe",
      from,
      point(0.65 + fold * 0.05, -0.3, 0.16),
      point(0.69 + fold * 0.02, -0.52 + fold * 0.03, 0.14),
      0.036,
      0.014
    )
  end
  body:curve("gold", point(0.65, 0, 0.24), point(0.6, -0.2, 0.25), point(0.685, -0.53, 0.16), 0.014, 0.009)
  for feather = 0, 4 do
    local from = point(0.56 + feather * 0.035, 0.4 + feather * 0.025, 0.22 - feather * 0.01)
    local to = point(0.62 + feather * 0.06, 0.12 + feather * 0.03, 0.22 - feather * 0.01)
    relief.leaf(body, "bronze", from, vector.add(vector.mix(from, to, 0.4), point(0.06, 0.04)), to, 0.042)
  end
  icon.place(body, wrist, -78, 0.85, function()
    hand(body, "marble", "marble", 0.018)
  end)
  serpent(body)

  skin.layer(body)
  body:within({ at = point(0.51, 0.64, 0.16), turn = { -8, 6, 14 }, scale = 0.19 }, function()
    hooded_head(body)
    relief.hoop(body, "gold", 1.42, 0.06, -0.4, -110, 150)
    for ray = -3, 3 do
      relief.spike(
        body,
        "bronze",
        polar(ray * 28, 1.15, -0.35),
        polar(ray * 28, 1.88 - ray % 2 * 0.15, -0.35),
        0.11
      )
    end
  end)
  relief.jewel(body, "sapphire", "gold", point(0.52, 0.4, 0.3), 0.034)
end)
