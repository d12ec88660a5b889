-- Fights that are worth trying after a change: `freeexile play --scenario colossus`.

exile.define.scenario("gravemaw", { zone = "tang_kiem_nhai", hero_level = 3, gear_level = 1, at = "boss" })
exile.define.scenario("colossus", { zone = "titans_grave", hero_level = 16, at = "boss" })
exile.define.scenario("fiend_lord", { zone = "boundless_celestial_palace", hero_level = 27, at = "boss" })

exile.define.scenario("hard_map", {
  zone = "titans_grave",
  style = "caster",
  hero_level = 20,
  tier = 8,
  modifiers = { "map_savage", "map_frenzied" },
  at = "boss",
})
