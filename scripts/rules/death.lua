-- A dead hero pays the cost of death, and stays down until the player asks to respawn at home.

local curves = require("lib.curves")
local custody = require("hero.custody")
local requests = require("rules.requests")
local travel = require("rules.travel")

-- A death's recap lists this many causes at most, the latest first. One that has rested for so long is forgotten.
local RECAP_SECONDS = 6
local MAX_CAUSES = 4

---All that one attacker has dealt with one skill and type of damage. `at` is the time of its last hit.
---@alias base.Wound { source: string?, skill: string?, damage_type: string, amount: number, hits: integer, at: number }

local death = {}

exile.on("damaged", function(event)
  local hero = event.target
  if hero.kind ~= "hero" then
    return
  end
  local source = event.source and event.source.valid and event.source ~= hero and event.source.name or nil
  ---@type base.Wound
  local wound = {
    source = source,
    skill = event.skill,
    damage_type = event.damage_type,
    amount = event.amount,
    hits = 1,
    at = exile.time,
  }
  local wounds = { wound }
  for _, other in ipairs(hero.data.wounds or {}) do
    local is_recent = math.abs(exile.time - other.at) < RECAP_SECONDS
    if
      is_recent
      and other.source == source
      and other.skill == wound.skill
      and other.damage_type == wound.damage_type
    then
      wound.amount, wound.hits = wound.amount + other.amount, other.hits + 1
    elseif is_recent and #wounds < MAX_CAUSES then
      wounds[#wounds + 1] = other
    end
  end
  hero.data.wounds = wounds
end)

---@param hero exile.Entity
function death.revive(hero)
  hero:show("base_death", nil)
  hero:revive()
end

---@param hero exile.Entity
local function respawn(hero)
  hero:show("base_death", nil)
  if not hero.alive then
    death.revive(hero)
    travel.go_home(nil, hero)
  end
end

exile.on("hero_died", function(event)
  local hero = event.hero
  local killer = event.killer
  local cost = "The bot's deaths cost nothing."
  if not custody.is_borrowed(hero) then
    cost = curves.balance().death_cost(hero)
  end
  local killer_name = killer and killer.valid and killer ~= hero and killer.name or nil
  table.sort(hero.data.wounds or {}, function(a, b)
    return a.amount > b.amount
  end)
  hero:show("base_death", { killer = killer_name, cost = cost, wounds = hero.data.wounds })
  hero.data.wounds = nil
end)

requests.on("rise", respawn)

exile.on("bot_planning", function(event)
  respawn(event.hero)
end)

return death
