-- The stages of a hit's damage, and what follows from dealing it. docs/modders/combat.md has the formula.

local defs = require("lib.defs")
local mitigation = require("combat.mitigation")
local offence = require("combat.offence")
local powers = require("combat.powers")
local profile = require("combat.profile")
local tags = require("combat.tags")

local STAGES = {
  { "convert", "The hit's type is settled. Set `damage_type`, or shares in `converted`." },
  { "scale", "The attacker's weapon, modifiers and powers multiply it." },
  { "critical", "It is rolled for a critical hit, which multiplies it." },
  { "mitigate", "The target blocks it, or armour and resistances lessen each of its types." },
  { "absorb", "What is left can be taken by something other than life." },
}
for index, stage in ipairs(STAGES) do
  exile.define.stage(stage[1], { about = stage[2], order = 10 * index })
end

local MAX_AMOUNT = 1e12
-- The most that one hit can leech, as a share of the attacker's life.
local MAX_LEECH_SHARE = 0.02
-- Armour and resistances count only this much against a blow, and a shield not at all, so that no build can ignore one.
local MITIGATION_OF_BLOWS = 0.5
local THORNS_RANGE = 1.5
-- Minions wear a boss's poise down only this much, or a pack of them would keep it staggered.
local MINION_POISE_ON_ELITES = 0.15

-- Stages that follow each other get the same table, so they can share what was worked out for it.
---@type table?, base.Attack?
local last_event, last_attack = nil, nil

---The attack behind a skill's hit. Damage without a skill, such as an ailment's, has none.
---@param event exile.DamagingHook
---@return base.Attack?
local function attack_of(event)
  if event ~= last_event then
    local source = event.source
    local is_attack = source and event.skill and (source.kind == "hero" or source.kind == "monster")
    last_event, last_attack = event, is_attack and offence.attack(event) or nil
  end
  return last_attack
end

---Multiplies each type's part of a hit, and leaves in `converted` the shares of the result.
---@param event exile.DamagingHook
---@param multiplier fun(damage_type: string): number
local function weigh(event, multiplier)
  local converted = event.converted
  if not next(converted) then
    event.amount = math.min(event.amount * multiplier(event.damage_type), MAX_AMOUNT)
    return
  end
  local taken, total = 0, 0
  for _, share in exile.sorted_pairs(converted) do
    taken = taken + share
  end
  local parts = { [event.damage_type] = math.max(1 - taken, 0) }
  for id, share in pairs(converted) do
    parts[id] = (parts[id] or 0) + share / math.max(taken, 1)
  end
  for id, share in exile.sorted_pairs(parts) do
    parts[id] = share > 0 and share * multiplier(id) or 0
    total = total + parts[id]
  end
  -- The largest part becomes the hit's type, which colours its number and decides its ailments' bonuses.
  for id, part in exile.sorted_pairs(parts) do
    event.damage_type = part > parts[event.damage_type] and id or event.damage_type
  end
  event.converted = {}
  for id, part in pairs(parts) do
    event.converted[id] = id ~= event.damage_type and part > 0 and part / total or nil
  end
  event.amount = math.min(event.amount * total, MAX_AMOUNT)
end

exile.on("damaging", function(event)
  local attack = attack_of(event)
  for _, damage_type in ipairs(attack and attack.is_hero and offence.convertible_types() or {}) do
    ---@cast attack -nil
    local percent = offence.read(attack, damage_type.conversion)
    if percent > 0 then
      event.converted[damage_type.id] = math.min((event.converted[damage_type.id] or 0) + percent / 100, 1)
    end
  end
end, "convert")

exile.on("damaging", function(event)
  local attack = attack_of(event)
  if not attack then
    return
  end
  event.poise = event.poise * math.max(1 + offence.read(attack, "base:stagger") / 100, 0)
  if not attack.is_hero then
    return
  end
  weigh(event, function(id)
    offence.set_type(attack, id)
    return offence.multiplier(attack, defs.find("damage_type", id))
  end)
  offence.set_type(attack, event.damage_type)
  if attack.is_minion then
    event.amount = event.amount * attack.owner:attribute("damage", attack.query)
    event.poise = event.poise * (event.target:stat("base:elite") > 0 and MINION_POISE_ON_ELITES or 1)
  end
  powers.run("hitting", attack.owner, event, attack)
  event.amount = math.max(0, math.min(event.amount, MAX_AMOUNT))
end, "scale")

exile.on("damaging", function(event)
  local attack = attack_of(event)
  if not attack then
    return
  end
  event.critical = event.critical
    or exile.random("critical") * 100 < offence.read(attack, "base:critical_chance")
  if event.critical then
    event.amount = math.min(event.amount * math.max(1 + offence.critical_damage(attack) / 100, 0), MAX_AMOUNT)
  end
end, "critical")

exile.on("damaging", function(event)
  local target, attack = event.target, attack_of(event)
  local is_blow = event.skill and tags.of(event.skill).blow
  local block_chance = attack and not is_blow and mitigation.block_chance(target) or 0
  if block_chance > 0 and exile.random("block") * 100 < block_chance then
    event.cancel = true
    target.zone:float_text(target.at, "Blocked", "#c8d8e8")
    powers.run("on_block", target, event)
    return
  end
  local penetration = attack and offence.read(attack, "base:penetration") or 0
  local weight = is_blow and MITIGATION_OF_BLOWS or 1
  weigh(event, function(id)
    return 1
      - weight * mitigation.share(target, defs.find("damage_type", id), event.skill ~= nil, penetration)
  end)
end, "mitigate")

exile.on("damaging", function(event)
  powers.run("being_hurt", event.target, event)
  event.amount = math.max(0, math.min(event.amount, MAX_AMOUNT))
end, "absorb")

exile.on("damaged", function(event)
  local source = event.source
  local target = event.target
  if not (event.skill and source and source.alive) then
    return
  end
  local attack = offence.attack(event)
  local leech = attack.is_minion and source:stat("base:life_leech") or offence.read(attack, "base:life_leech")
  local thorns = target:stat("base:thorns")
  if leech > 0 then
    source:heal(math.min(event.amount * leech / 100, source.max_life * MAX_LEECH_SHARE))
  end
  if thorns > 0 and source:distance_to(target) < THORNS_RANGE then
    source:hurt({ amount = thorns, source = target })
  end
end)

exile.on("monster_killed", function(event)
  local hero = not event.monster.friendly and profile.hero_behind(event.killer)
  if hero then
    local query = { cast = event.killer == hero and event.cast or nil }
    hero:heal(math.max(hero:stat("base:life_on_kill", query), 0))
    hero:refill("base:mana", hero:stat("base:mana_on_kill", query))
  end
end)
