-- Totems that call monsters until they are broken.

local behavior = require("monsters.behavior")
local encounters = require("rules.encounters")
local kit = require("world.gates.kit")
local points = require("lib.points")
local tables = require("lib.tables")
local zones = require("rules.zones")

local CALLED = 3
-- A totem calls nobody while this many monsters are near it.
local MAX_GUARDS = 8
local MAX_CALLS = 8

exile.define.monster("grave_totem", {
  name = "Grave Totem",
  model = "bone_totem",
  role = "summoner",
  size = 1.5,
  glow = "#e879f980",
  life = 900,
  speed = 0,
  radius = 0.5,
  poise = 1e6,
  corpse_seconds = 0,
  think_interval = 3.5,
  visuals = { hurt = "hurt_bone", death = "death_bone", always = "seal" },
  think = function(totem, enemy)
    local id = zones.definition(totem.zone).encounter
    local may_call = enemy
      and id
      and (totem.data.calls or 0) < MAX_CALLS
      and #behavior.allies(totem, 7) < MAX_GUARDS
    totem.data.calls = (totem.data.calls or 0) + (may_call and 1 or 0)
    local entry = may_call and id and tables.pick_weighted(exile.get.encounter(id).monsters, math.random())
    for index = 1, entry and math.min(entry.max or CALLED, CALLED) or 0 do
      behavior.summon(totem, entry.monster, points.around(totem.at, index / CALLED, 1.4))
    end
  end,
})

---@param zone exile.Zone
---@return exile.Entity[]
local function standing_totems(zone)
  if not zone.data.totems then
    zone.data.totems = {}
    for index, at in ipairs(kit.spread_out_spots(zone, kit.AREAS_PER_GOAL)) do
      zone.data.totems[index] = zone:spawn("grave_totem", at)
    end
  end
  return encounters.living(zone.data.totems)
end

kit.define_checklist("nests", "Break the totems", "totems", standing_totems)
