-- The second land.

local define_land = require("world.lands.kit")

define_land("swamp", {
  name = "The Black Mangroves",
  about = "The old trade road, now mostly under water.",
  at = { x = 0.27, y = 0.86 },
  zone = "drowned_roots",
  biome = "savage_mangrove_swamp",
  encounter = "swamp",
  hazard = "marsh_gas",
  width = 92,
  road = {
    {
      name = "The Mule Road",
      layout = "canyon",
      champion = { name = "Old Gullet", body = "mire_lurker", abilities = { "plagued" } },
    },
    {
      name = "The Reed Maze",
      layout = "glades",
      gate = "hunt",
      champion = { name = "The Heron", body = "carrion_vulture", abilities = { "haunting" } },
    },

    {
      name = "Leechwater",
      layout = "islands",
      gate = "cull",
      champion = { name = "The Fat Aunt", body = "glutted_leech", abilities = { "brooding" } },
    },
    {
      name = "The Sunken Market",
      layout = "halls",
      gate = "rescue",
      champion = { name = "Granny Reed", body = "bog_hag", abilities = { "haunting" } },
    },
  },
  side = {
    name = "The Mother's Larder",
    layout = "tunnels",
    champion = { name = "Cook Marl", body = "river_crab", abilities = { "plagued", "dragging" } },
  },
  lore = {
    "By order of the Sovereign, this road is closed. By a second order, there was never a road.",
    "A toll-keeper's diary: Third night of the same dream. The thing with the long legs was at "
      .. "the window when I woke. It had not been, before I dreamed it.",
    "The water came in one night, with no rain. The Sovereign's engineers had been seen that week.",
    "Last prices: salt, two pence. Lamp oil, nine. Anything that keeps you awake, forty.",
    "She was a midwife. She asked to keep the children of the exiles safe, and he found a way to "
      .. "grant it.",
  },
})
