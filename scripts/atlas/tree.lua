-- The atlas tree's own branches, and what their stats do. Each event of the maps adds a branch from its own file.

local encounters = require("rules.encounters")
local loot = require("rules.loot")
local map_events = require("atlas.map_events")
local map_stats = require("atlas.map_stats")

for id, name in
  exile.sorted_pairs({
    map_gear = "gear found in maps",
    map_currency = "currency found in maps",
    map_maps = "maps found in maps",
    map_supports = "supports found in maps",
    map_experience = "experience in maps",
    map_rares = "chance that a pack without a rare monster gets one",
    next_tier_chance = "chance that a map is of the next tier",
    trophy_chance = "chance of a boss's own unique item",
  })
do
  exile.define.stat(id, { name = name, unit = "%" })
end
exile.define.stat("map_shrines", { name = "shrines in each map" })
exile.define.stat("map_chests", { name = "chests in each map" })
exile.define.stat("map_calm", { name = "calm", about = "Places on the atlas lose their own hazard." })
exile.define.stat(
  "map_tribute",
  { name = "tribute", about = "Map bosses have half as much life again, and drop a second hoard." }
)

exile.define.atlas_passive("first_chart", {
  name = "First Chart",
  stats = { map_maps = 10 },
  at = { x = 0.5, y = 0.5 },
  icon = "loot_map",
})

---@param id string
---@param turns number Its direction from the middle.
---@param color string
---@param icon string
---@param steps { [1]: string, [2]: table<string, number> }[] Three in a row, and then two forks of two.
local function define_branch(id, turns, color, icon, steps)
  for _, node in
    ipairs(map_events.branch("base:" .. id, { turns = turns, color = color, icon = icon, steps = steps }))
  do
    exile.define.atlas_passive(node.name, node.fields)
  end
end

define_branch("charting", 0, "#d8a7ff", "loot_map", {
  { "Surveying", { map_maps = 10 } },
  { "Surveying", { map_maps = 10 } },
  { "Sounding Line", { next_tier_chance = 4 } },
  { "Sounding Line", { next_tier_chance = 4 } },
  { "Ever Deeper", { next_tier_chance = 12 } },
  { "Surveying", { map_maps = 15 } },
  { "Fair Weather", { map_calm = 1 } },
})
define_branch("throngs", 2 / 7, "#f08a7a", "icon_skull", {
  { "Crowds", { pack_size = 5 } },
  { "Lessons", { map_experience = 5 } },
  { "Crowds", { pack_size = 5 } },
  { "Ringleaders", { map_rares = 10 } },
  { "A Court in Every Camp", { map_rares = 30, map_supports = 25 } },
  { "Crowds", { pack_size = 8 } },
  { "Hard Schooling", { pack_size = 15, map_experience = 10 } },
})
define_branch("plunder", 4 / 7, "#ffe066", "icon_fortune", {
  { "Pickings", { map_gear = 8 } },
  { "Small Change", { map_currency = 10 } },
  { "A Good Eye", { item_rarity = 15 } },
  { "Caches", { map_chests = 1 } },
  { "Buried Treasure", { map_chests = 2, item_rarity = 30 } },
  { "Small Change", { map_currency = 15 } },
  { "The Smith's Share", { map_currency = 60, map_gear = -30 } },
})
define_branch("trophies", 6 / 7, "#86e0a0", "icon_might", {
  { "Wayside Prayers", { map_shrines = 1 } },
  { "Keepsakes", { trophy_chance = 25 } },
  { "Old Runes", { map_supports = 20 } },
  { "Keepsakes", { trophy_chance = 25 } },
  { "Tribute", { map_tribute = 1, trophy_chance = 50 } },
  { "Old Runes", { map_supports = 20 } },
  { "Pilgrimage", { map_shrines = 2 } },
})

exile.on("base:map_opened", function(event)
  local zone = event.zone
  for prop, stat in exile.sorted_pairs({ chest = "base:map_chests", shrine = "base:map_shrines" }) do
    for _ = 1, map_stats.get(zone, stat) do
      map_events.place(zone, prop)
    end
  end
end)

exile.on("base:pack_spawned", function(event)
  local first, chance = event.pack[1], map_stats.get(event.zone, "base:map_rares")
  if chance > 0 and first and first.alive and not first.data.rank and math.random() * 100 < chance then
    encounters.make_rare(first, 1)
  end
end)

exile.on("spawning", function(event)
  if event.entity == exile.world.data.boss and map_stats.get(exile.world, "base:map_tribute") > 0 then
    event.entity:set_modifiers("tribute", { { stat = "life", form = "more", value = 50 } })
  end
end)

exile.on("base:zone_cleared", function(event)
  if map_stats.get(event.zone, "base:map_tribute") > 0 then
    loot.drop_hoard(event.zone, event.at, "boss", event.zone.data.boss)
  end
end)
