-- A dead hero pays, and lies there until the player asks to rise at home.

local curves = require("lib.curves")
local custody = require("hero.custody")
local requests = require("rules.requests")
local travel = require("rules.travel")

local death = {}

---@param hero exile.Entity
function death.raise(hero)
  hero:show("base_death", nil)
  hero:revive()
end

---@param hero exile.Entity
local function rise(hero)
  hero:show("base_death", nil)
  if not hero.alive then
    death.raise(hero)
    travel.go_home(nil, hero)
  end
end

exile.on("hero_died", function(event)
  local hero, killer = event.hero, event.killer
  local cost = custody.is_on_loan(hero) and "The bot's deaths cost nothing."
    or curves.balance().death_cost(hero)
  hero:show(
    "base_death",
    { killer = killer and killer.valid and killer ~= hero and killer.name or nil, cost = cost }
  )
end)

requests.on("rise", rise)

exile.on("bot_planning", function(event)
  rise(event.hero)
end)

return death
