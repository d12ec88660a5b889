-- Sums a hero's levels, passives and gear, and fills the skill slots. Nothing here is kept but the choices.

local armour_of = require("combat.armour")
local choices = require("hero.choices")
local curves = require("lib.curves")
local known = require("lib.known")
local lists = require("lib.lists")
local once = require("lib.once")
local reading = require("gear.reading")
local requests = require("rules.requests")
local resisted = require("combat.resisted")

local sheet = {}

---@param hero exile.Entity
---@return integer
function sheet.level(hero)
  return hero.data.level or 1
end

---That of the weapon in hand, or else the one that the hero began with.
---@param hero exile.Entity
---@return exile.Style
function sheet.style(hero)
  local weapon = hero:items("weapon")[1]
  return known("style", weapon and weapon.definition and weapon.definition.style)
    or known("style", hero.data.style)
    or choices.styles()[1]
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
local function gains(hero)
  local totals = lists.add({}, curves.balance().each_level, sheet.level(hero) - 1)
  for id in exile.sorted_pairs(hero.data.passives or {}) do
    lists.add(totals, (known("passive", id) or {}).stats or {})
  end
  for _, place in ipairs(reading.WORN) do
    local item = hero:items(place.name)[1]
    lists.add(totals, item and reading.stats(item.definition, item.level, item.data.roll) or {})
  end
  return totals
end

---@param hero exile.Entity
---@return base.Wearer
function sheet.wearer(hero)
  return { stats = hero:stats(), style = sheet.style(hero).id, level = sheet.level(hero) }
end

---The skills of the hero's style come first, and then those of its definition.
---@param hero exile.Entity
---@param style string
local function fill_slots(hero, style)
  for slot = 1, choices.SLOTS do
    local options, picked = choices.skills(style, slot), (hero.data.picks or {})[style .. slot]
    local skill = options[1]
    for _, option in ipairs(options) do
      skill = option.id == picked and option or skill
    end
    hero:set_skill(slot, skill and skill.level <= sheet.level(hero) and skill.id or nil)
  end
  local innate = hero.definition and hero.definition.skills or {}
  for index = 1, math.min(math.max(#innate, hero.data.innate or 0), 32 - choices.SLOTS) do
    hero:set_skill(choices.SLOTS + index, innate[index])
  end
  hero.data.innate = #innate
end

---The types of damage that the sheet speaks of.
---@type fun(): exile.DamageType[]
local resistible = once(function()
  return lists.of("damage_type", function(damage_type)
    return damage_type.resistance or damage_type.id == "base:physical"
  end)
end)

---Every number comes from where a fight reads it, so the two cannot differ.
---@param hero exile.Entity
local function publish(hero)
  local shares = {}
  for _, damage_type in ipairs(resistible()) do
    shares[damage_type.id] = resisted(hero, damage_type, true)
  end
  hero:show("base_sheet", {
    level = sheet.level(hero),
    style = sheet.style(hero).id,
    points = sheet.points(hero),
    passives = hero.data.passives or {},
    stats = hero:stats(),
    armour = armour_of(hero),
    resisted = shares,
  })
end

---@param hero exile.Entity
function sheet.refresh(hero)
  local style = sheet.style(hero)
  hero:set_bonus("sheet", gains(hero))
  fill_slots(hero, style.id)
  for _, other in ipairs(choices.styles()) do
    if other.stance ~= style.stance and hero:stacks(other.stance) > 0 then
      hero:remove_effect(other.stance)
    end
  end
  if hero:stacks(style.stance) == 0 then
    hero:add_effect(style.stance)
  end
  publish(hero)
  hero:show("summary", { level = sheet.level(hero), style = style.name, tier = hero.data.best_tier })
end

---@param hero exile.Entity
---@param skill exile.Skill
function sheet.pick(hero, skill)
  hero.data.picks = hero.data.picks or {}
  hero.data.picks[skill.style .. skill.slot] = skill.id
  sheet.refresh(hero)
end

---@param hero exile.Entity
---@param passive exile.Passive
function sheet.take(hero, passive)
  hero.data.passives = hero.data.passives or {}
  hero.data.passives[passive.id] = true
  sheet.refresh(hero)
end

requests.on("base_pick_skill", function(hero, data)
  local skill = known("skill", data.skill)
  if not (skill and skill.style and skill.slot and skill.level <= sheet.level(hero)) then
    return "You have not learnt that yet"
  end
  -- Each form has a cooldown of its own, which changing them must not get round.
  for _, other in ipairs(choices.skills(skill.style, skill.slot)) do
    if hero:cooldown(other.id) > 0 then
      return "Wait until the skill is ready"
    end
  end
  return sheet.pick(hero, skill)
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(sheet.refresh, hero)
  end
end)

---@param event { hero: exile.Entity }
local function follow(event)
  publish(event.hero)
end

exile.on("stats_changed", follow)
exile.on("hero_entered", follow)

return sheet
