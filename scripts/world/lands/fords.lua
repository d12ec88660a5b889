-- The seventh land.

local define_land = require("world.lands.kit")

define_land("fords", {
  name = "The Frozen Fords",
  about = "A river with a thousand crossings, and one price.",
  at = { x = 0.6, y = 0.8 },
  zone = "thousand_fords",
  biome = "frozen_fords",
  encounter = "fords",
  hazard = "thin_ice",
  width = 114,
  road = {
    {
      name = "The Toll Road",
      layout = "canyon",
      gate = "chase",
      champion = { name = "The Collector", body = "net_caster", abilities = { "dragging", "freezing" } },
    },
    {
      name = "The Fishing Huts",
      layout = "glades",
      gate = "nests",
      champion = { name = "The Old Wolf", body = "rime_wolf", abilities = { "blinking", "vengeful" } },
    },

    {
      name = "The Frozen Fleet",
      layout = "islands",
      gate = "rescue",
      champion = { name = "The Admiral", body = "ice_crab", abilities = { "freezing", "sheltering" } },
    },
    {
      name = "The Black Ice",
      layout = "islands",
      gate = "beacons",
      champion = { name = "Grandmother Frost", body = "winter_crone", abilities = { "haunting", "blinking" } },
    },
  },
  side = {
    name = "The Drowned Hold",
    layout = "tunnels",
    champion = {
      name = "Boatman Pike",
      body = "tide_caller",
      abilities = { "freezing", "dragging", "haunting" },
    },
  },
  lore = {
    "Outward crossings, free. There is no board for the other direction.",
    "The fishers stayed for a winter, to see whether their children would be let back. It is "
      .. "still that winter.",
    "Forty ships came back for their people. He had the river frozen with them in it.",
    "Look down through the ice. Do not wave; some of them wave back.",
    "The Ferryman has carried every exile, and can tell you what each one said. Most asked what "
      .. "they had done.",
  },
})
