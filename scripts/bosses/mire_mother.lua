-- The Mother of the Mire takes the ground away, pool by pool.

local ground = require("combat.ground")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

kit.strike("mother_spawn", "Spawning Rain", 1.3, { damage_type = "poison", visual = "poison_burst" })
kit.move("mire_mother", "Spawning Rain", nil, function(boss, aim)
  patterns.rain(boss, "mother_spawn", aim, { count = 8, radius = 4, delay = 1.1, interval = 0.15 })
end)

kit.blow("mother_bile", "Wave of Bile", { radius = 8, angle = 60 }, {
  wind_up = 1.3,
  gesture = "roar",
  damage_type = "poison",
  color = "#9cdc30",
  visual = "heavy_swing",
  on_use = function(boss, aim)
    ground.spill(boss.zone, "caustic_ground", points.towards(boss.at, aim, 4.5), 1.4, 8)
  end,
})

kit.strike(
  "mother_flop",
  "Crushing Fall",
  2.6,
  { wind_up = 1.4, recover = 1.5, range = 8, leap = 8, gesture = "leap", knockback = 2 }
)

-- The tongue only drags; the churn that follows it is the blow.
exile.define.skill("mother_tongue", {
  extends = "lurker_tongue",
  range = 9,
  area = { radius = 10, angle = 14 },
  rest = 0,
})
kit.blow(
  "mother_churn",
  "Churn",
  { radius = 3.4 },
  { wind_up = 1.3, recover = 1.2, gesture = "spin", knockback = 2, visual = "heavy_swing" }
)
kit.summons("mother_brood", "Call Leeches", "bog_leech", 5)

kit.boss("mire_mother", {
  name = "The Mother of the Mire",
  life = 17000,
  speed = 2.2,
  radius = 1.05,
  rest = 1.4,
  skills = { "mother_bile", "mire_mother", "mother_tongue", "mother_churn" },
  phases = {
    {
      below = 0.65,
      says = "The mire softens",
      skills = {
        "mother_brood",
        "mother_flop",
        "mother_bile",
        "mother_tongue",
        "mother_churn",
        "mire_mother",
      },
      on_begin = kit.covers("mud_pool", kit.patches(5, 0.26)),
    },
    {
      below = 0.3,
      says = "The mire rises",
      skills = {
        "mother_flop",
        "mire_mother",
        "mother_tongue",
        "mother_churn",
        "mother_bile",
        "mother_brood",
      },
      on_begin = kit.covers("caustic_ground", kit.rim(0.74)),
    },
  },
  entrance = {
    title = "Keeper of the Second Seal",
    says = "Hush, little ones. Supper has come by itself.",
    last_words = "Who will feed them now?",
    visual = "poison_burst",
  },
  drops = { "mothers_milk" },
  visuals = { hurt = "hurt_ichor", always = "mire_mother_presence" },
})
