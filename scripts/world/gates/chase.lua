-- A thief with the key, who flees to another hiding place each time that it is nearly beaten.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")
local zones = require("rules.zones")

local HIDING_PLACES = 4

---@alias base.Chase { places: exile.Point[], found: integer, thief: exile.Entity? }

exile.define.effect(
  "thief",
  { extends = "swift", name = "Thieving", life = 5, aura = "#e879f9", glow = "#e879f980" }
)

---@param zone exile.Zone
---@return base.Chase
local function chase_of(zone)
  local id = zones.definition(zone).encounter
  local sort = id and exile.get.encounter(id).monsters[1]
  zone.data.chase = zone.data.chase or { places = sort and kit.tour(zone, HIDING_PLACES) or {}, found = 0 }
  local chase = zone.data.chase
  if chase.thief and not chase.thief.alive then
    chase.thief, chase.found = nil, chase.found + 1
  end
  if sort and not chase.thief and chase.found < #chase.places then
    chase.thief = zone:spawn(sort.monster, chase.places[chase.found + 1])
    encounters.make_rare(chase.thief, 1, "thief")
  end
  return chase
end

exile.on("dying", function(event)
  local thief = event.entity
  local chase = thief.zone.data.chase
  if chase and chase.thief == thief and chase.found + 1 < #chase.places then
    local zone, at = thief.zone, thief.at
    event.cancel = true
    thief:remove()
    zone:play("blink", at)
    zone:notify("The thief slips away")
    encounters.ambush(zone, at, 2)
  end
end)

exile.define.gate("chase", {
  opens = function(zone)
    return chase_of(zone).thief == nil
  end,
  objective = function(zone)
    local chase = chase_of(zone)
    return { text = "Run down the thief with the key", done = chase.found, goal = #chase.places }
  end,
  marker = function(zone)
    local thief = chase_of(zone).thief
    return thief and thief.at
  end,
})
