-- The last land.

local define_land = require("world.lands.kit")

define_land("palace", {
  name = "The Palace",
  about = "The one house in the world that has no bed in it.",
  at = { x = 0.88, y = 0.23 },
  zone = "boundless_celestial_palace",
  biome = "celestial_palace",
  encounter = "palace",
  hazard = "starfall",
  width = 118,
  road = {
    {
      name = "The Golden Stair",
      layout = "canyon",
      champion = { name = "The Herald", body = "gilded_seraph", abilities = { "meteoric", "thundering" } },
    },
    {
      name = "The Hanging Terraces",
      layout = "islands",
      gate = "escort",
      champion = { name = "The Astronomer", body = "sun_eye", abilities = { "lancing", "meteoric" } },
    },

    {
      name = "The Hall of Petitions",
      layout = "halls",
      gate = "rescue",
      champion = { name = "The Chamberlain", body = "storm_herald", abilities = { "hounding", "veiled" } },
    },
    {
      name = "The Empty Court",
      layout = "halls",
      gate = "vigil",
      champion = { name = "The Headsman", body = "marble_colossus", abilities = { "sweeping", "quaking" } },
    },
  },
  side = {
    name = "The Sealed Nursery",
    layout = "tunnels",
    champion = {
      name = "Captain Rook",
      body = "gilded_sentinel",
      abilities = { "lancing", "meteoric", "sheltering" },
    },
  },
  lore = {
    "The stair goes up so far because the cellar does too.",
    "From here he could see every road that they took. The rail is worn through in one place.",
    "Petitions for return, forty years of them. Each has been read, and each is marked in the "
      .. "same hand: not yet.",
    "He has not slept since the oracle spoke. Whatever he has become, he became it awake.",
    "Under the throne there is a door, and it opens downwards.",
  },
})
