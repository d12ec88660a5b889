-- The requests that choose skills, supports, a mastery and its boons.

local character = require("hero.character")
local curves = require("lib.curves")
local defs = require("lib.defs")
local former_forms = require("hero.former_forms")
local requests = require("rules.requests")
local sheet = require("hero.sheet")
local skill_bar = require("hero.skill_bar")
local styles = require("hero.styles")
local tables = require("lib.tables")

exile.declare.event("mastery_chosen", {
  doc = "A hero has chosen a mastery.",
  fields = {
    hero = { doc = "The hero.", holds = "entity" },
    mastery = { doc = "Which.", holds = "id", of = "mastery" },
  },
})

local choices = {}

---Puts a support in a skill's first empty socket that is open, unless it is in one already.
---@param hero exile.Entity
---@param skill string
---@param support string
---@return boolean is_linked
function choices.link_anywhere(hero, skill, support)
  local links = (hero.data.links or {})[skill] or {}
  local empty = nil
  for _, socket in ipairs(styles.sockets()) do
    if links[socket.id] == support then
      return true
    elseif not links[socket.id] and socket.level <= character.level(hero) then
      empty = empty or socket.id
    end
  end
  if empty then
    skill_bar.link(hero, skill, empty, support)
  end
  return empty ~= nil
end

---Teaches a skill whatever its level, and puts it in a slot: the given one, its own, or else the first that is empty.
---A former form gives its skill and its support.
---@param hero exile.Entity
---@param skill exile.Skill
---@param slot integer?
function choices.teach(hero, skill, slot)
  local form = former_forms[skill.id]
  local id = form and form.skill or skill.id
  local bar = skill_bar.skills(hero)
  local empty = nil
  for index = styles.SLOT_COUNT, 1, -1 do
    empty = not bar[index] and index or empty
  end
  if not character.knows(hero, exile.get.skill(id)) then
    hero.data.taught = hero.data.taught or {}
    hero.data.taught[id] = true
  end
  skill_bar.choose(hero, slot or skill.slot or empty or styles.SLOT_COUNT, id)
  if form and defs.find("support", form.support) then
    skill_bar.give_support(hero, form.support)
    choices.link_anywhere(hero, id, form.support)
  end
end

---@param hero exile.Entity
---@param mastery exile.Mastery
function choices.set_mastery(hero, mastery)
  hero.data.mastery, hero.data.boons = mastery.id, {}
  exile.emit("mastery_chosen", { hero = hero, mastery = mastery.id })
end

---Takes the price of changing that many passives.
---@param hero exile.Entity
---@param points integer
---@return boolean has_paid
local function pay(hero, points)
  return hero:take("gold", points * curves.refund_price(character.level(hero)))
end

-- `data.skill` goes in `data.slot`. Without a skill the slot is emptied, and without a slot the skill takes its own.
requests.on("base_pick_skill", function(hero, data)
  local skill = defs.find("skill", data.skill)
  local slot = data.slot or skill and skill.slot
  local bar = skill_bar.skills(hero)
  if type(slot) ~= "number" or bar[slot] == nil then
    return "There is no such slot"
  elseif data.skill and not (styles.is_active(skill) and character.knows(hero, skill)) then
    return "You have not learnt that yet"
  elseif skill and not styles.can_wield(skill, character.style(hero).id) then
    return "That skill needs another weapon"
  elseif bar[slot] and hero:cooldown(bar[slot]) > 0 then
    -- Each skill has its own cooldown, and changing skills must not get round it.
    return "Wait until the skill is ready"
  end
  skill_bar.choose(hero, slot, skill and skill.id)
  sheet.refresh(hero)
  return nil
end)

-- `data.support` goes in the `data.socket` of `data.skill`. Without a support the socket is emptied.
requests.on("base_link", function(hero, data)
  local skill, socket = defs.find("skill", data.skill), defs.find("socket", data.socket)
  local support = defs.find("support", data.support)
  if not (styles.is_active(skill) and socket and socket.level <= character.level(hero)) then
    return "That socket is not open yet"
  end
  local refusal = support and skill_bar.refusal(hero, skill.id, support)
  if refusal then
    return refusal
  end
  skill_bar.link(hero, skill.id, socket.id, support and support.id)
  sheet.refresh(hero)
  hero.zone:play("equipped", hero.at)
  return nil
end)

requests.on("base_choose_mastery", function(hero, data)
  local mastery, old = defs.find("mastery", data.mastery), character.mastery(hero)
  if not (mastery and mastery.style == character.class(hero).id) or mastery == old then
    return nil
  elseif character.level(hero) < curves.balance().mastery_level then
    return "Your level is too low for a mastery"
  elseif old and not pay(hero, curves.MASTERY_PRICE_IN_POINTS) then
    return "You need more gold"
  end
  choices.set_mastery(hero, mastery)
  sheet.refresh(hero)
  hero.zone:play("level_up", hero.at)
  return nil
end)

requests.on("base_take_boon", function(hero, data)
  local boon, mastery = defs.find("boon", data.boon), character.mastery(hero)
  local boons = hero.data.boons or {}
  if not (boon and mastery and boon.mastery == mastery.id) or tables.contains(boons, boon.id) then
    return nil
  elseif #boons >= styles.boon_count(character.level(hero)) then
    return "You cannot choose another boon yet"
  end
  boons[#boons + 1] = boon.id
  hero.data.boons = boons
  sheet.refresh(hero)
  hero.zone:play("blessing", hero.at)
  return nil
end)

-- A boon whose mod is missing is given back for nothing.
requests.on("base_refund_boon", function(hero, data)
  for index, id in ipairs(hero.data.boons or {}) do
    if id == data.boon then
      if defs.find("boon", id) and not pay(hero, curves.BOON_PRICE_IN_POINTS) then
        return "You need more gold"
      end
      table.remove(hero.data.boons, index)
      sheet.refresh(hero)
      return nil
    end
  end
  return nil
end)

return choices
