-- Draughts of life and mana. Kills refill them, and so does any safe place.

local ailments = require("combat.ailments")

local LIFE_SHARE = 0.45
local MANA_SHARE = 0.7
local CHARGES_BY_RANK = { magic = 0.15, rare = 1 }
local CHARGES_PER_COMMON_KILL = 0.05

local flasks = {}

---@param hero exile.Entity
---@param charges number
function flasks.refill(hero, charges)
  hero:refill("base:life_flask", charges)
  hero:refill("base:mana_flask", charges)
end

---@param hero exile.Entity
---@return number
local function flask_multiplier(hero)
  return math.max(1 + hero:stat("flask_power") / 100, 0)
end

exile.define.skill("draught", {
  name = "Life Draught",
  about = "Heals 45% of your maximum life and ends ailments. Kills, waypoints, shrines and the hideout refill it.",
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
    hero:heal(hero.max_life * LIFE_SHARE * flask_multiplier(hero))
    ailments.cure(hero)
  end,
})

exile.define.skill("mana_draught", {
  name = "Mana Draught",
  about = "Restores 70% of your maximum mana. Kills, waypoints, shrines and the hideout refill it.",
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
    hero:refill("mana", hero:stat("mana") * MANA_SHARE * flask_multiplier(hero))
  end,
})

exile.on("monster_killed", function(event)
  if event.monster.friendly or event.monster.master then
    return
  end
  for _, hero in ipairs(event.zone:heroes()) do
    local charges = CHARGES_BY_RANK[event.monster.data.rank] or CHARGES_PER_COMMON_KILL
    flasks.refill(hero, charges * math.max(1 + hero:stat("flask_charges") / 100, 0))
  end
end)

return flasks
