-- Black iron and soot. Its water and its chasms are lava, yellow enough not to pass for a warning circle.

local kit = require("world.biome_kit")

local SCATTER = {
  kit.litter("stones", 0.2, 0.7, "#383638"),
  kit.litter("shards", 0.06, 0.4, "#303034", "#ff9028"),
}

kit.define_offshoot("cinder_forge", {
  extends = "outcast_mine_shafts",
  name = "Cinder Forge",
  light = "#ffe4c4",
  ambient = "#e0b0a0",
  weather = "cinder_forge_air",
  monument = "great_crucible",
  scenery = { "slag_furnace", "slag_furnace", "sooty_cart", "ember_crystals", "ember_crystals", "brazier" },
  tiles = kit.tiles({
    floor = { base = "#625e5e", side = "#242020", edge = "#ff9020", pattern = "scorch", scatter = SCATTER },
    camps = { "#665c56", "#585250", "#4c4848" },
    stone = "#58565a",
    bones = "#787068",
    magic = "#ff9820",
  }, {
    wall = {
      base = "#46464c",
      side = "#161416",
      edge = "#ff8418",
      models = kit.mixed_walls("ore", { "smokestack_1", "smokestack_2" }, 2),
    },
    path = { base = "#686a72", side = "#28282c", edge = "#ff902840", pattern = "flagstone" },
    dense_terrain = { base = "#3c3836", side = "#1c1818", edge = "#ff7818a0" },
    water = { base = "#ff8c14", side = "#c03808", edge = "#fff070", pattern = "vent" },
    mud_pool = { base = "#403836", side = "#201818", edge = "#ff7818", pattern = "scorch" },
    chasm = { base = "#ff8c14", side = "#c03808", edge = "#fff070", pattern = "vent" },
  }),
})
