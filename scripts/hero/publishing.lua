-- Shows a hero's choices and numbers to the interface. Every number comes from where combat reads it, so the two
-- cannot differ.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local lazy = require("lib.lazy")
local mitigation = require("combat.mitigation")
local offence = require("combat.offence")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")

---The shown value `base_sheet`.
---@class base.Sheet
---@field level integer
---@field class string
---@field style string # That of the weapon in hand.
---@field points integer # The passive points that are left.
---@field passives table<string, boolean>
---@field bar (string|false)[]
---@field taught table<string, boolean> # The skills that the hero knows whatever their level.
---@field supports table<string, integer> # How many copies of each the hero has.
---@field links table<string, table<string, string>> # The support in each socket, by skill.
---@field linked table<string, string[]> # Those of them that work.
---@field mastery? string
---@field boons string[]
---@field boon_points integer # How many more boons can be chosen.

---@class base.SkillNumbers
---@field hit? number # The damage of one hit, before critical hits.
---@field seconds number # One use.
---@field cooldown number
---@field costs table<string, number>
---@field projectiles? integer
---@field radius? number
---@field critical_chance number

---The shown value `base_numbers`.
---@class base.Numbers
---@field totals table<string, number> # The stats that the sheet lists, with base values added and related ones combined.
---@field skills table<string, base.SkillNumbers> # For each skill in a slot.
---@field cap number # The most that is taken off a hit, as a share.
---@field uncapped table<string, number> # Each resistance before that, by damage type.
---@field resisted table<string, number> # The share that is taken off a hit in the hero's zone, by damage type.

-- These are part of other lines.
local FOLDED_STATS = { "base:armour_percent", "base:resistances", "base:life", "base:life_percent" }

local publishing = {}

---The damage types that the sheet shows a mitigation for.
---@type fun(): exile.DamageType[]
local shown_damage_types = lazy(function()
  return defs.list("damage_type", function(damage_type)
    return damage_type.resistance or damage_type.id == "base:physical"
  end)
end)

---@param hero exile.Entity
---@return table<string, number>
local function totals_of(hero)
  local totals = hero:stats()
  local attack = { owner = hero, is_hero = true, is_minion = false }
  totals["base:weapon_damage"] = offence.weapon_damage(attack)
  totals["base:critical_damage"] = offence.critical_damage(attack)
  totals["base:block_chance"] = totals["base:block_chance"] and mitigation.block_chance(hero)
  for _, id in ipairs(FOLDED_STATS) do
    totals[id] = nil
  end
  for _, damage_type in ipairs(shown_damage_types()) do
    totals[damage_type.resistance or ""] = nil
  end
  return totals
end

---@param hero exile.Entity
---@param skill exile.Skill
---@return base.SkillNumbers
local function numbers_of(hero, skill)
  local attack = offence.plan(hero, skill, false)
  local query = attack.query
  local multiplier = offence.typed_multiplier(attack, skill.damage_type or defs.game().damage_type)
  return {
    hit = skill.damage > 0 and skill.damage * hero:attribute("damage", query) * multiplier or nil,
    seconds = (skill.wind_up + skill.recover) / math.max(hero:attribute("action_speed", query), 0.01),
    cooldown = skill.cooldown / math.max(hero:attribute("recovery", query), 0.01),
    costs = hero:costs(skill.id),
    projectiles = skill.projectile
      and skill.projectile.count + math.floor(hero:attribute("projectiles", query)),
    radius = skill.area and skill.area.radius * hero:attribute("area", query),
    critical_chance = math.min(offence.read(attack, "base:critical_chance"), 100),
  }
end

---@param hero exile.Entity
function publishing.show_numbers(hero)
  local resisted, uncapped, skills = {}, {}, {}
  for _, damage_type in ipairs(shown_damage_types()) do
    resisted[damage_type.id] = mitigation.share(hero, damage_type, true)
    uncapped[damage_type.id] = damage_type.resistance
      and mitigation.resistance(hero, damage_type.resistance) / 100
  end
  for _, id in ipairs(hero:skills()) do
    local skill = defs.find("skill", id)
    skills[id] = skill and skill.style and numbers_of(hero, skill)
  end
  hero.data.numbers_are_stale = nil
  hero:show("base_numbers", {
    totals = totals_of(hero),
    skills = skills,
    resisted = resisted,
    uncapped = uncapped,
    cap = curves.balance().max_resisted / 100,
  })
end

---@param hero exile.Entity
---@return base.Sheet
function publishing.choices(hero)
  local data, level, mastery = hero.data, character.level(hero), character.mastery(hero)
  local boons = mastery and data.boons or {}
  return {
    level = level,
    class = character.class(hero).id,
    style = character.style(hero).id,
    points = character.points(hero),
    passives = data.passives or {},
    bar = skill_bar.skills(hero),
    taught = data.taught or {},
    supports = data.supports or {},
    links = data.links or {},
    linked = data.linked or {},
    mastery = mastery and mastery.id,
    boons = boons,
    boon_points = mastery
        and math.max(math.min(styles.boon_count(level), #styles.boons(mastery.id)) - #boons, 0)
      or 0,
  }
end

-- In a fight the stats change on most ticks, so the numbers are shown anew only a few times a second.
exile.on("stats_changed", function(event)
  event.hero.data.numbers_are_stale = true
end)

exile.every(0.25, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    -- Conditions, such as how full a pool is, change with no event.
    if hero.data.numbers_are_stale or event.ticks % 60 == 0 then
      exile.try(publishing.show_numbers, hero)
    end
  end
end)

exile.on("hero_entered", function(event)
  publishing.show_numbers(event.hero)
end)

return publishing
