-- The part of map generation that all layouts share. `survey` builds the boss arena and chooses the places, a layout
-- shapes the land between them, and `settle` marks the places and makes sure that each can be walked to.

local points = require("lib.points")

---@class base.Site
---@field start exile.Point
---@field door exile.Point # The open ground before the gate.
---@field camps exile.Point[] # The middles of encounter areas.
---@field pois exile.Point[]
---@field places exile.Point[] # All of the above.
---@field links { from: exile.Point, to: exile.Point, is_main: boolean }[] # They join every place.

local START_MARGIN = 7
local CAMP_RADIUS = 3
local CAMP_SPACING = 11
-- No pack may sleep in sight of the waypoint's ring, or spill into the arena.
local CAMP_FROM_START = 15
local PLACE_FROM_WALL = 6
local TILES_PER_PLACE = 150
local PLACES_PER_POI = 5
-- The arena never lies in the nearest corner, where the camera would see its gate from behind.
local ARENA_CORNERS = { { x = 1, y = 1 }, { x = -1, y = 1 }, { x = 1, y = -1 } }
local TIER_TILES = { "encounter_low", "encounter_medium", "encounter_high" }

local site = {}

---Draws the arena and locks it, so that no later stroke can open a second way in.
---@param map exile.Canvas
---@param centre exile.Point
---@param radius integer That of its floor. Its wall is two tiles thick.
---@param direction exile.Point A step along one axis, from the altar towards the gate.
---@return exile.Point door
local function build_arena(map, centre, radius, direction)
  ---@param near integer
  ---@param far integer
  ---@param tile string
  local function band(near, far, tile)
    for along = near, far do
      for across = -1, 1 do
        map:set_tile(
          centre.x + direction.x * along + direction.y * across,
          centre.y + direction.y * along + direction.x * across,
          tile
        )
      end
    end
  end
  map:fill("void")
  map:disc({ at = centre, radius = radius + 2.4, tile = "wall" })
  map:disc({ at = centre, radius = radius + 0.4, tile = "runic_floor" })
  band(radius, radius, "runic_floor")
  band(radius + 1, radius + 1, "boss_gate")
  band(radius + 2, radius + 3, "path")
  map:set_tile(centre.x, centre.y, "boss_altar")
  map:set_gate(points.offset(centre, direction.x * (radius + 1), direction.y * (radius + 1)))
  map:lock({ "wall", "runic_floor", "boss_gate", "boss_altar", "path" })
  return points.offset(centre, direction.x * (radius + 5), direction.y * (radius + 5))
end

