-- The least that a game needs: a zone, a hero, keys, and the definition that names them.

local layout = require("layout")

exile.define.tile("night", { walkable = false, blocks_sight = true, base = "#04060a", blend = false })
exile.define.tile("grass", { base = "#34503a", edge = "#a8803080", pattern = "turf" })
exile.define.tile("road", { base = "#6c6458", pattern = "cobbles", cost = 0.2 })
exile.define.tile("wood", {
  walkable = false,
  base = "#24483c",
  side = "#0c1a16",
  edge = "#6a9a70",
  pattern = "turf",
  models = { "tree_1", "tree_2" },
  low_models = { "tree_3" },
})
exile.define.biome("dusk", { name = "Dusk", light = "#ffe8c8", ambient = "#7884b8" })

exile.define.zone("hollow", {
  name = "The Hollow",
  width = layout.SIDE,
  height = layout.SIDE,
  biome = "dusk",
  generate = function(map)
    map:fill("wood")
    map:block({ min = { x = 5, y = 5 }, max = { x = 23, y = 24 }, tile = "grass" })
    for corner = 2, #layout.ROAD do
      map:trail({ from = layout.ROAD[corner - 1], to = layout.ROAD[corner], width = 1.8, tile = "road" })
    end
    map:set_start(layout.START)
  end,
})

exile.define.prop("lantern", {
  name = "The Lantern",
  model = "lantern",
  radius = 0.7,
  light = { color = "#ffb040", radius = 7 },
})

exile.on("zone_opened", function(event)
  event.zone:place("lantern", exile.center(layout.ROAD[#layout.ROAD]))
end)

exile.on("hero_entered", function(event)
  event.zone:reveal(event.hero)
end)

exile.define.visual("sparks", {
  tinted = true,
  particles = {
    {
      shape = "spark",
      count = 6,
      colors = { "#ffffff", "#ffffff00" },
      height = 0.8,
      reach = 0.7,
      seconds = 0.25,
    },
  },
})
exile.define.damage_type("plain", { name = "Plain", color = "#ffe2a8", visual = "sparks" })
exile.define.skill("spark", {
  name = "Spark",
  cast = true,
  wind_up = 0.25,
  recover = 0.45,
  range = 6,
  damage = 4,
  hit_stop = 0,
  projectile = { model = "bolt", speed = 13, range = 7, homing = 200 },
})
exile.define.hero(
  "keeper",
  { name = "Keeper", model = "keeper", life = 1, speed = 5.5, sight = 15, skills = { "spark" } }
)

exile.define.input("pointer", { name = "Walk, attack, build", keys = { "mouse_left" }, does = "pointer" })
exile.define.input("spark", { name = "Spark", keys = { "mouse_right", "pad_x" }, does = "skill", slot = 1 })
exile.define.input("use", { name = "Build", keys = { "e", "pad_a" }, does = "use" })
exile.define.input("zoom_in", { name = "Zoom in", keys = { "wheel_up" }, does = "zoom_in" })
exile.define.input("zoom_out", { name = "Zoom out", keys = { "wheel_down" }, does = "zoom_out" })
for _, move in ipairs({ { "w", "up" }, { "a", "left" }, { "s", "down" }, { "d", "right" } }) do
  exile.define.input(move[2], { name = "Move " .. move[2], keys = move, does = move[2] })
end

exile.define.game("last_lantern", {
  name = "Last Lantern",
  hero = "keeper",
  home = "hollow",
  map_zone = "hollow",
  outside_tile = "night",
  damage_type = "plain",
  title_screen = true,
})
