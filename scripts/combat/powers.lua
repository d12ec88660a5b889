-- Powers are rules that a stat or a support switches on. This module calls their functions at each moment of a fight.

local defs = require("lib.defs")
local modifiers = require("lib.modifiers")
local offence = require("combat.offence")
local profile = require("combat.profile")
local tags = require("combat.tags")

local PULSE_SECONDS = 0.5

---The moments, each with its doc and the type of its event.
local MOMENTS = {
  casting = {
    "The hero begins a skill other than a draught, which can still be changed.",
    "exile.CastingHook",
  },
  on_use = { "A skill of the hero, other than a draught, has struck.", "exile.SkillUsedEvent" },
  on_drink = { "The hero has drunk a draught.", "exile.SkillUsedEvent" },
  hitting = { "The hero or a minion is about to hit, at the end of the stage `scale`.", "exile.DamagingHook" },
  on_hit = {
    'The hero or a minion has hit, with a skill that is not tagged "secondary".',
    "exile.DamagedEvent",
  },
  on_kill = { "The hero or a minion has killed an enemy.", "exile.MonsterKilledEvent" },
  on_summon = { "The hero has a new minion.", "{ minion: exile.Entity }" },
  on_minion_lost = { "A minion has died, or its time was up.", "exile.MonsterKilledEvent" },
  being_hurt = { "The hero is about to be hurt, in the stage `absorb`.", "exile.DamagingHook" },
  on_block = { "The hero has blocked a hit.", "exile.DamagingHook" },
  on_hurt = { "A skill has hurt the hero.", "exile.DamagedEvent" },
  dying = { "Its bearer, hero or monster, has lost its last life.", "exile.DyingHook" },
  on_pulse = { "Twice a second.", "exile.TickEvent" },
}

---The moments that belong to no skill, and so to no support.
local WITHOUT_SKILL =
  { on_drink = true, being_hurt = true, on_block = true, on_hurt = true, dying = true, on_pulse = true }

local powers = { PULSE_SECONDS = PULSE_SECONDS }

---The field `power`, for a kind that can have one.
---@param doc string
---@param is_of_skill boolean?
---@return exile.FieldSpec
function powers.field(doc, is_of_skill)
  local fields = {}
  for name, moment in pairs(MOMENTS) do
    local signature = ("fun(hero: exile.Entity, event: %s, amount: number)"):format(moment[2])
    if not (is_of_skill and WITHOUT_SKILL[name]) then
      fields[name] = { doc = moment[1], holds = "function", signature = signature, optional = true }
    end
  end
  return { doc = doc, holds = "record", fields = fields, optional = true }
end

exile.declare.field(
  "stat",
  "power",
  powers.field("The rule of a hero who has more than 0 of it. Each function also gets that `amount`.")
)

---@class base.PowerFields: exile.StatPowerFields
---@field about string
---@field icon? string
---@field damage? number # The percent more damage that it amounts to in an average fight.
---@field toughness? number # The same for toughness.

---The functions for moments among some fields.
---@param fields exile.StatPowerFields
---@return exile.StatPowerFields
function powers.moments_of(fields)
  local power = {}
  for moment in pairs(MOMENTS) do
    power[moment] = fields[moment]
  end
  return power
end

---Defines the stat that switches a power on.
---@param id string
---@param fields base.PowerFields
---@return string stat
function powers.define(id, fields)
  return exile.define.stat(id, {
    name = fields.about,
    about = fields.about,
    icon = fields.icon,
    means = modifiers.worth(fields.damage, fields.toughness),
    power = powers.moments_of(fields),
  })
end

---@type exile.StatPowerFields[]
local common = {}

---@param power exile.StatPowerFields
function powers.for_all_heroes(power)
  common[#common + 1] = power
end

---Runs a hero's powers for one moment, and those of the supports of the attack's skill. Others have none.
---@param moment string
---@param hero exile.Entity
---@param event table
---@param attack base.Attack?
function powers.run(moment, hero, event, attack)
  if not (hero.alive and hero.kind == "hero") then
    return
  end
  local data = hero.data
  for _, power in ipairs(common) do
    if power[moment] then
      power[moment](hero, event, 1)
    end
  end
  for _, id in ipairs(attack and data.linked and data.linked[attack.skill] or {}) do
    local support = defs.find("support", id)
    if support and support.power and support.power[moment] then
      support.power[moment](hero, event, 1)
    end
  end
  for _, id in ipairs(data.powers or {}) do
    local stat = defs.find("stat", id)
    local run = stat and stat.power and stat.power[moment]
    local amount = run and hero:stat(id, attack and attack.query) or 0
    if amount > 0 then
      run(hero, event, amount)
    end
  end
end

---@param moment string
---@param source exile.Entity?
---@param event table
local function run_for_attacker(moment, source, event)
  local hero = profile.hero_behind(source)
  if hero and hero.zone == exile.world then
    local target = event.target or event.monster
    local attack = offence.attack({
      source = source --[[@as exile.Entity]],
      skill = event.skill,
      cast = event.cast,
      target = target,
      damage_type = event.damage_type,
    })
    powers.run(moment, hero, event, attack)
  end
end

---Tells a minion's master of it, with the supports of the skill that summoned it.
---@param moment "on_summon"|"on_minion_lost"
---@param minion exile.Entity
---@param event table
function powers.run_for_minion(moment, minion, event)
  local hero = profile.hero_behind(minion)
  if hero and hero.zone == minion.zone then
    powers.run(moment, hero, event, offence.attack({ source = minion }))
  end
end

---@param skill string
---@return boolean
local function is_draught(skill)
  local definition = defs.find("skill", skill)
  return definition ~= nil and (definition.purpose == "heal" or definition.purpose == "restore")
end

exile.on("casting", function(event)
  if event.user.kind == "hero" and not is_draught(event.skill) and event.skill ~= "base:recall" then
    run_for_attacker("casting", event.user, event)
  end
end)

exile.on("skill_used", function(event)
  if event.user.kind == "hero" and event.skill ~= "base:recall" then
    run_for_attacker(is_draught(event.skill) and "on_drink" or "on_use", event.user, event)
  end
end)

exile.on("damaged", function(event)
  if not (event.skill and event.source and event.source.alive) then
    return
  elseif not tags.of(event.skill).secondary then
    run_for_attacker("on_hit", event.source, event)
  end
  powers.run("on_hurt", event.target, event)
end)

exile.on("dying", function(event)
  local creature = event.entity
  for _, id in ipairs(creature:given_stats()) do
    local power = exile.get.stat(id).power
    local amount = power and power.dying and not event.cancel and creature:stat(id) or 0
    if power and amount > 0 then
      power.dying(creature, event, amount)
    end
  end
end)

exile.on("monster_killed", function(event)
  if event.monster.friendly then
    powers.run_for_minion("on_minion_lost", event.monster, event)
  else
    run_for_attacker("on_kill", event.killer, event)
  end
end)

exile.every(PULSE_SECONDS, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    powers.run("on_pulse", hero, event)
  end
end)

return powers
