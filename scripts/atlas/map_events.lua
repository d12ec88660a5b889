-- What an event inside maps is built with: a place for its prop, monsters outside the quota, and a branch of the tree.

local encounters = require("rules.encounters")
local points = require("lib.points")

local TRIES = 40
local CLEARANCE = 2.2

---Each node of a branch: how far out it lies, how far to the side in turns, and which node it follows.
local BRANCH_SHAPE = {
  { 0.12, 0, 0 },
  { 0.21, 0, 1 },
  { 0.3, 0, 2 },
  { 0.39, -0.026, 3 },
  { 0.49, -0.03, 4 },
  { 0.39, 0.026, 3 },
  { 0.49, 0.03, 6 },
}

local map_events = {}

---@param zone exile.Zone
---@param at exile.Point
---@return boolean
local function has_room(zone, at)
  for step = 1, 8 do
    local beside = points.around(at, step / 8, 1.3)
    if not zone:is_walkable(beside.x, beside.y) then
      return false
    end
  end
  return zone:steps_between(zone.start, at) ~= nil
    and not zone:entities({ kind = "prop", near = at, within = CLEARANCE })[1]
end

---Puts a prop on open ground in one of a zone's encounter areas.
---@param zone exile.Zone
---@param prop string
---@return exile.Entity? placed Nil if there is no room.
function map_events.place(zone, prop)
  local areas = zone.areas
  for _ = 1, areas[1] and TRIES or 0 do
    -- The middle of an area is left to the gate's own props.
    local at = points.around(exile.center(points.middle(areas[math.random(#areas)])), math.random(), 2.4)
    if has_room(zone, at) then
      local placed = zone:place(prop, at)
      placed.data.is_event = true
      return placed
    end
  end
  return nil
end

---Spawns an awake pack of the zone's encounter, which counts for no quota.
---@param zone exile.Zone
---@param at exile.Point
---@param tier integer From 1 to 3.
---@return exile.Entity[]
function map_events.ambush(zone, at, tier)
  local pack = encounters.ambush(zone, at, tier)
  for _, monster in ipairs(pack) do
    encounters.leave_uncounted(monster)
  end
  return pack
end

---Shows seconds below the objective, in place of any other clock, until they are nil.
---@param zone exile.Zone
---@param seconds number?
function map_events.show_timer(zone, seconds)
  zone.data.has_event_timer = seconds and true
  zone:show("timer", seconds)
end

---@class base.Branch
---@field turns number # Its direction from the tree's middle.
---@field color string
---@field icon string # That of its two ends.
---@field steps { [1]: string, [2]: table<string, number> }[] # Names and stats: three in a row, then two forks of two.

---Lays out a branch of the atlas tree. The caller defines each node under its `name`.
---@param id string A full id, which the nodes' ids begin with.
---@param branch base.Branch
---@return { name: string, fields: exile.AtlasPassiveFields }[]
function map_events.branch(id, branch)
  local nodes = {}
  for index, step in ipairs(branch.steps) do
    local reach, aside, follows = unpack((assert(BRANCH_SHAPE[index], "a branch has at most seven steps")))
    nodes[index] = {
      name = id:match(":(.*)") .. "_" .. index,
      fields = {
        name = step[1],
        stats = step[2],
        at = points.around({ x = 0.5, y = 0.5 }, branch.turns + aside, reach),
        links = { follows > 0 and id .. "_" .. follows or "base:first_chart" },
        color = branch.color,
        icon = (index == 5 or index == 7) and branch.icon or nil,
      },
    }
  end
  return nodes
end

return map_events
