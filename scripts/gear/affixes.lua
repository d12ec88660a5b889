-- The affixes of gear, each in six tiers, and the modifiers of maps, each in three.

local GEAR_LEVELS = { 1, 3, 6, 10, 15, 20 }
local MAP_TIERS = { 1, 6, 11 }

local WEAPON = { "weapon" }
local JEWELLERY = { "ring", "amulet" }
local OFFENCE = { "weapon", "gloves", "ring", "amulet" }
local ARMOUR = { "helmet", "body", "gloves", "boots" }
local DEFENCE = { "helmet", "body", "gloves", "boots", "belt", "ring", "amulet" }

---One tier for each level, which together divide the range from `worst` to `best` evenly.
---@param levels integer[]
---@param worst number
---@param best number
---@return exile.AffixTiers[]
local function tiers(levels, worst, best)
  local all = {}
  local step = (best - worst) / #levels
  for tier, level in ipairs(levels) do
    all[tier] = { level = level, min = worst + step * (tier - 1), max = worst + step * tier }
  end
  return all
end

---@param name string
---@return string id
---@return "prefix"|"suffix" side
---@return string naming
local function id_and_side(name)
  local id = name:lower():gsub("'", ""):gsub(" ", "_")
  local side = name:find("^of ") and "suffix" or "prefix"
  return id, side, side == "prefix" and name .. " {1}" or "{1} " .. name
end

---@param name string A name that begins with "of" is a suffix.
---@param stat string
---@param worst number
---@param best number
---@param fits string[]
---@param extra { weight: number?, style: string? }?
local function affix(name, stat, worst, best, fits, extra)
  local id, side, naming = id_and_side(name)
  exile.define.affix(id, {
    name = name,
    naming = naming,
    side = side,
    stat = stat,
    fits = fits,
    tiers = tiers(GEAR_LEVELS, worst, best),
    weight = extra and extra.weight,
    style = extra and extra.style,
  })
end

affix("Honed", "weapon_damage", 1, 26, WEAPON, { weight = 3 })
affix("Cruel", "damage", 6, 42, OFFENCE, { weight = 2 })
affix("Brutal", "melee_damage", 10, 70, { "weapon", "amulet" }, { style = "melee" })
affix("Deadly", "ranged_damage", 10, 70, { "weapon", "amulet" }, { style = "ranged" })
affix("Occult", "caster_damage", 10, 70, { "weapon", "amulet" }, { style = "caster" })
affix("Heavy", "physical_damage", 8, 50, OFFENCE)
affix("Searing", "fire_damage", 10, 58, OFFENCE)
affix("Frigid", "cold_damage", 10, 58, OFFENCE)
affix("Crackling", "lightning_damage", 10, 58, OFFENCE)
affix("Noxious", "poison_damage", 10, 58, OFFENCE, { weight = 0.5 })
affix(
  "Commanding",
  "minion_damage",
  15,
  75,
  { "helmet", "amulet", "weapon" },
  { weight = 0.5, style = "caster" }
)
affix("Hale", "life", 8, 110, DEFENCE, { weight = 4 })
affix("Robust", "life_percent", 3, 15, { "body", "belt", "amulet" })
affix("Azure", "mana", 8, 62, { "helmet", "ring", "amulet" })
affix("Plated", "armour", 10, 220, { "helmet", "body", "gloves", "boots", "belt" }, { weight = 3 })
affix("Reinforced", "armour_percent", 8, 44, ARMOUR)
affix("Barbed", "thorns", 4, 240, { "body", "belt" }, { weight = 0.5 })
affix("Fleet", "speed", 4, 22, { "boots" }, { weight = 4 })
affix("Vampiric", "life_leech", 0.6, 3, { "weapon", "gloves", "ring" }, { weight = 0.6 })
affix("Sweeping", "area", 4, 22, { "weapon", "amulet", "helmet" }, { weight = 0.6 })

