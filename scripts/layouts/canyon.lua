-- Winding gorges between cliffs, widening into basins, with a chasm here and there.

local site = require("layouts.site")

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "wall")
  for _, place in ipairs(plan.places) do
    map:disc({ at = place, radius = 4.5 + math.random() * 1.5, rough = 0.4, tile = "floor" })
  end
  for _, link in ipairs(plan.links) do
    map:trail({ from = link.from, to = link.to, width = 4.5, wind = 4, rough = 0.45, tile = "floor" })
  end
  map:smooth({ tile = "wall", other = "floor" })
  map:noise({ scale = 4, share = 0.04, tile = "chasm", over = { "floor" } })
  map:smooth({ tile = "chasm", other = "floor" })
  map:outline({ around = { "wall" }, chance = 0.08, tile = "debris", over = { "floor" } })
  map:outline({ around = { "wall" }, chance = 0.1, tile = "dense_terrain", over = { "floor" } })
  map:scatter({ chance = 0.012, tile = "bone_pile", over = { "floor" } })
  site.settle(map, plan, "floor", "wall")
end
