-- The Hollow Abbot fights from afar with figures of lightning, which have safe places in them.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

kit.strike("abbot_bolt", "Judgement", 1, { damage_type = "lightning", visual = "thunder" })

kit.move("hollow_abbot", "Sign of the Cross", nil, function(boss, aim)
  local shape = { count = 7, gap = 1.5, delay = 1, interval = 0.02 }
  patterns.star(boss, "abbot_bolt", aim, 4, shape)
  shape.delay = 2.1
  patterns.star(boss, "abbot_bolt", points.around(boss.at, points.bearing(boss.at, aim) + 1 / 8, 1), 4, shape)
end, { recover = 2, wind_up_visual = "spirit_cast" })
kit.move("abbot_toll", "The Bell Tolls", "roar", function(boss)
  local centre, radius = arena.circle(boss)
  local radii = { radius - 1, radius - 3, radius - 5 }
  patterns.ripples(boss, "abbot_bolt", centre, { radii = radii, gap = 1.8, delay = 1.1, interval = 0.7 })
end, { recover = 2, visual = "phase" })
kit.move("abbot_penance", "Penance", nil, function(boss)
  patterns.chase(boss, "abbot_bolt", { count = 3, delay = 0.9, interval = 1.1 })
end, { recover = 2.6, wind_up_visual = "spirit_cast" })
kit.blow(
  "abbot_censer",
  "Censer",
  { radius = 3.8, angle = 220 },
  { wind_up = 1.2, range = 3.5, gesture = "spin", knockback = 3, visual = "heavy_swing" }
)
kit.move("abbot_ascent", "Ascent", nil, function(boss)
  boss:teleport((arena.circle(boss)))
  boss.zone:play("blink", boss.at)
end, { wind_up = 0.5, recover = 0.2, rest = 0, visual = "blink" })
kit.summons("abbot_flock", "Congregation", "flagellant", 4)

kit.boss("hollow_abbot", {
  name = "The Hollow Abbot",
  life = 14000,
  speed = 2.4,
  radius = 0.65,
  rest = 1.1,
  skills = { "hollow_abbot", "abbot_censer", "abbot_penance" },
  phases = {
    {
      below = 0.7,
      says = "The bell begins to toll",
      skills = {
        "abbot_ascent",
        "abbot_toll",
        "abbot_flock",
        "abbot_censer",
        "hollow_abbot",
        "abbot_penance",
      },
      on_begin = kit.covers("charged_ground", kit.rim(0.86)),
    },
    {
      below = 0.35,
      says = "His prayer is answered",
      skills = { "abbot_penance", "abbot_ascent", "hollow_abbot", "abbot_toll", "abbot_censer" },
      on_begin = kit.covers("charged_ground", kit.wedges(4, 0.3, 0.45)),
    },
  },
  entrance = {
    title = "Keeper of the Fifth Seal",
    says = "Softly. We have sung for forty years so that it will not wake.",
    last_words = "The song has stopped. Listen. It is turning over.",
    visual = "thunder",
  },
  drops = { "abbots_bell" },
  visuals = { hurt = "hurt_bone", always = "hollow_abbot_presence" },
})
