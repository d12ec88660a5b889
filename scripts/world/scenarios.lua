-- Fights that are worth trying after a change: `freeexile play --scenario colossus`.

-- Each boss meets a hero with the level and the gear that its land gives.
for level, fight in ipairs({
  { "gravemaw", "tang_kiem_nhai" },
  { "mire_mother", "drowned_roots" },
  { "vashka", "weeping_wood" },
  { "grull", "exiles_delving" },
  { "hollow_abbot", "broken_cloister" },
  { "colossus", "titans_grave" },
  { "ferryman", "thousand_fords" },
  { "thornheart", "heart_of_thorns" },
  { "fiend_lord", "boundless_celestial_palace" },
}) do
  exile.define.scenario(
    fight[1],
    { zone = fight[2], hero_level = 3 * level + 1, gear_level = level, at = "boss" }
  )
end

exile.define.scenario("rift_maw", { zone = "gullet", tier = 12, at = "boss" })
exile.define.scenario("gilded_miser", { extends = "rift_maw", zone = "counting_house" })
exile.define.scenario("antlered_king", { extends = "rift_maw", zone = "kings_chase" })

-- The pinnacle, with what the bot makes of random gear, and with a build that `freeexile builds` has found.
exile.define.scenario("dreamer", { zone = "last_dream", tier = 16, hero_level = 47, at = "boss" })
exile.define.scenario("dreamer_with_build", {
  extends = "dreamer",
  style = "ranged",
  hero_level = 50,
  gear_level = 25,
  skills = { "hail" },
  supports = { "detonation", "lingering", "rime" },
  passives = { "leaf_on_the_wind", "steady_hand", "colossus" },
  gear = { "hawks_hood", "winters_teeth", "sovereigns_signet" },
})

exile.define.scenario("hard_map", {
  zone = "titans_grave",
  style = "caster",
  hero_level = 20,
  tier = 8,
  modifiers = { "map_savage", "map_frenzied" },
  at = "boss",
})
