-- The return waypoint, and the ring around it in which a hero neither takes nor deals damage.

local flasks = require("hero.flasks")
local points = require("lib.points")
local travel = require("rules.travel")
local zones = require("rules.zones")

exile.define.effect("sanctuary", { name = "Sanctuary", peaceful = true, mark = "#67e8f9" })

exile.define.prop("waypoint", {
  name = "Waypoint",
  model = "waypoint",
  radius = 0.4,
  landmark = "#22d3ee",
  light = { color = "#67e8f980", radius = 4 },
  ring = { color = "#67e8f9a0", radius = 8 },
  visual = "glimmer",
  prompt = "Travel to your hideout",
  on_use = travel.go_home,
})

exile.on("zone_opened", function(event)
  local zone = event.zone
  if zones.definition(zone).encounter and not (zone.data.vortex or zone.data.challenge) then
    local start = zone.start
    local has_room = zone:is_walkable(start.x - 2, start.y) and zone:is_walkable(start.x - 1, start.y)
    zone.data.waypoint = zone:place("waypoint", points.offset(exile.center(start), has_room and -1.2 or 0, 0))
  end
end)

---@param hero exile.Entity
local function enter_sanctuary(hero)
  hero:add_effect("base:sanctuary")
  flasks.refill(hero, 99)
end

---@param event { zone: exile.Zone }
local function update_sanctuary(event)
  for _, hero in ipairs(event.zone:heroes()) do
    local is_inside = zones.is_sheltered(event.zone, hero.at)
    local has_effect = hero:stacks("base:sanctuary") > 0
    if is_inside and not has_effect then
      exile.try(enter_sanctuary, hero)
    elseif has_effect and not is_inside then
      hero:remove_effect("base:sanctuary")
    end
  end
end

exile.on("hero_entered", update_sanctuary)
exile.on("tick", update_sanctuary)
