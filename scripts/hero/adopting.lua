-- The request that changes a hero to a copied build, as far as its level and its supports allow.

local build_code = require("hero.build_code")
local character = require("hero.character")
local choices = require("hero.choices")
local curves = require("lib.curves")
local passive_graph = require("hero.passive_graph")
local passives = require("hero.passives")
local publishing = require("hero.publishing")
local requests = require("rules.requests")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")

---@param hero exile.Entity
---@param plan base.BuildPlan
---@return integer lacking
local function adopt_passives(hero, plan)
  local old, lacking = hero.data.passives or {}, 0
  hero.data.passives = {}
  for _, id in ipairs(plan.passives) do
    if
      character.points(hero) < 1
      or not passive_graph.can_take(hero.data.passives, exile.get.passive(id), plan.class)
    then
      lacking = lacking + 1
    elseif old[id] then
      hero.data.passives[id] = true
    else
      passives.take(hero, { id })
    end
  end
  return lacking
end

---@param hero exile.Entity
---@param plan base.BuildPlan
---@return integer lacking
local function adopt_mastery(hero, plan)
  local mastery, level = plan.mastery and exile.get.mastery(plan.mastery), character.level(hero)
  if not (mastery and mastery.style == plan.class and level >= curves.balance().mastery_level) then
    return mastery and 1 + #plan.boons or 0
  elseif hero.data.mastery ~= mastery.id then
    choices.set_mastery(hero, mastery)
  end
  local boons = {}
  for _, id in ipairs(plan.boons) do
    local fits = exile.get.boon(id).mastery == mastery.id and not tables.contains(boons, id)
    boons[#boons + 1] = fits and #boons < styles.boon_count(level) and id or nil
  end
  hero.data.boons = boons
  return #plan.boons - #boons
end

---@param hero exile.Entity
---@param plan base.BuildPlan
---@return integer lacking
local function adopt_skills(hero, plan)
  local lacking = 0
  for slot, id in ipairs(plan.bar) do
    local skill = id and exile.get.skill(id) or nil
    if
      skill
      and styles.is_active(skill)
      and character.knows(hero, skill)
      and styles.can_wield(skill, character.style(hero).id)
    then
      skill_bar.choose(hero, slot, skill.id)
      hero.data.links = hero.data.links or {}
      hero.data.links[skill.id] = nil
      for _, support in ipairs(plan.linked[skill.id]) do
        local is_linked = not skill_bar.refusal(hero, skill.id, exile.get.support(support))
          and choices.link_anywhere(hero, skill.id, support)
        lacking = lacking + (is_linked and 0 or 1)
      end
    elseif skill then
      lacking = lacking + 1
    end
  end
  return lacking
end

requests.on("base_adopt_build", function(hero, data)
  local plan, problem = build_code.read(data.code)
  if not plan then
    return problem
  elseif plan.class ~= character.class(hero).id then
    return "That build is for another class"
  end
  for _, id in ipairs(skill_bar.skills(hero)) do
    if id and hero:cooldown(id) > 0 then
      return "Wait until your skills are ready"
    end
  end
  if not hero:take("gold", math.min(build_code.price(publishing.choices(hero), plan), 1e9)) then
    return "You need more gold"
  end
  local lacking = adopt_passives(hero, plan) + adopt_mastery(hero, plan) + adopt_skills(hero, plan)
  sheet.refresh(hero)
  hero.zone:play("blessing", hero.at)
  if lacking > 0 then
    hero:notify(
      exile.plural(
        lacking,
        "{1} choice of that build is out of reach",
        "{1} choices of that build are out of reach"
      )
    )
  end
  return nil
end)
