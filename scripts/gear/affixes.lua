-- The affixes of gear by family. Most have six tiers.

local affix_kit = require("gear.affix_kit")

local LEVELS = { 1, 3, 6, 10, 15, 20 }

local WEAPON = { "weapon" }
local HANDS = { "weapon", "off_hand" }
local FLASK = { "flask" }
local JEWELLERY = { "ring", "amulet" }
local OFFENCE = { "weapon", "off_hand", "gloves", "ring", "amulet" }
local ARMOUR = { "helmet", "body", "gloves", "boots", "off_hand" }
local DEFENCE = { "helmet", "body", "gloves", "boots", "belt", "ring", "amulet", "off_hand" }
local ANY = { "weapon", "flask", unpack(DEFENCE) }

---@class base.AffixRow
---@field [1] string # The name.
---@field [2] string # The stat.
---@field [3] number # The worst value.
---@field [4] number # The best.
---@field [5] string[] # The slots.
---@field weight? number
---@field style? string
---@field form? "increased"|"more"
---@field when? string
---@field from? integer # Gives it one tier, from this level on.

local family_count = 0

---@param family string
---@param name string
---@param weight number That of the rows that give none.
---@param rows base.AffixRow[]
local function define(family, name, weight, rows)
  family_count = family_count + 1
  exile.define.affix_family(family, { name = name, order = family_count })
  for _, row in ipairs(rows) do
    local id, side, naming = affix_kit.id_and_side(row[1])
    exile.define.affix(id, {
      name = row[1],
      naming = naming,
      side = side,
      family = family,
      stat = row[2],
      form = row.form,
      when = row.when or row[5] == FLASK and row[2]:sub(1, 6) ~= "flask_" and "after_draught" or nil,
      fits = row[5],
      tiers = affix_kit.tiers(row.from and { row.from } or LEVELS, row[3], row[4]),
      weight = row.weight or weight,
      style = row.style,
    })
  end
end

define("damage", "Damage", 0.5, {
  { "Honed", "weapon_damage", 1, 26, WEAPON, weight = 4 },
  { "Cruel", "damage", 6, 42, OFFENCE, weight = 2 },
  { "Brutal", "melee_damage", 10, 70, { "weapon", "off_hand", "amulet" }, style = "melee", weight = 1.2 },
  { "Deadly", "ranged_damage", 10, 70, { "weapon", "off_hand", "amulet" }, style = "ranged", weight = 1.2 },
  { "Occult", "caster_damage", 10, 70, { "weapon", "off_hand", "amulet" }, style = "caster", weight = 1.2 },
  { "Heavy", "physical_damage", 8, 50, OFFENCE, weight = 1 },
  { "Masterwork", "weapon_damage", 6, 30, { "gloves", "amulet" }, form = "increased", weight = 0.3 },
  { "Steadfast", "damage", 10, 64, { "weapon", "boots", "belt" }, when = "standing" },
  { "Slayer's", "damage", 10, 70, { "weapon", "amulet", "off_hand" }, when = "target_elite" },
  { "Brawling", "damage", 10, 58, { "weapon", "gloves" }, when = "target_near" },
  { "Sniping", "damage", 10, 64, { "helmet", "off_hand" }, when = "target_far" },
  { "Pitiless", "damage", 20, 110, { "weapon", "gloves" }, when = "target_low_life" },
  { "Proud", "damage", 12, 72, { "helmet", "ring" }, when = "full_life" },
  { "Fierce", "damage", 15, 75, FLASK, weight = 1 },
  { "of the Ram", "stagger", 15, 75, WEAPON },
  { "of Slaughter", "damage", 8, 50, { "weapon", "belt" }, when = "killed_recently" },
  { "Vengeful", "damage", 10, 58, { "body", "belt", "off_hand" }, when = "hurt_recently" },
  { "Roving", "damage", 12, 66, { "boots", "ring" }, when = "moving" },
  { "Cornered", "damage", 25, 130, { "amulet", "belt" }, when = "low_life" },
})

define("elements", "Elements", 0.5, {
  { "Searing", "fire_damage", 10, 58, OFFENCE, weight = 1 },
  { "Frigid", "cold_damage", 10, 58, OFFENCE, weight = 1 },
  { "Crackling", "lightning_damage", 10, 58, OFFENCE, weight = 1 },
  { "Noxious", "poison_damage", 10, 58, OFFENCE },
  { "of Sundering", "penetration", 3, 18, { "weapon", "amulet", "off_hand" } },
  { "of the Pyre", "as_fire", 15, 51, { "gloves" }, weight = 0.25 },
  { "of the Glacier", "as_cold", 15, 51, { "gloves" }, weight = 0.25 },
  { "of the Tempest", "as_lightning", 15, 51, { "gloves" }, weight = 0.25 },
  { "of the Bog", "as_poison", 15, 51, { "gloves" }, weight = 0.25 },
})

