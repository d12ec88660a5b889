-- Fiends, spirits and things of stone.

local deaths = require("monsters.moves.deaths")
local kit = require("monsters.bestiary.kit")

kit.variants("fiend_caster", {
  { "Storm Herald", "caster", "spark_shot call_lightning flee", "storm" },
  { "Imp Keeper", "summoner", "fire_bolt call_imps", "ember" },
  { "Void Scholar", "caster", "seeking_soul curse gaze", "shadow" },
})

kit.variants("pit_brute", {
  { "Titan's Get", "brute", "brute_swing fissure brute_stomp", "bone" },
  { "Rime Giant", "brute", "brute_swing frost_breath brute_charge", "frost" },
})

kit.body({ life = 20, speed = 3.8, radius = 0.32, poise = 8, sounds = "wing" }, {
  { "Marsh Wisp", "caster", "spark_shot flee" },
  { "Storm Mote", "bomber", "discharge", "storm", { size = 0.8, life = 12, speed = 4.4 } },
  { "Corpse Light", "healer", "frost_bolt raise_dead mend", "frost" },
  { "Mirage", "flanker", "burning_claw backstab", "gold" },
})

kit.body({ life = 36, speed = 2.6, radius = 0.4, poise = 16, sounds = "flesh" }, {
  { "Bog Hag", "healer", "blight_bolt curse mend" },
  { "Leech Wife", "summoner", "blight_bolt call_leeches", "blood" },
  { "Winter Crone", "caster", "frost_bolt frost_wave flee", "frost" },
  { "Lantern Witch", "summoner", "spark_shot call_wisps", "storm" },
})

kit.body({ life = 36, speed = 3, radius = 0.36, poise = 16, sounds = "flesh" }, {
  { "Weeping Dryad", "healer", "blight_bolt mend briar_ring" },
  { "Night Dryad", "summoner", "seeking_soul call_bats", "shadow" },
  { "Briar Maiden", "caster", "hurled_blade briar_ring", "moss" },
  { "Pale Bride", "flanker", "drain shriek", "rose", { on_death = deaths.rise_again } },
})

kit.body({ life = 110, speed = 2.1, radius = 0.72, poise = 90, sounds = "stone" }, {
  { "Ore Golem", "brute", "smash fissure" },
  { "Forge Golem", "brute", "smash fire_breath", "ember", { on_death = deaths.split("ember_imp", 3) } },
  { "Glass Golem", "brute", "smash gaze", "glass" },
  { "Marble Colossus", "brute", "smash bring_down brute_stomp", "bone" },
})

kit.body({ life = 46, speed = 3.4, radius = 0.45, poise = 36, sounds = "stone" }, {
  { "Gargoyle", "charger", "slash swoop" },
  { "Roof Spitter", "artillery", "fire_bolt mortar", "ember" },
  { "Gilded Seraph", "charger", "slash call_lightning swoop", "gold" },
  { "Tomb Angel", "charger", "frost_touch swoop", "frost" },
})

kit.body({ life = 28, speed = 2.6, radius = 0.4, poise = 12, sounds = "slime" }, {
  { "Watching Eye", "sniper", "gaze" },
  { "Evil Eye", "sniper", "gaze curse", "shadow" },
  { "Sun Eye", "caster", "fire_bolt ember_ring", "gold" },
  { "Warding Eye", "healer", "spark_shot ward", "glass" },
})

kit.body({ life = 56, speed = 3, radius = 0.36, poise = 44, sounds = "stone" }, {
  { "Gilded Sentinel", "guard", "pike shield_bash" },
  { "Blade Sentinel", "brawler", "slash whirl hurled_blade", "ash" },
  { "Storm Sentinel", "brawler", "slash call_lightning", "storm", { on_death = deaths.burst("discharge") } },
  { "Brass Curator", "guard", "pike gaze", "glass" },
})

kit.body({ life = 16, speed = 4.5, radius = 0.24, poise = 6, sounds = "wing" }, {
  { "Ember Imp", "swarm", "burning_claw" },
  { "Cinder Thrower", "archer", "fire_bolt flee", "ash" },
  { "Powder Imp", "bomber", "detonate", "blood", { on_death = deaths.burst("detonate") } },
  { "Void Imp", "flanker", "siphon backstab", "shadow" },
})
