-- Grey galleries, seamed with copper.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.24, 0.7),
  kit.litter("shards", 0.035, 0.22, nil, "#e08840"),
  kit.litter("remains", 0.02, 0.04, "#a09888"),
}

exile.define.biome("outcast_mine_shafts", {
  name = "Outcast Mine Shafts",
  code = 4,
  light = "#ffd6a0",
  ambient = "#8094c4",
  weather = "mine_air",
  monument = "great_winch",
  scenery = { "mine_timber", "mine_timber", "mine_cart", "crates", "ore_crystals", "ore_crystals", "brazier" },
  tiles = {
    floor = {
      base = "#726e6c",
      side = "#2e2d30",
      edge = "#c77b4540",
      pattern = "gravel",
      scatter = SCATTER,
    },
    wall = kit.wall("ore", { base = "#7a7c82", side = "#2a2b30", edge = "#d9823fe0" }),
    path = { base = "#6e5f4e", side = "#3a3128", edge = "#c77b4540" },
    debris = { base = "#4a4b52", side = "#1c1d22", edge = "#d9823f66" },
    barricade = { base = "#7a5a3a", edge = "#d9b88080", pattern = "gravel" },
    bone_pile = { base = "#8a8680", side = "#726e6c" },
    runic_floor = kit.arena("#5e5e64", "#f08830"),
    boss_altar = { base = "#48444c", side = "#242028", edge = "#f08830" },
    boss_gate = kit.SEAL,
    poi = { base = "#6e6660" },
    encounter_low = { base = "#78685a", edge = "#d9770660", pattern = "gravel", scatter = SCATTER },
    encounter_medium = { base = "#66504a", edge = "#ea580c70", scatter = { kit.REMAINS } },
    encounter_high = { base = "#4d2e2e", edge = "#ef444480", scatter = { kit.REMAINS } },
  },
})
