-- The monsters of each land. An edit here rerolls the packs that no hero has met.

exile.define.encounter("wilds", {
  pack_size = { 10, 15, 20 },
  sorts = { 2, 3, 4 },
  strays = 8,
  leader_chance = { 0.3, 0.5, 0.75 },
  leaders = { "savage", "ironclad", "swift", "undying", "wintry" },
  abilities = require("monsters.abilities"),
  traits = { "hulking", "rabid", "fiery", "icy", "charged", "leeching" },
})

exile.define.encounter("canyon", {
  extends = "wilds",
  leader_chance = { 0.15, 0.35, 0.6 },
  monsters = {
    { monster = "bone_hound", weight = 6 },
    { monster = "dust_beetle", weight = 3 },
    { monster = "carrion_vulture", weight = 2, max = 4 },
    { monster = "bone_archer", weight = 2, max = 4, tier = 2 },
    { monster = "bone_legionary", weight = 2, max = 4, tier = 2 },
    { monster = "grave_warden", weight = 1, max = 3, tier = 2 },
    { monster = "bone_reaver", weight = 2, tier = 2 },
    { monster = "pit_brute", weight = 1, max = 1, tier = 3 },
    { monster = "pack_mother", weight = 1, max = 1, tier = 3 },
  },
})

exile.define.encounter("swamp", {
  extends = "wilds",
  monsters = {
    { monster = "mire_lurker", weight = 3 },
    { monster = "bog_leech", weight = 4 },
    { monster = "glutted_leech", weight = 2, max = 4 },
    { monster = "blight_bloat", weight = 2, max = 4 },
    { monster = "marsh_wisp", weight = 2, max = 4 },
    { monster = "bog_hag", weight = 2, max = 1 },
    { monster = "leech_wife", weight = 1, max = 1, tier = 2 },
    { monster = "river_crab", weight = 1, max = 3, tier = 2 },
    { monster = "spitting_bloom", weight = 2, max = 2, tier = 2 },
    { monster = "root_worm", weight = 1, max = 2, tier = 3 },
  },
})

exile.define.encounter("forest", {
  extends = "wilds",
  monsters = {
    { monster = "blood_stalker", weight = 4 },
    { monster = "blood_bat", weight = 4 },
    { monster = "thorn_boar", weight = 2, max = 3 },
    { monster = "weeping_dryad", weight = 2, max = 1 },
    { monster = "grave_spider", weight = 2 },
    { monster = "night_dryad", weight = 1, max = 1, tier = 2 },
    { monster = "carrion_shaman", weight = 1, max = 1, tier = 2 },
    { monster = "wailing_bat", weight = 1, max = 2, tier = 2 },
    { monster = "shade_stalker", weight = 1, max = 3, tier = 3 },
    { monster = "tick_sack", weight = 1, max = 2, tier = 3 },
  },
})

exile.define.encounter("mine", {
  extends = "wilds",
  monsters = {
    { monster = "dead_miner", weight = 4 },
    { monster = "cave_skitterer", weight = 3 },
    { monster = "pit_bat", weight = 2 },
    { monster = "tunnel_worm", weight = 2, max = 3 },
    { monster = "powder_miner", weight = 2, max = 2 },
    { monster = "bone_archer", weight = 2, max = 4 },
    { monster = "fire_beetle", weight = 1, max = 5, tier = 2 },
    { monster = "shift_boss", weight = 1, max = 1, tier = 2 },
    { monster = "ore_golem", weight = 2, max = 1, tier = 2 },
    { monster = "pit_brute", weight = 1, max = 1, tier = 3 },
  },
})

exile.define.encounter("ruins", {
  extends = "wilds",
  monsters = {
    { monster = "hollow_monk", weight = 2, max = 4 },
    { monster = "flagellant", weight = 4 },
    { monster = "blood_stalker", weight = 2 },
    { monster = "grave_warden", weight = 2, max = 4 },
    { monster = "gargoyle", weight = 2, max = 3 },
    { monster = "fiend_caster", weight = 2, max = 3 },
    { monster = "cantor", weight = 2, max = 1 },
    { monster = "watching_eye", weight = 2, max = 2, tier = 2 },
    { monster = "roof_spitter", weight = 1, max = 2, tier = 2 },
    { monster = "imp_keeper", weight = 1, max = 1, tier = 3 },
  },
})

exile.define.encounter("waste", {
  extends = "wilds",
  monsters = {
    { monster = "ash_legionary", weight = 3 },
    { monster = "grave_scarab", weight = 2, max = 6 },
    { monster = "cinder_hound", weight = 3 },
    { monster = "ash_screecher", weight = 2, max = 3 },
    { monster = "bone_marksman", weight = 2, max = 2 },
    { monster = "bone_raiser", weight = 2, max = 1 },
    { monster = "bone_legionary", weight = 2, max = 5 },
    { monster = "standard_bearer", weight = 1, max = 1, tier = 2 },
    { monster = "marrow_worm", weight = 1, max = 2, tier = 2 },
    { monster = "titans_get", weight = 2, max = 1, tier = 2 },
  },
})

exile.define.encounter("fords", {
  extends = "wilds",
  monsters = {
    { monster = "drowned_one", weight = 3 },
    { monster = "frozen_fare", weight = 2 },
    { monster = "ice_eel", weight = 3 },
    { monster = "rime_wolf", weight = 3 },
    { monster = "net_caster", weight = 2, max = 2 },
    { monster = "ice_crab", weight = 2, max = 3 },
    { monster = "winter_crone", weight = 1, max = 2, tier = 2 },
    { monster = "tide_caller", weight = 1, max = 1, tier = 2 },
    { monster = "ford_lurker", weight = 1, max = 2, tier = 2 },
    { monster = "corpse_light", weight = 1, max = 1, tier = 3 },
  },
})

