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
