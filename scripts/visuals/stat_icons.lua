-- The pictures that stand for stats on the passive tree.

local STATS_BY_ICON = {
  icon_arrow = { "ranged_damage", "point_blank", "projectile_damage", "projectile_speed" },
  icon_bleeding = { "bleed_chance", "life_leech", "blood_pact" },
  icon_burning = { "fire_damage", "burn_chance" },
  icon_chilled = { "cold_damage", "chill_chance" },
  icon_dodge = { "speed" },
  icon_draught = {
    "life",
    "life_percent",
    "life_regen",
    "life_flask",
    "flask_power",
    "flask_charges",
    "life_on_kill",
  },
  icon_earthshatter = { "area", "area_damage", "stagger" },
  icon_ember = { "caster_damage" },
  icon_exposed = { "critical_damage" },
  icon_eye = { "critical_chance" },
  icon_fortune = { "item_rarity", "gold_find" },
  icon_headsman = { "charge_damage" },
  icon_heartpiercer = { "pierce" },
  icon_razor_trap = { "thorns" },
  icon_storm_arrow = { "chains" },
  icon_whirling_cleave = { "channel_damage" },
  icon_haste = { "haste" },
  icon_hounds = { "minion_damage", "minion_count", "minion_haste", "minion_life" },
  icon_hourglass = { "recovery", "duration" },
  icon_mana_draught = { "mana", "mana_regen", "mana_shield", "mana_cost", "mana_on_kill" },
  icon_might = { "melee_damage", "physical_damage", "damage" },
  icon_poisoned = { "poison_damage", "poison_chance", "ailment_damage" },
  icon_rage = { "bloodlust" },
  icon_sanctuary = { "resistances" },
  icon_shocked = { "lightning_damage", "shock_chance" },
  icon_stone = { "armour", "armour_percent", "poise", "block_chance" },
  icon_volley = { "projectiles" },
}

for icon, stats in exile.sorted_pairs(STATS_BY_ICON) do
  for _, stat in ipairs(stats) do
    exile.patch.stat(stat, { icon = icon })
  end
end
