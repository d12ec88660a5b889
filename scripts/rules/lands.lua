-- The lands of the campaign: the areas that lead to each one's last zone, and its side area.

local defs = require("lib.defs")
local lazy = require("lib.lazy")

exile.declare.kind("land", {
  doc = "One part of the campaign. Its areas and its side area have the level of its `zone`, and need none themselves.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    about = { doc = "A sentence on the world map.", holds = "text", default = "" },
    zone = { doc = "Its last zone, which must have a level.", holds = "id", of = "zone" },
    areas = {
      doc = "The zones that lead to that one, in order.",
      holds = "list",
      each = { holds = "id", of = "zone" },
      default = {},
    },
    side_area = {
      doc = "Where a vortex leads from the last of its `areas`, or else from its `zone`, unless that has a `secret`.",
      holds = "id",
      of = "zone",
      optional = true,
    },
    hazard = { doc = "What strikes at heroes in it.", holds = "id", of = "hazard", optional = true },
    lore = {
      doc = "What the stone by the landmark says in each of its areas, and then in its `zone`.",
      holds = "list",
      each = { holds = "text" },
      default = {},
    },
    at = { doc = "Its place on the world map, from 0, 0 at the top left to 1, 1.", holds = "point" },
  },
})

---@alias base.Leg { land: exile.Land, step: integer? } `step` is the zone's place on the road; a side area has none.

local lands = {}

---The zones of a land in the order of travel.
---@param land exile.Land
---@return string[]
function lands.road(land)
  local road = { unpack(land.areas) }
  road[#road + 1] = land.zone
  return road
end

---@type fun(): table<string, base.Leg>
local legs = lazy(function()
  local found = {}
  for _, land in ipairs(defs.list("land")) do
    for step, id in ipairs(lands.road(land)) do
      found[id] = { land = land, step = step }
    end
    if land.side_area then
      found[land.side_area] = { land = land }
    end
  end
  return found
end)

---@param id string A zone's.
---@return exile.Land? land
---@return integer? step
function lands.of(id)
  local leg = legs()[id]
  return leg and leg.land, leg and leg.step
end

---The level of a zone's definition, or else of its land.
---@param id string
---@return integer?
function lands.level(id)
  local zone, land = defs.find("zone", id), lands.of(id)
  return zone and zone.level or land and exile.get.zone(land.zone).level
end

---The zone that one of a land's areas leads to.
---@param id string
---@return string?
function lands.next_zone(id)
  local land, step = lands.of(id)
  return land and step and (land.areas[step + 1] or step == #land.areas and land.zone) or nil
end

---@param id string
---@return string? side_area The one whose vortex lies in that zone.
function lands.side_area_in(id)
  local land, step = lands.of(id)
  return land and step == math.max(#land.areas, 1) and land.side_area or nil
end

---Where a hero who sets out for a zone arrives: as far along its land's road as the hero has come.
---@param id string
---@param waypoints table<string, boolean>
---@return string
function lands.furthest(id, waypoints)
  local land, step = lands.of(id)
  if not (land and step) then
    return id
  end
  local road = lands.road(land)
  for index = step, 2, -1 do
    if waypoints[road[index]] then
      return road[index]
    end
  end
  return road[1]
end

return lands
