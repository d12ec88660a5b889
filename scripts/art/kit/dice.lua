-- A seeded random number generator, so that a model is the same on every load.

local MODULUS = 2147483647
local MULTIPLIER = 48271

---@class art.Dice
---@field private state integer
local Dice = {}
Dice.__index = Dice

---@param seed integer
---@return art.Dice
function Dice.new(seed)
  -- Squaring keeps neighbouring seeds from giving related rolls.
  return setmetatable({ state = (seed * 7919 + 104729) ^ 2 % (MODULUS - 1) + 1 }, Dice)
end

---@param low number
---@param high number
---@return number
function Dice:between(low, high)
  self.state = self.state * MULTIPLIER % MODULUS
  return low + (high - low) * self.state / MODULUS
end

---A point up to these distances from the origin, either way along each axis.
---@param x number
---@param y number
---@param z number
---@return art.Vector
function Dice:spread(x, y, z)
  return { self:between(-x, x), self:between(-y, y), self:between(-z, z) }
end

---A turn to any heading, tipped by up to `tilt` degrees.
---@param tilt number
---@return art.Vector
function Dice:tumble(tilt)
  return self:spread(tilt, tilt, 180)
end

return Dice
