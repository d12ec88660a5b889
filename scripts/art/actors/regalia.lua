-- What champions wear over the model of their kind. Their dye colours these too, so they work by outline.

local actor = require("art.kit.actor")
local vector = require("art.kit.vector")

---@param guardian string
---@param wearer string
---@param scale number The wearer's scale.
---@param build fun(body: art.Builder)
local function regalia(guardian, wearer, scale, build)
  local body = actor.new({
    worn_by = wearer,
    scale = scale,
    -- Plain and without a shadow, since every detail costs bytes in each of the wearer's frames.
    shadow = false,
    detail = 0.66,
    materials = {
      ivory = { color = "#c8b898", bump = 0, gloss = 0.3 },
      dark = { color = "#584c48", bump = 0, gloss = 0.3 },
      blade = { color = "#a0a8b8", bump = 0, gloss = 1, metal = 0.4 },
      spawn = { color = "#b0c060", bump = 0, gloss = 0.3 },
      ore = { color = "#ffa040", bump = 0, gloss = 0.3 },
      light = { color = "#fff0c0", bump = 0, glow = 1 },
    },
  })
  build(body)
  exile.define.model(guardian .. "_regalia", body.model)
end

-- A bull's horns, and the swords of those who tried before.
regalia("gravemaw", "bone_hound", 0.86, function(body)
  body:on("head")
  body:both_sides(function()
    body:curve("dark", { 0.56, 0.1, 0.76 }, { 0.5, 0.5, 0.8 }, { 0.84, 0.34, 1.04 }, 0.055, 0.006)
  end)
  body:on("body")
  for _, sword in ipairs({ { 0.16, { 20, -12, 30 } }, { -0.1, { -24, -28, -40 } } }) do
    body:within({ at = { sword[1], 0, 0.72 }, turn = sword[2] }, function()
      body:box("blade", { 0, 0, 0.2 }, { 0.014, 0.034, 0.2 })
      body:limb("dark", { 0, -0.1, 0.4 }, { 0, 0.1, 0.4 }, 0.02)
      body:limb("dark", { 0, 0, 0.4 }, { 0, 0, 0.54 }, 0.016, 0.024)
    end)
  end
end)

-- A clutch of eggs, and tusks.
regalia("mire_mother", "mire_lurker", 0.82, function(body)
  body:on("body")
  body:both_sides(function(side)
    for egg, size in ipairs(side == "left" and { 0.09, 0.12, 0.08 } or { 0.11, 0.085, 0.1 }) do
      body:ball("spawn", { 0.3 - egg * 0.2, 0.16, 0.84 - egg * 0.05 }, { size, size, size * 1.2 })
    end
  end)
  body:on("head")
  body:both_sides(function()
    body:curve("ivory", { 0.62, 0.16, 0.44 }, { 0.8, 0.46, 0.44 }, { 0.92, 0.32, 0.76 }, 0.045, 0.006)
  end)
end)

-- Her knives, spread like wings.
regalia("vashka", "blood_stalker", 0.8, function(body)
  body:on("chest")
  body:both_sides(function()
    for knife = 1, 3 do
      body:within({ at = { -0.02, 0.06, 1.36 }, turn = { 8 - knife * 27, -22, 0 } }, function()
        body:blade("blade", { 0, 0, 0.52 - knife * 0.04 }, { 0.025, 0.05, 0.4 - knife * 0.04 })
      end)
    end
  end)
end)

-- A miner's lamp, and the ore that has grown into his back.
regalia("grull", "pit_brute", 1.02, function(body)
  body:on("head")
  body:ball("light", { 0.5, 0, 1.72 }, 0.06)
  body:on("chest")
  for _, shard in ipairs({ { 0.12, -16, 0.3 }, { -0.1, 22, 0.22 } }) do
    body:within({ at = { -0.08, shard[1], 1.58 }, turn = { -shard[2], -18, 0 } }, function()
      body:blade("ore", { 0, 0, shard[3] }, { 0.09, 0.09, shard[3] })
    end)
  end
end)

-- A halo.
regalia("hollow_abbot", "fiend_caster", 0.82, function(body)
  body:on("head")
  body:within({ at = { -0.14, 0, 1.86 }, turn = { 0, 76, 0 } }, function()
    body:ring("light", { 0, 0, 0 }, 0.36, 0.016)
    body:around(8, function(ray)
      body:limb("light", { 0.36, 0, 0 }, { ray % 2 == 0 and 0.62 or 0.48, 0, 0 }, 0.024, 0.004)
    end)
  end)
end)

-- The lantern that the drowned follow.
regalia("ferryman", "carrion_shaman", 0.8, function(body)
  body:on("chest")
  body:curve("dark", { -0.22, 0, 1.1 }, { -0.4, 0, 2.9 }, { 0.42, 0, 2.36 }, 0.03, 0.014)
  body:cylinder("dark", { 0.42, 0, 2.28 }, { 0.1, 0.1, 0.06 }).taper = 0.15
  body:ball("light", { 0.42, 0, 2.15 }, { 0.075, 0.075, 0.1 })
end)

-- The briar that has grown through him.
regalia("thornheart", "grave_warden", 0.82, function(body)
  body:on("chest")
  body:both_sides(function()
    for _, tip in ipairs({ { -0.2, 0.3, 2.4 }, { -0.34, 0.72, 1.98 } }) do
      local root = { -0.14, 0.1, 1.42 }
      local bend = { -0.26, tip[2] * 0.6 + 0.24, tip[3] * 0.4 + 0.86 }
      body:curve("dark", root, bend, tip, 0.05, 0.008)
      for thorn = 3, 4 do
        local share = thorn / 5
        local at = vector.mix(vector.mix(root, bend, share), vector.mix(bend, tip, share), share)
        body:limb("dark", at, vector.add(at, vector.around(thorn * 170 + 100, 0.16, 0.12)), 0.024, 0.004)
      end
    end
  end)
end)
