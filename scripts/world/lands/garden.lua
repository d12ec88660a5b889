-- The eighth land.

local define_land = require("world.lands.kit")

define_land("garden", {
  name = "The Royal Gardens",
  about = "Every path is lovely, and none leads to the palace.",
  at = { x = 0.79, y = 0.6 },
  zone = "heart_of_thorns",
  biome = "royal_garden",
  encounter = "garden",
  hazard = "briars",
  width = 118,
  road = {
    {
      name = "The Outer Lawns",
      layout = "glades",
      champion = { name = "The Prize Boar", body = "royal_tusker", abilities = { "quaking", "vengeful" } },
    },
    {
      name = "The Maze",
      layout = "tunnels",
      gate = "hunt",
      champion = { name = "The Gardener", body = "briar_maiden", abilities = { "caging", "spiralling" } },
    },
    {
      name = "The Mirror Ponds",
      layout = "islands",
      gate = "offerings",
      champion = { name = "The Swan", body = "pale_bride", abilities = { "freezing", "haunting" } },
    },

    {
      name = "The Rose Walk",
      layout = "halls",
      gate = "nests",
      champion = { name = "The First Dancer", body = "petal_dancer", abilities = { "blinking", "sweeping" } },
    },
  },
  side = {
    name = "The Guardhouse",
    layout = "halls",
    champion = {
      name = "Lieutenant Aude",
      body = "hedge_knight",
      abilities = { "caging", "sweeping", "bonded" },
    },
  },
  lore = {
    "Poppy, valerian, hops and lavender: nine hundred acres of it, all downwind to the palace.",
    "The maze is not for keeping people out. It is for something that might one day try to leave.",
    "Do not look into the ponds while tired. The gardeners have enough to do.",
    "The guard was picked from those who never dream. One sergeant lied on her papers.",
    "Standing orders: face inwards.",
  },
})
