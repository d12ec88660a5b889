-- Shapes in which one skill is unleashed many times, for heroes and monsters alike.

local points = require("lib.points")

local patterns = {}

---Strikes march from the user towards the aim, until a wall stops them.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param shape { count: integer, gap: number, delay: number, pace: number }
function patterns.line(user, skill, aim, shape)
  for step = 1, shape.count do
    local at = points.towards(user.at, aim, step * shape.gap)
    if not user.zone:has_sight(user.at, at) then
      return
    end
    user:unleash(skill, at, { delay = shape.delay + step * shape.pace })
  end
end

---Such lines in all directions, one of them at the aim.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param arms integer
---@param shape { count: integer, gap: number, delay: number, pace: number }
function patterns.star(user, skill, aim, arms, shape)
  for arm = 1, arms do
    patterns.line(user, skill, points.around(user.at, points.bearing(user.at, aim) + arm / arms, 1), shape)
  end
end

---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { count: integer, radius: number, delay: number }
function patterns.ring(user, skill, centre, shape)
  for place = 1, shape.count do
    local at = points.around(centre, place / shape.count, shape.radius)
    if user.zone:has_sight(centre, at) then
      user:unleash(skill, at, { delay = shape.delay })
    end
  end
end

---The first strike falls on the centre, and the others about it, one after another.
---@param user exile.Entity
---@param skill string
---@param centre exile.Point
---@param shape { count: integer, radius: number, delay: number, pace: number }
function patterns.rain(user, skill, centre, shape)
  for drop = 0, shape.count - 1 do
    local distance = drop == 0 and 0 or shape.radius * math.sqrt(math.random())
    local at = points.around(centre, math.random(), distance)
    user:unleash(
      skill,
      user.zone:has_sight(centre, at) and at or centre,
      { delay = shape.delay + drop * shape.pace }
    )
  end
end

local LEAP, SPARKS_A_TILE = 4, 2

---Leaps from enemy to enemy, beginning with the one nearest to the aim.
---@param user exile.Entity
---@param skill string
---@param aim exile.Point
---@param leaps integer
function patterns.chain(user, skill, aim, leaps)
  local zone, from, struck = user.zone, user.at, {}
  for leap = 1, leaps do
    local near, open = leap == 1 and aim or from, {}
    for _, enemy in ipairs(zone:entities({ near = near, within = LEAP, enemies_of = user })) do
      open[#open + 1] = not struck[enemy] and zone:has_sight(from, enemy.at) and enemy or nil
    end
    local target = points.nearest(near, open)
    local to = target and target.at or near
    for spark = 1, exile.distance(from, to) * SPARKS_A_TILE do
      zone:play("arc", points.towards(from, to, spark / SPARKS_A_TILE))
    end
    if not target then
      return
    end
    struck[target], from = true, to
    user:unleash(skill, to)
  end
end

return patterns
