-- A boss's arena, and the short way to it.

local site = require("layouts.site")

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "wall")
  local door = plan.door
  plan.start = { x = math.min(door.x + 5, map.width - 5), y = math.min(door.y + 5, map.height - 5) }
  plan.camps, plan.pois, plan.links = {}, {}, { { from = plan.start, to = door, is_main = true } }
  map:set_start(plan.start)
  map:trail({ from = plan.start, to = door, width = 4, tile = "floor" })
  site.settle(map, plan, "floor", "wall")
end
