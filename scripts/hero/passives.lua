-- The requests that take and refund passives.

local curves = require("lib.curves")
local defs = require("lib.defs")
local passive_graph = require("hero.passive_graph")
local requests = require("rules.requests")
local sheet = require("hero.sheet")

requests.on("base_take_passive", function(hero, data)
  local passive = defs.find("passive", data.passive)
  if not (passive and passive_graph.can_take(hero.data.passives or {}, passive)) then
    return "Learn a connected passive first"
  elseif sheet.points(hero) < 1 then
    return "You have no passive points left"
  end
  sheet.take_passive(hero, passive)
  hero.zone:play("blessing", hero.at)
  return nil
end)

-- A passive whose mod is missing stays taken, in case the mod returns. Refunding it is free.
requests.on("base_refund_passive", function(hero, data)
  local taken = hero.data.passives or {}
  local passive = defs.find("passive", data.passive)
  if not taken[data.passive] then
    return "You have not learnt that passive"
  elseif passive and not passive_graph.can_refund(taken, passive) then
    return "Refund the passives that depend on it first"
  elseif passive then
    local has_paid = hero:take("gold", curves.refund_price(sheet.level(hero)))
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
