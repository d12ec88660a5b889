-- The bot's judgement of passives, masteries, skills and supports. It goes by estimates alone.

local character = require("hero.character")
local choices = require("hero.choices")
local curves = require("lib.curves")
local defs = require("lib.defs")
local estimate = require("hero.estimate")
local modifiers = require("lib.modifiers")
local passive_graph = require("hero.passive_graph")
local passives = require("hero.passives")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")

-- How many passives ahead the bot looks, and after how many points it judges them anew.
local LOOKAHEAD = 6
local POINTS_PER_JUDGEMENT = 14

-- An ordinary player misjudges each gain by up to this share.
local ROUGHNESS = 0.6

local planning = {}

---Returns a function that tells what the hero would gain from a definition's modifiers.
---@param hero exile.Entity
---@param skills exile.Skill[]
---@return fun(grants: base.Grants, skill: string?): number
function planning.judge(hero, skills)
  local before = estimate.of(hero, skills)
  local known = {}
  return function(grants, skill)
    local list = modifiers.append({}, grants, nil, skill)
    local words = {}
    for index, it in ipairs(list) do
      words[index] = ("%s %s %s %s %s"):format(
        it.stat,
        it.value,
        it.form or "",
        it.when or "",
        table.concat(it.tags or {})
      )
    end
    local key = (skill or "") .. table.concat(words, ",")
    known[key] = known[key]
      or estimate.gain(before, estimate.with(hero, skills, { trial = list }))
        * (hero.data.plans_roughly and 1 + ROUGHNESS * (2 * exile.random("planning") - 1) or 1)
    return known[key]
  end
end

---The best of some definitions, if it gains more than `least`.
---@generic T
---@param options T[]
---@param gain_of fun(option: T): number?
---@param least number?
---@return T?
function planning.best(options, gain_of, least)
  local best, best_gain = nil, least or -math.huge
  for _, option in ipairs(options) do
    local gain = gain_of(option)
    if gain and gain > best_gain then
      best, best_gain = option, gain
    end
  end
  return best
end

---Spends all points, each time on the path that gains most for each point. It takes no keystone.
---@param hero exile.Entity
function planning.spend_points(hero)
  local class = character.class(hero).id
  local gain_of, judged_at = nil, math.huge
  while character.points(hero) > 0 do
    local points = character.points(hero)
    if judged_at - points >= POINTS_PER_JUDGEMENT then
      sheet.apply_passives(hero)
      gain_of, judged_at = planning.judge(hero, estimate.main_skills(hero)), points
    end
    ---@cast gain_of -nil
    local previous, order = passive_graph.ways(hero.data.passives or {}, class, passive_graph.is_keystone)
    local sums, lengths = { [false] = 0 }, { [false] = 0 }
    local goal = planning.best(order, function(id)
      local passive, before = exile.get.passive(id), previous[id]
      if
        not lengths[before]
        or lengths[before] >= math.min(LOOKAHEAD, points)
        or passive.rank == "keystone"
      then
        return nil
      end
      sums[id], lengths[id] = sums[before] + gain_of(passive), lengths[before] + 1
      return sums[id] / lengths[id]
    end)
    if not goal then
      break
    end
    passives.take(hero, passive_graph.path(previous, goal))
  end
  sheet.apply_passives(hero)
end

---Chooses a mastery if the hero has none, and as many boons as it may.
---@param hero exile.Entity
function planning.choose_mastery(hero)
  local level = character.level(hero)
  if not character.mastery(hero) and level >= curves.balance().mastery_level then
    local mastery = planning.best(
      styles.masteries(character.class(hero).id),
      planning.judge(hero, estimate.main_skills(hero))
    )
    if mastery then
      choices.set_mastery(hero, mastery)
    end
  end
  local mastery = character.mastery(hero)
  for _ = #(hero.data.boons or {}) + 1, mastery and styles.boon_count(level) or 0 do
    sheet.apply_class(hero)
    local gain_of = planning.judge(hero, estimate.main_skills(hero))
    hero.data.boons = hero.data.boons or {}
    local boon = planning.best(styles.boons(mastery and mastery.id), function(option)
      return not tables.contains(hero.data.boons, option.id) and gain_of(option) or nil
    end)
    table.insert(hero.data.boons, boon and boon.id)
  end
  sheet.apply_class(hero)
end

---Fills a skill's empty sockets with the hero's spare supports that gain most.
---@param hero exile.Entity
---@param skill exile.Skill
---@param doubt? fun(): number Gives a factor for each estimate.
function planning.link_supports(hero, skill, doubt)
  for _, socket in ipairs(styles.sockets()) do
    if socket.level <= character.level(hero) and not ((hero.data.links or {})[skill.id] or {})[socket.id] then
      local used = {}
      for other, supports in pairs(hero.data.linked or {}) do
        for _, id in ipairs(supports) do
          used[id] = (used[id] or 0) + (other == skill.id and math.huge or 1)
        end
      end
      local gain_of = planning.judge(hero, { skill })
      local support = planning.best(styles.supports(), function(option)
        local is_spare = not skill_bar.refusal(hero, skill.id, option)
          and (used[option.id] or 0) < hero.data.supports[option.id]
        return is_spare and gain_of(option, skill.id) * (doubt and doubt() or 1) or nil
      end, 0)
      skill_bar.link(hero, skill.id, socket.id, support and support.id)
      skill_bar.apply(hero)
    end
  end
end

---Puts the strongest attack without a cooldown in the first slot, and gives the supports to the strongest skills.
---@param hero exile.Entity
function planning.choose_skills(hero)
  local style = character.style(hero).id
  hero.data.links = nil
  skill_bar.apply(hero)
  local bar = skill_bar.skills(hero)
  local main = planning.best(styles.active_skills(), function(skill)
    local is_plain = skill.style == style and skill.purpose == "attack" and skill.cooldown == 0
    return is_plain and character.knows(hero, skill) and estimate.skill_damage(hero, skill) or nil
  end)
  -- The first slot keeps a skill that costs nothing, for when mana runs out.
  if main and not tables.contains(bar, main.id) then
    skill_bar.choose(hero, next(main.costs) and 4 or 1, main.id)
    skill_bar.apply(hero)
  end
  local order = estimate.main_skills(hero)
  for _, id in ipairs(skill_bar.skills(hero)) do
    order[#order + 1] = defs.find("skill", id)
  end
  for _, skill in ipairs(order) do
    planning.link_supports(hero, skill)
  end
end

return planning
