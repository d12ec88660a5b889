-- The first land.

local define_land = require("world.lands.kit")

define_land("canyon", {
  name = "The Sword Cliffs",
  about = "Where the exiles were put down, and where most of them stayed.",
  at = { x = 0.1, y = 0.76 },
  zone = "tang_kiem_nhai",
  biome = "bleached_bone_canyon",
  encounter = "canyon",
  hazard = "rockfall",
  width = 66,
  road = {},
  side = {
    name = "The Sword Crypt",
    layout = "halls",
    champion = { name = "Private Ansel", body = "bone_reaver", abilities = { "sweeping", "vengeful" } },
  },
  lore = {
    "Each of these swords was planted by an exile who swore to come back for it. None has been drawn.",
  },
})
