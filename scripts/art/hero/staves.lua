-- The staves as they are held.

local outfit = require("art.hero.outfit")

local HAND = outfit.JOINTS.hand

-- The left hand stays upright in every clip, and leaves the right free to throw the spell.
local GRIP = { at = { HAND[1], -HAND[2], HAND[3] }, turn = { 5, 6, 0 } }

---@param id string
---@param build fun(body: art.Builder)
local function staff(id, build)
  outfit.define_on(id, "hand_left", GRIP, build)
end

---@param body art.Builder
---@param material string
local function shaft(body, material)
  body:limb(material, { 0, 0, -0.88 }, { 0, 0, 0.6 }, 0.022, 0.032)
end

staff("hero_staff", function(body)
  shaft(body, "ebony")
  body:ball("gold", { 0, 0, 0.6 }, 0.05)
  body:around(3, function()
    body:curve("ebony", { 0, 0, 0.6 }, { 0.2, 0, 0.72 }, { 0.06, 0, 0.95 }, 0.026, 0.008)
  end)
  body:ball("orb", { 0, 0, 0.78 }, 0.072)
end)

staff("hero_bone_crook", function(body)
  shaft(body, "bone")
  local crown = { 0.08, -0.06, 1 }
  body:curve("bone", { 0, 0, 0.58 }, { -0.16, 0.12, 0.94 }, crown, 0.036, 0.04)
  body:curve("bone", crown, { 0.3, -0.22, 0.98 }, { 0.22, -0.16, 0.7 }, 0.04, 0.008)
  body:limb("crimson", { 0, 0, 0.46 }, { 0, 0, 0.58 }, 0.044)
  body:ball("green_glow", { 0.08, -0.06, 0.83 }, 0.062)
end)

staff("hero_great_staff", function(body)
  body:limb("yew", { 0, 0, -0.88 }, { 0, 0, 0.7 }, 0.03, 0.048)
  body:cylinder("bronze", { 0, 0, 0.72 }, { 0.05, 0.05, 0.08 }).taper = 2.6
  body:around(4, function()
    body:curve("iron", { 0.1, 0, 0.78 }, { 0.22, 0, 0.92 }, { 0.12, 0, 1.1 }, 0.028, 0.008)
  end)
  body:ball("ember_glow", { 0, 0, 0.9 }, { 0.095, 0.095, 0.12 })
end)

staff("hero_storm_rod", function(body)
  body:limb("steel", { 0, 0, -0.3 }, { 0, 0, 0.46 }, 0.022, 0.028)
  for coil = 0, 2 do
    body:ring("bronze", { 0, 0, 0.26 + coil * 0.09 }, 0.045 + coil * 0.02, 0.016)
  end
  body:blade("orb", { 0, 0, 0.66 }, { 0.06, 0.06, 0.2 })
end)

staff("hero_oracle_staff", function(body)
  shaft(body, "linen")
  body:within({ at = { 0, 0, 0.8 }, turn = { 0, 0, -25 } }, function()
    body:ring("gold", { 0, 0, 0 }, 0.18, 0.026, { 0, 90, 0 })
    body:ball("gold_glow", { 0, 0, 0 }, { 0.05, 0.1, 0.06 })
    for ray = -1, 1 do
      body:limb(
        "gold",
        { 0, ray * 0.14, 0.18 - ray * ray * 0.06 },
        { 0, ray * 0.27, 0.36 - ray * ray * 0.12 },
        0.03,
        0.004
      )
    end
  end)
end)

staff("hero_second_word", function(body)
  shaft(body, "black_steel")
  body:within({ at = { 0, 0, 0.6 }, turn = { 0, 0, -25 } }, function()
    body:both_sides(function()
      body:curve("gold", { 0, 0, 0 }, { 0, 0.36, 0.16 }, { 0, 0.1, 0.54 }, 0.038, 0.006)
    end)
    body:ball("purple_glow", { 0, 0, 0.18 }, 0.078)
    body:ball("purple_glow", { 0, 0, 0.38 }, 0.052)
  end)
end)
