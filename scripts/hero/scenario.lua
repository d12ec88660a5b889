-- A scenario's part in a new hero: the choices that it fixes, and where it stands.

local bags = require("gear.bags")
local gates = require("rules.gate")
local reading = require("gear.reading")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

local scenario = {}

---@param hero exile.Entity
---@param id string
local function pick(hero, id)
  local skill = exile.get.skill(id)
  if not (skill.style and skill.slot) then
    error("`" .. id .. "` is no skill that a hero can pick", 0)
  end
  sheet.pick(hero, skill)
end

---@param hero exile.Entity
---@param plan exile.Scenario
function scenario.choose(hero, plan)
  for _, id in ipairs(plan.passives) do
    sheet.take(hero, exile.get.passive(id))
  end
  for _, id in ipairs(plan.skills) do
    exile.try(pick, hero, id)
  end
end

---@param hero exile.Entity
---@param id string
---@param level integer
---@param is_taken table<string, boolean> The places that the scenario has filled so far.
local function put_on(hero, id, level, is_taken)
  local slot = exile.get.item(id).slot
  for _, place in ipairs(reading.WORN) do
    if place.takes == slot and not is_taken[place.name] then
      is_taken[place.name] = true
      return bags.wear(hero, rolling.roll(hero:give(id, { level = level }), "normal"), place.name)
    end
  end
  error("the hero has no place left to wear `" .. id .. "`", 0)
end

---@param hero exile.Entity
---@param ids string[]
---@param level integer
function scenario.dress(hero, ids, level)
  local is_taken = {}
  for _, id in ipairs(ids) do
    exile.try(put_on, hero, id, level, is_taken)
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
