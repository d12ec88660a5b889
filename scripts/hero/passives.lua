-- The requests that take and refund passives.

local choices = require("hero.choices")
local curves = require("lib.curves")
local known = require("lib.known")
local requests = require("rules.requests")
local sheet = require("hero.sheet")

requests.on("base_take_passive", function(hero, data)
  local passive = known("passive", data.passive)
  if not (passive and choices.can_take(hero.data.passives or {}, passive)) then
    return "Take one beside it first"
  elseif sheet.points(hero) < 1 then
    return "You have no points left"
  end
  sheet.take(hero, passive)
  hero.zone:play("blessing", hero.at)
  return nil
end)

-- A passive whose mod is missing stays taken, in case the mod returns. Refunding it is free.
requests.on("base_refund_passive", function(hero, data)
  local taken = hero.data.passives or {}
  local passive = known("passive", data.passive)
  if not taken[data.passive] then
    return "You have not taken that one"
  elseif passive and not choices.can_refund(taken, passive) then
    return "Others hang on that one"
  elseif passive then
    local has_paid = hero:take("gold", curves.refund_price(sheet.level(hero)))
    if not has_paid then
      return "You lack the gold"
    end
  end
  taken[data.passive] = nil
  sheet.refresh(hero)
  return nil
end)

requests.on("base_refund_absent", function(hero)
  local taken = hero.data.passives or {}
  for _, id in ipairs(choices.absent(taken)) do
    taken[id] = nil
  end
  sheet.refresh(hero)
end)
