-- The fifth land.

local define_land = require("world.lands.kit")

define_land("ruins", {
  name = "The Silent Abbey",
  about = "Its monks have sung one hymn, in shifts, for forty years.",
  at = { x = 0.4, y = 0.17 },
  zone = "broken_cloister",
  biome = "corrupted_fiend_ruins",
  encounter = "ruins",
  hazard = "storm",
  width = 110,
  road = {
    {
      name = "The Pilgrims' Stair",
      layout = "canyon",
      champion = { name = "The Porter", body = "gargoyle", abilities = { "thundering", "sheltering" } },
    },
    {
      name = "The Kitchen Garden",
      layout = "glades",
      gate = "rescue",
      champion = { name = "The Cellarer", body = "flagellant", abilities = { "plagued", "vengeful" } },
    },

    {
      name = "The Scriptorium",
      layout = "halls",
      gate = "hunt",
      champion = { name = "The Proofreader", body = "watching_eye", abilities = { "lancing", "veiled" } },
    },
    {
      name = "The Bell Yard",
      layout = "halls",
      gate = "offerings",
      champion = { name = "Brother Rope", body = "hollow_monk", abilities = { "sweeping", "bonded" } },
    },
  },
  side = {
    name = "The Ossuary",
    layout = "tunnels",
    champion = {
      name = "Chaplain Voss",
      body = "cantor",
      abilities = { "hounding", "reviving", "sheltering" },
    },
  },
  lore = {
    "Pilgrims will take off their boots here, and speak no more until they leave.",
    "The brothers grow nothing here but a bitter leaf, which they chew in place of sleep.",
    "The oracle said: what sleeps below takes its shapes from the dreams of those near it. Send "
      .. "away all who dream too well.",
    "The list of the exiles is kept here. It has poets on it, and children, and anyone who ever "
      .. "woke up screaming.",
    "The hymn has one verse and no end. It is not addressed upwards.",
  },
})
