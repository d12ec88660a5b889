-- The Ferryman sends waves that cannot be outrun, and must be stepped through.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local riders = require("combat.riders")

kit.strike("ferry_wave", "Breaker", 1.1, { damage_type = "cold", visual = "frost_burst" })

kit.blow(
  "ferry_oar",
  "Oar",
  { radius = 4.2, angle = 140 },
  { range = 3.8, gesture = "spin", knockback = 2.5, visual = "heavy_swing" }
)
kit.move("ferryman", "Rising Tide", "slam", function(boss)
  patterns.ripples(
    boss,
    "ferry_wave",
    boss.at,
    { radii = { 1.8, 4, 6.2, 8.4 }, gap = 2, delay = 1.1, interval = 0.6 }
  )
end, { recover = 2 })
kit.move("ferry_crossing", "The Crossing", nil, function(boss)
  local centre, radius = arena.circle(boss)
  local shape =
    { turns = math.random(), radius = radius, gap = 1.9, spacing = 2.2, delay = 1.2, interval = 0.45 }
  patterns.rows(boss, "ferry_wave", centre, shape)
end, { recover = 2.6, wind_up_visual = "spirit_cast" })
kit.blow("ferry_whirlpool", "Whirlpool", { radius = 3.4 }, { damage_type = "cold", visual = "frost_burst" })
kit.move("ferry_undertow", "Undertow", "roar", function(boss)
  riders.pull(boss, boss.at, 14, 4)
  boss.zone:play("undertow", boss.at, 6)
  boss:unleash("ferry_whirlpool", boss.at, { delay = 1.3 })
end, { recover = 1.8 })
kit.summons("ferry_fares", "Call the Drowned", "drowned_one", 3)

kit.boss("ferryman", {
  name = "The Ferryman",
  life = 19500,
  stats = { total_damage = 22 },
  speed = 2.7,
  radius = 0.8,
  rest = 1,
  skills = { "ferry_oar", "ferryman", "ferry_undertow" },
  phases = {
    {
      below = 0.7,
      says = "The river comes in",
      skills = { "ferry_crossing", "ferry_fares", "ferry_oar", "ferry_undertow", "ferryman" },
      on_begin = kit.covers("freezing_ground", kit.rim(0.85)),
    },
    {
      below = 0.33,
      says = "The tide is at its height",
      skills = { "ferry_undertow", "ferry_crossing", "ferry_oar", "ferryman" },
      on_begin = kit.covers("freezing_ground", kit.rim(0.68)),
    },
  },
  entrance = {
    title = "Keeper of the Seventh Seal",
    says = "I rowed you out for nothing. The way back is dearer.",
    last_words = "Keep the coin. I have seen the far bank.",
    visual = "frost_burst",
  },
  drops = { "ferrymans_coin" },
  visuals = { hurt = "hurt_bone", always = "ferryman_presence" },
})
