-- The stats that the atlas tree gives a map as it is opened. They belong to the zone, and to no creature.

local map_stats = {}

---@param zone exile.Zone
---@param id string A stat's full id.
---@return number
function map_stats.get(zone, id)
  local stats = zone.data.map_stats
  return stats and stats[id] or 0
end

return map_stats
