-- Taking and refunding passives.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local passive_graph = require("hero.passive_graph")
local requests = require("rules.requests")
local sheet = require("hero.sheet")

exile.declare.event("passive_taken", {
  doc = "A hero has spent a point.",
  fields = {
    hero = { doc = "The hero.", holds = "entity" },
    passive = { doc = "On what.", holds = "id", of = "passive" },
  },
})

local passives = {}

---Takes passives, whatever the points and links. The caller refreshes the sheet.
---@param hero exile.Entity
---@param ids string[]
function passives.take(hero, ids)
  hero.data.passives = hero.data.passives or {}
  for _, id in ipairs(ids) do
    hero.data.passives[id] = true
    exile.emit("passive_taken", { hero = hero, passive = id })
  end
end

---The shortest way to a passive that passes through no keystone.
---@param hero exile.Entity
---@param goal string
---@return string[]
function passives.path_to(hero, goal)
  local previous =
    passive_graph.ways(hero.data.passives or {}, character.class(hero).id, passive_graph.is_keystone)
  return passive_graph.path(previous, goal)
end

-- With `data.with_path`, the passives on the way are taken too.
requests.on("base_take_passive", function(hero, data)
  local passive = defs.find("passive", data.passive)
  local path = passive and passives.path_to(hero, passive.id) or {}
  if not path[1] or path[2] and not data.with_path then
    return "Learn a connected passive first"
  elseif character.points(hero) < #path then
    return path[2] and "You have too few passive points" or "You have no passive points left"
  end
  passives.take(hero, path)
  sheet.refresh(hero)
  hero.zone:play("blessing", hero.at)
  return nil
end)

-- A passive whose mod is missing stays taken, in case the mod returns. Refunding it is free.
requests.on("base_refund_passive", function(hero, data)
  local taken = hero.data.passives or {}
  local passive = defs.find("passive", data.passive)
  if not taken[data.passive] then
    return "You have not learnt that passive"
  elseif passive and not passive_graph.can_refund(taken, passive, character.class(hero).id) then
    return "Refund the passives that depend on it first"
  elseif passive then
    local has_paid = hero:take("gold", curves.refund_price(character.level(hero)))
    if not has_paid then
      return "You need more gold"
    end
  end
  taken[data.passive] = nil
  sheet.refresh(hero)
  return nil
end)

requests.on("base_refund_absent", function(hero)
  local taken = hero.data.passives or {}
  for _, id in ipairs(passive_graph.missing(taken)) do
    taken[id] = nil
  end
  sheet.refresh(hero)
end)

return passives
