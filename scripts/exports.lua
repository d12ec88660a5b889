-- What mods get from `exile.import("base")`. docs/modders/base-game.md describes each.

local ailments = require("combat.ailments")
local arena = require("rules.arena")
local behavior = require("monsters.behavior")
local character = require("hero.character")
local choices = require("hero.choices")
local curves = require("lib.curves")
local encounters = require("rules.encounters")
local estimate = require("hero.estimate")
local experience = require("hero.experience")
local ground = require("combat.ground")
local hazards = require("rules.hazards")
local instances = require("rules.instances")
local inventory = require("gear.inventory")
local loot = require("rules.loot")
local map_events = require("atlas.map_events")
local map_stats = require("atlas.map_stats")
local minions = require("combat.minions")
local offence = require("combat.offence")
local passives = require("hero.passives")
local patterns = require("combat.patterns")
local profile = require("combat.profile")
local quests = require("rules.quests")
local riders = require("combat.riders")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local site = require("layouts.site")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local support_runes = require("hero.support_runes")
local tables = require("lib.tables")
local tags = require("combat.tags")
local trials = require("hero.trials")
local worn = require("gear.worn")
local zones = require("rules.zones")

---Returns a function that runs a change, and then brings the hero up to date.
---@param change fun(hero: exile.Entity, ...: any): any, any
---@return fun(hero: exile.Entity, ...: any): any, any
local function refreshing(change)
  return function(hero, ...)
    assert(hero.kind == "hero", "give a hero")
    local result, reason = change(hero, ...)
    sheet.refresh(hero)
    return result, reason
  end
end

local exports = {
  behavior = {
    brawler = behavior.brawler,
    skirmisher = behavior.skirmisher,
    flanker = behavior.flanker,
    sniper = behavior.sniper,
    charger = behavior.charger,
    guard = behavior.guard,
    burrower = behavior.burrower,
    rusher = behavior.rusher,
    boss = require("monsters.boss_ai"),
    minion = behavior.minion,
  },
  _builds = {
    choices = trials.choices,
    equip = trials.equip,
    begin = trials.begin,
    progress = trials.progress,
  },
  patterns = {
    line = patterns.line,
    star = patterns.star,
    ring = patterns.ring,
    rain = patterns.rain,
    chain = patterns.chain,
    pulses = patterns.pulses,
    ripples = patterns.ripples,
    rows = patterns.rows,
    chase = patterns.chase,
  },
  site = { survey = site.survey, settle = site.settle },

  level = function(creature)
    local is_hero = creature.kind == "hero"
    return is_hero and character.level(creature) or creature.data.level or zones.level(creature.zone)
  end,
  set_level = require("rules.monster_level").set,
  add_experience = experience.award,
  zone_level = zones.level,
  tier = function(zone)
    return zone.data.map and zone.data.map.tier
  end,
  level_of_tier = curves.level_of_tier,
  rank = encounters.rank,
  make_rare = encounters.make_rare,
  living_enemies = encounters.living,
  quota_kills = encounters.kills,
  spawn_extra = function(zone, monster, at)
    return encounters.leave_uncounted(zone:spawn(monster, at))
  end,
  call_monster = behavior.summon,
  ambush = map_events.ambush,
  hold_zone = function(zone, reason)
    instances.hold(zone, "mod " .. reason)
  end,
  release_zone = function(zone, reason)
    instances.release(zone, "mod " .. reason)
  end,
  quest_state = quests.state,
  add_hazard = hazards.add,
  spill = ground.spill,
  arena_circle = arena.circle,
  paint_arena = arena.paint,

  map_stat = function(zone, stat)
    return map_stats.get(zone, exile.get.stat(stat).id)
  end,
  place_event = map_events.place,
  show_timer = map_events.show_timer,
  atlas_branch = map_events.branch,

  class = function(hero)
    return character.class(hero).id
  end,
  mastery = function(hero)
    local mastery = character.mastery(hero)
    return mastery and mastery.id
  end,
  passive_points = character.points,
  add_passive_points = refreshing(function(hero, count)
    hero.data.quest_points = (hero.data.quest_points or 0) + math.floor(count)
  end),
  has_passive = function(hero, id)
    return (hero.data.passives or {})[exile.get.passive(id).id] == true
  end,
  take_passive = refreshing(function(hero, id)
    id = exile.get.passive(id).id
    if not (hero.data.passives or {})[id] then
      hero.data.quest_points = (hero.data.quest_points or 0) + 1
      passives.take(hero, { id })
    end
  end),
  active_skills = function()
    local ids = {}
    for index, skill in ipairs(styles.active_skills()) do
      ids[index] = skill.id
    end
    return ids
  end,
  teach_skill = refreshing(function(hero, id, slot)
    choices.teach(hero, exile.get.skill(id), slot)
  end),
  give_support = function(hero, id)
    support_runes.give(hero, exile.get.support(id))
  end,
  link_support = refreshing(function(hero, skill, id)
    local skill_id, support = exile.get.skill(skill).id, exile.get.support(id)
    local refusal = skill_bar.refusal(hero, skill_id, support)
      or not choices.link_anywhere(hero, skill_id, support.id) and "That socket is not open yet"
    return not refusal, refusal or nil
  end),
  take_boon = refreshing(function(hero, id)
    local boon = exile.get.boon(id)
    if hero.data.mastery ~= boon.mastery then
      choices.set_mastery(hero, exile.get.mastery(boon.mastery))
    end
    table.insert(hero.data.boons, not tables.contains(hero.data.boons, boon.id) and boon.id or nil)
  end),
  supports = function(hero, skill)
    return { unpack((hero.data.linked or {})[exile.get.skill(skill).id] or {}) }
  end,
  has_tag = function(skill, tag)
    return tags.of(exile.get.skill(skill).id)[tag] == true
  end,
  estimate = function(hero)
    return estimate.of(hero, estimate.main_skills(hero))
  end,

  worn = worn.items,
  wear = inventory.wear,
  roll_rarity = rolling.rarity,
  roll_item_id = function(level, slot, style, is_unique)
    return rolling.base(level, slot, style and exile.get.style(style).id, is_unique)
  end,
  roll_item = rolling.roll,
  drop_hoard = loot.drop_hoard,
  drop_for_each = loot.drop_for_each,

  inflict = ailments.inflict,
  cure = ailments.cure,
  duration_factor = offence.duration,
  summon = minions.summon,
  pull = riders.pull,
  hero_behind = profile.hero_behind,
}

exile.export(exports)

return exports
