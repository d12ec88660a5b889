-- The recall portal: it leads home, and from there back to the same spot. Anyone can take it, and it
-- closes when the hero who opened it goes on.

local points = require("lib.points")
local travel = require("rules.travel")
local zones = require("rules.zones")

local recall = {}

---@return exile.Entity[]
local function all_portals()
  for _, zone in ipairs(exile.zones()) do
    if zone.id == travel.home_id() then
      return zone:entities({ id = "recall_portal" })
    end
  end
  return {}
end

---Whether there is still a seal to break or a master to slay. A secret chamber goes by the zone that it is in.
---@param zone exile.Zone
---@return boolean
local function has_task(zone)
  local vortex = zone.valid and zone.data.vortex
  if vortex and vortex.valid then
    return has_task(vortex.zone)
  end
  return zone.valid and zones.plan(zone).gate ~= nil and not zone:has_reached("cleared")
end

---The hero's portal, if it leads back to something that is left to do.
---@param hero exile.Entity
---@return exile.Entity?
function recall.way_to_task(hero)
  for _, portal in ipairs(all_portals()) do
    if portal.data.hero == hero and has_task(portal.data.zone) then
      return portal
    end
  end
  return nil
end

---Closes the portal of that hero, and those of heroes who are gone.
---@param hero exile.Entity?
local function close_way_back(hero)
  for _, portal in ipairs(all_portals()) do
    local way = portal.data
    if way.hero and (way.hero == hero or not way.hero.valid) then
      local zone, reason = way.zone, way.reason
      portal:remove()
      travel.release(zone, reason)
    end
  end
end

exile.define.prop("recall_portal", {
  extends = "home_portal",
  name = "Portal Back",
  on_use = function(portal, hero)
    local way = portal.data
    if way.zone and way.zone.valid then
      hero:travel(way.zone, { at = way.at, via = portal })
    end
  end,
})

exile.define.skill("recall", {
  name = "Recall",
  about = "After a moment, takes you home. A portal there leads back.",
  wind_up = 1.4,
  recover = 0.1,
  cast = true,
  purpose = "other",
  color = "#67e8f9",
  icon = "icon_recall",
  wind_up_visual = "summoning",
  on_use = function(hero)
    local zone, home = hero.zone, travel.instance(travel.home_id())
    if not home or home == zone then
      return hero:notify("You are at home")
    end
    local boss = zone.data.boss
    if boss and boss.alive and #zone:heroes() == 1 then
      -- An empty zone stands still, so the boss could not heal by itself.
      boss:heal(boss.max_life)
    end
    close_way_back(hero)
    exile.state.recalls = (exile.state.recalls or 0) + 1
    local turn = 0.125 + #all_portals() / 8
    local way = home:place("recall_portal", points.around(exile.center(home.start), turn, 1.27)).data
    way.hero, way.zone, way.at, way.reason = hero, zone, hero.at, "recall " .. exile.state.recalls
    travel.hold(zone, way.reason)
    hero:travel(home)
  end,
})

exile.on("hero_entered", function(event)
  if event.zone.id ~= travel.home_id() then
    close_way_back(event.hero)
  end
end)

exile.on("player_left", function()
  close_way_back()
end)

-- A saved game has lost its guests.
exile.on("scripts_reloaded", function()
  close_way_back()
end)

return recall
