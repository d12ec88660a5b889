-- Wide glades in a wood so loose that it can be threaded, slowly, through the briars.

local site = require("layouts.site")

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "wall")
  map:noise({ scale = 3.5, share = 0.42, tile = "floor" })
  for _, place in ipairs(plan.places) do
    map:disc({ at = place, radius = 4.6 + math.random(), rough = 0.2, tile = "floor" })
  end
  for _, link in ipairs(plan.links) do
    map:trail({ from = link.from, to = link.to, width = 3, wind = 3, rough = 0.2, tile = "floor" })
  end
  map:smooth({ tile = "wall", other = "floor" })
  map:outline({ around = { "wall" }, chance = 0.3, tile = "dense_terrain", over = { "floor" } })
  map:scatter({ chance = 0.012, tile = "wall", over = { "floor" } })
  map:scatter({ chance = 0.008, tile = "bone_pile", over = { "floor" } })
  site.settle(map, plan, "floor", "wall")
end
