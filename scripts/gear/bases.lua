-- Everything that can be worn. Bases differ in character; strength comes from an item's level.

local item_looks = require("gear.item_looks")
local modifiers = require("lib.modifiers")

---@class base.BaseRow
---@field [1] string # The id.
---@field [2] string # The name.
---@field [3] string # The model, without `loot_`.
---@field [4] integer # The lowest zone level that drops it.
---@field [5] table<string, number> # The stats that grow with the item's level.
---@field [6] table<string, number>? # The stats that do not.
---@field drunk? table<string, number> # What a flask gives for a while after any draught.

---@param slot string
---@param style string?
---@param weight number
---@param rows base.BaseRow[]
local function define(slot, style, weight, rows)
  for _, row in ipairs(rows) do
    local list = {}
    for stat, value in exile.sorted_pairs(row.drunk or {}) do
      list[#list + 1] = modifiers.added(stat, value, "after_draught")
    end
    exile.define.item(row[1], {
      name = row[2],
      model = "loot_" .. row[3],
      look = item_looks.define(row[1], row[2]),
      rare_look = item_looks.define("rare_" .. row[1], row[2]),
      level = row[4],
      scaled = row[5],
      stats = row[6],
      modifiers = list,
      slot = slot,
      style = style,
      weight = weight,
      beam = false,
    })
  end
end

define("weapon", "melee", 1, {
  { "short_sword", "Short Sword", "sword", 1, { weapon_damage = 10 } },
  { "war_axe", "War Axe", "axe", 1, { weapon_damage = 10.5 }, { bleed_chance = 10 } },
  { "bone_maul", "Bone Maul", "mace", 2, { weapon_damage = 13 }, { haste = -12, stagger = 40 } },
  { "sabre", "Sabre", "sword", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "runeblade", "Runeblade", "weapon", 7, { weapon_damage = 11.5 }, { critical_chance = 5 } },
  { "bronze_mace", "Bronze Mace", "bronze_mace", 5, { weapon_damage = 11 }, { area = 10 } },
  {
    "ember_sword",
    "Ember Sword",
    "ember_sword",
    8,
    { weapon_damage = 11 },
    { as_fire = 50, fire_damage = 20 },
  },
  {
    "headsmans_axe",
    "Headsman's Axe",
    "black_axe",
    10,
    { weapon_damage = 13.5 },
    { haste = -12, charge_damage = 30 },
  },
  {
    "duelling_blade",
    "Duelling Blade",
    "sword",
    12,
    { weapon_damage = 10.5 },
    { haste = 8, block_chance = 6 },
  },
  { "ancestral_club", "Ancestral Club", "bronze_mace", 14, { weapon_damage = 11.5 }, { minion_damage = 40 } },
  { "reaving_axe", "Reaving Axe", "black_axe", 17, { weapon_damage = 12 }, { rage = 8 } },
  {
    "starmetal_sword",
    "Starmetal Sword",
    "star_sword",
    20,
    { weapon_damage = 12.5 },
    { critical_damage = 25 },
  },
})
define("weapon", "ranged", 1, {
  { "short_bow", "Short Bow", "bow", 1, { weapon_damage = 10 } },
  { "hunting_bow", "Hunting Bow", "bow", 1, { weapon_damage = 10 }, { critical_chance = 5 } },
  { "longbow", "Longbow", "war_bow", 2, { weapon_damage = 13 }, { haste = -12 } },
  { "recurve_bow", "Recurve Bow", "bow", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "thorn_bow", "Thorn Bow", "war_bow", 7, { weapon_damage = 11.5 }, { poison_chance = 15 } },
  { "horn_bow", "Horn Bow", "horn_bow", 5, { weapon_damage = 10.5 }, { pierce = 1 } },
  {
    "storm_bow",
    "Storm Bow",
    "storm_bow",
    8,
    { weapon_damage = 11 },
    { as_lightning = 50, lightning_damage = 20 },
  },
  { "great_bow", "Great Bow", "war_bow", 10, { weapon_damage = 13.5 }, { haste = -12, charge_damage = 30 } },
  { "riders_bow", "Rider's Bow", "horn_bow", 12, { weapon_damage = 11 }, { momentum_gain = 5, speed = 4 } },
  { "siege_bow", "Siege Bow", "war_bow", 14, { weapon_damage = 12 }, { area = 12 } },
  { "twin_bow", "Twin Bow", "storm_bow", 17, { weapon_damage = 9.5 }, { projectiles = 1 } },
  { "moonwood_bow", "Moonwood Bow", "moon_bow", 20, { weapon_damage = 12.5 }, { critical_damage = 25 } },
})
define("weapon", "caster", 1, {
  { "ash_staff", "Ash Staff", "staff", 1, { weapon_damage = 10 } },
  { "bone_crook", "Bone Crook", "crook", 1, { weapon_damage = 10.5 }, { minion_damage = 30 } },
  { "great_staff", "Great Staff", "staff", 2, { weapon_damage = 12.5 }, { haste = -12, area = 10 } },
  { "storm_rod", "Storm Rod", "staff", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "oracle_staff", "Oracle Staff", "crook", 7, { weapon_damage = 11.5 }, { mana_regen = 2 } },
  { "frost_staff", "Frost Staff", "frost_staff", 5, { weapon_damage = 10.5 }, { cold_damage = 30 } },
  { "brand_staff", "Brand Staff", "brand_staff", 8, { weapon_damage = 11 }, { fire_damage = 30 } },
  { "ritual_staff", "Ritual Staff", "black_crook", 10, { weapon_damage = 11.5 }, { duration = 20 } },
  {
    "soul_crook",
    "Soul Crook",
    "black_crook",
    12,
    { weapon_damage = 11.5 },
    { souls = 2, soul_damage = 40 },
  },
  { "conduit_staff", "Conduit Staff", "frost_staff", 14, { weapon_damage = 11.5 }, { channel_damage = 35 } },
  { "forked_staff", "Forked Staff", "brand_staff", 17, { weapon_damage = 11 }, { chains = 1 } },
  { "eclipse_staff", "Eclipse Staff", "black_crook", 20, { weapon_damage = 12.5 }, { critical_chance = 5 } },
})
define("off_hand", "melee", 1.3, {
  { "round_shield", "Round Shield", "shield", 1, { armour = 8 }, { poise = 10 } },
  { "kite_shield", "Kite Shield", "kite_shield", 4, { armour = 12 }, { block_chance = 10, resistances = 5 } },
  { "tower_shield", "Tower Shield", "tower_shield", 8, { armour = 24 }, { block_chance = 16, speed = -4 } },
})
define("off_hand", "ranged", 1.3, {
  { "hide_quiver", "Hide Quiver", "quiver", 1, {}, { projectile_speed = 10 } },
  { "war_quiver", "War Quiver", "war_quiver", 4, { life = 3 }, { ranged_damage = 18 } },
  {
    "barbed_quiver",
    "Barbed Quiver",
    "barbed_quiver",
    8,
    { life = 3 },
    { bleed_chance = 15, critical_chance = 3 },
  },
})
define("off_hand", "caster", 1.3, {
  { "bone_fetish", "Bone Fetish", "fetish", 1, {}, { souls = 1 } },
  { "crystal_orb", "Crystal Orb", "orb", 4, { mana = 5 }, { caster_damage = 18 } },
  { "grimoire", "Grimoire", "grimoire", 8, { mana = 3 }, { mana_cost = -12, recovery = 10 } },
})
define("helmet", nil, 1.2, {
  { "hood", "Hood", "hood", 1, { armour = 6, mana = 6 } },
  { "iron_helm", "Iron Helm", "helmet", 1, { armour = 16 } },
  { "seers_cowl", "Seer's Cowl", "violet_hood", 4, { armour = 9 }, { recovery = 10 } },
  { "great_helm", "Great Helm", "helmet", 6, { armour = 22 }, { poise = 15 } },
  { "hunters_hood", "Hunter's Hood", "hood", 8, { armour = 9 }, { critical_chance = 3 } },
  { "bronze_helm", "Bronze Helm", "bronze_helmet", 10, { armour = 18 }, { resistances = 6 } },
  { "gravers_cowl", "Graver's Cowl", "violet_hood", 13, { armour = 10 }, { minion_damage = 25 } },
  { "siege_helm", "Siege Helm", "bronze_helmet", 16, { armour = 24 }, { area = 6 } },
  { "black_helm", "Black Helm", "black_helmet", 19, { armour = 24, life = 4 } },
})
define("body", nil, 1.2, {
  { "jerkin", "Leather Jerkin", "jerkin", 1, { armour = 20 }, { speed = 3 } },
  { "cuirass", "Cuirass", "armour", 1, { armour = 34 } },
  { "warded_coat", "Warded Coat", "blue_coat", 4, { armour = 22 }, { resistances = 8 } },
  { "full_plate", "Full Plate", "armour", 6, { armour = 50 }, { speed = -4 } },
  { "scholars_robe", "Scholar's Robe", "blue_coat", 8, { armour = 14, mana = 6 }, { mana_regen = 2 } },
  { "bronze_scale", "Bronze Scale", "bronze_armour", 10, { armour = 40 }, { fire_resistance = 20 } },
  { "raiders_leathers", "Raider's Leathers", "jerkin", 13, { armour = 24 }, { haste = 6 } },
  { "thorn_mail", "Thorn Mail", "bronze_armour", 16, { armour = 40, thorns = 20 } },
  { "black_plate", "Black Plate", "black_armour", 19, { armour = 52, life = 5 }, { speed = -4 } },
})
define("gloves", nil, 1.4, {
  { "leather_gloves", "Leather Gloves", "gloves", 1, { armour = 7 }, { haste = 2 } },
  { "gauntlets", "Gauntlets", "steel_gloves", 3, { armour = 14 } },
  { "spiked_gloves", "Spiked Gloves", "gloves", 6, { armour = 9 }, { damage = 12 } },
  { "archers_bracers", "Archer's Bracers", "gloves", 8, { armour = 8 }, { projectile_damage = 18 } },
  { "rune_gloves", "Rune Gloves", "steel_gloves", 12, { armour = 8, mana = 3 }, { caster_damage = 18 } },
  { "black_gauntlets", "Black Gauntlets", "steel_gloves", 17, { armour = 18 }, { melee_damage = 18 } },
})
define("boots", nil, 1.4, {
  { "trail_boots", "Trail Boots", "boots", 1, { armour = 7 }, { speed = 4 } },
  { "greaves", "Greaves", "steel_boots", 3, { armour = 15 } },
  { "strider_boots", "Strider Boots", "boots", 6, { armour = 9 }, { speed = 8 } },
  { "marsh_boots", "Marsh Boots", "boots", 9, { armour = 10 }, { speed = 5, poison_resistance = 20 } },
  { "pilgrims_sandals", "Pilgrim's Sandals", "boots", 13, { armour = 5, mana = 3 }, { speed = 10 } },
  { "black_greaves", "Black Greaves", "steel_boots", 18, { armour = 20 }, { speed = 4, poise = 20 } },
})
define("belt", nil, 1.4, {
  { "heavy_belt", "Heavy Belt", "belt", 1, { life = 9 } },
  { "flask_belt", "Flask Belt", "belt", 4, { life = 4 }, { life_flask = 1 } },
  { "sash", "Sash", "sash", 6, { life = 4, mana = 5 } },
  { "hunters_belt", "Hunter's Belt", "belt", 10, { life = 6 }, { recovery = 12 } },
  { "war_girdle", "War Girdle", "sash", 15, { life = 7, armour = 10 } },
})
define("amulet", nil, 1.2, {
  { "fang_amulet", "Fang Amulet", "amulet", 1, {}, { damage = 12 } },
  { "star_amulet", "Star Amulet", "silver_amulet", 4, {}, { resistances = 10 } },
  { "sun_amulet", "Sun Amulet", "amulet", 7, {}, { life_regen = 0.8 } },
  { "eye_amulet", "Eye Amulet", "silver_amulet", 11, {}, { critical_damage = 25 } },
  { "tide_amulet", "Tide Amulet", "silver_amulet", 16, {}, { area = 8, duration = 12 } },
})
define("ring", nil, 1.3, {
  { "iron_ring", "Iron Ring", "iron_ring", 1, { life = 5 } },
  { "moon_ring", "Moon Ring", "ring", 2, { mana = 5 }, { mana_regen = 1 } },
  { "garnet_ring", "Garnet Ring", "red_ring", 5, {}, { critical_chance = 3 } },
  { "ruby_ring", "Ruby Ring", "red_ring", 7, {}, { fire_resistance = 18, fire_damage = 12 } },
  { "sapphire_ring", "Sapphire Ring", "ring", 8, {}, { cold_resistance = 18, cold_damage = 12 } },
  { "topaz_ring", "Topaz Ring", "yellow_ring", 9, {}, { lightning_resistance = 18, lightning_damage = 12 } },
  { "bone_ring", "Bone Ring", "iron_ring", 14, { life = 3 }, { minion_damage = 20 } },
})
define("flask", nil, 0.9, {
  { "life_vial", "Life Vial", "flask", 1, {}, { life_flask = 1 } },
  { "mana_vial", "Mana Vial", "blue_flask", 2, {}, { mana_flask = 1 } },
  { "couriers_flask", "Courier's Flask", "green_flask", 3, {}, drunk = { speed = 25 } },
  { "basalt_flask", "Basalt Flask", "grey_flask", 5, {}, drunk = { damage_taken = -15 } },
  { "wardens_flask", "Warden's Flask", "blue_flask", 7, {}, drunk = { resistances = 30 } },
  { "brawlers_flask", "Brawler's Flask", "amber_flask", 9, {}, drunk = { haste = 18 } },
  { "hunters_flask", "Hunter's Flask", "green_flask", 12, {}, drunk = { critical_chance = 20 } },
  { "brimstone_flask", "Brimstone Flask", "amber_flask", 15, {}, drunk = { total_damage = 20 } },
})

exile.define.item("map", {
  name = "Map",
  about = "Open it at the Map Device in the hideout.",
  model = "loot_map",
  color = "#d8a7ff",
  slot = "map",
})
