-- Monsters grow with the level of their zone.

local curves = require("lib.curves")
local zones = require("rules.zones")

exile.define.stat("menace_life", { name = "life from the zone", raises = "life" })
exile.define.stat("menace_damage", { name = "damage from the zone", raises = "damage" })

local monster_level = {}

---Makes a monster as strong as it would be in a zone of that level.
---@param monster exile.Entity
---@param level number
function monster_level.set(monster, level)
  local balance = curves.balance()
  local levels_above_first = level - 1
  monster.data.level = level
  monster:set_bonus("menace", {
    ["base:menace_life"] = 100 * (1 + balance.monster_life * levels_above_first) ^ 2 - 100,
    ["base:menace_damage"] = 100 * (1 + balance.monster_damage * levels_above_first) ^ 2 - 100,
    ["base:poise"] = 100 * balance.monster_poise * levels_above_first,
  })
end

exile.on("spawning", function(event)
  if event.entity.kind == "monster" then
    monster_level.set(event.entity, event.entity.data.level or zones.level(exile.world))
  end
end)

exile.on("scripts_reloaded", function(event)
  for _, monster in ipairs(event.zone:entities({ kind = "monster" })) do
    monster_level.set(monster, monster.data.level or zones.level(event.zone))
  end
end)

return monster_level
