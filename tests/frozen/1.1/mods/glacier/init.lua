-- A biome with a tile, a monster and a zone of its own. Its pictures are in art.lua.

local base = exile.import("base")

exile.define.tile("ice", { base = "#6f9fc0", edge = "#e8f8ff90", pattern = "ice", speed = 1.35, cost = 0.75 })

exile.define.biome("glacier", {
  name = "Glacier",
  light = "#e4f2ff",
  scenery = { "dead_tree", "great_skull" },
  tiles = {
    floor = { base = "#a9bccb", pattern = "sand" },
    path = { base = "#7f93a6", edge = "#ffffff30" },
    wall = { base = "#9cc4e4", side = "#2c4a6c" },
    encounter_low = { base = "#8ea4b8", edge = "#ffffff40" },
    encounter_medium = { base = "#7890b0", edge = "#80c0ff60" },
    encounter_high = { base = "#5c70a0", edge = "#80c0ff90" },
  },
})

exile.define.skill("chill_touch", {
  name = "Chill Touch",
  wind_up = 0.7,
  recover = 0.5,
  area = { radius = 1.6, angle = 100 },
  damage = 7,
  damage_type = "cold",
  color = "#a8e0ff",
  inflicts = { chilled = 100 },
})

exile.define.monster("wraith", {
  name = "Ice Wraith",
  model = "wraith",
  life = 36,
  skills = { "chill_touch" },
  think = base.behavior.brawler,
})

exile.define.encounter("glacier", { extends = "base:wilds", monsters = { { monster = "wraith" } } })

exile.define.zone("frozen_pass", {
  extends = "base:tang_kiem_nhai",
  name = "The Frozen Pass",
  biome = "glacier",
  encounter = "glacier",
  generate = function(map)
    local plan = base.site.survey(map, "floor")
    map:noise({ scale = 7, share = 0.3, tile = "wall" })
    map:noise({ scale = 10, share = 0.35, tile = "ice", over = { "floor" } })
    map:smooth({ tile = "wall", other = "floor" })
    base.site.settle(map, plan, "floor", "wall")
  end,
})
