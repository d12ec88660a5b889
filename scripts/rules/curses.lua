-- Brings a map's modifiers to bear on all who are in its instance.

local lists = require("lib.lists")
local reading = require("gear.reading")

local curses = {}

---@param zone exile.Zone
---@param whom "monsters"|"heroes"
---@return table<string, number>
function curses.stats(zone, whom)
  local totals = {}
  for _, rolled in ipairs(zone.data.map and zone.data.map.affixes or {}) do
    local affix, value = reading.affix(rolled)
    lists.add(totals, affix and affix.curses == whom and { [affix.stat] = value } or {})
  end
  return totals
end

---@param creature exile.Entity
local function curse(creature)
  if creature.kind == "hero" or not creature.friendly then
    creature:set_bonus("map", curses.stats(creature.zone, creature.kind == "hero" and "heroes" or "monsters"))
  end
end

exile.on("spawning", function(event)
  if event.entity.kind == "monster" and exile.world.data.map then
    curse(event.entity)
  end
end)

exile.on("hero_entered", function(event)
  curse(event.hero)
end)

exile.on("scripts_reloaded", function(event)
  local zone = event.zone
  -- Outside a map this lifts a curse that a hero was saved with.
  for _, creature in ipairs(zone.data.map and zone:entities({ alive = true }) or zone:heroes()) do
    curse(creature)
  end
end)

return curses
