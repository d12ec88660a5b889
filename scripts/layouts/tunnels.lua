-- Straight galleries that meet at right angles, between small chambers, with barricades and traps.

local points = require("lib.points")
local site = require("layouts.site")

---@param map exile.Canvas
---@param from exile.Point
---@param to exile.Point
local function gallery(map, from, to)
  local min = { x = math.min(from.x, to.x) - 1, y = math.min(from.y, to.y) - 1 }
  local max = { x = math.max(from.x, to.x) + 1, y = math.max(from.y, to.y) + 1 }
  map:block({ min = min, max = max, tile = "floor" })
end

---@param map exile.Canvas
return function(map)
  local plan = site.survey(map, "wall")
  for _, link in ipairs(plan.links) do
    local from, to = link.from, link.to
    local bend = math.random() < 0.5 and { x = from.x, y = to.y } or { x = to.x, y = from.y }
    gallery(map, from, bend)
    gallery(map, bend, to)
    if math.random() < 0.3 then
      gallery(map, bend, points.offset(bend, math.random(-7, 7), 0))
    end
  end
  for _, place in ipairs(plan.places) do
    map:disc({ at = place, radius = 4 + math.random(), rough = 0.25, tile = "floor" })
  end
  map:noise({ scale = 9, share = 0.03, veins = true, tile = "barricade", over = { "floor" } })
  map:outline({ around = { "wall" }, chance = 0.05, tile = "debris", over = { "floor" } })
  map:scatter({ chance = 0.014, tile = "spike_trap", over = { "floor" } })
  map:scatter({ chance = 0.005, tile = "poison_vent", over = { "floor" } })
  site.settle(map, plan, "floor", "wall")
end
