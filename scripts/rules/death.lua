-- A dead hero pays the cost of death, and stays down until the player asks to respawn at home.

local curves = require("lib.curves")
local custody = require("hero.custody")
local requests = require("rules.requests")
local travel = require("rules.travel")

local death = {}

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
  hero:show("base_death", { killer = killer_name, cost = cost })
end)

requests.on("rise", respawn)

exile.on("bot_planning", function(event)
  respawn(event.hero)
end)

return death
