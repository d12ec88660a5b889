-- Builds differ several times over in strength. In the campaign, these two rules let every one of them see a boss's
-- whole fight, and get past it in the end.

local arena = require("rules.arena")
local zones = require("rules.zones")

-- A boss is unyielding while it loses life faster than it would in a fight of this length.
local SHORTEST_SECONDS = 52
local HEAD_START = 0.08

exile.define.effect("unyielding", {
  name = "Unyielding",
  about = "It has lost life too fast, and takes far less damage for a moment.",
  icon = "icon_stone",
  mark = "#d8e8ff",
  glow = "#d8e8ff60",
  damage_taken = 0.25,
})

exile.define.effect("hard_lessons", {
  name = "Hard Lessons",
  about = "Each of your deaths to this boss lessens the damage that you take from it.",
  icon = "icon_eye",
  mark = "#e3c27e",
  max_stacks = 6,
  damage_taken = 0.92,
})

exile.on("base:boss_risen", function(event)
  event.boss.data.risen_at = event.zone.time
end)

exile.on("hero_died", function(event)
  local hero = event.hero
  local zone = hero.zone
  if zones.is_campaign(zone) and arena.is_on(zone) and arena.holds(zone, hero.at) then
    local lessons = hero.data.lessons
    hero.data.lessons =
      { zone = zone.id, count = (lessons and lessons.zone == zone.id and lessons.count or 0) + 1 }
  end
end)

exile.every(0.25, function(event)
  local zone = event.zone
  local boss = arena.is_on(zone) and zones.is_campaign(zone) and zone.data.boss
  if not (boss and boss.alive and boss.data.risen_at) then
    return
  end
  if 1 - boss.life / boss.max_life > HEAD_START + (zone.time - boss.data.risen_at) / SHORTEST_SECONDS then
    boss:add_effect("unyielding", { seconds = 1 })
  end
  for _, hero in ipairs(zone:heroes()) do
    local lessons = hero.data.lessons
    if hero.alive and lessons and lessons.zone == zone.id and hero:stacks("hard_lessons") == 0 then
      hero:add_effect("hard_lessons", { stacks = lessons.count, seconds = 30 })
    end
  end
end)

exile.on("base:zone_cleared", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    if hero.data.lessons and hero.data.lessons.zone == event.zone.id then
      hero.data.lessons = nil
      hero:remove_effect("hard_lessons")
    end
  end
end)
