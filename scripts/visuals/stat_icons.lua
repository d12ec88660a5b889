-- The pictures that stand for stats on the passive tree.

exile.declare.field("stat", "icon", {
  doc = "The model whose icon shows on passives that give it.",
  holds = "id",
  of = "model",
  optional = true,
})

local STATS_BY_ICON = {
  icon_arrow = { "ranged_damage", "point_blank" },
  icon_bleeding = { "bleed_chance", "life_leech", "blood_pact" },
  icon_burning = { "fire_damage" },
  icon_chilled = { "cold_damage", "chill_chance" },
  icon_dodge = { "speed" },
  icon_draught = { "life", "life_percent", "life_regen", "life_flask", "flask_power" },
  icon_earthshatter = { "area", "stagger" },
  icon_ember = { "caster_damage" },
  icon_exposed = { "critical_damage" },
  icon_eye = { "critical_chance" },
  icon_haste = { "haste" },
  icon_hounds = { "minion_damage" },
  icon_hourglass = { "recovery" },
  icon_mana_draught = { "mana", "mana_regen", "mana_shield" },
  icon_might = { "melee_damage", "physical_damage", "damage" },
  icon_poisoned = { "poison_damage", "poison_chance", "ailment_damage" },
  icon_rage = { "bloodlust" },
  icon_sanctuary = { "resistances" },
  icon_shocked = { "lightning_damage", "shock_chance" },
  icon_stone = { "armour", "armour_percent", "poise" },
  icon_volley = { "projectiles" },
}

for icon, stats in exile.sorted_pairs(STATS_BY_ICON) do
  for _, stat in ipairs(stats) do
    exile.patch.stat(stat, { icon = icon })
  end
end
