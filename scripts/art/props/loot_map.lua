-- A map as it lies on the ground: a torn chart with a coast, peaks, a trail and a seal.

local loot_model = require("art.props.loot_model")

local CHART = {
  vellum = { color = "#e4cc94", stain = "#b08c50", grain = { 12, 12, 12 }, bump = 0.15, gloss = 0 },
  scorch = { color = "#6c4424", gloss = 0 },
  sea = { color = "#4c8c98", stain = "#346878", grain = { 8, 8, 40 }, gloss = 0 },
  ink = { color = "#40281a", gloss = 0 },
  seal = { color = "#c01c20", bump = 0.1, gloss = 0.7 },
}

local TRAIL = { { 0.2, -0.36 }, { 0.02, -0.4 }, { -0.14, -0.3 }, { -0.16, -0.12 }, { -0.24, 0.04 } }

loot_model.propped("loot_map", CHART, 0.24, -8, function(body)
  body:box("vellum", { 0, 0, 0 }, { 0.03, 0.82, 0.7 })
  for _, bay in ipairs({ { 0.7, -0.55, 0.36 }, { 0.72, -0.14, 0.24 }, { 0.34, -0.72, 0.24 } }) do
    body:ball("sea", { 0, bay[1], bay[2] }, bay[3]).role = "coat"
  end
  for _, tear in ipairs({ { -0.2, 0.76, 0.1 }, { -0.9, 0.7, 0.18 }, { -0.88, -0.02, 0.09 } }) do
    local at = { 0, tear[1], tear[2] }
    body:box("scorch", at, tear[3] + 0.05, { 40, 0, 0 }).role = "coat"
    body:box("scorch", at, tear[3], { 40, 0, 0 }).role = "carve"
  end
  for _, peak in ipairs({ { 0.48, 0.24, 0.2 }, { 0.24, 0.28, 0.28 }, { 0.08, 0.12, 0.16 } }) do
    local y, z, height = peak[1], peak[2], peak[3]
    for way = -1, 1, 2 do
      body:limb("ink", { 0.03, y, z + height }, { 0.03, y + way * height * 0.6, z }, 0.032, 0.018)
    end
  end
  for _, step in ipairs(TRAIL) do
    body:ball("ink", { 0.03, step[1], step[2] }, { 0.02, 0.048, 0.048 })
  end
  for way = -1, 1, 2 do
    body:limb("seal", { 0.04, -0.42 + way * 0.15, 0.14 }, { 0.04, -0.42 - way * 0.15, 0.44 }, 0.052)
    body:box("seal", { 0.05, -0.58 + way * 0.1, -0.78 }, { 0.015, 0.06, 0.17 }, { way * 20, 0, 0 })
  end
  body:cylinder("seal", { 0.07, -0.58, -0.54 }, { 0.19, 0.19, 0.04 }, { 0, 90, 0 })
  body:ring("gold", { 0.11, -0.58, -0.54 }, 0.1, 0.025, { 0, 90, 0 })
  body:cylinder("vellum", { 0.08, 0.86, 0 }, { 0.14, 0.14, 0.74 })
  body:limb("gold", { 0.08, 0.86, -0.86 }, { 0.08, 0.86, 0.86 }, 0.07)
end)
