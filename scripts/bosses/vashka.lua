-- Vashka is quick, strikes in combinations, and then stands winded.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local points = require("lib.points")

local RED = "#ff4040"

kit.blow(
  "vashka_flay",
  "Flay",
  { radius = 3, angle = 130 },
  { wind_up = 0.9, range = 2.6, color = RED, visual = "heavy_swing" }
)
kit.strike(
  "vashka_dash",
  "Lunge",
  1.4,
  { wind_up = 0.9, recover = 0.2, rest = 0, range = 9, leap = 9, gesture = "leap", visual = "gore" }
)
exile.define.skill("vashka_last_dash", { extends = "vashka_dash", recover = 1.6, rest = 2 })

exile.define.skill("blood_fan", {
  name = "Fan of Blades",
  projectile = { model = "spirit_blade", visual = "trail", speed = 6, range = 9, count = 10, fan = 36 },
  damage = 9,
  inflicts = { bleeding = 100 },
  color = RED,
})
kit.blow("vashka", "Dance of Knives", { radius = 2.6 }, {
  recover = 1.4,
  gesture = "spin",
  color = RED,
  visual = "heavy_swing",
  on_use = function(boss, aim)
    for turn = 0, 1 do
      boss:unleash(
        "blood_fan",
        points.around(boss.at, points.bearing(boss.at, aim) + (turn + 1) / 20, 1),
        { delay = 0.1 + turn * 0.6 }
      )
    end
  end,
})

kit.blow("vashka_cut", "Cross Cut", { radius = 12, angle = 9 }, { color = RED, visual = "heavy_swing" })
kit.move("vashka_cross", "Cross Cut", nil, function(boss, aim)
  local centre, radius = arena.circle(boss)
  local turn = math.random()
  for cut = 1, 3 do
    local from = points.around(centre, turn + cut / 3, radius - 1)
    boss:unleash("vashka_cut", aim, { from = from, delay = 1.1 })
    boss.zone:play("blink", from)
  end
end)

kit.move("vashka_step", "Shadow Step", nil, function(boss, aim)
  local behind = points.towards(aim, boss.at, -1.5)
  boss:teleport(arena.holds(boss.zone, behind) and behind or aim)
  boss.zone:play("blink", boss.at)
end, { wind_up = 0.5, recover = 0.1, rest = 0, visual = "blink" })

kit.boss("vashka", {
  name = "Vashka the Flayer",
  life = 16500,
  stats = { total_damage = 10 },
  speed = 4,
  radius = 0.5,
  rest = 1.6,
  skills = { "vashka_flay", "vashka_dash", "vashka_last_dash", "vashka" },
  phases = {
    {
      below = 0.66,
      says = "The wood weeps for her",
      skills = { "vashka_cross", "vashka_step", "vashka_flay", "vashka", "vashka_dash", "vashka_last_dash" },
      on_begin = kit.covers("thorny_ground", kit.patches(4, 0.22)),
    },
    {
      below = 0.33,
      says = "Vashka begins her last dance",
      skills = { "vashka_dash", "vashka_dash", "vashka_last_dash", "vashka_cross", "vashka_step", "vashka" },
      on_begin = kit.covers("thorny_ground", kit.wedges(4, 0.45, 0.5)),
    },
  },
  entrance = {
    title = "Keeper of the Third Seal",
    says = "I sat at your fire once. Did the Seer tell you why I left it?",
    last_words = "Ask her... who gave him the idea.",
    visual = "gore",
  },
  drops = { "flayers_thimble" },
  visuals = { hurt = "hurt_flesh", always = "vashka_presence" },
})
