-- The numbers that gear, passives and map modifiers give. A line of a tooltip is a value, a unit and a name.

exile.declare.field("stat", "unit", { doc = "What follows its value.", holds = "text", default = "" })
exile.declare.field("stat", "about", {
  doc = "A sentence that is shown in place of its value, for a stat that switches a rule on.",
  holds = "text",
  optional = true,
})
exile.declare.field("stat", "group", {
  doc = "Where the hero's sheet lists it.",
  holds = "choice",
  choices = { "offence", "defence", "recovery", "other" },
  default = "other",
})
exile.declare.field("stat", "label", {
  doc = "What the hero's sheet calls the hero's total, which it then shows without a sign.",
  holds = "text",
  optional = true,
})

---@type table<string, table<string, exile.StatFields>>
local STATS_BY_GROUP = {
  offence = {
    weapon_damage = { name = "weapon damage", label = "Weapon damage" },
    projectiles = { name = "extra projectiles", label = "Extra projectiles", adds = "projectiles" },
    damage = { name = "damage", unit = "%" },
    melee_damage = { name = "melee damage", unit = "%" },
    ranged_damage = { name = "bow damage", unit = "%" },
    caster_damage = { name = "spell damage", unit = "%" },
    minion_damage = { name = "minion damage", unit = "%" },
    ailment_damage = { name = "damage from your ailments", unit = "%" },
    critical_chance = { name = "critical chance", label = "Critical chance", unit = "%" },
    critical_damage = { name = "critical damage", label = "Extra damage of critical hits", unit = "%" },
    stagger = { name = "damage to poise", unit = "%" },
    haste = { name = "attack and cast speed", unit = "%", raises = "action_speed" },
    area = { name = "skill radius", unit = "%", raises = "area" },
    recovery = { name = "cooldown recovery speed", unit = "%", raises = "recovery" },
    total_damage = { name = "total damage", unit = "%", raises = "damage" },
  },
  defence = {
    armour = { name = "armour", label = "Armour" },
    thorns = { name = "damage dealt back to melee attackers", label = "Damage dealt back to melee attackers" },
    armour_percent = { name = "armour", unit = "%" },
    resistances = { name = "to all resistances", label = "All resistances", unit = "%" },
    poise = { name = "poise", unit = "%", raises = "poise" },
    damage_taken = { name = "damage taken", unit = "%", raises = "damage_taken" },
  },
  recovery = {
    life = { name = "life", label = "Maximum life", adds = "life" },
    mana = { name = "mana", label = "Maximum mana" },
    mana_regen = { name = "mana regained each second", label = "Mana regained each second" },
    life_on_kill = { name = "life gained on each kill", label = "Life gained on each kill" },
    mana_on_kill = { name = "mana gained on each kill", label = "Mana gained on each kill" },
    life_flask = { name = "to life draught charges", label = "Life draught charges" },
    mana_flask = { name = "to mana draught charges", label = "Mana draught charges" },
    life_percent = { name = "life", unit = "%", raises = "life" },
    life_regen = { name = "of life regained each second", label = "Life regained each second", unit = "%" },
    life_leech = { name = "of damage leeched as life", label = "Damage leeched as life", unit = "%" },
    flask_power = { name = "life and mana restored by draughts", unit = "%" },
  },
  other = {
    speed = { name = "movement speed", unit = "%", raises = "speed" },
    item_rarity = { name = "rarity of items found", unit = "%" },
    gold_find = { name = "gold found", unit = "%" },
    pack_size = { name = "pack size", unit = "%" },
  },
}

for group, stats in exile.sorted_pairs(STATS_BY_GROUP) do
  for id, fields in exile.sorted_pairs(stats) do
    fields.group = group
    exile.define.stat(id, fields)
  end
end

exile.define.pool("mana", { name = "Mana", max = "mana", refill = "mana_regen" })
exile.define.pool("life_flask", { name = "Life draught", max = "life_flask" })
exile.define.pool("mana_flask", { name = "Mana draught", max = "mana_flask" })
