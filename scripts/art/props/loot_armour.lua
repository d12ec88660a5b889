-- Helmets and body armour, as they lie on the ground.

local loot_model = require("art.props.loot_model")

---@return table<string, exile.Material>
local function materials()
  return {
    -- Only slightly metallic, since a mirror would turn as dark as the cell behind it.
    plate = { color = "#a4aec0", stain = "#6c7484", stained = 0.3, bump = 0.05, gloss = 1, metal = 0.7 },
    hide = { color = "#a06838", stain = "#6c4022", bump = 0.2, gloss = 0.3, vary = 0.15 },
    wool = { color = "#5c7c54", stain = "#3c5438", grain = { 14, 14, 4 }, blend = 0.025, gloss = 0 },
    hem = { color = "#b8a468", bump = 0.2, gloss = 0 },
    string = { color = "#e8e0c8", bump = 0, gloss = 0 },
    plume = { color = "#c42824", bump = 0.2, gloss = 0, vary = 0.35 },
  }
end

loot_model.propped("loot_helmet", materials(), 0.22, 0, function(body)
  body:within({ turn = { 0, 12, 20 } }, function()
    body:ball("plate", { 0, 0, 0.12 }, { 0.6, 0.56, 0.58 })
    body:cylinder("plate", { 0, 0, -0.34 }, { 0.64, 0.58, 0.46 }).taper = 0.95
    body:box("gold", { 0, 0, 0.2 }, { 0.8, 0.8, 0.06 }).role = "coat"
    body:box("gold", { 0.6, 0, -0.1 }, { 0.6, 0.07, 0.9 }).role = "coat"
    body:both_sides(function()
      body:box("hollow", { 0.56, 0.28, 0 }, { 0.26, 0.2, 0.075 }, { 8, 0, 0 }).role = "carve"
      for slot = 1, 2 do
        body:box("hollow", { 0.56, 0.06 + slot * 0.15, -0.44 }, { 0.2, 0.03, 0.14 }).role = "carve"
      end
    end)
    body:ring("gold", { 0, 0, -0.78 }, { 0.64, 0.58, 1 }, 0.05)
    for strand = -4, 3 do
      body:within({ turn = { 0, strand * 15 - 8, 0 } }, function()
        body:ball("plume", { 0, 0, 0.84 }, { 0.14, 0.1, 0.27 })
      end)
    end
  end)
end)

loot_model.propped("loot_hood", materials(), 0.24, 0, function(body)
  body:within({ turn = { 0, 10, 16 } }, function()
    body:ball("wool", { 0, 0, 0.16 }, { 0.54, 0.52, 0.6 })
    body:curve("wool", { 0.1, 0, 0.45 }, { -0.05, 0, 0.9 }, { -0.5, 0.1, 0.9 }, 0.3, 0.05)
    body:cylinder("wool", { 0, 0, -0.5 }, { 0.62, 0.88, 0.27 }).taper = 0.5
    body:ring("hem", { 0, 0, -0.76 }, { 0.62, 0.88, 1 }, 0.04)
    body:ball("hollow", { 0.48, 0, 0.08 }, { 0.5, 0.38, 0.46 }).role = "carve"
    body:both_sides(function()
      body:curve("hem", { 0.44, 0, 0.6 }, { 0.36, 0.8, 0.04 }, { 0.52, 0, -0.4 }, 0.05)
    end)
    body:ball("gold", { 0.58, 0, -0.42 }, { 0.07, 0.13, 0.13 })
  end)
end)

---A chest that narrows to the waist, with holes for the neck and the arms.
---@param body art.Builder
---@param material string
local function torso(body, material)
  body:cylinder(material, { 0, 0, 0 }, { 0.3, 0.42, 0.4 }).taper = 1.25
  body:ball(material, { 0.03, 0, 0.34 }, { 0.43, 0.62, 0.44 })
  body:ball("hollow", { 0.12, 0, 0.8 }, { 0.3, 0.26, 0.26 }).role = "carve"
end

loot_model.propped("loot_jerkin", materials(), 0.27, 0, function(body)
  body:within({ turn = { 0, 10, 8 } }, function()
    torso(body, "hide")
    body:box("leather", { 0.4, 0, 0.1 }, { 0.3, 0.07, 0.5 }).role = "coat"
    body:both_sides(function()
      body:cylinder("hide", { 0, 0.64, 0.42 }, { 0.24, 0.22, 0.22 }, { 50, 0, 0 })
      body:ring("leather", { 0, 0.8, 0.29 }, 0.22, 0.045, { 50, 0, 0 })
      body:curve("hem", { -0.2, 0.1, 0.78 }, { 0.2, 0.5, 0.8 }, { 0.42, 0.04, 0.52 }, 0.08, 0.05)
      for row = 0, 2 do
        local z = 0.4 - row * 0.2
        body:limb("string", { 0.45, 0.13, z }, { 0.43, -0.13, z - 0.16 }, 0.024)
        body:ball("gold", { 0.44 - row * 0.05, 0.34 - row * 0.02, z }, 0.04)
      end
    end)
    body:around(8, function()
      body:box("hide", { 0.42, 0, -0.62 }, { 0.03, 0.19, 0.24 }, { 0, -20, 0 }, 0.025).taper = 0.75
    end)
    body:cylinder("leather", { 0, 0, -0.33 }, { 0.39, 0.48, 0.09 })
    body:ring("gold", { 0.41, 0, -0.33 }, 0.1, 0.03, { 0, 90, 0 })
  end)
end)

loot_model.propped("loot_armour", materials(), 0.28, 0, function(body)
  body:within({ turn = { 0, 10, 8 } }, function()
    torso(body, "plate")
    body:ring("gold", { 0.03, 0, 0.72 }, { 0.28, 0.28, 1 }, 0.05, { 0, 20, 0 })
    for band = 0, 2 do
      local flare = band * 0.05
      local z = -0.36 - band * 0.16
      body:cylinder("plate", { 0, 0, z }, { 0.37 + flare, 0.49 + flare, 0.09 }).taper = 0.86
    end
    body:ring("gold", { 0, 0, -0.76 }, { 0.47, 0.59, 1 }, 0.03)
    body:cylinder("leather", { 0, 0, -0.26 }, { 0.37, 0.48, 0.06 })
    body:box("cloth", { 0.46, 0, -0.58 }, { 0.02, 0.17, 0.33 }, { 0, -16, 0 }).taper = 0.75
    body:ball("gold", { 0.38, 0, -0.26 }, { 0.06, 0.12, 0.1 })
    body:limb("gold", { 0.45, 0, 0.2 }, { 0.36, 0, -0.2 }, 0.04, 0.025)
    body:box("gold", { 0.45, 0, 0.26 }, { 0.04, 0.12, 0.12 }, { 45, 0, 0 }, 0.02)
    body:ball("plume", { 0.49, 0, 0.26 }, 0.075)
    body:both_sides(function()
      body:curve("gold", { 0.46, 0.06, 0.3 }, { 0.44, 0.24, 0.46 }, { 0.26, 0.4, 0.6 }, 0.04, 0.025)
      for lame = 0, 2 do
        local at = { 0, 0.62 + lame * 0.1, 0.62 - lame * 0.17 }
        local size = 0.34 - lame * 0.05
        body:ball("plate", at, { size, size, size * 0.66 }, { -32, 0, 0 })
        body:ring("gold", at, size, 0.022, { -32, 0, 0 })
      end
      body:limb("edge", { 0, 0.68, 0.76 }, { 0, 0.82, 1.06 }, 0.08, 0.008)
    end)
  end)
end)
