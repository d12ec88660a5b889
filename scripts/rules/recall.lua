-- The recall portal: it leads home, and from there back to the same spot. Anyone can take it, and it
-- closes when the hero who opened it goes on.

local instances = require("rules.instances")
local points = require("lib.points")
local zones = require("rules.zones")

local recall = {}

---@return exile.Entity[]
local function all_portals()
  for _, zone in ipairs(exile.zones()) do
    if zone.id == instances.home_id() then
      return zone:entities({ id = "recall_portal" })
    end
  end
  return {}
end

---Whether a zone's gate or boss is still to be beaten. A secret chamber goes by the zone that it is in.
---@param zone exile.Zone
---@return boolean
local function is_unfinished(zone)
  local vortex = zone.valid and zone.data.vortex
  if vortex and vortex.valid then
    return is_unfinished(vortex.zone)
  end
  return zone.valid and zones.definition(zone).gate ~= nil and not zone:has_reached("cleared")
end

---The hero's recall portal, if it leads back to an unfinished zone.
---@param hero exile.Entity
---@return exile.Entity?
function recall.portal_to_unfinished(hero)
  for _, portal in ipairs(all_portals()) do
    if portal.data.hero == hero and is_unfinished(portal.data.zone) then
      return portal
    end
  end
  return nil
end

---Closes the hero's portal, and those of heroes who have left the game.
---@param hero exile.Entity?
local function close_portals(hero)
  for _, portal in ipairs(all_portals()) do
    local data = portal.data
    if data.hero and (data.hero == hero or not data.hero.valid) then
      local zone = data.zone
      local reason = data.reason
      portal:remove()
      instances.release(zone, reason)
    end
  end
end

exile.define.prop("recall_portal", {
  extends = "home_portal",
  name = "Portal Back",
  on_use = function(portal, hero)
    local data = portal.data
    if data.zone and data.zone.valid then
      hero:travel(data.zone, { at = data.at, via = portal })
    end
  end,
})

exile.define.skill("recall", {
  name = "Recall",
  about = "After a moment, takes you to the hideout and opens a portal back. A boss that is left alone heals fully.",
  wind_up = 1.4,
  recover = 0.1,
  cast = true,
  purpose = "other",
  color = "#67e8f9",
  icon = "icon_recall",
  wind_up_visual = "summoning",
  on_use = function(hero)
    local zone = hero.zone
    local home = instances.find_or_open(instances.home_id())
    if not home or home == zone then
      hero:notify("You are already in the hideout")
      return
    end
    local boss = zone.data.boss
    if boss and boss.alive and #zone:heroes() == 1 then
      -- An empty zone stands still, so the boss could not heal by itself.
      boss:heal(boss.max_life)
    end
    close_portals(hero)
    exile.state.recalls = (exile.state.recalls or 0) + 1
    local turn = 0.125 + #all_portals() / 8
    local portal = home:place("recall_portal", points.around(exile.center(home.start), turn, 1.27))
    local data = portal.data
    data.hero = hero
    data.zone = zone
    data.at = hero.at
    data.reason = "recall " .. exile.state.recalls
    instances.hold(zone, data.reason)
    hero:travel(home)
  end,
})

exile.on("hero_entered", function(event)
  if event.zone.id ~= instances.home_id() then
    close_portals(event.hero)
  end
end)

exile.on("player_left", function()
  close_portals()
end)

-- A game that is loaded from a save no longer has its guests.
exile.on("scripts_reloaded", function()
  close_portals()
end)

return recall
