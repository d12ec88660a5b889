-- A hero who stands by a dead one for a while revives it where it lies.

local curves = require("lib.curves")
local death = require("rules.death")

local CHECK_SECONDS = 0.1
local REVIVE_RANGE = 1.5

---@param fallen exile.Entity
---@param heroes exile.Entity[]
---@return exile.Entity?
local function find_helper(fallen, heroes)
  for _, hero in ipairs(heroes) do
    if hero.alive and hero:stacks("away") == 0 and hero:distance_to(fallen) <= REVIVE_RANGE then
      return hero
    end
  end
  return nil
end

---Advances a revival, or cancels it if there is no helper. `data.tended` holds its progress in seconds.
---@param fallen exile.Entity
---@param helper exile.Entity?
local function update_revival(fallen, helper)
  local seconds = helper and (fallen.data.tended or 0) + CHECK_SECONDS or nil
  if helper and not fallen.data.tended then
    helper:notify("Stay close to revive " .. fallen.name)
  end
  if seconds and seconds >= curves.balance().revive_seconds then
    seconds = nil
    death.revive_in_place(fallen)
    fallen.zone:play("blessing", fallen.at)
  end
  fallen.data.tended = seconds
  fallen:show("base_tended", seconds and seconds / curves.balance().revive_seconds)
end

exile.every(CHECK_SECONDS, function(event)
  local heroes = event.zone:heroes()
  for _, hero in ipairs(heroes) do
    if not (hero.alive or hero.data.has_fallen) or hero.data.tended then
      local helper = not hero.alive and find_helper(hero, heroes) or nil
      exile.try(update_revival, hero, helper)
    end
  end
end)
