-- The dead, and those who lead them.

local deaths = require("monsters.moves.deaths")
local kit = require("monsters.bestiary.kit")

kit.variants("bone_archer", {
  { "Bone Marksman", "sniper", "aimed_shot", "ash" },
  { "Palace Archer", "archer", "arrow_fan", "gold" },
  { "Rime Archer", "archer", "frost_bolt arrow_fan", "frost" },
  { "Garden Poacher", "sniper", "bone_shot snare aimed_shot", "moss" },
})

kit.variants("grave_warden", {
  { "Hedge Knight", "guard", "warden_thrust shield_bash", "moss" },
  { "Tomb Warden", "guard", "warden_thrust ward", "frost", { on_death = deaths.rise_again } },
})

kit.variants("carrion_shaman", {
  { "Bone Raiser", "summoner", "blight_bolt raise_dead", "bone" },
  { "Dune Prophet", "healer", "spark_shot goad mend", "gold" },
  { "Rime Sexton", "summoner", "frost_bolt curse raise_dead", "frost" },
})

kit.body({ life = 42, speed = 2.9, radius = 0.45, poise = 32, sounds = "bone" }, {
  { "Bone Legionary", "guard", "pike" },
  { "Bone Reaver", "brawler", "slash whirl", "blood" },
  { "Ash Legionary", "brawler", "slash hurled_blade", "ash", { on_death = deaths.rise_again } },
  { "Standard Bearer", "healer", "pike goad ward", "gold", { size = 1.15 } },
})

kit.body({ life = 40, speed = 2.9, radius = 0.4, poise = 24, sounds = "bone" }, {
  { "Dead Miner", "brawler", "slash" },
  { "Powder Miner", "artillery", "slash lay_charge", "ember", { on_death = deaths.burst("detonate") } },
  { "Shift Boss", "healer", "slash goad bring_down", "blood", { size = 1.15, life = 56 } },
  { "Furnace Hand", "brawler", "burning_claw mortar", "ash" },
})

kit.body({ life = 34, speed = 3.5, radius = 0.35, poise = 18, sounds = "flesh" }, {
  { "Hollow Monk", "brawler", "slash whirl curse" },
  { "Flagellant", "swarm", "slash", "blood", { life = 26, speed = 4.2, on_death = deaths.goad } },
  { "Cantor", "healer", "seeking_soul mend", "bone" },
  { "Drowned Scribe", "caster", "spark_shot curse flee", "glass" },
})

kit.body({ life = 44, speed = 2.7, radius = 0.42, poise = 26, sounds = "slime" }, {
  { "Drowned One", "brawler", "slash frost_touch" },
  { "Net Caster", "archer", "bone_shot snare hook", "moss" },
  { "Frozen Fare", "brawler", "frost_touch", "frost", { on_death = deaths.burst("breaker") } },
  { "Tide Caller", "summoner", "frost_bolt frost_wave call_drowned", "storm" },
})
