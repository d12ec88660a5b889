-- The recall portal: it leads home, and from there back to the same spot, once.

local points = require("lib.points")
local travel = require("rules.travel")

---@param hero exile.Entity
local function close_way_back(hero)
  local way = hero.data.way_back
  hero.data.way_back = nil
  if way and way.portal.valid then
    way.portal:remove()
  end
  if way then
    travel.release(way.zone, "recall " .. way.number)
  end
end

exile.define.prop("recall_portal", {
  extends = "home_portal",
  name = "Portal Back",
  on_use = function(portal, hero)
    local way = hero.data.way_back
    if way and way.portal == portal and way.zone.valid then
      hero:travel(way.zone, { at = way.at, via = portal })
    else
      hero:notify("That portal is not yours")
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
    local portal = home:place("recall_portal", points.offset(points.centre(home.start), 0.9, 0.9))
    hero.data.way_back = { zone = zone, at = hero.at, portal = portal, number = exile.state.recalls }
    travel.hold(zone, "recall " .. exile.state.recalls)
    hero:travel(home)
  end,
})

exile.on("hero_entered", function(event)
  if event.zone.id ~= travel.home_id() then
    close_way_back(event.hero)
  end
end)
