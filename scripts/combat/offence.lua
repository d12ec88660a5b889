-- How hard a creature hits. Fights, the hero's sheet and estimates all read these.

local curves = require("lib.curves")
local defs = require("lib.defs")
local lazy = require("lib.lazy")
local profile = require("combat.profile")
local tags = require("combat.tags")

-- A hero's skill deals exactly its `damage` with a weapon of this much damage.
local REFERENCE_WEAPON_DAMAGE = 10

---Whose stats a hit is made with, and what they are read for.
---@class base.Attack
---@field owner exile.Entity # The attacker, or the hero whose minion it is.
---@field is_hero boolean # Whether the owner is a hero.
---@field is_minion boolean
---@field skill? string # The skill that began the cast, or that summoned the minion.
---@field style? string
---@field query? exile.Query
---@field given? table<string, boolean>

local offence = {}

---@param attack base.Attack
---@param damage_type string?
---@return string[]
local function tags_for(attack, damage_type)
  local list = { damage_type }
  list[2] = damage_type and damage_type:match("^base:(.*)")
  list[#list + 1] = attack.style
  list[#list + 1] = attack.is_minion and "minion" or nil
  return list
end

---The attack that an event with a `source`, `skill`, `cast` and `target` is part of.
---@param event { source: exile.Entity, skill: string?, cast: exile.Entity?, target: exile.Entity?, damage_type: string? }
---@return base.Attack
function offence.attack(event)
  local source = event.source
  local hero = profile.hero_behind(source)
  if not hero then
    return { owner = source, is_hero = false, is_minion = false }
  end
  local is_minion = hero ~= source
  local cast, helper = event.cast, event.skill
  if is_minion then
    cast = source.cast
    cast, helper = cast and tags.of(cast.skill).minion and cast or nil, nil
  end
  local skill = cast and cast.skill or helper
  local definition = defs.find("skill", skill)
  ---@type base.Attack
  local attack = {
    owner = hero,
    is_hero = true,
    is_minion = is_minion,
    skill = skill,
    style = not is_minion and definition and definition.style or nil,
    given = profile.given(hero),
  }
  attack.query = {
    cast = cast,
    skill = defs.find("skill", helper) and helper or nil,
    target = event.target,
    tags = tags_for(attack, event.damage_type),
  }
  return attack
end

---The attack that a hero would make with a skill, outside any fight.
---@param hero exile.Entity
---@param skill exile.Skill
---@param on_average boolean
---@return base.Attack
function offence.plan(hero, skill, on_average)
  local is_minion = tags.of(skill.id).minion == true and not tags.of(skill.id).hit
  ---@type base.Attack
  local attack = {
    owner = hero,
    is_hero = true,
    is_minion = is_minion,
    skill = skill.id,
    style = not is_minion and skill.style or nil,
  }
  local damage_type = skill.damage_type or defs.game().damage_type
  attack.query = { skill = skill.id, on_average = on_average, tags = tags_for(attack, damage_type) }
  return attack
end

---@param attack base.Attack
---@param stat string A full id.
---@return number
function offence.read(attack, stat)
  if attack.given and not attack.given[stat] then
    return 0
  end
  return attack.owner:stat(stat, attack.query)
end

---Lets what is read from now on be for another type of damage.
---@param attack base.Attack
---@param damage_type string
function offence.set_type(attack, damage_type)
  if attack.query then
    attack.query.tags = tags_for(attack, damage_type)
  end
end

---@param attack base.Attack
---@return number
function offence.weapon_damage(attack)
  return math.max(offence.read(attack, "base:weapon_damage"), curves.UNARMED_DAMAGE)
end

---The percent that a critical hit adds.
---@param attack base.Attack
---@return number
function offence.critical_damage(attack)
  return curves.CRITICAL_DAMAGE + offence.read(attack, "base:critical_damage")
end

---The percent that the `boost` of a style or a damage type adds. One that is a shorthand is part of `damage` already.
---@param attack base.Attack
---@param definition { boost: string? }?
---@return number
local function boost_of(attack, definition)
  local stat = definition and defs.find("stat", definition.boost)
  return stat and not stat.means[1] and offence.read(attack, stat.id) or 0
end

---What a skill's `damage` is multiplied by, beside the attacker's `power`.
---@param attack base.Attack
---@param damage_type exile.DamageType?
---@return number
function offence.multiplier(attack, damage_type)
  if not attack.is_hero then
    return 1
  end
  local percent = offence.read(attack, "base:damage")
    + boost_of(attack, defs.find("style", attack.style))
    + boost_of(attack, damage_type)
  return offence.weapon_damage(attack) / REFERENCE_WEAPON_DAMAGE * math.max(1 + percent / 100, 0)
end

---The types that a stat converts to.
---@type fun(): exile.DamageType[]
offence.convertible_types = lazy(function()
  return defs.list("damage_type", function(damage_type)
    return damage_type.conversion
  end)
end)

---Like `multiplier`, with the shares that the attacker converts to other types.
---@param attack base.Attack
---@param own_type string
---@return number
function offence.typed_multiplier(attack, own_type)
  local sum, taken = 0, 0
  for _, damage_type in ipairs(offence.convertible_types()) do
    local share = math.min(offence.read(attack, damage_type.conversion) / 100, 1)
    if share > 0 then
      offence.set_type(attack, damage_type.id)
      sum, taken = sum + share * offence.multiplier(attack, damage_type), taken + share
      offence.set_type(attack, own_type)
    end
  end
  return sum / math.max(taken, 1)
    + math.max(1 - taken, 0) * offence.multiplier(attack, defs.find("damage_type", own_type))
end

---What the running cast's lasting parts, such as buffs and burning ground, are multiplied by.
---@param user exile.Entity
---@return number
function offence.duration(user)
  return math.max(1 + user:stat("base:duration", { cast = exile.cast }) / 100, 0.1)
end

return offence