define("ailments", "Ailments", 0.5, {
  { "of Embers", "burn_chance", 6, 30, HANDS },
  { "of Winter", "chill_chance", 6, 30, HANDS },
  { "of Storms", "shock_chance", 4, 22, HANDS },
  { "of the Adder", "poison_chance", 6, 30, { "weapon", "off_hand", "gloves" } },
  { "of Wounding", "bleed_chance", 6, 30, { "weapon", "off_hand", "gloves" } },
  { "of Torment", "ailment_damage", 15, 75, OFFENCE },
  { "Stoking", "damage", 12, 72, JEWELLERY, when = "target_burning", weight = 0.25 },
  { "Shattering", "damage", 12, 72, JEWELLERY, when = "target_chilled", weight = 0.25 },
  { "Galvanic", "damage", 12, 72, JEWELLERY, when = "target_shocked", weight = 0.25 },
  { "Festering", "damage", 12, 72, JEWELLERY, when = "target_poisoned", weight = 0.25 },
  { "Gory", "damage", 12, 72, JEWELLERY, when = "target_bleeding", weight = 0.25 },
})

define("critical", "Critical hits", 0.5, {
  { "of Precision", "critical_chance", 2, 9, OFFENCE, weight = 1.5 },
  { "of Ruin", "critical_damage", 10, 58, { "weapon", "off_hand", "amulet", "gloves" }, weight = 1 },
  { "of the Hawk", "critical_chance", 10, 46, { "helmet", "amulet" }, form = "increased" },
  { "of Ambush", "critical_chance", 8, 44, { "weapon", "boots" }, when = "target_full_life" },
  { "of the Coup", "critical_damage", 15, 81, { "weapon", "ring" }, when = "target_elite" },
  { "of Clear Sight", "critical_chance", 4, 22, FLASK, weight = 1 },
  { "of the Giant Killer", "critical_damage", 12, 60, OFFENCE, when = "target_elite" },
  { "of the Spree", "critical_chance", 2, 11, { "gloves", "helmet" }, when = "killed_recently" },
})

define("speed", "Speed", 0.5, {
  { "of Haste", "haste", 3, 18, { "weapon", "off_hand", "gloves", "amulet" }, weight = 2 },
  { "Fleet", "speed", 4, 22, { "boots" }, weight = 5 },
  { "of Readiness", "recovery", 4, 22, { "helmet", "amulet", "belt", "off_hand" }, weight = 1 },
  { "of Frenzy", "haste", 4, 22, { "gloves", "ring", "belt" }, when = "killed_recently" },
  { "of Flow", "haste", 4, 22, { "weapon", "ring" }, when = "critical_recently" },
  { "of the Chase", "speed", 4, 22, { "boots", "belt" }, when = "killed_recently" },
  { "of Flight", "speed", 6, 30, { "boots", "body" }, when = "hurt_recently" },
  { "of the Hare", "speed", 6, 24, FLASK, weight = 1 },
  { "of Vim", "haste", 4, 19, FLASK, weight = 1 },
})

define("skills", "Skills", 0.5, {
  { "Sweeping", "area", 4, 22, { "weapon", "amulet", "helmet" }, weight = 0.6 },
  { "Razing", "area_damage", 10, 64, { "weapon", "helmet", "amulet" } },
  { "Fletched", "projectile_damage", 10, 64, { "weapon", "off_hand", "gloves" } },
  { "Unceasing", "channel_damage", 14, 86, { "weapon", "helmet", "ring" }, weight = 0.3 },
  { "Gathering", "charge_damage", 14, 86, { "weapon", "helmet", "ring" }, weight = 0.3 },
  { "Abiding", "duration", 6, 36, { "helmet", "off_hand", "amulet", "belt" } },
  { "of the Swift", "projectile_speed", 6, 36, { "weapon", "off_hand", "gloves" } },
  { "of Skewering", "pierce", 1, 1, { "off_hand", "gloves" }, from = 6, weight = 0.25 },
  { "of Leaping", "chains", 1, 1, HANDS, from = 14, weight = 0.12 },
  { "of Many", "projectiles", 1, 1, HANDS, from = 18, weight = 0.08 },
  { "of Billows", "area", 6, 30, FLASK },
  { "of Long Arms", "area", 5, 26, { "gloves", "amulet" }, when = "standing" },
  { "of Second Thoughts", "recovery", 15, 75, FLASK },
})

define("minions", "Minions", 0.4, {
  { "Commanding", "minion_damage", 15, 75, { "helmet", "amulet", "weapon", "off_hand" }, weight = 0.6 },
  { "Shepherd's", "minion_life", 12, 72, { "body", "belt", "off_hand", "ring" } },
  { "of the Whip", "minion_haste", 4, 22, { "gloves", "boots", "weapon", "ring" } },
  { "of the Horde", "minion_count", 1, 1, { "helmet" }, from = 16, weight = 0.12 },
  { "of the Rally", "minion_haste", 8, 38, FLASK },
})

