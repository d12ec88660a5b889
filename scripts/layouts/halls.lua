-- Pillared halls and the aisles between them, half fallen into the pit.

local points = require("lib.points")
local site = require("layouts.site")

---@param map exile.Canvas
---@param centre exile.Point
local function hall(map, centre)
  local across, down = math.random(4, 5), math.random(4, 5)
  map:block({
    min = points.offset(centre, -across, -down),
    max = points.offset(centre, across, down),
    tile = "floor",
  })
  for _, x in ipairs({ 1 - across, across - 1 }) do
    for _, y in ipairs({ 1 - down, down - 1 }) do
      map:set_tile(centre.x + x, centre.y + y, math.random() < 0.7 and "wall" or "debris")
    end
  end
end

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "wall")
  for _, link in ipairs(plan.links) do
    local bend = { x = link.from.x, y = link.to.y }
    map:trail({ from = link.from, to = bend, width = 3, tile = "floor" })
    map:trail({ from = bend, to = link.to, width = 3, tile = "floor" })
  end
  for _, place in ipairs(plan.places) do
    hall(map, place)
  end
  map:noise({ scale = 6, share = 0.16, tile = "chasm", over = { "wall" } })
  map:outline({ around = { "floor" }, chance = 0.1, tile = "debris", over = { "wall" } })
  map:scatter({ chance = 0.008, tile = "spike_trap", over = { "floor" } })
  map:scatter({ chance = 0.008, tile = "bone_pile", over = { "floor" } })
  site.settle(map, plan, "floor", "wall")
end
