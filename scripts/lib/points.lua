-- Arithmetic on positions.

local points = {}

---@param point exile.Point
---@param x number
---@param y number
---@return exile.Point
function points.offset(point, x, y)
  return { x = point.x + x, y = point.y + y }
end

---Like `exile.distance` without its checks, for what runs on every tick.
---@param a exile.Point
---@param b exile.Point
---@return number
function points.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

---@param area exile.Area
---@return exile.Point tile
function points.middle(area)
  return { x = math.floor((area.min.x + area.max.x) / 2), y = math.floor((area.min.y + area.max.y) / 2) }
end

---@param centre exile.Point
---@param turns number Whole turns from the x axis.
---@param distance number
---@return exile.Point
function points.around(centre, turns, distance)
  local angle = turns * 2 * math.pi
  return points.offset(centre, math.cos(angle) * distance, math.sin(angle) * distance)
end

---The point at `distance` from `from` on the way to `to`; a negative distance leads away.
---@param from exile.Point
---@param to exile.Point
---@param distance number
---@return exile.Point
function points.towards(from, to, distance)
  local share = distance / math.max(exile.distance(from, to), 0.01)
  return points.offset(from, (to.x - from.x) * share, (to.y - from.y) * share)
end

---The point `to`, or the nearest to it that is within `distance` of `from`.
---@param from exile.Point
---@param to exile.Point
---@param distance number
---@return exile.Point
function points.within(from, to, distance)
  return points.towards(from, to, math.min(exile.distance(from, to), distance))
end

---@param from exile.Point
---@param to exile.Point
---@return number turns
function points.bearing(from, to)
  return math.atan2(to.y - from.y, to.x - from.x) / (2 * math.pi)
end

---@param at exile.Point
---@param entities exile.Entity[]
---@return exile.Entity?
function points.nearest(at, entities)
  local best = nil
  local best_distance = math.huge
  for _, entity in ipairs(entities) do
    local distance = exile.distance(at, entity.at)
    if distance < best_distance then
      best, best_distance = entity, distance
    end
  end
  return best
end

return points
