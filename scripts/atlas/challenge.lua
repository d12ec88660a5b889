-- A challenge is one map, the same for everyone who takes on that name, against the clock. Its replay proves the result.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local instances = require("rules.instances")

local MODIFIERS = 3

exile.on("hero_created", function(event)
  local hero, places = event.hero, event.challenge and defs.list("atlas_map")
  if not (places and places[1]) then
    return
  end
  -- These streams are the challenge's own, so that the map is the same for every class.
  local place = places[exile.random("challenge", #places)]
  local zone = assert(exile.open_zone(place.zone, exile.random("challenge", 1e9)), "the map cannot be opened")
  local options = defs.list("affix", function(affix)
    return affix.fits[1] == "map"
  end)
  local affixes = {}
  for index = 1, math.min(MODIFIERS, #options) do
    affixes[index] =
      { id = table.remove(options, exile.random("challenge", #options)).id, tier = 1, luck = 0.5 }
  end
  zone.data.level = curves.level_of_tier(curves.CHALLENGE_TIER)
  zone.data.map = { tier = curves.CHALLENGE_TIER, affixes = affixes }
  zone.data.challenge, zone.data.allows_retry = { name = event.challenge, began_at = exile.time }, true
  instances.hold(zone, "challenge")
  zone:show("base_map", zone.data.map)
  hero:travel(zone)
end)

exile.every(1, function(event)
  local zone = event.zone
  if zone.data.challenge and not zone:has_reached("cleared") then
    zone:show("timer", math.floor(exile.time - zone.data.challenge.began_at))
  end
end)

exile.on("base:zone_cleared", function(event)
  local challenge = event.zone.data.challenge
  for _, hero in ipairs(challenge and event.zone:heroes() or {}) do
    hero:show("result", {
      challenge = challenge.name,
      map = event.zone.definition.name,
      class = character.class(hero).name,
      seconds = math.floor((exile.time - challenge.began_at) * 100) / 100,
      deaths = hero.data.deaths or 0,
    })
  end
end)
