-- A hero's atlas: the places that it has completed, its course, its tree and its records.

local curves = require("lib.curves")
local custody = require("hero.custody")
local defs = require("lib.defs")
local graph = require("atlas.graph")
local hazards = require("rules.hazards")
local lazy = require("lib.lazy")
local requests = require("rules.requests")
local sheet = require("hero.sheet")
local tables = require("lib.tables")

---A hero's `data.atlas`, which is also shown as `base_atlas`, with its `points`.
---@class base.Atlas
---@field done table<string, boolean> # The completed places.
---@field taken table<string, boolean> # The nodes of the tree.
---@field course? string # The place that maps lead to.
---@field runs integer # How many maps it has cleared.
---@field fastest { tier: integer, seconds: number, zone: string }[] # Its best time for each tier, the highest first.
---@field slain table<string, integer> # How often it has cleared each lair.
---@field points? integer

-- Without a course or a new place to go, maps take turns among this many of the highest places.
local PLACES_IN_TURN = 6
local MAX_RECORDS = 20

local progress = {}

---@type fun(): exile.AtlasMap[]
local places = lazy(function()
  return defs.sort_by(defs.list("atlas_map"), "tier")
end)

---@type fun(): table<string, exile.AtlasMap>
local place_of_zone = lazy(function()
  local found = {}
  for _, place in ipairs(places()) do
    found[place.zone] = place
  end
  return found
end)

---@param hero exile.Entity
---@return base.Atlas
local function atlas_of(hero)
  hero.data.atlas = hero.data.atlas or { done = {}, taken = {}, runs = 0, fastest = {}, slain = {} }
  return hero.data.atlas
end

---A point comes from each completed place and each lair. A node whose mod is missing holds none.
---@param atlas base.Atlas
---@return integer
local function points_of(atlas)
  local points = 0
  for _ in pairs(atlas.done) do
    points = points + 1
  end
  for _ in pairs(atlas.slain) do
    points = points + 1
  end
  for id in pairs(atlas.taken) do
    points = points - (defs.find("atlas_passive", id) and 1 or 0)
  end
  return points
end

---@param hero exile.Entity
local function publish(hero)
  local atlas = atlas_of(hero)
  atlas.points = points_of(atlas)
  hero:show("base_atlas", atlas)
end

