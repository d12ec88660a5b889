-- Gravemaw teaches the rule of all bosses: leave the red ground, and strike while it recovers.

local kit = require("bosses.kit")
local patterns = require("combat.patterns")

kit.blow(
  "gravemaw_maul",
  "Maul",
  { radius = 3.3, angle = 110 },
  { wind_up = 1.2, range = 3, knockback = 1.2, visual = "heavy_swing" }
)
kit.blow(
  "gravemaw_spin",
  "Tail Whip",
  { radius = 3.1 },
  { wind_up = 1.4, range = 3.5, gesture = "spin", knockback = 2, visual = "heavy_swing" }
)
kit.strike("gravemaw_spike", "Bone Spikes", 1, { visual = "bone_spikes" })
kit.strike(
  "gravemaw",
  "Grave Leap",
  1.8,
  { wind_up = 1.3, recover = 1.3, range = 9, leap = 9, gesture = "leap", knockback = 1.5 }
)
kit.move("gravemaw_trail", "Bone Trail", "slam", function(boss, aim)
  patterns.line(boss, "gravemaw_spike", aim, { count = 7, gap = 1.5, delay = 1, interval = 0.1 })
end)
kit.move("gravemaw_burial", "Burial", "roar", function(boss)
  patterns.ripples(
    boss,
    "gravemaw_spike",
    boss.at,
    { radii = { 2.2, 5 }, gap = 1.9, delay = 1.2, interval = 1.1 }
  )
end, { recover = 1.8 })
kit.summons("gravemaw_howl", "Howl", "bone_hound", 3)

kit.boss("gravemaw", {
  name = "Gravemaw",
  life = 6000,
  stats = { total_damage = 26 },
  speed = 3,
  radius = 1,
  rest = 2.2,
  skills = { "gravemaw_maul", "gravemaw", "gravemaw_trail" },
  phases = {
    {
      below = 0.65,
      says = "Gravemaw calls its pack",
      skills = { "gravemaw_howl", "gravemaw_spin", "gravemaw", "gravemaw_maul", "gravemaw_trail" },
      on_begin = kit.covers("bone_pile", kit.patches(6, 0.2)),
    },
    {
      below = 0.3,
      says = "The graves open",
      skills = { "gravemaw_burial", "gravemaw", "gravemaw_spin", "gravemaw_trail", "gravemaw_maul" },
      on_begin = kit.covers("spike_trap", kit.rim(0.8)),
    },
  },
  entrance = {
    title = "Keeper of the First Seal",
    says = "The swords in its back were carried by those who came before you.",
    last_words = "The great hound lies down, as if somebody had told it to at last.",
    visual = "bone_spikes",
  },
  drops = { "gravemaws_collar" },
  visuals = { hurt = "hurt_bone", always = "gravemaw_presence" },
})
