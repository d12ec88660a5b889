-- The boss rises at the altar when the gate opens. Its death clears the zone.

local arena = require("rules.arena")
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
  doc = "A zone's boss or champion is dead.",
  fields = {
    zone = { doc = "The zone that was cleared.", holds = "zone" },
    at = { doc = "Where its reward belongs.", holds = "point" },
    minor = {
      doc = "Whether it is a side area, or only on the way to a land's boss.",
      holds = "boolean",
      default = false,
    },
  },
})

---@param zone exile.Zone
---@param at exile.Point
local function mark_cleared(zone, at)
  zone:reach("cleared")
  local text = zones.is_stretch(zone) and "Take your spoils and go on" or "Take your spoils and go home"
  zone:show("objective", { text = text })
  exile.emit("zone_cleared", { zone = zone, at = at, minor = zones.is_stretch(zone) })
end

---@param zone exile.Zone
---@param at exile.Point
local function clear_if_empty(zone, at)
  local is_pending = zone.data.is_bossless and not zone:has_reached("cleared")
  if is_pending and #zone:heroes() > 0 and not encounters.has_survivors(zone) then
    mark_cleared(zone, at)
  end
end

---Spawns the boss in front of the altar. Returns nil if the zone has no boss, no altar or no room for it.
---@param zone exile.Zone
---@return exile.Entity?
local function spawn_boss(zone)
  local id = zones.definition(zone).boss
  local altar = zone:find_tiles("boss_altar")[1]
  local door = exile.center(zone.gate or zone.start)
  local has_spawned, boss = pcall(zone.spawn, id, altar and points.towards(exile.center(altar), door, 2))
  if has_spawned then
    boss:face(door)
    if boss.definition.entrance then
      arena.prepare(boss, altar, zone.data.gate_tiles or {})
    end
    return boss
  end
  return nil
end

---@param zone exile.Zone
local function go_on_without_boss(zone)
  zone.data.boss = nil
  zone.data.is_bossless = true
  zone:show("objective", { text = "Slay the remaining monsters" })
  clear_if_empty(zone, exile.center(zone.start))
end

exile.on("base:gate_opened", function(event)
  local zone = event.zone
  local boss = spawn_boss(event.zone)
  if not boss then
    go_on_without_boss(zone)
    return
  end
  zone.data.boss = boss
  zone:set_marker(zone.data.arena and zone.data.arena.centre or boss.at)
  zone:show("objective", { text = "Slay " .. boss.name })
end)

-- A zone that never had anything to kill is cleared when the first hero enters.
exile.on("hero_entered", function(event)
  clear_if_empty(event.zone, exile.center(event.zone.start))
end)

-- Another mod may take the boss away without a death.
exile.every(0.5, function(event)
  local boss = event.zone.data.boss
  if boss and not boss.valid and not event.zone:has_reached("cleared") then
    go_on_without_boss(event.zone)
  end
end)

exile.on("monster_killed", function(event)
  local zone = event.zone
  local monster = event.monster
  if monster == zone.data.boss and not zone:has_reached("cleared") then
    zone:notify(monster.name .. " has fallen")
    mark_cleared(zone, monster.at)
  else
    clear_if_empty(zone, monster.at)
  end
end)
