-- Monsters grow with the level of their zone.

local zones = require("rules.zones")

exile.define.effect("menace", { name = "Menace", max_stacks = 1000, life = 1.2, damage = 1.16, poise = 1.08 })

exile.on("spawning", function(event)
  if event.entity.kind == "monster" then
    event.entity:add_effect("menace", { stacks = zones.level(exile.world) - 1 })
  end
end)
