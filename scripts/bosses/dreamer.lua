-- The Dreamer, beyond the bosses of the three events. It has learnt the moves of those who kept it asleep.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

local VOID = "#e070ff"

kit.strike("dream_tear", "Tear", 1.2, { visual = "grave_hex" })
kit.blow("dream_ray", "Gaze", { radius = 14, angle = 30 }, { color = VOID, visual = "heavy_swing" })
kit.blow(
  "dream_breath",
  "Breath",
  { radius = 4.2 },
  { wind_up = 1.2, gesture = "spin", knockback = 3, color = VOID, visual = "phase" }
)
kit.strike(
  "dream_fall",
  "Falling Dream",
  2.4,
  { wind_up = 1, recover = 0.9, range = 12, leap = 12, gesture = "leap", knockback = 1.5 }
)

kit.move("dream_gaze", "Turning Gaze", nil, function(boss, aim)
  local bearing = points.bearing(boss.at, aim)
  for step = 0, 11 do
    boss:unleash("dream_ray", points.around(boss.at, bearing + step / 12, 1), { delay = 1 + step * 0.2 })
  end
end, { recover = 2.4, wind_up_visual = "spirit_cast" })
kit.move("dream_pursuit", "Night Terror", "roar", function(boss)
  patterns.chase(boss, "dream_tear", { count = 4, delay = 0.85, interval = 1 })
end, { recover = 2 })
kit.move("dream_tide", "Tide of Sleep", "slam", function(boss)
  local centre, radius = arena.circle(boss)
  local shape =
    { turns = math.random(), radius = radius, gap = 2, spacing = 2.3, delay = 1.1, interval = 0.35 }
  patterns.rows(boss, "dream_tear", centre, shape)
end, { recover = 1.8 })
kit.summons("dream_figments", "Figments", "void_imp", 4)

kit.boss("dreamer", {
  name = "The Dreamer",
  life = 28500,
  speed = 3.2,
  radius = 0.9,
  rest = 0.6,
  skills = { "dream_gaze", "dream_fall", "dream_breath", "dream_pursuit" },
  phases = {
    {
      below = 0.75,
      says = "It dreams of the river",
      skills = { "dream_tide", "ferry_undertow", "dream_figments", "dream_gaze", "dream_fall" },
      on_begin = kit.covers("freezing_ground", kit.rim(0.85)),
    },
    {
      below = 0.5,
      says = "It dreams of the throne",
      skills = { "lord_banishment", "dream_fall", "crown_of_fire", "dream_pursuit", "dream_breath" },
      on_begin = kit.covers("burning_ground", kit.wedges(4, 0.3, 0.55)),
    },
    {
      below = 0.25,
      says = "It opens its eyes",
      skills = { "dream_gaze", "dream_pursuit", "dream_fall", "dream_tide", "dream_breath" },
      on_begin = kit.covers("void_ground", kit.rim(0.7)),
    },
  },
  entrance = {
    title = "What the Seals Were For",
    says = "I was dreaming of someone like you. You were about to lose.",
    last_words = "Oh. It was only a dream.",
    visual = "grave_hex",
  },
  drops = { "waking_hour" },
  visuals = { hurt = "hurt_ichor", always = "smouldering" },
})
