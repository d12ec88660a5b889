-- Puts chests and shrines on a zone's points of interest, and scenery where it bars no way.

local new_dice = require("lib.dice")
local points = require("lib.points")
local set_pieces = require("rules.set_pieces")

exile.declare.field("biome", "scenery", {
  doc = "The props that are strewn over its open ground.",
  holds = "list",
  each = { holds = "id", of = "prop" },
  default = {},
})

local PROP_BY_POI_KIND = { [0] = "chest", "shrine" }
local TILES_PER_TRY = 3
local MAX_TRIES = 20000
local SCENERY_SPACING = 3.6

---Whether the walkable tiles on the square at this distance around a tile form one long run that leads round it.
---@param zone exile.Zone
---@param tile exile.Point
---@param distance integer
---@return boolean
local function has_way_round(zone, tile, distance)
  local x, y = tile.x - distance, tile.y - distance
  local step_x, step_y = 1, 0
  local was_open = zone:is_walkable(x, y)
  local open_count = 0
  local runs = 0
  for step = 1, 8 * distance do
    x, y = x + step_x, y + step_y
    local is_open = zone:is_walkable(x, y)
    if is_open then
      open_count = open_count + 1
      if not was_open then
        runs = runs + 1
      end
    end
    was_open = is_open
    if step % (2 * distance) == 0 then
      step_x, step_y = -step_y, step_x
    end
  end
  return runs <= 1 and open_count >= 4.5 * distance
end

---Whether a prop there stands on plain ground and leaves room to pass, if only on one side.
---@param zone exile.Zone
---@param tile exile.Point
---@return boolean
local function has_room_for_scenery(zone, tile)
  if zone:tile(tile.x, tile.y) ~= "base:floor" then
    return false
  end
  for distance = 1, 3 do
    if not has_way_round(zone, tile, distance) then
      return false
    end
  end
  local is_at_start = exile.distance(tile, zone.start) < SCENERY_SPACING
  return not is_at_start and #zone:entities({ near = exile.center(tile), within = SCENERY_SPACING }) == 0
end

exile.on("zone_opened", function(event)
  local zone = event.zone
  local taken = set_pieces.place(zone)
  for _, poi in ipairs(zone.pois) do
    local is_taken = taken and taken.at.x == poi.at.x and taken.at.y == poi.at.y
    local at = points.offset(exile.center(poi.at), is_taken and 0.3 or 0, is_taken and 1.4 or 0)
    zone:place(PROP_BY_POI_KIND[poi.kind] or "chest", at)
  end
  local scenery = exile.get.biome(zone.biome).scenery
  local dice = new_dice(zone.seed, 0)
  if #scenery == 0 or #zone.areas == 0 then
    return
  end
  local tries = math.min(zone.width * zone.height / TILES_PER_TRY, MAX_TRIES)
  for _ = 1, tries do
    local tile = { x = dice.between(0, zone.width - 1), y = dice.between(0, zone.height - 1) }
    if has_room_for_scenery(zone, tile) then
      local prop = zone:place(scenery[dice.between(1, #scenery)], exile.center(tile))
      prop:face(points.around(prop.at, dice.between(0, 1) / 4, 1))
    end
  end
end)
