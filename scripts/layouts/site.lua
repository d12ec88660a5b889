-- What every wilderness shares. `survey` builds the arena and chooses the places, a layout shapes
-- the land between them, and `settle` marks the places and makes sure that each can be walked to.

local points = require("lib.points")

---@class base.Site
---@field start exile.Point
---@field door exile.Point # The open ground before the gate.
---@field camps exile.Point[] # The middles of encounter areas.
---@field pois exile.Point[]
---@field places exile.Point[] # All of the above.
---@field links { from: exile.Point, to: exile.Point, is_main: boolean }[] # They join every place.

local ARENA_RADIUS, ARENA_WALL = 6, 8
local ARENA_MARGIN, START_MARGIN = ARENA_WALL + 2, 7
local CAMP_RADIUS, CAMP_SPACING = 3, 11
-- No pack may sleep in sight of the waypoint's ring, or spill into the arena.
local CAMP_FROM_START, PLACE_FROM_ARENA = 15, ARENA_WALL + 6
local TILES_PER_PLACE, PLACES_PER_POI = 150, 5
local TIER_TILES = { "encounter_low", "encounter_medium", "encounter_high" }

local site = {}

---Draws the arena and locks it, so that no later stroke can open a second way in.
---@param map exile.Canvas
---@param centre exile.Point
---@param way exile.Point A step along one axis, from the altar towards the gate.
---@return exile.Point door
local function build_arena(map, centre, way)
  ---@param near integer
  ---@param far integer
  ---@param tile string
  local function band(near, far, tile)
    for along = near, far do
      for across = -1, 1 do
        map:set_tile(
          centre.x + way.x * along + way.y * across,
          centre.y + way.y * along + way.x * across,
          tile
        )
      end
    end
  end
  map:fill("void")
  map:disc({ at = centre, radius = ARENA_WALL + 0.4, tile = "wall" })
  map:disc({ at = centre, radius = ARENA_RADIUS + 0.4, tile = "runic_floor" })
  band(ARENA_RADIUS, ARENA_RADIUS, "runic_floor")
  band(ARENA_RADIUS + 1, ARENA_RADIUS + 1, "boss_gate")
  band(ARENA_WALL, ARENA_WALL + 1, "path")
  map:set_tile(centre.x, centre.y, "boss_altar")
  map:set_gate(points.offset(centre, way.x * (ARENA_RADIUS + 1), way.y * (ARENA_RADIUS + 1)))
  map:lock({ "wall", "runic_floor", "boss_gate", "boss_altar", "path" })
  return points.offset(centre, way.x * (ARENA_WALL + 3), way.y * (ARENA_WALL + 3))
end

---Joins the places by the shortest tree, and adds some loops so that few ways are dead ends.
---@param places exile.Point[]
---@param door exile.Point
---@return { from: exile.Point, to: exile.Point, is_main: boolean }[]
local function link(places, door)
  -- Each place that is not joined yet, with the shortest way from one that is.
  local links, link_to, waiting, newest = {}, {}, {}, places[1]
  for index = 2, #places do
    waiting[index - 1] = { from = newest, to = places[index], square = math.huge, is_main = false }
  end
  while #waiting > 0 do
    local best, least, x, y = 1, math.huge, newest.x, newest.y
    for index = 1, #waiting do
      local way = waiting[index]
      local square = (way.to.x - x) ^ 2 + (way.to.y - y) ^ 2
      if square < way.square then
        way.from, way.square = newest, square
      end
      if way.square < least then
        best, least = index, way.square
      end
    end
    local way = table.remove(waiting, best)
    links[#links + 1], link_to[way.to], newest = way, way, way.to
  end
  local step = link_to[door]
  while step do
    step.is_main, step = true, link_to[step.from]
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
  -- The arena never lies in the nearest corner, where the camera would see its gate from behind.
  local corner = ({ { x = 1, y = 1 }, { x = -1, y = 1 }, { x = 1, y = -1 } })[math.random(3)]
  ---@param sign integer
  ---@param side integer
  ---@param margin integer
  ---@return integer
  local function inset(sign, side, margin)
    local depth = margin + math.random(0, math.floor(side / 16))
    return sign > 0 and depth or side - 1 - depth
  end
  local arena =
    { x = inset(corner.x, map.width, ARENA_MARGIN), y = inset(corner.y, map.height, ARENA_MARGIN) }
  local start =
    { x = inset(-corner.x, map.width, START_MARGIN), y = inset(-corner.y, map.height, START_MARGIN) }
  local door = build_arena(map, arena, corner.x > 0 and { x = 1, y = 0 } or { x = 0, y = 1 })
  map:fill(ground)
  map:set_start(start)

  local plan = { start = start, door = door, camps = {}, pois = {}, places = { start, door } }
  local count = math.min(math.floor(map.width * map.height / TILES_PER_PLACE), 400)
  for _, spot in
    ipairs(map:spots({ count = count, spacing = CAMP_SPACING, margin = 5, avoid = { start, arena } }))
  do
    if points.distance(spot, arena) >= PLACE_FROM_ARENA then
      local is_poi = points.distance(spot, start) < CAMP_FROM_START or #plan.places % PLACES_PER_POI == 0
      table.insert(is_poi and plan.pois or plan.camps, spot)
      table.insert(plan.places, spot)
    end
  end
  plan.links = link(plan.places, door)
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
    local min, max =
      points.offset(camp, -CAMP_RADIUS, -CAMP_RADIUS), points.offset(camp, CAMP_RADIUS, CAMP_RADIUS)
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
  for _, way in ipairs(plan.links) do
    map:route({ from = way.from, to = way.to, dig = dig, dig_cost = 8, pave = way.is_main and "path" or nil })
  end
  map:disc({ at = plan.start, radius = 2.2, tile = "path" })
  for index, poi in ipairs(plan.pois) do
    map:set_tile(poi.x, poi.y, "poi")
    map:add_poi({ at = poi, kind = index % 3 == 0 and 1 or 0 })
  end
  map:fill_unreachable(solid)
end

return site
