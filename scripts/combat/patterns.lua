-- Shapes in which one skill is unleashed many times, for heroes and monsters alike.

local points = require("lib.points")

local patterns = {}

---A row of strikes from the user towards the aim, which stops at a wall.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param shape { count: integer, gap: number, delay: number, interval: number }
function patterns.line(user, skill, aim, shape)
  for step = 1, shape.count do
    local at = points.towards(user.at, aim, step * shape.gap)
    if not user.zone:has_sight(user.at, at) then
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
  for arm = 1, arms do
    local turns = points.bearing(user.at, aim) + arm / arms
    patterns.line(user, skill, points.around(user.at, turns, 1), shape)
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

local JUMP_RANGE = 4
local SPARKS_PER_TILE = 2

---A strike that jumps from enemy to enemy, beginning with the one nearest to the aim.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param jumps integer
function patterns.chain(user, skill, aim, jumps)
  local zone = user.zone
  local from = user.at
  local struck = {}
  for jump = 1, jumps do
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
    user:unleash(skill, to)
  end
end

return patterns
