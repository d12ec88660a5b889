-- The character sheet: sums a hero's levels, passives and gear, and fills the skill slots. Only the player's choices
-- are stored; the rest is derived.

local curves = require("lib.curves")
local defs = require("lib.defs")
local item_info = require("gear.item_info")
local lazy = require("lib.lazy")
local looks = require("hero.looks")
local mitigation = require("combat.mitigation")
local offence = require("combat.offence")
local requests = require("rules.requests")
local styles = require("hero.styles")
local tables = require("lib.tables")

---The sheet as the interface gets it, in the shown value `base_sheet`.
---@class base.Sheet
---@field level integer
---@field style string
---@field points integer # The passive points that are left.
---@field passives table<string, boolean>
---@field stats table<string, number> # As the rules read them, with all effects and every mod's bonuses.
---@field totals table<string, number> # The stats that the sheet lists, with base values added and related ones combined.
---@field hits table<string, number> # The damage of one hit of each skill in a slot, before critical hits.
---@field cap number # The most that is taken off a hit, as a share.
---@field uncapped table<string, number> # Each resistance before that, by damage type.
---@field resisted table<string, number> # The share that is taken off a hit in the hero's zone, by damage type.

-- The engine's limit.
local MAX_SKILL_SLOTS = 32

local sheet = {}

---@param hero exile.Entity
---@return integer
function sheet.level(hero)
  return hero.data.level or 1
end

---The style of the weapon in hand, or else the one that the hero began with.
---@param hero exile.Entity
---@return exile.Style
function sheet.style(hero)
  local weapon = hero:items("weapon")[1]
  return defs.find("style", weapon and weapon.definition and weapon.definition.style)
    or defs.find("style", hero.data.style)
    or styles.all()[1]
end

---@param hero exile.Entity
---@return integer
function sheet.points(hero)
  local points = sheet.level(hero) - 1 + (hero.data.quest_points or 0)
  for _ in pairs(hero.data.passives or {}) do
    points = points - 1
  end
  return points
end

---@param hero exile.Entity
---@return table<string, number>
local function total_bonuses(hero)
  local totals = tables.add_numbers({}, curves.balance().each_level, sheet.level(hero) - 1)
  for id in exile.sorted_pairs(hero.data.passives or {}) do
    local passive = defs.find("passive", id)
    if passive then
      tables.add_numbers(totals, passive.stats)
    end
  end
  for _, place in ipairs(item_info.WORN_PLACES) do
    local item = hero:items(place.name)[1]
    if item then
      tables.add_numbers(totals, item_info.stats(item.definition, item.level, item.data.roll))
    end
  end
  return totals
end

---@param hero exile.Entity
---@return base.Build
function sheet.build(hero)
  return { stats = hero:stats(), style = sheet.style(hero).id, level = sheet.level(hero) }
end

