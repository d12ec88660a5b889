-- The boss rises at the altar when the gate opens. Its death clears the zone.

local encounters = require("rules.encounters")
local points = require("lib.points")
local zones = require("rules.zones")

exile.declare.field("zone", "boss", {
  doc = "What rises at its altar. Without one, or without an altar, killing every pack clears it.",
  holds = "id",
  of = "monster",
  optional = true,
})

exile.declare.event("zone_cleared", {
  doc = "A zone's boss is dead.",
  fields = {
    zone = { doc = "That zone.", holds = "zone" },
    at = { doc = "Where its reward belongs.", holds = "point" },
  },
})

---@param zone exile.Zone
---@param at exile.Point
local function clear(zone, at)
  zone:reach("cleared")
  zone:show("objective", { text = "Take your spoils and go home" })
  exile.emit("zone_cleared", { zone = zone, at = at })
end

---@param zone exile.Zone
---@param at exile.Point
local function clear_if_empty(zone, at)
  local _, living = encounters.census(zone)
  if living == 0 and zone:has_reached("gate_open") and not zone:has_reached("cleared") then
    clear(zone, at)
  end
end

exile.on("base:gate_opened", function(event)
  local zone = event.zone
  local boss, altar = zones.plan(zone).boss, zone:find_tiles("boss_altar")[1]
  if not (boss and altar) then
    zone:show("objective", { text = "Slay all that is left" })
    return clear_if_empty(zone, points.centre(zone.start))
  end
  local door = points.centre(zone.gate or zone.start)
  local monster = zone:spawn(boss, points.towards(points.centre(altar), door, 2))
  monster:face(door)
  zone.data.boss = monster
  zone:set_marker(monster.at)
  zone:show("objective", { text = "Slay " .. monster.name })
end)

exile.on("monster_killed", function(event)
  local zone, monster = event.zone, event.monster
  if monster == zone.data.boss and not zone:has_reached("cleared") then
    zone:notify(monster.name .. " has fallen")
    clear(zone, monster.at)
  elseif not zone.data.boss then
    clear_if_empty(zone, monster.at)
  end
end)
