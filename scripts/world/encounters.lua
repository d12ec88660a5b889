-- The monsters of each biome. An edit here rerolls the packs that no hero has met.

exile.define.encounter("wilds", {
  pack_size = { 10, 15, 20 },
  strays = 8,
  leaders = { "savage", "ironclad", "swift", "undying", "wintry" },
  traits = { "hulking", "rabid", "fiery", "icy", "charged", "leeching" },
})

exile.define.encounter("canyon", {
  extends = "wilds",
  monsters = {
    { monster = "bone_hound", weight = 6 },
    { monster = "bone_archer", weight = 2, tier = 2 },
    { monster = "pit_brute", weight = 1, tier = 3 },
    { monster = "grave_warden", weight = 1, tier = 2 },
  },
})

exile.define.encounter("swamp", {
  extends = "wilds",
  monsters = {
    { monster = "mire_lurker", weight = 4 },
    { monster = "bone_hound", weight = 2 },
    { monster = "blight_bloat", weight = 2 },
    { monster = "bone_archer", weight = 2, tier = 2 },
  },
})

exile.define.encounter("forest", {
  extends = "wilds",
  monsters = {
    { monster = "blood_stalker", weight = 4 },
    { monster = "bone_hound", weight = 3 },
    { monster = "fiend_caster", weight = 1, tier = 2 },
    { monster = "carrion_shaman", weight = 1, tier = 2 },
  },
})

exile.define.encounter("mine", {
  extends = "wilds",
  monsters = {
    { monster = "bone_archer", weight = 3 },
    { monster = "cave_skitterer", weight = 4 },
    { monster = "pit_brute", weight = 2, tier = 2 },
  },
})

exile.define.encounter("ruins", {
  extends = "wilds",
  monsters = {
    { monster = "blood_stalker", weight = 3 },
    { monster = "fiend_caster", weight = 2 },
    { monster = "grave_warden", weight = 2 },
    { monster = "pit_brute", weight = 2, tier = 2 },
  },
})
