-- Monsters have more life for each further hero in their zone.

local curves = require("lib.curves")

exile.define.stat("party_life", { name = "life from the party", raises = "life" })

---@param monster exile.Entity
---@param extra integer
local function scale(monster, extra)
  if not (monster.definition and monster.definition.friendly) then
    monster:set_bonus("party", { ["base:party_life"] = 100 * curves.balance().party_life * extra })
  end
end

---@param zone exile.Zone?
local function recount(zone)
  local extra = zone and zone.valid and math.max(#zone:heroes() - 1, 0)
  if zone and extra and (extra > 0 or zone.data.extra_heroes) then
    zone.data.extra_heroes = extra > 0 and extra or nil
    for _, monster in ipairs(zone:entities({ kind = "monster" })) do
      scale(monster, extra)
    end
  end
end

---@param event { zone: exile.Zone, from: exile.Zone? }
local function follow(event)
  recount(event.zone)
  recount(event.from)
end

exile.on("hero_entered", follow)
exile.on("player_left", follow)
exile.on("scripts_reloaded", follow)

exile.on("spawning", function(event)
  local extra = event.entity.kind == "monster" and exile.world.data.extra_heroes
  if extra then
    scale(event.entity, extra)
  end
end)