define("life", "Life", 0.6, {
  { "Hale", "life", 8, 110, DEFENCE, weight = 5 },
  { "Robust", "life_percent", 3, 15, { "body", "belt", "amulet" }, weight = 1 },
  { "Vampiric", "life_leech", 0.6, 3, { "weapon", "gloves", "ring" } },
  { "of the Troll", "life_regen", 0.2, 1.1, { "body", "belt", "helmet", "ring" }, weight = 1 },
  { "of Feasting", "life_on_kill", 2, 32, { "weapon", "gloves", "ring" } },
  { "of Rest", "life_regen", 0.4, 2.2, { "boots", "body" }, when = "standing" },
  { "of Last Resort", "life_regen", 1, 5.2, { "belt", "amulet" }, when = "low_life" },
  { "Mending", "life_regen", 1, 4, FLASK, weight = 1 },
  { "Thirsty", "life_leech", 1, 5.2, FLASK },
  { "of the Leech King", "life_leech", 1, 4, { "gloves", "amulet" }, when = "target_elite" },
  { "of Repose", "life_regen", 0.4, 2.2, { "body", "belt" }, when = "standing" },
})

define("mana", "Mana", 0.6, {
  { "Azure", "mana", 8, 62, { "helmet", "ring", "amulet", "off_hand" }, weight = 1 },
  { "Fathomless", "mana", 8, 38, { "body", "belt" }, form = "increased" },
  { "of Clarity", "mana_regen", 0.6, 4.2, { "helmet", "ring", "amulet", "weapon", "off_hand" }, weight = 1 },
  { "of Siphoning", "mana_on_kill", 1, 7, { "weapon", "gloves", "ring" } },
  { "of Thrift", "mana_cost", -4, -22, { "helmet", "ring", "off_hand", "body" } },
  { "of Stillness", "mana_regen", 1, 7, { "boots", "body" }, when = "standing" },
  { "Lucid", "mana_cost", -15, -69, FLASK, weight = 1 },
})

define("defence", "Defence", 0.6, {
  { "Plated", "armour", 10, 220, { "helmet", "body", "gloves", "boots", "belt", "off_hand" }, weight = 3 },
  { "Reinforced", "armour_percent", 8, 44, ARMOUR, weight = 1 },
  { "Barbed", "thorns", 4, 240, { "body", "belt", "off_hand" }, weight = 0.5 },
  { "of the Oak", "poise", 15, 75, { "body", "belt", "boots", "helmet" } },
  { "of Parrying", "block_chance", 2, 11, { "off_hand", "gloves", "weapon" }, style = "melee" },
  { "of the Eel", "damage_taken", -3, -15, { "boots", "body" }, when = "moving" },
  { "of the Boulder", "damage_taken", -2, -11, { "body", "off_hand" }, when = "standing" },
  { "Stubborn", "damage_taken", -5, -23, { "belt", "helmet" }, when = "low_life" },
  { "Stony", "armour_percent", 20, 110, FLASK, weight = 1 },
  { "of the Gale", "damage_taken", -3, -15, { "boots", "body" }, when = "moving" },
  { "Wary", "block_chance", 3, 15, { "off_hand", "gloves" }, when = "hurt_recently" },
})

define("resistance", "Resistances", 1, {
  { "of the Salamander", "fire_resistance", 8, 44, DEFENCE, weight = 2 },
  { "of the Hearth", "cold_resistance", 8, 44, DEFENCE },
  { "of Grounding", "lightning_resistance", 8, 44, DEFENCE },
  { "of the Toad", "poison_resistance", 8, 44, DEFENCE, weight = 1.5 },
  { "of Warding", "resistances", 3, 15, { "body", "ring", "amulet", "off_hand" } },
  { "of Shelter", "resistances", 6, 30, FLASK },
})

define("class", "Class", 0.3, {
  { "Wrathful", "rage", 2, 11, { "weapon", "off_hand", "helmet" }, style = "melee" },
  { "of Fury", "haste", 4, 22, HANDS, when = "full_rage", style = "melee" },
  { "Restless", "momentum_gain", 1, 7, { "weapon", "off_hand", "boots" }, style = "ranged" },
  { "of the Surge", "surge_duration", 8, 44, HANDS, style = "ranged" },
  { "Haunted", "soul_damage", 20, 140, { "weapon", "off_hand", "helmet" }, style = "caster" },
  { "of the Urn", "souls", 2, 2, HANDS, from = 5, style = "caster" },
})

define("fortune", "Draughts and fortune", 0.6, {
  { "of the Alchemist", "flask_power", 8, 44, { "belt", "flask" }, weight = 2 },
  { "Brimming", "flask_charges", 10, 58, { "belt", "flask" }, weight = 1.5 },
  { "of Plenty", "life_flask", 1, 1, { "belt" }, from = 8, weight = 0.3 },
  { "of Fortune", "item_rarity", 8, 38, { "helmet", "boots", "ring", "amulet" } },
  { "of Greed", "gold_find", 12, 60, JEWELLERY },
})

-- These never drop. Only the craft `seal` gives one.
define("doom", "Doom", 0, {
  { "Doomed", "total_damage", 6, 12, ANY, from = 1 },
  { "Deathless", "life_percent", 6, 12, ANY, from = 1 },
  { "Fevered", "haste", 6, 12, ANY, from = 1 },
  { "Shrouded", "damage_taken", -4, -8, ANY, from = 1 },
  { "Vast", "area", 10, 18, ANY, from = 1 },
  { "Timeless", "recovery", 12, 24, ANY, from = 1 },
})
