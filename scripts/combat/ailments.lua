-- Burn, chill, shock, poison and bleed: what a hit can leave behind.

local defs = require("lib.defs")
local lazy = require("lib.lazy")
local mitigation = require("combat.mitigation")
local offence = require("combat.offence")

exile.declare.field("effect", "ailment", {
  doc = "Makes it something that hits can inflict.",
  holds = "record",
  optional = true,
  fields = {
    chance = { doc = "The stat that gives every hit a chance of it, in percent.", holds = "id", of = "stat" },
    seconds = { doc = "How long it lasts.", holds = "number", min = 0.1, max = 3600 },
    damage_type = {
      doc = "The type of the damage that it deals, unless it has its own `on_pulse`. "
        .. "That type's `boost` raises it, whatever the hit's own type.",
      holds = "id",
      of = "damage_type",
      optional = true,
    },
    share = {
      doc = "How much of the hit, before armour and resistances, it deals again over that time.",
      holds = "number",
      min = 0,
      default = 0,
    },
  },
})
exile.declare.field("skill", "inflicts", {
  doc = "Its own chance of each ailment, in percent.",
  holds = "map",
  of = "effect",
  each = { holds = "number", min = 0, max = 100 },
  default = {},
})

exile.declare.event("ailment_inflicted", {
  doc = "A creature has got an ailment, or a further stack or time of one.",
  fields = {
    target = { doc = "Who has it.", holds = "entity" },
    effect = { doc = "The ailment.", holds = "id", of = "effect" },
    source = { doc = "Who caused it.", holds = "entity", optional = true },
    cast = { doc = "The cast that it follows from.", holds = "entity", optional = true },
  },
})

local PULSE_SECONDS = 0.5
-- The damage per second of an ailment that no hit caused, as a share of the target's life.
local HITLESS_LIFE_SHARE = 0.012
local SPREAD_RADIUS = 2.5

local ailments = {}

---The `on_pulse` of an ailment that deals damage. `data.festering` holds the damage per second by effect id.
---@param creature exile.Entity
---@param stacks integer
---@param source exile.Entity?
---@param id string?
local function fester(creature, stacks, source, id)
  local effect = exile.get.effect(id --[[@as string]])
  local dps = (creature.data.festering or {})[id] or creature.max_life * HITLESS_LIFE_SHARE
  local damage_type = effect.ailment and effect.ailment.damage_type
  creature:hurt({ amount = dps * effect.pulse_interval * stacks, damage_type = damage_type, source = source })
end

exile.patch_all.effect(function(effect)
  effect.on_pulse = effect.on_pulse or effect.ailment and effect.ailment.damage_type and fester or nil
end)

---@param id string
---@param chance_id string
---@param deed string What follows "chance to".
---@param fields exile.EffectFields
---@param ailment { seconds: number, share: number?, damage_type: string? }
local function define_ailment(id, chance_id, deed, fields, ailment)
  local chance = exile.define.stat(chance_id, {
    name = "chance to " .. deed,
    label = "Chance to " .. deed,
    unit = "%",
    group = "offence",
  })
  fields.ailment =
    { chance = chance, seconds = ailment.seconds, share = ailment.share, damage_type = ailment.damage_type }
  fields.glow = fields.mark .. "70"
  fields.visual = id
  fields.pulse_interval = PULSE_SECONDS
  fields.on_pulse = ailment.damage_type and fester
  exile.define.effect(id, fields)
end

define_ailment(
  "burning",
  "burn_chance",
  "cause burning",
  { name = "Burning", mark = "#ff8a2c" },
  { seconds = 3, share = 0.7, damage_type = "fire" }
)
define_ailment(
  "chilled",
  "chill_chance",
  "chill",
  { name = "Chilled", mark = "#8fd4ff", speed = 0.65, action_speed = 0.8 },
  { seconds = 2.5 }
)
define_ailment(
  "shocked",
  "shock_chance",
  "shock",
  { name = "Shocked", mark = "#f4ec70", damage_taken = 1.25 },
  { seconds = 4 }
)
define_ailment(
  "poisoned",
  "poison_chance",
  "poison",
  { name = "Poisoned", mark = "#4ade80", max_stacks = 4 },
  { seconds = 3, share = 0.35, damage_type = "poison" }
)
define_ailment(
  "bleeding",
  "bleed_chance",
  "cause bleeding",
  { name = "Bleeding", mark = "#e03a3a" },
  { seconds = 4, share = 0.9, damage_type = "physical" }
)

