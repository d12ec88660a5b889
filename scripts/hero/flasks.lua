-- Draughts of life and mana. Kills refill them, and so does any safe place.

local ailments = require("combat.ailments")

local LIFE_SHARE, MANA_SHARE = 0.45, 0.7
local CHARGE_A_KILL = { magic = 0.2, rare = 1 }
local CHARGE_A_COMMON_KILL = 0.08

local flasks = {}

---@param hero exile.Entity
---@param charges number
function flasks.refill(hero, charges)
  hero:refill("base:life_flask", charges)
  hero:refill("base:mana_flask", charges)
end

---@param hero exile.Entity
---@return number
local function strength(hero)
  return math.max(1 + hero:stat("flask_power") / 100, 0)
end

exile.define.skill("draught", {
  name = "Life Draught",
  about = "Heals 45% of your life and ends ailments. Kills and waypoints refill it.",
  wind_up = 0.1,
  recover = 0.1,
  cooldown = 2.5,
  costs = { life_flask = 1 },
  cast = true,
  color = "#ff6b7a",
  purpose = "heal",
  icon = "icon_draught",
  visual = "draught",
  on_use = function(hero)
    hero:heal(hero.max_life * LIFE_SHARE * strength(hero))
    ailments.cure(hero)
  end,
})

exile.define.skill("mana_draught", {
  name = "Mana Draught",
  about = "Restores 70% of your mana. Kills and waypoints refill it.",
  wind_up = 0.1,
  recover = 0.1,
  cooldown = 2.5,
  costs = { mana_flask = 1 },
  cast = true,
  color = "#6b9cff",
  purpose = "restore",
  icon = "icon_mana_draught",
  visual = "mana_draught",
  on_use = function(hero)
    hero:refill("mana", hero:stat("mana") * MANA_SHARE * strength(hero))
  end,
})

exile.on("monster_killed", function(event)
  for _, hero in ipairs(event.monster.friendly and {} or event.zone:heroes()) do
    flasks.refill(hero, CHARGE_A_KILL[event.monster.data.rank] or CHARGE_A_COMMON_KILL)
  end
end)

return flasks