affix("of Haste", "haste", 3, 18, { "weapon", "gloves", "amulet" }, { weight = 2 })
affix("of Precision", "critical_chance", 2, 9, OFFENCE, { weight = 1.5 })
affix("of Ruin", "critical_damage", 10, 58, { "weapon", "amulet", "gloves" })
affix("of the Ram", "stagger", 15, 75, WEAPON, { weight = 0.5 })
affix("of Embers", "burn_chance", 6, 30, WEAPON, { weight = 0.5 })
affix("of Winter", "chill_chance", 6, 30, WEAPON, { weight = 0.5 })
affix("of Storms", "shock_chance", 4, 22, WEAPON, { weight = 0.5 })
affix("of the Adder", "poison_chance", 6, 30, { "weapon", "gloves" }, { weight = 0.5 })
affix("of Wounding", "bleed_chance", 6, 30, { "weapon", "gloves" }, { weight = 0.5 })
affix("of Torment", "ailment_damage", 15, 75, OFFENCE, { weight = 0.5 })
affix("of the Salamander", "fire_resistance", 8, 44, DEFENCE, { weight = 2 })
affix("of the Hearth", "cold_resistance", 8, 44, DEFENCE)
affix("of Grounding", "lightning_resistance", 8, 44, DEFENCE)
affix("of the Toad", "poison_resistance", 8, 44, DEFENCE, { weight = 1.5 })
affix("of Warding", "resistances", 3, 15, { "body", "ring", "amulet" })
affix("of the Troll", "life_regen", 0.2, 1.1, { "body", "belt", "helmet", "ring" })
affix("of Clarity", "mana_regen", 0.6, 4.2, { "helmet", "ring", "amulet", "weapon" })
affix("of Feasting", "life_on_kill", 2, 32, { "weapon", "gloves", "ring" }, { weight = 0.6 })
affix("of Siphoning", "mana_on_kill", 1, 7, { "weapon", "gloves", "ring" }, { weight = 0.6 })
affix("of the Oak", "poise", 15, 75, { "body", "belt", "boots", "helmet" }, { weight = 0.6 })
affix("of Readiness", "recovery", 4, 22, { "helmet", "amulet", "belt" })
affix("of the Alchemist", "flask_power", 8, 44, { "belt" }, { weight = 2 })
affix("of Fortune", "item_rarity", 8, 38, { "helmet", "boots", "ring", "amulet" }, { weight = 0.6 })
affix("of Greed", "gold_find", 12, 60, JEWELLERY, { weight = 0.6 })

---@param name string
---@param stat string
---@param worst number
---@param best number
---@param reward number
---@param curses "heroes"?
local function modifier(name, stat, worst, best, reward, curses)
  local id, side, naming = id_and_side(name)
  exile.define.affix("map_" .. id, {
    name = name,
    naming = naming,
    side = side,
    stat = stat,
    fits = { "map" },
    tiers = tiers(MAP_TIERS, worst, best),
    reward = reward,
    curses = curses,
  })
end

modifier("Savage", "total_damage", 12, 36, 25)
modifier("Bloated", "life_percent", 20, 65, 25)
modifier("Frenzied", "haste", 10, 28, 22)
modifier("Restless", "speed", 12, 33, 15)
modifier("Teeming", "pack_size", 20, 56, 10)
modifier("Splintering", "projectiles", 2, 2, 22)
modifier("Looming", "area", 12, 36, 18)
modifier("Unshaken", "poise", 60, 180, 12)
modifier("Warded", "resistances", 15, 39, 15)
modifier("Murderous", "critical_chance", 15, 45, 20)
modifier("of Cinders", "burn_chance", 20, 56, 18)
modifier("of Frost", "chill_chance", 20, 56, 18)
modifier("of Thunder", "shock_chance", 15, 45, 20)
modifier("of Plague", "poison_chance", 25, 70, 15)
modifier("of Knives", "bleed_chance", 20, 56, 18)
modifier("of Drought", "flask_power", -20, -50, 18, "heroes")
modifier("of Frailty", "damage_taken", 8, 23, 22, "heroes")
modifier("of Lethargy", "recovery", -15, -39, 15, "heroes")
