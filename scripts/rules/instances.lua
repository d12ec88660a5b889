-- The open instances of zones: finding one to enter, and closing those that nobody can return to.

local defs = require("lib.defs")

local instances = {}

---@type fun(zone: exile.Zone)[]
local closing_handlers = {}

---Adds a function that is called just before an abandoned zone closes.
---@param handler fun(zone: exile.Zone)
function instances.on_closing(handler)
  closing_handlers[#closing_handlers + 1] = handler
end

---Keeps a zone open while no hero is in it, until every reason is released.
---@param zone exile.Zone
---@param reason string
function instances.hold(zone, reason)
  zone.data.holds = zone.data.holds or {}
  zone.data.holds[reason] = true
end

---Closes a zone that has neither a hero nor a hold.
---@param zone exile.Zone
function instances.close_if_abandoned(zone)
  if zone.valid and not next(zone.data.holds or {}) and #zone:heroes() == 0 then
    for _, handler in ipairs(closing_handlers) do
      exile.try(handler, zone)
    end
    zone:close()
  end
end

---@param zone exile.Zone
---@param reason string
function instances.release(zone, reason)
  if zone.valid and zone.data.holds then
    zone.data.holds[reason] = nil
    instances.close_if_abandoned(zone)
  end
end

---@return string
function instances.home_id()
  return defs.game().home
end

---Whether the zone's boss is dead, and no hero who died there has yet to come back for the loot.
---@param zone exile.Zone
---@return boolean
local function is_finished(zone)
  return zone:has_reached("cleared") and not (zone.data.holds or {}).spoils
end

---The open instance of a zone, or else a new one. Heroes share it, and find it as they left it.
---@param id string
---@param must_be_unfinished boolean? Otherwise a finished one will do, if no other is open.
---@return exile.Zone?
function instances.find_or_open(id, must_be_unfinished)
  local finished = nil
  for _, zone in ipairs(exile.zones()) do
    if zone.id == id and not zone.data.level then
      if not is_finished(zone) then
        return zone
      end
      finished = finished or zone
    end
  end
  if finished and not must_be_unfinished then
    return finished
  end
  return exile.open_zone(id)
end

return instances
