-- The ground, the trees, the lantern and the plots that towers stand on.

local kit = exile.import("model_kit")

exile.define.pattern("turf", {
  specks = 0.25,
  layers = {
    { motif = "noise", count = 7, vary = 0.16, height = 0.04 },
    { motif = "spikes", count = 40, height = 0.03, vary = 0.25, cover = 0.6, seed = 2 },
    { motif = "leaves", count = 22, height = 0.015, accent = 0.7, cover = 0.2, seed = 3 },
  },
})
exile.define.pattern("cobbles", {
  layers = {
    { motif = "noise", shade = 0.6, vary = 0.1 },
    { motif = "stones", count = 11, size = 0.9, jitter = 0.8, height = 0.03, shade = 1.6, vary = 0.2 },
  },
})

-- A palette model is grey, and its tile gives it a colour.
for variant, height in ipairs({ 2.2, 2.8, 0.9 }) do
  local tree = kit.body({
    palette = true,
    atlas = "trees",
    materials = { needles = { color = "#808080", stain = "#585858", bump = 0.6, rough = 0.05, accent = 0.3 } },
  })
  tree.model.outline = false
  for tier = 0, 3 do
    local radius = 0.66 - 0.13 * tier
    tree:cylinder("needles", { 0, 0, height * (0.22 + 0.2 * tier) }, { radius, radius, height * 0.19 }).taper =
      0.1
  end
  exile.define.model("tree_" .. variant, tree.model)
end

local lantern = kit.body({ headings = { 0 }, icon = { pixels = 256 }, clips = { idle = { frames = 10 } } })
lantern:cylinder("stone", { 0, 0, 0.12 }, { 0.75, 0.75, 0.12 })
lantern:cylinder("stone", { 0, 0, 0.6 }, { 0.36, 0.36, 0.4 }).taper = 0.6
lantern:cylinder("bronze", { 0, 0, 1.05 }, { 0.46, 0.46, 0.05 })
lantern:around(4, function()
  lantern:curve("bronze", { 0.4, 0, 1.05 }, { 0.62, 0, 1.6 }, { 0.3, 0, 2.05 }, 0.035)
end)
lantern:cylinder("bronze", { 0, 0, 2.22 }, { 0.48, 0.48, 0.18 }).taper = 0.1
lantern:ball("gold_fire", { 0, 0, 1.55 }, { 0.34, 0.34, 0.55 }).role = "flame"
exile.define.model("lantern", lantern.model)

local plot = kit.body({ headings = { 0 } })
plot:cylinder("stone", { 0, 0, 0.04 }, { 0.62, 0.62, 0.05 })
plot:ring("gold_glow", { 0, 0, 0.09 }, { 0.5, 0.5, 1 }, 0.015)
exile.define.model("plot", plot.model)
