-- Monsters have more life for each further hero in their zone.

local curves = require("lib.curves")

exile.define.stat("party_life", { name = "life from the party", raises = "life" })

---@param monster exile.Entity
---@param extra_heroes integer
local function scale(monster, extra_heroes)
  if not monster.friendly then
    monster:set_bonus("party", { ["base:party_life"] = 100 * curves.balance().party_life * extra_heroes })
  end
end

---@param zone exile.Zone?
local function rescale_zone(zone)
  if not (zone and zone.valid) then
    return
  end
  local extra_heroes = math.max(#zone:heroes() - 1, 0)
  if extra_heroes > 0 or zone.data.extra_heroes then
    zone.data.extra_heroes = extra_heroes > 0 and extra_heroes or nil
    for _, monster in ipairs(zone:entities({ kind = "monster" })) do
      scale(monster, extra_heroes)
    end
  end
end

---@param event { zone: exile.Zone, from: exile.Zone? }
local function rescale_zones(event)
  rescale_zone(event.zone)
  rescale_zone(event.from)
end

exile.on("hero_entered", rescale_zones)
exile.on("player_left", rescale_zones)
exile.on("scripts_reloaded", rescale_zones)

exile.on("spawning", function(event)
  local extra_heroes = event.entity.kind == "monster" and exile.world.data.extra_heroes
  if extra_heroes then
    scale(event.entity, extra_heroes)
  end
end)
