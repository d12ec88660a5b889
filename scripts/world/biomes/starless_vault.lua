-- A drowned library in dark teal and brass. Its chasms are flooded.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("pages", 0.09, 0.5, "#b0a480", "#98602c"),
  kit.litter("stones", 0.05, 0.3),
  kit.litter("fern", 0.02, 0.15, "#28705c"),
}

kit.define_offshoot("starless_vault", {
  extends = "corrupted_fiend_ruins",
  name = "Starless Vault",
  light = "#fff0dc",
  ambient = "#70a4c0",
  weather = "starless_vault_air",
  monument = "broken_orrery",
  scenery = {
    "lectern",
    "lectern",
    "drowned_pillar",
    "drowned_arch",
    "brass_lamp",
    "brass_lamp",
    "brass_lamp",
  },
  tiles = kit.tiles({
    floor = {
      base = "#486a74",
      side = "#182c30",
      edge = "#d0a04860",
      pattern = "flagstone",
      scatter = SCATTER,
    },
    camps = { "#48645c", "#385858", "#2c484c" },
    stone = "#44605c",
    bones = "#647c7c",
    magic = "#e0b050",
  }, {
    wall = {
      base = "#446c78",
      side = "#102428",
      edge = "#e8a848",
      models = kit.mixed_walls("masonry", { "bookcase_1", "bookcase_2", "bookcase_3" }, 9),
    },
    path = { base = "#686c5c", side = "#243430", edge = "#e0b050", pattern = "runes" },
    dense_terrain = { base = "#2c504c", side = "#142824", edge = "#48b09080" },
    water = {
      base = "#105060",
      side = "#062024",
      edge = "#48d0c8a0",
      scatter = { kit.litter("pages", 0.12, 0.25, "#889078", "#785028") },
    },
    mud_pool = { base = "#285458", side = "#102c30", edge = "#60d0c880", pattern = "waves" },
    chasm = { base = "#105060", side = "#062024", edge = "#48d0c8a0", pattern = "waves" },
  }),
})
