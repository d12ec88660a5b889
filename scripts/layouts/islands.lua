-- Islands in black water, joined by muddy fords.

local site = require("layouts.site")

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "water")
  map:noise({ scale = 5, share = 0.22, tile = "wall" })
  for _, place in ipairs(plan.places) do
    map:disc({ at = place, radius = 4.4 + math.random() * 1.2, rough = 0.45, tile = "floor" })
  end
  map:smooth({ tile = "water", other = "floor" })
  for _, link in ipairs(plan.links) do
    map:trail({ from = link.from, to = link.to, width = 3, wind = 2, tile = "mud_pool", over = { "water" } })
    map:trail({ from = link.from, to = link.to, width = 3, wind = 2, tile = "floor", over = { "wall" } })
  end
  map:outline({ around = { "water" }, chance = 0.22, tile = "dense_terrain", over = { "floor" } })
  map:noise({ scale = 3, share = 0.06, tile = "mud_pool", over = { "floor" } })
  map:scatter({ chance = 0.008, tile = "poison_vent", over = { "floor" } })
  site.settle(map, plan, "mud_pool", "wall")
end
