-- Shrines, which once heal a hero and give it a random blessing.

local defs = require("lib.defs")
local flasks = require("hero.flasks")
local lazy = require("lib.lazy")
local tables = require("lib.tables")

local BLESSING_SECONDS = 60

exile.declare.field(
  "effect",
  "blessing",
  { doc = "Whether shrines give it.", holds = "boolean", default = false }
)

exile.define.effect(
  "blessed",
  { name = "Blessing of Might", blessing = true, damage = 1.4, mark = "#fde68a", glow = "#fde68a80" }
)
exile.define.effect(
  "winged",
  { extends = "blessed", name = "Blessing of Haste", damage = 1, speed = 1.25, action_speed = 1.25 }
)
exile.define.effect(
  "shielded",
  { extends = "blessed", name = "Blessing of Stone", damage = 1, damage_taken = 0.55, poise = 3 }
)
exile.define.effect("lucky", {
  extends = "blessed",
  name = "Blessing of Fortune",
  damage = 1,
  stats = { item_rarity = 150, gold_find = 150 },
})

local blessings = lazy(function()
  return defs.list("effect", function(effect)
    return effect.blessing
  end)
end)

exile.define.prop("dark_shrine", { name = "Shrine", model = "shrine", radius = 0.4, tint = "#777788" })
exile.define.prop("shrine", {
  name = "Shrine",
  model = "shrine",
  radius = 0.4,
  landmark = "#fde68a",
  light = { color = "#fde68a80", radius = 3.5 },
  visual = "glimmer",
  prompt = "Pray",
  on_use = function(shrine, hero)
    shrine:become("dark_shrine")
    shrine.zone:play("blessing", shrine.at)
    hero:heal(hero.max_life)
    flasks.refill(hero, 99)
    local blessing = tables.pick_weighted(blessings(), math.random())
    if blessing then
      hero:add_effect(blessing.id, { seconds = BLESSING_SECONDS })
      hero:notify(blessing.name)
    end
  end,
})