---Joins the places by a minimum spanning tree (Prim's algorithm), and adds some loops so that there are few dead
---ends.
---@param places exile.Point[]
---@param door exile.Point
---@return { from: exile.Point, to: exile.Point, is_main: boolean }[]
local function link_places(places, door)
  -- `waiting` holds each place that is not joined yet, with the shortest edge to it from one that is.
  local links = {}
  local link_to = {}
  local waiting = {}
  local newest = places[1]
  for index = 2, #places do
    waiting[index - 1] = { from = newest, to = places[index], distance_squared = math.huge, is_main = false }
  end
  while #waiting > 0 do
    local best = 1
    local shortest = math.huge
    local x, y = newest.x, newest.y
    for index = 1, #waiting do
      local edge = waiting[index]
      local distance_squared = (edge.to.x - x) ^ 2 + (edge.to.y - y) ^ 2
      if distance_squared < edge.distance_squared then
        edge.from = newest
        edge.distance_squared = distance_squared
      end
      if edge.distance_squared < shortest then
        best = index
        shortest = edge.distance_squared
      end
    end
    local edge = table.remove(waiting, best)
    links[#links + 1] = edge
    link_to[edge.to] = edge
    newest = edge.to
  end
  -- The main road is the tree's path from the start to the door.
  local step = link_to[door]
  while step do
    step.is_main = true
    step = link_to[step.from]
  end
  for first = 1, #places do
    for second = first + 1, #places do
      local from, to = places[first], places[second]
      if (from.x - to.x) ^ 2 + (from.y - to.y) ^ 2 < (CAMP_SPACING * 1.5) ^ 2 and math.random() < 0.3 then
        links[#links + 1] = { from = from, to = to, is_main = false }
      end
    end
  end
  return links
end

---Builds the arena, fills the rest of the map with `ground`, and chooses the places.
---@param map exile.Canvas
---@param ground string
---@return base.Site
function site.survey(map, ground)
  assert(map.width >= 36 and map.height >= 30, "a wilderness needs at least 36 by 30 tiles for its arena")
  local radius = map.width >= 56 and map.height >= 42 and 7 or 6
  local corner = ARENA_CORNERS[math.random(#ARENA_CORNERS)]
  ---@param sign integer
  ---@param side integer
  ---@param margin integer
  ---@return integer
  local function inset(sign, side, margin)
    local depth = margin + math.random(0, math.floor(side / 16))
    return sign > 0 and depth or side - 1 - depth
  end
  local arena = { x = inset(corner.x, map.width, radius + 4), y = inset(corner.y, map.height, radius + 4) }
  local start =
    { x = inset(-corner.x, map.width, START_MARGIN), y = inset(-corner.y, map.height, START_MARGIN) }
  local door = build_arena(map, arena, radius, corner.x > 0 and { x = 1, y = 0 } or { x = 0, y = 1 })
  map:fill(ground)
  map:set_start(start)

  local plan = { start = start, door = door, camps = {}, pois = {}, places = { start, door } }
  local count = math.min(math.floor(map.width * map.height / TILES_PER_PLACE), 400)
  local spots = map:spots({ count = count, spacing = CAMP_SPACING, margin = 5, avoid = { start, arena } })
  for _, spot in ipairs(spots) do
    if points.distance(spot, arena) >= radius + 2 + PLACE_FROM_WALL then
      local is_poi = points.distance(spot, start) < CAMP_FROM_START or #plan.places % PLACES_PER_POI == 0
      table.insert(is_poi and plan.pois or plan.camps, spot)
      table.insert(plan.places, spot)
    end
  end
  plan.links = link_places(plan.places, door)
  return plan
end

---@param map exile.Canvas
---@param plan base.Site
local function mark_camps(map, plan)
  local camps = { unpack(plan.camps) }
  table.sort(camps, function(a, b)
    return points.distance(a, plan.start) < points.distance(b, plan.start)
  end)
  for index, camp in ipairs(camps) do
    local tier = math.ceil(3 * index / #camps)
    map:disc({ at = camp, radius = CAMP_RADIUS - 0.5, rough = 0.3, tile = TIER_TILES[tier] })
    local min = points.offset(camp, -CAMP_RADIUS, -CAMP_RADIUS)
    local max = points.offset(camp, CAMP_RADIUS, CAMP_RADIUS)
    map:add_area({ min = min, max = max, tier = tier })
  end
end

---Marks the places, digs with `dig` wherever a link is barred, and fills what is left cut off.
---@param map exile.Canvas
---@param plan base.Site
---@param dig string
---@param solid string
function site.settle(map, plan, dig, solid)
  map:disc({ at = plan.start, radius = 3.2, tile = "floor" })
  map:disc({ at = plan.door, radius = 2.5, tile = "floor" })
  for _, poi in ipairs(plan.pois) do
    map:disc({ at = poi, radius = 2.9, tile = "floor" })
  end
  mark_camps(map, plan)
  map:lock(TIER_TILES)
  for _, link in ipairs(plan.links) do
    map:route({
      from = link.from,
      to = link.to,
      dig = dig,
      dig_cost = 8,
      pave = link.is_main and "path" or nil,
    })
  end
  map:disc({ at = plan.start, radius = 2.2, tile = "path" })
  for index, poi in ipairs(plan.pois) do
    map:set_tile(poi.x, poi.y, "poi")
    map:add_poi({ at = poi, kind = index % 3 == 0 and 1 or 0 })
  end
  map:fill_unreachable(solid)
end

return site
