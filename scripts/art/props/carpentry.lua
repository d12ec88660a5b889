-- Crates, barrels and chests. Each stands on the origin and faces along x.

local carpentry = {}

---A cube 0.6 on a side.
---@param body art.Builder
function carpentry.crate(body)
  for plank = -1.5, 1.5 do
    body:box("planks", { 0, 0, 0.3 + plank * 0.14 }, { 0.27, 0.27, 0.066 }, nil, 0.008)
    body:box("planks", { plank * 0.13, 0, 0.575 }, { 0.06, 0.27, 0.015 }, nil, 0.006)
  end
  body:around(4, function()
    body:box("timber", { 0.26, 0.26, 0.3 }, { 0.04, 0.04, 0.3 }, nil, 0.008)
    body:box("timber", { 0.275, 0, 0.3 }, { 0.016, 0.036, 0.32 }, { 45, 0, 0 })
    for _, z in ipairs({ 0.04, 0.565 }) do
      body:box("planks", { 0.27, 0, z }, { 0.028, 0.24, 0.038 }, nil, 0.008)
      body:box("iron", { 0.265, 0.265, z }, { 0.045, 0.045, 0.044 }, nil, 0.01)
    end
  end)
end

---A barrel 0.64 tall.
---@param body art.Builder
---@param top string The material of its lid, or of what fills it.
function carpentry.barrel(body, top)
  body:around(14, function()
    body:box("timber", { 0.205, 0, 0.16 }, { 0.018, 0.047, 0.165 }, { 0, 7, 0 }, 0.006)
    body:box("timber", { 0.205, 0, 0.48 }, { 0.018, 0.047, 0.165 }, { 0, -7, 0 }, 0.006)
  end)
  body:cylinder(top, { 0, 0, 0.3 }, { 0.19, 0.19, 0.29 })
  for _, z in ipairs({ 0.08, 0.24, 0.4, 0.56 }) do
    body:ring("iron", { 0, 0, z }, 0.242 - math.abs(z - 0.32) * 0.125, 0.014)
  end
end

---A chest 0.7 wide. It adds the bone `lid`, so that the cut which halves the lid's barrel spares the box.
---@param body art.Builder
---@param band string
---@param lid_angle number
function carpentry.chest(body, band, lid_angle)
  for plank = 0, 2 do
    body:box("planks", { 0, 0, 0.055 + plank * 0.1 }, { 0.22, 0.35, 0.05 }, nil, 0.012)
  end
  body:box("leather", { 0, 0, 0.3 }, { 0.18, 0.31, 0.2 }).role = "carve"
  body:box(band, { 0.222, 0, 0.285 }, { 0.012, 0.35, 0.018 })
  body:both_sides(function()
    body:box(band, { 0.225, 0.2, 0.15 }, { 0.012, 0.028, 0.155 })
    body:box("iron", { 0.205, 0.335, 0.15 }, { 0.03, 0.03, 0.16 }, nil, 0.01)
    body:box("iron", { -0.205, 0.335, 0.15 }, { 0.03, 0.03, 0.16 }, nil, 0.01)
    body:ring(band, { 0, 0.362, 0.17 }, 0.05, 0.01, { 90, 0, 0 })
    for rivet = 1, 3 do
      body:ball("steel", { 0.238, 0.2, rivet * 0.08 - 0.02 }, 0.012)
    end
  end)
  body:box(band, { 0.235, 0, 0.23 }, { 0.018, 0.06, 0.07 }, nil, 0.014)
  body:ball("hollow", { 0.25, 0, 0.225 }, { 0.008, 0.013, 0.028 })
  body:bone("lid", nil, { -0.22, 0, 0.31 })
  body:within({ at = { -0.22, 0, 0.31 }, turn = { 0, -lid_angle, 0 } }, function()
    body:cylinder("planks", { 0.22, 0, 0 }, { 0.225, 0.16, 0.35 }, { 90, 0, 0 })
    body:both_sides(function()
      body:cylinder(band, { 0.22, 0.2, 0 }, { 0.238, 0.174, 0.028 }, { 90, 0, 0 })
      body:ring("iron", { 0.22, 0.34, 0 }, { 0.218, 0.155, 1 }, 0.022, { 90, 0, 0 })
    end)
    body:box("leather", { 0.22, 0, -0.1 }, { 0.3, 0.4, 0.1 }).role = "carve"
  end)
  body:on(nil)
end

return carpentry
