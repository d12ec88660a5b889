-- Spending points on passives, and having them back.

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

-- One whose mod is away waits for its return, unless the player wants the point. That costs nothing.
requests.on("base_refund_passive", function(hero, data)
  local taken, passive = hero.data.passives or {}, known("passive", data.passive)
  if not taken[data.passive] then
    return "You have not taken that one"
  elseif passive and not choices.can_refund(taken, passive) then
    return "Others hang on that one"
  elseif passive and not hero:take("gold", curves.refund_price(sheet.level(hero))) then
    return "You lack the gold"
  end
  taken[data.passive] = nil
  return sheet.refresh(hero)
end)

requests.on("base_refund_absent", function(hero)
  local taken = hero.data.passives or {}
  for _, id in ipairs(choices.absent(taken)) do
    taken[id] = nil
  end
  return sheet.refresh(hero)
end)
