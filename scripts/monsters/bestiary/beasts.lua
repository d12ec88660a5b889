-- Animals, or what is left of them.

local deaths = require("monsters.moves.deaths")
local kit = require("monsters.bestiary.kit")

kit.variants("bone_hound", {
  { "Cinder Hound", "brawler", "burning_claw fire_breath", "ember" },
  { "Rime Wolf", "flanker", "frost_touch hound_pounce", "frost" },
  { "Pack Mother", "summoner", "hound_bite goad call_hounds", "ash", { size = 1.3, life = 70 } },
})

kit.variants("blood_stalker", {
  { "Shade Stalker", "flanker", "stalker_rend backstab", "shadow" },
  { "Petal Dancer", "harrier", "dart hurled_blade", "rose" },
  { "Glass Prowler", "charger", "slash swoop", "glass", { on_death = deaths.burst("breaker") } },
})

kit.body({ life = 28, speed = 4.2, radius = 0.42, poise = 12, sounds = "wing" }, {
  { "Carrion Vulture", "charger", "hound_bite swoop" },
  { "Ash Screecher", "harrier", "dart shriek", "ash" },
  { "Storm Kite", "caster", "spark_shot call_lightning", "storm" },
  { "Sun Falcon", "charger", "burning_claw swoop", "gold", { on_death = deaths.goad } },
})

kit.body({ life = 66, speed = 3.2, radius = 0.6, poise = 50, sounds = "beast" }, {
  { "Thorn Boar", "charger", "slash gore" },
  { "Royal Tusker", "charger", "smash whirl gore", "gold", { size = 1.15, life = 90 } },
  { "Slag Boar", "charger", "burning_claw gore", "ember", { on_death = deaths.spill("burning_ground") } },
  { "Truffle Hog", "burrower", "slash burrow", "shadow", { on_death = deaths.split("sporeling", 2) } },
})

kit.body({ life = 14, speed = 4.8, radius = 0.28, poise = 5, sounds = "wing" }, {
  { "Blood Bat", "swarm", "drain" },
  { "Pit Bat", "harrier", "dart", "ash" },
  { "Mind Moth", "swarm", "siphon", "shadow" },
  { "Wailing Bat", "caster", "shriek", "bone", { size = 1.35, life = 26 } },
})

kit.body({ life = 70, speed = 2.4, radius = 0.65, poise = 60, sounds = "stone" }, {
  { "River Crab", "guard", "warden_thrust slash" },
  { "Ice Crab", "guard", "warden_thrust frost_breath", "frost" },
  { "Sand Lurker", "burrower", "smash burrow", "gold" },
  { "Vault Crawler", "brute", "smash hook", "glass" },
})
