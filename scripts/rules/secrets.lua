-- Vortices, and the secret chambers and side areas that they lead to.

local encounters = require("rules.encounters")
local instances = require("rules.instances")
local lands = require("rules.lands")
local new_dice = require("lib.dice")
local points = require("lib.points")
local travel = require("rules.travel")
local zones = require("rules.zones")

exile.declare.field(
  "zone",
  "secret",
  { doc = "Where a vortex in it leads.", holds = "id", of = "zone", optional = true }
)

local CHAMBER_SIZE = 32
local TREASURE_ROOM = { x = 11, y = 11 }
local VORTEX_STREAM = 999

---@param zone exile.Zone
---@return string?
local function secret_of(zone)
  return zones.definition(zone).secret or zones.is_campaign(zone) and lands.side_area_in(zone.id) or nil
end

exile.define.zone("secret_chamber", {
  name = "A Secret Chamber",
  width = CHAMBER_SIZE,
  height = CHAMBER_SIZE,
  biome = "corrupted_fiend_ruins",
  generate = function(map)
    local start = { x = 23, y = 23 }
    map:fill("wall")
    map:disc({ at = start, radius = 3, rough = 0.2, tile = "floor" })
    map:disc({ at = TREASURE_ROOM, radius = 6, rough = 0.15, tile = "floor" })
    map:route({ from = start, to = TREASURE_ROOM, dig = "floor", pave = "path" })
    map:disc({ at = points.offset(start, -5, -5), radius = 2.6, rough = 0.3, tile = "floor" })
    map:disc({ at = TREASURE_ROOM, radius = 3.4, tile = "runic_floor" })
    map:set_start(start)
    for _, offset in ipairs({ { -3, -3 }, { -4, 0 }, { 0, -4 } }) do
      map:add_poi({ at = points.offset(TREASURE_ROOM, offset[1], offset[2]) })
    end
  end,
})

exile.define.prop("vortex", {
  name = "Vortex",
  model = "secret_vortex",
  landmark = "#8c90ff",
  light = { color = "#7080ffb0", radius = 3.8 },
  visual = "portal",
  prompt = "Enter",
  on_use = function(vortex, hero)
    local zone = vortex.zone
    local chamber = vortex.data.chamber
    local id = secret_of(zone)
    if not chamber and id then
      chamber = exile.open_zone(id)
      vortex.data.chamber = chamber
    end
    if chamber and chamber.valid then
      chamber.data.level = zones.level(zone)
      chamber.data.map = zone.data.map
      chamber.data.vortex = vortex
      chamber.data.allows_retry = lands.of(chamber.id) ~= nil
      instances.hold(zone, "secret")
      hero:travel(chamber, { via = vortex })
    end
  end,
})

exile.define.prop("vortex_out", {
  extends = "vortex",
  prompt = "Leave",
  on_use = function(exit, hero)
    local vortex = exit.zone.data.vortex
    if vortex and vortex.valid then
      hero:travel(vortex.zone, { at = vortex.at })
    else
      travel.go_home(exit, hero)
    end
  end,
})

---@param chamber exile.Zone
---@param vortex exile.Entity
local function populate_chamber(chamber, vortex)
  local treasure = chamber.pois[1] and chamber.pois[1].at or chamber.start
  local encounter = zones.definition(vortex.zone).encounter
  chamber:show("objective", { text = "Take what is hidden here" })
  for number, offset in ipairs({ { 1, 4 }, { 4, 1 } }) do
    local tile = points.offset(treasure, offset[1], offset[2])
    local first = encounters.spawn_pack(chamber, { min = tile, max = tile, tier = 3 }, number, encounter)[1]
    if first and not first.data.rank then
      encounters.promote(first, "leader", "rare")
    end
  end
end

exile.on("zone_opened", function(event)
  local zone = event.zone
  local areas = event.zone.areas
  if zone.data.vortex then
    zone:place("vortex_out", points.offset(exile.center(zone.start), 1, 1))
    if not lands.of(zone.id) then
      populate_chamber(zone, zone.data.vortex)
    end
  elseif secret_of(zone) and #areas > 0 then
    local area = areas[new_dice(zone.seed, VORTEX_STREAM).between(1, #areas)]
    local middle = exile.center(points.middle(area))
    local aside = points.offset(middle, -1.5, -1)
    local vortex = zone:place("vortex", zone:is_walkable(aside.x, aside.y) and aside or middle)
    if lands.of(secret_of(zone) or "") then
      vortex:rename(exile.get.zone(secret_of(zone) or "").name)
    end
  end
end)

-- A chamber lasts for one visit. A side area can be entered anew until it is cleared.
instances.on_closing(function(chamber)
  local vortex = chamber.data.vortex
  if vortex and vortex.valid then
    local zone = vortex.zone
    vortex.data.chamber = nil
    if chamber:has_reached("cleared") or not lands.of(chamber.id) then
      vortex:remove()
    end
    instances.release(zone, "secret")
  end
end)
