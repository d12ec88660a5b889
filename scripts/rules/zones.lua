-- The level of a zone, and which zones make up the campaign.

local defs = require("lib.defs")
local lands = require("rules.lands")
local lazy = require("lib.lazy")
local points = require("lib.points")

exile.declare.field("zone", "level", {
  doc = "How dangerous it is. A zone with a level is offered at the world gate, and maps can lead to it.",
  holds = "integer",
  min = 1,
  max = 100,
  optional = true,
})

local zones = {}

---A zone's definition, or an empty table if a reload has removed it.
---@param zone exile.Zone
---@return exile.ZonePlan
function zones.definition(zone)
  return zone.definition or {}
end

---The level of an instance, which a map may have raised above its zone's.
---@param zone exile.Zone
---@return integer
function zones.level(zone)
  return zone.data.level or lands.level(zone.id) or 1
end

---Every zone with a level, the lowest first.
---@type fun(): exile.ZonePlan[]
zones.campaign = lazy(function()
  local with_level = defs.list("zone", function(definition)
    return definition.level
  end)
  return defs.sort_by(with_level, "level")
end)

---Whether an instance belongs to the campaign, and was not opened by a map.
---@param zone exile.Zone
---@return boolean
function zones.is_campaign(zone)
  return lands.level(zone.id) ~= nil and not zone.data.level
end

---Whether clearing an instance ends no stage of the game: it is an area on the way to a land's boss, or a side area.
---@param zone exile.Zone
---@return boolean
function zones.is_stretch(zone)
  return zone:has_reached("stretch")
end

exile.on("zone_opened", function(event)
  local zone = event.zone
  if zone.data.vortex or zones.is_campaign(zone) and lands.next_zone(zone.id) then
    zone:reach("stretch")
  end
end)

---Whether a point lies within the ring of the zone's waypoint.
---@param zone exile.Zone
---@param at exile.Point
---@return boolean
function zones.is_sheltered(zone, at)
  local waypoint = zone.data.waypoint
  local definition = waypoint and waypoint.valid and waypoint.definition
  local ring = definition and definition.ring
  return ring and points.distance(at, waypoint.at) <= ring.radius or false
end

return zones
