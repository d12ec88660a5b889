-- The five skills that a hero has chosen, and the supports in their sockets. Each style of weapon has its own five.

local character = require("hero.character")
local defs = require("lib.defs")
local modifiers = require("lib.modifiers")
local styles = require("hero.styles")
local tables = require("lib.tables")
local tags = require("combat.tags")

-- The engine's limit.
local MAX_SKILL_SLOTS = 32

local skill_bar = {}

---The skill in each slot, or false. A slot that the player has never set holds the style's first skill for it.
---@param hero exile.Entity
---@return (string|false)[]
function skill_bar.skills(hero)
  local style = character.style(hero).id
  local chosen = (hero.data.bars or {})[style] or {}
  local is_chosen = {}
  for _, id in pairs(chosen) do
    is_chosen[id] = true
  end
  local bar = {}
  for slot = 1, styles.SLOT_COUNT do
    local skill = defs.find("skill", chosen[slot])
    if not skill and chosen[slot] ~= false then
      skill = styles.skills(style, slot)[1]
      skill = skill and not is_chosen[skill.id] and skill or nil
    end
    local is_usable = skill
      and skill.style
      and character.knows(hero, skill)
      and styles.can_wield(skill, style)
    bar[slot] = is_usable and skill.id or false
  end
  return bar
end

---Puts a skill in a slot, or with nil empties it. If the skill is in another slot, the two change places.
---@param hero exile.Entity
---@param slot integer
---@param skill string?
function skill_bar.choose(hero, slot, skill)
  local style, bar = character.style(hero).id, skill_bar.skills(hero)
  hero.data.bars = hero.data.bars or {}
  local chosen = hero.data.bars[style] or {}
  hero.data.bars[style] = chosen
  for other = 1, styles.SLOT_COUNT do
    if skill and (bar[other] == skill or chosen[other] == skill) then
      chosen[other] = bar[slot]
    end
  end
  chosen[slot] = skill or false
end

---@param hero exile.Entity
---@param support string
---@param count integer?
function skill_bar.give_support(hero, support, count)
  hero.data.supports = hero.data.supports or {}
  hero.data.supports[support] = (hero.data.supports[support] or 0) + (count or 1)
end

---Puts a support in a skill's socket, or with nil empties it. The hero's last copy is taken out of another skill for that.
---@param hero exile.Entity
---@param skill string
---@param socket string
---@param support string?
function skill_bar.link(hero, skill, socket, support)
  local links = hero.data.links or {}
  hero.data.links = links
  links[skill] = links[skill] or {}
  local copies_left = (hero.data.supports or {})[support or ""] or 0
  local bar = skill_bar.skills(hero)
  table.insert(bar, 1, skill)
  for _, other in ipairs(support and bar or {}) do
    for place, linked in exile.sorted_pairs(other and links[other] or {}) do
      if linked == support then
        copies_left = copies_left - (other == skill and 0 or 1)
        links[other][place] = other ~= skill and copies_left > 0 and linked or nil
      end
    end
  end
  links[skill][socket] = support
end

---Why a support cannot sit in a skill, if it cannot.
---@param hero exile.Entity
---@param skill string
---@param support exile.Support
---@return string?
function skill_bar.refusal(hero, skill, support)
  if ((hero.data.supports or {})[support.id] or 0) < 1 then
    return "You have not found that support"
  elseif support.level > character.level(hero) then
    return "Your level is too low for that support"
  elseif not tags.fits(support, skill) then
    return "That support does not fit this skill"
  end
  return nil
end

---The supports that work in each skill of the bar. Each copy serves one skill, the earliest slot first.
---@param hero exile.Entity
---@param bar (string|false)[]
---@return table<string, string[]>
local function working_supports(hero, bar)
  local used, linked = {}, {}
  for _, skill in ipairs(bar) do
    local links = skill and (hero.data.links or {})[skill] or {}
    for _, socket in ipairs(next(links) and styles.sockets() or {}) do
      local support = socket.level <= character.level(hero) and defs.find("support", links[socket.id])
      local works = support
        and not skill_bar.refusal(hero, skill --[[@as string]], support)
        and (used[support.id] or 0) < hero.data.supports[support.id]
        and not tables.contains(linked[skill] or {}, support.id)
      if skill and support and works then
        used[support.id] = (used[support.id] or 0) + 1
        linked[skill] = linked[skill] or {}
        table.insert(linked[skill], support.id)
      end
    end
  end
  return linked
end

---Fills the hero's slots, the chosen skills first and then its definition's, and gives the supports' modifiers.
---@param hero exile.Entity
function skill_bar.apply(hero)
  local bar = skill_bar.skills(hero)
  hero.data.linked = working_supports(hero, bar)
  local list = {}
  for slot, skill in ipairs(bar) do
    hero:set_skill(slot, skill or nil)
    for _, id in ipairs(hero.data.linked[skill] or {}) do
      modifiers.append(list, exile.get.support(id), nil, skill or nil)
    end
  end
  hero:set_modifiers("supports", list)
  local innate = hero.definition and hero.definition.skills or {}
  -- The earlier count is included, so that slots are cleared when a reload shortens the list.
  local count = math.min(math.max(#innate, hero.data.innate or 0), MAX_SKILL_SLOTS - styles.SLOT_COUNT)
  for index = 1, count do
    hero:set_skill(styles.SLOT_COUNT + index, innate[index])
  end
  hero.data.innate = #innate
end

return skill_bar
