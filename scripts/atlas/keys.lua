-- What the fragments of events, and the keys that their bosses drop, have in common.

exile.define.item("fragment", {
  name = "Fragment",
  model = "loot_rift_shard",
  stackable = true,
  magnetic = true,
  currency = true,
  weight = 0,
})

exile.define.item("dream_key", {
  extends = "fragment",
  name = "Key",
  about = "The keys of Hunger, Greed and Fear together open the Last Dream, at the Map Device.",
  opens = { zone = "last_dream", tier = 16, cost = { key_of_hunger = 1, key_of_greed = 1, key_of_fear = 1 } },
})
