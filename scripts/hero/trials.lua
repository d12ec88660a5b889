-- What `freeexile builds` needs of the game: what can be chosen, putting a build on a hero, and the two trials.

local autopilot = require("hero.autopilot")
local build_code = require("hero.build_code")
local character = require("hero.character")
local choices = require("hero.choices")
local comparing = require("gear.comparing")
local curves = require("lib.curves")
local defs = require("lib.defs")
local estimate = require("hero.estimate")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local passive_graph = require("hero.passive_graph")
local passives = require("hero.passives")
local planning = require("hero.planning")
local publishing = require("hero.publishing")
local rolling = require("gear.rolling")
local scenario_setup = require("hero.scenario")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tags = require("combat.tags")

local TIER = 14
local QUEST_POINTS = 4
local ZONE = "base:titans_grave"
local MAP_KILLS = 80
-- The hero wears the best of this many rare items in each place.
local ROLLS_PER_PLACE = 4
local LIMITS = { keystones = 3, uniques = 3, masteries = 1, other_skills = 2 }

-- What a detour of one passive point costs, as a share of damage.
local WORTH_OF_A_POINT = 0.01

local trials = {}

---A factor for an estimate. Estimates are rough, so the searches for different skills begin with different guesses.
---@return number
local function doubt()
  return 0.6 + 0.8 * exile.random(exile.heroes()[1].data.main_skill:gsub("%W", "_") .. "_doubt")
end

---@param skill exile.Skill
---@return exile.Skill[]
local function helpful_skills(skill)
  return defs.list("skill", function(other)
    return styles.is_active(other)
      and not estimate.deals_damage(other)
      and styles.can_wield(other, skill.style)
  end)
end

---@param skill exile.Skill
---@return table<string, { id: string, name: string }[]>
local function options_for(skill)
  return {
    supports = defs.list("support", function(support)
      return tags.fits(support, skill.id)
    end),
    keystones = defs.list("passive", passive_graph.is_keystone),
    uniques = defs.list("item", function(item)
      return item.unique and item.slot and (item.style or skill.style) == skill.style
    end),
    masteries = styles.masteries(skill.style),
    other_skills = helpful_skills(skill),
  }
end

