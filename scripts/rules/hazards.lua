-- Hazards strike at the heroes of a zone now and then. A land, an atlas map or a map's modifier brings one.

local arena = require("rules.arena")
local defs = require("lib.defs")
local lands = require("rules.lands")
local monster_level = require("rules.monster_level")
local zones = require("rules.zones")

exile.declare.kind("hazard", {
  doc = "A danger of a zone itself. It spares a hero who is idle, in an arena or by a waypoint, and ends with the boss.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    about = { doc = "What happens, for players.", holds = "text" },
    interval = { doc = "The seconds between strikes.", holds = "number", min = 0.5, max = 3600, default = 14 },
    strike = {
      doc = "Called for each hero. `power` is for `zone:unleash`, and follows the zone's level.",
      holds = "function",
      signature = "fun(zone: exile.Zone, hero: exile.Entity, power: number)",
    },
  },
})

local CHECK_SECONDS = 0.5
local FIGHT_RANGE = 9

local hazards = {}

---Gives one instance a further hazard.
---@param zone exile.Zone
---@param id string
function hazards.add(zone, id)
  zone.data.hazards = zone.data.hazards or {}
  table.insert(zone.data.hazards, exile.get.hazard(id).id)
end

---Whether a hero has moved since it was last asked, or has an enemy near. Nothing may kill one who reads its panels.
---@param hero exile.Entity
---@return boolean
local function is_astir(hero)
  local before = hero.data.hazard_at
  hero.data.hazard_at = hero.at
  for _, enemy in ipairs(hero.zone:entities({ near = hero.at, within = FIGHT_RANGE, enemies_of = hero })) do
    if enemy.awake then
      return true
    end
  end
  return before ~= nil and exile.distance(before, hero.at) > 1
end

---@param zone exile.Zone
---@param hazard exile.Hazard
---@param step integer
local function strike_if_due(zone, hazard, step)
  if step % math.floor(hazard.interval / CHECK_SECONDS + 0.5) ~= 0 then
    return
  end
  for _, hero in ipairs(zone:heroes()) do
    if
      hero.alive
      and is_astir(hero)
      and not (zones.is_sheltered(zone, hero.at) or arena.holds(zone, hero.at))
    then
      exile.try(hazard.strike, zone, hero, monster_level.blow_damage(zones.level(zone)))
    end
  end
end

exile.every(CHECK_SECONDS, function(event)
  local zone = event.zone
  local land = zones.is_campaign(zone) and lands.of(zone.id)
  if not (land or zone.data.hazards) or zone:has_reached("cleared") then
    return
  end
  local step = math.floor(zone.time / CHECK_SECONDS + 0.5)
  for index, id in ipairs(zone.data.hazards or { land and land.hazard }) do
    local hazard = defs.find("hazard", id)
    if hazard and step > 0 then
      -- Several hazards take turns.
      strike_if_due(zone, hazard, step + 7 * (index - 1))
    end
  end
end)

return hazards