exile.define.encounter("garden", {
  extends = "wilds",
  monsters = {
    { monster = "spiderling", weight = 3 },
    { monster = "petal_dancer", weight = 3 },
    { monster = "hedge_knight", weight = 2, max = 5 },
    { monster = "garden_poacher", weight = 2, max = 2 },
    { monster = "briar_maiden", weight = 2, max = 3 },
    { monster = "strangler_rose", weight = 1, max = 2 },
    { monster = "royal_tusker", weight = 2, max = 2, tier = 2 },
    { monster = "balm_lotus", weight = 1, max = 1, tier = 2 },
    { monster = "brood_mother", weight = 1, max = 1, tier = 2 },
    { monster = "blood_stalker", weight = 2 },
  },
})

exile.define.encounter("palace", {
  extends = "wilds",
  monsters = {
    { monster = "blade_sentinel", weight = 3 },
    { monster = "ember_imp", weight = 3 },
    { monster = "gilded_sentinel", weight = 2, max = 5 },
    { monster = "palace_archer", weight = 2, max = 4 },
    { monster = "gilded_seraph", weight = 2, max = 2 },
    { monster = "storm_herald", weight = 1, max = 2 },
    { monster = "sun_eye", weight = 1, max = 2, tier = 2 },
    { monster = "warding_eye", weight = 1, max = 1, tier = 2 },
    { monster = "storm_sentinel", weight = 1, max = 3, tier = 2 },
    { monster = "marble_colossus", weight = 1, max = 1, tier = 3 },
  },
})

exile.define.encounter("desert", {
  extends = "wilds",
  monsters = {
    { monster = "dust_beetle", weight = 3 },
    { monster = "glass_prowler", weight = 3 },
    { monster = "mirage", weight = 2 },
    { monster = "dune_stinger", weight = 2, max = 4 },
    { monster = "sand_lurker", weight = 1, max = 2 },
    { monster = "sun_falcon", weight = 2, max = 3 },
    { monster = "storm_kite", weight = 1, max = 2 },
    { monster = "dune_prophet", weight = 2, max = 1 },
    { monster = "beetle_queen", weight = 1, max = 1, tier = 2 },
    { monster = "glass_golem", weight = 1, max = 1, tier = 2 },
  },
})

exile.define.encounter("forge", {
  extends = "wilds",
  monsters = {
    { monster = "ember_imp", weight = 3 },
    { monster = "furnace_hand", weight = 3 },
    { monster = "cinder_hound", weight = 2 },
    { monster = "cinder_thrower", weight = 2, max = 4 },
    { monster = "powder_imp", weight = 2, max = 4 },
    { monster = "slag_boar", weight = 2, max = 2 },
    { monster = "magma_worm", weight = 1, max = 2 },
    { monster = "slag_bloat", weight = 1, max = 2, tier = 2 },
    { monster = "imp_keeper", weight = 1, max = 1, tier = 2 },
    { monster = "forge_golem", weight = 2, max = 1, tier = 2 },
  },
})

exile.define.encounter("deep", {
  extends = "wilds",
  monsters = {
    { monster = "sporeling", weight = 4 },
    { monster = "grave_spider", weight = 2 },
    { monster = "spark_skitterer", weight = 2 },
    { monster = "mind_moth", weight = 2 },
    { monster = "puffball", weight = 2, max = 5 },
    { monster = "truffle_hog", weight = 2, max = 2 },
    { monster = "mender_cap", weight = 2, max = 1 },
    { monster = "mould_toad", weight = 1, max = 2, tier = 2 },
    { monster = "elder_cap", weight = 1, max = 1, tier = 2 },
    { monster = "root_worm", weight = 1, max = 2, tier = 2 },
  },
})

exile.define.encounter("necropolis", {
  extends = "wilds",
  monsters = {
    { monster = "frozen_fare", weight = 3 },
    { monster = "rime_wolf", weight = 3 },
    { monster = "tomb_warden", weight = 2, max = 4 },
    { monster = "rime_archer", weight = 2, max = 4 },
    { monster = "rime_weaver", weight = 1, max = 2 },
    { monster = "tomb_angel", weight = 2, max = 2 },
    { monster = "rime_sexton", weight = 2, max = 1 },
    { monster = "corpse_light", weight = 1, max = 1, tier = 2 },
    { monster = "rime_giant", weight = 2, max = 1, tier = 2 },
  },
})

exile.define.encounter("orchard", {
  extends = "wilds",
  monsters = {
    { monster = "pale_bride", weight = 3 },
    { monster = "petal_dancer", weight = 3 },
    { monster = "blood_bat", weight = 2 },
    { monster = "thorn_boar", weight = 2, max = 3 },
    { monster = "fire_lily", weight = 2, max = 2 },
    { monster = "balm_lotus", weight = 1, max = 1 },
    { monster = "lantern_witch", weight = 2, max = 1 },
    { monster = "storm_mote", weight = 1, max = 5, tier = 2 },
    { monster = "garden_poacher", weight = 1, max = 2, tier = 2 },
  },
})

exile.define.encounter("vault", {
  extends = "wilds",
  monsters = {
    { monster = "void_imp", weight = 3 },
    { monster = "ink_leech", weight = 3 },
    { monster = "drowned_one", weight = 2 },
    { monster = "brass_curator", weight = 2, max = 4 },
    { monster = "drowned_scribe", weight = 2, max = 2 },
    { monster = "evil_eye", weight = 2, max = 2 },
    { monster = "warding_eye", weight = 1, max = 1 },
    { monster = "void_scholar", weight = 1, max = 2, tier = 2 },
    { monster = "vault_crawler", weight = 2, max = 2, tier = 2 },
  },
})
