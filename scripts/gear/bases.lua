-- Everything that can be worn. Bases differ in character; strength comes from an item's level.

local item_looks = require("gear.item_looks")

---@class base.BaseRow
---@field [1] string # The id.
---@field [2] string # The name.
---@field [3] string # The model, without `loot_`.
---@field [4] integer # The lowest zone level that drops it.
---@field [5] table<string, number> # The stats that grow with the item's level.
---@field [6] table<string, number>? # The stats that do not.

---@param slot "weapon"|"helmet"|"body"|"gloves"|"boots"|"belt"|"amulet"|"ring"
---@param style string?
---@param weight number
---@param rows base.BaseRow[]
local function define(slot, style, weight, rows)
  for _, row in ipairs(rows) do
    exile.define.item(row[1], {
      name = row[2],
      model = "loot_" .. row[3],
      look = item_looks.define(row[1], row[2]),
      rare_look = item_looks.define("rare_" .. row[1], row[2]),
      level = row[4],
      scaled = row[5],
      stats = row[6],
      slot = slot,
      style = style,
      weight = weight,
      beam = false,
    })
  end
end

define("weapon", "melee", 1.2, {
  { "short_sword", "Short Sword", "sword", 1, { weapon_damage = 10 } },
  { "war_axe", "War Axe", "axe", 1, { weapon_damage = 10.5 }, { bleed_chance = 10 } },
  { "bone_maul", "Bone Maul", "mace", 2, { weapon_damage = 13 }, { haste = -12, stagger = 40 } },
  { "sabre", "Sabre", "sword", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "runeblade", "Runeblade", "weapon", 7, { weapon_damage = 11.5 }, { critical_chance = 5 } },
})
define("weapon", "ranged", 1.2, {
  { "short_bow", "Short Bow", "bow", 1, { weapon_damage = 10 } },
  { "hunting_bow", "Hunting Bow", "bow", 1, { weapon_damage = 10 }, { critical_chance = 5 } },
  { "longbow", "Longbow", "war_bow", 2, { weapon_damage = 13 }, { haste = -12 } },
  { "recurve_bow", "Recurve Bow", "bow", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "thorn_bow", "Thorn Bow", "war_bow", 7, { weapon_damage = 11.5 }, { poison_chance = 15 } },
})
define("weapon", "caster", 1.2, {
  { "ash_staff", "Ash Staff", "staff", 1, { weapon_damage = 10 } },
  { "bone_crook", "Bone Crook", "crook", 1, { weapon_damage = 10.5 }, { minion_damage = 30 } },
  { "great_staff", "Great Staff", "staff", 2, { weapon_damage = 12.5 }, { haste = -12, area = 10 } },
  { "storm_rod", "Storm Rod", "staff", 4, { weapon_damage = 10 }, { haste = 14 } },
  { "oracle_staff", "Oracle Staff", "crook", 7, { weapon_damage = 11.5 }, { mana_regen = 2 } },
})
define("helmet", nil, 1.5, {
  { "hood", "Hood", "hood", 1, { armour = 6, mana = 6 } },
  { "iron_helm", "Iron Helm", "helmet", 1, { armour = 16 } },
  { "seers_cowl", "Seer's Cowl", "hood", 4, { armour = 9 }, { recovery = 10 } },
  { "great_helm", "Great Helm", "helmet", 6, { armour = 22 }, { poise = 15 } },
})
define("body", nil, 1.5, {
  { "jerkin", "Leather Jerkin", "jerkin", 1, { armour = 20 }, { speed = 3 } },
  { "cuirass", "Cuirass", "armour", 1, { armour = 34 } },
  { "warded_coat", "Warded Coat", "jerkin", 4, { armour = 22 }, { resistances = 8 } },
  { "full_plate", "Full Plate", "armour", 6, { armour = 50 }, { speed = -4 } },
})
define("gloves", nil, 1.5, {
  { "leather_gloves", "Leather Gloves", "gloves", 1, { armour = 7 }, { haste = 2 } },
  { "gauntlets", "Gauntlets", "gloves", 3, { armour = 14 } },
  { "spiked_gloves", "Spiked Gloves", "gloves", 6, { armour = 9 }, { damage = 12 } },
})
define("boots", nil, 1.5, {
  { "trail_boots", "Trail Boots", "boots", 1, { armour = 7 }, { speed = 4 } },
  { "greaves", "Greaves", "boots", 3, { armour = 15 } },
  { "strider_boots", "Strider Boots", "boots", 6, { armour = 9 }, { speed = 8 } },
})
define("belt", nil, 1.8, {
  { "heavy_belt", "Heavy Belt", "belt", 1, { life = 9 } },
  { "flask_belt", "Flask Belt", "belt", 4, { life = 4 }, { life_flask = 1 } },
})
define("amulet", nil, 1.4, {
  { "fang_amulet", "Fang Amulet", "amulet", 1, {}, { damage = 12 } },
  { "star_amulet", "Star Amulet", "amulet", 4, {}, { resistances = 10 } },
})
define("ring", nil, 1.8, {
  { "iron_ring", "Iron Ring", "ring", 1, { life = 5 } },
  { "moon_ring", "Moon Ring", "ring", 2, { mana = 5 }, { mana_regen = 1 } },
  { "garnet_ring", "Garnet Ring", "ring", 5, {}, { critical_chance = 3 } },
})

exile.define.item("map", {
  name = "Map",
  about = "Open it at the Map Device in the hideout.",
  model = "loot_map",
  color = "#d8a7ff",
  slot = "map",
})
