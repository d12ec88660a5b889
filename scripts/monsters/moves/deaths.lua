-- What some monsters do as they die.

local behavior = require("monsters.behavior")
local ground = require("combat.ground")
local points = require("lib.points")

exile.declare.field("monster", "on_death", {
  doc = "Called when something has killed it, unless it was summoned.",
  holds = "function",
  signature = "fun(corpse: exile.Entity)",
  optional = true,
})

exile.on("monster_killed", function(event)
  local monster = event.monster
  local on_death = event.killer and monster.definition and monster.definition.on_death
  if on_death and not monster.data.is_summoned then
    on_death(monster)
  end
end)

exile.declare.event("_rising", { fields = { corpse = { holds = "entity" } } })
exile.on("base:_rising", function(event)
  if event.corpse.valid and not event.corpse.alive then
    behavior.raise(event.corpse)
  end
end)

local deaths = {}

---@param skill string
---@return fun(corpse: exile.Entity)
function deaths.burst(skill)
  return function(corpse)
    corpse:unleash(skill, corpse.at, { delay = 1.1, power = 0.7 })
  end
end

---@param tile string
---@return fun(corpse: exile.Entity)
function deaths.spill(tile)
  return function(corpse)
    ground.spill(corpse.zone, tile, corpse.at, 1.1, 4)
  end
end

---@param monster string
---@param count integer
---@return fun(corpse: exile.Entity)
function deaths.split(monster, count)
  return function(corpse)
    for index = 1, count do
      behavior.summon(corpse, monster, points.around(corpse.at, index / count, 0.5))
    end
  end
end

---@param corpse exile.Entity
function deaths.goad(corpse)
  for _, ally in ipairs(behavior.allies(corpse, 3.5)) do
    ally:add_effect("goaded", { seconds = 4 })
  end
end

---@param corpse exile.Entity
function deaths.rise_again(corpse)
  if corpse:stat("elite") == 0 then
    exile.after(3, "_rising", { corpse = corpse })
  end
end

return deaths
