-- A scenario's part in a new hero: the choices that it fixes, and where it stands.

local bags = require("gear.bags")
local gates = require("rules.gate")
local reading = require("gear.reading")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

local scenario = {}

---@param hero exile.Entity
---@param plan exile.Scenario
function scenario.choose(hero, plan)
  for _, id in ipairs(plan.passives) do
    sheet.take(hero, exile.get.passive(id))
  end
  for _, id in ipairs(plan.skills) do
    local skill = exile.get.skill(id)
    if not (skill.style and skill.slot) then
      error("`" .. id .. "` is no skill that a hero can pick", 0)
    end
    sheet.pick(hero, skill)
  end
end

---@param hero exile.Entity
---@param ids string[]
---@param level integer
function scenario.dress(hero, ids, level)
  local is_taken = {}
  for _, id in ipairs(ids) do
    local slot, free = exile.get.item(id).slot, nil
    for _, place in ipairs(reading.WORN) do
      free = free or place.takes == slot and not is_taken[place.name] and place.name or nil
    end
    if not free then
      error("the hero has no place left to wear `" .. id .. "`", 0)
    end
    is_taken[free] = true
    bags.wear(hero, rolling.roll(hero:give(id, { level = level }), "normal"), free)
  end
end

---@param hero exile.Entity
function scenario.go_to_boss(hero)
  local zone = hero.zone
  for _, monster in ipairs(zone:entities({ kind = "monster" })) do
    monster:remove()
  end
  -- Packs that are gone must not be rolled again at the next reload.
  zone.data.haunts, zone.data.packs = {}, {}
  gates.open(zone)
  hero:teleport(exile.center(zone.gate or zone.start))
end

return scenario
