-- Arithmetic on points, and on the turns that models use: degrees about x, then y, then z.

---@alias art.Vector number[]
---@alias art.Axes art.Vector[] Where x, y and z point.

local vector = {}

---@param a art.Vector
---@param b art.Vector
---@return art.Vector
function vector.add(a, b)
  return { a[1] + b[1], a[2] + b[2], a[3] + b[3] }
end

---@param a art.Vector
---@param factor number
---@return art.Vector
function vector.times(a, factor)
  return { a[1] * factor, a[2] * factor, a[3] * factor }
end

---The point a share of the way from `a` to `b`.
---@param a art.Vector
---@param b art.Vector
---@param share number
---@return art.Vector
function vector.mix(a, b, share)
  local rest = 1 - share
  return { a[1] * rest + b[1] * share, a[2] * rest + b[2] * share, a[3] * rest + b[3] * share }
end

---@param a art.Vector
---@return art.Vector
function vector.unit(a)
  return vector.times(a, 1 / math.sqrt(a[1] ^ 2 + a[2] ^ 2 + a[3] ^ 2))
end

---@param from art.Vector
---@param to art.Vector
---@return number
function vector.distance(from, to)
  return math.sqrt((to[1] - from[1]) ^ 2 + (to[2] - from[2]) ^ 2 + (to[3] - from[3]) ^ 2)
end

---A point on a level circle about the origin.
---@param degrees number
---@param radius number
---@param height number
---@return art.Vector
function vector.around(degrees, radius, height)
  return { math.cos(math.rad(degrees)) * radius, math.sin(math.rad(degrees)) * radius, height }
end

---The turn that makes an upright shape point from one place to another.
---@param from art.Vector
---@param to art.Vector
---@return art.Vector
function vector.aim(from, to)
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  return { 0, math.deg(math.atan2(math.sqrt(x * x + y * y), z)), math.deg(math.atan2(y, x)) }
end

---@param axes art.Axes
---@param a art.Vector
---@return art.Vector
function vector.along(axes, a)
  local x, y, z = axes[1], axes[2], axes[3]
  return {
    x[1] * a[1] + y[1] * a[2] + z[1] * a[3],
    x[2] * a[1] + y[2] * a[2] + z[2] * a[3],
    x[3] * a[1] + y[3] * a[2] + z[3] * a[3],
  }
end

---The axes that result from a turn made within other axes.
---@param outer art.Axes
---@param turn art.Vector
---@return art.Axes
function vector.turned(outer, turn)
  local roll, pitch, yaw = math.rad(turn[1]), math.rad(turn[2]), math.rad(turn[3])
  local cx, cy, cz = math.cos(roll), math.cos(pitch), math.cos(yaw)
  local sx, sy, sz = math.sin(roll), math.sin(pitch), math.sin(yaw)
  return {
    vector.along(outer, { cz * cy, sz * cy, -sy }),
    vector.along(outer, { cz * sy * sx - sz * cx, sz * sy * sx + cz * cx, cy * sx }),
    vector.along(outer, { cz * sy * cx + sz * sx, sz * sy * cx - cz * sx, cy * cx }),
  }
end

---The turn that gives these axes. Mirrored ones lose their mirroring, across y.
---@param axes art.Axes
---@return art.Vector
function vector.turn_of(axes)
  local x, z = axes[1], axes[3]
  local y = { z[2] * x[3] - z[3] * x[2], z[3] * x[1] - z[1] * x[3], z[1] * x[2] - z[2] * x[1] }
  local level = math.sqrt(x[1] ^ 2 + x[2] ^ 2)
  local pitch = math.deg(math.atan2(-x[3], level))
  if level < 1e-6 then
    return { 0, pitch, math.deg(math.atan2(-y[1], y[2])) }
  end
  return { math.deg(math.atan2(y[3], z[3])), pitch, math.deg(math.atan2(x[2], x[1])) }
end

return vector
