-- The third land.

local define_land = require("world.lands.kit")

define_land("forest", {
  name = "The Red Forest",
  about = "The trees here were people who stopped walking.",
  at = { x = 0.25, y = 0.53 },
  zone = "weeping_wood",
  biome = "crimson_blood_forest",
  encounter = "forest",
  hazard = "roots",
  width = 100,
  road = {
    {
      name = "The Red Eaves",
      layout = "glades",
      champion = { name = "Splittusk", body = "thorn_boar", abilities = { "quaking" } },
    },
    {
      name = "The Charcoal Burners",
      layout = "canyon",
      gate = "beacons",
      champion = { name = "The Ash Stag", body = "slag_boar", abilities = { "smouldering" } },
    },

    {
      name = "The Hanging Grove",
      layout = "glades",
      gate = "nests",
      champion = { name = "The Widow", body = "grave_spider", abilities = { "caging" } },
    },
    {
      name = "Hunters' Folly",
      layout = "canyon",
      gate = "chase",
      champion = { name = "Sister Thorn", body = "weeping_dryad", abilities = { "blinking" } },
    },
  },
  side = {
    name = "The Tannery",
    layout = "halls",
    champion = { name = "Scout Ilse", body = "shade_stalker", abilities = { "blinking", "caging" } },
  },
  lore = {
    "Do not sleep in this wood. Those who do all have the same dream, and take root.",
    "The burners felled one tree, heard what it said, and lived on berries after that.",
    "They hung bells in the trees to keep each other awake. The bells are still here.",
    "Vashka went ahead to ask him why. She came back, sat a night at the fire, and never spoke to "
      .. "the Seer again.",
    "Carved with a knife: IF YOU KNEW WHAT I KNOW YOU WOULD HELP ME STOP YOU.",
  },
})
