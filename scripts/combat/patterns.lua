-- Shapes in which one skill is unleashed many times, for heroes and monsters alike.

local offence = require("combat.offence")
local points = require("lib.points")

local patterns = {}

---Where a user's skill comes from: the point that the running cast was triggered from, or else the user.
---@param user exile.Entity
---@return exile.Point
function patterns.origin(user)
  local cast = exile.cast
  return cast and cast.user == user and cast.origin or user.at
end

---A row of strikes from the user towards the aim, which stops at a wall.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param shape { count: integer, gap: number, delay: number, interval: number }
function patterns.line(user, skill, aim, shape)
  local from = patterns.origin(user)
  for step = 1, shape.count do
    local at = points.towards(from, aim, step * shape.gap)
    if not user.zone:has_sight(from, at) then
      return
    end
    user:unleash(skill, at, { delay = shape.delay + step * shape.interval })
  end
end

---`arms` lines at even angles, one of them towards the aim.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param arms integer
---@param shape { count: integer, gap: number, delay: number, interval: number }
function patterns.star(user, skill, aim, arms, shape)
  local from = patterns.origin(user)
  for arm = 1, arms do
    local turns = points.bearing(from, aim) + arm / arms
    patterns.line(user, skill, points.around(from, turns, 1), shape)
  end
end

---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { count: integer, radius: number, delay: number }
function patterns.ring(user, skill, centre, shape)
  for index = 1, shape.count do
    local at = points.around(centre, index / shape.count, shape.radius)
    if user.zone:has_sight(centre, at) then
      user:unleash(skill, at, { delay = shape.delay })
    end
  end
end

---Strikes one after another: the first on the centre, and the others at random around it.
---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { count: integer, radius: number, delay: number, interval: number }
function patterns.rain(user, skill, centre, shape)
  for drop = 0, shape.count - 1 do
    local distance = drop == 0 and 0 or shape.radius * math.sqrt(math.random())
    local at = points.around(centre, math.random(), distance)
    if not user.zone:has_sight(centre, at) then
      at = centre
    end
    user:unleash(skill, at, { delay = shape.delay + drop * shape.interval })
  end
end

---Rings one after another, from the first radius to the last, each closed by strikes that are `gap` apart.
---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { radii: number[], gap: number, delay: number, interval: number }
function patterns.ripples(user, skill, centre, shape)
  for index, radius in ipairs(shape.radii) do
    local count = math.max(math.ceil(2 * math.pi * radius / shape.gap), 1)
    local delay = shape.delay + (index - 1) * shape.interval
    patterns.ring(user, skill, centre, { count = count, radius = radius, delay = delay })
  end
end

---Rows of strikes across a circle, one after another in a direction that `turns` gives from 0 to 1. `spacing` is between rows.
---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { turns: number, radius: number, gap: number, spacing: number, delay: number, interval: number }
function patterns.rows(user, skill, centre, shape)
  local last_row, last_place = math.floor(shape.radius / shape.spacing), math.floor(shape.radius / shape.gap)
  for row = -last_row, last_row do
    local middle = points.around(centre, shape.turns, row * shape.spacing)
    for place = -last_place, last_place do
      local at = points.around(middle, shape.turns + 0.25, place * shape.gap)
      if points.distance(at, centre) <= shape.radius and user.zone:is_walkable(at.x, at.y) then
        user:unleash(skill, at, { delay = shape.delay + (row + last_row) * shape.interval })
      end
    end
  end
end

exile.declare.event("_chase", {
  fields = {
    user = { holds = "entity" },
    skill = { holds = "id", of = "skill" },
    delay = { holds = "number" },
  },
})

exile.on("base:_chase", function(event)
  local user = event.user
  local enemies = user.alive
    and user.zone:entities({ kind = "hero", near = user.at, within = 16, enemies_of = user })
  for _, hero in ipairs(enemies or {}) do
    user:unleash(event.skill, hero.at, { delay = event.delay })
  end
end)

---Strikes again and again where each hero near the user stands at the time.
---@param user exile.Entity
---@param skill string
---@param shape { count: integer, delay: number, interval: number }
function patterns.chase(user, skill, shape)
  for index = 0, shape.count - 1 do
    exile.after(index * shape.interval, "_chase", { user = user, skill = skill, delay = shape.delay })
  end
end

-- However long a skill's duration, it leaves no more pulses than this.
local MAX_PULSES = 40

---Strikes one spot at intervals, for a time that the user's `duration` lengthens.
---@param user exile.Entity
---@param skill string
---@param at exile.Point
---@param shape { seconds: number, interval: number, power: number? }
function patterns.pulses(user, skill, at, shape)
  local count = math.min(shape.seconds * offence.duration(user) / shape.interval + 0.5, MAX_PULSES)
  for pulse = 1, count do
    user:unleash(skill, at, { delay = pulse * shape.interval, power = shape.power })
  end
end

local JUMP_RANGE = 4
local SPARKS_PER_TILE = 2

---A strike that jumps from enemy to enemy, beginning with the one nearest to the aim. `chains` adds jumps.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param jumps integer
---@param from exile.Point? Where it begins, if not where the cast does.
---@param power number?
function patterns.chain(user, skill, aim, jumps, from, power)
  local zone = user.zone
  from = from or patterns.origin(user)
  local struck = {}
  for jump = 1, jumps + user:attribute("chains", { cast = exile.cast, skill = skill }) do
    local near = jump == 1 and aim or from
    local candidates = {}
    for _, enemy in ipairs(zone:entities({ near = near, within = JUMP_RANGE, enemies_of = user })) do
      if not struck[enemy] and zone:has_sight(from, enemy.at) then
        candidates[#candidates + 1] = enemy
      end
    end
    local target = points.nearest(near, candidates)
    local to = target and target.at or near
    for spark = 1, exile.distance(from, to) * SPARKS_PER_TILE do
      zone:play("arc", points.towards(from, to, spark / SPARKS_PER_TILE))
    end
    if not target then
      return
    end
    struck[target] = true
    from = to
    user:unleash(skill, to, { power = power })
  end
end

return patterns
