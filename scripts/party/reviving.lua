-- A hero who stands by a fallen one for a while raises it where it lies.

local curves = require("lib.curves")
local death = require("rules.death")

local SECONDS_BETWEEN_LOOKS, REACH = 0.1, 1.5

---@param fallen exile.Entity
---@param heroes exile.Entity[]
---@return exile.Entity?
local function helper_of(fallen, heroes)
  for _, hero in ipairs(heroes) do
    if hero.alive and hero:stacks("away") == 0 and hero:distance_to(fallen) <= REACH then
      return hero
    end
  end
  return nil
end

---@param fallen exile.Entity
---@param helper exile.Entity?
local function tend(fallen, helper)
  local seconds = helper and (fallen.data.tended or 0) + SECONDS_BETWEEN_LOOKS or nil
  if helper and not fallen.data.tended then
    helper:notify("Stay close to raise " .. fallen.name)
  end
  if seconds and seconds >= curves.balance().revive_seconds then
    seconds = nil
    death.raise(fallen)
    fallen.zone:play("blessing", fallen.at)
  end
  fallen.data.tended = seconds
  fallen:show("base_tended", seconds and seconds / curves.balance().revive_seconds)
end

exile.every(SECONDS_BETWEEN_LOOKS, function(event)
  local heroes = event.zone:heroes()
  for _, hero in ipairs(heroes) do
    if not hero.alive or hero.data.tended then
      exile.try(tend, hero, not hero.alive and helper_of(hero, heroes) or nil)
    end
  end
end)
