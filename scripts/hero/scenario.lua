-- Applies a scenario to a new hero: its passives, skills, gear and position.

local choices = require("hero.choices")
local former_forms = require("hero.former_forms")
local gates = require("rules.gate")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local passives = require("hero.passives")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")

local scenario_setup = {}

---@param hero exile.Entity
---@param id string
local function pick_skill(hero, id)
  local skill = exile.get.skill(id)
  if not (styles.is_active(skill) or former_forms[id]) then
    error("`" .. id .. "` is no skill that a hero can pick", 0)
  end
  choices.teach(hero, skill)
end

---@param hero exile.Entity
---@param scenario exile.Scenario
function scenario_setup.apply_choices(hero, scenario)
  passives.take(hero, scenario.passives)
  for _, id in ipairs(scenario.skills) do
    exile.try(pick_skill, hero, id)
  end
  for _, id in ipairs(scenario.skills[1] and scenario.supports or {}) do
    skill_bar.give_support(hero, id)
    choices.link_anywhere(hero, scenario.skills[1], id)
  end
  -- Without this flag the bot would replace the skills that the scenario has fixed.
  hero.data.keeps_skills = scenario.skills[1] and true or nil
  sheet.refresh(hero)
end

---@param hero exile.Entity
---@param id string
---@param level integer
---@param is_taken table<string, boolean> The places that the scenario has filled so far.
local function equip(hero, id, level, is_taken)
  local slot = exile.get.item(id).slot
  for _, place in ipairs(item_info.worn_places()) do
    if place.slot == slot and not is_taken[place.name] then
      is_taken[place.name] = true
      local item = rolling.roll(hero:give(id, { level = level }), "normal")
      inventory.wear(hero, item, place.name)
      return
    end
  end
  error("the hero has no place left to wear `" .. id .. "`", 0)
end

---@param hero exile.Entity
---@param ids string[]
---@param level integer
function scenario_setup.equip_gear(hero, ids, level)
  local is_taken = {}
  for _, id in ipairs(ids) do
    exile.try(equip, hero, id, level, is_taken)
  end
end

---@param hero exile.Entity
function scenario_setup.go_to_boss(hero)
  local zone = hero.zone
  for _, monster in ipairs(zone:entities({ kind = "monster" })) do
    if monster ~= zone.data.boss and not monster.master then
      monster:remove()
    end
  end
  -- Packs that are gone must not be rolled again at the next reload.
  zone.data.haunts = {}
  zone.data.packs = {}
  gates.open(zone)
  hero:teleport(exile.center(zone.gate or zone.start))
end

return scenario_setup
