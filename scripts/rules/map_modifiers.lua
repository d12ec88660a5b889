-- Applies a map's modifiers to the monsters and heroes in its instance.

local item_info = require("gear.item_info")
local tables = require("lib.tables")

local map_modifiers = {}

---@param zone exile.Zone
---@param side "monsters"|"heroes"|"map"
---@return table<string, number>
function map_modifiers.stats(zone, side)
  local totals = {}
  for _, rolled in ipairs(zone.data.map and zone.data.map.affixes or {}) do
    local affix, value = item_info.affix(rolled)
    if affix and affix.curses == side then
      totals[affix.stat] = (totals[affix.stat] or 0) + value
    end
  end
  return totals
end

---@param zone exile.Zone
---@param side "monsters"|"heroes"
---@return exile.Modifier[]
local function modifiers_for(zone, side)
  local list = {}
  for _, rolled in ipairs(zone.data.map and zone.data.map.affixes or {}) do
    local affix = item_info.affix(rolled)
    list[#list + 1] = affix and affix.curses == side and item_info.affix_modifier(rolled, "Map") or nil
  end
  return list
end

---@param creature exile.Entity
local function apply_modifiers(creature)
  if creature.kind == "hero" then
    creature:set_modifiers("map", modifiers_for(creature.zone, "heroes"))
  elseif not creature.friendly then
    creature:set_modifiers("map", modifiers_for(creature.zone, "monsters"))
  end
end

-- The modifiers that are for the map itself join the stats that the atlas tree has given it.
exile.on("zone_opened", function(event)
  local zone = event.zone
  if zone.data.map and not zone.data.vortex then
    zone.data.map_stats = tables.add_numbers(zone.data.map_stats or {}, map_modifiers.stats(zone, "map"))
  end
end)

exile.on("spawning", function(event)
  if event.entity.kind == "monster" and exile.world.data.map then
    apply_modifiers(event.entity)
  end
end)

exile.on("hero_entered", function(event)
  apply_modifiers(event.hero)
end)

exile.on("scripts_reloaded", function(event)
  local zone = event.zone
  -- Outside a map, this removes the modifiers that a hero was saved with.
  local creatures = zone.data.map and zone:entities({ alive = true }) or zone:heroes()
  for _, creature in ipairs(creatures) do
    apply_modifiers(creature)
  end
end)

return map_modifiers
