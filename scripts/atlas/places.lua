-- The places on the atlas: eight columns of four, each joined to one or two of the column before.

local layouts = require("layouts.all")

local WIDTH, HEIGHT = 78, 58
local ROWS = 4

---The biome and the hazard that go with each encounter.
local LANDS = {
  canyon = { "bleached_bone_canyon", "rockfall" },
  swamp = { "savage_mangrove_swamp", "marsh_gas" },
  forest = { "crimson_blood_forest", "roots" },
  mine = { "outcast_mine_shafts", "firedamp" },
  ruins = { "corrupted_fiend_ruins", "storm" },
  waste = { "ashen_waste", "geysers" },
  fords = { "frozen_fords", "thin_ice" },
  garden = { "royal_garden", "briars" },
  palace = { "celestial_palace", "starfall" },
  desert = { "glass_desert", "storm" },
  forge = { "cinder_forge", "firedamp" },
  deep = { "fungal_deep", "fumes" },
  necropolis = { "rime_necropolis", "thin_ice" },
  orchard = { "pale_orchard", "briars" },
  vault = { "starless_vault", "starfall" },
}

---Each place's name, encounter, layout, gate and boss. Two in a row have one tier.
local PLACES = {
  { "Dry Wash", "canyon", "canyon", "cull", "gravemaw" },
  { "Reed Beds", "swamp", "islands", "beacons", "mire_mother" },
  { "Red Thicket", "forest", "glades", "hunt", "vashka" },
  { "Glass Dunes", "desert", "canyon", "cull", "gravemaw" },
  { "Spore Hollow", "deep", "glades", "nests", "mire_mother" },
  { "Old Workings", "mine", "tunnels", "rescue", "grull" },
  { "White Orchard", "orchard", "glades", "escort", "vashka" },
  { "Cold Chapel", "ruins", "halls", "vigil", "hollow_abbot" },
  { "Slag Works", "forge", "halls", "rescue", "grull" },
  { "Frost Barrows", "necropolis", "canyon", "beacons", "bone_colossus" },
  { "Cinder Plain", "waste", "canyon", "cull", "bone_colossus" },
  { "Drowned Stacks", "vault", "halls", "hunt", "hollow_abbot" },
  { "Ice Jam", "fords", "islands", "escort", "ferryman" },
  { "Mirage Wells", "desert", "glades", "chase", "vashka" },
  { "Topiary", "garden", "tunnels", "hunt", "thornheart" },
  { "Mycelium", "deep", "tunnels", "offerings", "mire_mother" },
  { "Lava Locks", "forge", "islands", "beacons", "fiend_lord" },
  { "Gilt Gallery", "palace", "halls", "nests", "fiend_lord" },
  { "Petal Drift", "orchard", "canyon", "cull", "thornheart" },
  { "Street of Tombs", "necropolis", "halls", "vigil", "ferryman" },
  { "Blood Ford", "forest", "islands", "chase", "ferryman" },
  { "Orrery", "vault", "halls", "offerings", "hollow_abbot" },
  { "Giants' Midden", "waste", "glades", "nests", "gravemaw" },
  { "Sunken Abbey", "ruins", "islands", "escort", "mire_mother" },
  { "Shard Spires", "desert", "halls", "hunt", "bone_colossus" },
  { "Crown of Caps", "deep", "canyon", "cull", "grull" },
  { "Hoar Gorge", "fords", "canyon", "vigil", "ferryman" },
  { "Last Harvest", "orchard", "glades", "rescue", "vashka" },
  { "Crucible", "forge", "canyon", "offerings", "grull" },
  { "Winter Court", "necropolis", "tunnels", "chase", "thornheart" },
  { "Throne Room", "palace", "halls", "vigil", "fiend_lord" },
  { "Starless Deep", "vault", "islands", "beacons", "hollow_abbot" },
}

local ids = {}
for index, place in ipairs(PLACES) do
  local name, encounter, layout, gate, boss = unpack(place)
  local id = name:lower():gsub("'", ""):gsub(" ", "_")
  exile.define.zone(id, {
    name = name,
    width = WIDTH,
    height = HEIGHT,
    biome = LANDS[encounter][1],
    generate = layouts[layout],
    encounter = encounter,
    gate = gate,
    boss = boss,
  })
  local column, place_in_column = math.floor((index - 1) / ROWS), (index - 1) % ROWS
  -- The lower tier of a column is in its first and third row.
  local row = place_in_column % 2 * 2 + math.floor(place_in_column / 2)
  local key = column * ROWS + row
  local links = {}
  links[1] = ids[key - ROWS]
  if row % 2 == 1 then
    links[#links + 1] = ids[key - 1]
  elseif column > 0 and (row > 0 or column % 2 == 1) then
    links[#links + 1] = ids[key - ROWS + (row > 0 and -1 or 1)]
  end
  ids[key] = exile.define.atlas_map(id, {
    zone = id,
    tier = math.ceil(index / 2),
    at = { x = (column + row % 2 * 0.45) / 7.45, y = (row + index * 0.618 % 1 * 0.3) / 3.3 },
    links = links,
    hazard = LANDS[encounter][2],
  })
end

exile.define.zone("last_dream", {
  name = "The Last Dream",
  width = 56,
  height = 42,
  biome = "starless_vault",
  generate = layouts.lair,
  gate = "open",
  boss = "dreamer",
})