---Where a map of a tier takes a hero: along its course, else to the highest new place, else to the highest in turn.
---@param hero exile.Entity
---@param tier integer
---@return exile.AtlasMap?
function progress.destination(hero, tier)
  local atlas = atlas_of(hero)
  local open, new = {}, nil
  for _, place in ipairs(places()) do
    if place.tier <= tier and graph.is_reachable("atlas_map", place, atlas.done) then
      open[#open + 1] = place
      new = not atlas.done[place.id] and place or new
    end
  end
  return defs.find("atlas_map", atlas.course)
    or new
    or open[#open - atlas.runs % math.min(math.max(#open, 1), PLACES_IN_TURN)]
end

---Whether clearing a zone at a tier would give a hero a point.
---@param hero exile.Entity
---@param zone string
---@param tier integer
---@return boolean
function progress.would_complete(hero, zone, tier)
  local place = place_of_zone()[zone]
  return place ~= nil and tier >= place.tier and not atlas_of(hero).done[place.id]
end

---What a hero's tree gives the maps that it opens.
---@param hero exile.Entity
---@return table<string, number>
function progress.map_stats(hero)
  local stats = {}
  for id in exile.sorted_pairs(atlas_of(hero).taken) do
    tables.add_numbers(stats, (defs.find("atlas_passive", id) or { stats = {} }).stats)
  end
  return stats
end

exile.on("zone_opened", function(event)
  local zone = event.zone
  local place = zone.data.map and place_of_zone()[zone.id]
  zone.data.atlas_map = place and place.id
  if place and place.hazard and not (zone.data.map_stats or {})["base:map_calm"] then
    hazards.add(zone, place.hazard)
  end
end)

exile.on("spawning", function(event)
  local monster, zone = event.entity, exile.world
  if zone.data.atlas_map and monster == zone.data.boss then
    local more = 100 * curves.balance().map_boss_life / monster.definition.life - 100
    monster:set_modifiers("atlas", { { stat = "life", form = "more", value = more } })
  end
end)

---@param hero exile.Entity
---@param zone exile.Zone
local function note_time(hero, zone)
  local fastest, tier = atlas_of(hero).fastest, zone.data.map.tier
  local place = 1
  while fastest[place] and fastest[place].tier > tier do
    place = place + 1
  end
  local record, old = { tier = tier, seconds = zone.time, zone = zone.id }, fastest[place]
  if not (old and old.tier == tier) then
    table.insert(fastest, place, record)
    fastest[MAX_RECORDS + 1] = nil
    if place == 1 and tier > curves.ATLAS_TIERS then
      hero:notify("A new depth: tier " .. tier)
    end
  elseif record.seconds < old.seconds then
    fastest[place] = record
    hero:notify("Your best time for tier " .. tier)
  end
end

exile.on("base:zone_cleared", function(event)
  local zone = event.zone
  for _, hero in ipairs(zone.data.map and not zone.data.vortex and zone:heroes() or {}) do
    local atlas, tier = atlas_of(hero), zone.data.map.tier
    local before = points_of(atlas)
    hero.data.best_tier = math.max(hero.data.best_tier or 0, tier)
    if zone.data.is_lair then
      atlas.slain[zone.id] = (atlas.slain[zone.id] or 0) + 1
    else
      atlas.runs = atlas.runs + 1
      note_time(hero, zone)
    end
    if progress.would_complete(hero, zone.id, tier) then
      local id = place_of_zone()[zone.id].id
      atlas.done[id] = true
      atlas.course = atlas.course ~= id and atlas.course or nil
    end
    if points_of(atlas) > before then
      hero:notify("You have gained an atlas point")
    end
    publish(hero)
    sheet.show_summary(hero)
  end
end)

requests.on("base_set_course", function(hero, data)
  local atlas, place = atlas_of(hero), defs.find("atlas_map", data.place)
  if place and not graph.is_reachable("atlas_map", place, atlas.done) then
    return "Complete a place next to it first"
  end
  atlas.course = place and place.id
  publish(hero)
  return nil
end)

---@param hero exile.Entity
---@param node exile.AtlasPassive?
---@return string? refusal
local function take(hero, node)
  local atlas = atlas_of(hero)
  if not (node and graph.is_reachable("atlas_passive", node, atlas.taken)) or atlas.taken[node.id] then
    return "That cannot be taken"
  elseif points_of(atlas) <= 0 then
    return "You have no atlas point"
  end
  atlas.taken[node.id] = true
  publish(hero)
  return nil
end

requests.on("base_take_atlas_passive", function(hero, data)
  return take(hero, defs.find("atlas_passive", data.passive))
end)

requests.on("base_refund_atlas_passive", function(hero, data)
  local atlas = atlas_of(hero)
  if not (defs.find("atlas_passive", data.passive) and graph.can_refund(data.passive, atlas.taken)) then
    return "Others depend on it"
  end
  atlas.taken[data.passive] = nil
  publish(hero)
  return nil
end)

exile.on("bot_planning", function(event)
  local hero = event.hero
  if (atlas_of(hero).points or 0) > 0 and not (event.careless or custody.is_borrowed(hero)) then
    local taken = atlas_of(hero).taken
    local open = defs.list("atlas_passive", function(node)
      return not taken[node.id] and graph.is_reachable("atlas_passive", node, taken)
    end)
    take(hero, open[exile.random("planning", math.max(#open, 1))])
  end
end)

exile.on("hero_created", function(event)
  publish(event.hero)
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    publish(hero)
  end
end)

return progress
