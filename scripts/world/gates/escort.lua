-- A light that goes through the zone while a hero is with it, and is ambushed at each of its stops.

local encounters = require("rules.encounters")
local kit = require("world.gates.kit")

local STOPS = 3
-- The light waits for a hero who is further away than this, and for enemies that are nearer than that.
local HERO_RANGE, ENEMY_RANGE = 7, 3.5
local TILES_PER_STEP = 3
-- A light that has not reached its next step in this time drifts through whatever holds it.
local STUCK_SECONDS = 3

---@class base.Escort
---@field light exile.Entity
---@field stops exile.Point[]
---@field reached integer
---@field steps exile.Point[] # The way to the next stop.
---@field moved_at number

exile.define.effect("untouchable", { name = "Untouchable", peaceful = true })
exile.define.monster("lost_light", {
  name = "The Lost Light",
  model = "marsh_wisp",
  dye = { "#402808c0", "#f0c060c0", "#fffff0c0" },
  glow = "#ffe0a0c0",
  friendly = true,
  life = 10,
  speed = 5,
  radius = 0.25,
  visuals = { always = "lantern_light" },
})

---@param zone exile.Zone
---@return base.Escort
local function escort_of(zone)
  if not (zone.data.escort and zone.data.escort.light.valid) then
    local light = zone:spawn("lost_light", exile.center(zone.start))
    light:add_effect("untouchable")
    zone.data.escort = { light = light, stops = kit.tour(zone, STOPS), reached = 0, steps = {}, moved_at = 0 }
  end
  return zone.data.escort
end

---@param light exile.Entity
---@return boolean
local function has_company(light)
  return light.zone:entities({ kind = "hero", alive = true, near = light.at, within = HERO_RANGE })[1] ~= nil
end

---@param light exile.Entity
---@return boolean
local function is_threatened(light)
  local filter = { kind = "monster", alive = true, friendly = false, near = light.at, within = ENEMY_RANGE }
  for _, monster in ipairs(light.zone:entities(filter)) do
    if monster.awake then
      return true
    end
  end
  return false
end

---@param zone exile.Zone
---@param escort base.Escort
local function plan(zone, escort)
  local from, to = escort.light.at, escort.stops[escort.reached + 1]
  local path = zone:find_path(from.x, from.y, to.x, to.y)
  for index = TILES_PER_STEP, path and #path.tiles or 0, TILES_PER_STEP do
    table.insert(escort.steps, exile.center(assert(path).tiles[index]))
  end
  table.insert(escort.steps, to)
end

---@param zone exile.Zone
---@param escort base.Escort
local function advance(zone, escort)
  local light = escort.light
  if not has_company(light) or is_threatened(light) then
    light:stop()
    escort.moved_at = zone.time
    return
  elseif not escort.steps[1] then
    plan(zone, escort)
  end
  if zone.time - escort.moved_at > STUCK_SECONDS then
    light:teleport(escort.steps[1])
  elseif exile.distance(light.at, escort.steps[1]) > 1.6 then
    light:walk_to(escort.steps[1])
    return
  end
  escort.moved_at = zone.time
  table.remove(escort.steps, 1)
  if escort.steps[1] then
    light:walk_to(escort.steps[1])
  else
    escort.reached = escort.reached + 1
    zone:play("seal_breaks", light.at)
    encounters.ambush(zone, light.at, 3)
  end
end

exile.define.gate("escort", {
  opens = function(zone)
    local escort = escort_of(zone)
    if escort.reached < #escort.stops then
      advance(zone, escort)
    end
    return escort.reached == #escort.stops
  end,
  objective = function(zone)
    local escort = escort_of(zone)
    return { text = "Stay with the Lost Light", done = escort.reached, goal = #escort.stops }
  end,
  marker = function(zone)
    local escort = escort_of(zone)
    return has_company(escort.light) and (escort.steps[2] or escort.steps[1]) or escort.light.at
  end,
})
