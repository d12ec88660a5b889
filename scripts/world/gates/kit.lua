-- What the rules of gates share.

local points = require("lib.points")
local tables = require("lib.tables")

local MAX_GOALS = 9

local kit = { AREAS_PER_GOAL = 3 }

---The position for the minimap's marker. It stays on one goal until that is done, so that it does not jump about.
---@param zone exile.Zone
---@param goals exile.Entity[]
---@return exile.Point?
function kit.marker_position(zone, goals)
  local hero = zone:heroes()[1]
  if not tables.contains(goals, zone.data.hinted) then
    zone.data.hinted = points.nearest(hero and hero.at or zone.start, goals)
  end
  return zone.data.hinted and zone.data.hinted.at
end

---The middles of some encounter areas that can be reached, each as far from the others as can be.
---@param zone exile.Zone
---@param areas_per_spot number
---@return exile.Point[]
function kit.spread_out_spots(zone, areas_per_spot)
  local start = zone.start
  local chosen = {}
  for _ = 1, math.min(math.ceil(#zone.areas / areas_per_spot), MAX_GOALS) do
    local best = nil
    local widest = 0
    for _, area in ipairs(zone.areas) do
      local middle = exile.center(points.middle(area))
      local gap = zone:steps_between(start, middle) and exile.distance(middle, start) or 0
      for _, other in ipairs(chosen) do
        gap = math.min(gap, exile.distance(middle, other))
      end
      if gap > widest then
        best = middle
        widest = gap
      end
    end
    chosen[#chosen + 1] = best
  end
  return chosen
end

---Defines a gate that opens when no entity of the list `zone.data[key]` remains to be dealt with.
---@param id string
---@param text string
---@param key string
---@param remaining fun(zone: exile.Zone): exile.Entity[]
function kit.define_checklist(id, text, key, remaining)
  exile.define.gate(id, {
    opens = function(zone)
      return #remaining(zone) == 0
    end,
    objective = function(zone)
      local count = #remaining(zone)
      return { text = text, done = #zone.data[key] - count, goal = #zone.data[key] }
    end,
    marker = function(zone)
      return kit.marker_position(zone, remaining(zone))
    end,
  })
end

---Returns a function that gives the props of a list that are still unused. It places them when it is first asked.
---@param key string That of the list in the zone's data.
---@param prop string A full id.
---@param areas_per_prop number
---@return fun(zone: exile.Zone): exile.Entity[]
function kit.unused_props(key, prop, areas_per_prop)
  return function(zone)
    if not zone.data[key] then
      zone.data[key] = {}
      for index, at in ipairs(kit.spread_out_spots(zone, areas_per_prop)) do
        zone.data[key][index] = zone:place(prop, at)
      end
    end
    local found = {}
    for _, placed in ipairs(zone.data[key]) do
      found[#found + 1] = placed.valid and placed.id == prop and placed or nil
    end
    return found
  end
end

---Spots that lie apart, in an order that makes a short walk from the start.
---@param zone exile.Zone
---@param count integer
---@return exile.Point[]
function kit.tour(zone, count)
  local left, tour = kit.spread_out_spots(zone, #zone.areas / count + 0.01), {}
  while left[1] do
    local from = tour[#tour] or zone.start
    table.sort(left, function(a, b)
      return points.distance(from, a) > points.distance(from, b)
    end)
    tour[#tour + 1] = table.remove(left)
  end
  return tour
end

return kit
