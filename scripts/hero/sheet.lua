-- Sums a hero's levels, passives and gear, and fills the skill slots. Nothing here is kept but the choices.

local choices = require("hero.choices")
local curves = require("lib.curves")
local known = require("lib.known")
local lists = require("lib.lists")
local reading = require("gear.reading")
local requests = require("rules.requests")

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
    or lists.sorted(lists.of("style"), "order")[1]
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

---The hero's own stats with all that it has gained, and without passing effects.
---@param hero exile.Entity
---@return table<string, number>
function sheet.stats(hero)
  return lists.add(gains(hero), hero.definition and hero.definition.stats or {})
end

---@param hero exile.Entity
---@return base.Wearer
function sheet.wearer(hero)
  return { stats = sheet.stats(hero), style = sheet.style(hero).id, level = sheet.level(hero) }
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

---@param hero exile.Entity
function sheet.refresh(hero)
  local style = sheet.style(hero)
  hero:set_bonus("sheet", gains(hero))
  fill_slots(hero, style.id)
  for _, other in ipairs(lists.of("style")) do
    if other.stance ~= style.stance then
      hero:remove_effect(other.stance)
    end
  end
  hero:add_effect(style.stance)
  hero:show("base_sheet", {
    level = sheet.level(hero),
    style = style.id,
    points = sheet.points(hero),
    passives = hero.data.passives or {},
    stats = sheet.stats(hero),
  })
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

requests.on("base_take_passive", function(hero, data)
  local passive = known("passive", data.passive)
  if not (passive and choices.can_take(hero.data.passives or {}, passive)) then
    return "Take one beside it first"
  elseif sheet.points(hero) < 1 then
    return "You have no points left"
  end
  hero.zone:play("blessing", hero.at)
  return sheet.take(hero, passive)
end)

requests.on("base_refund_passive", function(hero, data)
  local passive = known("passive", data.passive)
  if not (passive and choices.can_refund(hero.data.passives or {}, passive)) then
    return "Others hang on that one"
  elseif not hero:take("gold", curves.refund_price(sheet.level(hero))) then
    return "You lack the gold"
  end
  hero.data.passives[passive.id] = nil
  return sheet.refresh(hero)
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    sheet.refresh(hero)
  end
end)

return sheet
