-- Home: a hollow in the cliffs with the map device and the two gates.

local points = require("lib.points")

local SIDE = 28
local CENTRE = { x = SIDE / 2, y = SIDE / 2 }

-- Each prop with its offset from the centre.
local FURNITURE = {
  { "map_device", 1.6, -1.0 },
  { "world_gate", -2.8, -1.8 },
  { "quest_gate", -2.8, 1.8 },
  { "seer", -1.6, 3.9 },
  { "merchant", 4.9, -2.2 },
  { "smith", 4.2, 3.2 },
  { "anvil", 5.2, 2.5 },
  { "campfire", 1.5, 4.7 },
  { "tent", 2.6, -5.0 },
  { "stash", -0.6, -4.6 },
  { "crates", 4.9, -3.9 },
  { "brazier", -3.9, -0.3 },
  { "brazier", 5.6, -0.5 },
  { "banner", -2.6, -4.2 },
  { "banner", -4.4, 3.4 },
  { "dead_tree", -2.6, 5.6 },
}

exile.define.zone("hideout", {
  name = "Hideout",
  width = SIDE,
  height = SIDE,
  biome = "bleached_bone_canyon",
  generate = function(map)
    map:fill("wall")
    map:disc({ at = CENTRE, radius = 7.4, rough = 0.12, tile = "floor" })
    map:outline({ around = { "wall" }, chance = 0.14, tile = "debris", over = { "floor" } })
    map:outline({ around = { "wall" }, chance = 0.12, tile = "dense_terrain", over = { "floor" } })
    map:disc({ at = CENTRE, radius = 2.9, rough = 0.3, tile = "path" })
    map:set_start(points.offset(CENTRE, 0, 1))
    map:fill_unreachable("debris")
  end,
})

exile.on("hero_entered", function(event)
  if event.zone.id == "base:hideout" then
    event.zone:reveal(event.hero)
  end
end)

exile.on("zone_opened", function(event)
  local zone = event.zone
  if zone.id ~= "base:hideout" then
    return
  end
  for _, piece in ipairs(FURNITURE) do
    local prop = zone:place(piece[1], points.offset(CENTRE, piece[2], piece[3]))
    if piece[1] == "quest_gate" then
      zone:set_marker(prop.at)
    end
  end
  zone:show("objective", { text = "Take a gate, or put a map in the device" })
end)
