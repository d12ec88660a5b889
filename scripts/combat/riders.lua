-- Helpers for the rules that ride on a skill: those of supports, unique items, keystones and boons.

local defs = require("lib.defs")
local points = require("lib.points")

-- A helper skill that `follow` unleashes has this much `damage`.
local HELPER_DAMAGE = 10
-- A body wider than this cannot be pulled.
local MAX_PULLED_RADIUS = 0.6

-- A hero with more life than this pays that much more of it for each point of mana.
local LIFE_FOR_EVEN_PRICE = 600

local riders = {}

exile.declare.event("_repeat", {
  doc = "A skill is triggered after a delay.",
  fields = {
    cast = { doc = "The cast that triggers it.", holds = "entity" },
    skill = { doc = "Which.", holds = "text" },
    aim = { doc = "Its aim.", holds = "point" },
    power = { doc = "Multiplies its damage.", holds = "number" },
  },
})

---Defines a skill that rules unleash on an area. Its hits set off no further rules.
---@param id string
---@param name string
---@param radius number
---@param fields exile.SkillFields
function riders.define_burst(id, name, radius, fields)
  fields.name, fields.tags = name, { "secondary" }
  fields.area = { radius = radius, at_aim = true }
  fields.damage = fields.damage or HELPER_DAMAGE
  fields.hit_stop = 0
  exile.define.skill(id, fields)
end

---Whether this is the first time that a rule asks, for this strike of a cast.
---@param cast exile.Entity?
---@param rule string
---@return boolean
function riders.is_first(cast, rule)
  if not cast or cast.data[rule] == cast.strikes then
    return false
  end
  cast.data[rule] = cast.strikes
  return true
end

---Whether a rule has rested for that long. If so, its rest begins anew.
---@param creature exile.Entity
---@param rule string
---@param seconds number
---@return boolean
function riders.is_due(creature, rule, seconds)
  local times = creature.data.rested_at or {}
  -- A time in the future is from another game's clock.
  if times[rule] and math.abs(exile.time - times[rule]) < seconds then
    return false
  end
  times[rule] = exile.time
  creature.data.rested_at = times
  return true
end

---Whether a creature began a cast itself. Rules that repeat a skill ask, so that repeats are not repeated.
---@param event { cast: exile.Entity? }
---@return boolean
function riders.is_by_hand(event)
  return event.cast ~= nil and event.cast.depth == 0
end

---The `power` at which a helper skill deals a share of what one strike of the event's skill deals.
---@param event { cast: exile.Entity?, skill: string? }
---@param share number
---@return number
function riders.power(event, share)
  local skill = defs.find("skill", event.cast and event.cast.skill or event.skill)
  return share
    * (skill and math.max(skill.damage * math.max(skill.hits, 1), 1) or HELPER_DAMAGE)
    / HELPER_DAMAGE
end

---Unleashes a helper skill where a hit has landed, for a share of its skill's damage.
---@param hit exile.DamagedEvent
---@param skill string
---@param share number
---@param delay number?
---@param at exile.Point?
function riders.follow(hit, skill, share, delay, at)
  hit.source:unleash(skill, at or hit.target.at, { delay = delay, power = riders.power(hit, share) })
end

---Lets a helper skill's projectiles fly from where a hit has landed, for a share of its skill's damage.
---@param hit exile.DamagedEvent
---@param skill string
---@param share number
function riders.burst_from(hit, skill, share)
  local at = hit.target.at
  local from = points.towards(at, hit.source.at, -hit.target.radius - 0.35)
  from = hit.target.zone:has_sight(at, from) and from or at
  hit.source:unleash(
    skill,
    points.around(from, math.random(), 1),
    { from = from, power = riders.power(hit, share) }
  )
end

---Triggers a skill after a delay, as a consequence of a cast.
---@param cast exile.Entity
---@param aim exile.Point
---@param delay number
---@param power number
---@param skill string? If not the cast's own.
function riders.trigger_later(cast, aim, delay, power, skill)
  exile.after(delay, "_repeat", { cast = cast, skill = skill or cast.skill, aim = aim, power = power })
end

exile.on("_repeat", function(event)
  local user = event.cast.valid and event.cast.user
  if user and user.alive and user.zone == exile.world and defs.find("skill", event.skill) then
    user:trigger(event.skill, event.aim, { power = event.power })
  end
end)

---The enemies that can be seen from a point, the nearest first.
---@param creature exile.Entity
---@param at exile.Point
---@param within number
---@param limit integer?
---@return exile.Entity[]
function riders.enemies(creature, at, within, limit)
  local zone, found, ranks = creature.zone, {}, {}
  for index, enemy in ipairs(zone:entities({ near = at, within = within, enemies_of = creature })) do
    local place = enemy.at
    if zone:has_sight(at, place) then
      found[#found + 1], ranks[enemy] = enemy, points.distance(at, place) + index * 1e-6
    end
  end
  table.sort(found, function(a, b)
    return ranks[a] < ranks[b]
  end)
  return { unpack(found, 1, math.min(#found, limit or #found)) }
end

---Draws the enemies around a point towards it.
---@param creature exile.Entity
---@param to exile.Point
---@param within number
---@param distance number
function riders.pull(creature, to, within, distance)
  for _, enemy in ipairs(riders.enemies(creature, to, within)) do
    local gap = points.distance(enemy.at, to) - 1
    if gap > 0 and enemy.radius <= MAX_PULLED_RADIUS then
      enemy:teleport(points.towards(enemy.at, to, math.min(gap, distance)))
    end
  end
  creature.zone:play("undertow", to, within)
end

---Kills the target of a hit that has left it below a share of its life.
---@param hit exile.DamagedEvent
---@param share number
function riders.execute(hit, share)
  local target = hit.target
  if target.life > 0 and target.life < target.max_life * share then
    target.zone:play("executed", target.at)
    target:kill(hit.source)
  end
end

---Takes life in place of mana, but never the last half of what is left.
---@param hero exile.Entity
---@param mana number
function riders.bleed_for(hero, mana)
  local amount = mana * math.max(hero.max_life / LIFE_FOR_EVEN_PRICE, 1)
  hero:hurt({ amount = math.max(math.min(amount, hero.life / 2 - 1), 0) })
end

---Sets off the skill in a hero's first slot at an attacker, if that is an attack and the rule has rested.
---@param hero exile.Entity
---@param attacker exile.Entity?
---@param rule string
---@param seconds number
function riders.retaliate(hero, attacker, rule, seconds)
  local skill = defs.find("skill", hero:skills()[1])
  if attacker and skill and skill.purpose == "attack" and riders.is_due(hero, rule, seconds) then
    hero:trigger(skill.id, points.within(hero.at, attacker.at, skill.range))
  end
end

---Takes seconds off the cooldowns of the skills that a hero has chosen.
---@param hero exile.Entity
---@param seconds number
function riders.hasten_cooldowns(hero, seconds)
  for _, id in ipairs(hero:skills()) do
    if exile.get.skill(id).style and hero:cooldown(id) > 0 then
      hero:set_cooldown(id, math.max(hero:cooldown(id) - seconds, 0))
    end
  end
end

---Whether a creature is a rare enemy or a boss.
---@param creature exile.Entity
---@return boolean
function riders.is_elite(creature)
  return creature:stat("base:elite") > 0
end

return riders
