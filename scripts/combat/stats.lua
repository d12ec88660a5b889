-- The numbers that gear, passives and map modifiers give. A line of a tooltip is a value, a unit and a name.

exile.declare.field("stat", "unit", { doc = "What follows its value.", holds = "text", default = "" })
exile.declare.field("stat", "about", {
  doc = "A sentence that is shown in place of its value, for a stat that switches a rule on.",
  holds = "text",
  optional = true,
})

local FLAT_STATS = {
  mana = "mana",
  mana_regen = "mana each second",
  weapon_damage = "weapon damage",
  armour = "armour",
  life_on_kill = "life for each kill",
  mana_on_kill = "mana for each kill",
  thorns = "damage to melee attackers",
  life_flask = "life draughts",
  mana_flask = "mana draughts",
}

local PERCENT_STATS = {
  damage = "damage",
  melee_damage = "melee damage",
  ranged_damage = "bow damage",
  caster_damage = "spell damage",
  minion_damage = "damage for minions",
  ailment_damage = "damage from your ailments",
  critical_chance = "critical chance",
  critical_damage = "critical damage",
  stagger = "damage to poise",
  armour_percent = "armour",
  resistances = "to all resistances",
  life_regen = "of life each second",
  life_leech = "of damage as life",
  flask_power = "from draughts",
  item_rarity = "rarity of loot",
  gold_find = "gold found",
  pack_size = "pack size",
}

for id, name in exile.sorted_pairs(FLAT_STATS) do
  exile.define.stat(id, { name = name })
end
for id, name in exile.sorted_pairs(PERCENT_STATS) do
  exile.define.stat(id, { name = name, unit = "%" })
end

exile.define.stat("life", { name = "life", adds = "life" })
exile.define.stat("projectiles", { name = "projectiles", adds = "projectiles" })
exile.define.stat("life_percent", { name = "life", unit = "%", raises = "life" })
exile.define.stat("poise", { name = "poise", unit = "%", raises = "poise" })
exile.define.stat("speed", { name = "movement speed", unit = "%", raises = "speed" })
exile.define.stat("haste", { name = "attack and cast speed", unit = "%", raises = "action_speed" })
exile.define.stat("area", { name = "radius of skills", unit = "%", raises = "area" })
exile.define.stat("recovery", { name = "cooldown speed", unit = "%", raises = "recovery" })
exile.define.stat("total_damage", { name = "total damage", unit = "%", raises = "damage" })
exile.define.stat("damage_taken", { name = "damage taken", unit = "%", raises = "damage_taken" })

exile.define.pool("mana", { name = "Mana", max = "mana", refill = "mana_regen" })
exile.define.pool("life_flask", { name = "Life draught", max = "life_flask" })
exile.define.pool("mana_flask", { name = "Mana draught", max = "mana_flask" })
