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
exile.declare.field("stat", "icon", {
  doc = "The model whose icon shows on passives that give it.",
  holds = "id",
  of = "model",
  optional = true,
})

---A stat that stands for another one with a tag.
---@param name string
---@param stat string
---@param tag string
---@return exile.StatFields
local function shorthand(name, stat, tag)
  return { name = name, unit = "%", means = { { stat = stat, tags = { tag } } } }
end

---@type table<string, table<string, exile.StatFields>>
local STATS_BY_GROUP = {
  offence = {
    weapon_damage = { name = "weapon damage", label = "Weapon damage" },
    damage = { name = "damage", unit = "%", percent = true },
    melee_damage = shorthand("melee damage", "damage", "base:melee"),
    ranged_damage = shorthand("bow damage", "damage", "base:ranged"),
    caster_damage = shorthand("spell damage", "damage", "base:caster"),
    minion_damage = shorthand("minion damage", "damage", "minion"),
    projectile_damage = shorthand("projectile damage", "damage", "projectile"),
    area_damage = shorthand("area damage", "damage", "area"),
    channel_damage = shorthand("damage of channelled skills", "damage", "channelled"),
    charge_damage = shorthand("damage of charged skills", "damage", "charged"),
    ailment_damage = { name = "damage from your ailments", unit = "%", percent = true },
    critical_chance = { name = "critical chance", label = "Critical chance", unit = "%" },
    critical_damage = { name = "critical damage", label = "Extra damage of critical hits", unit = "%" },
    penetration = { name = "of enemy resistances ignored", label = "Enemy resistances ignored", unit = "%" },
    stagger = { name = "damage to poise", unit = "%", percent = true },
    haste = { name = "attack and cast speed", unit = "%", raises = "action_speed" },
    area = { name = "skill radius", unit = "%", raises = "area" },
    duration = { name = "skill duration", unit = "%", percent = true },
    recovery = { name = "cooldown recovery speed", unit = "%", raises = "recovery" },
    total_damage = { name = "total damage", unit = "%", raises = "damage" },
    projectiles = { name = "extra projectiles", label = "Extra projectiles", adds = "projectiles" },
    projectile_speed = { name = "projectile speed and range", unit = "%", raises = "projectile_speed" },
    pierce = { name = "enemies pierced by projectiles", label = "Enemies pierced", adds = "pierce" },
    forks = { name = "times that projectiles fork", label = "Projectile forks", adds = "forks" },
    chains = { name = "times that skills chain", label = "Extra chains", adds = "chains" },
    homing = { name = "homing", about = "Projectiles seek enemies.", adds = "homing" },
    returns = { name = "returning", about = "Projectiles return to you.", adds = "returns" },
    minion_life = { name = "minion life", unit = "%", percent = true },
    minion_haste = { name = "minion attack and movement speed", unit = "%", percent = true },
    minion_count = { name = "minions from each summoning", label = "Extra minions" },
  },
  defence = {
    armour = { name = "armour", label = "Armour" },
    armour_percent = { name = "armour", unit = "%", means = { { stat = "armour", form = "increased" } } },
    block_chance = { name = "chance to block a hit", label = "Chance to block a hit", unit = "%" },
    thorns = { name = "damage dealt back to melee attackers", label = "Damage dealt back to melee attackers" },
    resistances = { name = "to all resistances", label = "All resistances", unit = "%" },
    poise = { name = "poise", unit = "%", raises = "poise" },
    damage_taken = { name = "damage taken", unit = "%", raises = "damage_taken" },
  },
  recovery = {
    life = { name = "life", label = "Maximum life", adds = "life" },
    mana = { name = "mana", label = "Maximum mana" },
    mana_regen = { name = "mana regained each second", label = "Mana regained each second" },
    cost = { name = "cost", unit = "%", raises = "cost" },
    mana_cost = shorthand("mana cost", "cost", "mana"),
    life_on_kill = { name = "life gained on each kill", label = "Life gained on each kill" },
    mana_on_kill = { name = "mana gained on each kill", label = "Mana gained on each kill" },
    life_flask = { name = "to life draught charges", label = "Life draught charges" },
    mana_flask = { name = "to mana draught charges", label = "Mana draught charges" },
    life_percent = { name = "life", unit = "%", raises = "life" },
    life_regen = { name = "of life regained each second", label = "Life regained each second", unit = "%" },
    life_leech = { name = "of damage leeched as life", label = "Damage leeched as life", unit = "%" },
    flask_power = { name = "life and mana restored by draughts", unit = "%", percent = true },
    flask_charges = { name = "draught charges from kills", unit = "%", percent = true },
  },
  other = {
    speed = { name = "movement speed", unit = "%", raises = "speed" },
    item_rarity = { name = "rarity of items found", unit = "%", percent = true },
    gold_find = { name = "gold found", unit = "%", percent = true },
    pack_size = { name = "pack size", unit = "%", percent = true },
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
