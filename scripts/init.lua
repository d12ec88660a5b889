-- The base game. Rules come first: they declare the kinds and fields that the content fills in.

require("rules.zones")
require("rules.menace")
require("rules.encounters")
require("rules.gate")
require("rules.boss")
require("rules.device")
require("rules.travel")
require("rules.sanctuary")
require("rules.loot")
require("rules.experience")
require("rules.furnishing")
require("rules.needs")

require("visuals.markers")
require("visuals.skills")
require("visuals.creatures")
require("visuals.places")
require("visuals.weather")

require("world.tiles")
require("world.hazards")
require("world.biomes")
require("world.scenery")
require("world.people")
require("world.encounters")
require("world.zones")
require("world.hideout")

require("hero.exile")
require("hero.skills")
require("hero.inputs")

require("monsters.bone_hound")
require("monsters.bone_archer")
require("monsters.mire_lurker")
require("monsters.blood_stalker")
require("monsters.pit_brute")
require("monsters.fiend_caster")
require("monsters.grave_warden")
require("monsters.blight_bloat")
require("monsters.carrion_shaman")
require("monsters.cave_skitterer")
require("monsters.bone_colossus")
require("monsters.fiend_lord")
require("monsters.leaders")

exile.define.damage_type("physical", { name = "Physical", color = "#fff1d6" })
exile.define.damage_type("fire", { name = "Fire", color = "#ff9a3c", visual = "hit_fire" })
exile.define.damage_type("poison", { name = "Poison", color = "#7ee06a", visual = "hit_poison" })
exile.define.damage_type("spirit", { name = "Spirit", color = "#8fdcff", visual = "hit_spirit" })

exile.define.game("freeexile", {
  name = "FreeExile",
  hero = "exile",
  home = "hideout",
  map_zone = "uncharted",
  outside_tile = "wall",
  damage_type = "physical",
  visuals = {
    hit = "hit",
    strike = "swing",
    telegraph = "telegraph",
    friendly_telegraph = "friendly_telegraph",
    aura = "aura",
    beam = "loot_beam",
    usable = "usable",
    destination = "destination",
    click = "click",
  },
})

exile.export({
  behaviour = require("monsters.behaviour"),
  site = require("layouts.site"),
})
