-- The modifiers of maps, each in three tiers.

local affix_kit = require("gear.affix_kit")

local MAP_TIERS = { 1, 6, 11 }

---@param name string
---@param stat string
---@param worst number
---@param best number
---@param reward number
---@param curses "heroes"?
local function modifier(name, stat, worst, best, reward, curses)
  local id, side, naming = affix_kit.id_and_side(name)
  exile.define.affix("map_" .. id, {
    name = name,
    naming = naming,
    side = side,
    stat = stat,
    fits = { "map" },
    tiers = affix_kit.tiers(MAP_TIERS, worst, best),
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
