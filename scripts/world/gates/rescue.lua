-- Cages, whose prisoners fight beside the hero for a while.

local kit = require("world.gates.kit")
local minions = require("combat.minions")
local behavior = require("monsters.behavior")

local HELP_SECONDS = 75

exile.define.monster("freed_shade", {
  extends = "spirit_hound",
  name = "Freed Shade",
  model = "dead_miner",
  think = behavior.minion,
})

exile.define.prop("open_cage", { name = "Cage", model = "open_cage", radius = 0.45 })
exile.define.prop("cage", {
  extends = "open_cage",
  model = "cage",
  glow = "#e879f960",
  landmark = "#e879f9",
  light = { color = "#7ff0d060", radius = 3 },
  prompt = "Open",
  on_use = function(cage, hero)
    cage:become("open_cage")
    cage.zone:play("seal_breaks", cage.at)
    minions.summon(hero, "freed_shade", 1, cage.at, { limit = 4, seconds = HELP_SECONDS })
  end,
})

kit.define_checklist(
  "rescue",
  "Open the cages",
  "cages",
  kit.unused_props("cages", "base:cage", kit.AREAS_PER_GOAL)
)
