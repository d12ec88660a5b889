-- Rare monsters that each carry a piece of the key.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")
local zones = require("rules.zones")

---@param zone exile.Zone
---@return exile.Entity[]
local function living_keybearers(zone)
  if not zone.data.keybearers then
    local id = zones.definition(zone).encounter
    local monsters = id and exile.get.encounter(id).monsters or {}
    zone.data.keybearers = {}
    if #monsters > 0 then
      for index, at in ipairs(kit.spread_out_spots(zone, kit.AREAS_PER_GOAL)) do
        local monster = zone:spawn(monsters[(index - 1) % #monsters + 1].monster, at)
        encounters.make_rare(monster, 1, "keybearer")
        zone.data.keybearers[index] = monster
      end
    end
  end
  return encounters.living(zone.data.keybearers)
end

exile.define.effect(
  "keybearer",
  { extends = "savage", name = "Keybearer", life = 6, size = 1.35, aura = "#e879f9", glow = "#e879f980" }
)

kit.define_checklist("hunt", "Hunt down the keybearers", "keybearers", living_keybearers)
