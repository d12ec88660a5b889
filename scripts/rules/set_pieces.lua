-- The landmark of a zone, and in a land the stone beside it. Reading the stone wakes those who guard the place.

local encounters = require("rules.encounters")
local lands = require("rules.lands")
local points = require("lib.points")
local zones = require("rules.zones")

local set_pieces = {}

---@param stone exile.Entity
---@param hero exile.Entity
local function read(stone, hero)
  local land, step = lands.of(stone.zone.id)
  local choices = { { label = "Leave it be." } }
  if not stone.data.is_disturbed then
    table.insert(
      choices,
      1,
      { label = "Disturb the place.", note = "Its guardians carry treasure", value = true }
    )
  end
  hero:offer(stone, {
    title = stone.name,
    text = land and land.lore[step] or "",
    portrait = exile.get.prop(exile.get.biome(stone.zone.biome).monument or stone.id).model,
    choices = choices,
  })
end

exile.define.prop("lore_stone", {
  name = "Inscription",
  model = "lore_stone",
  landmark = "#e8dfcc",
  light = { color = "#ffe0a050", radius = 2.5 },
  prompt = "Read",
  on_use = read,
  on_choice = function(stone, _, is_disturbed)
    if is_disturbed and not stone.data.is_disturbed then
      stone.data.is_disturbed = true
      stone.zone:play("phase", stone.at, 3)
      local pack = encounters.ambush(stone.zone, stone.at, 3)
      for index = 1, math.min(#pack, 2) do
        encounters.make_rare(pack[index], 1)
      end
    end
  end,
})

---Puts the biome's landmark on the point of interest that is nearest to the middle, and returns that.
---@param zone exile.Zone
---@return exile.Poi?
function set_pieces.place(zone)
  local landmark = exile.get.biome(zone.biome).monument
  local land, step = lands.of(zone.id)
  local middle, chosen = { x = zone.width / 2, y = zone.height / 2 }, nil
  for _, poi in ipairs(landmark and (step or zone.data.atlas_map) and zone.pois or {}) do
    chosen = chosen and points.distance(chosen.at, middle) <= points.distance(poi.at, middle) and chosen
      or poi
  end
  if chosen and landmark then
    zone:place(landmark, exile.center(chosen.at))
    if land and land.lore[step] and zones.is_campaign(zone) then
      zone:place("lore_stone", points.offset(exile.center(chosen.at), 1.7, 0.4))
    end
  end
  return chosen
end

return set_pieces