---@type fun(): exile.Effect[]
ailments.all = lazy(function()
  return defs.list("effect", function(effect)
    return effect.ailment
  end)
end)

---Adds a stack. The strongest hit sets the damage of all stacks; without a hit, it follows the target's life.
---@param target exile.Entity
---@param id string
---@param source exile.Entity?
---@param hit number?
function ailments.inflict(target, id, source, hit)
  local effect = exile.get.effect(id)
  local ailment = effect.ailment
  if not ailment then
    error(("the effect `%s` is no ailment"):format(effect.id), 2)
  end
  local dps_by_effect = target.data.festering or {}
  if hit then
    local previous_dps = target:stacks(effect.id) > 0 and dps_by_effect[effect.id] or 0
    dps_by_effect[effect.id] = math.max(previous_dps, hit * ailment.share / ailment.seconds)
  else
    dps_by_effect[effect.id] = nil
  end
  target.data.festering = dps_by_effect
  target:add_effect(effect.id, { seconds = ailment.seconds, source = source })
  exile.emit("ailment_inflicted", { target = target, effect = effect.id, source = source, cast = exile.cast })
end

---Passes a creature's ailment on to the enemies of `source` that are near it, as strong as it was.
---@param creature exile.Entity
---@param id string A full id.
---@param source exile.Entity
function ailments.spread(creature, id, source)
  local ailment, dps = exile.get.effect(id).ailment, (creature.data.festering or {})[id]
  if ailment and creature:stacks(id) > 0 then
    local hit = dps and dps * ailment.seconds / ailment.share
    for _, enemy in
      ipairs(creature.zone:entities({ near = creature.at, within = SPREAD_RADIUS, enemies_of = source }))
    do
      ailments.inflict(enemy, id, source, hit)
    end
  end
end

---How many kinds of ailment a creature has.
---@param creature exile.Entity
---@return integer
function ailments.count(creature)
  local count = 0
  for _, effect in ipairs(ailments.all()) do
    count = count + math.min(creature:stacks(effect.id), 1)
  end
  return count
end

---@param creature exile.Entity
function ailments.cure(creature)
  for _, effect in ipairs(ailments.all()) do
    creature:remove_effect(effect.id)
  end
end

---@param effect exile.Effect
---@param event exile.DamagedEvent
---@param attack base.Attack
local function inflict_by_hit(effect, event, attack)
  local source = event.source --[[@as exile.Entity]]
  local percent = offence.read(attack, "base:ailment_damage")
  local ailment_type = defs.find("damage_type", effect.ailment.damage_type)
  if ailment_type and ailment_type.boost and ailment_type.id ~= event.damage_type then
    percent = percent + offence.read(attack, ailment_type.boost)
  end
  -- Each pulse is mitigated, so the ailment is based on the hit's damage before mitigation.
  local share_taken = 1 - mitigation.share(event.target, defs.find("damage_type", event.damage_type), true)
  local hit = share_taken > 0 and event.amount / share_taken or 0
  ailments.inflict(event.target, effect.id, source, hit * math.max(1 + percent / 100, 0))
end

exile.on("damaged", function(event)
  local source = event.source
  local skill = defs.find("skill", event.skill)
  if not (skill and source and source.valid and event.target.life > 0) then
    return
  end
  local attack = offence.attack(event)
  for _, effect in ipairs(ailments.all()) do
    local chance = (skill.inflicts[effect.id] or 0)
      + offence.read(attack, effect.ailment.chance)
      + (attack.is_minion and source:stat(effect.ailment.chance) or 0)
    if chance > 0 and exile.random("ailments") * 100 < chance then
      exile.try(inflict_by_hit, effect, event, attack)
    end
  end
end)

return ailments