---@return table
function trials.choices()
  local answer = {
    skills = {},
    names = { skills = {} },
    limits = { supports = #styles.sockets() },
    plain_lacks = { "supports", "keystones" },
    trials = { { name = "map", seconds = 25 }, { name = "boss", seconds = 20 } },
  }
  for sort, limit in pairs(LIMITS) do
    answer.limits[sort] = limit
  end
  for _, skill in ipairs(styles.active_skills()) do
    if estimate.deals_damage(skill) then
      answer.skills[skill.id], answer.names.skills[skill.id] = {}, skill.name
      for sort, options in pairs(options_for(skill)) do
        local ids = {}
        answer.names[sort] = answer.names[sort] or {}
        for index, option in ipairs(options) do
          ids[index], answer.names[sort][option.id] = option.id, option.name
        end
        answer.skills[skill.id][sort] = ids
      end
    end
  end
  return answer
end

---The bar: the main skill, the class's first skill for when that is not ready, and skills that deal no damage.
---@param hero exile.Entity
---@param main exile.Skill
---@param others string[]
local function set_skills(hero, main, others)
  local first = styles.skills(main.style, 1)[1]
  local needs_filler = first
    and first ~= main
    and (main.cooldown > 0 or next(main.costs) or main.purpose ~= "attack")
  for slot = 1, styles.SLOT_COUNT do
    skill_bar.choose(hero, slot, nil)
  end
  choices.teach(hero, main, 2)
  if needs_filler then
    choices.teach(hero, first, 1)
  end
  for index, id in ipairs(others) do
    choices.teach(hero, exile.get.skill(id), 2 + index)
  end
  hero.data.main_skill = main.id
end

---Rolls the same rare items whatever the build, and wears those that suit the main skill best.
---@param hero exile.Entity
---@param style exile.Style
local function wear_rare_gear(hero, style)
  local level = curves.level_of_tier(TIER) - 1
  for _, place in ipairs(item_info.worn_places()) do
    for _ = 1, ROLLS_PER_PLACE do
      local base = rolling.base(level, place.slot, style.id)
      if base then
        autopilot.wear_if_better(hero, rolling.roll(hero:give(base, { level = level }), "rare"))
      end
    end
  end
end

---The ids of the options that gain most, as far as they gain anything.
---@param options { id: string }[]
---@param count integer
---@param gain_of fun(option: any): number?
---@return string[]
local function most_promising(options, count, gain_of)
  local gains, ids = {}, {}
  for _, option in ipairs(options) do
    gains[option.id] = (gain_of(option) or 0) * doubt()
    ids[#ids + 1] = gains[option.id] > 0 and option.id or nil
  end
  table.sort(ids, function(a, b)
    return gains[a] > gains[b] or gains[a] == gains[b] and a < b
  end)
  return { unpack(ids, 1, math.min(count, #ids)) }
end

---@param hero exile.Entity
---@param options exile.ItemType[]
---@return string[]
local function guess_uniques(hero, options)
  local compare = comparing.begin(hero)
  return most_promising(options, LIMITS.uniques, function(unique)
    local item = hero:give(unique.id, { level = curves.level_of_tier(TIER) - 1 })
    local gain = compare(item)
    item:remove()
    return gain and gain.overall
  end)
end

---@param hero exile.Entity
---@param options exile.Passive[]
---@return string[]
local function guess_keystones(hero, options)
  local gain_of = planning.judge(hero, estimate.main_skills(hero))
  return most_promising(options, LIMITS.keystones, function(keystone)
    local points = #passives.path_to(hero, keystone.id)
    return points > 0 and gain_of(keystone) - points * WORTH_OF_A_POINT or nil
  end)
end

---@param hero exile.Entity
---@param ids string[]
---@return string[] worn
local function wear_uniques(hero, ids)
  local is_taken, worn = {}, {}
  for _, id in ipairs(ids) do
    for _, place in ipairs(item_info.worn_places()) do
      if place.slot == exile.get.item(id).slot and not is_taken[place.name] then
        is_taken[place.name], worn[#worn + 1] = true, id
        inventory.put_on(hero, hero:give(id, { level = curves.level_of_tier(TIER) - 1 }), place.name)
        break
      end
    end
  end
  return worn
end

---@param hero exile.Entity
---@param ids string[]
---@return string[] taken
local function take_keystones(hero, ids)
  local taken = {}
  for _, id in ipairs(ids) do
    local path = passives.path_to(hero, id)
    if path[1] and #path <= character.points(hero) then
      passives.take(hero, path)
      taken[#taken + 1] = id
    end
  end
  return taken
end

---@param hero exile.Entity
---@param skill exile.Skill
---@param ids string[]? Nil leaves them to the bot's judgement.
local function link_supports(hero, skill, ids)
  for _, support in ipairs(styles.supports()) do
    skill_bar.give_support(hero, support.id)
  end
  for _, id in ipairs(ids or {}) do
    choices.link_anywhere(hero, skill.id, id)
  end
  skill_bar.apply(hero)
  if not ids then
    planning.link_supports(hero, skill, doubt)
  end
end

---Makes a new hero one of the highest level with that build, and says what it has.
---@param hero exile.Entity
---@param skill_id string
---@param picks table<string, string[]?>
---@return { picks: table<string, string[]>, code: string }
function trials.equip(hero, skill_id, picks)
  local skill = exile.get.skill(skill_id)
  local class = exile.get.style(skill.style)
  local data = hero.data
  data.style, data.level, data.quest_points = class.id, curves.balance().max_level, QUEST_POINTS
  data.keeps_build = true
  inventory.put_on(hero, hero:give(class.weapon), "weapon")
  local others = picks.other_skills or { (helpful_skills(skill)[1] or {}).id }
  set_skills(hero, skill, others)
  sheet.refresh(hero)
  wear_rare_gear(hero, class)

  local options = options_for(skill)
  local applied = { other_skills = others }
  applied.uniques = wear_uniques(hero, picks.uniques or guess_uniques(hero, options.uniques))
  sheet.refresh(hero)
  applied.keystones = take_keystones(hero, picks.keystones or guess_keystones(hero, options.keystones))
  if picks.masteries and picks.masteries[1] then
    choices.set_mastery(hero, exile.get.mastery(picks.masteries[1]))
  end
  sheet.refresh(hero)
  link_supports(hero, skill, picks.supports)
  planning.choose_mastery(hero)
  planning.spend_points(hero)
  for _, item in ipairs(inventory.bag_items(hero)) do
    item:remove()
  end
  sheet.refresh(hero)
  applied.supports, applied.masteries = data.linked[skill.id] or {}, { data.mastery }
  return { picks = applied, code = build_code.write(publishing.choices(hero)) }
end

---@param hero exile.Entity
---@param name "map"|"boss"
function trials.begin(hero, name)
  hero:revive()
  if name == "map" then
    local zone = assert(exile.open_zone(ZONE), "the trial's zone cannot be opened")
    zone.data.level, zone.data.map = curves.level_of_tier(TIER), { tier = TIER, affixes = {} }
    hero:travel(zone)
  else
    scenario_setup.go_to_boss(hero)
    hero.zone.data.skips_entrance = true
  end
  hero.data.trial = name
end

---The share of the running trial that is done.
---@param hero exile.Entity
---@return number
function trials.progress(hero)
  local zone = hero.zone
  if hero.data.trial == "map" then
    return zone.kills / MAP_KILLS
  end
  local boss = zone.data.boss
  return hero.data.has_won_trial and 1 or boss and boss.alive and 1 - boss.life / boss.max_life or 0
end

-- The bot may be through the portal home before anyone asks how far it has come.
exile.on("base:zone_cleared", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    hero.data.has_won_trial = hero.data.trial and true
  end
end)

-- The bot would spend a trial's time on picking things up.
exile.on("dropping", function(event)
  local hero = exile.heroes()[1]
  event.cancel = event.cancel or hero ~= nil and hero.data.trial ~= nil
end)

return trials
