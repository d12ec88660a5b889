-- Burn, chill, shock, poison and bleed: what a hit can leave behind.

local known = require("lib.known")
local lists = require("lib.lists")
local once = require("lib.once")
local resisted = require("combat.resisted")

exile.declare.field("effect", "ailment", {
  doc = "Makes it something that hits can inflict.",
  holds = "record",
  optional = true,
  fields = {
    chance = { doc = "The stat that gives every hit a chance of it, in percent.", holds = "id", of = "stat" },
    seconds = { doc = "How long it lasts.", holds = "number", min = 0.1, max = 3600 },
    damage_type = {
      doc = "That of what it deals. Its `boost` raises it, whatever the hit's own type.",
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

local PULSE = 0.5
-- What an ailment that no hit caused deals each second, as a share of its bearer's life.
local UNCAUSED = 0.012

local ailments = {}

---@param id string
---@param damage_type string
---@return fun(bearer: exile.Entity, stacks: integer, source: exile.Entity?)
local function festering(id, damage_type)
  return function(bearer, stacks, source)
    local each_second = (bearer.data.festering or {})[id] or bearer.max_life * UNCAUSED
    bearer:hurt({ amount = each_second * PULSE * stacks, damage_type = damage_type, source = source })
  end
end

---@param id string
---@param verb string
---@param fields exile.EffectFields
---@param dose { seconds: number, share: number?, damage_type: string? }
local function define(id, verb, fields, dose)
  local chance = exile.define.stat(verb .. "_chance", { name = "chance to " .. verb, unit = "%" })
  fields.ailment =
    { chance = chance, seconds = dose.seconds, share = dose.share, damage_type = dose.damage_type }
  fields.glow, fields.visual, fields.pulse_interval = fields.mark .. "70", id, PULSE
  fields.on_pulse = dose.damage_type and festering("base:" .. id, dose.damage_type)
  exile.define.effect(id, fields)
end

define(
  "burning",
  "burn",
  { name = "Burning", mark = "#ff8a2c" },
  { seconds = 3, share = 0.7, damage_type = "fire" }
)
define(
  "chilled",
  "chill",
  { name = "Chilled", mark = "#8fd4ff", speed = 0.65, action_speed = 0.8 },
  { seconds = 2.5 }
)
define("shocked", "shock", { name = "Shocked", mark = "#f4ec70", damage_taken = 1.25 }, { seconds = 4 })
define(
  "poisoned",
  "poison",
  { name = "Poisoned", mark = "#4ade80", max_stacks = 4 },
  { seconds = 3, share = 0.35, damage_type = "poison" }
)
define(
  "bleeding",
  "bleed",
  { name = "Bleeding", mark = "#e03a3a" },
  { seconds = 4, share = 0.9, damage_type = "physical" }
)

---@type fun(): exile.Effect[]
ailments.all = once(function()
  return lists.of("effect", function(effect)
    return effect.ailment
  end)
end)

---The strongest hit sets the pace of all stacks. Without a hit, it follows the target's life.
---@param target exile.Entity
---@param id string
---@param source exile.Entity?
---@param hit number?
function ailments.inflict(target, id, source, hit)
  local effect = exile.get.effect(id)
  local ailment, paces = effect.ailment, target.data.festering or {}
  ---@cast ailment -nil
  local before = target:stacks(effect.id) > 0 and paces[effect.id] or 0
  paces[effect.id] = hit and math.max(before, hit * ailment.share / ailment.seconds) or nil
  target.data.festering = paces
  target:add_effect(effect.id, { seconds = ailment.seconds, source = source })
end

---@param creature exile.Entity
function ailments.cure(creature)
  for _, effect in ipairs(ailments.all()) do
    creature:remove_effect(effect.id)
  end
end

---@param effect exile.Effect
---@param event exile.DamagedEvent
local function inflict_by_hit(effect, event)
  local source = event.source --[[@as exile.Entity]]
  local percent = source:stat("base:ailment_damage")
  local own_type = known("damage_type", effect.ailment.damage_type)
  if own_type and own_type.boost and own_type.id ~= event.damage_type then
    percent = percent + source:stat(own_type.boost)
  end
  -- Each pulse is resisted, so the hit must count as it was before that.
  local passed = 1 - resisted(event.target, known("damage_type", event.damage_type), true)
  local hit = passed > 0 and event.amount / passed or 0
  ailments.inflict(event.target, effect.id, source, hit * math.max(1 + percent / 100, 0))
end

exile.on("damaged", function(event)
  local source, skill = event.source, known("skill", event.skill)
  if not (skill and source and source.valid and event.target.life > 0) then
    return
  end
  for _, effect in ipairs(ailments.all()) do
    local chance = (skill.inflicts[effect.id] or 0) + source:stat(effect.ailment.chance)
    if chance > 0 and exile.random("ailments") * 100 < chance then
      exile.try(inflict_by_hit, effect, event)
    end
  end
end)

return ailments
