-- The fourth land.

local define_land = require("world.lands.kit")

define_land("mine", {
  name = "The Undermines",
  about = "Dug by exiles, straight down, for no ore at all.",
  at = { x = 0.13, y = 0.25 },
  zone = "exiles_delving",
  biome = "outcast_mine_shafts",
  encounter = "mine",
  hazard = "firedamp",
  width = 104,
  road = {
    {
      name = "The Slag Heaps",
      layout = "canyon",
      gate = "cull",
      champion = { name = "Clinker", body = "ore_golem", abilities = { "smouldering" } },
    },
    {
      name = "The Upper Galleries",
      layout = "tunnels",
      gate = "escort",
      champion = { name = "Short Fuse", body = "powder_miner", abilities = { "trapping", "volatile" } },
    },
    {
      name = "The Crystal Gallery",
      layout = "tunnels",
      gate = "nests",
      champion = { name = "The Motherlode", body = "glass_golem", abilities = { "lancing", "sheltering" } },
    },

    {
      name = "The Flooded Shaft",
      layout = "islands",
      gate = "beacons",
      champion = { name = "The Long Worm", body = "tunnel_worm", abilities = { "quaking" } },
    },
  },
  side = {
    name = "The Powder Store",
    layout = "halls",
    champion = {
      name = "Sapper Dunn",
      body = "powder_miner",
      abilities = { "trapping", "meteoric", "volatile" },
    },
  },
  lore = {
    "Ore raised this year: none. Stone raised: ninety thousand tons. Stone sent to the palace: "
      .. "all of it.",
    "Notice to all shifts. Whistling is allowed. Lullabies are not.",
    "Somebody on the night shift dreamed of diamonds. Forty men were lost getting out of the way.",
    "At nine hundred feet the rock was warm. At a thousand it rose and fell, slowly, like a chest.",
    "Grull asked once what the stone was for. He was told: for a lid.",
  },
})
