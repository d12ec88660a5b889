-- What makes a zone part of the campaign.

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
function zones.plan(zone)
  return zone.definition or {}
end

---The level of an instance, which a map may have raised above its zone's.
---@param zone exile.Zone
---@return integer
function zones.level(zone)
  return zone.data.level or zones.plan(zone).level or 1
end

---Every zone with a level, the mildest first.
---@return exile.ZonePlan[]
function zones.campaign()
  local found = {}
  for _, id in ipairs(exile.ids.zone()) do
    if exile.get.zone(id).level then
      found[#found + 1] = exile.get.zone(id)
    end
  end
  table.sort(found, function(a, b)
    return a.level < b.level or a.level == b.level and a.id < b.id
  end)
  return found
end

return zones
