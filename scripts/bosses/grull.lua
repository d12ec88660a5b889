-- Foreman Grull is slow and hits wide, and brings the mine down around the fight.

local arena = require("rules.arena")
local kit = require("bosses.kit")
local patterns = require("combat.patterns")
local points = require("lib.points")

kit.strike("grull_rock", "Falling Rock", 1.3, {})
kit.strike("grull_crack", "Fissure", 1, { visual = "bone_spikes" })
kit.strike("grull_blast", "Blasting Charge", 3, { damage_type = "fire", visual = "meteor" })

kit.blow("grull_pick", "Pickaxe", { radius = 3.4, angle = 70 }, {
  range = 3,
  recover = 1.3,
  on_use = function(boss, aim)
    patterns.line(boss, "grull_crack", aim, { count = 6, gap = 1.6, delay = 0.7, interval = 0.06 })
  end,
})
kit.strike(
  "grull_charge",
  "Charge",
  1.9,
  { wind_up = 1.2, recover = 1.4, range = 10, leap = 10, gesture = "leap", knockback = 2.5 }
)
kit.blow(
  "grull_swing",
  "Wide Swing",
  { radius = 3.7 },
  { wind_up = 1.4, range = 3.5, gesture = "spin", knockback = 2, visual = "heavy_swing" }
)
kit.move("grull", "Cave-in", "roar", function(boss, aim)
  patterns.rain(boss, "grull_rock", aim, { count = 12, radius = 5, delay = 1.1, interval = 0.15 })
end, { recover = 1.6, visual = "roar" })
kit.move("grull_charges", "Blasting Charges", nil, function(boss, aim)
  local centre, radius = arena.circle(boss)
  -- Three quarters go up, one after another. The fourth is safe.
  for quarter = 0, 2 do
    local at = points.around(centre, points.bearing(centre, aim) + quarter / 4, radius * 0.55)
    boss:unleash("grull_blast", at, { delay = 1.7 + quarter * 0.3 })
  end
end, { recover = 1.8 })
kit.summons("grull_shift", "Call the Shift", "dead_miner", 3)

kit.boss("grull", {
  name = "Foreman Grull",
  life = 19000,
  speed = 2.5,
  radius = 0.85,
  rest = 1.2,
  skills = { "grull_pick", "grull_charge", "grull", "grull_swing" },
  phases = {
    {
      below = 0.66,
      says = "The roof gives way",
      skills = { "grull", "grull_shift", "grull_pick", "grull_charges", "grull_charge", "grull_swing" },
      on_begin = kit.covers("barricade", kit.patches(4, 0.13)),
    },
    {
      below = 0.33,
      says = "The seam catches fire",
      skills = { "grull_charges", "grull_charge", "grull_pick", "grull", "grull_swing" },
      on_begin = kit.covers("burning_ground", kit.wedges(6, 0.3, 0.55)),
    },
  },
  entrance = {
    title = "Keeper of the Fourth Seal",
    says = "Eleven years late for your shift. Pick up a shovel.",
    last_words = "Deeper, he said. Always deeper. He never said what he wanted to bury.",
  },
  drops = { "foremans_whistle" },
  visuals = { hurt = "hurt_metal", always = "grull_presence" },
})
