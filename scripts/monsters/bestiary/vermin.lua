-- Insects, worms and what grows in the dark.

local deaths = require("monsters.moves.deaths")
local kit = require("monsters.bestiary.kit")

kit.variants("cave_skitterer", {
  { "Dune Stinger", "burrower", "venom_bite burrow", "gold" },
  { "Spark Skitterer", "harrier", "dart spark_shot", "storm" },
})

kit.variants("mire_lurker", {
  { "Ford Lurker", "brute", "frost_touch hook frost_wave", "frost" },
  {
    "Mould Toad",
    "artillery",
    "lurker_claw acid_pool",
    "shadow",
    { on_death = deaths.split("sporeling", 2) },
  },
})

kit.body({ life = 15, speed = 4.1, radius = 0.3, poise = 6, sounds = "bug" }, {
  { "Dust Beetle", "swarm", "nip" },
  { "Fire Beetle", "bomber", "detonate", "ember" },
  { "Grave Scarab", "burrower", "nip burrow", "ash" },
  {
    "Beetle Queen",
    "summoner",
    "blight_bolt call_beetles",
    "glass",
    { size = 1.8, radius = 0.5, life = 60, speed = 2.6 },
  },
})

kit.body({ life = 15, speed = 3.7, radius = 0.26, poise = 5, sounds = "slime" }, {
  { "Bog Leech", "swarm", "nip drain" },
  {
    "Glutted Leech",
    "brawler",
    "drain",
    "blood",
    { size = 1.6, life = 42, speed = 2.8, on_death = deaths.split("bog_leech", 3) },
  },
  { "Ice Eel", "swarm", "frost_touch", "frost" },
  { "Ink Leech", "swarm", "siphon", "shadow", { on_death = deaths.goad } },
})

kit.body({ life = 52, speed = 2.6, radius = 0.5, poise = 40, sounds = "slime" }, {
  { "Tunnel Worm", "burrower", "hound_bite burrow" },
  { "Marrow Worm", "burrower", "hound_bite fissure burrow", "bone" },
  { "Magma Worm", "burrower", "fire_bolt burrow", "ember" },
  { "Root Worm", "burrower", "venom_bite snare burrow", "moss" },
})

kit.body({ life = 38, speed = 3.8, radius = 0.5, poise = 20, sounds = "bug" }, {
  { "Grave Spider", "flanker", "venom_bite snare" },
  { "Spiderling", "swarm", "venom_bite", "bone", { size = 0.55, radius = 0.28, life = 12, speed = 4.6 } },
  {
    "Brood Mother",
    "summoner",
    "blight_bolt snare call_spiders",
    "blood",
    { size = 1.3, life = 64, speed = 2.6 },
  },
  { "Rime Weaver", "caster", "frost_bolt snare", "frost" },
})

kit.body({ life = 20, speed = 3.8, radius = 0.35, poise = 8, sounds = "slime" }, {
  { "Sporeling", "swarm", "nip venom_bite" },
  { "Puffball", "bomber", "bloat_burst call_spores", "bone" },
  { "Mender Cap", "healer", "blight_bolt mend", "glass", { life = 30 } },
  { "Elder Cap", "summoner", "seeking_soul call_spores", "shadow", { size = 1.6, life = 60, speed = 2.4 } },
})

kit.body({ life = 36, speed = 1.2, radius = 0.45, poise = 40, sounds = "slime" }, {
  { "Spitting Bloom", "artillery", "blight_bolt acid_pool" },
  { "Fire Lily", "artillery", "mortar ember_ring", "ember" },
  { "Strangler Rose", "artillery", "briar_ring hook", "blood" },
  { "Balm Lotus", "healer", "seeking_soul mend ward", "rose" },
})

kit.variants("blight_bloat", {
  { "Tick Sack", "brute", "smash", "blood", { life = 50, on_death = deaths.split("dust_beetle", 4) } },
  { "Slag Bloat", "bomber", "detonate ember_ring", "ember", { on_death = deaths.spill("burning_ground") } },
})
