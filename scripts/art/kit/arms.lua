-- Weapons and armour that are both carried and dropped. Weapons point up from a grip at the origin.

local vector = require("art.kit.vector")

local arms = {}

---@param body art.Builder
function arms.sword(body)
  body:blade("edge", { 0, 0, 0.58 }, { 0.058, 0.02, 0.49 })
  body:box("steel", { 0, 0, 0.42 }, { 0.012, 0.03, 0.32 }).role = "coat"
  arms.hilt(body)
end

---The guard, grip and pommel of a sword.
---@param body art.Builder
function arms.hilt(body)
  body:curve("gold", { -0.15, 0, 0.13 }, { 0, 0, 0.04 }, { 0.15, 0, 0.13 }, 0.023)
  body:limb("leather", { 0, 0, 0.06 }, { 0, 0, -0.11 }, 0.02)
  body:ball("gold", { 0, 0, -0.13 }, 0.036)
end

---A round shield that faces along x.
---@param body art.Builder
function arms.shield(body)
  body:ball("steel", { 0, 0, 0 }, { 0.06, 0.24, 0.31 })
  body:ball("cloth", { 0.05, 0, 0 }, { 0.05, 0.26, 0.34 }).role = "coat"
  body:ball("leather", { -0.05, 0, 0 }, { 0.05, 0.26, 0.34 }).role = "coat"
  body:box("gold", { 0.05, 0, 0 }, { 0.04, 0.018, 0.27 }).role = "coat"
  body:box("gold", { 0.05, 0, 0.03 }, { 0.04, 0.21, 0.018 }).role = "coat"
  body:ring("steel", { 0.005, 0, 0 }, { 0.3, 0.235, 1 }, 0.022, { 0, 90, 0 })
  body:ball("gold", { 0.05, 0, 0.03 }, 0.05)
end

---A breastplate about the origin, with its gorget and the bands below it.
---@param body art.Builder
function arms.cuirass(body)
  body:both_sides(function()
    body:ball("steel", { 0.005, 0.025, 0 }, { 0.17, 0.19, 0.2 })
  end)
  body:curve("gold", { 0.125, 0, 0.14 }, { 0.225, 0, 0 }, { 0.125, 0, -0.15 }, 0.013)
  for band = 0, 1 do
    body:cylinder("steel", { -0.01, 0, -0.17 - band * 0.065 }, { 0.14, 0.17, 0.036 }).taper = 0.92
  end
end

---Three overlapping plates for the right shoulder, which is at the origin.
---@param body art.Builder
function arms.pauldron(body)
  for plate = 0, 2 do
    local size = 1 - plate * 0.16
    local at = { 0, plate * 0.045, 0.04 - plate * 0.06 }
    body:ball("steel", at, { 0.135 * size, 0.14 * size, 0.088 * size }, { -28, 0, 0 })
  end
  body:ball("gold", { 0, -0.008, 0.02 }, { 0.147, 0.152, 0.03 }, { -28, 0, 0 })
end

---A flared sleeve of plate along a limb, with a rim at its wide end.
---@param body art.Builder
---@param plate string
---@param trim string
---@param wide art.Vector
---@param narrow art.Vector
---@param radius number The radius of the wide end.
function arms.sleeve(body, plate, trim, wide, narrow, radius)
  local half = vector.distance(wide, narrow) / 2
  body:within({ at = wide, turn = vector.aim(wide, narrow) }, function()
    body:cylinder(plate, { 0, 0, half }, { radius, radius, half }).taper = 0.74
    body:ring(trim, { 0, 0, 0 }, radius * 0.96, radius * 0.13)
  end)
end

---An arrow 0.8 long, from its nock at the origin along x.
---@param body art.Builder
function arms.arrow(body)
  body:limb("bone", { 0, 0, 0 }, { 0.68, 0, 0 }, 0.013)
  body:blade("edge", { 0.72, 0, 0 }, { 0.025, 0.04, 0.08 }, { 0, 90, 0 })
  body:sheet("cloth", { 0.2, 0, 0 }, { -0.01, 0.055, 0 }, { -0.01, -0.055, 0 })
  body:sheet("cloth", { 0.2, 0, 0 }, { -0.01, 0, 0.055 }, { -0.01, 0, -0.055 })
end

return arms