---The skills of the hero's style come first, and then those of its definition.
---@param hero exile.Entity
---@param style string
local function fill_slots(hero, style)
  for slot = 1, styles.SLOT_COUNT do
    local options = styles.skills(style, slot)
    local picked = (hero.data.picks or {})[style .. slot]
    local skill = options[1]
    for _, option in ipairs(options) do
      if option.id == picked then
        skill = option
      end
    end
    local is_unlocked = skill and skill.level <= sheet.level(hero)
    hero:set_skill(slot, is_unlocked and skill.id or nil)
  end
  local innate = hero.definition and hero.definition.skills or {}
  -- The earlier count is included, so that slots are cleared when a reload shortens the list.
  local count = math.min(math.max(#innate, hero.data.innate or 0), MAX_SKILL_SLOTS - styles.SLOT_COUNT)
  for index = 1, count do
    hero:set_skill(styles.SLOT_COUNT + index, innate[index])
  end
  hero.data.innate = #innate
end

---The damage types that the sheet shows a mitigation for.
---@type fun(): exile.DamageType[]
local shown_damage_types = lazy(function()
  return defs.list("damage_type", function(damage_type)
    return damage_type.resistance or damage_type.id == "base:physical"
  end)
end)

---@param hero exile.Entity
---@param stats table<string, number>
---@return table<string, number>
local function totals_of(hero, stats)
  local totals = tables.add_numbers({}, stats)
  totals["base:weapon_damage"] = offence.weapon_damage(hero)
  totals["base:critical_damage"] = offence.critical_damage(hero)
  totals["base:armour"] = mitigation.armour(hero)
  -- These are part of other lines.
  for _, id in ipairs({ "base:armour_percent", "base:resistances", "base:life", "base:life_percent" }) do
    totals[id] = nil
  end
  for _, damage_type in ipairs(shown_damage_types()) do
    totals[damage_type.resistance or ""] = nil
  end
  return totals
end

---@param hero exile.Entity
---@return table<string, number>
local function hits_of(hero)
  local hits = {}
  for _, id in ipairs(hero:skills()) do
    local skill = defs.find("skill", id)
    if skill and skill.damage > 0 then
      local damage_type = defs.find("damage_type", skill.damage_type or defs.game().damage_type)
      hits[id] = skill.damage * hero.power * offence.multiplier(hero, skill, damage_type)
    end
  end
  return hits
end

---Shows the sheet to the interface. Every number comes from where combat reads it, so the two cannot differ.
---@param hero exile.Entity
local function publish(hero)
  local stats, shares, uncapped = hero:stats(), {}, {}
  for _, damage_type in ipairs(shown_damage_types()) do
    shares[damage_type.id] = mitigation.share(hero, damage_type, true)
    uncapped[damage_type.id] = damage_type.resistance
      and mitigation.resistance(hero, damage_type.resistance) / 100
  end
  hero:show("base_sheet", {
    level = sheet.level(hero),
    style = sheet.style(hero).id,
    points = sheet.points(hero),
    passives = hero.data.passives or {},
    stats = stats,
    totals = totals_of(hero, stats),
    hits = hits_of(hero),
    resisted = shares,
    uncapped = uncapped,
    cap = curves.balance().max_resisted / 100,
  })
end

---@param hero exile.Entity
function sheet.refresh(hero)
  local style = sheet.style(hero)
  hero:set_bonus("sheet", total_bonuses(hero))
  fill_slots(hero, style.id)
  for _, other in ipairs(styles.all()) do
    if other.stance ~= style.stance and hero:stacks(other.stance) > 0 then
      hero:remove_effect(other.stance)
    end
  end
  if hero:stacks(style.stance) == 0 then
    hero:add_effect(style.stance)
  end
  looks.refresh(hero, style)
  publish(hero)
  hero:show("summary", { level = sheet.level(hero), style = style.name, tier = hero.data.best_tier })
end

---@param hero exile.Entity
---@param skill exile.Skill
function sheet.pick_skill(hero, skill)
  hero.data.picks = hero.data.picks or {}
  hero.data.picks[skill.style .. skill.slot] = skill.id
  sheet.refresh(hero)
end

---@param hero exile.Entity
---@param passive exile.Passive
function sheet.take_passive(hero, passive)
  hero.data.passives = hero.data.passives or {}
  hero.data.passives[passive.id] = true
  sheet.refresh(hero)
end

requests.on("base_pick_skill", function(hero, data)
  local skill = defs.find("skill", data.skill)
  if not (skill and skill.style and skill.slot and skill.level <= sheet.level(hero)) then
    return "You have not learnt that yet"
  end
  -- Each form of a skill has its own cooldown, and switching forms must not get round it.
  for _, other in ipairs(styles.skills(skill.style, skill.slot)) do
    if hero:cooldown(other.id) > 0 then
      return "Wait until the skill is ready"
    end
  end
  sheet.pick_skill(hero, skill)
  return nil
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(sheet.refresh, hero)
  end
end)

---@param event { hero: exile.Entity }
local function republish(event)
  publish(event.hero)
end

exile.on("stats_changed", republish)
exile.on("hero_entered", republish)

return sheet
