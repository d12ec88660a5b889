-- The sixth land.

local define_land = require("world.lands.kit")

define_land("waste", {
  name = "The Ashen Waste",
  about = "The army that would not march lies here, around the giant who led it.",
  at = { x = 0.51, y = 0.47 },
  zone = "titans_grave",
  biome = "ashen_waste",
  encounter = "waste",
  hazard = "geysers",
  width = 114,
  road = {
    {
      name = "The Ash Road",
      layout = "canyon",
      champion = { name = "The Outrider", body = "cinder_hound", abilities = { "spiralling", "smouldering" } },
    },
    {
      name = "The Field of Standards",
      layout = "glades",
      gate = "cull",
      champion = {
        name = "The Last Ensign",
        body = "bone_raiser",
        abilities = { "reviving", "vengeful" },
      },
    },
    {
      name = "The Siege Lines",
      layout = "tunnels",
      gate = "escort",
      champion = { name = "The Engine", body = "marrow_worm", abilities = { "trapping", "meteoric" } },
    },

    {
      name = "The Ribs",
      layout = "halls",
      gate = "vigil",
      champion = { name = "Little Titan", body = "titans_get", abilities = { "quaking", "dragging" } },
    },
  },
  side = {
    name = "The Hollow Skull",
    layout = "tunnels",
    champion = {
      name = "Corporal Hask",
      body = "bone_marksman",
      abilities = { "lancing", "veiled", "trapping" },
    },
  },
  lore = {
    "Here the third army was told to drive out its own families, and sat down.",
    "He burnt them where they sat. It is said that he watched all of it, and did not allow "
      .. "himself to blink.",
    "The trenches all face the palace. The soldiers dug them to be found in, and not to fight from.",
    "The giant dreamed larger than anyone. A mountain once walked because of it.",
    "He went first, and willingly. It was the Sovereign who wept.",
  },
})
