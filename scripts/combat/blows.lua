-- Blows are the heavy, announced strikes of bosses, rare monsters and hazards: the skills with the tag "blow".

local modifiers = require("lib.modifiers")
local tags = require("combat.tags")

-- A hero who has taken a blow takes no other for this long, so that a pattern of many strikes counts once.
local GRACE_SECONDS = 0.9
local REELING_SECONDS = 5

exile.define.effect("reeling", {
  name = "Reeling",
  about = "After a heavy blow you neither leech nor regain life, and draughts do half as much.",
  icon = "icon_exposed",
  mark = "#f08a7a",
  modifiers = {
    modifiers.more("life_leech", -100),
    modifiers.more("life_regen", -100),
    modifiers.more("flask_power", -50),
  },
})

exile.define.skill("blow", {
  name = "Blow",
  tags = { "blow" },
  wind_up = 1.1,
  recover = 0.8,
  range = 14,
  area = { radius = 1.2, telegraph = true },
  damage = 118,
  spread = 0.05,
  poise = 50,
  gesture = "slam",
  visual = "slam",
})

exile.define.skill("boss_move", { name = "Move", wind_up = 0.7, recover = 1.1, range = 14, cast = true })

exile.on("damaging", function(event)
  local hero = event.target
  if not (event.skill and hero.kind == "hero" and tags.of(event.skill).blow) then
    return
  end
  local source = event.source
  local is_from_beaten_boss = source
    and source.valid
    and not source.alive
    and source == hero.zone.data.boss
    and hero.zone.data.arena
  if is_from_beaten_boss or math.abs(exile.time - (hero.data.struck_at or -math.huge)) < GRACE_SECONDS then
    event.cancel = true
  else
    hero.data.struck_at = exile.time
  end
end, "convert")

exile.on("damaged", function(event)
  if event.skill and event.target.kind == "hero" and event.target.alive and tags.of(event.skill).blow then
    event.target:add_effect("reeling", { seconds = REELING_SECONDS })
  end
end)
