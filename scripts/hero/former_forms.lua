-- The forms of skills that are now a skill and a support. Choosing one, as an old save or a scenario does, gives both.

---@type table<string, { skill: string, support: string }>
local former_forms = {}

for form, parts in pairs({
  rending_cleave = { "cleave", "laceration" },
  crater = { "leap_slam", "aftershock" },
  rime_blades = { "spirit_blades", "rime" },
  bracing_cry = { "war_cry", "second_wind" },
  thunderous_cry = { "war_cry", "thunderclap" },
  barbed_arrow = { "arrow", "piercing" },
  split_arrow = { "arrow", "splitting" },
  burning_rain = { "rain_of_arrows", "kindling" },
  cluster_arrow = { "blast_arrow", "cluster" },
  deadeye = { "focus", "keen_edge" },
  forked_lightning = { "chain_lightning", "chaining" },
  frozen_mantle = { "frost_nova", "fortify" },
  lake_of_fire = { "meteor", "scorched_earth" },
  great_pack = { "spirit_hounds", "multitude" },
  pyre_hounds = { "spirit_hounds", "pyre" },
}) do
  former_forms["base:" .. form] = { skill = "base:" .. parts[1], support = "base:" .. parts[2] }
end

return former_forms
