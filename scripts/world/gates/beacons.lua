-- Beacons, each of which calls an ambush when it is lit.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")

exile.define.prop("lit_obelisk", { extends = "spirit_brazier", name = "Beacon", size = 1.3 })
exile.define.prop("obelisk", {
  name = "Beacon",
  model = "bone_totem",
  radius = 0.3,
  glow = "#e879f960",
  landmark = "#e879f9",
  light = { color = "#c060ff80", radius = 3.5 },
  prompt = "Light",
  on_use = function(obelisk)
    if obelisk.id == "base:obelisk" then
      obelisk:become("lit_obelisk")
      obelisk.zone:play("seal_breaks", obelisk.at)
      encounters.ambush(obelisk.zone, obelisk.at, 3)
    end
  end,
})

kit.define_checklist(
  "beacons",
  "Light the beacons",
  "obelisks",
  kit.unused_props("obelisks", "base:obelisk", kit.AREAS_PER_GOAL)
)
